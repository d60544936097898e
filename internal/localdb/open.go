package localdb

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
)

// Open attaches to the database that is running in opts.Dir, or else starts it.
// The stop function ends only what Open started.
func Open(ctx context.Context, opts Options) (url string, stop func() error, err error) {
	for {
		s, err := start(ctx, opts, 0)
		if err == nil {
			return s.URL(), s.Stop, nil
		}
		if !errors.Is(err, ErrRunning) {
			return "", nil, err
		}
		if sock, err := attach(ctx, opts); !errors.As(err, new(*pgconn.ConnectError)) {
			return sock.url(), sock.release, err
		}
		// The owner is still starting, or on its way out.
		if err := pause(ctx); err != nil {
			return "", nil, fmt.Errorf("wait for the database in %s: %w", opts.Dir, err)
		}
	}
}

func attach(ctx context.Context, opts Options) (socket, error) {
	f, err := folderIn(opts.Dir)
	if err != nil {
		return socket{}, err
	}
	sock, err := reachSocket(f)
	if err != nil {
		return socket{}, err
	}
	conn, err := pgconn.Connect(ctx, sock.url())
	if err == nil {
		err = conn.Close(ctx)
	}
	if err != nil {
		return socket{}, errors.Join(err, sock.release())
	}
	return sock, nil
}

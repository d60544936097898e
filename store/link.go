package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// patience is how long the database may take to accept a connection or answer a ping.
	patience = 5 * time.Second
	// backgroundLimit ends a query that no caller would give up on, if its connection alone goes silent.
	backgroundLimit = 2 * patience
)

var errAway = errors.New("the database is not answering")

// link knows every open connection, so that when the database stops answering they can all be cut
// and calls fail at once instead of hanging.
type link struct {
	// probe is for the listening connection, which keeps trying while the link is down.
	probe *pgx.ConnConfig

	mu   sync.Mutex
	down bool
	open map[net.Conn]bool
}

// newLink routes config's connections through the link.
func newLink(config *pgx.ConnConfig) *link {
	dialer := net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 5 * time.Second, Interval: 2 * time.Second, Count: 3}}
	config.DialFunc = dialer.DialContext
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "seatwarden"
	}
	l := &link{probe: config.Copy(), open: map[net.Conn]bool{}}
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		l.mu.Lock()
		down := l.down
		l.mu.Unlock()
		if down {
			return nil, errAway
		}
		conn, err := dialer.DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		l.open[conn] = true
		return linked{conn, l}, nil
	}
	return l
}

// setDown reports whether that was news.
func (l *link) setDown(down bool) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	news := l.down != down
	if l.down = down; down {
		for conn := range l.open {
			_ = conn.Close()
		}
	}
	return news
}

type linked struct {
	net.Conn
	link *link
}

func (c linked) Close() error {
	c.link.mu.Lock()
	delete(c.link.open, c.Conn)
	c.link.mu.Unlock()
	return c.Conn.Close()
}

// Unavailable reports whether err means that the database was away or too busy, so that the same
// call may work later.
func Unavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if code := sqlState(err); code != "" {
		// Connection trouble, a read-only standby or idle timeout, rollback, resources, locks, shutdown.
		return slices.Contains([]string{"08", "25", "40", "53", "55", "57"}, code[:2])
	}
	_, network := errors.AsType[net.Error](err)
	return network || pgconn.SafeToRetry(err) || slices.ContainsFunc(
		[]error{errAway, io.EOF, io.ErrUnexpectedEOF, driver.ErrBadConn, pgconn.ErrConnClosed, context.Canceled},
		func(kind error) bool { return errors.Is(err, kind) })
}

func sqlState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// violates reports whether err is a breach of the named constraint.
func violates(err error, constraint string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.ConstraintName == constraint
}

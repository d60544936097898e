// Package localdb runs the private PostgreSQL that Seatwarden uses when no DATABASE_URL is set.
//
// Everything lives in one folder:
//
//	<Dir>/postgres/             locked by the process that owns the database
//	<Dir>/postgres/data/        the cluster and its socket, locked by PostgreSQL's processes
//	<Dir>/postgres/server.log
package localdb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// ErrRunning means that another process owns the database in the same folder.
var ErrRunning = errors.New("another seatwarden is using the data folder")

// Options say where the database lives.
type Options struct {
	// Dir is the data folder. It is made if it is missing, and only its subfolder
	// "postgres" is touched.
	Dir string

	// Progress gets a line before a slow step, such as a download. Nil discards them.
	Progress io.Writer

	// source replaces the machine's installations and the public download in tests.
	source *source
}

// Server is a running private PostgreSQL. Its methods are safe for concurrent use.
type Server struct {
	cluster *cluster
	socket  socket

	mu         sync.Mutex
	postmaster *postmaster // nil after Crash and Stop
	stopped    bool
}

// Start creates the database if need be, starts it and waits until it takes connections.
// The context bounds only the start: PostgreSQL runs until Stop or the end of this process.
func Start(ctx context.Context, opts Options) (*Server, error) {
	// A predecessor that was killed a moment ago may not have left the kernel yet.
	return start(ctx, opts, time.Second)
}

func start(ctx context.Context, opts Options, patience time.Duration) (*Server, error) {
	c, err := claimCluster(ctx, opts, patience)
	if err != nil {
		return nil, err
	}
	s := &Server{cluster: c}
	if s.socket, err = reachSocket(c.folder); err == nil {
		s.postmaster, err = startPostmaster(ctx, c)
	}
	if err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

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

// URL is the connection string, for pgx and for libpq. It stays the same until Stop.
func (s *Server) URL() string { return s.socket.url() }

// Stop disconnects any clients, shuts PostgreSQL down cleanly and frees the folder.
// Later calls do nothing.
func (s *Server) Stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return nil
	}
	s.stopped = true
	return errors.Join(s.halt(fastShutdown), s.socket.release(), s.cluster.release())
}

// Crash stops PostgreSQL in immediate mode, with no checkpoint, for fault tests.
// The folder stays claimed until Stop.
func (s *Server) Crash() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.halt(immediateShutdown)
}

// Restart brings PostgreSQL back at the same URL, stopping it cleanly first if it is running.
func (s *Server) Restart(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return errors.New("the database was stopped for good")
	}
	err := s.halt(fastShutdown)
	if err == nil {
		s.postmaster, err = startPostmaster(ctx, s.cluster)
	}
	return err
}

func (s *Server) halt(mode syscall.Signal) error {
	p := s.postmaster
	if p == nil {
		return nil
	}
	s.postmaster = nil
	return p.stop(mode)
}

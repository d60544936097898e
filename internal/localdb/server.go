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

	"github.com/seatwarden/seatwarden/internal/sleep"
)

// ErrRunning means that another process owns the database in the same folder.
var ErrRunning = errors.New("another seatwarden is using the data folder")

// Options say where the database lives.
type Options struct {
	// Dir is the data folder. It is made if it is missing, and only its subfolder
	// "postgres" is touched.
	Dir string

	// Progress gets a line before a download, and when PostgreSQL dies and is started again.
	// Nil discards them.
	Progress io.Writer

	// Major is the version of PostgreSQL that a new database must have. Zero takes the newest at hand.
	Major int

	// noSync gives up surviving a crash of the machine, for speed.
	noSync bool

	// source replaces the machine's installations and the public download in tests.
	source *source
}

func (o Options) report(format string, args ...any) {
	if o.Progress != nil {
		fmt.Fprintf(o.Progress, format+"\n", args...)
	}
}

// Server is a running private PostgreSQL, started again if it dies.
// Its methods are safe for concurrent use.
type Server struct {
	opts    Options
	cluster *cluster
	socket  socket

	supervising     context.Context // ended by Stop
	stopSupervising context.CancelFunc
	supervisors     sync.WaitGroup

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

func start(ctx context.Context, opts Options, maxWait time.Duration) (*Server, error) {
	c, err := claimCluster(ctx, opts, maxWait)
	if err != nil {
		return nil, err
	}
	s := &Server{opts: opts, cluster: c}
	s.supervising, s.stopSupervising = context.WithCancel(context.Background())
	if s.socket, err = reachSocket(c.folder); err == nil {
		err = s.Restart(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

// URL is the connection string, for pgx and for libpq. It stays the same until Stop.
func (s *Server) URL() string { return s.socket.url() }

// Stop disconnects any clients, shuts PostgreSQL down cleanly and frees the folder.
// Later calls do nothing.
func (s *Server) Stop() error {
	s.stopSupervising()
	defer s.supervisors.Wait()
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
	if err := s.halt(fastShutdown); err != nil {
		return err
	}
	return s.run(ctx)
}

// run and halt need s.mu.
func (s *Server) run(ctx context.Context) error {
	p, err := startPostmaster(ctx, s.cluster)
	if err != nil {
		return err
	}
	s.postmaster = p
	s.supervisors.Go(func() { s.supervise(p) })
	return nil
}

func (s *Server) halt(mode syscall.Signal) error {
	p := s.postmaster
	if p == nil {
		return nil
	}
	s.postmaster = nil
	select {
	case <-p.exited:
		return nil // it died by itself, so there is nothing to stop
	default:
		return p.stop(mode)
	}
}

// supervise replaces a postmaster that ends unasked, as when the kernel runs out of memory.
func (s *Server) supervise(p *postmaster) {
	select {
	case <-p.exited:
	case <-s.supervising.Done():
	}
	// The wait grows so that a lasting cause, such as a full disk, does not flood the log.
	for wait := 100 * time.Millisecond; sleep.For(s.supervising, wait); wait = min(2*wait, 30*time.Second) {
		err := s.replace(p)
		if err == nil || s.supervising.Err() != nil {
			return
		}
		s.opts.report("%v", err)
	}
}

func (s *Server) replace(dead *postmaster) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.postmaster != dead {
		return nil // it was halted on purpose
	}
	s.opts.report("The private database ended unexpectedly; starting it again.")
	return s.run(s.supervising)
}

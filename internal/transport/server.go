// Package transport serves a gqlgen schema over HTTP, event streams and websockets, within limits.
// It knows nothing of seats.
//
// gqlgen executes every operation. Its own transports are not used: they give errors without codes,
// have no write deadline, and execute each event once for every subscriber.
package transport

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// Server is an http.Handler for one schema. Middleware that wraps its ResponseWriter must provide
// Unwrap, through which it flushes, hijacks and sets deadlines.
type Server struct {
	Options
	exec        *executor.Executor
	capacity    *capacity
	writers     writers
	subscribers atomic.Int64

	mu       sync.Mutex // orders open.Add before open.Wait
	stopping context.Context
	stop     context.CancelFunc
	open     sync.WaitGroup // counts sockets and streams
}

// New returns a Server for the schema, with introspection on.
func New(schema graphql.ExecutableSchema, options Options) *Server {
	s := &Server{Options: options, exec: executor.New(schema), capacity: newCapacity(options)}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.exec.SetErrorPresenter(s.presenter(options.ErrorPresenter))
	s.exec.SetRecoverFunc(options.Recover)
	s.exec.Use(extension.Introspection{})
	s.exec.Use(newPersistedQueries())
	useDocumentLimits(s.exec, options)
	for _, ext := range options.Extensions {
		s.exec.Use(ext)
	}
	return s
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{server: s, w: w, r: r, control: http.NewResponseController(w), accepted: negotiate(r)}
	x.ctx = messages.WithPreference(r.Context(), r.Header.Get("Accept-Language"))
	defer func() {
		if cause := recover(); cause != nil {
			x.refuse(s.present(x.ctx, s.Recover(x.ctx, cause))...)
		}
	}()
	if websocket.IsWebSocketUpgrade(r) {
		x.upgrade()
	} else if errs := x.serve(); errs != nil {
		x.refuse(errs...)
	}
}

// connect admits a socket or a stream, which must call open.Done when it has ended.
func (s *Server) connect() *gqlerror.Error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopping.Err() != nil {
		return saying(Unavailable, messages.New("refusal.server.shuttingDown"))
	}
	if s.capacity.connections.full() {
		return saying(Unavailable, messages.New("refusal.server.tooManyConnections", "max", s.MaxConnections))
	}
	s.open.Add(1)
	return nil
}

// Subscribers returns how many subscriptions are open, on websockets and event streams.
func (s *Server) Subscribers() int { return int(s.subscribers.Load()) }

// Shutdown closes websockets with 1001, ends event streams, refuses new ones, and waits for them
// until ctx ends. Call it before or alongside http.Server.Shutdown, which does not close the
// first and would wait for ever for the second.
func (s *Server) Shutdown(ctx context.Context) error {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	ended := make(chan struct{})
	go func() {
		s.open.Wait()
		close(ended)
	}()
	select {
	case <-ended:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

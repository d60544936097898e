package transport

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// Options configure a Server. All but Extensions are required. docs/reference/settings.md describes the limits.
type Options struct {
	// Credential finds the request's credential, or "". It must return a cookie's only for an
	// origin that it trusts, since the server checks no origins. On a websocket, `authorization` in
	// connection_init wins.
	Credential func(*http.Request) string
	// Authenticate is called for every operation, and for connection_init. It returns the context to
	// run in, which must derive from ctx.
	Authenticate func(ctx context.Context, credential string) (context.Context, error)
	// Watch calls ended when the credential behind a context from Authenticate stops being valid. That
	// closes a socket with 4403, and ends a stream with UNAUTHENTICATED.
	Watch func(ctx context.Context, ended func()) (stop func())
	// ErrorPresenter gives a code to the errors of resolvers, Sources, Authenticate and Recover.
	ErrorPresenter graphql.ErrorPresenterFunc
	Recover        graphql.RecoverFunc
	// Language is that of the caller behind a context, which has the request's or the socket's Accept-Language.
	Language func(context.Context) *messages.Language
	// Extensions see an operation after it has passed the limits, and can't replace its document.
	Extensions []graphql.HandlerExtension
	Shares     *shares.Shares
	Logger     *slog.Logger

	MaxDepth, MaxCost int
	// MaxBodyBytes bounds a request body (413 beyond it) and a websocket message (close code 1009).
	MaxBodyBytes int64
	// MaxUploadBytes bounds the files of one multipart request together. They are held in memory.
	MaxUploadBytes int64
	// MaxSubscriptions is for one socket. Another gets LIMIT_EXCEEDED, and the socket stays open.
	MaxSubscriptions int
	// MaxInFlight is for queries and mutations, and MaxConnections for sockets and streams. One more
	// gets UNAVAILABLE at once.
	MaxInFlight, MaxConnections int

	// InitTimeout is how long a new socket may take to send connection_init.
	InitTimeout time.Duration
	// WriteTimeout is how long a client may take no bytes. A slow client may take any time over all.
	WriteTimeout time.Duration
	// PingInterval is the time between a socket's pings, and between a stream's keep-alive comments.
	PingInterval time.Duration
}

package gqltest

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/internal/transport"
)

// The limits of a server whose test sets none.
const (
	MaxBodyBytes     = 4 << 20
	MaxSubscriptions = 100
)

// callerOf takes a credential for a user's id, and the empty one, which most tests send, for the host's.
func callerOf(ctx context.Context) shares.Caller {
	credential, authenticated := ctx.Value(callerKey{}).(string)
	return shares.Caller{UserID: credential, Host: authenticated && credential == ""}
}

func withDefaults(o transport.Options) transport.Options {
	o.Credential = func(r *http.Request) string { return r.Header.Get("Authorization") }
	o.Recover = func(_ context.Context, cause any) error { return fmt.Errorf("panic: %v", cause) }
	o.ErrorPresenter = func(ctx context.Context, err error) *gqlerror.Error {
		shown := graphql.DefaultErrorPresenter(ctx, err)
		if shown.Extensions["code"] == nil {
			shown.Extensions = map[string]any{"code": transport.Internal}
		}
		return shown
	}
	o.Language = func(context.Context) *messages.Language { return nil }
	o.Logger = slog.New(slog.DiscardHandler)
	o.Shares = shares.New(shares.Options{
		UserTime: time.Second, CustomerTime: time.Second, Connections: 18,
		CallerOf: callerOf, Refused: func(context.Context, *shares.Refusal) {},
	})
	o.MaxDepth, o.MaxCost = 15, 200_000
	o.MaxBodyBytes = cmp.Or(o.MaxBodyBytes, MaxBodyBytes)
	o.MaxUploadBytes = cmp.Or(o.MaxUploadBytes, 20<<20)
	o.MaxSubscriptions = cmp.Or(o.MaxSubscriptions, MaxSubscriptions)
	o.MaxInFlight = cmp.Or(o.MaxInFlight, 1024)
	o.MaxConnections = cmp.Or(o.MaxConnections, 50_000)
	o.InitTimeout = cmp.Or(o.InitTimeout, patience)
	o.WriteTimeout = cmp.Or(o.WriteTimeout, patience)
	o.PingInterval = cmp.Or(o.PingInterval, 20*time.Second)
	return o
}

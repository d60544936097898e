package graph

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/store"
)

// PresentError gives every error one of the schema's codes. A fault of the server's is logged, and
// the caller learns nothing of it but that it happened.
func (r *Resolver) PresentError(ctx context.Context, err error) *gqlerror.Error {
	shown := *graphql.DefaultErrorPresenter(ctx, err)
	refused, isRefusal := errors.AsType[*refusal.Error](err)
	switch {
	case isRefusal:
	case shown.Extensions["code"] != nil:
		return &shown
	case store.Unavailable(err):
		r.Log.DebugContext(ctx, "a call found the database away", "error", err)
		refused = refusal.New(refusal.Unavailable, "refusal.server.databaseAway")
	default:
		r.Log.ErrorContext(ctx, "a call failed", "path", shown.Path.String(), "error", err)
		refused = refusal.New(refusal.Internal, "refusal.server.internal")
	}
	shown.Message, shown.Extensions = r.Language(ctx).Say(refused), map[string]any{"code": string(refused.Code)}
	maps.Copy(shown.Extensions, refused.Details)
	return &shown
}

// Recover turns a resolver's panic into an error for PresentError to log.
func Recover(_ context.Context, cause any) error {
	return fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
}

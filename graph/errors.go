package graph

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// PresentError gives every error one of the schema's codes. A fault of the server's is logged, and
// the caller learns nothing of it but that it happened.
func (r *Resolver) PresentError(ctx context.Context, err error) *gqlerror.Error {
	shown := *graphql.DefaultErrorPresenter(ctx, err)
	refusal, refused := errors.AsType[*seats.Error](err)
	field := inputField(ctx, shown.Path)
	switch {
	case refused:
	case shown.Extensions["code"] != nil:
		return &shown
	case field != "":
		refusal = seats.Invalid(field, "%s: %s", field, shown.Message)
	case store.Unavailable(err):
		r.Log.DebugContext(ctx, "a call found the database away", "error", err)
		refusal = seats.Refuse(seats.Unavailable, "The database is away or busy. The same call is safe to repeat in a moment.")
	default:
		r.Log.ErrorContext(ctx, "a call failed", "path", shown.Path.String(), "error", err)
		refusal = seats.Refuse(seats.Internal, "Something went wrong on the server. Its log has the cause.")
	}
	shown.Message, shown.Extensions = refusal.Message, map[string]any{"code": string(refusal.Code)}
	if field != "" {
		shown.Extensions["field"] = field
	}
	maps.Copy(shown.Extensions, refusal.Details)
	return &shown
}

// inputField names the argument or input field that could not be read. gqlgen reports one with a path
// that goes on past the field being resolved.
func inputField(ctx context.Context, path ast.Path) string {
	for i := len(path) - 1; i >= len(graphql.GetFieldContext(ctx).Path()); i-- {
		if name, ok := path[i].(ast.PathName); ok {
			return string(name)
		}
	}
	return ""
}

// Recover turns a resolver's panic into an error for PresentError to log.
func Recover(_ context.Context, cause any) error {
	return fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
}

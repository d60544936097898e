package graph

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// RequireCredentials refuses a caller without credentials everything but introspection.
type RequireCredentials struct{}

// ExtensionName implements graphql.HandlerExtension.
func (RequireCredentials) ExtensionName() string { return "RequireCredentials" }

// Validate implements graphql.HandlerExtension.
func (RequireCredentials) Validate(graphql.ExecutableSchema) error { return nil }

// MutateOperationContext runs once for each operation, before any of it does.
func (RequireCredentials) MutateOperationContext(ctx context.Context, op *graphql.OperationContext) *gqlerror.Error {
	if caller(ctx) != (seats.Caller{}) {
		return nil
	}
	for _, field := range graphql.CollectFields(op, op.Operation.SelectionSet, []string{"Query", "Mutation", "Subscription"}) {
		if !strings.HasPrefix(field.Name, "__") {
			return &gqlerror.Error{
				Message:    "Sign in, or send an Authorization header with Bearer and a service key or user token.",
				Extensions: map[string]any{"code": string(seats.Unauthenticated)},
			}
		}
	}
	return nil
}

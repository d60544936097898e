package graph

import (
	"cmp"
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// RequireCredentials refuses a caller without credentials everything but introspection, and a named
// key or staff member an operation that selects any field beyond their scopes.
type RequireCredentials struct{}

// ExtensionName implements graphql.HandlerExtension.
func (RequireCredentials) ExtensionName() string { return "RequireCredentials" }

// Validate implements graphql.HandlerExtension.
func (RequireCredentials) Validate(graphql.ExecutableSchema) error { return nil }

// MutateOperationContext runs once for each operation, before any of it does.
func (RequireCredentials) MutateOperationContext(ctx context.Context, op *graphql.OperationContext) *gqlerror.Error {
	if by := caller(ctx); by.Scoped() {
		if err := checkScopes(by, op.Operation.SelectionSet, map[string]bool{}); err != nil {
			return &gqlerror.Error{Message: err.Error(), Extensions: map[string]any{"code": string(refusal.Forbidden)}}
		}
		return nil
	} else if by != (seats.Caller{}) {
		return nil
	}
	roots := []string{"Query", "Mutation", "Subscription"}
	for _, field := range graphql.CollectFields(op, op.Operation.SelectionSet, roots) {
		if !strings.HasPrefix(field.Name, "__") {
			return &gqlerror.Error{
				Message:    "Sign in, or send an Authorization header with Bearer and a service key or user token.",
				Extensions: map[string]any{"code": string(refusal.Unauthenticated)},
			}
		}
	}
	return nil
}

// checkScopes looks at each fragment once, and takes no notice of @skip or @include.
func checkScopes(by seats.Caller, selections ast.SelectionSet, seen map[string]bool) (err error) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.Field:
			if anyOf, _ := ScopesOf(s.ObjectDefinition.Name, s.Name); !by.Reaches(anyOf) {
				return by.Within(anyOf, s.ObjectDefinition.Name+"."+s.Name)
			}
			err = cmp.Or(err, checkScopes(by, s.SelectionSet, seen))
		case *ast.InlineFragment:
			err = cmp.Or(err, checkScopes(by, s.SelectionSet, seen))
		case *ast.FragmentSpread:
			if !seen[s.Name] {
				seen[s.Name] = true
				err = cmp.Or(err, checkScopes(by, s.Definition.SelectionSet, seen))
			}
		}
	}
	return err
}

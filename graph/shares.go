package graph

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/internal/transport"
	"github.com/seatwarden/seatwarden/store"
)

// FairShares is a gqlgen extension that runs each query, mutation and resolver within its caller's
// share, so no resolver has to. The transport does the same for subscriptions.
type FairShares struct{ Shares *shares.Shares }

// ExtensionName implements graphql.HandlerExtension.
func (FairShares) ExtensionName() string { return "FairShares" }

// Validate implements graphql.HandlerExtension.
func (FairShares) Validate(graphql.ExecutableSchema) error { return nil }

// request is one query or mutation in progress.
type request struct {
	// mutation is also set on a query with a preview, which takes the group's lock as a mutation does.
	mutation bool

	// resolving lets one resolver run at a time, however many fields the request has.
	resolving sync.Mutex
	// turn covers a whole query, the writing of its response too. A mutation has none.
	turn *shares.Turn
	// answers has what was read for a group, which can come many times at one place of a response.
	answers map[answerKey]any
}

type (
	requestKey struct{}
	answerKey  struct{ groupID, place string }
)

// InterceptOperation implements graphql.OperationInterceptor.
func (f FairShares) InterceptOperation(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	op := graphql.GetOperationContext(ctx)
	if op.Operation.Operation == ast.Subscription {
		return next(ctx)
	}
	fields := graphql.CollectFields(op, op.Operation.SelectionSet, []string{"Query"})
	previews := slices.ContainsFunc(fields, func(field graphql.CollectedField) bool { return field.Name == "preview" })
	r := &request{mutation: op.Operation.Operation == ast.Mutation || previews}
	respond := next(context.WithValue(ctx, requestKey{}, r))
	if r.mutation || auth.ShareOf(ctx).Host {
		return respond
	}
	return func(ctx context.Context) *graphql.Response {
		var err error
		if r.turn, err = f.Shares.Take(ctx, workOf(fields)); err != nil {
			return &graphql.Response{Errors: gqlerror.List{transport.Refused(err)}}
		}
		defer r.turn.Done()
		return respond(ctx)
	}
}

func workOf(fields []graphql.CollectedField) shares.Work {
	work := shares.Query
	for _, field := range fields {
		if field.Name == "seatCheck" {
			work = shares.Check
		} else if field.Name != "__typename" {
			return shares.Query
		}
	}
	return work
}

// InterceptField implements graphql.FieldInterceptor.
func (f FairShares) InterceptField(ctx context.Context, next graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	// The store merges the host's checks into one query at a time.
	if !field.IsResolver || field.Field.Name == "seatCheck" && auth.ShareOf(ctx).Host {
		return next(ctx)
	}
	r, limited := ctx.Value(requestKey{}).(*request)
	if !limited {
		return next(ctx)
	}
	r.resolving.Lock()
	defer r.resolving.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if field.Object != "Mutation" && field.Field.Name != "preview" {
		answer, err := f.read(ctx, r, field, next)
		if shares.IsRefusal(err) {
			transport.Abort(ctx, err)
		}
		return answer, err
	}
	turn, err := f.Shares.Take(ctx, shares.Write)
	if err != nil {
		return nil, transport.Refused(err)
	}
	defer turn.Done()
	return next(ctx)
}

func (f FairShares) read(
	ctx context.Context, r *request, field *graphql.FieldContext, next graphql.Resolver,
) (answer any, err error) {
	turn := r.turn
	if r.mutation {
		turn, err = f.Shares.Take(ctx, shares.Query)
		defer turn.Done()
	} else {
		err = turn.Continue()
	}
	if err != nil {
		return nil, err
	}
	definition, group := field.Field.Definition, groupAbove(field)
	if definition.Type.Elem == nil && definition.Arguments.ForName("first") == nil {
		return next(ctx)
	}
	var key answerKey
	if field.Object == "Group" {
		key = answerKey{group.ID, placeOf(field)}
	}
	if answer, known := r.answers[key]; known {
		return answer, nil
	}
	err = f.Shares.List(ctx, turn, auth.CustomerOf(group), func() error {
		answer, err = next(ctx)
		return err
	})
	if err == nil && key.groupID != "" {
		if r.answers == nil {
			r.answers = map[answerKey]any{}
		}
		r.answers[key] = answer
	}
	return answer, err
}

// groupAbove is the nearest group that a field is under, or nil.
func groupAbove(field *graphql.FieldContext) *store.Group {
	for above := field.Parent; above != nil; above = above.Parent {
		switch result := above.Result.(type) {
		case *model.Group:
			return result.Stored
		case **model.Group: // an item of a list
			return (*result).Stored
		case *model.Plan:
			return result.Stored
		case *model.AddOnPurchase:
			return result.Stored
		}
	}
	return nil
}

// placeOf is a field's path without its list indexes. Fields at one place ask the same.
func placeOf(field *graphql.FieldContext) string {
	var place strings.Builder
	for ; field != nil; field = field.Parent {
		if field.Field.Field != nil {
			place.WriteString(field.Field.Alias + " ")
		}
	}
	return place.String()
}

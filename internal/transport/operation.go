package transport

import (
	"context"
	"errors"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/shares"
)

// operation is a request that has been authenticated and validated, and is ready to run.
type operation struct {
	server  *Server
	ctx     context.Context
	request *graphql.OperationContext
	size    int64 // the bytes that the request took
}

// prepare validates a request, or returns the errors that refuse it. The operation runs, or stays
// subscribed, no longer than the caller's context lasts.
func (s *Server) prepare(held *claim, params *graphql.RawParams) (*operation, gqlerror.List) {
	caller := graphql.StartOperationTrace(held.caller)
	request, errs := s.exec.CreateOperationContext(caller, params)
	if len(errs) == 0 {
		if refusal := held.hold(memoryOf(request)); refusal != nil {
			return nil, gqlerror.List{refusal}
		}
		// A persisted query comes as a hash, and dense values stay in memory at many times their length.
		size := max(held.size, int64(len(params.Query)), held.memory.Bytes()/8)
		return &operation{server: s, ctx: caller, request: request, size: size}, nil
	}
	// An extension can return only one error, so it wraps a list in it.
	if list, ok := errors.AsType[gqlerror.List](errs[0].Err); ok {
		errs = list
	} else if errcode.GetErrorKind(errs) == errcode.KindProtocol {
		errs[0] = asInvalidInput(errs[0])
	}
	return nil, s.exec.DispatchError(graphql.WithOperationContext(caller, request), errs).Errors
}

// present passes an error through the error presenter and the extensions.
func (s *Server) present(ctx context.Context, err error) gqlerror.List {
	return s.exec.DispatchError(ctx, gqlerror.List{gqlerror.WrapIfUnwrapped(err)}).Errors
}

func (o *operation) kind() ast.Operation { return o.request.Operation.Operation }

func (o *operation) execute(
	ctx context.Context, request *graphql.OperationContext, memory *shares.Hold,
) (response *graphql.Response) {
	defer func() {
		if cause := recover(); cause != nil {
			response = &graphql.Response{Errors: o.recovered(cause)}
		}
	}()
	if memory != nil {
		memory.ForResult = o.kind() == ast.Mutation
	}
	e := &execution{memory: memory}
	e.fieldsLeft.Store(max(maxResponseFields, 10*int64(o.server.MaxCost)))
	ctx, e.cancel = context.WithCancel(context.WithValue(ctx, executionKey{}, e))
	defer e.cancel()
	responses, ctx := o.server.exec.DispatchOperation(ctx, request)
	response = responses(ctx)
	if refusal := e.aborted.Load(); refusal != nil && o.kind() == ast.Query {
		return &graphql.Response{Errors: gqlerror.List{refusal}}
	} else if refusal != nil {
		// With data, if only null, it can't be taken for a mutation that never ran.
		return &graphql.Response{Errors: gqlerror.List{refusal}, Data: []byte("null")}
	}
	if response == nil {
		return &graphql.Response{Errors: gqlerror.List{cancelled()}}
	}
	return response
}

func (o *operation) present(err error) gqlerror.List {
	return o.server.inLanguage(o.ctx, o.server.present(graphql.WithOperationContext(o.ctx, o.request), err))
}

func (o *operation) recovered(cause any) gqlerror.List {
	return o.present(o.server.Recover(o.ctx, cause))
}

// fresh copies the request without what gqlgen caches in it while executing, which a subscription
// would otherwise hold for as long as it lasts.
func (o *operation) fresh() *graphql.OperationContext {
	r := o.request
	return &graphql.OperationContext{
		RawQuery: r.RawQuery, Doc: r.Doc, Operation: r.Operation, OperationName: r.OperationName,
		Variables: r.Variables, Headers: r.Headers, RecoverFunc: r.RecoverFunc,
		ResolverMiddleware: r.ResolverMiddleware, RootResolverMiddleware: r.RootResolverMiddleware,
	}
}

package transport

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// maxResponseFields bounds a response as it is made, unless ten times MaxCost is more. The cost that is
// worked out beforehand can't know how long a list without `first` will be.
const maxResponseFields = 2_000_000

// What the parts of a response take in memory while it is made.
const (
	fieldBytes = aliasBytes * shares.CopiesOfText
	errorBytes = 1 << 10
	// resolverBytes is for the goroutine of a field that is resolving, or waiting its turn to.
	resolverBytes = 8 << 10
	// memoryStep is how far ahead memory is taken, so that few fields have to ask for it.
	memoryStep = 64 << 10
)

// execution is a query, a mutation or the rendering of an event, while it runs.
type execution struct {
	cancel     context.CancelFunc
	fieldsLeft atomic.Int64
	aborted    atomic.Pointer[gqlerror.Error]

	// overdrawn is the memory in use, less what has been taken for it and a first memoryStep.
	overdrawn atomic.Int64
	taking    sync.Mutex
	// memory is nil for an event, which must not fail for all its subscribers because of what one of them holds.
	memory *shares.Hold
}

type executionKey struct{}

// executionOf is nil outside an execution, and its methods then do nothing.
func executionOf(ctx context.Context) *execution {
	e, _ := ctx.Value(executionKey{}).(*execution)
	return e
}

// Abort stops the operation that ctx belongs to, which then answers with this refusal alone.
func Abort(ctx context.Context, refusal error) { executionOf(ctx).abort(refusal) }

func (e *execution) abort(refusal error) {
	if e != nil {
		e.aborted.CompareAndSwap(nil, Refused(refusal))
		e.cancel()
	}
}

func (e *execution) stopped() bool { return e != nil && e.aborted.Load() != nil }

// countFields adds to the size of the response, and aborts one that has grown too large.
func (e *execution) countFields(fields int64) {
	if e != nil && e.fieldsLeft.Add(-fields) < 0 {
		e.abort(responseTooLarge())
	}
	e.use(fields * fieldBytes)
}

// use counts memory against the caller's share, or with negative bytes frees it for the rest of the response.
func (e *execution) use(bytes int64) {
	if e == nil || e.memory == nil || e.overdrawn.Add(bytes) <= memoryStep {
		return
	}
	e.taking.Lock()
	defer e.taking.Unlock()
	owed := e.overdrawn.Load()
	if owed <= memoryStep || e.stopped() {
		return
	}
	switch err := e.memory.Add(owed); {
	case err == nil:
		e.overdrawn.Add(-owed)
	case errors.Is(err, shares.ErrTooLarge):
		e.abort(responseTooLarge())
	case errors.Is(err, shares.ErrNoMemory):
		e.abort(saying(Unavailable, messages.New("refusal.server.shortOfMemory")))
	default:
		e.abort(err)
	}
}

// resolve gets a field's value, and counts the wait for it and its text. Once the response has been given up it
// gives null, since gqlgen would go on to make all the rest.
func (e *execution) resolve(ctx context.Context, next graphql.Resolver) (any, error) {
	if field := graphql.GetFieldContext(ctx); field.IsResolver && field.Object != "Mutation" {
		e.use(resolverBytes)
		defer e.use(-resolverBytes)
	}
	if e.stopped() {
		return graphql.Null, nil
	}
	result, err := next(ctx)
	text, _ := result.(string)
	if optional, _ := result.(*string); optional != nil {
		text = *optional
	}
	if len(text) > aliasBytes {
		e.countFields(int64(len(text) / aliasBytes))
	}
	if e.stopped() {
		return graphql.Null, nil
	}
	return result, err
}

// countList prices the list that ctx is resolving, now that its length is known.
func (e *execution) countList(ctx context.Context, length int) {
	if strings.HasPrefix(graphql.GetFieldContext(ctx).Object, "__") {
		return // introspection has an allowance of its own
	}
	p := pricing{variables: graphql.GetOperationContext(ctx).Variables}
	p.walk(graphql.GetFieldContext(ctx).Field.Selections, weight{repeats: float64(length), fieldCost: 1})
	e.countFields(int64(p.data))
}

func responseTooLarge() *gqlerror.Error {
	return Exceeded("max-response-fields",
		"The response would be too large. Ask for fewer fields or a smaller `first`.")
}

package transport

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/shares"
)

// paidInSteps is how much time adds up before it is charged. A delivery takes microseconds, less than charging it.
const paidInSteps = 5 * time.Millisecond

// subscription is a transport's end of a Source. It has no goroutine and no queue.
type subscription struct {
	op     operation
	key    requestKey
	cancel context.CancelFunc

	mu     sync.Mutex
	source Source // nil once closed
	unpaid time.Duration
}

// subscribe runs the subscription's resolver. The transport should call next once when subscribe
// has returned and again whenever wake is called, and must close the subscription.
func (o *operation) subscribe(wake func()) (*subscription, gqlerror.List) {
	if err := o.server.capacity.subscriptions.take(o.ctx, o.size); err != nil {
		return nil, gqlerror.List{err}
	}
	s, errs := o.start(wake)
	if errs != nil {
		o.server.capacity.subscriptions.give(o.ctx, o.size)
		return nil, errs
	}
	return s, nil
}

func (o *operation) start(wake func()) (*subscription, gqlerror.List) {
	turn, err := o.server.Shares.Take(o.ctx, shares.Subscribe)
	if err != nil {
		return nil, gqlerror.List{Refused(err)}
	}
	defer turn.Done()
	queued := time.Now()
	if o.server.capacity.starting.Acquire(o.ctx, 1) != nil {
		return nil, gqlerror.List{cancelled()}
	}
	turn.Waited(queued)
	defer o.server.capacity.starting.Release(1)
	s := &subscription{op: *o}
	s.op.ctx, s.cancel = context.WithCancel(o.ctx)
	if errs := s.open(wake); errs != nil {
		s.cancel()
		return nil, errs
	}
	o.server.subscribers.Add(1)
	return s, nil
}

func (s *subscription) open(wake func()) (errs gqlerror.List) {
	d := &dispatch{wake: wake}
	defer func() {
		if cause := recover(); cause != nil {
			errs = s.op.recovered(cause)
		}
		if errs != nil && d.source != nil {
			d.source.Close()
		}
	}()
	request := s.op.fresh()
	// Validation lets aliases of one field through, and can't foresee @skip.
	if len(graphql.CollectFields(request, request.Operation.SelectionSet, nil)) != 1 {
		return s.op.present(Invalid("", "A subscription must select exactly one field."))
	}
	responses, ctx := s.op.server.exec.DispatchOperation(context.WithValue(s.op.ctx, dispatchKey{}, d), request)
	if d.source == nil {
		// With the context ended, the handler gives the resolver's errors and waits for nothing.
		s.cancel()
		if response := responses(ctx); response != nil && len(response.Errors) > 0 {
			return response.Errors
		}
		return s.op.present(errors.New("transport: the resolver opened no Source"))
	}
	s.source, s.key = d.source, keyOf(request, d.field, s.op.server.Language(s.op.ctx))
	return nil
}

// next returns the next response as JSON, which is shared and must not be changed; or the errors
// that end the subscription; or neither, when nothing is ready.
func (s *subscription) next() (payload []byte, errs gqlerror.List) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			payload, errs = nil, s.op.recovered(cause)
		}
	}()
	if s.source == nil || s.op.ctx.Err() != nil {
		return nil, nil
	}
	began := time.Since(epoch)
	defer s.pay(began)
	event, err := s.source.Next(s.op.ctx)
	switch {
	case err != nil && s.op.ctx.Err() == nil:
		return nil, s.op.present(err)
	case err != nil || event == nil:
		return nil, nil
	}
	return event.rendering(s)(), nil
}

// pay slows a subscriber whose replays or documents take more than their share. It counts a second at
// most, since the rest is more likely a database that is away.
func (s *subscription) pay(began time.Duration) {
	if s.unpaid += min(time.Since(epoch)-began, time.Second); s.unpaid > paidInSteps {
		s.op.server.Shares.Pace(s.op.ctx, shares.Subscribe, s.unpaid)
		s.unpaid = 0
	}
}

func (s *subscription) position() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.source == nil {
		return ""
	}
	return s.source.Position()
}

// render executes the operation on one event. Other subscribers wait for the result, so it must
// not fail because this one leaves.
func (s *subscription) render(event *Event) []byte {
	ctx := context.WithValue(context.WithoutCancel(s.op.ctx), dispatchKey{}, &dispatch{event: event})
	return appendResponse(nil, s.op.execute(ctx, s.op.fresh(), nil))
}

// close interrupts a next that is blocked and closes the Source. It may be called more than once.
func (s *subscription) close() {
	s.cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.source != nil {
		s.source.Close()
		s.source = nil
		s.op.server.subscribers.Add(-1)
		s.op.server.capacity.subscriptions.give(s.op.ctx, s.op.size)
		s.op.server.Shares.Pace(s.op.ctx, shares.Subscribe, s.unpaid)
	}
}

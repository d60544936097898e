package transport

import (
	"context"
	"slices"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// maxRunning is how many queries and mutations of one socket may be running or waiting to be read.
// At that many, the socket's further messages wait unread.
const maxRunning = 32

// socketOperation is a subscribe message that has not ended.
type socketOperation struct {
	id, quotedID string
	cancel       context.CancelFunc
	subscription *subscription // nil for a query or a mutation
	queued       bool          // guarded by the socket's mu
}

// start handles a subscribe message. A query or a mutation takes over what is held.
func (s *socket) start(m *message, held *claim) {
	s.mu.Lock()
	initialised, exists := s.initialised, s.operations[m.ID] != nil
	s.mu.Unlock()
	switch {
	case !initialised:
		s.close(CloseUnauthorized, "Unauthorized")
		return
	case exists:
		s.close(CloseSubscriberExists, "Subscriber for "+m.ID+" already exists")
		return
	}
	ctx, cancel := context.WithCancel(s.ctx)
	// Marked as queued, a subscription ignores wake-ups until it is open and joins the queue.
	op := &socketOperation{id: m.ID, quotedID: quoteID(m.ID), cancel: cancel, queued: true}
	if errs := s.begin(ctx, op, m, held); errs != nil {
		cancel()
		held.release()
		if s.ctx.Err() == nil {
			caller := messages.WithPreference(s.caller, s.acceptLanguage)
			s.send(appendError(nil, op, s.server.inLanguage(caller, errs)))
		}
	}
}

func (s *socket) begin(ctx context.Context, op *socketOperation, m *message, held *claim) gqlerror.List {
	if m.refusal != nil {
		return gqlerror.List{m.refusal}
	}
	caller, errs := s.authenticate(ctx)
	if errs != nil {
		return errs
	}
	held.caller = caller
	prepared, errs := s.server.prepare(held, m.params)
	if errs != nil {
		return errs
	}
	if prepared.kind() == ast.Subscription {
		return s.subscribe(op, prepared)
	}
	if s.running == nil {
		s.running = make(chan struct{}, maxRunning)
	}
	s.running <- struct{}{}
	if err := held.run(); err != nil {
		<-s.running
		return gqlerror.List{err}
	}
	s.register(op)
	taken := *held
	*held = s.server.newClaim(caller)
	s.work.Go(func() { s.execute(op, prepared, &taken) })
	return nil
}

func (s *socket) subscribe(op *socketOperation, prepared *operation) (errs gqlerror.List) {
	s.mu.Lock()
	open := s.subscriptions
	s.mu.Unlock()
	if limit := s.server.MaxSubscriptions; open >= limit {
		return gqlerror.List{
			Exceeded("max-subscriptions", "A socket may have %d subscriptions. Complete one first.", limit),
		}
	}
	if op.subscription, errs = prepared.subscribe(func() { s.wake(op) }); errs == nil {
		s.register(op)
		s.wake(op)
	}
	return errs
}

func (s *socket) execute(op *socketOperation, prepared *operation, held *claim) {
	defer s.closeOnPanic()
	defer func() { <-s.running }()
	defer held.release()
	response := prepared.execute(prepared.ctx, prepared.request, &held.memory)
	if !s.end(op) || s.ctx.Err() != nil {
		return
	}
	response.Errors = s.server.inLanguage(prepared.ctx, response.Errors)
	held.sending(response)
	if len(response.Data) == 0 {
		s.send(appendError(nil, op, response.Errors))
		return
	}
	frames := appendMessage(nil, typeNext, op.quotedID, appendResponse(nil, response))
	s.send(appendMessage(frames, typeComplete, op.quotedID, nil))
}

func appendError(dst []byte, op *socketOperation, errs gqlerror.List) []byte {
	return appendMessage(dst, typeError, op.quotedID, appendErrors(nil, errs))
}

func (s *socket) register(op *socketOperation) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.operations[op.id] = op
	if op.subscription != nil {
		op.queued = false
		s.subscriptions++
	}
}

// complete handles the client's complete message. An unknown id is no error: the two ends can
// finish an operation at the same time.
func (s *socket) complete(id string) {
	s.mu.Lock()
	op := s.operations[id]
	s.mu.Unlock()
	if op != nil {
		s.end(op)
	}
}

// end frees the operation and its id, and reports whether it was still running. That comes before
// its last message is sent, so that the client may reuse the id as soon as it has read it.
func (s *socket) end(op *socketOperation) bool {
	s.mu.Lock()
	running := s.operations[op.id] == op
	if running {
		delete(s.operations, op.id)
	}
	if running && op.subscription != nil {
		s.subscriptions--
		// It stays marked as queued, so that no wake-up brings it back.
		op.queued, s.ready = true, slices.DeleteFunc(s.ready, func(other *socketOperation) bool { return other == op })
	}
	s.mu.Unlock()
	op.cancel()
	if op.subscription != nil {
		op.subscription.close()
	}
	return running
}

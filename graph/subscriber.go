package graph

import (
	"context"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
	"github.com/seatwarden/seatwarden/store"
)

// topic is what one kind of subscription needs and sends.
type topic struct {
	groupID string
	after   *string
	// find, if set, gives the group in place of groupID.
	find func() (*store.Group, error)
	// may refuses a caller who lacks the right, at the start and whenever their access may have changed.
	may func(seats.Access) error
	// onEntry is what to send for an entry of the log, and onState for the group's latest state once
	// the log has been read up to it. Either may be unset, or return nil.
	onEntry func(*subscriber, *live.Entry) *transport.Event
	onState func(context.Context, *subscriber, *live.State) (*transport.Event, error)
	// observe, if set, is given each entry that is passed, so that onState can tell whether to send.
	observe func(*subscriber, *live.Entry)
}

// subscriber walks a group's log. It meets the event that takes away its right before any later one,
// and so never sends what was committed after it.
type subscriber struct {
	topic
	store  *store.Store
	reader *live.Reader
	access seats.Access
	// self is the caller as they stood at the event numbered joinedAt, and then at each one passed.
	self     *seats.Person
	joinedAt int64
	// cursor is where a replay would go on from. It is empty for a topic of states.
	cursor string
}

func subscribe[T any](ctx context.Context, r *Resolver, t topic) (<-chan T, error) {
	if t.find == nil {
		t.find = func() (*store.Group, error) { return r.Store.NeedGroup(ctx, caller(ctx), t.groupID) }
	}
	return transport.Subscribe[T](ctx, func(wake func()) (transport.Source, error) {
		g, err := t.find()
		if err != nil {
			return nil, err
		}
		if err := t.may(g.Access); err != nil {
			return nil, err
		}
		s := &subscriber{topic: t, store: r.Store, access: g.Access, self: g.Self(), joinedAt: g.Root.LastSeq}
		from := g.Root.End()
		if t.onEntry != nil {
			// An EventSource reconnects with its first URL, so the header is the later of the two.
			if id := graphql.GetOperationContext(ctx).Headers.Get("Last-Event-ID"); id != "" {
				t.after = &id
			}
			s.cursor = or(t.after, g.Root.CursorAt(from))
		}
		if t.after != nil {
			if from, err = g.Root.ReplayFrom(*t.after, r.Store.Limits.Replay); err != nil {
				return nil, err
			}
		}
		s.reader = r.Hub.Join(g.Root, from, wake)
		return s, nil
	})
}

// pass works out the caller's right as an entry left it, whatever they have gained since.
func (s *subscriber) pass(entry *live.Entry) error {
	switch {
	case entry.Seq <= s.joinedAt:
		return nil
	case entry.Kind == seats.GroupDeleted && entry.Trail.Covers(s.access.Group.Trail):
		return seats.ErrNoGroup
	case entry.ChangesAccess() && entry.Names(s.access.Caller.UserID):
		s.self.Replay(entry.Event)
		return s.check(entry.At)
	}
	return s.checkExpiry(entry.At)
}

// checkExpiry ends access on its day, whether or not a job has removed the membership.
func (s *subscriber) checkExpiry(at time.Time) error {
	if !slices.ContainsFunc(s.self.Memberships, func(m seats.Membership) bool { return m.ExpiresOn != "" }) {
		return nil
	}
	return s.check(at)
}

func (s *subscriber) check(at time.Time) error {
	s.access = s.access.Roles.AccessTo(s.access.Group, s.access.Caller, s.self, seats.DateOf(at))
	return s.may(s.access)
}

// Next waits out a database that is away: the subscription stays, and goes on from the same place.
func (s *subscriber) Next(ctx context.Context) (*transport.Event, error) {
	event, err := s.next(ctx)
	if err != nil && store.Unavailable(err) {
		s.reader.RetryLater()
		return nil, nil
	}
	return event, err
}

func (s *subscriber) next(ctx context.Context) (*transport.Event, error) {
	state := s.reader.State()
	if state.Root.Deleted {
		return nil, seats.ErrNoGroup
	}
	for {
		entry, err := s.reader.Peek(ctx, state)
		if err != nil {
			return nil, err
		}
		if entry == nil {
			break
		}
		if err := s.pass(entry); err != nil {
			return nil, err
		}
		s.reader.Advance(entry)
		if s.observe != nil {
			s.observe(s, entry)
		}
		if s.onEntry != nil {
			s.cursor = entry.Cursor
			if event := s.onEntry(s, entry); event != nil {
				return event, nil
			}
		}
	}
	if err := s.checkExpiry(s.store.Now()); err != nil || s.onState == nil {
		return nil, err
	}
	return s.onState(ctx, s, state)
}

func (s *subscriber) Position() string { return s.cursor }

func (s *subscriber) Close() { s.reader.Leave() }

// shared is the one event that all subscribers with the same audience get for an entry or a state,
// so that the transport encodes it once. The audience must hold all that the value depends on.
func shared[A comparable, T any](memo *live.Memo, audience A, value func() *T) *transport.Event {
	return live.Once(memo, audience, func() *transport.Event {
		if shown := value(); shown != nil {
			return &transport.Event{Value: shown}
		}
		return nil
	})
}

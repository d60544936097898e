package graph

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/gqlstream"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// topic is what one kind of subscription needs and sends.
type topic struct {
	groupID string
	after   *string
	// may refuses a caller who lacks the right, at the start and whenever their access may have changed.
	may func(seats.Access) error
	// onEntry is what to send for an entry of the log, and onState for the group's latest state once
	// the log has been read up to it. Either may be unset, or return nil.
	onEntry func(*subscriber, *live.Entry) *gqlstream.Event
	onState func(context.Context, *subscriber, *live.State) (*gqlstream.Event, error)
}

// subscriber walks a group's log. It meets the event that takes away its right before any later one,
// and so never sends what was committed after it.
type subscriber struct {
	topic
	store  *store.Store
	reader *live.Reader
	access seats.Access
	// access was read when the log stood at checkedSeq, and holds no longer than checkedUntil.
	checkedSeq   int64
	checkedUntil time.Time
}

func subscribe[T any](ctx context.Context, r *Resolver, t topic) (<-chan T, error) {
	return gqlstream.Subscribe[T](ctx, func(wake func()) (gqlstream.Source, error) {
		s := &subscriber{topic: t, store: r.Store, access: seats.Access{Caller: caller(ctx)}}
		root, err := s.check(ctx)
		if err != nil {
			return nil, err
		}
		from := root.LastSeq
		if t.after != nil {
			if from, err = root.ReplayFrom(*t.after, r.Store.Limits.Replay); err != nil {
				return nil, err
			}
		}
		s.reader = r.Hub.Join(root, from, wake)
		return s, nil
	})
}

func (s *subscriber) check(ctx context.Context) (*seats.Root, error) {
	g, err := s.store.NeedGroup(ctx, s.access.Caller, s.groupID)
	if err != nil {
		return nil, err
	}
	if was := s.access.Group; was.ID != "" && (was.RootID != g.RootID || was.Trail != g.Trail) {
		return nil, seats.ErrNoGroup
	}
	s.access, s.checkedSeq, s.checkedUntil = g.Access, g.Root.LastSeq, g.AccessUntil()
	return g.Root, s.may(g.Access)
}

// Next waits out a database that is away: the subscription stays, and goes on from the same place.
func (s *subscriber) Next(ctx context.Context) (*gqlstream.Event, error) {
	event, err := s.next(ctx)
	if err != nil && store.Unavailable(err) {
		s.reader.RetryLater()
		return nil, nil
	}
	return event, err
}

func (s *subscriber) next(ctx context.Context) (*gqlstream.Event, error) {
	state := s.reader.State()
	if state.Root.Deleted || !s.checkedUntil.IsZero() && seats.Passed(s.checkedUntil, s.store.Now()) {
		if _, err := s.check(ctx); err != nil {
			return nil, err
		}
	}
	for {
		entry, err := s.reader.Peek(ctx, state)
		if err != nil {
			return nil, err
		}
		if entry == nil {
			break
		}
		if entry.Seq > s.checkedSeq && s.touchedBy(entry) {
			if _, err := s.check(ctx); err != nil {
				return nil, err
			}
		}
		s.reader.Advance()
		if s.onEntry != nil {
			if event := s.onEntry(s, entry); event != nil {
				return event, nil
			}
		}
	}
	if s.onState == nil {
		return nil, nil
	}
	return s.onState(ctx, s, state)
}

func (s *subscriber) touchedBy(entry *live.Entry) bool {
	return entry.ChangesAccess() && entry.Names(s.access.Caller.UserID) ||
		entry.Kind == seats.GroupDeleted && entry.Trail.Covers(s.access.Group.Trail)
}

func (s *subscriber) Close() { s.reader.Leave() }

// shared is the one event that all subscribers with the same audience get for an entry or a state,
// so that the transport encodes it once. The audience must hold all that the value depends on.
func shared[A comparable, T any](memo *live.Memo, audience A, value func() *T) *gqlstream.Event {
	return live.Once(memo, audience, func() *gqlstream.Event {
		if shown := value(); shown != nil {
			return gqlstream.NewEvent(shown)
		}
		return nil
	})
}

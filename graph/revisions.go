package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
)

func (r subscriptionResolver) RevisionChanged(
	ctx context.Context, groupID string, since *string,
) (<-chan string, error) {
	w := &revisionWatch{since: orZero(since)}
	return subscribe[string](ctx, r.Resolver, topic{
		groupID: groupID, may: seats.Access.MaySee, onState: w.next,
		observe: func(s *subscriber, e *live.Entry) { w.concerned = w.concerned || concerns(s.access, e) },
	})
}

// concerns reports whether an entry may change what someone who doesn't manage seats reads of their group. It
// names only what can't, so that a new kind of event reaches the pages with no change here.
func concerns(a seats.Access, e *live.Entry) bool {
	switch watched := a.Group.Trail; {
	case e.Names(a.Caller.UserID):
		return true
	case e.AddOn != "" || !a.Reads():
		// Other people's seats are hidden from them, and so is everyone in a group that they can't read.
		return len(e.Users)+len(e.InvitationIDs) == 0
	default:
		return watched.Covers(e.Trail) || e.Trail.Covers(watched)
	}
}

// revisionWatch sends the group's revision whenever what its subscriber can read may have changed.
type revisionWatch struct {
	since string
	// concerned is set when an entry that concerns the subscriber has been passed, until it is told.
	concerned bool
	// last is zero until the first look.
	last standing
}

// standing is what can change a group's pages without an entry in its log.
type standing struct {
	day               seats.Date
	version, unlogged int64
}

func (w *revisionWatch) next(_ context.Context, s *subscriber, state *live.State) (*transport.Event, error) {
	now := standing{day: seats.DateOf(s.store.Now())}
	if s.access.ManagesSeats() {
		now.version = state.Root.Version
	}
	if s.access.ManagesSeats() || s.access.ManagesUpTo() != seats.NoRole {
		now.unlogged = s.reader.Unlogged()
	}
	last, concerned := w.last, w.concerned
	w.last, w.concerned = now, false
	if now == last && !concerned {
		return nil, nil
	}
	revision := model.RevisionOf(state.Root, now.day)
	if last == (standing{}) && revision == w.since {
		return nil, nil
	}
	return live.Once(&state.Memo, revision, func() *transport.Event { return &transport.Event{Value: revision} }), nil
}

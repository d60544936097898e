package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/gqlstream"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// A change to the waiting list or the policy that moves no seat is announced for its counts alone.
var seatActions = map[seats.EventKind]model.SeatAction{
	seats.SeatsAssigned:   model.SeatActionAssigned,
	seats.SeatsUnassigned: model.SeatActionUnassigned,
	seats.SeatsWaitlisted: model.SeatActionWaitlisted,
	seats.PurchaseChanged: model.SeatActionPurchaseChanged,
	seats.PolicyChanged:   model.SeatActionPurchaseChanged,
	seats.SeatsLeftLine:   model.SeatActionPurchaseChanged,
}

func (r subscriptionResolver) SeatAssignmentChanged(ctx context.Context, groupID string, addOn, after *string) (<-chan *model.SeatAssignmentEvent, error) {
	type owners struct{}
	return subscribe[*model.SeatAssignmentEvent](ctx, r.Resolver, topic{groupID: groupID, after: after, may: seats.Access.MayManageSeats,
		onEntry: func(_ *subscriber, e *live.Entry) *gqlstream.Event {
			if e.AddOn == "" || addOn != nil && e.AddOn != *addOn {
				return nil
			}
			return shared(&e.Memo, owners{}, func() *model.SeatAssignmentEvent { return showSeatEvent(e) })
		}})
}

func showSeatEvent(e *live.Entry) *model.SeatAssignmentEvent {
	action, announced := seatActions[e.Kind]
	if !announced {
		return nil
	}
	shown := &model.SeatAssignmentEvent{
		Cursor: e.Cursor, Action: action, Reason: model.SeatReason(e.Reason), AddOn: e.AddOn,
		SeatsUsed: e.Assigned, SeatsPurchased: e.Purchased, Waiting: e.Waiting,
	}
	if action != model.SeatActionPurchaseChanged {
		shown.Users = showUsers(e.Users, true)
	}
	return shown
}

var membershipActions = map[seats.EventKind]model.MembershipAction{
	seats.MembersAdded:      model.MembershipActionAdded,
	seats.MembersUpdated:    model.MembershipActionUpdated,
	seats.MembersSuspended:  model.MembershipActionUpdated,
	seats.MembersReinstated: model.MembershipActionUpdated,
	seats.MembersRemoved:    model.MembershipActionRemoved,
	seats.InvitationsMade:   model.MembershipActionInvited,
	seats.InvitationResent:  model.MembershipActionInvited,
	seats.InvitationsEnded:  model.MembershipActionInvitationEnded,
}

// membersAudience is all that a membership event's content depends on.
type membersAudience struct {
	trail               seats.Trail
	emails, invitations bool
}

func (r subscriptionResolver) MembershipChanged(ctx context.Context, groupID string, after *string) (<-chan *model.MembershipEvent, error) {
	return subscribe[*model.MembershipEvent](ctx, r.Resolver, topic{groupID: groupID, after: after, may: seats.Access.MayRead,
		onEntry: func(s *subscriber, e *live.Entry) *gqlstream.Event {
			audience := membersAudience{s.access.Group.Trail, s.access.ManagesSeats(), s.access.ManagesUpTo() != seats.NoRole}
			return shared(&e.Memo, audience, func() *model.MembershipEvent { return showMembershipEvent(e, audience) })
		}})
}

func showMembershipEvent(e *live.Entry, audience membersAudience) *model.MembershipEvent {
	action, announced := membershipActions[e.Kind]
	if !announced {
		return nil
	}
	shown := &model.MembershipEvent{Cursor: e.Cursor, Action: action, GroupID: e.GroupID, Users: showUsers(e.UsersListedIn(audience.trail), audience.emails)}
	if audience.invitations && e.Trail == audience.trail {
		shown.InvitationIds = each(e.InvitationIDs, showInvitationID)
	}
	if len(shown.Users)+len(shown.InvitationIds) == 0 {
		return nil
	}
	return shown
}

func (r subscriptionResolver) SeatUsageChanged(ctx context.Context, groupID string) (<-chan *model.SeatUsage, error) {
	type counts struct {
		seats.Usage
		peak   int
		peakAt int64
	}
	var sent *counts
	return subscribe[*model.SeatUsage](ctx, r.Resolver, topic{groupID: groupID, may: seats.Access.MayManageSeats,
		onState: func(_ context.Context, _ *subscriber, state *live.State) (*gqlstream.Event, error) {
			now := counts{state.Root.Usage(), state.Root.Peak, state.Root.PeakAt.UnixMicro()}
			if sent != nil && *sent == now {
				return nil, nil
			}
			sent = &now
			return shared(&state.Memo, now, func() *model.SeatUsage { return model.NewSeatUsage(state.Root) }), nil
		}})
}

func (r subscriptionResolver) CalloutVisibility(ctx context.Context, groupID string, feature *model.CalloutFeature) (<-chan *model.Callout, error) {
	w := &calloutWatch{features: seats.Features, readAt: -1}
	if feature != nil {
		w.features = []seats.Feature{seats.Feature(*feature)}
	}
	return subscribe[*model.Callout](ctx, r.Resolver, topic{groupID: groupID, onState: w.next,
		may: func(a seats.Access) error { return cmp.Or(a.Caller.MustBeUser(), a.MaySee()) }})
}

// calloutWatch sends each callout whenever it differs from what was last sent.
type calloutWatch struct {
	features []seats.Feature
	sent     []seats.Callout
	// dismissals were read when the group had had readAt of them.
	dismissals []seats.Dismissal
	readAt     int64
}

func (w *calloutWatch) next(ctx context.Context, s *subscriber, state *live.State) (*gqlstream.Event, error) {
	if s.access.ManagesSeats() && state.Root.Dismissals > w.readAt {
		latest, dismissals, err := s.store.Dismissals(ctx, state.Root, s.access)
		if err != nil {
			return nil, err
		}
		w.dismissals, w.readAt = dismissals, latest.Dismissals
		if latest.Version > state.Root.Version {
			// These dismissals go with the newer state, which wakes this subscriber again.
			s.reader.Learn(latest)
			return nil, nil
		}
	}
	for _, feature := range w.features {
		callout := state.Root.Callout(s.access, feature, w.dismissals, seats.DateOf(s.store.Now()))
		if !slices.Contains(w.sent, callout) {
			w.sent = append(slices.DeleteFunc(w.sent, func(c seats.Callout) bool { return c.Feature == feature }), callout)
			return shared(&state.Memo, callout, func() *model.Callout { return showCallout(callout) }), nil
		}
	}
	return nil, nil
}

package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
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

func (r subscriptionResolver) SeatAssignmentChanged(
	ctx context.Context, groupID string, addOn, after *string,
) (<-chan *model.SeatAssignmentEvent, error) {
	type owners struct{}
	return subscribe[*model.SeatAssignmentEvent](ctx, r.Resolver, topic{
		groupID: groupID, after: after, may: seats.Access.MayManageSeats,
		onEntry: func(_ *subscriber, e *live.Entry) *transport.Event {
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
	seats.MembersDormant:    model.MembershipActionUpdated,
	seats.MembersWoke:       model.MembershipActionUpdated,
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

func (r subscriptionResolver) MembershipChanged(
	ctx context.Context, groupID string, after *string,
) (<-chan *model.MembershipEvent, error) {
	return subscribe[*model.MembershipEvent](ctx, r.Resolver, topic{
		groupID: groupID, after: after, may: seats.Access.MayRead,
		onEntry: func(s *subscriber, e *live.Entry) *transport.Event {
			audience := membersAudience{
				trail: s.access.Group.Trail, emails: s.access.ManagesSeats(),
				invitations: s.access.ManagesUpTo() != seats.NoRole,
			}
			return shared(&e.Memo, audience, func() *model.MembershipEvent { return showMembershipEvent(e, audience) })
		}})
}

func showMembershipEvent(e *live.Entry, audience membersAudience) *model.MembershipEvent {
	action, announced := membershipActions[e.Kind]
	if !announced {
		return nil
	}
	shown := &model.MembershipEvent{
		Cursor: e.Cursor, Action: action, GroupID: e.GroupID,
		Users: showUsers(e.UsersListedIn(audience.trail), audience.emails),
	}
	if audience.invitations && e.Trail == audience.trail {
		shown.InvitationIds = each(e.InvitationIDs, func(number int64) string {
			return seats.PublicID(e.RootID, number)
		})
	}
	if len(shown.Users)+len(shown.InvitationIds) == 0 {
		return nil
	}
	return shown
}

var groupActions = map[seats.EventKind]model.GroupAction{
	seats.GroupCreated: model.GroupActionCreated,
	seats.GroupRenamed: model.GroupActionRenamed,
	seats.GroupDeleted: model.GroupActionDeleted,
}

func (r subscriptionResolver) GroupChanged(
	ctx context.Context, groupID string, after *string,
) (<-chan *model.GroupEvent, error) {
	type readers struct{}
	return subscribe[*model.GroupEvent](ctx, r.Resolver, topic{
		groupID: groupID, after: after, may: seats.Access.MayRead,
		onEntry: func(s *subscriber, e *live.Entry) *transport.Event {
			action, announced := groupActions[e.Kind]
			watched := s.access.Group.Trail
			if !announced || !watched.Covers(e.Trail) && !e.Trail.Covers(watched) {
				return nil
			}
			return shared(&e.Memo, readers{}, func() *model.GroupEvent {
				return &model.GroupEvent{Cursor: e.Cursor, Action: action, GroupID: e.GroupID}
			})
		}})
}

func (r subscriptionResolver) SeatUsageChanged(ctx context.Context, groupID string) (<-chan *model.SeatUsage, error) {
	type counts struct {
		seats.Usage
		peak   int
		peakAt int64
		// These change what the counts mean.
		control                   seats.SeatControl
		trialEndsOn, trialEndedOn seats.Date
		dormant, owed             int
		// This counts the provider's answers, any of which may change what renews, or how to pay.
		billed int64
	}
	var sent *counts
	return subscribe[*model.SeatUsage](ctx, r.Resolver, topic{groupID: groupID, may: seats.Access.MayManageSeats,
		onState: func(_ context.Context, _ *subscriber, state *live.State) (*transport.Event, error) {
			root, plan := state.Root, orZero(state.Root.Plan)
			now := counts{
				root.Usage(), root.Peak, root.PeakAt.UnixMicro(),
				plan.SeatControl, plan.TrialEndsOn, root.TrialEndedOn, root.Dormancy.People, root.Owed(),
				root.Billing.Recorded,
			}
			if sent != nil && *sent == now {
				return nil, nil
			}
			sent = &now
			return shared(&state.Memo, now, func() *model.SeatUsage { return model.NewSeatUsage(state.Root) }), nil
		}})
}

package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

func (r mutationResolver) InviteMembers(ctx context.Context, in model.InviteMembersInput) (*model.InviteResult, error) {
	if len(in.UserIds)+len(in.Emails) == 0 {
		return nil, refusal.Invalid("userIds", "refusal.invite.nobodyNamed")
	}
	entries, err := r.namedEntries(in.UserIds, in.Emails)
	if err != nil {
		return nil, err
	}
	return r.invite(ctx, in.GroupID, seats.Invite{
		Entries: entries, Role: or(in.Role, r.Store.Roles.Default),
		ExpiresOn: orZero(in.ExpiresOn), AddOns: in.AddOns, DryRun: orZero(in.DryRun), Locale: orZero(in.Locale),
	})
}

func (r *Resolver) namedEntries(userIDs, emails []string) ([]seats.Entry, error) {
	if err := r.Store.Limits.CheckPeople(len(userIDs) + len(emails)); err != nil {
		return nil, err
	}
	entries := each(userIDs, func(id string) seats.Entry { return seats.Entry{Text: id, UserID: id} })
	return append(entries, each(emails, seats.AddressEntry)...), nil
}

func (r *Resolver) invite(ctx context.Context, groupID string, call seats.Invite) (*model.InviteResult, error) {
	g, result, err := r.Store.Invite(ctx, caller(ctx), groupID, call)
	if err != nil {
		return nil, err
	}
	shown := &model.InviteResult{Group: model.NewGroup(g), SeatsNeeded: result.Needed}
	if result.Before.HasPlan {
		shown.SeatsAvailable = new(result.Before.Available())
	}
	if g.Root.FollowsUse() && !g.Root.OnFreePlan() {
		shown.SeatsAdded = new(max(0, result.Needed-result.Before.Available()))
	}
	shown.Outcomes, err = r.showOutcomes(ctx, g, result.Outcomes...)
	return shown, err
}

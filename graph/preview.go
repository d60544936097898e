package graph

import (
	"cmp"
	"context"
	"reflect"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Preview calls the mutation's own resolver, on a store that undoes what it does.
func (r queryResolver) Preview(ctx context.Context, change model.ChangeInput) (*model.Preview, error) {
	if err := checkOneOf(change); err != nil {
		return nil, err
	}
	rehearsal := *r.Resolver
	preview, err := r.Store.Preview(func(undoing *store.Store) error {
		rehearsal.Store = undoing
		return mutationResolver{&rehearsal}.call(ctx, change)
	})
	if err != nil {
		return nil, err
	}
	shown := &model.Preview{SeatsAdded: preview.SeatsAdded}
	if preview.Root != nil {
		shown.SeatUsage = model.NewSeatUsage(preview.Root)
	}
	language := r.Language(ctx)
	shown.Effects = each(preview.Effects, func(e *seats.Effect) *model.Effect {
		return &model.Effect{
			Type: string(e.Kind), AddOn: model.OrNull(e.AddOn), Reason: model.OrNull(string(e.Reason)), Count: e.Count,
			Users:     each(e.Users, func(u seats.User) *model.User { return showUser(u, true) }),
			TakesAway: e.TakesAway, Summary: language.Say(e.Summary(r.Store.Roles)),
		}
	})
	return shown, nil
}

// checkOneOf holds a variable to @oneOf, which gqlparser checks only for literals.
func checkOneOf(change model.ChangeInput) error {
	given := 0
	for _, field := range reflect.ValueOf(change).Fields() {
		if !field.IsNil() {
			given++
		}
	}
	if given != 1 {
		return refusal.Invalid("change", "host.preview.oneChange")
	}
	return nil
}

// call runs the one mutation that a ChangeInput names, and drops its answer.
func (r mutationResolver) call(ctx context.Context, c model.ChangeInput) error {
	if c.InviteMembers != nil {
		c.InviteMembers.DryRun = nil
	}
	return cmp.Or(
		callIfGiven(ctx, "inviteMembers", r.InviteMembers, c.InviteMembers),
		callIfGiven(ctx, "revokeInvitation", r.RevokeInvitation, c.RevokeInvitation),
		callIfGiven(ctx, "updateMembers", r.UpdateMembers, c.UpdateMembers),
		callIfGiven(ctx, "removeMembers", r.RemoveMembers, c.RemoveMembers),
		callIfGiven(ctx, "setSuspended", r.SetSuspended, c.SetSuspended),
		callIfGiven(ctx, "deleteGroup", r.DeleteGroup, c.DeleteGroup),
		callIfGiven(ctx, "assignSeats", r.AssignSeats, c.AssignSeats),
		callIfGiven(ctx, "unassignSeats", r.UnassignSeats, c.UnassignSeats),
		callIfGiven(ctx, "transferSeat", r.TransferSeat, c.TransferSeat),
		callIfGiven(ctx, "updateAddOnPolicy", r.UpdateAddOnPolicy, c.UpdateAddOnPolicy),
		callIfGiven(ctx, "updateSeats", r.updateSeatsAsAccepted, c.UpdateSeats),
		callIfGiven(ctx, "setPlan", r.SetPlan, c.SetPlan),
		callIfGiven(ctx, "purchaseAddOn", r.PurchaseAddOn, c.PurchaseAddOn),
		callIfGiven(ctx, "cancelPlan", r.CancelPlan, c.CancelPlan),
		callIfGiven(ctx, "decideRequests", r.DecideRequests, c.DecideRequests),
		callIfGiven(ctx, "revokeJoinLink", r.RevokeJoinLink, c.RevokeJoinLink),
		callIfGiven(ctx, "updateJoinPolicy", r.UpdateJoinPolicy, c.UpdateJoinPolicy),
		callIfGiven(ctx, "mapDirectoryGroup", r.MapDirectoryGroup, c.MapDirectoryGroup),
	)
}

// updateSeatsAsAccepted is UpdateSeats with nothing sent to the billing provider.
func (r mutationResolver) updateSeatsAsAccepted(ctx context.Context, in model.UpdateSeatsInput) (*model.Group, error) {
	return updateSeatsWith(ctx, r.Store.UpdateSeatsAsAccepted, in)
}

// callIfGiven checks the mutation's scopes first, as RequireCredentials does for the mutation itself.
func callIfGiven[In, Out any](
	ctx context.Context, mutation string, resolve func(context.Context, In) (Out, error), in *In,
) error {
	if in == nil {
		return nil
	}
	if err := caller(ctx).May(mutation); err != nil {
		return err
	}
	_, err := resolve(ctx, *in)
	return err
}

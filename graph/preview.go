package graph

import (
	"cmp"
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Preview calls the mutation's own resolver, on a store that undoes what it does.
func (r queryResolver) Preview(ctx context.Context, change model.ChangeInput) (*model.Preview, error) {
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

// call runs the one mutation that a ChangeInput names, and drops its answer.
func (r mutationResolver) call(ctx context.Context, c model.ChangeInput) error {
	if c.InviteMembers != nil {
		c.InviteMembers.DryRun = nil
	}
	return cmp.Or(
		callIfGiven(ctx, r.InviteMembers, c.InviteMembers),
		callIfGiven(ctx, r.RevokeInvitation, c.RevokeInvitation),
		callIfGiven(ctx, r.UpdateMembers, c.UpdateMembers),
		callIfGiven(ctx, r.RemoveMembers, c.RemoveMembers),
		callIfGiven(ctx, r.SetSuspended, c.SetSuspended),
		callIfGiven(ctx, r.DeleteGroup, c.DeleteGroup),
		callIfGiven(ctx, r.AssignSeats, c.AssignSeats),
		callIfGiven(ctx, r.UnassignSeats, c.UnassignSeats),
		callIfGiven(ctx, r.TransferSeat, c.TransferSeat),
		callIfGiven(ctx, r.UpdateAddOnPolicy, c.UpdateAddOnPolicy),
		callIfGiven(ctx, r.updateSeatsAsAccepted, c.UpdateSeats),
		callIfGiven(ctx, r.SetPlan, c.SetPlan),
		callIfGiven(ctx, r.PurchaseAddOn, c.PurchaseAddOn),
		callIfGiven(ctx, r.CancelPlan, c.CancelPlan),
		callIfGiven(ctx, r.DecideRequests, c.DecideRequests),
		callIfGiven(ctx, r.RevokeJoinLink, c.RevokeJoinLink),
		callIfGiven(ctx, r.UpdateJoinPolicy, c.UpdateJoinPolicy),
		callIfGiven(ctx, r.MapDirectoryGroup, c.MapDirectoryGroup),
	)
}

// updateSeatsAsAccepted is UpdateSeats with nothing sent to the billing provider.
func (r mutationResolver) updateSeatsAsAccepted(ctx context.Context, in model.UpdateSeatsInput) (*model.Group, error) {
	return updateSeatsWith(ctx, r.Store.UpdateSeatsAsAccepted, in)
}

func callIfGiven[In, Out any](ctx context.Context, resolve func(context.Context, In) (Out, error), in *In) (err error) {
	if in != nil {
		_, err = resolve(ctx, *in)
	}
	return err
}

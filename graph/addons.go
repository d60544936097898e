package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// showPurchase shows an add-on as a write left it.
func showPurchase(addOn string) func(*store.Group, error) (*model.AddOnPurchase, error) {
	return func(g *store.Group, err error) (*model.AddOnPurchase, error) {
		if err != nil {
			return nil, err
		}
		return model.NewGroup(g).AddOnPurchase(addOn)
	}
}

func (r mutationResolver) PurchaseAddOn(
	ctx context.Context, in model.PurchaseAddOnInput,
) (*model.AddOnPurchase, error) {
	return showPurchase(in.AddOn)(r.Store.PurchaseAddOn(ctx, caller(ctx), in.GroupID, seats.PurchaseInput{
		AddOn: in.AddOn, Name: orZero(in.Name), Quantity: in.Quantity,
		StartsOn: orZero(in.StartsOn), ExpiresOn: clearable(in.ExpiresOn),
		Xid: clearable(in.PurchaseXid), Family: clearable(in.Family),
		AutoAssign: unlessNull(in.AutoAssign), AsOf: orZero(in.AsOf),
	}))
}

func (r mutationResolver) UpdateAddOnPolicy(
	ctx context.Context, in model.UpdateAddOnPolicyInput,
) (*model.AddOnPurchase, error) {
	idleDays := nullable(in.ReclaimAfterIdleDays)
	groupIDs := nullable(in.AutoAssignGroupIds)
	return showPurchase(in.AddOn)(r.Store.UpdatePolicy(ctx, caller(ctx), in.GroupID,
		seats.PolicyInput{AddOn: in.AddOn, AutoAssign: unlessNull(in.AutoAssign), IdleDays: idleDays}, groupIDs))
}

func (r mutationResolver) AssignSeats(ctx context.Context, in model.SeatsInput) (*model.AddOnPurchase, error) {
	return showPurchase(in.AddOn)(r.Store.AssignSeats(ctx, caller(ctx), in.GroupID, in.AddOn, in.UserIds))
}

func (r mutationResolver) UnassignSeats(ctx context.Context, in model.SeatsInput) (*model.AddOnPurchase, error) {
	return showPurchase(in.AddOn)(r.Store.UnassignSeats(ctx, caller(ctx), in.GroupID, in.AddOn, in.UserIds))
}

func (r mutationResolver) TransferSeat(ctx context.Context, in model.TransferSeatInput) (*model.AddOnPurchase, error) {
	return showPurchase(in.AddOn)(r.Store.TransferSeat(
		ctx, caller(ctx), in.GroupID, in.AddOn, in.FromUserID, in.ToUserID, orZero(in.MustMove)))
}

func (r mutationResolver) RecordUse(ctx context.Context, in model.RecordUseInput) (bool, error) {
	addOn, err := addOnKey(in.AddOn)
	if err != nil {
		return false, err
	}
	return true, r.Store.RecordUse(ctx, caller(ctx), in.GroupID, in.UserIds, addOn, orZero(in.At))
}

func (r purchaseResolver) WouldLoseSeat(
	ctx context.Context, purchase *model.AddOnPurchase, quantity int, first *int, after *string,
) (*model.PersonConnection, error) {
	page, err := r.Store.WouldLoseSeat(ctx, purchase.Stored, purchase.Slot, quantity, pageRequest(first, after))
	return showPeople(ctx, purchase.Stored, page), err
}

func (r purchaseResolver) Line(
	ctx context.Context, purchase *model.AddOnPurchase, first *int, after *string,
) (*model.PersonConnection, error) {
	page, err := r.Store.Line(ctx, purchase.Stored, purchase.Slot, pageRequest(first, after))
	return showPeople(ctx, purchase.Stored, page), err
}

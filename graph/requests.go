package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func showRequest(r store.Request) *model.Request {
	return &model.Request{
		ID: seats.PublicID(r.RootID, r.ID), User: showOptionalUser(&r.User, true), Email: model.OrNull(r.Email),
		GroupID: r.GroupID, GroupName: model.OrNull(r.GroupName), Role: model.OrNull(r.Role),
		AddOn: model.OrNull(r.AddOn), Note: model.OrNull(r.Note), Source: model.RequestSource(r.Source),
		Kind: model.RequestKind(r.Kind), State: model.RequestState(r.State), CreatedAt: r.CreatedAt.UTC(),
	}
}

func showOptionalRequest(r *store.Request, err error) (*model.Request, error) {
	if r == nil {
		return nil, err
	}
	return showRequest(*r), err
}

func (r groupResolver) Requests(
	ctx context.Context, g *model.Group, state *model.RequestState, kind *model.RequestKind,
	addOn *string, toJoin *bool, ids []string, first *int, after *string,
) (*model.RequestConnection, error) {
	filter := store.RequestFilter{State: seats.RequestState(orZero(state)), Kind: seats.RequestKind(orZero(kind)),
		AddOn: addOn, IDs: ids}
	if orZero(toJoin) {
		if addOn != nil {
			return nil, refusal.Invalid("toJoin", "refusal.request.addOnOrToJoin")
		}
		filter.AddOn = new("")
	}
	page, err := r.Store.Requests(ctx, g.Stored, filter, countedPage(ctx, first, after))
	return (*model.RequestConnection)(connect[model.RequestEdge](ctx, page, showRequest)), err
}

func (r groupResolver) ViewerSeats(ctx context.Context, g *model.Group) ([]*model.ViewerSeat, error) {
	self, err := r.Store.OwnSeats(ctx, g.Stored)
	if self == nil || err != nil {
		return nil, err
	}
	requests, err := r.Store.LatestSeatRequests(ctx, g.Stored)
	return each(g.Stored.Root.Purchases, func(p seats.Purchase) *model.ViewerSeat {
		shown := &model.ViewerSeat{
			AddOn: p.AddOn, Name: p.Name, State: model.SeatState(self.Seat(p.AddOn).State.Shown()),
			Active: p.Active(g.Stored.Today()), Eligible: g.Stored.Roles.Eligible(self),
			ReclaimAt: model.TimeOrNull(g.Stored.Root.ReclaimAt(self.Seat(p.AddOn), g.Stored.Now)),
		}
		for _, request := range requests {
			if request.AddOn == p.AddOn {
				shown.Request = showRequest(request)
			}
		}
		return shown
	}), err
}

func (r queryResolver) ViewerRequests(ctx context.Context) ([]*model.Request, error) {
	requests, err := r.Store.OwnRequests(ctx, caller(ctx))
	return each(requests, showRequest), err
}

func (r mutationResolver) RequestSeat(ctx context.Context, in model.RequestSeatInput) (*model.Request, error) {
	return showOptionalRequest(r.Store.RequestSeat(ctx, caller(ctx), in.GroupID, in.AddOn, orZero(in.Note)))
}

func (r mutationResolver) DecideRequests(ctx context.Context, in model.DecideRequestsInput) ([]*model.Request, error) {
	requests, err := r.Store.DecideRequests(ctx, caller(ctx), in.GroupID, in.RequestIds, in.Approve)
	return each(requests, showRequest), err
}

func (r mutationResolver) WithdrawRequest(ctx context.Context, in model.WithdrawRequestInput) (*model.Request, error) {
	return showOptionalRequest(r.Store.WithdrawRequest(ctx, caller(ctx), in.GroupID, in.RequestID))
}

func (r mutationResolver) RequestRole(ctx context.Context, in model.RequestRoleInput) (*model.Request, error) {
	return showOptionalRequest(r.Store.RequestRole(ctx, caller(ctx), in.GroupID, in.Role, orZero(in.Note)))
}

func (r groupResolver) ViewerRoleRequest(ctx context.Context, g *model.Group) (*model.Request, error) {
	return showOptionalRequest(r.Store.LatestRoleRequest(ctx, g.Stored))
}

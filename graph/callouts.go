package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
)

func showCallout(c seats.Callout) *model.Callout {
	return &model.Callout{Feature: model.CalloutFeature(c.Feature), Visible: c.Message != "", Message: model.OrNull(c.Message)}
}

func (r groupResolver) Callouts(ctx context.Context, g *model.Group) ([]*model.Callout, error) {
	a := g.Stored.Access
	root, dismissals, err := r.Store.Dismissals(ctx, g.Stored.Root, a)
	return each(seats.Features, func(feature seats.Feature) *model.Callout {
		return showCallout(root.Callout(a, feature, dismissals, g.Stored.Today()))
	}), err
}

func (r mutationResolver) DismissCallout(ctx context.Context, in model.DismissCalloutInput) (*model.Callout, error) {
	return &model.Callout{Feature: in.Feature}, r.Store.DismissCallout(ctx, caller(ctx), in.GroupID, seats.Feature(in.Feature))
}

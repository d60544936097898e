package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func showGroup(g *store.Group, err error) (*model.Group, error) { return model.NewGroup(g), err }

func showGroups(ctx context.Context, page store.Page[*store.Group]) *model.GroupConnection {
	return (*model.GroupConnection)(connect[model.GroupEdge](ctx, page, model.NewGroup))
}

func (r queryResolver) Groups(
	ctx context.Context, search *string, first *int, after *string,
) (*model.GroupConnection, error) {
	page, err := r.Store.Groups(ctx, caller(ctx), orZero(search), countedPage(ctx, first, after))
	return showGroups(ctx, page), err
}

func (r queryResolver) Group(ctx context.Context, id, fullPath *string) (*model.Group, error) {
	switch {
	case (id == nil) == (fullPath == nil):
		return nil, refusal.Invalid("id", "refusal.group.idOrPath")
	case id != nil:
		return showGroup(r.Store.GroupByID(ctx, caller(ctx), *id))
	}
	return showGroup(r.Store.GroupByPath(ctx, caller(ctx), *fullPath))
}

func (r queryResolver) MayCreateGroup(ctx context.Context) (bool, error) {
	return r.Store.MayCreateGroup(caller(ctx)), nil
}

func (r groupResolver) Parent(ctx context.Context, g *model.Group) (*model.Group, error) {
	if g.Stored.Trail == seats.Top {
		return nil, nil
	}
	return r.ancestor(ctx, g, g.Stored.Trail.Parent())
}

func (r groupResolver) Root(ctx context.Context, g *model.Group) (*model.Group, error) {
	return r.ancestor(ctx, g, seats.Top)
}

// ancestor reads the whole path, so that walking up from parent to parent takes one query.
func (r groupResolver) ancestor(ctx context.Context, g *model.Group, trail seats.Trail) (*model.Group, error) {
	groups, err := r.Store.GroupsAt(ctx, g.Stored, append(trail.Path(), seats.Top)...)
	if err == nil && (groups[trail] == nil || !groups[trail].Access.Sees()) {
		return nil, seats.ErrNoGroup
	}
	return showGroup(groups[trail], err)
}

func (r groupResolver) Children(
	ctx context.Context, g *model.Group, first *int, after *string,
) (*model.GroupConnection, error) {
	page, err := r.Store.Children(ctx, g.Stored, countedPage(ctx, first, after))
	return showGroups(ctx, page), err
}

func (r mutationResolver) CreateGroup(ctx context.Context, in model.CreateGroupInput) (*model.Group, error) {
	return showGroup(r.Store.CreateGroup(ctx, caller(ctx), seats.GroupInput{
		ID: in.ID, Name: in.Name, Path: in.Path, Kind: seats.GroupKind(or(in.Kind, model.GroupKindGroup)),
		ParentID: in.ParentID, OwnerID: orZero(in.OwnerID),
	}))
}

func (r mutationResolver) UpdateGroup(ctx context.Context, in model.UpdateGroupInput) (*model.Group, error) {
	return showGroup(r.Store.UpdateGroup(ctx, caller(ctx), in.GroupID, in.Name, in.Path))
}

func (r mutationResolver) DeleteGroup(ctx context.Context, in model.DeleteGroupInput) (string, error) {
	return in.GroupID, r.Store.DeleteGroup(ctx, caller(ctx), in.GroupID)
}

func (r purchaseResolver) AutoAssignGroups(ctx context.Context, purchase *model.AddOnPurchase) ([]*model.Group, error) {
	places := purchase.Stored.Root.Purchases[purchase.Slot].AssignTo
	trails := each(places, func(place seats.Place) seats.Trail { return place.Trail })
	groups, err := r.Store.GroupsAt(ctx, purchase.Stored, trails...)
	var shown []*model.Group
	for _, trail := range trails {
		if group := groups[trail]; group != nil {
			shown = append(shown, model.NewGroup(group))
		}
	}
	return shown, err
}

func (r groupResolver) ProductURL(_ context.Context, g *model.Group) (*string, error) {
	return model.OrNull(r.Store.GroupURL.For(g.ID, g.FullPath)), nil
}

package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/store/directory"
)

func (r groupResolver) Scim(ctx context.Context, g *model.Group) (*model.Scim, error) {
	calls, err := r.Store.ScimCalls(ctx, g.Stored)
	if err != nil {
		return nil, err
	}
	scim := g.Stored.Root.Scim
	shown := &model.Scim{BaseURL: r.Links.Scim(), UserCount: scim.Users}
	shown.Calls = each(calls, func(c directory.Call) *model.ScimCall {
		return &model.ScimCall{At: c.At, Method: c.Method, Path: c.Path, Status: c.Status, Error: model.OrNull(c.Error)}
	})
	for _, token := range scim.Working(g.Stored.Today()) {
		info := &model.ScimTokenInfo{CreatedAt: token.CreatedAt}
		if token.OwnerID != "" {
			owner, err := r.Store.UserByID(ctx, token.OwnerID)
			if err != nil {
				return nil, err
			}
			info.Owner = showUser(owner, true)
		}
		shown.Tokens = append(shown.Tokens, info)
	}
	return shown, nil
}

// markManaged sets managedByDirectory on members of g, if the field is selected at one of these paths.
func (r *Resolver) markManaged(ctx context.Context, g *model.Group, members []*model.Member, paths ...string) error {
	if !graphql.AnyFieldRequested(ctx, paths...) {
		return nil
	}
	managed, err := r.Store.ScimManaged(ctx, g.Stored, each(members, func(m *model.Member) string { return m.User.ID }))
	for _, member := range members {
		member.ManagedByDirectory = new(slices.Contains(managed, member.User.ID))
	}
	return err
}

func (r mutationResolver) CreateScimToken(ctx context.Context, in model.ScimTokenInput) (*model.ScimToken, error) {
	token, err := r.Store.CreateScimToken(ctx, caller(ctx), in.GroupID)
	if err != nil {
		return nil, err
	}
	return &model.ScimToken{Token: token, BaseURL: r.Links.Scim()}, nil
}

func (r mutationResolver) RevokeScimTokens(ctx context.Context, in model.ScimTokenInput) (*model.Group, error) {
	return showGroup(r.Store.RevokeScimTokens(ctx, caller(ctx), in.GroupID))
}

func (r mutationResolver) TakeOverScimTokens(ctx context.Context, in model.ScimTokenInput) (*model.Group, error) {
	return showGroup(r.Store.TakeOverScimTokens(ctx, caller(ctx), in.GroupID))
}

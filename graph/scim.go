package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/directory"
)

func (r groupResolver) Scim(ctx context.Context, g *model.Group) (*model.Scim, error) {
	calls, err := r.Store.ScimCalls(ctx, g.Stored)
	if err != nil {
		return nil, err
	}
	scim := g.Stored.Root.Directory
	shown := &model.Scim{BaseURL: r.Links.Scim(), UserCount: scim.Users, Stored: g.Stored}
	shown.RoleMappings = each(scim.Mappings, func(m seats.RoleMapping) *model.RoleMapping {
		return &model.RoleMapping{DirectoryGroup: &m.Name, Role: m.Role, Pushed: m.Trail != ""}
	})
	if role := scim.RoleOfOthers(g.Stored.Roles); role != seats.NoRole {
		shown.RoleMappings = append(shown.RoleMappings, &model.RoleMapping{Role: role})
	}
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
	token, err := r.Store.CreateScimToken(ctx, caller(ctx), in.GroupID, orZero(in.RepeatKey))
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

func (r mutationResolver) MapDirectoryGroup(
	ctx context.Context, in model.MapDirectoryGroupInput,
) (*model.Group, error) {
	return showGroup(r.Store.MapDirectoryGroup(ctx, caller(ctx), in.GroupID, in.DirectoryGroup, orZero(in.Role)))
}

func (r scimResolver) LeftOut(
	ctx context.Context, scim *model.Scim, first *int, after *string,
) (*model.DirectoryUserConnection, error) {
	page, err := r.Store.LeftOut(ctx, scim.Stored, countedPage(ctx, first, after))
	return (*model.DirectoryUserConnection)(connect[model.DirectoryUserEdge](ctx, page,
		func(u store.LeftOut) *model.DirectoryUser {
			return &model.DirectoryUser{UserName: u.UserName,
				Email: u.Email}
		})), err
}

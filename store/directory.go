package store

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// CreateScimToken makes a token for the directory of a group's top-level group.
func (s *Store) CreateScimToken(ctx context.Context, by seats.Caller, groupID string) (token string, err error) {
	_, err = s.applyRule(ctx, by, groupID, nil, func(l *seats.Ledger, a seats.Access) error {
		token = directory.NewToken(l.Root.ID)
		return l.AddScimToken(a, rows.Hash(token))
	})
	return token, err
}

// RevokeScimTokens ends all the tokens of the directory of a group's top-level group.
func (s *Store) RevokeScimTokens(ctx context.Context, by seats.Caller, groupID string) (*Group, error) {
	return s.applyRule(ctx, by, groupID, nil, (*seats.Ledger).RevokeScimTokens)
}

// TakeOverScimTokens makes other owners' tokens the caller's.
func (s *Store) TakeOverScimTokens(ctx context.Context, by seats.Caller, groupID string) (*Group, error) {
	return s.applyRule(ctx, by, groupID, nil, (*seats.Ledger).TakeOverScimTokens)
}

// MayReadScim refuses a caller who may not see the directory's tokens and calls.
func (g *Group) MayReadScim() error {
	return g.Access.MayReadScim(g.Roles.AccessTo(seats.Group{}, g.caller, g.self, g.Today()))
}

// ScimManaged is those of these members of g whom a directory manages. While no token works, it manages nobody.
func (s *Store) ScimManaged(ctx context.Context, g *Group, userIDs []string) (managed []string, err error) {
	if len(userIDs) == 0 || g.Root.Scim.Users == 0 || len(g.Root.Scim.Working(g.Today())) == 0 {
		return nil, nil
	}
	err = s.db.Lists.NewSelect().Table("scim_users").Column("user_id").
		Where("user_id IN (?) AND root_id = ? AND active", bun.List(userIDs), g.RootID).Scan(ctx, &managed)
	return managed, err
}

// ScimCalls is the last calls of g's directory that worked and the last that failed, newest first.
func (s *Store) ScimCalls(ctx context.Context, g *Group) ([]directory.Call, error) {
	if err := g.MayReadScim(); err != nil {
		return nil, err
	}
	return s.Directories.Calls(ctx, g.RootID)
}

package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// CreateScimToken makes a token for the directory of a group's top-level group.
func (s *Store) CreateScimToken(
	ctx context.Context, by seats.Caller, groupID, repeatKey string,
) (token string, err error) {
	_, err = s.applyRule(ctx, by, groupID, nil, func(l *seats.Ledger, a seats.Access) error {
		token = directory.NewToken(l.Root.ID)
		return l.AddDirectoryToken(a, rows.Hash(token), repeatKey)
	})
	return token, err
}

// RevokeScimTokens ends all the tokens of the directory of a group's top-level group.
func (s *Store) RevokeScimTokens(ctx context.Context, by seats.Caller, groupID string) (*Group, error) {
	return s.applyRule(ctx, by, groupID, nil, (*seats.Ledger).RevokeDirectoryTokens)
}

// TakeOverScimTokens makes other owners' tokens the caller's.
func (s *Store) TakeOverScimTokens(ctx context.Context, by seats.Caller, groupID string) (*Group, error) {
	return s.applyRule(ctx, by, groupID, nil, (*seats.Ledger).TakeOverDirectoryTokens)
}

// MayReadDirectory refuses a caller who may not see the directory's tokens and calls.
func (g *Group) MayReadDirectory() error {
	return g.Access.MayReadDirectory(g.Roles.AccessTo(seats.Group{}, g.caller, g.self, g.Today()))
}

// ScimManaged is those of these members of g whom a directory manages. While no token works, it manages nobody.
func (s *Store) ScimManaged(ctx context.Context, g *Group, userIDs []string) (managed []string, err error) {
	if len(userIDs) == 0 || g.Root.Directory.Users == 0 || len(g.Root.Directory.Working(g.Today())) == 0 {
		return nil, nil
	}
	err = s.db.Lists.NewSelect().Table("scim_users").Column("user_id").
		Where("user_id IN (?) AND root_id = ? AND active", bun.List(userIDs), g.RootID).Scan(ctx, &managed)
	return managed, err
}

// ScimCalls is the last calls of g's directory that worked and the last that failed, newest first.
func (s *Store) ScimCalls(ctx context.Context, g *Group) ([]directory.Call, error) {
	if err := g.MayReadDirectory(); err != nil {
		return nil, err
	}
	return s.Directories.Calls(ctx, g.RootID)
}

// MapDirectoryGroup gives the members of the directory's group with this name a role or, for NoRole, stops doing so.
// Without a name it is about everyone else whom the directory adds.
func (s *Store) MapDirectoryGroup(
	ctx context.Context, by seats.Caller, groupID string, name *string, role seats.Role,
) (*Group, error) {
	mapping := seats.RoleMapping{Role: role}
	if name != nil {
		mapping.Name, mapping.Key = address.Trim(*name), directory.NameKey(*name)
		if err := s.Limits.CheckText("directoryGroup", mapping.Name); err != nil {
			return nil, err
		}
	}
	run := func(ctx context.Context, tx *write.Tx, a seats.Access) (err error) {
		if mapping.Trail, err = directory.PushedAs(ctx, tx, mapping.Key); err != nil {
			return err
		}
		return tx.MapDirectoryGroup(a, mapping)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: run})
}

// LeftOut is an active user of a directory who is neither a member, nor invited, nor waiting.
type LeftOut struct {
	ID              int64
	UserName, Email string
}

// LeftOut lists those of g's directory, oldest first.
func (s *Store) LeftOut(ctx context.Context, g *Group, request PageRequest) (Page[LeftOut], error) {
	const list = "left out"
	page := newPage[LeftOut](request)
	after, err := s.start(request, list)
	if err := cmp.Or(g.MayReadDirectory(), err); err != nil {
		return page, err
	}
	q := s.db.Lists.NewSelect().Table("scim_users").Column("id", "email").Where("root_id = ? AND left_out", g.RootID)
	page.Total, err = request.count(ctx, q)
	var found []LeftOut
	err = cmp.Or(err, q.ColumnExpr("attributes ->> 'userName' AS user_name").
		Where("id > ?", cmp.Or(after, &keyset{}).Number).Order("id").Limit(int64(request.First)+1).Scan(ctx, &found))
	for _, user := range found {
		page.add(request, user, keyset{List: list, Number: user.ID}.String)
	}
	return page, err
}

// pruneDirectory forgets what is kept about the directory's leavers only for a time.
func pruneDirectory(tx *write.Tx) {
	if tx.Root.Directory.LastUser > 0 {
		tx.AfterSave(
			tx.DB.NewDelete().Table("erased_removals").Where("root_id = ? AND kept_until <= ?", tx.Root.ID, tx.Now),
			tx.DB.NewUpdate().Table("scim_users").
				Set("departure = departure - '{memberships,addOns,lastActiveAt,dormant}'::text[]").
				Where("root_id = ? AND NOT active AND departure -> 'memberships' IS NOT NULL", tx.Root.ID).
				Where("(departure ->> 'at')::timestamptz < ?", tx.Now.Add(-seats.RestoreWithin)))
	}
}

package store

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/roles"
)

// AdoptRoles makes the product's roles the data's, so that everyone keeps theirs. It refuses to drop one
// that is in use, to change which role owns, or to differ from a running node. It comes before any other
// call, and KeepRoles follows it.
func (s *Store) AdoptRoles(ctx context.Context, wanted *seats.Roles) error {
	stored, err := roles.Adopt(ctx, s.db.Writes.DB, s.db.Node, s.Roles, wanted, s.now())
	if err != nil {
		return err
	}
	s.useRoles(stored)
	return s.reviewPushedRoles(ctx)
}

// KeepRoles keeps other nodes from changing the roles until ctx ends. It fails if one has all the same,
// while this node was away.
func (s *Store) KeepRoles(ctx context.Context) error {
	return roles.Keep(ctx, s.db.Writes.DB, s.db.Node, s.writer.RolesVersion)
}

func (s *Store) useRoles(stored roles.Stored) {
	s.Roles = stored.Definition
	s.writer.Roles, s.writer.RolesVersion = stored.Definition, stored.Version
}

package store

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// SetDomains replaces the domains that the host has verified as a customer's.
func (s *Store) SetDomains(ctx context.Context, by seats.Caller, groupID string, given []string) (*Group, error) {
	names, err := seats.ParseDomains(given)
	if err != nil {
		return nil, err
	}
	set := func(_ context.Context, tx *write.Tx, a seats.Access) error {
		forgetDomains(tx)
		found := rows.NewDomains(tx.Root.ID, names)
		if len(found) > 0 {
			tx.AfterSave(tx.DB.NewInsert().Model(&found))
		}
		return tx.SetDomains(a, names)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: set})
}

// UpdateJoinPolicy says whether users at the verified domains may join, and with which role.
func (s *Store) UpdateJoinPolicy(
	ctx context.Context, by seats.Caller, groupID string, join seats.DomainJoin, role seats.Role,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, nil, func(l *seats.Ledger, a seats.Access) error {
		return l.UpdateJoinPolicy(a, join, role)
	})
}

func forgetDomains(tx *write.Tx) {
	if names := tx.Root.Domains.Names; len(names) > 0 {
		tx.AfterSave(tx.DB.NewDelete().Model((*rows.Domain)(nil)).
			Where("domain IN (?) AND root_id = ?", bun.List(names), tx.Root.ID))
	}
}

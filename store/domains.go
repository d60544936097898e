package store

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

type domainRow struct {
	bun.BaseModel `bun:"table:domains,alias:d"`

	Domain string
	RootID int64
}

// SetDomains replaces the domains that the host has verified as a customer's.
func (s *Store) SetDomains(ctx context.Context, by seats.Caller, groupID string, given []string) (*Group, error) {
	names, err := seats.ParseDomains(given)
	if err != nil {
		return nil, err
	}
	return s.changeDomains(ctx, by, groupID, func(tx *write.Tx, a seats.Access) error {
		forgetDomains(tx)
		found := rows.Each(names, func(name string) domainRow { return domainRow{Domain: name, RootID: tx.Root.ID} })
		if len(found) > 0 {
			tx.AfterSave(tx.DB.NewInsert().Model(&found))
		}
		return tx.SetDomains(a, names)
	})
}

// UpdateJoinPolicy says whether users at the verified domains may join, and with which role.
func (s *Store) UpdateJoinPolicy(
	ctx context.Context, by seats.Caller, groupID string, join seats.DomainJoin, role seats.Role,
) (*Group, error) {
	return s.changeDomains(ctx, by, groupID, func(tx *write.Tx, a seats.Access) error {
		return tx.UpdateJoinPolicy(a, join, role)
	})
}

// changeDomains runs change, and ends the open requests that came by a domain which it closes.
func (s *Store) changeDomains(
	ctx context.Context, by seats.Caller, groupID string, change func(*write.Tx, seats.Access) error,
) (*Group, error) {
	run := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		before := tx.Root.Domains
		if err := change(tx, a); err != nil {
			return err
		}
		requests, err := tx.LoadRequestsBy(ctx, nil, tx.Root.Domains.Closed(before))
		if err != nil || len(requests) == 0 {
			return err
		}
		return tx.EndDomainRequests(by, requests)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: run})
}

func forgetDomains(tx *write.Tx) {
	if names := tx.Root.Domains.Names; len(names) > 0 {
		tx.AfterSave(tx.DB.NewDelete().Model((*domainRow)(nil)).
			Where("domain IN (?) AND root_id = ?", bun.List(names), tx.Root.ID))
	}
}

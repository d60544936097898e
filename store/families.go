package store

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// checkFamily refuses a transaction that has put an add-on into a family of which one of its holders has
// another. The transaction must have moved no seat, since the query doesn't see the ledger.
func checkFamily(ctx context.Context, tx *write.Tx, addOn string) error {
	slot := tx.Stored.Slot(addOn)
	if slot < 0 || tx.Stored.Purchases[slot].Family == tx.Root.Purchases[slot].Family {
		return nil
	}
	others := rows.Each(tx.Root.Siblings(slot), func(other int) string { return tx.Root.Purchases[other].AddOn })
	holders := func(addOns ...string) *bun.SelectQuery {
		return tx.DB.NewSelect().Model((*rows.Seat)(nil)).Column("user_id").
			Where("add_on IN (?) AND state = ? AND root_id = ?", bun.List(addOns), seats.Assigned, tx.Root.ID)
	}
	var userIDs []string
	err := holders(addOn).Where("user_id IN (?)", holders(others...)).Order("join_seq").Limit(1).Scan(ctx, &userIDs)
	if err != nil || len(userIDs) == 0 {
		return err
	}
	return tx.Root.HeldTogether(slot, userIDs[0])
}

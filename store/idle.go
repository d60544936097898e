package store

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// reclaim gives notice to the next batch of a purchase's idle holders, or takes their seats.
func (s *Store) reclaim(ctx context.Context, tx *write.Tx, slot int) error {
	check := tx.IdleCheck(slot, tx.Channels())
	due, err := dueHolders(ctx, tx, slot, check)
	if err != nil {
		return err
	}
	batch := due[:min(len(due), write.SettleBatch)]
	if len(batch) > 0 {
		// With their rows locked, a use that is being recorded now is either seen or comes after.
		userIDs := rows.Each(batch, func(h seats.Holder) string { return h.UserID })
		_, err := tx.DB.NewSelect().Model((*rows.Person)(nil)).For("NO KEY UPDATE").
			Where("root_id = ? AND user_id IN (?)", tx.Root.ID, bun.List(userIDs)).Exec(ctx)
		if err != nil {
			return err
		}
		if _, err := tx.LoadMembers(ctx, userIDs); err != nil {
			return err
		}
	}
	tx.SaveNotices(check.Purchase.AddOn, tx.Reclaim(slot, check, batch, len(batch) < len(due)))
	return nil
}

// dueHolders reads the least active holders until the check has seen enough of them.
func dueHolders(ctx context.Context, tx *write.Tx, slot int, check seats.IdleCheck) ([]seats.Holder, error) {
	var lastUse bun.NullTime
	err := tx.DB.NewSelect().Table("add_on_uses").ColumnExpr("max(last_used_at)").
		Where("root_id = ? AND add_on = ?", tx.Root.ID, check.Purchase.AddOn).Scan(ctx, &lastUse)
	if err != nil || !check.Purchase.UseIsReported(lastUse.Time, tx.Now) {
		return nil, err
	}
	for limit := check.Waiting; ; limit *= 4 {
		holders, err := longUnused(ctx, tx, slot, check.Purchase.IdleSince(tx.Now), limit)
		if due, enough := check.Due(holders); err != nil || enough || len(holders) < limit {
			return due, err
		}
	}
}

// longUnused reads the first holders who have had no use since then. The rule decides who is idle, and this only
// spares it those who can't be. The never used are a range of their own in the index, which leaves the recently
// seated unread, however many they are.
func longUnused(ctx context.Context, tx *write.Tx, slot int, since time.Time, limit int) ([]seats.Holder, error) {
	holders := func() *bun.SelectQuery { return rows.AsHolders(holdersByLoss(tx.DB, tx.Root, slot)) }
	var never, longAgo []seats.Holder
	err := holders().Where(timeUnused+" = interval '0' AND since <= ?", since).Limit(int64(limit)).Scan(ctx, &never)
	if err != nil || len(never) == limit {
		return never, err
	}
	err = holders().Where(timeUnused+" < interval '0' AND "+timeUnused+" >= timestamptz 'epoch' - ?", since).
		Limit(int64(limit-len(never))).Scan(ctx, &longAgo)
	return append(never, longAgo...), err
}

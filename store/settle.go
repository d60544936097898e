package store

import (
	"context"
	"errors"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// expiryBatch is small, because the group's writes wait behind each batch and nobody waits for its result.
const expiryBatch = 500

// SettleSeats does the next batch of a group's seat work. If any is left, the job is due again.
func (s *Store) SettleSeats(ctx context.Context, rootID int64) error {
	if err := s.writer.ServeShortLine(ctx, rootID); !errors.Is(err, write.ErrLongRun) {
		return err
	}
	return s.writer.ChangeRoot(ctx, rootID, s.settle)
}

// settle does one piece of work, since each reads the tables as they were before this transaction.
func (s *Store) settle(ctx context.Context, tx *write.Tx) error {
	tx.Ran = seats.SettleSeats
	if expiryIsDue(tx) {
		// Nobody waits for a free seat until the last expiry is done. Serving changes no row that expire reads.
		if tx.Root.HasSeatToGive(tx.Today) {
			if err := tx.ServeLine(ctx); err != nil {
				return err
			}
		}
		return expire(ctx, tx)
	}
	if tx.Root.Review.PeopleFrom != 0 {
		return reviewPeople(ctx, tx)
	}
	if tx.Root.Review.RecordsFrom != 0 {
		return reviewRecords(ctx, tx)
	}
	if next := tx.Root.Grantable(tx.Today); next.Count > 0 {
		return grantWaiting(ctx, tx, next)
	}
	for slot := range tx.Root.Purchases {
		switch tx.Root.TaskOf(slot, tx.Now) {
		case seats.Downsize:
			return downsize(ctx, tx, slot)
		case seats.Recheck:
			return recheck(ctx, tx, slot)
		case seats.Reclaim:
			return s.reclaim(ctx, tx, slot)
		case seats.NoTask:
		}
	}
	if seats.Passed(tx.Root.Dormancy.CheckAt, tx.Now) {
		return reviewDormancy(ctx, tx)
	}
	return tx.ServeLine(ctx)
}

func downsize(ctx context.Context, tx *write.Tx, slot int) error {
	var userIDs []string
	err := holdersByLoss(tx.DB, tx.Root, slot).Column("user_id").
		Limit(int64(min(-tx.Root.Free(slot), write.SettleBatch))).Scan(ctx, &userIDs)
	if err != nil {
		return err
	}
	losers, err := tx.LoadMembers(ctx, userIDs)
	tx.Downsize(slot, losers)
	return err
}

func recheck(ctx context.Context, tx *write.Tx, slot int) error {
	purchase := tx.Root.Purchases[slot]
	inState := func(state seats.SeatState) *bun.SelectQuery {
		return tx.DB.NewSelect().Model((*rows.Seat)(nil)).Column("user_id", "join_seq").
			Where("add_on = ? AND state = ? AND root_id = ?", purchase.AddOn, state, tx.Root.ID).
			Where("join_seq >= ?", purchase.RecheckFrom).Order("join_seq").Limit(write.SettleBatch)
	}
	states := inState(seats.Assigned).UnionAll(inState(seats.Waiting)).UnionAll(inState(seats.Outside))
	var userIDs []string
	err := tx.DB.NewSelect().TableExpr("(?) AS s", states).
		Column("user_id").Order("join_seq").Limit(write.SettleBatch).Scan(ctx, &userIDs)
	if err != nil {
		return err
	}
	unchecked, err := tx.LoadMembers(ctx, userIDs)
	next := int64(0)
	if len(unchecked) == write.SettleBatch {
		next = unchecked[write.SettleBatch-1].JoinSeq + 1
	}
	tx.Recheck(slot, unchecked, next)
	return err
}

// expire loads what has expired, which ends it. The first expiry is read before those rows are
// gone, so a run that ended anything is followed by one that finds the next.
func expire(ctx context.Context, tx *write.Tx) error {
	memberships := func() *bun.SelectQuery {
		return tx.DB.NewSelect().Model((*rows.Membership)(nil)).
			Where("root_id = ? AND expires_on IS NOT NULL", tx.Root.ID)
	}
	invitations := func() *bun.SelectQuery {
		return tx.DB.NewSelect().Model((*rows.Invitation)(nil)).
			Where("root_id = ? AND state = ?", tx.Root.ID, seats.Pending)
	}
	err := tx.LoadSelected(ctx,
		memberships().Where("expires_on <= ?", tx.Today).Order("expires_on").Limit(expiryBatch),
		invitations().Where("expires_at <= ?", tx.Now).Order("expires_at").Limit(expiryBatch))
	if err != nil {
		return err
	}
	var nextMembership seats.Date
	var nextInvitation bun.NullTime
	err = tx.DB.NewRaw("SELECT (?), (?)", memberships().ColumnExpr("min(expires_on)"),
		invitations().ColumnExpr("min(expires_at)")).Scan(ctx, &nextMembership, &nextInvitation)
	tx.ExpireNext(seats.Earliest(nextMembership.Start(), nextInvitation.UTC()))
	return err
}

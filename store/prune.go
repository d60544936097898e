package store

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

const (
	// pruneBatch is the most events that one run removes.
	pruneBatch = 100
	// tombstoneLife lets every node see a deleted group's last event before its log goes.
	tombstoneLife = time.Minute
)

// PruneEvents removes the next batch of a group's events that are past retention, and then its ended
// invitations and requests; of a deleted group, everything. An event whose webhook is undelivered stays.
func (s *Store) PruneEvents(ctx context.Context, rootID int64) error {
	return s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
		cutoff, from := tx.Now.Add(-s.Retention), tx.Root.PrunedSeq
		if tx.Root.Deleted {
			cutoff = tx.Now
		}
		keepFrom, err := s.firstKept(ctx, tx, cutoff)
		if err != nil {
			return err
		}
		if keepFrom > from+1 {
			const pruned = "root_id = ? AND seq > ? AND seq < ?"
			named := tx.DB.NewSelect().Model((*rows.Event)(nil)).
				ColumnExpr("DISTINCT jsonb_array_elements_text(user_ids)").Where(pruned, rootID, from, keepFrom)
			tx.AfterSave(
				tx.DB.NewDelete().Model((*rows.EventUser)(nil)).
					Where(pruned, rootID, from, keepFrom).Where("user_id = ANY(ARRAY(?))", named),
				tx.DB.NewDelete().Model((*rows.Event)(nil)).Where(pruned, rootID, from, keepFrom))
			last := seats.Position{Seq: keepFrom - 1}
			if err := tx.DB.NewSelect().Model((*rows.Event)(nil)).Column("at").
				Where("root_id = ? AND seq = ?", rootID, last.Seq).Scan(ctx, &last.At); err != nil {
				return err
			}
			tx.Prune(last)
		}
		switch {
		case keepFrom > from+pruneBatch:
			tx.Reschedule(seats.PruneEvents, tx.Now)
		case tx.Root.Deleted && keepFrom > tx.Root.LastSeq:
			tx.AfterSave(
				tx.DB.NewDelete().Model((*JobRow)(nil)).Where("root_id = ?", rootID),
				tx.DB.NewDelete().Model(&rows.Root{ID: rootID}).WherePK())
		default:
			tx.AfterSave(tx.DB.NewDelete().Model((*rows.Invitation)(nil)).
				Where("root_id = ? AND state <> ? AND expires_at < ?", rootID, seats.Pending, cutoff))
			pruneDirectory(tx)
			pruneRequests(tx, seats.DateOf(cutoff))
			tx.Reschedule(seats.PruneEvents, tx.Now.Add(write.PruneEvery))
		}
		return nil
	})
}

// firstKept is the number of the first event that this run leaves.
func (s *Store) firstKept(ctx context.Context, tx *write.Tx, cutoff time.Time) (seq int64, err error) {
	root := tx.Root
	end := min(root.LastSeq, root.PrunedSeq+pruneBatch) + 1
	recent := tx.DB.NewSelect().Model((*rows.Event)(nil)).ColumnExpr("min(seq)").
		Where("root_id = ? AND seq > ? AND seq < ? AND at >= ?", root.ID, root.PrunedSeq, end, cutoff)
	undelivered := tx.DB.NewSelect().Model((*JobRow)(nil)).Column("position").
		Where(rows.IsJob, root.ID, seats.DeliverWebhooks).Where("?", s.Webhooks)
	err = tx.DB.NewRaw("SELECT least(?, (?), (?))", end, recent, undelivered).Scan(ctx, &seq)
	return seq, err
}

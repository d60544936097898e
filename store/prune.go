package store

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	pruneEvery = 7 * seats.Day
	// pruneBatch is the most events that one run removes.
	pruneBatch = 100
	// tombstoneLife lets every node see a deleted group's last event before its log goes.
	tombstoneLife = time.Minute
)

// PruneEvents removes the next batch of a group's events that are past retention, and then its ended
// invitations; of a deleted group, everything. An event whose webhook is undelivered stays.
func (s *Store) PruneEvents(ctx context.Context, rootID int64) error {
	return s.changeRoot(ctx, rootID, func(ctx context.Context, tx *rootTx) error {
		cutoff, from := tx.Now.Add(-s.Retention), tx.Root.PrunedSeq
		if tx.Root.Deleted {
			cutoff = tx.Now
		}
		keepFrom := min(tx.Root.LastSeq, from+pruneBatch) + 1
		if err := tx.query(ctx, into(&keepFrom), `SELECT least($3::bigint,
			(SELECT min(seq) FROM events WHERE root_id = $1 AND seq > $2 AND seq < $3 AND at >= $4),
			(SELECT position FROM jobs WHERE root_id = $1 AND kind = 'DELIVER_WEBHOOKS' AND $5))`,
			rootID, from, keepFrom, cutoff, s.Webhooks); err != nil {
			return err
		}
		if keepFrom > from+1 {
			tx.last.Queue(`WITH pruned AS (DELETE FROM events WHERE root_id = $1 AND seq > $2 AND seq < $3 RETURNING seq, user_ids)
				DELETE FROM event_users WHERE ctid = ANY(ARRAY(SELECT u.ctid FROM pruned, jsonb_array_elements_text(user_ids) id,
					LATERAL (SELECT ctid FROM event_users WHERE root_id = $1 AND user_id = id AND seq = pruned.seq LIMIT 1) u))`,
				rootID, from, keepFrom)
			tx.Prune(keepFrom - 1)
		}
		switch {
		case keepFrom > from+pruneBatch:
			tx.reschedule(seats.PruneEvents, tx.Now)
		case tx.Root.Deleted && keepFrom > tx.Root.LastSeq:
			tx.last.Queue(`DELETE FROM jobs WHERE root_id = $1`, rootID)
			tx.last.Queue(`DELETE FROM roots WHERE id = $1`, rootID)
		default:
			tx.last.Queue(`DELETE FROM invitations WHERE root_id = $1 AND state <> 'PENDING' AND expires_at + interval '0' < $2`,
				rootID, cutoff)
			tx.reschedule(seats.PruneEvents, tx.Now.Add(pruneEvery))
		}
		return nil
	})
}

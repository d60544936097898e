package store

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// UndeliveredEvents is the next page of a group's events whose webhooks are still to be delivered.
func (s *Store) UndeliveredEvents(ctx context.Context, rootID int64) (root *seats.Root, events []seats.Event, err error) {
	var position int64
	err = s.read(ctx, into(&position, &root), `SELECT position, (SELECT state FROM roots WHERE id = $1)
		FROM jobs WHERE root_id = $1 AND kind = 'DELIVER_WEBHOOKS'`, rootID)
	if err != nil || root == nil {
		return nil, nil, err
	}
	// Events are pruned undelivered only while no node has webhooks turned on.
	events, err = s.EventsAfter(ctx, rootID, max(position-1, root.PrunedSeq), root.LastSeq)
	return root, events, err
}

// Delivered notes that the group's webhooks have been delivered up to the event numbered seq.
func (s *Store) Delivered(ctx context.Context, rootID, seq int64) error {
	_, err := s.db.NewUpdate().Table("jobs").Where(isJob, rootID, seats.DeliverWebhooks).
		Set("position = greatest(position, ?), attempts = 0, error = ''", seq+1).Exec(ctx)
	return err
}

// FinishWebhooks ends a run. It takes the group's lock, so that no event slips in before the job goes.
func (s *Store) FinishWebhooks(ctx context.Context, rootID int64) error {
	return s.changeRoot(ctx, rootID, func(ctx context.Context, tx *rootTx) error {
		behind := false
		err := tx.query(ctx, into(&behind),
			`SELECT greatest(position, $3::bigint + 1) <= $2 FROM jobs WHERE root_id = $1 AND kind = 'DELIVER_WEBHOOKS'`,
			rootID, tx.stored.LastSeq, tx.Root.PrunedSeq)
		tx.reschedule(seats.DeliverWebhooks, dueIf(behind || len(tx.Events) > 0, tx.Now))
		return err
	})
}

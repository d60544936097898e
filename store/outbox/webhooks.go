package outbox

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/eventlog"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// UndeliveredEvents is the next page of a group's events whose webhooks are still to be delivered.
func (s *Store) UndeliveredEvents(ctx context.Context, rootID int64) (*seats.Root, []seats.Event, error) {
	var found []struct {
		Position int64
		State    *seats.Root `bun:"type:jsonb"`
	}
	err := s.db.Lookups.NewSelect().Model((*rows.Job)(nil)).ColumnExpr("position, state").
		Join("JOIN roots AS r ON r.id = root_id").Where(rows.IsJob, rootID, seats.DeliverWebhooks).Scan(ctx, &found)
	if err != nil || len(found) == 0 {
		return nil, nil, err
	}
	root := found[0].State
	// Events are pruned undelivered only while no node has webhooks turned on.
	events, err := eventlog.After(ctx, s.db.Lookups, rootID, max(found[0].Position-1, root.PrunedSeq), root.LastSeq)
	return root, events, err
}

// Delivered notes that the group's webhooks have been delivered up to this event.
func (s *Store) Delivered(ctx context.Context, rootID int64, event seats.Event) error {
	// This comes first, so that a crash between the two repeats the webhook and loses no notice.
	if event.Kind == seats.SeatsIdleNotice && !event.Mailed {
		if err := s.noticePosted(ctx, rootID, event); err != nil {
			return err
		}
	}
	_, err := s.db.Writes.NewUpdate().Model((*rows.Job)(nil)).Where(rows.IsJob, rootID, seats.DeliverWebhooks).
		Set("position = greatest(position, ?), attempts = 0, error = ''", event.Seq+1).Exec(ctx)
	return err
}

// FinishWebhooks ends a run. It takes the group's lock, so that no event slips in before the job goes.
func (s *Store) FinishWebhooks(ctx context.Context, rootID int64) error {
	return s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
		behind, err := tx.DB.NewSelect().Model((*rows.Job)(nil)).Where(rows.IsJob, rootID, seats.DeliverWebhooks).
			Where("greatest(position, ?) <= ?", tx.Root.PrunedSeq+1, tx.Stored.LastSeq).Exists(ctx)
		var next time.Time
		if behind || len(tx.Events) > 0 {
			next = tx.Now
		}
		tx.Reschedule(seats.DeliverWebhooks, next)
		return err
	})
}

// noticePosted starts the days of the notices that a delivered event carried, unless newer ones have
// taken their place.
func (s *Store) noticePosted(ctx context.Context, rootID int64, event seats.Event) error {
	return s.writer.ChangeRoot(ctx, rootID, func(_ context.Context, tx *write.Tx) error {
		tx.AfterSave(tx.UpdateNotices(event.AddOn, event.UserIDs(), seats.NoticeSent).
			Where("notice = ? AND noticed_at = ?", seats.NoticePosting, event.At))
		return nil
	})
}

package store

import (
	"cmp"
	"context"
	"errors"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

var (
	// errPreviewed rolls a previewed change back, and stops its operation before it makes an answer.
	errPreviewed = errors.New("the change was only previewed")
	errUnsettled = errors.New("the seat job has more than a moment's work left")
)

// Preview is what an operation would do. operate calls one on the store that it is given, where the change and the seat
// job run in a transaction that is rolled back.
func (s *Store) Preview(operate func(*Store) error) (*seats.Preview, error) {
	undoing := *s
	undoing.preview = &seats.Preview{}
	if err := operate(&undoing); !errors.Is(err, errPreviewed) {
		return nil, err
	}
	return undoing.preview, nil
}

// previewChange starts from a settled group, so that no earlier change's work is put down to this one.
func (s *Store) previewChange(ctx context.Context, change write.Change) error {
	var rootID int64
	run := change.Run
	change.Shared = false
	change.Run = func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		// Work for a stranger's call would tell them that the group exists.
		if rootID = tx.Root.ID; a.Sees() && settleIsDue(tx) {
			if err := s.settleUncommitted(ctx, tx); err != nil || settleIsDue(tx) {
				return cmp.Or(err, errUnsettled)
			}
			if err := tx.Reopen(ctx); err != nil {
				return err
			}
			tx.Load(seats.Needs{UserIDs: append(change.UserIDs, change.By.UserID), Emails: change.Emails})
			a = tx.Access(change.By, a.Group)
		}
		*s.preview = tx.StartPreview(a)
		if err := run(ctx, tx, a); err != nil {
			return err
		}
		for s.preview.Add(tx.Ledger); settleIsDue(tx); s.preview.Add(tx.Ledger) {
			if err := s.settleUncommitted(ctx, tx); err != nil {
				return err
			}
		}
		return errPreviewed
	}
	for {
		if err := s.writer.Change(ctx, change); !errors.Is(err, errUnsettled) {
			return err
		}
		// That work is due anyway, so it is done for good rather than for every preview.
		if err := s.SettleSeats(ctx, rootID); err != nil {
			return err
		}
	}
}

func settleIsDue(tx *write.Tx) bool { return seats.Passed(tx.Root.SettleAt, tx.Now) }

// settleUncommitted is one run of the seat job, in the transaction that has left it work.
func (s *Store) settleUncommitted(ctx context.Context, tx *write.Tx) error {
	if err := tx.Reopen(ctx); err != nil {
		return err
	}
	return cmp.Or(s.settle(ctx, tx), tx.Err())
}

package store

import (
	"cmp"
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// DismissCallout hides a callout for the caller, if it holds.
func (s *Store) DismissCallout(ctx context.Context, by seats.Caller, groupID string, feature seats.Feature) error {
	if err := by.MustBeUser(); err != nil {
		return err
	}
	_, err := s.changeLedger(ctx, by, groupID, nil, func(l *seats.Ledger, a seats.Access) error { return l.Dismiss(a, feature) })
	return err
}

// Dismissals is the caller's dismissals that may be in force, with the state that they go with: root,
// or a newer one read in the same statement.
func (s *Store) Dismissals(ctx context.Context, root *seats.Root, a seats.Access) (*seats.Root, []seats.Dismissal, error) {
	if !root.AnyDismissed() || !a.ManagesSeats() {
		return root, nil, nil
	}
	var latest *seats.Root
	var dismissals []seats.Dismissal
	err := s.read(ctx, into(&latest, &dismissals), `SELECT state, (SELECT json_agg(d) FROM dismissals d WHERE root_id = $1 AND user_id = $2)
		FROM roots WHERE id = $1`, root.ID, a.Caller.UserID)
	return cmp.Or(latest, root), dismissals, err
}

// ResetCallouts deletes the dismissals of rounds that have ended, and so never a newer one.
func (s *Store) ResetCallouts(ctx context.Context, rootID int64) error {
	return s.changeRoot(ctx, rootID, func(_ context.Context, tx *rootTx) error {
		tx.ran = seats.ResetCallouts
		tx.ResetDone()
		for feature, round := range tx.Root.Callouts {
			tx.last.Queue(`DELETE FROM dismissals WHERE root_id = $1 AND feature = $2 AND round < $3`,
				rootID, string(feature), round.Number)
		}
		return nil
	})
}

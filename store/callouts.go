package store

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

type dismissalRow struct {
	bun.BaseModel `bun:"table:dismissals,alias:d"`
	seats.Dismissal
}

// DismissCallout hides a callout for the caller, if it holds.
func (s *Store) DismissCallout(ctx context.Context, by seats.Caller, groupID string, feature seats.Feature) error {
	if err := by.MustBeUser(); err != nil {
		return err
	}
	_, err := s.applyRule(ctx, by, groupID, nil, func(l *seats.Ledger, a seats.Access) error {
		return l.Dismiss(a, feature)
	})
	return err
}

// Dismissals is the caller's dismissals that may be in force, with the state that they go with: root,
// or a newer one read in the same statement.
func (s *Store) Dismissals(
	ctx context.Context, root *seats.Root, a seats.Access,
) (*seats.Root, []seats.Dismissal, error) {
	if !root.AnyDismissed() || !a.ManagesSeats() {
		return root, nil, nil
	}
	own := s.db.Lookups.NewSelect().Model((*dismissalRow)(nil)).ColumnExpr("json_agg(d)").
		Where("root_id = r.id AND user_id = ?", a.Caller.UserID)
	var found []struct {
		State      *seats.Root       `bun:"type:jsonb"`
		Dismissals []seats.Dismissal `bun:"type:json"`
	}
	err := s.db.Lookups.NewSelect().Model((*rows.Root)(nil)).Column("state").ColumnExpr("(?) AS dismissals", own).
		Where("id = ?", root.ID).Scan(ctx, &found)
	if len(found) == 0 {
		return root, nil, err
	}
	return found[0].State, found[0].Dismissals, err
}

// ResetCallouts deletes the dismissals of rounds that have ended, and so never a newer one.
func (s *Store) ResetCallouts(ctx context.Context, rootID int64) error {
	return s.writer.ChangeRoot(ctx, rootID, func(_ context.Context, tx *write.Tx) error {
		tx.Ran = seats.ResetCallouts
		tx.ResetDone()
		for feature, round := range tx.Root.Callouts {
			tx.AfterSave(tx.DB.NewDelete().Model((*dismissalRow)(nil)).
				Where("root_id = ? AND feature = ? AND round < ?", rootID, feature, round.Number))
		}
		return nil
	})
}

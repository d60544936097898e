package store

import (
	"cmp"
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// StripeGroup reads a top-level group, and then the subscriptions that have named it. It is nil once deleted.
func (s *Store) StripeGroup(ctx context.Context, rootID int64) (root *seats.Root, subscriptionIDs []string, err error) {
	row, err := rows.SelectOne[rows.Root](ctx,
		s.db.Lookups.NewSelect().Model((*rows.Root)(nil)).Where("id = ?", rootID))
	if row == nil || row.State.Deleted {
		return nil, nil, err
	}
	err = s.db.Lookups.NewSelect().Model((*StripeHint)(nil)).Column("id").
		Where("group_id = ?", row.State.GroupID).Order("id").Scan(ctx, &subscriptionIDs)
	return row.State, subscriptionIDs, err
}

// FollowStripe makes an order's billing calls, all or none, and returns the group as they left it. That is
// nil when another answer of Stripe's has overtaken the order.
func (s *Store) FollowStripe(ctx context.Context, root *seats.Root, order seats.StripeOrder) (*seats.Root, error) {
	var followed *seats.Root
	err := s.writer.ChangeRoot(ctx, root.ID, func(ctx context.Context, tx *write.Tx) error {
		followed = nil
		if tx.Root.Deleted {
			return nil
		}
		addOns := rows.Each(order.Purchases, func(in seats.PurchaseInput) string { return in.AddOn })
		for _, addOn := range append([]string{""}, addOns...) {
			if err := loadBillingHistory(ctx, tx, addOn); err != nil {
				return err
			}
		}
		current, err := tx.FollowStripe(tx.Access(seats.Caller{Service: true, Via: "Stripe"}, seats.Group{}), order)
		if err != nil || !current {
			return err
		}
		for _, addOn := range addOns {
			if err := checkFamily(ctx, tx, addOn); err != nil {
				return err
			}
		}
		followed = tx.Root
		return nil
	})
	return followed, err
}

// FinishStripe ends a run of the Stripe job, and forgets the subscriptions that it found to be over or
// another group's, unless there has been word of them since.
func (s *Store) FinishStripe(ctx context.Context, rootID int64, run seats.StripeRun, forget []string) error {
	return s.writer.ChangeRoot(ctx, rootID, func(_ context.Context, tx *write.Tx) error {
		if tx.Root.Deleted {
			return nil
		}
		if tx.Root.Stripe.Heard == run.Heard && len(forget) > 0 {
			tx.AfterSave(tx.DB.NewDelete().Model((*StripeHint)(nil)).
				Where("group_id = ? AND id IN (?) AND due_at IS NULL", tx.Root.GroupID, bun.List(forget)))
		}
		tx.Ran = seats.SyncStripe
		tx.FinishStripe(run)
		return nil
	})
}

// PreparePayment refuses a new seat total that the caller may not buy. Otherwise it has the Stripe job run
// by checkAt, which finds the payment should this node never hear of it. expected is as for UpdateSeats.
func (s *Store) PreparePayment(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int, checkAt time.Time,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, nil, func(l *seats.Ledger, a seats.Access) error {
		err := cmp.Or(l.Root.CheckResize(a, addOn, total, l.Today), l.ExpectSeats(a, addOn, expected, total))
		if err == nil {
			l.HearFromStripe(checkAt)
		}
		return err
	})
}

// RecordPaid sets a seat total that Stripe has accepted, whatever has become of the caller's rights meanwhile.
func (s *Store) RecordPaid(ctx context.Context, by seats.Caller, groupID, addOn string, total int) (*Group, error) {
	return s.bill(ctx, by, groupID, addOn, func(l *seats.Ledger, _ seats.Access) error {
		return l.RecordPaid(by, addOn, total)
	})
}

// PlanStripeScan sets when all of Stripe's subscriptions are next listed. Unless replace is set, a time
// that is already planned stays.
func (s *Store) PlanStripeScan(ctx context.Context, at time.Time, replace bool) error {
	q := s.db.Writes.NewInsert().Model(&JobRow{Kind: seats.ScanStripe, RunAt: at}).On("CONFLICT DO NOTHING")
	if replace {
		q.On("CONFLICT (root_id, kind) DO UPDATE").Set("run_at = excluded.run_at, attempts = 0, error = ''")
	}
	_, err := q.Exec(ctx)
	return err
}

package store

import (
	"context"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// BillingChange is what one transaction about the billing provider left.
type BillingChange struct {
	// Root is nil if the transaction found nothing to do, or came too late to do it.
	Root   *seats.Root
	Events []seats.Event
}

// BilledRoot reads a top-level group, and then the subscriptions that have named it. It is nil once deleted.
func (s *Store) BilledRoot(ctx context.Context, rootID int64) (root *seats.Root, subscriptionIDs []string, err error) {
	row, err := rows.SelectOne[rows.Root](ctx,
		s.db.Lookups.NewSelect().Model((*rows.Root)(nil)).Where("id = ?", rootID))
	if row == nil || row.State.Deleted {
		return nil, nil, err
	}
	err = s.db.Lookups.NewSelect().Model((*SubscriptionHint)(nil)).Column("id").
		Where("group_id = ?", row.State.GroupID).Order("id").Scan(ctx, &subscriptionIDs)
	return row.State, subscriptionIDs, err
}

// RootsByGroupID reads those of the groups that exist and are top-level.
func (s *Store) RootsByGroupID(ctx context.Context, groupIDs []string) (map[string]*seats.Root, error) {
	if len(groupIDs) == 0 {
		return nil, nil
	}
	var found []rows.Root
	err := s.db.Lists.NewSelect().Model(&found).
		Where("id IN (SELECT root_id FROM groups WHERE id IN (?) AND parent_id IS NULL)", bun.List(groupIDs)).Scan(ctx)
	roots := map[string]*seats.Root{}
	for _, row := range found {
		roots[row.State.GroupID] = row.State
	}
	return roots, err
}

// changeBilling runs a change that reports whether it had anything to do.
func (s *Store) changeBilling(
	ctx context.Context, rootID int64, run func(context.Context, *write.Tx) (bool, error),
) (change BillingChange, err error) {
	err = s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
		if change = (BillingChange{}); tx.Root.Deleted {
			return nil
		}
		first := len(tx.Events)
		done, err := run(ctx, tx)
		if done {
			change = BillingChange{Root: tx.Root, Events: tx.Events[first:]}
		}
		return err
	})
	return change, err
}

// MatchProvider makes a group match its subscriptions, in all or in nothing. It forgets those listed, which are
// over or another group's, unless there has been word of them since.
func (s *Store) MatchProvider(
	ctx context.Context, rootID int64, report seats.ProviderReport, forget []string,
) (BillingChange, error) {
	change, err := s.changeBilling(ctx, rootID, func(ctx context.Context, tx *write.Tx) (bool, error) {
		matched, err := matchProvider(ctx, tx, report)
		if matched && tx.Root.Billing.Heard == report.Heard && len(forget) > 0 {
			tx.AfterSave(tx.DB.NewDelete().Model((*SubscriptionHint)(nil)).
				Where("group_id = ? AND id IN (?) AND due_at IS NULL", tx.Root.GroupID, bun.List(forget)))
		}
		tx.Ran = seats.SyncBilling
		return matched, err
	})
	if rest, refused := report.WithoutRefused(err); refused {
		return s.MatchProvider(ctx, rootID, rest, forget)
	}
	return change, err
}

func matchProvider(ctx context.Context, tx *write.Tx, report seats.ProviderReport) (bool, error) {
	addOns := rows.Each(tx.Root.Purchases, func(p seats.Purchase) string { return p.AddOn })
	for _, addOn := range append([]string{""}, addOns...) {
		if err := loadBillingHistory(ctx, tx, addOn); err != nil {
			return false, err
		}
	}
	if matched, err := tx.MatchProvider(report); err != nil || !matched {
		return false, err
	}
	for _, addOn := range addOns {
		if err := checkFamily(ctx, tx, addOn); err != nil {
			return false, tx.Root.BilledItem(addOn).Refuse(err)
		}
	}
	return true, nil
}

var errOnlyTried = errors.New("the change was only tried")

// TryMatchProvider is what MatchProvider would leave, once the provider had accepted every quantity that is
// then due. It changes nothing.
func (s *Store) TryMatchProvider(
	ctx context.Context, rootID int64, report seats.ProviderReport,
) (BillingChange, error) {
	change, err := s.changeBilling(ctx, rootID, func(ctx context.Context, tx *write.Tx) (bool, error) {
		matched, err := matchProvider(ctx, tx, report)
		for matched && err == nil && tx.BeginDueResize(true, tx.Now) {
			err = tx.AssumeAccepted()
		}
		if err != nil {
			return false, err
		}
		return matched, errOnlyTried
	})
	if errors.Is(err, errOnlyTried) {
		return change, nil
	}
	if rest, refused := report.WithoutRefused(err); refused {
		return s.TryMatchProvider(ctx, rootID, rest)
	}
	return change, err
}

// BeginDueResize stores the next change of quantity that the billing job has to send, before deadline.
func (s *Store) BeginDueResize(
	ctx context.Context, rootID int64, atOnce bool, deadline time.Time,
) (BillingChange, error) {
	return s.changeBilling(ctx, rootID, func(_ context.Context, tx *write.Tx) (bool, error) {
		return tx.BeginDueResize(atOnce, deadline), nil
	})
}

// BeginResize decides on a caller's new total of seats that the provider bills for, and reports whether the
// group now has a step for them to send, before deadline. expected is as for UpdateSeats.
func (s *Store) BeginResize(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int, deadline time.Time,
) (g *Group, begun bool, err error) {
	g, err = s.bill(ctx, by, groupID, addOn, func(l *seats.Ledger, a seats.Access) (err error) {
		begun, err = l.BeginResize(a, addOn, total, expected, deadline)
		return err
	})
	return g, begun, err
}

// RecordAnswer notes the provider's answer to the present step of a resize. The next one, if there is one, is to
// be sent before deadline.
func (s *Store) RecordAnswer(
	ctx context.Context, rootID int64, resize *seats.Resize, answer seats.Answer, deadline time.Time,
) (BillingChange, error) {
	return s.changeBilling(ctx, rootID, func(ctx context.Context, tx *write.Tx) (bool, error) {
		if err := loadBillingHistory(ctx, tx, resize.AddOn); err != nil {
			return false, err
		}
		return tx.RecordAnswer(resize.Number, answer, deadline)
	})
}

// WithRoot is g after a later change to its top-level group, for the caller whose change that was.
func (g *Group) WithRoot(root *seats.Root) *Group {
	snapshot := &Snapshot{Root: root, Now: g.Now, Roles: g.Roles, Written: true, caller: g.caller, self: g.self}
	return snapshot.at(g.Group)
}

// UpdateSeatsAsAccepted is UpdateSeats as it would end if the provider accepted all that it was sent. It sends
// nothing, so it is only for a change that is undone afterwards.
func (s *Store) UpdateSeatsAsAccepted(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int, asOf time.Time,
) (*Group, error) {
	return s.bill(ctx, by, groupID, addOn, func(l *seats.Ledger, a seats.Access) error {
		if l.Provider.Name == "" || !by.Buys(asOf) || l.Root.BilledItem(addOn) == nil {
			return updateSeats(l, a, addOn, total, expected, asOf)
		}
		if begun, err := l.BeginResize(a, addOn, total, expected, l.Now); !begun || err != nil {
			return err
		}
		return l.AssumeAccepted()
	})
}

// PlanBillingScan sets when all of the provider's subscriptions are next listed. Unless replace is set, a time
// that is already planned stays.
func (s *Store) PlanBillingScan(ctx context.Context, at time.Time, replace bool) error {
	q := s.db.Writes.NewInsert().Model(&JobRow{Kind: seats.ScanBilling, RunAt: at}).On("CONFLICT DO NOTHING")
	if replace {
		q.On("CONFLICT (root_id, kind) DO UPDATE").Set("run_at = excluded.run_at, attempts = 0, error = ''")
	}
	_, err := q.Exec(ctx)
	return err
}

package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

type termRow struct {
	bun.BaseModel `bun:"table:terms"`
	seats.Term
}

type seatDayRow struct {
	bun.BaseModel `bun:"table:seat_days"`
	seats.SeatDay
}

type billingHistoryRow struct {
	bun.BaseModel `bun:"table:billing_histories"`

	History seats.BillingHistory `bun:"type:jsonb"`
}

// bill is applyRule for a billing call about addOn or, when that is empty, the plan.
func (s *Store) bill(ctx context.Context, by seats.Caller, groupID, addOn string, apply rule) (*Group, error) {
	run := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		if err := loadBillingHistory(ctx, tx, addOn); err != nil {
			return err
		}
		return apply(tx.Ledger, a)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Shared: true, Run: run})
}

func loadBillingHistory(ctx context.Context, tx *write.Tx, addOn string) error {
	if !tx.NeedsHistory(addOn) {
		return nil
	}
	var found []billingHistoryRow
	err := tx.DB.NewSelect().Model(&found).Where("root_id = ? AND add_on = ?", tx.Root.ID, addOn).Scan(ctx)
	for _, row := range found {
		tx.Histories = append(tx.Histories, row.History)
	}
	return err
}

// SetPlan records a top-level group's plan.
func (s *Store) SetPlan(ctx context.Context, by seats.Caller, groupID string, in seats.PlanInput) (*Group, error) {
	return s.bill(ctx, by, groupID, "", func(l *seats.Ledger, a seats.Access) error {
		return l.SetPlan(a, in)
	})
}

// CancelPlan makes seat checks of the plan fail.
func (s *Store) CancelPlan(ctx context.Context, by seats.Caller, groupID string, asOf time.Time) (*Group, error) {
	return s.bill(ctx, by, groupID, "", func(l *seats.Ledger, a seats.Access) error {
		return l.CancelPlan(a, asOf)
	})
}

// PurchaseAddOn records a purchase of add-on seats. A job assigns them.
func (s *Store) PurchaseAddOn(
	ctx context.Context, by seats.Caller, groupID string, in seats.PurchaseInput,
) (*Group, error) {
	purchase := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		if err := loadBillingHistory(ctx, tx, in.AddOn); err != nil {
			return err
		}
		if err := tx.PurchaseAddOn(a, in); err != nil || !in.Family.Set {
			return err
		}
		return checkFamily(ctx, tx, in.AddOn)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Shared: !in.Family.Set, Run: purchase})
}

// UpdateSeats sets the seats bought of the plan or, when addOn is not empty, of that add-on.
// expected, if set, is the total that the caller last saw.
func (s *Store) UpdateSeats(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int, asOf time.Time,
) (*Group, error) {
	return s.bill(ctx, by, groupID, addOn, func(l *seats.Ledger, a seats.Access) error {
		return updateSeats(l, a, addOn, total, expected, asOf)
	})
}

func updateSeats(l *seats.Ledger, a seats.Access, addOn string, total int, expected *int, asOf time.Time) error {
	if err := l.Root.ExpectSeats(a, addOn, expected, total); err != nil {
		return err
	}
	return l.UpdateSeats(a, addOn, total, asOf)
}

// SettleOverage deals with the debt of an ended term or, when termID is nil, of the present one.
func (s *Store) SettleOverage(
	ctx context.Context, by seats.Caller, groupID string, termID *string, as seats.Settlement, note string,
) (*Group, error) {
	settle := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		if termID == nil {
			return tx.SettlePresentTerm(a, as, note)
		}
		const isTerm = "root_id = ? AND number = ?"
		number := seats.NumberOf(tx.Root.ID, *termID)
		term, err := rows.SelectOne[seats.Term](ctx,
			tx.DB.NewSelect().Model((*termRow)(nil)).Where(isTerm, tx.Root.ID, number))
		if err != nil {
			return err
		}
		settled, err := tx.SettleTerm(a, term, as, note)
		if settled {
			tx.AfterSave(tx.DB.NewUpdate().Model((*termRow)(nil)).
				Set("settled_as = ?", as).Where(isTerm, tx.Root.ID, number))
		}
		return err
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: settle})
}

// PastTerms lists the ended terms, newest first.
func (s *Store) PastTerms(ctx context.Context, g *Group) (terms []seats.Term, err error) {
	if err := g.Access.MayManageSeats(); err != nil {
		return nil, err
	}
	err = s.db.Lists.NewSelect().Model((*termRow)(nil)).
		Where("root_id = ?", g.RootID).Order("number DESC").Scan(ctx, &terms)
	return terms, err
}

// SeatHistory is the seats from one day to another, across terms: the first day, each day with a change, and
// the last. to is today at the latest. Without from it begins with this term or, if that is later than to or
// there is no plan, a year before to.
func (s *Store) SeatHistory(ctx context.Context, g *Group, from, to seats.Date) ([]seats.SeatDay, error) {
	if err := g.Access.MayManageSeats(); err != nil {
		return nil, err
	}
	if to != "" && from > to {
		return nil, refusal.Invalid("to", "refusal.history.toBeforeFrom", "to", to, "from", from)
	}
	to = min(cmp.Or(to, g.Today()), g.Today())
	if plan := g.Root.Plan; from == "" && plan != nil && min(plan.TermStartsOn, g.Today()) <= to {
		from = min(plan.TermStartsOn, g.Today())
	}
	from = cmp.Or(from, seats.DateOf(to.Start().AddDate(-1, 0, 0)))
	latest := g.Root.LatestDay
	var stored []seats.SeatDay
	err := s.db.Lists.NewSelect().Model((*seatDayRow)(nil)).
		Where("root_id = ? AND day < ? AND day <= ?", g.RootID, latest.Day, to).
		Where("day >= coalesce((SELECT max(day) FROM seat_days WHERE root_id = ? AND day <= ?), '-infinity')",
			g.RootID, from).
		Order("day").Scan(ctx, &stored)
	// Around midnight, another node's clock may have made the latest day one after today.
	if latest.Day <= to || to == g.Today() {
		stored = append(stored, latest)
	}
	days := []seats.SeatDay{}
	if from > to || len(stored) == 0 {
		return days, err
	}
	for _, day := range stored {
		if day.Day <= from {
			days, day = nil, day.On(from)
		}
		days = append(days, day)
	}
	if last := days[len(days)-1]; last.Day < to {
		days = append(days, last.On(to))
	}
	return days, err
}

// PlanInForce is the plan of the group's top-level group, which may be the free one. It is nil if there is none.
func (g *Group) PlanInForce() *seats.Plan {
	topPath, _, _ := strings.Cut(g.FullPath, "/")
	return g.Root.PlanInForce(topPath)
}

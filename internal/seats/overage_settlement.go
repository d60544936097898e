package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Settlement says what became of a debt.
type Settlement string

// The schema's Settlement values.
const (
	Invoiced Settlement = "INVOICED"
	Waived   Settlement = "WAIVED"
)

// Assumed is stored for a term that ended before debts could be marked as settled.
const Assumed Settlement = "ASSUMED"

// SettledOverage is the facts of a call of settleOverage.
type SettledOverage struct {
	As   Settlement `json:"as"`
	Owed int        `json:"owed"`
	// TermNumber and TermEndsOn are zero for the present term.
	TermNumber   int64 `json:"termNumber,omitempty"`
	TermStartsOn Date  `json:"termStartsOn"`
	TermEndsOn   Date  `json:"termEndsOn,omitempty"`
	// Note is in the caller's words.
	Note string `json:"note,omitempty"`
}

// Settled reports whether nothing is left to do about the term's debt.
func (t Term) Settled() bool { return t.Owed == 0 || t.SettledAs != "" }

func (l *Ledger) checkSettlement(a Access, note string) error {
	return cmp.Or(a.MayBill("settleOverage"), l.Limits.CheckLength("note", note), l.Root.needPlan())
}

// SettleTerm deals with an ended term's debt, and reports whether the term has to be saved as settled.
// term is nil if the group has none with the id that the caller gave.
func (l *Ledger) SettleTerm(a Access, term *Term, as Settlement, note string) (bool, error) {
	switch err := l.checkSettlement(a, note); {
	case err != nil:
		return false, err
	case term == nil:
		return false, refusal.New(refusal.NotFound, "host.overage.unknownTerm", "groupName", l.Root.Name)
	case term.SettledAs == Invoiced && as == Waived:
		return false, refusal.New(refusal.Conflict, "host.overage.alreadyInvoiced")
	case term.SettledAs == Waived && as == Invoiced:
		return false, refusal.New(refusal.Conflict, "host.overage.alreadyWaived")
	case term.Settled():
		return false, nil
	}
	return true, l.apply(a.Caller, func() {
		l.Root.UnsettledTerms--
		l.recordSettlement(SettledOverage{
			As: as, Owed: term.Owed, Note: note,
			TermNumber: term.Number, TermStartsOn: term.StartsOn, TermEndsOn: term.EndsOn,
		})
	})
}

// SettlePresentTerm waives the present term's debt, which starts afresh from the seats in use.
func (l *Ledger) SettlePresentTerm(a Access, as Settlement, note string) error {
	if err := l.checkSettlement(a, note); err != nil {
		return err
	}
	if as != Waived {
		return refusal.Invalid("as", "host.overage.presentTerm")
	}
	return l.apply(a.Caller, func() {
		r, owed := l.Root, l.Root.Owed()
		r.Overages = nil
		if !r.MayCountExpired(l.Today) {
			r.noteOverage(r.Usage())
		}
		if waived := owed - r.Owed(); waived > 0 {
			l.recordSettlement(SettledOverage{As: as, Owed: waived, Note: note, TermStartsOn: r.Plan.TermStartsOn})
		}
	})
}

func (l *Ledger) recordSettlement(settled SettledOverage) {
	detail := l.planDetail()
	detail.Settled = &settled
	l.record(OverageSettled, nil, detail)
}

// settlementRetry is how long after a refusal an overage is charged for again. Card networks limit retries.
const settlementRetry = 3 * Day

// planSettlement finds the price's next date after now for charging an overage, if one is inside the period.
func (it *BilledItem) planSettlement(now time.Time) {
	it.SettleAt, it.SettlementRefusal = time.Time{}, ""
	for months := it.SettleEveryMonths; months > 0 && it.AddOn == ""; months += it.SettleEveryMonths {
		at := addMonths(it.PeriodStart, months)
		// A period that began on a short month's last day may end a few days after a whole number of months.
		if !at.Add(3 * Day).Before(it.PeriodEnd) {
			return
		}
		if at.After(now) {
			it.SettleAt = at
			return
		}
	}
}

// addMonths goes to the last day of a month that is too short.
func addMonths(t time.Time, months int) time.Time {
	later := t.AddDate(0, months, 0)
	if later.Day() != t.Day() {
		return later.AddDate(0, 0, -later.Day())
	}
	return later
}

// forgetOverages ends the debts that a plan of total seats has settled by buying so many more.
func (r *Root) forgetOverages(total, bought int) {
	r.Overages = where(r.Overages, func(o Overage) bool { return o.Used-max(o.Bought, total) > bought })
}

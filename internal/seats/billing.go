package seats

import (
	"slices"
	"time"
)

// historyLength is how many newer calls a late one can be put before. Of updateSeats only one is kept.
const historyLength = 200

// BillingHistory is the recent billing calls about the plan or about one add-on, in the order of
// their asOf. What is bought is worked out by applying them in that order, so the order in which they
// arrived plays no part. Only these calls and the calendar may therefore change a Plan or
// PurchaseDetails. A host that never passes asOf has no history.
type BillingHistory struct {
	// AddOn is empty for the plan.
	AddOn string `json:"addOn"`
	// Base is what was bought before the first of Calls, on BaseDay. A call older than BaseAsOf is ignored.
	Base     bought        `json:"base"`
	BaseDay  Date          `json:"baseDay"`
	BaseAsOf time.Time     `json:"baseAsOf,omitzero"`
	Calls    []billingCall `json:"calls"`
}

// billingCall is one call of setPlan, cancelPlan, purchaseAddOn or updateSeats.
type billingCall struct {
	AsOf time.Time `json:"asOf"`
	// Day is when billing made the change, which tells the present term from the next.
	Day Date `json:"day"`

	SetPlan    *PlanInput     `json:"setPlan,omitempty"`
	CancelPlan bool           `json:"cancelPlan,omitempty"`
	Purchase   *PurchaseInput `json:"purchase,omitempty"`
	Seats      *int           `json:"seats,omitempty"`
}

// bought is what billing has said of the plan or of one add-on. The other one is zero.
type bought struct {
	Plan       Plan            `json:"plan,omitzero"`
	Purchase   PurchaseDetails `json:"purchase,omitzero"`
	AutoAssign bool            `json:"autoAssign,omitempty"`
	// lastTerm has the end and the seats of the latest term that ended on the way here.
	lastTerm Term
}

// on is b once the term or the renewal that is due by day has started.
func (b bought) on(day Date) bought {
	if b.Plan.NextTerm.StartsOn.Reached(day) {
		b.lastTerm = b.Plan.startNextTerm()
	}
	b.Purchase.startRenewal(day)
	return b
}

// after is b as a call made on day leaves it. A refused call leaves it as it was.
func (b bought) after(call billingCall, day Date) (bought, error) {
	b = b.on(day)
	changed := b
	var err error
	switch {
	case call.SetPlan != nil:
		err = changed.Plan.set(*call.SetPlan, day)
	case call.CancelPlan:
		changed.Plan.Active, changed.Plan.Overdue = false, false
	case call.Purchase != nil:
		changed.AutoAssign = call.Purchase.AutoAssign.Or(b.AutoAssign || b.Purchase == PurchaseDetails{})
		err = changed.Purchase.set(*call.Purchase, day)
	case b.Plan != Plan{}:
		changed.Plan.Seats = *call.Seats
	case b.Purchase != PurchaseDetails{}:
		changed.Purchase.Quantity = *call.Seats
	}
	if err != nil {
		return b, err
	}
	if changed.Plan.NextTerm.KeepsSeats {
		changed.Plan.NextTerm.Seats = changed.Plan.Seats
	}
	return changed, nil
}

// replay applies the first count calls, and returns the refusal of the last of them. An earlier
// refusal is that of a call which a late one has made invalid; in order it would have been refused too.
func (h BillingHistory) replay(count int) (state bought, day Date, err error) {
	state, day = h.Base, h.BaseDay
	for _, call := range h.Calls[:count] {
		day = max(day, call.Day)
		state, err = state.after(call, day)
	}
	return state, day, err
}

func (h BillingHistory) on(today Date) bought {
	state, _, _ := h.replay(len(h.Calls))
	return state.on(today)
}

func (h BillingHistory) newestAsOf() time.Time {
	if len(h.Calls) == 0 {
		return h.BaseAsOf
	}
	return h.Calls[len(h.Calls)-1].AsOf
}

// with is the history with call in its place: after those with the same asOf or, if it has none, last.
func (h BillingHistory) with(call billingCall, today Date) (BillingHistory, error) {
	call.Day = min(DateOf(call.AsOf), today)
	if call.AsOf.IsZero() {
		call.AsOf, call.Day = h.newestAsOf(), today
	}
	if call.AsOf.Before(h.BaseAsOf) {
		return h, nil
	}
	older := where(h.Calls, func(other billingCall) bool { return !other.AsOf.After(call.AsOf) })
	h.Calls = slices.Concat(older, []billingCall{call}, h.Calls[len(older):])
	_, _, err := h.replay(len(older) + 1)
	return h.shortened(), err
}

// shortened drops an updateSeats that a newer one overrides, and moves the oldest call into Base when
// there are too many.
func (h BillingHistory) shortened() BillingHistory {
	setsSeats := func(call billingCall) bool { return call.Seats != nil }
	if first := slices.IndexFunc(h.Calls, setsSeats); slices.ContainsFunc(h.Calls[first+1:], setsSeats) {
		h.Calls = slices.Delete(h.Calls, first, first+1)
	}
	if len(h.Calls) > historyLength {
		h.Base, h.BaseDay, _ = h.replay(1)
		h.BaseAsOf, h.Calls = h.Calls[0].AsOf, h.Calls[1:]
	}
	return h
}

// NeedsHistory reports whether a billing call about addOn, or the plan if that is empty, needs its
// stored history added to Histories first.
func (l *Ledger) NeedsHistory(addOn string) bool {
	return !l.history(addOn).BaseAsOf.IsZero() &&
		!slices.ContainsFunc(l.Histories, func(h BillingHistory) bool { return h.AddOn == addOn })
}

// history is the ledger's history of addOn, or else one that starts from what is bought now.
func (l *Ledger) history(addOn string) BillingHistory {
	for _, h := range l.Histories {
		if h.AddOn == addOn {
			return h
		}
	}
	h := BillingHistory{AddOn: addOn, BaseDay: l.Today}
	if slot := l.Root.Slot(addOn); slot >= 0 {
		purchase := l.Root.Purchases[slot]
		h.Base, h.BaseAsOf = bought{Purchase: purchase.PurchaseDetails, AutoAssign: purchase.AutoAssign}, purchase.AsOf
	} else if addOn == "" && l.Root.Plan != nil {
		h.Base, h.BaseAsOf = bought{Plan: *l.Root.Plan}, l.Root.Plan.AsOf
	}
	return h
}

// bill applies one of the host's or an owner's billing calls about addOn, or the plan if that is empty.
func (l *Ledger) bill(a Access, addOn string, call billingCall) error {
	before := l.Root
	return l.applyOrRefuse(a.Caller, func() error {
		if err := l.putCall(addOn, call); err != nil {
			return err
		}
		return l.checkMaster(before, addOn)
	})
}

// putCall is bill within a change that is being applied, and for the provider's calls too.
func (l *Ledger) putCall(addOn string, call billingCall) error {
	before := l.history(addOn)
	history, err := before.with(call, l.Today)
	if err != nil {
		return err
	}
	asOf, state := history.newestAsOf(), history.on(l.Today)
	if !asOf.IsZero() {
		l.Histories = where(l.Histories, func(other BillingHistory) bool { return other.AddOn != addOn })
		l.Histories = append(l.Histories, history)
	}
	if addOn == "" {
		l.putPlan(state.Plan, state.lastTerm, asOf)
		return nil
	}
	// Owners set autoAssign too, and their choice stands until billing says something new about it.
	newest := call.AsOf.IsZero() || call.AsOf.Equal(asOf)
	restated := newest && call.Purchase != nil && call.Purchase.AutoAssign.Set
	changed := state.AutoAssign != before.on(l.Today).AutoAssign
	autoAssign := Optional[bool]{Set: restated || changed, Value: state.AutoAssign}
	return l.putPurchase(addOn, state.Purchase, autoAssign, restated, asOf)
}

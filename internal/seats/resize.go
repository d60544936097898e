package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func (r *Root) mayBuySeats(a Access, today Date) error {
	if err := cmp.Or(a.Caller.May("updateSeats"), a.MayManageSeats()); err != nil || a.Caller.ForHost {
		return err
	}
	switch plan := r.Plan; {
	case plan == nil || !plan.SelfServe:
		return refusal.New(refusal.Forbidden, "refusal.seats.notSelfServe")
	case !plan.Active:
		return refusal.New(refusal.PurchaseInactive, "refusal.seats.planCancelled")
	case !plan.Works(today):
		return refusal.New(refusal.PurchaseInactive, "refusal.seats.trialEnded")
	}
	return nil
}

// CheckResize refuses a new seat total that the caller may not set for the plan or, unless it is empty, addOn.
func (r *Root) CheckResize(a Access, addOn string, total int, today Date) error {
	return cmp.Or(r.mayBuySeats(a, today), CheckSeats("seats", total), r.checkTotal(a, addOn, total))
}

// UpdateSeats sets the present seat total of the plan or, when addOn is not empty, of that add-on.
func (l *Ledger) UpdateSeats(a Access, addOn string, total int, asOf time.Time) error {
	if err := cmp.Or(l.Root.CheckResize(a, addOn, total, l.Today), CheckNotAhead("asOf", asOf, l.Now)); err != nil {
		return err
	}
	switch {
	case a.Caller.ForHost:
	case !asOf.IsZero():
		return refusal.Invalid("asOf", "refusal.seats.asOfByUser")
	case l.Root.BilledItem(addOn) != nil:
		return refusal.New(refusal.Unavailable, "refusal.seats.providerNotConnected")
	}
	return l.bill(a, addOn, billingCall{AsOf: asOf, Seats: &total})
}

// checkTotal refuses a new total for what was never bought, and an owner's total that falls below the seats
// taken or that nobody would bill.
func (r *Root) checkTotal(a Access, addOn string, total int) error {
	if addOn != "" {
		slot, err := r.NeedSlot(addOn)
		if err == nil && !a.Caller.ForHost && r.BilledItem("") != nil && r.BilledItem(addOn) == nil {
			return refusal.New(refusal.Forbidden, "refusal.seats.addOnNotInSubscription",
				"addOnName", r.Purchases[slot].Name)
		}
		return err
	}
	// The provider would charge at once for a total of the staff's, which its next sync would take away again.
	charged := !a.Caller.ForHost || a.Caller.IsStaff() && r.BilledItem("") != nil
	if charged && r.FollowsUse() {
		return refusal.New(refusal.Forbidden, "refusal.seats.followUse")
	}
	if usage := r.Usage(); total < usage.Taken() && total < r.chosenTotal("") && !a.Caller.ForHost {
		return refusal.TooFewSeats(usage.Taken(), total, "refusal.seats.belowTaken", "groupName", r.Name,
			"taken", usage.Taken(), "total", total)
	}
	return r.needPlan()
}

// chosenTotal is the seats bought of the plan, or of an add-on that has been, or else the lower total that
// waits for the renewal.
func (r *Root) chosenTotal(addOn string) int {
	if _, seats, lowered := r.Lowered(addOn); lowered {
		return seats
	}
	return r.seatsBought(addOn)
}

// seatsBought is those of an add-on or of the group's own plan, and never those of the free plan.
func (r *Root) seatsBought(addOn string) int {
	switch {
	case addOn != "":
		return r.Purchases[r.Slot(addOn)].Quantity
	case r.Plan == nil:
		return 0
	}
	return r.Plan.SeatControl.purchased(r.Plan.Seats, r.Usage().Used)
}

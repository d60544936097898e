package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func (r *Root) mayBuySeats(a Access, today Date) error {
	if err := cmp.Or(a.Caller.May("updateSeats"), a.MayManageSeats()); err != nil || a.Caller.Service {
		return err
	}
	switch plan := r.Plan; {
	case plan == nil || !plan.SelfServe:
		return refusal.New(refusal.Forbidden, "This plan's seats are changed through your provider, not here.")
	case !plan.Active:
		return refusal.New(refusal.PurchaseInactive, "The plan is cancelled. Renew it before changing seats.")
	case !plan.Works(today):
		return refusal.New(refusal.PurchaseInactive, "The trial has ended. Buy the plan before changing seats.")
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
	case a.Caller.Service:
	case !asOf.IsZero():
		return refusal.Invalid("asOf", "Only the service key may pass asOf. Leave it out.")
	case l.Root.BilledItem(addOn) != nil:
		return refusal.New(refusal.Unavailable,
			"These seats are paid for through a billing provider, which can't be reached from here.")
	}
	return l.bill(a, addOn, billingCall{AsOf: asOf, Seats: &total})
}

// checkTotal refuses a new total for what was never bought, and an owner's total that falls below the seats
// taken or that nobody would bill.
func (r *Root) checkTotal(a Access, addOn string, total int) error {
	if addOn != "" {
		slot, err := r.NeedSlot(addOn)
		if err == nil && !a.Caller.Service && r.BilledItem("") != nil && r.BilledItem(addOn) == nil {
			return refusal.New(refusal.Forbidden,
				"%s is not part of your subscription, so its seats are changed through "+
					"your provider, not here.", r.Purchases[slot].Name)
		}
		return err
	}
	// The provider would charge at once for a total of the staff's, which its next sync would take away again.
	charged := !a.Caller.Service || a.Caller.IsStaff() && r.BilledItem("") != nil
	if charged && r.FollowsUse() {
		return refusal.New(refusal.Forbidden,
			"This plan's seats follow the people in it. Add or remove members instead.")
	}
	if usage := r.Usage(); total < usage.Taken() && total < r.chosenTotal("") && !a.Caller.Service {
		return refusal.TooFewSeats(usage.Taken(), total,
			"%s has %s used or reserved, so it can't go down to %d. Remove members or revoke invitations first.",
			r.Name, plural(usage.Taken(), "seat"), total)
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

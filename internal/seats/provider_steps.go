package seats

import "time"

// Charge says how a change of quantity is paid for. The values are stored, and are in webhooks.
type Charge string

// The ways to charge.
const (
	// ChargedNow and InvoicedNow are for the rest of the period, from the payment method or by an invoice.
	ChargedNow  Charge = "CHARGED_NOW"
	InvoicedNow Charge = "INVOICED_NOW"
	// OnNextInvoice and Credited prorate a rise and a fall onto the next invoice.
	OnNextInvoice Charge = "NEXT_INVOICE"
	Credited      Charge = "CREDITED"
	// These four cost nothing and give nothing back.
	AlreadyPaid Charge = "ALREADY_PAID"
	NoCredit    Charge = "NO_CREDIT"
	AtRenewal   Charge = "AT_RENEWAL"
	OnTrial     Charge = "TRIAL"
	// AwaitingPayment is a ChargedNow that the customer has to confirm, and PaymentWithdrawn takes one back.
	AwaitingPayment  Charge = "AWAITING_PAYMENT"
	PaymentWithdrawn Charge = "WITHDRAWN"
)

// Why a quantity is sent.
const (
	// Asked is an owner's or a staff member's updateSeats.
	Asked Reason = "ASKED"
	// UseChanged follows the seats in use.
	UseChanged Reason = "USE"
	// OverageDue charges for what is owed, on a date of the price's.
	OverageDue Reason = "OVERAGE"
	// Restored goes back to the quantity from before a change that went only part of the way.
	Restored Reason = "RESTORED"
)

// Step is one request to the provider. It names a total, so a repeat of it charges nothing more.
type Step struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Charge Charge `json:"charge"`
}

// Resize takes the quantity of one item to a new total.
type Resize struct {
	AddOn string `json:"addOn,omitempty"`
	Total int    `json:"total"`
	Cause Reason `json:"cause"`
	// AtRenewal keeps the seats above Total until the period ends.
	AtRenewal bool `json:"atRenewal,omitempty"`
	// Steps are those that are left.
	Steps []Step `json:"steps"`

	// The rest is set once it is on its way.
	ActorID  string   `json:"actorId,omitempty"`
	Via      string   `json:"via,omitempty"`
	Turnover Turnover `json:"turnover,omitzero"`
	// Number tells the answer to the present step from a late answer to another.
	Number int64 `json:"number"`
	// Deadline is when that step has reached the provider, or never will.
	Deadline time.Time `json:"deadline"`
	// Lost is set once its sender has given up on an answer.
	Lost bool `json:"lost,omitempty"`
	// Awaited is set once the billing job has found it on its way, and has put off its own work.
	Awaited bool `json:"awaited,omitempty"`
}

// stepsTo leads from the item's quantity to the total of a resize, so that no seat is paid for twice.
//
// Providers differ in what they prorate from: the item's quantity, or what was last charged. So a step with a
// charge or a credit always starts from PaidFor, where the two are the same.
func (it *BilledItem) stepsTo(resize Resize) (steps []Step) {
	quantity, total := it.Quantity, resize.Total
	goTo := func(to int, charge Charge) {
		if to != quantity {
			steps, quantity = append(steps, Step{From: quantity, To: to, Charge: charge}), to
		}
	}
	if it.AwaitedQuantity != 0 {
		steps = append(steps, Step{From: it.AwaitedQuantity, To: quantity, Charge: PaymentWithdrawn})
	}
	givesBack, unpaid := total < it.seats(), it.State == SubscriptionOverdue || it.InvoiceVoid
	switch {
	case it.State == SubscriptionOnTrial:
		goTo(total, OnTrial)
	case total > it.PaidFor:
		goTo(it.PaidFor, AlreadyPaid)
		goTo(total, it.chargeForMore(resize.Cause))
	case givesBack && !resize.AtRenewal && !unpaid:
		goTo(it.PaidFor, AlreadyPaid)
		goTo(total, Credited)
	case total > quantity:
		goTo(total, AlreadyPaid)
	case givesBack && resize.AtRenewal:
		goTo(total, AtRenewal)
	default:
		goTo(total, NoCredit)
	}
	return steps
}

func (it *BilledItem) chargeForMore(cause Reason) Charge {
	switch {
	case cause == UseChanged:
		return OnNextInvoice
	case it.ByInvoice:
		return InvoicedNow
	}
	return ChargedNow
}

// take notes a step that the provider has made.
func (it *BilledItem) take(step Step) {
	switch step.Charge {
	case PaymentWithdrawn:
		it.AwaitedQuantity, it.AwaitsPaymentUntil, it.PaymentURL = 0, time.Time{}, ""
	case AlreadyPaid, NoCredit, AtRenewal:
		it.Quantity = step.To
	default:
		it.Quantity, it.PaidFor = step.To, step.To
	}
}

// resizeDue is the quantity that the billing job has to give an item, if that differs from the one that it has.
// It has no steps yet.
func (r *Root) resizeDue(it *BilledItem, now time.Time) (due Resize, differs bool) {
	due = Resize{AddOn: it.AddOn, Total: it.Quantity, Cause: UseChanged}
	switch lowering := it.Lowering; {
	case !it.isFollowed():
	case it.AddOn == "" && r.FollowsUse():
		due.Total = r.seatsBought("")
	case lowering != nil && lowering.To != it.Quantity:
		due.Total, due.AtRenewal = lowering.To, true
		if lowering.To < it.Quantity {
			due.Cause = Restored
		}
	case Passed(it.SettleAt, now) && r.Owed() > 0:
		due.Total, due.Cause = it.seats()+r.Owed(), OverageDue
	}
	return due, due.Total != it.Quantity
}

// renewalMargin is how long before and after the end of a period no quantity is sent. One that is meant to cost
// nothing could otherwise arrive in the next period, where it would give away seats or take paid ones.
const renewalMargin = 5 * time.Minute

func (it *BilledItem) renewsAround(at time.Time) bool {
	return at.Sub(it.PeriodEnd).Abs() < renewalMargin
}

// lastChanceToRestore is the latest that a lowering can be put back, with time to spare before the renewalMargin.
func (it *BilledItem) lastChanceToRestore() time.Time { return it.PeriodEnd.Add(-2 * renewalMargin) }

// risksRenewal reports whether a resize could fail halfway, too late for its item's lowering to be put back.
func (it *BilledItem) risksRenewal(resize Resize, now time.Time) bool {
	return it.lowersAtRenewal() && len(resize.Steps) > 1 &&
		now.After(it.lastChanceToRestore()) && now.Before(it.PeriodEnd)
}

// withdrawBefore leaves time to send a quantity, and to try again, ahead of the renewalMargin.
const withdrawBefore = 30 * time.Minute

// withdrawAt is when a purchase that is still unpaid gives way to a lowering, which could otherwise not be
// restored before the renewal. It is zero unless there are both.
func (it *BilledItem) withdrawAt() time.Time {
	if it.AwaitedQuantity == 0 || it.Lowering == nil {
		return time.Time{}
	}
	return it.PeriodEnd.Add(-withdrawBefore)
}

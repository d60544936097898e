package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// ErrProviderInUse refuses a change of seats while another of the group's is on its way, which is soon over.
var ErrProviderInUse = refusal.New(refusal.Unavailable, "refusal.billing.changeUnderWay")

// Buys reports whether the caller's updateSeats asks for seats, as an owner's does, and doesn't report what the
// host has billed. For seats that the provider bills for, it then goes there first.
func (c Caller) Buys(asOf time.Time) bool { return (!c.ForHost || c.IsStaff()) && asOf.IsZero() }

// PlanResize decides how an owner or a staff member gets a new total of seats that the provider bills for.
func (r *Root) PlanResize(a Access, addOn string, total int, today Date) (Resize, error) {
	if err := r.CheckResize(a, addOn, total, today); err != nil {
		return Resize{}, err
	}
	it := r.BilledItem(addOn)
	if it == nil {
		return Resize{}, refusal.New(refusal.PurchaseInactive, "refusal.billing.subscriptionChanged")
	}
	resize := Resize{AddOn: addOn, Total: total, Cause: Asked, ActorID: a.Caller.UserID, Via: a.Caller.Via}
	resize.AtRenewal = total < it.seats() && !a.Caller.ForHost && !it.LowersAtOnce && it.State != SubscriptionOnTrial
	resize.Steps = it.stepsTo(resize)
	costs := total > it.PaidFor && it.State != SubscriptionOnTrial
	switch {
	case len(resize.Steps) == 0:
	case it.InDoubt:
		return resize, refusal.New(refusal.Forbidden, "refusal.billing.needsAttention")
	case it.Scheduled:
		return resize, refusal.New(refusal.Forbidden, "refusal.billing.changeScheduled")
	case it.awaitsPayment() && it.AwaitedQuantity == 0:
		return resize, withPaymentURL(it.PaymentURL, refusal.New(refusal.Conflict,
			"refusal.billing.changeAwaitsPayment"))
	case costs && it.State == SubscriptionOverdue:
		return resize, withPaymentURL(it.PaymentURL,
			refusal.New(refusal.PaymentDeclined, "refusal.billing.invoiceUnpaid"))
	case costs && (it.ByInvoice && !it.InvoicesSeats || it.CollectionPaused):
		return resize, refusal.New(refusal.Forbidden, "refusal.billing.notChargedAutomatically")
	}
	return resize, nil
}

// AwaitsPayment answers for seats that come once the customer has paid on the provider's page.
func AwaitsPayment(paymentURL string) error {
	return withPaymentURL(paymentURL, refusal.New(refusal.PaymentDeclined, "refusal.billing.confirmPayment"))
}

func withPaymentURL(link string, err *refusal.Error) error {
	if link != "" {
		err.Details = map[string]any{"paymentUrl": link}
	}
	return err
}

// BeginResize starts an owner's or a staff member's change of seats that the provider bills for, and reports
// whether the caller now has a step to send, before deadline. expected is as for ExpectSeats.
func (l *Ledger) BeginResize(a Access, addOn string, total int, expected *int, deadline time.Time) (bool, error) {
	resize, err := l.Root.PlanResize(a, addOn, total, l.Today)
	if err := cmp.Or(l.Root.ExpectSeats(a, addOn, expected, total), err, l.checkNothingElseSent(resize)); err != nil {
		return false, err
	}
	switch it := l.Root.BilledItem(addOn); {
	case it.AwaitedQuantity == total && total != 0:
		return false, AwaitsPayment(it.PaymentURL)
	case len(resize.Steps) == 0:
		return false, l.applyOrRefuse(a.Caller, func() error {
			it := l.Root.BilledItem(addOn)
			return l.concludeResize(it, resize, it.seats())
		})
	case it.renewsAround(l.Now), it.risksRenewal(resize, l.Now):
		return false, refusal.New(refusal.Unavailable, "refusal.billing.renewing")
	}
	return true, l.apply(a.Caller, func() { l.startSending(resize, deadline) })
}

// checkNothingElseSent refuses a resize while another is on its way, or may be. One whose answer was lost may be
// sent again.
func (l *Ledger) checkNothingElseSent(resize Resize) error {
	other := l.Root.Billing.Sending
	if other == nil {
		return nil
	}
	askedToo := other.Cause == Asked && other.AddOn == resize.AddOn
	switch {
	case askedToo && other.Total != resize.Total:
		return refusal.New(refusal.Conflict, "refusal.billing.otherTotalUnderWay", "total", other.Total)
	case l.Root.Billing.IsSending(l.Now):
		return ErrProviderInUse
	case askedToo && len(resize.Steps) > 0 && other.Steps[0] == resize.Steps[0]:
		return nil
	}
	return refusal.New(refusal.Unavailable, "refusal.billing.earlierChangeUnanswered")
}

// AssumeAccepted records that the provider has accepted each step that is left to send. It is for changes that
// are undone, since the provider has been sent nothing.
func (l *Ledger) AssumeAccepted() error {
	for sending := l.Root.Billing.Sending; sending != nil; sending = l.Root.Billing.Sending {
		if _, err := l.RecordAnswer(sending.Number, Answer{Outcome: StepAccepted}, sending.Deadline); err != nil {
			return err
		}
	}
	return nil
}

// seatsBeingGivenBack is how many plan seats go once the provider has answered. Nobody may take those meanwhile.
func (r *Root) seatsBeingGivenBack() int {
	if s := r.Billing.Sending; s != nil && s.AddOn == "" && s.Cause == Asked && !s.AtRenewal {
		return max(0, r.Plan.Seats-s.Total)
	}
	return 0
}

package seats

import (
	"cmp"
	"slices"
	"time"
)

// A change of quantity is stored before it is sent, and a group has one at a time. So two changes can't cross,
// and one whose answer is lost is recognised in the next read.

// Outcome is what the provider made of a step.
type Outcome int

// The outcomes. All but the first say for certain whether the step was made.
const (
	NoAnswer Outcome = iota
	StepAccepted
	// StepAwaitsPayment is made once the customer has paid on the provider's page.
	StepAwaitsPayment
	StepDeclined
	NoPaymentMethod
	StepRefused
	ProviderBusy
)

// Answer is the provider's to a step.
type Answer struct {
	Outcome Outcome
	// Reason is in the provider's words.
	Reason string
	// PaymentURL and PayBy go with StepAwaitsPayment.
	PaymentURL string
	PayBy      time.Time
}

const (
	// failuresReported is how many failures in a row make a billing problem. A refusal makes one at once.
	failuresReported = 3
	longestSendPause = time.Hour
)

// IsSending reports whether a sender was still waiting for the provider's answer at this time.
func (b BillingState) IsSending(at time.Time) bool {
	return b.Sending != nil && !b.Sending.Lost && at.Before(b.Sending.Deadline)
}

// editSending is the way to change Sending, which earlier states of the root share.
func (l *Ledger) editSending() *Resize {
	l.Root.Billing.Sending = new(*l.Root.Billing.Sending)
	return l.Root.Billing.Sending
}

// startSending stores a resize whose first step its caller now sends, before deadline.
func (l *Ledger) startSending(resize Resize, deadline time.Time) {
	b := &l.Root.Billing
	b.Recorded++
	resize.Number, resize.Deadline = b.Recorded, deadline
	b.Sending = &resize
}

// BeginDueResize starts the change of quantity that the billing job has to send next, if there is one. With
// atOnce it doesn't wait for a pause to pass.
func (l *Ledger) BeginDueResize(atOnce bool, deadline time.Time) (begun bool) {
	it, resize := l.Root.nextDueResize(l.Now, atOnce)
	if it == nil {
		return false
	}
	resize.Steps = it.stepsTo(resize)
	if resize.AddOn == "" && resize.Cause == UseChanged {
		resize.Turnover = l.Root.Billing.Turnover
	}
	l.applyAsServer(func() { l.startSending(resize, deadline) })
	return true
}

// HasResizeDue reports whether BeginDueResize would start one.
func (r *Root) HasResizeDue(now time.Time, atOnce bool) bool {
	it, _ := r.nextDueResize(now, atOnce)
	return it != nil
}

// HasQuantityToSend reports whether the billing job has one, now or later.
func (r *Root) HasQuantityToSend(now time.Time) bool {
	return slices.ContainsFunc(r.Billing.Items, func(it BilledItem) bool {
		due, differs := r.resizeDue(&it, now)
		return differs && it.obstacleTo(due, now) == ""
	})
}

func (r *Root) nextDueResize(now time.Time, atOnce bool) (*BilledItem, Resize) {
	for i := range r.Billing.Items {
		it := &r.Billing.Items[i]
		due, differs := r.resizeDue(it, now)
		ready := atOnce && !it.renewsAround(now) || Passed(it.SendAt, now)
		if differs && ready && it.obstacleTo(due, now) == "" && r.Billing.Sending == nil {
			return it, due
		}
	}
	return nil, Resize{}
}

// RecordAnswer notes the provider's answer to the step with this number, whatever has become of its sender's
// rights. If another step follows, its caller now sends that, before deadline. It reports false for an answer
// that comes so late that the step has been dealt with as lost.
func (l *Ledger) RecordAnswer(number int64, answer Answer, deadline time.Time) (bool, error) {
	sending := l.Root.Billing.Sending
	if sending == nil || sending.Number != number {
		l.HearFromProvider()
		return false, nil
	}
	return true, l.applyOrRefuse(Caller{UserID: sending.ActorID, Via: sending.Via}, func() error {
		b, resize := &l.Root.Billing, *sending
		b.Sending = nil
		b.Recorded++
		it := b.item(resize.AddOn)
		if it == nil {
			return nil
		}
		if resize.Cause == Asked {
			// The provider may have done more than it was asked to, such as ending a trial.
			l.hear()
		} else {
			l.noteSendOutcome(it, resize, answer)
		}
		switch answer.Outcome {
		case NoAnswer:
			resize.Lost, b.Sending = true, &resize
			l.hear()
		case StepAwaitsPayment:
			step := Step{From: resize.Steps[0].From, To: resize.Steps[0].To, Charge: AwaitingPayment}
			it.AwaitedQuantity, it.AwaitsPaymentUntil, it.PaymentURL = step.To, answer.PayBy, answer.PaymentURL
			l.recordStep(it, resize, step)
		case StepAccepted:
			if err := l.acceptStep(it, resize); err != nil || len(resize.Steps) == 1 {
				return err
			}
			resize.Steps = resize.Steps[1:]
			l.startSending(resize, deadline)
		}
		return nil
	})
}

// noteSendOutcome paces the billing job's own sending.
func (l *Ledger) noteSendOutcome(it *BilledItem, resize Resize, answer Answer) {
	refused := answer.Outcome != NoAnswer && answer.Outcome != ProviderBusy
	switch {
	case answer.Outcome == StepAccepted:
		l.Root.Billing.SentAt = l.Now
	case refused && resize.Cause == OverageDue:
		it.SettleAt, it.SettlementRefusal = l.Now.Add(settlementRetry), cmp.Or(answer.Reason, l.Provider.Name)
	default:
		it.Failure = SendFailure{Count: it.Failure.Count + 1, Reason: answer.Reason}
		if refused {
			it.Failure.Count = max(it.Failure.Count, failuresReported)
		}
		it.SendAt = l.Now.Add(min(l.Provider.Pause<<min(it.Failure.Count, 16), longestSendPause))
	}
}

// acceptStep notes that the provider has made the first step of a resize.
func (l *Ledger) acceptStep(it *BilledItem, resize Resize) error {
	step, had := resize.Steps[0], it.seats()
	it.take(step)
	l.recordStep(it, resize, step)
	if len(resize.Steps) == 1 {
		return l.concludeResize(it, resize, had)
	}
	if it.Lowering == nil && (it.AddOn != "" || !l.Root.FollowsUse()) {
		it.Lowering = &Lowering{From: had, To: had}
	}
	return nil
}

// concludeResize gives an item, which had so many seats, those that follow from a quantity which the provider has.
func (l *Ledger) concludeResize(it *BilledItem, resize Resize, had int) error {
	it.Failure, it.SendAt = SendFailure{}, time.Time{}
	if it.AddOn == "" {
		l.Root.Billing.Turnover = l.Root.Billing.Turnover.since(resize.Turnover)
	}
	switch {
	case resize.Cause == UseChanged, resize.Cause == Restored:
		return nil
	case resize.Cause == OverageDue && it.lowersAtRenewal():
		it.Lowering = &Lowering{From: resize.Total, To: it.Lowering.To}
	case resize.AtRenewal:
		it.Lowering = &Lowering{From: min(had, it.PaidFor), To: resize.Total}
	default:
		it.Lowering = nil
	}
	if resize.Cause == OverageDue {
		l.Root.forgetOverages(had, resize.Total-had)
		it.planSettlement(l.Now)
	}
	return l.putCall(it.AddOn, billingCall{Seats: new(it.seats())})
}

// resolveLostAnswer tells from a read whether a step whose answer was lost has been made. One that hasn't
// stays, in case it is still on its way, until its deadline.
func (l *Ledger) resolveLostAnswer(report ProviderReport) error {
	sending := l.Root.Billing.Sending
	if sending == nil {
		return nil
	}
	return l.applyOrRefuse(Caller{UserID: sending.ActorID, Via: sending.Via}, func() error {
		b, step := &l.Root.Billing, sending.Steps[0]
		b.Sending = nil
		var now *SubscriptionItem
		it := b.item(sending.AddOn)
		if it != nil && report.subscription(it.SubscriptionID) != nil {
			now = report.subscription(it.SubscriptionID).item(it.AddOn)
		}
		switch {
		case now != nil && now.Quantity == step.To && (step.Charge != PaymentWithdrawn || now.AwaitedQuantity == 0):
			return l.acceptStep(it, *sending)
		case now != nil && now.AwaitedQuantity == step.To:
			l.recordStep(it, *sending, Step{From: step.From, To: step.To, Charge: AwaitingPayment})
		case report.AskedAt.Before(sending.Deadline):
			b.Sending = sending
		}
		return nil
	})
}

// SentQuantity is the facts of a step that the provider has made.
type SentQuantity struct {
	Step
	SubscriptionID string `json:"subscriptionId"`
	PeriodEndsOn   Date   `json:"periodEndsOn,omitempty"`
	// Joined and Left count those who took a plan seat and gave one up since the quantity before. The event's
	// users are the first of each, and LeftIDs tells them apart.
	Joined  int      `json:"joined,omitempty"`
	Left    int      `json:"left,omitempty"`
	LeftIDs []string `json:"leftIds,omitempty"`
}

func (l *Ledger) recordStep(it *BilledItem, resize Resize, step Step) {
	detail := l.planDetail()
	if it.AddOn != "" {
		detail = l.seatDetail(l.Root.Slot(it.AddOn))
	}
	detail.Reason, detail.Sent = resize.Cause, &SentQuantity{Step: step, SubscriptionID: it.SubscriptionID}
	if !it.PeriodEnd.IsZero() {
		detail.Sent.PeriodEndsOn = DateOf(it.PeriodEnd)
	}
	var people []*Person
	if turnover := resize.Turnover; len(resize.Steps) == 1 {
		detail.Sent.Joined, detail.Sent.Left = turnover.Joined.count(), turnover.Left.count()
		detail.Sent.LeftIDs, people = turnover.Left.IDs, turnover.people()
	}
	l.record(QuantitySent, people, detail)
}

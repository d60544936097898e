package seats

import (
	"slices"
	"time"
)

// ProblemKind says what is wrong with a group's billing. The values are stored, and are in webhooks.
type ProblemKind string

// The problems that a subscription shows.
const (
	// NoLongerNamed is for the plan or an add-on that is kept, because an unlabelled price may be giving it.
	NoLongerNamed ProblemKind = "NO_LONGER_NAMED"
	GivesNothing  ProblemKind = "GIVES_NOTHING"
	// BadValue is for a price's Key, PlanAndAddOn for a price that says it is both, and TwoItems for a
	// subscription that has the same thing twice.
	BadValue           ProblemKind = "BAD_VALUE"
	PlanAndAddOn       ProblemKind = "PLAN_AND_ADD_ON"
	TwoItems           ProblemKind = "TWO_ITEMS"
	PaidTwice          ProblemKind = "PAID_TWICE"
	VoidInvoice        ProblemKind = "VOID_INVOICE"
	CannotReadProducts ProblemKind = "CANNOT_READ_PRODUCTS"
	CannotReadInvoices ProblemKind = "CANNOT_READ_INVOICES"
	// UnknownKey is for a Key of a price or its product that is likely to be mistyped.
	UnknownKey ProblemKind = "UNKNOWN_KEY"
	// HostGivesMore is for a subscription that runs again, after the host put more seats in its place.
	HostGivesMore ProblemKind = "HOST_GIVES_MORE"
	// NotApplied is for an item whose values are understood, and break a rule or a limit.
	NotApplied ProblemKind = "NOT_APPLIED"
	// PaidForInDoubt is for an item that was changed at the provider while its period was billed for more seats
	// than its quantity.
	PaidForInDoubt ProblemKind = "PAID_FOR_IN_DOUBT"
)

// The problems of a quantity that is due, and has not been sent.
const (
	QuantityHeld ProblemKind = "QUANTITY_HELD"
	// QuantityWaits is behind another change to the subscription, which awaits its payment.
	QuantityWaits     ProblemKind = "QUANTITY_WAITS"
	QuantityRefused   ProblemKind = "QUANTITY_REFUSED"
	SettlementRefused ProblemKind = "SETTLEMENT_REFUSED"
)

// BillingProblem is something that the host has to look at in the provider, with whichever facts its kind has.
type BillingProblem struct {
	Kind           ProblemKind `json:"kind"`
	SubscriptionID string      `json:"subscriptionId"`
	// AddOn is empty for the plan.
	AddOn               string `json:"addOn,omitempty"`
	OtherSubscriptionID string `json:"otherSubscriptionId,omitempty"`
	PriceID             string `json:"priceId,omitempty"`
	Key                 string `json:"key,omitempty"`
	Value               string `json:"value,omitempty"`
	// Quantity is the provider's, and Due the one that it should have.
	Quantity int `json:"quantity,omitempty"`
	Due      int `json:"due,omitempty"`
	// Reason is in the provider's words, or those of a refusal.
	Reason string `json:"reason,omitempty"`
}

func (p BillingProblem) of(kind ProblemKind, addOn string) BillingProblem {
	p.Kind, p.AddOn = kind, addOn
	return p
}

// isOfSubscription tells the problems that last until the next read from those that any change can end.
func (p BillingProblem) isOfSubscription() bool {
	return p.Kind != QuantityHeld && p.Kind != QuantityWaits && p.Kind != QuantityRefused && p.Kind != SettlementRefused
}

// isSameAs holds for a problem that differs only in its numbers, or in the provider's words.
func (p BillingProblem) isSameAs(other BillingProblem) bool {
	p.Quantity, p.Due, p.Reason = other.Quantity, other.Due, other.Reason
	return p == other
}

// obstacleTo is why the billing job can't send a quantity that is due, or empty.
func (it *BilledItem) obstacleTo(due Resize, now time.Time) ProblemKind {
	switch {
	case it.Held:
		return QuantityHeld
	case it.awaitsPayment() && (due.Cause != Restored || !Passed(it.withdrawAt(), now)):
		return QuantityWaits
	case due.Cause == OverageDue && (it.State == SubscriptionOverdue || it.Scheduled || it.CollectionPaused):
		return SettlementRefused
	}
	return ""
}

// sendingProblem is what keeps an item from the quantity that it should have.
func (it *BilledItem) sendingProblem(r *Root, due Resize, differs bool, now time.Time) (BillingProblem, bool) {
	problem := BillingProblem{SubscriptionID: it.SubscriptionID, AddOn: it.AddOn, Quantity: it.Quantity, Due: due.Total}
	switch obstacle := it.obstacleTo(due, now); {
	case differs && obstacle != "" && (obstacle != QuantityWaits || due.Cause != Restored):
		// The purchase that a Restored waits for would make it needless, so that is no problem.
		problem.Kind = obstacle
	case it.Failure.Count >= failuresReported:
		problem.Kind, problem.Reason = QuantityRefused, it.Failure.Reason
	case it.SettlementRefusal != "" && it.State.runs():
		problem.Kind, problem.Due, problem.Reason = SettlementRefused, it.seats()+r.Owed(), it.SettlementRefusal
	}
	return problem, problem.Kind != ""
}

// recordProblems tells of each problem that is new since before, and of the end of the last one.
func (l *Ledger) recordProblems(before []BillingProblem) {
	b, first := &l.Root.Billing, len(l.Events)
	found := b.Problems
	b.Problems = nil
	for _, problem := range found {
		if slices.ContainsFunc(b.Problems, problem.isSameAs) {
			continue
		}
		b.Problems = append(b.Problems, problem)
		if !slices.ContainsFunc(before, problem.isSameAs) {
			detail := l.planDetail()
			detail.Problem = new(problem)
			l.record(BillingProblemFound, nil, detail)
		}
	}
	if len(b.Problems) == 0 && len(before) > 0 {
		l.record(BillingProblemsEnded, nil, l.planDetail())
	}
	// Whoever made the change that brought a problem to light did not make the problem.
	for i := first; i < len(l.Events); i++ {
		l.Events[i].ActorID, l.Events[i].Via = "", ""
	}
}

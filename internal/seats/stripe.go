package seats

import (
	"cmp"
	"slices"
	"time"
)

// StripeState is what a top-level group remembers of being billed through Stripe.
type StripeState struct {
	Items []StripeItem `json:"items,omitempty"`
	// SyncAt is when the Stripe job next has work; zero for never.
	SyncAt time.Time `json:"syncAt,omitzero"`
	// Heard counts the hints that something has changed in Stripe, so that one which comes during a run of
	// the job brings another run.
	Heard int64 `json:"heard,omitempty"`
	// Recorded counts the answers of Stripe's that were recorded, so that an older one can't undo a newer.
	Recorded int64 `json:"recorded,omitempty"`
	// SentAt is when the job last changed a quantity in Stripe.
	SentAt time.Time `json:"sentAt,omitzero"`
}

// StripeItem is the subscription item that pays for an add-on or, when AddOn is empty, the plan.
type StripeItem struct {
	AddOn          string `json:"addOn,omitempty"`
	SubscriptionID string `json:"subscriptionId"`
}

// StripeItem is the item that pays for addOn, or the plan if that is empty. It is nil if none does.
func (r *Root) StripeItem(addOn string) *StripeItem {
	if i := slices.IndexFunc(r.Stripe.Items, func(item StripeItem) bool { return item.AddOn == addOn }); i >= 0 {
		return &r.Stripe.Items[i]
	}
	return nil
}

// StripeOrder is the billing calls that make a group match what Stripe says now.
type StripeOrder struct {
	// Recorded is the group's count from before Stripe was asked.
	Recorded   int64
	Items      []StripeItem
	Plan       *PlanInput
	CancelPlan bool
	Purchases  []PurchaseInput
}

// FollowStripe makes the order's calls. If another answer has been recorded since Stripe was asked, nobody can
// tell which is newer, so it reports false and has the job ask again. After a refusal the ledger must be discarded.
func (l *Ledger) FollowStripe(a Access, order StripeOrder) (bool, error) {
	if err := a.MayBill(); err != nil {
		return false, err
	}
	if order.Recorded != l.Root.Stripe.Recorded {
		l.HearFromStripe(l.Now)
		return false, nil
	}
	var err error
	if order.Plan != nil {
		err = l.SetPlan(a, *order.Plan)
	} else if order.CancelPlan {
		err = l.CancelPlan(a, time.Time{})
	}
	for _, purchase := range order.Purchases {
		err = cmp.Or(err, l.PurchaseAddOn(a, purchase))
	}
	l.applyAsServer(func() { l.Root.Stripe.Items, l.Root.Stripe.Recorded = order.Items, order.Recorded+1 })
	return true, err
}

// RecordPaid sets a seat total that Stripe has just accepted from the caller.
func (l *Ledger) RecordPaid(by Caller, addOn string, total int) error {
	if err := l.bill(Access{Caller: by}, addOn, billingCall{Seats: &total}); err != nil {
		return err
	}
	l.applyAsServer(func() { l.Root.Stripe.Recorded++ })
	l.HearFromStripe(l.Now)
	return nil
}

// HearFromStripe has the Stripe job run by this time.
func (l *Ledger) HearFromStripe(at time.Time) {
	l.applyAsServer(func() {
		l.Root.Stripe.Heard++
		l.Root.Stripe.SyncAt = Earliest(l.Root.Stripe.SyncAt, at)
	})
}

// StripeRun is what one run of the Stripe job saw and did.
type StripeRun struct {
	// Heard is the group's count from before Stripe was asked.
	Heard int64
	// Quantity is that of the plan's item, as the run left it in Stripe. Sent says that the run changed it.
	Quantity int
	Sent     bool
	// Again is when there is reason to look again; zero for never.
	Again time.Time
}

// QuantityDue is the quantity that the plan's item in Stripe has to follow, if there is one.
func (r *Root) QuantityDue() (quantity int, follows bool) {
	return r.Usage().Purchased, r.FollowsUse() && r.StripeItem("") != nil
}

// MaySendQuantity reports whether the last change of the quantity in Stripe is a whole pause ago.
func (s StripeState) MaySendQuantity(now time.Time, pause time.Duration) bool {
	return !s.SentAt.Add(pause).After(now)
}

// FinishStripe plans the Stripe job's next run.
func (l *Ledger) FinishStripe(run StripeRun) {
	l.applyAsServer(func() {
		state := &l.Root.Stripe
		if run.Sent {
			state.SentAt = l.Now
		}
		state.SyncAt = run.Again
		if quantity, follows := l.Root.QuantityDue(); follows && quantity != run.Quantity {
			state.SyncAt = Earliest(state.SyncAt, cmp.Or(state.SentAt, l.Now).Add(l.StripePause))
		}
		if state.Heard != run.Heard {
			state.SyncAt = l.Now
		}
	})
}

// scheduleStripe has the job run a pause after the seats bought have moved, which gathers a burst of
// changes into one call.
func (l *Ledger) scheduleStripe(before *Root) {
	if r := l.Root; r.StripeItem("") != nil && r.Usage().Purchased != before.Usage().Purchased {
		r.Stripe.SyncAt = Earliest(r.Stripe.SyncAt, l.Now.Add(l.StripePause))
	}
}

package seats

import (
	"slices"
	"time"
)

// Provider is the billing provider that a node is connected to. Its Name is empty if there is none.
type Provider struct {
	Name string
	// GroupKey is the key by which a subscription's metadata names its group.
	GroupKey string
	// Pause is how long changes of the seats used are gathered before the provider is told.
	Pause time.Duration
}

// BillingState is what a top-level group remembers of being billed through the provider.
type BillingState struct {
	Items         []BilledItem        `json:"items,omitempty"`
	Subscriptions []KnownSubscription `json:"subscriptions,omitempty"`
	Problems      []BillingProblem    `json:"problems,omitempty"`
	// Sending is the one change of quantity that is on its way to the provider, or whose answer was lost.
	Sending *Resize `json:"sending,omitempty"`
	// Turnover is counted only while the plan's quantity depends on the seats used.
	Turnover Turnover `json:"turnover,omitzero"`

	// Heard counts the hints that something has changed at the provider, so that one which comes during a
	// read brings another read. HeardAt is the time of the first since the last read.
	Heard   int64     `json:"heard,omitempty"`
	HeardAt time.Time `json:"heardAt,omitzero"`
	// Recorded counts the provider's answers that were recorded, so that an older one can't undo a newer.
	Recorded int64 `json:"recorded,omitempty"`
	// ReadAt is when the subscriptions were last read, and SentAt when the job last changed a quantity.
	ReadAt time.Time `json:"readAt,omitzero"`
	SentAt time.Time `json:"sentAt,omitzero"`
	// SyncAt is when the billing job next has work; zero for never.
	SyncAt time.Time `json:"syncAt,omitzero"`
}

// clone copies Items, the only part that is changed in place.
func (b BillingState) clone() BillingState {
	b.Items = slices.Clone(b.Items)
	return b
}

// KnownSubscription is one that names the group and has not ended.
type KnownSubscription struct {
	ID string `json:"id"`
	// Digest is that of the Subscription as it was last matched.
	Digest string `json:"digest,omitempty"`
	// Charging holds while it makes invoices, or will after its trial.
	Charging bool `json:"charging,omitempty"`
	// GavePlan is set once it has without a hold, after which its quantity is no longer new to us.
	GavePlan bool `json:"gavePlan,omitempty"`
	// Displaced has those of its items that count for nothing beside another subscription's, and are billed for
	// more than their quantity. The provider could not tell us that, should they count again.
	Displaced []BilledItem `json:"displaced,omitempty"`
	// TakenOver has the add-ons, and an empty string for the plan, that the host has set in its place.
	TakenOver []string `json:"takenOver,omitempty"`
}

func (b BillingState) known(id string) KnownSubscription {
	if i := slices.IndexFunc(b.Subscriptions, func(known KnownSubscription) bool { return known.ID == id }); i >= 0 {
		return b.Subscriptions[i]
	}
	return KnownSubscription{}
}

// Matches reports whether the group has been made to match the subscription as it is now.
func (b BillingState) Matches(sub Subscription) bool {
	return b.known(sub.ID).Digest == sub.digest()
}

// BilledItem is the subscription item that pays for an add-on or the plan, or did until its subscription lapsed.
type BilledItem struct {
	SubscriptionID string `json:"subscriptionId"`
	SubscriptionFacts
	ItemFacts
	// InDoubt is set while the subscription runs, and we can't tell whether it still has the item.
	InDoubt bool `json:"inDoubt,omitempty"`
	// InvoiceVoid is set for the first period of a subscription whose first invoice is void.
	InvoiceVoid bool `json:"invoiceVoid,omitempty"`

	// PaidFor is the total that the period is billed for. It is above Quantity after a fall without credit.
	PaidFor  int       `json:"paidFor,omitempty"`
	Lowering *Lowering `json:"lowering,omitempty"`
	// PaidForInDoubt is set once the item has been changed at the provider while PaidFor was above Quantity. The
	// provider may have prorated that without regard to the seats between the two.
	PaidForInDoubt bool `json:"paidForInDoubt,omitempty"`

	// Held keeps the job from sending a quantity, until the two agree or someone releases it.
	Held bool `json:"held,omitempty"`
	// SendAt is when the job may send a quantity that is due.
	SendAt  time.Time   `json:"sendAt,omitzero"`
	Failure SendFailure `json:"failure,omitzero"`
	// SettleAt is when the plan's overage is next charged for. SettlementRefusal is why the last try failed.
	SettleAt          time.Time `json:"settleAt,omitzero"`
	SettlementRefusal string    `json:"settlementRefusal,omitempty"`
}

// Lowering keeps From seats until the period ends, while the provider has the quantity To, at which it renews.
// The two are equal while a change of several steps has put the quantity elsewhere, to which the job takes it
// back should the change fail.
type Lowering struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// SendFailure counts the job's tries that have failed in a row. Reason is in the provider's words.
type SendFailure struct {
	Count  int    `json:"count"`
	Reason string `json:"reason"`
}

// seats is how many the item gives now.
func (it *BilledItem) seats() int {
	if it.Lowering != nil {
		return it.Lowering.From
	}
	return it.Quantity
}

// isFollowed reports whether the item's quantity is known to be what is paid for, so that another can be due.
func (it *BilledItem) isFollowed() bool { return it.State.runs() && !it.InDoubt }

func (it *BilledItem) lowersAtRenewal() bool {
	return it.Lowering != nil && it.Lowering.To < it.Lowering.From
}

// item is the item of addOn, or of the plan if that is empty, even if it has lapsed.
func (b BillingState) item(addOn string) *BilledItem {
	for i := range b.Items {
		if b.Items[i].AddOn == addOn {
			return &b.Items[i]
		}
	}
	return nil
}

// itemIn is what is remembered of a subscription's item for addOn, whether or not it is the one that counts.
func (b BillingState) itemIn(subscriptionID, addOn string) *BilledItem {
	for _, it := range slices.Concat(b.Items, b.known(subscriptionID).Displaced) {
		if it.SubscriptionID == subscriptionID && it.AddOn == addOn {
			return &it
		}
	}
	return nil
}

// BilledItem is the item that pays for addOn, or the plan if that is empty. It is nil if none does.
func (r *Root) BilledItem(addOn string) *BilledItem {
	if it := r.Billing.item(addOn); it != nil && it.State.runs() {
		return it
	}
	return nil
}

// Lowered is the period that an owner has chosen fewer seats for, of addOn or else the plan, if there is one.
func (r *Root) Lowered(addOn string) (startsOn Date, seats int, lowered bool) {
	if it := r.BilledItem(addOn); it != nil && it.lowersAtRenewal() {
		return DateOf(it.PeriodEnd), it.Lowering.To, true
	}
	return "", 0, false
}

// Overdue reports whether a payment has failed or is late, while access goes on.
func (r *Root) Overdue() bool {
	for i := range r.Billing.Items {
		if r.Billing.Items[i].State == SubscriptionOverdue {
			return true
		}
	}
	return r.Plan != nil && r.Plan.Overdue
}

// PaymentURL is where an open invoice can be paid or confirmed, or empty. One that access depends on comes first.
func (r *Root) PaymentURL() (link string) {
	for _, it := range r.Billing.Items {
		if it.PaymentURL != "" && (it.State == SubscriptionOverdue || it.State == SubscriptionLapsed) {
			return it.PaymentURL
		}
		if it.PaymentURL != "" && (link == "" || it.awaitsPayment()) {
			link = it.PaymentURL
		}
	}
	if link == "" && r.Plan != nil {
		return r.Plan.PaymentURL
	}
	return link
}

// HearFromProvider has the billing job read the group's subscriptions.
func (l *Ledger) HearFromProvider() { l.applyAsServer(l.hear) }

func (l *Ledger) hear() {
	l.Root.Billing.Heard++
	l.Root.Billing.HeardAt = Earliest(l.Root.Billing.HeardAt, l.Now)
}

// AwaitsNewsOf reports whether a change to the subscription may give access or seats that someone is waiting
// for. A renewal doesn't.
func (b BillingState) AwaitsNewsOf(subscriptionID string) bool {
	return !slices.ContainsFunc(b.Items, func(it BilledItem) bool {
		return it.SubscriptionID == subscriptionID && it.State.runs() && !it.awaitsPayment()
	})
}

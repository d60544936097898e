package seats

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"time"
)

// SubscriptionState is how far a subscription has been paid for.
type SubscriptionState string

// The states. An unstarted subscription has never been paid for. A lapsed one gives nothing until it is paid
// for again, and an ended one never will.
const (
	SubscriptionUnstarted SubscriptionState = "UNSTARTED"
	SubscriptionOnTrial   SubscriptionState = "ON_TRIAL"
	SubscriptionPaid      SubscriptionState = "PAID"
	SubscriptionOverdue   SubscriptionState = "OVERDUE"
	SubscriptionLapsed    SubscriptionState = "LAPSED"
	SubscriptionEnded     SubscriptionState = "ENDED"
)

func (s SubscriptionState) runs() bool {
	return s == SubscriptionOnTrial || s == SubscriptionPaid || s == SubscriptionOverdue
}

// Subscription is one of the provider's, as it was just read.
type Subscription struct {
	ID string
	// GroupID is empty if it names no group.
	GroupID   string
	CreatedAt time.Time
	SubscriptionFacts
	// Charging holds while it makes invoices, or will after its trial.
	Charging bool
	// InvoiceVoid says that its latest invoice is its first, and void. IgnoresVoid says that this is on purpose.
	InvoiceVoid, IgnoresVoid bool

	// Items are those that give the plan or an add-on, at most one for each.
	Items []SubscriptionItem
	// Unlabelled has the prices that don't say what they give, or are metered. Those marked as unrelated are
	// left out.
	Unlabelled []string
	// NotUnderstood has a problem for each item that is labelled wrongly.
	NotUnderstood []BillingProblem
	// UnknownKeys has one for each metadata key of its items that looks like ours, and isn't. It stops nothing.
	UnknownKeys []BillingProblem
	// LacksProducts and LacksInvoices say that our key may not read those.
	LacksProducts, LacksInvoices bool
}

// SubscriptionFacts are what the rules remember of a subscription with each of its items.
type SubscriptionFacts struct {
	State SubscriptionState `json:"state"`
	// TrialEndsAt is zero unless it is on trial.
	TrialEndsAt time.Time `json:"trialEndsAt,omitzero"`
	// ByInvoice is for a customer who is sent invoices, and not charged automatically.
	ByInvoice        bool `json:"byInvoice,omitempty"`
	CollectionPaused bool `json:"collectionPaused,omitempty"`
	// Scheduled is set under a schedule, whose next phase has quantities of its own.
	Scheduled bool `json:"scheduled,omitempty"`
	// PaymentURL is the page of its latest invoice, while that is open.
	PaymentURL string `json:"paymentUrl,omitempty"`
	// AwaitsPaymentUntil is when a change that applies once it is paid for expires; zero without one.
	AwaitsPaymentUntil time.Time `json:"awaitsPaymentUntil,omitzero"`
}

func (f SubscriptionFacts) awaitsPayment() bool { return !f.AwaitsPaymentUntil.IsZero() }

// SubscriptionItem is the part of a subscription that gives the plan or one add-on.
type SubscriptionItem struct {
	ItemFacts
	// Plan or Purchase has what the price says. The rules add the dates, and the seats unless they follow use.
	Plan     *PlanInput
	Purchase *PurchaseInput
}

// ItemFacts are what the rules remember of a subscription's item.
type ItemFacts struct {
	// AddOn is empty for the plan.
	AddOn       string    `json:"addOn,omitempty"`
	ID          string    `json:"id,omitempty"`
	PriceID     string    `json:"priceId,omitempty"`
	Quantity    int       `json:"quantity,omitempty"`
	PeriodStart time.Time `json:"periodStart,omitzero"`
	PeriodEnd   time.Time `json:"periodEnd,omitzero"`
	// AwaitedQuantity is the one that a change which awaits its payment would give; zero without one.
	AwaitedQuantity int `json:"awaitedQuantity,omitempty"`
	// InvoicesLate says that a charge which is left to the next invoice may wait for more than a month.
	InvoicesLate bool `json:"invoicesLate,omitempty"`

	// LowersAtOnce lets an owner give seats back for a credit, and InvoicesSeats buy more by invoice.
	LowersAtOnce      bool `json:"lowersAtOnce,omitempty"`
	InvoicesSeats     bool `json:"invoicesSeats,omitempty"`
	SettleEveryMonths int  `json:"settleEveryMonths,omitempty"`
	// Says has the optional fields that the price sets, which the host then can't.
	Says OptionalFields `json:"says,omitzero"`
	// UsesProduct is set if any of this comes from the price's product.
	UsesProduct bool `json:"usesProduct,omitempty"`
}

// OptionalFields is a set of those fields of a plan or a purchase that a price may leave to the host.
type OptionalFields struct {
	SelfServe bool `json:"selfServe,omitempty"`
	Dormancy  bool `json:"dormancy,omitempty"`
	Name      bool `json:"name,omitempty"`
	Family    bool `json:"family,omitempty"`
}

// digest differs for subscriptions that differ in anything that the rules go by.
func (s Subscription) digest() string {
	encoded, _ := json.Marshal(s)
	sum := sha256.Sum256(encoded)
	return base64.RawURLEncoding.EncodeToString(sum[:12])
}

func (s Subscription) item(addOn string) *SubscriptionItem {
	for i := range s.Items {
		if s.Items[i].AddOn == addOn {
			return &s.Items[i]
		}
	}
	return nil
}

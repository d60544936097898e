// Package stripetest is a stand-in for a Stripe account on loopback. It keeps state, which stripe-mock does
// not, and a ledger of what each customer is charged and credited. It has stripe-mock judge every kind of
// request that it was sent.
package stripetest

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// The account's credentials, and what each of its prices costs for a seat and a period.
const (
	Key           = "sk_test_standin"
	WebhookSecret = "whsec_standin"
	UnitAmount    = 1000
)

// Metadata is a price's, a product's or a subscription's.
type Metadata = map[string]string

// Item is one price of a subscription. Items whose Product metadata is equal share a product.
type Item struct {
	ID string
	// PriceID is only needed to swap the price of an item that stays.
	PriceID        string
	Price, Product Metadata
	Metered        bool
	Quantity       int
}

// Subscription is as much of one as the stand-in knows.
type Subscription struct {
	ID, Group, Status string
	// Metadata is what it has besides the group.
	Metadata Metadata
	Items    []Item
	// Created and PeriodStart are the present unless they are given.
	Created, PeriodStart, TrialEnd time.Time
	// Yearly is for a period of a year, and not a month.
	Yearly bool
	// Invoiced is collection_method=send_invoice, and Flexible billing_mode=flexible.
	Invoiced, Flexible bool
	// NextPhase, unless it is zero, is the first item's quantity from the next period on, by a schedule.
	NextPhase int
	// OnTestClock leaves it out of lists.
	OnTestClock bool
	// InvoicesMonthly is a pending_invoice_item_interval of a month.
	InvoicesMonthly bool

	latest  *invoice
	pending *pendingUpdate
	// nextItemInvoice is when the lines that wait are next invoiced, under InvoicesMonthly.
	nextItemInvoice time.Time
}

// PeriodEnd is when the subscription renews.
func (sub Subscription) PeriodEnd() time.Time {
	if sub.Yearly {
		return sub.PeriodStart.AddDate(1, 0, 0)
	}
	return sub.PeriodStart.AddDate(0, 1, 0)
}

// AwaitsPayment reports whether it has a pending update.
func (sub Subscription) AwaitsPayment() bool { return sub.pending != nil }

func (sub *Subscription) isCharged() bool { return sub.Status == "active" || sub.Status == "past_due" }

func (sub *Subscription) item(id string) *Item {
	if i := slices.IndexFunc(sub.Items, func(item Item) bool { return item.ID == id }); i >= 0 {
		return &sub.Items[i]
	}
	return nil
}

// Card is how the customers' payment methods answer.
type Card int

// The cards.
const (
	Works Card = iota
	Declined
	// NeedsConfirming asks for authentication every time, and ConfirmsOnSession unless it is charged off session.
	NeedsConfirming
	ConfirmsOnSession
	// Missing and MissingForPendingToo are no payment method. Stripe's docs don't say whether a pending update
	// then leaves an open invoice or is refused, so the stand-in can do either.
	Missing
	MissingForPendingToo
)

// Account is a running stand-in.
type Account struct {
	URL string
	t   testing.TB
	now func() time.Time

	mu       sync.Mutex
	subs     []*Subscription
	products map[string]Metadata
	invoices []*invoice
	lines    []*line
	events   []Event
	updates  []Update
	requests []request
	card     Card
	denied   []string
	fault    func(*http.Request) Fault
	before   func(*http.Request)
}

// Start runs an empty account, by the clock now, until the test ends.
func Start(t testing.TB, now func() time.Time) *Account {
	a := &Account{t: t, now: now, products: map[string]Metadata{}}
	server := httptest.NewServer(a.routes())
	a.URL = server.URL
	t.Cleanup(func() {
		server.Close()
		checkWithStripeMock(t, a.requests)
	})
	return a
}

// Flags point a server at the account.
func (a *Account) Flags() []string {
	return []string{"--stripe-key=" + Key, "--stripe-webhook-secret=" + WebhookSecret, "--stripe-url=" + a.URL}
}

// lock also does what the clock has made due.
func (a *Account) lock() (unlock func()) {
	a.mu.Lock()
	for _, sub := range a.subs {
		a.catchUp(sub)
	}
	return a.mu.Unlock
}

// Subscribe creates a subscription, and returns its id.
func (a *Account) Subscribe(sub Subscription) string {
	defer a.lock()()
	sub.ID, sub.Items = fmt.Sprintf("sub_%04d", len(a.subs)+1), slices.Clone(sub.Items)
	if sub.Created.IsZero() {
		sub.Created = a.now()
	}
	if sub.PeriodStart.IsZero() {
		sub.PeriodStart = a.now()
	}
	a.subs = append(a.subs, &sub)
	a.nameItems(&sub)
	a.billPeriod(&sub, "subscription_create")
	a.changed(&sub)
	return sub.ID
}

// Change edits a subscription, as Stripe's dashboard or its own clock would. A new PeriodStart is billed
// whole, and a new quantity prorated onto the next invoice.
func (a *Account) Change(id string, edit func(*Subscription)) {
	defer a.lock()()
	sub := a.find(id)
	before := a.copyOf(id)
	edit(sub)
	a.nameItems(sub)
	if sub.PeriodStart.Equal(before.PeriodStart) {
		for _, item := range sub.Items {
			from := 0
			if old := before.item(item.ID); old != nil {
				from = old.Quantity
			}
			a.lines = append(a.lines, a.prorations(sub, item.ID, from, item.Quantity)...)
		}
	} else {
		a.billPeriod(sub, "subscription_cycle")
	}
	if sub.Status == "canceled" {
		a.discardPending(sub)
	} else if sub.latest != nil && sub.pending == nil && sub.Status != before.Status {
		sub.latest.follow(sub.Status)
	}
	a.changed(sub)
}

func (a *Account) nameItems(sub *Subscription) {
	for i := range sub.Items {
		if sub.Items[i].ID == "" {
			sub.Items[i].ID = fmt.Sprintf("si_%d_%d", len(a.events), i)
		}
	}
}

// productID registers the product of an item.
func (a *Account) productID(item Item) string {
	for id, metadata := range a.products {
		if maps.Equal(metadata, item.Product) {
			return id
		}
	}
	id := fmt.Sprint("prod_", len(a.products)+1)
	a.products[id] = maps.Clone(item.Product)
	return id
}

func (a *Account) find(id string) *Subscription {
	if i := slices.IndexFunc(a.subs, func(sub *Subscription) bool { return sub.ID == id }); i >= 0 {
		return a.subs[i]
	}
	return nil
}

func (a *Account) copyOf(id string) Subscription {
	sub := *a.find(id)
	sub.Items = slices.Clone(sub.Items)
	return sub
}

// Get is a copy of a subscription.
func (a *Account) Get(id string) Subscription {
	defer a.lock()()
	return a.copyOf(id)
}

// Requests counts those that the account was sent, and that start so, as with "GET /v1/products".
func (a *Account) Requests(prefix string) (count int) {
	defer a.lock()()
	for _, r := range a.requests {
		if strings.HasPrefix(r.method+" "+r.target, prefix) {
			count++
		}
	}
	return count
}

// UseCard says how the customers' payment methods answer from now on.
func (a *Account) UseCard(card Card) {
	defer a.lock()()
	a.card = card
}

// Deny makes the key a restricted one that lacks these permissions, such as rak_product_read.
func (a *Account) Deny(permissions ...string) {
	defer a.lock()()
	a.denied = permissions
}

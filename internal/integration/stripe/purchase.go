package stripe

import (
	"context"
	"errors"
	"net/http"
	"time"

	api "github.com/stripe/stripe-go/v85"
	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// A group may ask for a burst of quotes and purchases, and then one a second, so that no customer uses up
// the requests that all of them share.
const groupBurst = 20

// Quote is what a new seat total would cost, in the currency's smallest unit.
type Quote struct {
	Currency            string
	DueNow, NextInvoice int
}

// Quote asks Stripe for the price of a new total. It is nil when Stripe doesn't bill for those seats.
func (b *Billing) Quote(ctx context.Context, g *store.Group, addOn string, total int) (*Quote, error) {
	if err := g.Access.MayManageSeats(); err != nil || g.Root.StripeItem(addOn) == nil {
		return nil, err
	}
	if err := g.Root.CheckResize(g.Access, addOn, total, g.Today()); err != nil {
		return nil, err
	}
	it, proration, err := b.resizable(ctx, g.Root, addOn, total)
	if err != nil {
		return nil, err
	}
	quote := &Quote{Currency: string(it.sub.Currency)}
	if proration == chargeNow {
		if quote.DueNow, err = b.preview(ctx, it, total, chargeNow); err != nil {
			return nil, err
		}
		proration = noProration
	}
	quote.NextInvoice, err = b.preview(ctx, it, total, proration)
	return quote, err
}

// preview is the amount due on the first invoice that would follow the change.
func (b *Billing) preview(ctx context.Context, it item, total int, proration string) (int, error) {
	invoice, err := call(ctx, b, func() (*api.Invoice, error) {
		return b.api.V1Invoices.CreatePreview(ctx, &api.InvoiceCreatePreviewParams{
			Subscription: &it.sub.ID,
			SubscriptionDetails: &api.InvoiceCreatePreviewSubscriptionDetailsParams{
				Items: []*api.InvoiceCreatePreviewSubscriptionDetailsItemParams{
					{ID: &it.ID, Quantity: new(int64(total))},
				},
				ProrationBehavior: &proration,
			},
		})
	})
	// A subscription that ends with its period has no invoice to come.
	if statusOf(err) == http.StatusNotFound && proration != chargeNow {
		return 0, nil
	} else if err != nil {
		return 0, b.explain(ctx, err, nothingChanged)
	}
	return int(invoice.AmountDue), nil
}

// UpdateSeats changes a seat total for a user. Seats that Stripe bills for are changed in Stripe first.
func (b *Billing) UpdateSeats(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int,
) (*store.Group, error) {
	g, err := b.store.NeedGroup(ctx, by, groupID)
	if err != nil {
		return nil, err
	}
	if g.Root.StripeItem(addOn) == nil {
		return b.store.UpdateSeats(ctx, by, groupID, addOn, total, expected, time.Time{})
	}
	// By then both requests have been answered or given up.
	checkAt := b.store.Now().Add(3 * b.Timeout)
	if g, err = b.store.PreparePayment(ctx, by, groupID, addOn, total, expected, checkAt); err != nil {
		return nil, err
	}
	it, proration, err := b.resizable(ctx, g.Root, addOn, total)
	if err != nil {
		return nil, err
	}
	// A payment that has begun is seen through, whether or not the caller is still waiting.
	ctx = context.WithoutCancel(ctx)
	if total != int(it.Quantity) {
		if err := b.setQuantity(ctx, it, total, proration); err != nil {
			return nil, b.explain(ctx, err, safeToRepeat)
		}
	}
	return b.store.RecordPaid(ctx, by, groupID, addOn, total)
}

// resizable fetches the item that pays for some seats, and says how a change to total is charged.
func (b *Billing) resizable(ctx context.Context, root *seats.Root, addOn string, total int) (item, string, error) {
	b.byGroup.ContainsOrAdd(root.ID, rate.NewLimiter(1, groupBurst))
	if limiter, known := b.byGroup.Get(root.ID); known && !limiter.Allow() {
		return item{}, "", refusal.New(refusal.Unavailable, "Too many prices were asked for. Try again shortly.")
	}
	errChanged := refusal.New(refusal.PurchaseInactive, "The subscription has ended or changed. Reload and try again.")
	paying := root.StripeItem(addOn)
	if paying == nil {
		return item{}, "", errChanged
	}
	sub, err := b.fetch(ctx, paying.SubscriptionID)
	if err != nil {
		return item{}, "", b.explain(ctx, err, nothingChanged)
	}
	items, err := paidItems(root.GroupID, []*api.Subscription{sub})
	it, paid := items[addOn]
	switch {
	case err != nil:
		return it, "", err
	case !paid:
		return it, "", errChanged
	case total <= int(it.Quantity) || sub.Status == api.SubscriptionStatusTrialing:
		return it, prorationLater(it, total), nil
	case sub.Status == api.SubscriptionStatusPastDue:
		return it, "", refusal.New(refusal.PaymentDeclined, "The last invoice is unpaid. Pay it before adding seats.")
	case sub.CollectionMethod == api.SubscriptionCollectionMethodSendInvoice || sub.PauseCollection != nil:
		return it, "", refusal.New(refusal.Forbidden,
			"This subscription isn't charged automatically, so seats are added through your provider.")
	}
	return it, chargeNow, nil
}

// What a caller is told about the state of things when Stripe gave no clear answer.
const (
	nothingChanged = "Nothing was changed or charged. Try again in a moment."
	safeToRepeat   = "If the payment went through, the seats arrive within a few minutes. " +
		"Asking for the same total again charges nothing twice."
)

// explain turns a failed request into a refusal for the caller, and logs a cause that they aren't told.
func (b *Billing) explain(ctx context.Context, err error, outlook string) error {
	if refused, ok := errors.AsType[*refusalOf](err); ok && refused.status == http.StatusPaymentRequired {
		return refusal.New(refusal.PaymentDeclined,
			"The payment was declined, so nothing was changed or charged. Stripe says: %s", refused.message)
	}
	b.store.Log.WarnContext(ctx, "a request to Stripe failed", "error", err)
	if status := statusOf(err); status != 0 && status < http.StatusInternalServerError {
		return refusal.New(refusal.Unavailable, "Stripe refused the request. %s", nothingChanged)
	}
	return refusal.New(refusal.Unavailable, "Stripe did not answer. %s", outlook)
}

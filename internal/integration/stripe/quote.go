package stripe

import (
	"cmp"
	"context"
	"net/http"

	api "github.com/stripe/stripe-go/v85"

	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// Quote implements billing.Provider.
func (c *Client) Quote(ctx context.Context, item seats.BilledItem, resize seats.Resize) (billing.Quote, error) {
	var quote billing.Quote
	var err error
	// preview is the first invoice that would follow a change.
	preview := func(quantity int, proration string) *api.Invoice {
		invoice := &api.Invoice{}
		if err == nil {
			invoice, err = c.preview(ctx, item, quantity, proration)
		}
		quote.Currency = cmp.Or(quote.Currency, string(invoice.Currency))
		return invoice
	}
	proration, from := noProration, item.Quantity
	if steps := resize.Steps; len(steps) > 0 {
		proration, from = prorationOf(steps[len(steps)-1].Charge), steps[len(steps)-1].From
	}
	// A preview is of one step from the present quantity, and so may charge for a step before that is free.
	var free int64
	if proration != noProration && from != item.Quantity {
		free = preview(from, onNextInvoice).Total - preview(from, noProration).Total
	}
	if proration == invoiceNow {
		quote.DueNow = int(max(0, preview(resize.Total, invoiceNow).AmountDue-free))
		proration, free = noProration, 0
	}
	quote.NextInvoice = int(max(0, preview(resize.Total, proration).AmountDue-free))
	if quote.Currency == "" && err == nil {
		var sub *api.Subscription
		if sub, err = c.retrieve(ctx, item.SubscriptionID); err == nil {
			quote.Currency = string(sub.Currency)
		}
	}
	return quote, err
}

// preview is empty for a subscription that ends with its period, which has no invoice to come.
func (c *Client) preview(
	ctx context.Context, item seats.BilledItem, quantity int, proration string,
) (*api.Invoice, error) {
	invoice, err := call(ctx, c, func() (*api.Invoice, error) {
		return c.api.V1Invoices.CreatePreview(ctx, &api.InvoiceCreatePreviewParams{
			Subscription: &item.SubscriptionID,
			SubscriptionDetails: &api.InvoiceCreatePreviewSubscriptionDetailsParams{
				Items: []*api.InvoiceCreatePreviewSubscriptionDetailsItemParams{
					{ID: &item.ID, Quantity: new(int64(quantity))},
				},
				ProrationBehavior: &proration,
			},
		})
	})
	if statusOf(err) == http.StatusNotFound && proration != invoiceNow {
		return &api.Invoice{}, nil
	} else if err != nil {
		return &api.Invoice{}, err
	}
	return invoice, nil
}

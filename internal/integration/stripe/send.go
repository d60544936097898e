package stripe

import (
	"context"
	"errors"
	"net/http"
	"strings"

	api "github.com/stripe/stripe-go/v85"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// The values of proration_behavior.
const (
	invoiceNow    = "always_invoice"
	onNextInvoice = "create_prorations"
	noProration   = "none"
)

func prorationOf(charge seats.Charge) string {
	switch charge {
	case seats.ChargedNow, seats.InvoicedNow:
		return invoiceNow
	case seats.OnNextInvoice, seats.Credited:
		return onNextInvoice
	default:
		return noProration
	}
}

// Send implements billing.Provider. If a step needs a payment which fails, Stripe changes nothing.
func (c *Client) Send(ctx context.Context, item seats.BilledItem, resize seats.Resize) seats.Answer {
	step := resize.Steps[0]
	if step.Charge == seats.PaymentWithdrawn {
		return c.answerTo(ctx, c.withdraw(ctx, item.SubscriptionID))
	}
	params := updateOf(item, step)
	if step.Charge == seats.ChargedNow {
		// Without off_session, some cards that renew unaided ask to be confirmed.
		params.PaymentBehavior, params.OffSession = new("error_if_incomplete"), new(true)
	}
	if step.Charge == seats.OnNextInvoice && item.InvoicesLate {
		params.PendingInvoiceItemInterval = &api.SubscriptionUpdatePendingInvoiceItemIntervalParams{
			Interval: new("month"),
		}
	}
	_, err := c.update(ctx, item.SubscriptionID, params)
	if resize.Cause == seats.Asked && (needsConfirming(err) || lacksPaymentMethod(err)) && !c.invoices.lacking() {
		// A pending update can't be the first try, since bank debits don't support it.
		if answer := c.askForPayment(ctx, item, step); answer.Outcome != seats.StepRefused {
			return answer
		}
	}
	return c.answerTo(ctx, err)
}

func updateOf(item seats.BilledItem, step seats.Step) *api.SubscriptionUpdateParams {
	return &api.SubscriptionUpdateParams{
		Items:             []*api.SubscriptionUpdateItemParams{{ID: &item.ID, Quantity: new(int64(step.To))}},
		ProrationBehavior: new(prorationOf(step.Charge)),
	}
}

func (c *Client) update(
	ctx context.Context, id string, params *api.SubscriptionUpdateParams,
) (*api.Subscription, error) {
	return call(ctx, c, func() (*api.Subscription, error) { return c.api.V1Subscriptions.Update(ctx, id, params) })
}

// askForPayment makes a pending update, which applies once the customer has paid on its invoice's page.
func (c *Client) askForPayment(ctx context.Context, item seats.BilledItem, step seats.Step) seats.Answer {
	params := updateOf(item, step)
	params.PaymentBehavior = new("pending_if_incomplete")
	params.AddExpand("latest_invoice")
	sub, err := c.update(ctx, item.SubscriptionID, params)
	if err != nil || sub.PendingUpdate == nil {
		return c.answerTo(ctx, err)
	}
	return seats.Answer{
		Outcome: seats.StepAwaitsPayment, PaymentURL: paymentURL(sub.LatestInvoice),
		PayBy: timeOf(sub.PendingUpdate.ExpiresAt),
	}
}

// withdraw voids the invoice of a subscription's pending update, which discards the update.
func (c *Client) withdraw(ctx context.Context, id string) error {
	sub, err := c.retrieve(ctx, id)
	if err != nil {
		return err
	}
	invoice := sub.LatestInvoice
	if sub.PendingUpdate == nil || invoice == nil ||
		invoice.BillingReason != api.InvoiceBillingReasonSubscriptionUpdate {
		return &errorAnswer{status: http.StatusBadRequest, message: "its latest invoice is not a pending update's"}
	}
	_, err = call(ctx, c, func() (*api.Invoice, error) { return c.api.V1Invoices.VoidInvoice(ctx, invoice.ID, nil) })
	return err
}

func needsConfirming(err error) bool {
	answer, ok := errors.AsType[*errorAnswer](err)
	return ok && (answer.code == api.ErrorCodeAuthenticationRequired ||
		strings.HasSuffix(string(answer.code), "_requires_action"))
}

// lacksPaymentMethod goes by the message, since the code is that of anything missing.
func lacksPaymentMethod(err error) bool {
	answer, ok := errors.AsType[*errorAnswer](err)
	return ok && answer.status == http.StatusBadRequest && strings.Contains(answer.message, "default payment method")
}

// answerTo says what became of a write that ended in err, and logs a failure that isn't the customer's.
func (c *Client) answerTo(ctx context.Context, err error) seats.Answer {
	answer, answered := errors.AsType[*errorAnswer](err)
	switch {
	case err == nil:
		return seats.Answer{Outcome: seats.StepAccepted}
	case lacksPaymentMethod(err):
		return seats.Answer{Outcome: seats.NoPaymentMethod, Reason: answer.message}
	case answered && answer.status == http.StatusPaymentRequired || needsConfirming(err):
		return seats.Answer{Outcome: seats.StepDeclined, Reason: answer.message}
	}
	c.Log.WarnContext(ctx, "a request to Stripe failed", "error", err)
	switch {
	case !answered || answer.status >= http.StatusInternalServerError:
		return seats.Answer{Outcome: seats.NoAnswer, Reason: err.Error()}
	case answer.status == http.StatusTooManyRequests:
		return seats.Answer{Outcome: seats.ProviderBusy, Reason: answer.message}
	}
	return seats.Answer{Outcome: seats.StepRefused, Reason: answer.message}
}

package stripetest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// pendingFor is the longest that a pending update waits for its payment.
const pendingFor = 23 * time.Hour

// Update is a change of quantity that the account was sent and has applied.
type Update struct {
	Subscription, Item string
	// Status is the subscription's at the time.
	Status    string
	From, To  int
	Proration string
	// Charged is what was invoiced for it at once.
	Charged int
	// SeatsBilled is the item's afterwards. Above To, after a proration, some seats are paid for twice. Below
	// it, some are not paid for.
	SeatsBilled int
}

// Updates lists the changes of quantity that the account was sent.
func (a *Account) Updates() []Update {
	defer a.lock()()
	return slices.Clone(a.updates)
}

func (a *Account) apply(sub *Subscription, update Update) {
	sub.item(update.Item).Quantity = update.To
	update.SeatsBilled, _ = sum(a.linesOfPeriod(sub, update.Item))
	a.updates = append(a.updates, update)
	a.changed(sub)
}

func (a *Account) update(r *http.Request) (int, object) {
	sub, form := a.find(r.PathValue("id")), r.PostForm
	item := sub.item(form.Get("items[0][id]"))
	pends := form.Get("payment_behavior") == "pending_if_incomplete"
	switch {
	case slices.Contains(a.denied, "rak_subscription_write"):
		return denial("rak_subscription_write")
	case item == nil || sub.Status == "canceled":
		return failure(http.StatusBadRequest, "That item can't be updated.")
	case item.Metered:
		return failure(http.StatusBadRequest, "A metered price has no quantity.")
	case pends && (sub.Invoiced || form.Has("off_session") || form.Has("pending_invoice_item_interval[interval]")):
		return failure(http.StatusBadRequest, "A pending update doesn't support that.")
	case sub.pending != nil && !pends:
		a.t.Errorf("%s was changed beside a pending update, whose payment could undo that", sub.ID)
	}
	a.discardPending(sub)
	update := Update{
		Subscription: sub.ID, Item: item.ID, Status: sub.Status, From: item.Quantity,
		Proration: cmp.Or(form.Get("proration_behavior"), "create_prorations"),
	}
	update.To, _ = strconv.Atoi(form.Get("items[0][quantity]"))
	switch lines := a.prorations(sub, item.ID, update.From, update.To); {
	case update.Proration == "none" || lines == nil:
	case update.Proration == "create_prorations":
		a.lines = append(a.lines, lines...)
	default:
		_, update.Charged = sum(lines)
		if status, body := a.invoiceNow(r, sub, update, lines); status != 0 {
			return status, body
		}
	}
	if form.Get("pending_invoice_item_interval[interval]") == "month" {
		sub.InvoicesMonthly, sub.nextItemInvoice = true, a.now().AddDate(0, 1, 0)
	}
	a.apply(sub, update)
	return http.StatusOK, a.show(sub, nil)
}

// invoiceNow charges for an update. It gives an answer if the update is not to be applied.
func (a *Account) invoiceNow(r *http.Request, sub *Subscription, update Update, lines []*line) (int, object) {
	const reason = "subscription_update"
	behavior, card := r.PostForm.Get("payment_behavior"), a.card
	switch {
	case sub.Invoiced:
		a.issue(sub, reason, "open", lines)
	case update.Charged <= 0, card == Works, card == ConfirmsOnSession && r.PostForm.Get("off_session") == "true":
		a.issue(sub, reason, "paid", lines)
	case card == MissingForPendingToo, card == Missing && behavior != "pending_if_incomplete":
		return coded(http.StatusBadRequest, "resource_missing",
			"This customer has no attached payment source or default payment method.")
	case behavior == "pending_if_incomplete":
		a.issueAlone(sub, reason, "open", lines)
		expiresAt := slices.MinFunc([]time.Time{a.now().Add(pendingFor), sub.PeriodEnd()}, time.Time.Compare)
		sub.pending = &pendingUpdate{update, expiresAt}
		a.changed(sub)
		expand, _, _ := a.expansion(r)
		return http.StatusOK, a.show(sub, expand)
	case behavior != "error_if_incomplete":
		a.issue(sub, reason, "open", lines)
		sub.Status = "past_due"
	case card == Declined:
		return coded(http.StatusPaymentRequired, "card_declined", "Your card was declined.")
	default:
		return coded(http.StatusPaymentRequired, "subscription_payment_intent_requires_action",
			"This payment requires additional user action.")
	}
	return 0, nil
}

func (a *Account) preview(r *http.Request) (int, object) {
	const details = "subscription_details"
	sub := a.find(r.Form.Get("subscription"))
	changed := sub.item(r.Form.Get(details + "[items][0][id]"))
	to, _ := strconv.Atoi(r.Form.Get(details + "[items][0][quantity]"))
	_, prorated := sum(a.prorations(sub, changed.ID, changed.Quantity, to))
	_, amount := sum(a.waitingLines(sub))
	renewal := (to - changed.Quantity) * UnitAmount
	for _, item := range sub.Items {
		renewal += item.Quantity * UnitAmount
	}
	switch r.Form.Get(details + "[proration_behavior]") {
	case "always_invoice":
		amount += prorated
	case "none":
		amount += renewal
	default:
		amount += renewal + prorated
	}
	return http.StatusOK, object{"object": "invoice", "currency": "usd", "total": amount, "amount_due": max(0, amount)}
}

func (a *Account) void(r *http.Request) (int, object) {
	if slices.Contains(a.denied, "rak_invoice_write") {
		return denial("rak_invoice_write")
	}
	for _, sub := range a.subs {
		if sub.latest != nil && sub.latest.id == r.PathValue("id") && sub.latest.status == "open" {
			a.discardPending(sub)
			sub.latest.status = "void"
			a.changed(sub)
			return http.StatusOK, a.showInvoice(sub.latest)
		}
	}
	return failure(http.StatusBadRequest, "Only an open invoice can be voided.")
}

package stripetest

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// line charges for some seats until the end of a period, or credits them if both numbers are negative.
type line struct {
	sub           *Subscription
	item          string
	periodStart   time.Time
	seats, amount int
	// invoice is nil while the line waits for the next one.
	invoice *invoice
}

// counts is false for a line that the customer won't have to pay: on a void invoice, or that of a pending update.
func (l *line) counts() bool {
	return l.invoice == nil || l.invoice.status != "void" && (l.sub.pending == nil || l.sub.latest != l.invoice)
}

type invoice struct{ id, reason, status string }

// follow makes the latest invoice fit a status that a test gave its subscription.
func (i *invoice) follow(status string) {
	switch {
	case i.status == "void":
	case status == "past_due" || status == "unpaid":
		i.status = "open"
	case status == "active":
		i.status = "paid"
	}
}

// pendingUpdate is a quantity that applies once the latest invoice is paid.
type pendingUpdate struct {
	update    Update
	expiresAt time.Time
}

func sum(lines []*line) (seats, amount int) {
	for _, l := range lines {
		seats, amount = seats+l.seats, amount+l.amount
	}
	return seats, amount
}

func (a *Account) linesWhere(keep func(*line) bool) []*line {
	return slices.DeleteFunc(slices.Clone(a.lines), func(l *line) bool { return !l.counts() || !keep(l) })
}

func (a *Account) linesOfPeriod(sub *Subscription, itemID string) []*line {
	return a.linesWhere(func(l *line) bool { return l.item == itemID && l.periodStart.Equal(sub.PeriodStart) })
}

func (a *Account) waitingLines(sub *Subscription) []*line {
	return a.linesWhere(func(l *line) bool { return l.sub == sub && l.invoice == nil })
}

// prorations are the two lines of a change of quantity, as Stripe's page on prorations has them. The classic
// billing mode credits the item's present quantity, whatever was paid. The flexible one credits the last debit.
func (a *Account) prorations(sub *Subscription, itemID string, from, to int) []*line {
	if from == to || sub.Status == "trialing" {
		return nil
	}
	if sub.Flexible {
		from = 0
		if lines := a.linesOfPeriod(sub, itemID); len(lines) > 0 {
			from = lines[len(lines)-1].seats
		}
	}
	left := min(1, float64(sub.PeriodEnd().Sub(a.now()))/float64(sub.PeriodEnd().Sub(sub.PeriodStart)))
	forSeats := func(seats int) *line {
		amount := int(math.Round(float64(seats*UnitAmount) * left))
		return &line{sub: sub, item: itemID, periodStart: sub.PeriodStart, seats: seats, amount: amount}
	}
	return []*line{forSeats(-from), forSeats(to)}
}

// issue puts new lines, and those that wait, on an invoice.
func (a *Account) issue(sub *Subscription, reason, status string, lines []*line) {
	a.issueAlone(sub, reason, status, lines)
	for _, l := range a.waitingLines(sub) {
		l.invoice = sub.latest
	}
}

func (a *Account) issueAlone(sub *Subscription, reason, status string, lines []*line) {
	sub.latest = &invoice{id: fmt.Sprint("in_", len(a.invoices)+1), reason: reason, status: status}
	a.invoices, a.lines = append(a.invoices, sub.latest), append(a.lines, lines...)
	for _, l := range lines {
		l.invoice = sub.latest
	}
}

// collect issues an invoice that nobody is there to confirm.
func (a *Account) collect(sub *Subscription, reason string, lines []*line) {
	switch {
	case sub.Invoiced || sub.Status == "incomplete":
		a.issue(sub, reason, "open", lines)
	case a.card == Works || a.card == ConfirmsOnSession:
		a.issue(sub, reason, "paid", lines)
		if sub.Status == "past_due" && reason == "subscription_cycle" {
			sub.Status = "active"
		}
	default:
		a.issue(sub, reason, "open", lines)
		sub.Status = "past_due"
	}
}

func (a *Account) billPeriod(sub *Subscription, reason string) {
	if sub.Status == "trialing" {
		return
	}
	var lines []*line
	for _, item := range sub.Items {
		lines = append(lines, &line{
			sub: sub, item: item.ID, periodStart: sub.PeriodStart,
			seats: item.Quantity, amount: item.Quantity * UnitAmount,
		})
	}
	a.discardPending(sub)
	a.collect(sub, reason, lines)
}

// discardPending voids the invoice of a pending update.
func (a *Account) discardPending(sub *Subscription) {
	if sub.pending != nil {
		sub.latest.status, sub.pending = "void", nil
	}
}

// catchUp expires a pending update, invoices the lines that wait, and renews, as far as their times have come.
func (a *Account) catchUp(sub *Subscription) {
	now := a.now()
	if sub.pending != nil && !sub.pending.expiresAt.After(now) {
		a.discardPending(sub)
		a.changed(sub)
	}
	for sub.InvoicesMonthly && sub.isCharged() && sub.pending == nil && !sub.nextItemInvoice.After(now) {
		if len(a.waitingLines(sub)) > 0 {
			a.collect(sub, "automatic_pending_invoice_item_invoice", nil)
		}
		sub.nextItemInvoice = now.AddDate(0, 1, 0)
	}
	for (sub.isCharged() || sub.Status == "unpaid") && !sub.PeriodEnd().After(now) {
		sub.PeriodStart = sub.PeriodEnd()
		if sub.NextPhase != 0 {
			sub.Items[0].Quantity, sub.NextPhase = sub.NextPhase, 0
		}
		a.billPeriod(sub, "subscription_cycle")
		a.changed(sub)
	}
}

// Pay pays a subscription's latest invoice, as a customer does on its page. That applies a pending update.
func (a *Account) Pay(id string) {
	defer a.lock()()
	sub := a.find(id)
	if sub.latest.status != "open" {
		return
	}
	sub.latest.status = "paid"
	if pending := sub.pending; pending != nil {
		sub.pending = nil
		a.apply(sub, pending.update)
		return
	}
	if sub.Status != "canceled" {
		sub.Status = "active"
	}
	a.changed(sub)
}

// Void voids a subscription's latest invoice, as after a bank debit that failed. No event of the subscription tells.
func (a *Account) Void(id string) {
	defer a.lock()()
	a.discardPending(a.find(id))
	a.find(id).latest.status = "void"
}

// Bill is what a subscription has cost so far, less its credits.
type Bill struct {
	// Invoiced is on invoices that are paid or open, and Waiting is left for the next one.
	Invoiced, Waiting int
}

// Bill adds up a subscription's ledger.
func (a *Account) Bill(id string) (bill Bill) {
	defer a.lock()()
	sub := a.find(id)
	_, bill.Waiting = sum(a.waitingLines(sub))
	_, bill.Invoiced = sum(a.linesWhere(func(l *line) bool { return l.sub == sub && l.invoice != nil }))
	return bill
}

// SeatsBilled is how many seats of an item the customer is charged for, from now to the end of the period.
func (a *Account) SeatsBilled(id string, item int) int {
	defer a.lock()()
	sub := a.find(id)
	seats, _ := sum(a.linesOfPeriod(sub, sub.Items[item].ID))
	return seats
}

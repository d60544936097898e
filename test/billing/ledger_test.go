package billing

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// years is one customer's life with one subscription, on a clock that leaps over renewals, and judged by the
// stand-in's ledger.
type years struct {
	*shop
	*rand.Rand
	id string
	// faults decides what goes wrong with requests.
	faults func(*http.Request) stripetest.Fault
	// paidOnPage counts the updates that the customer applied, by paying.
	paidOnPage int
	story      []string
}

func TestInAnyHistoryNoSeatIsPaidForTwiceOrHeldUnpaidWithoutAReport(t *testing.T) {
	t.Parallel()
	for model, plan := range map[string]stripetest.Item{
		"growing": prepaid(2, "seat_control", "FOLLOW_USE"), "prepaid": prepaid(6),
		"credited": prepaid(6, "lower", "now"), "settled": quarterly(3),
	} {
		for seed := range *seeds {
			t.Run(fmt.Sprint(model, seed), func(t *testing.T) {
				y := &years{shop: newShop(t, "--retention-days=3650")}
				y.Rand = rand.New(rand.NewPCG(seed, uint64(len(model))))
				defer y.tellIfFailed()
				faults := rand.New(rand.NewPCG(seed, 3))
				y.faults = func(*http.Request) stripetest.Fault {
					if faults.IntN(7) > 0 {
						return stripetest.NoFault
					}
					return pick(faults, stripetest.RateLimited, stripetest.Down, stripetest.DropsAfter)
				}
				y.flexible = seed%2 == 1
				y.Host.Users(apitest.Numbered("u", 10)...)
				y.id = y.start(subscription{Yearly: model == "settled" || y.IntN(3) == 0}, plan, chat(3))
				for range 70 {
					y.stripe.Fail(y.faults)
					y.step()
				}
				y.comeToRest()
				y.wantEachUpdateRightAndTold()
			})
		}
	}
}

func (y *years) note(what ...any) { y.story = append(y.story, fmt.Sprintln(what...)) }

func (y *years) tellIfFailed() {
	if y.t.Failed() {
		y.t.Logf("%s\n%+v", y.story, y.stripe.Updates())
	}
}

func (y *years) step() {
	people := ofAcme(V{"userIds": apitest.Numbered("u", 10)[y.IntN(8):][:1+y.IntN(3)]})
	try := func(by *apitest.Client, name string, input V) {
		y.note(by.ID, name, input, by.Try(apitest.Mutation(name, "__typename"), V{"input": input}).Code())
	}
	switch y.IntN(16) {
	case 0, 1, 2:
		try(y.Host, "inviteMembers", people)
	case 3, 4:
		try(y.Host, "removeMembers", people)
	case 5, 6, 7, 8:
		wish := ofAcme(V{"seats": 1 + y.IntN(14), "addOn": pick[any](y, nil, nil, "chat")})
		by := y.ana
		if y.IntN(4) == 0 {
			by = y.Host.Staff("Sam", true)
		}
		for range 1 + y.IntN(2) {
			try(by, "updateSeats", wish)
		}
	case 9:
		card := pick(y, stripetest.Works, stripetest.Works, stripetest.Declined, stripetest.NeedsConfirming)
		y.note("card", card)
		y.stripe.UseCard(card)
	case 10:
		y.note("pay")
		if y.stripe.Get(y.id).AwaitsPayment() {
			y.paidOnPage++
		}
		y.stripe.Pay(y.id)
	case 11:
		y.comeToRest()
		y.changeInStripe()
	case 12, 13:
		y.comeToRest()
		leap := pick(y, day, 20*day, 100*day)
		y.note("leap", leap)
		y.pass(leap)
	}
	events := y.stripe.Events()
	for _, event := range events[y.sent:] {
		if dropped := y.IntN(4) == 0; !dropped {
			y.send(event)
		}
	}
	y.sent = len(events)
	awaitSync(y.Host)
	y.pass(pick(y, 0, 40*time.Second, 2*time.Minute))
}

// changeInStripe is the merchant's own doing, which is kept from making a wrong charge itself.
func (y *years) changeInStripe() {
	sub, i := y.stripe.Get(y.id), y.IntN(2)
	status, quantity := pick(y, "active", "active", "past_due", "unpaid"), 1+y.IntN(12)
	if sub.AwaitsPayment() {
		return
	}
	if y.IntN(2) == 0 || y.stripe.SeatsBilled(y.id, i) != sub.Items[i].Quantity {
		quantity = sub.Items[i].Quantity
	}
	y.note("in Stripe", status, i, quantity)
	y.stripe.Change(y.id, func(sub *subscription) { sub.Status, sub.Items[i].Quantity = status, quantity })
}

// comeToRest has Stripe answer until every retry has been made, and then holds the seats against the ledger.
func (y *years) comeToRest() {
	y.stripe.Fail(nil)
	for range 3 {
		y.send(y.stripe.Events()[0])
		y.pass(61 * time.Minute)
	}
	sub := y.stripe.Get(y.id)
	g := y.Host.Group("acme", `billingProblem plan { active nextTermSeats } seatUsage { purchased used }
		addOnPurchases { quantity renewal { quantity } }`)
	y.note("at rest", g.Raw)
	apitest.Equal(y.t, g.Get("plan.active").Bool(), sub.Status != "unpaid")
	if sub.Status == "unpaid" || g.Get("billingProblem").Str != "" && sub.AwaitsPayment() {
		return
	}
	for i, paths := range [][2]string{
		{"seatUsage.purchased", "plan.nextTermSeats"},
		{"addOnPurchases.0.quantity", "addOnPurchases.0.renewal.quantity"},
	} {
		held, renewing := int(g.Get(paths[0]).Int()), int(g.Get(paths[1]).Int())
		if billed := y.stripe.SeatsBilled(y.id, i); held > billed {
			y.t.Fatalf("item %d has %d seats, and %d are billed", i, held, billed)
		}
		if renewing == 0 {
			renewing = held
		}
		if quantity := sub.Items[i].Quantity; quantity != renewing && !sub.AwaitsPayment() {
			y.t.Fatalf("item %d is said to renew with %d seats, and has the quantity %d", i, renewing, quantity)
		}
		if used := int(g.Get("seatUsage.used").Int()); i == 0 && renewing < min(held, used) {
			y.t.Fatalf("the plan renews with %d seats, and %d are used", renewing, used)
		}
	}
}

func (y *years) wantEachUpdateRightAndTold() {
	updates := y.stripe.Updates()
	for _, update := range updates {
		prorated := update.Proration != "none"
		switch {
		case update.SeatsBilled < update.To:
			y.t.Errorf("%+v gave seats that nobody pays for", update)
		case update.SeatsBilled > update.To && prorated:
			y.t.Errorf("%+v has seats paid for twice", update)
		case update.To < update.From && prorated && update.Status == "past_due":
			y.t.Errorf("%+v credits time that was not paid for", update)
		}
	}
	told := int(apitest.NewSession(y.t, y.Database).Number(`SELECT count(*) FROM events
		WHERE kind = 'billing.quantity_sent' AND detail #>> '{sent,charge}' NOT IN ('AWAITING_PAYMENT', 'WITHDRAWN')`))
	// A repeat of a lost request changes nothing, and needs no event.
	changes := 0
	for _, update := range updates {
		if update.From != update.To {
			changes++
		}
	}
	if told > changes || told < changes-y.paidOnPage {
		y.t.Errorf("%d changes of quantity are told, of %d with %d paid on a page", told, changes, y.paidOnPage)
	}
	y.t.Logf("%d changes of quantity, in %d requests", changes, y.stripe.Requests(""))
}

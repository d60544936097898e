package billing

import (
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func (s *shop) syncStripe(flags ...string) (status int, output string) {
	args := append([]string{"sync-stripe", "--database-url=" + s.Database}, s.stripe.Flags()...)
	command := apitest.Run(s.t, nil, append(args, flags...)...)
	return command.Wait(), command.Out.String()
}

func TestTheFirstRunBringsInSubscriptionsAndNamesThoseItCannot(t *testing.T) {
	s := newShop(t)
	s.Host.NewChild("acme", "eng", "GROUP")
	for _, group := range []string{"acme", "eng", "acme/eng", ""} {
		s.stripe.Subscribe(subscription{
			Group: group, Status: "active", Items: []stripetest.Item{prepaid(5)}, PeriodStart: s.Clock.Now(),
		})
	}
	status, output := s.syncStripe()
	apitest.Equal(t, status, 1)
	contains(t, output, "\neng: subscription sub_0002 names it, and no top-level group has that id yet")
	contains(t, output, "acme/eng: subscription sub_0003")
	contains(t, output, "Groups that match their subscriptions: 1.")
	s.want("plan { seats }", `{"plan": {"seats": 5}}`)
}

func TestAWrongKeyIsNamedAndNeverShown(t *testing.T) {
	status, output := newShop(t).syncStripe("--stripe-key=sk_test_mistyped")
	apitest.Equal(t, status, 1)
	contains(t, output, "does not accept SEATWARDEN_STRIPE_KEY")
	apitest.Equal(t, strings.Contains(output, "mistyped"), false)
}

// newShopOfToday is on the real clock, as the command is.
func newShopOfToday(t *testing.T) *shop {
	clock := apitest.NewClock()
	clock.Advance(time.Since(clock.Now()))
	return newShopAt(t, clock)
}

func TestAnOldSubscriptionThatDiffersIsHeldUntilItIsReleased(t *testing.T) {
	s := newShopOfToday(t)
	s.Host.NewGroup("other", "ana")
	for _, group := range []string{"acme", "other"} {
		s.Host.Add(group, "GUEST", "bo", "cy", "dee", "eve")
		s.stripe.Subscribe(subscription{
			Group: group, Status: "active", Created: time.Now().Add(-2 * day), Items: []stripetest.Item{growing(2)},
		})
	}
	const (
		set  = "acme: from Stripe: The plan was set to Grow, with 5 seats now and a minimum of 2"
		sent = "acme: to Stripe: The Grow seats billed went from 2 to 5. The rest of the period is charged"
		held = "acme: problem: Subscription sub_0001 has a quantity of 2 for the plan, and 5 is due. Nothing is sent"
	)
	run := func(wantStatus int, flags string, lines ...string) {
		t.Helper()
		status, output := s.syncStripe(strings.Fields(flags)...)
		for _, line := range lines {
			contains(t, output, line)
		}
		apitest.Equal(t, status, wantStatus)
	}
	run(1, "--dry-run", set, held)
	run(0, "--dry-run --send", set, sent, "nothing was changed")
	s.want("plan { seats }", `{"plan": null}`)
	run(1, "", set, held)
	s.pass(time.Minute)
	s.wantUpdates("")

	run(0, "--send --customer=acme", sent)
	s.wantProblem("")
	apitest.Want(t, s.Host.Do(`{ customers(filter: BILLING_PROBLEM) { nodes { id } } }`, nil),
		`{"nodes": [{"id": "other"}]}`)
	s.wantUpdates("2 to 5 with create_prorations, paying 0. ")
	run(1, "--send --customer=nobody", "nobody: no subscription names it")
}

func TestAHoldEndsWhenTheTwoAgreeAndNotWhenACountPassesBy(t *testing.T) {
	s := newShop(t)
	s.start(subscription{Created: s.Clock.Now().Add(-2 * day)}, growing(3))
	for _, id := range []string{"bo", "cy", "dee"} {
		s.Host.Add("acme", "GUEST", id)
	}
	s.pass(time.Minute)
	s.wantProblem("a quantity of 3 for the plan, and 4 is due")
	s.remove("dee")
	s.pass(time.Minute)
	s.wantProblem("")
	s.wantUpdates("")
	s.Host.Add("acme", "GUEST", "dee")
	s.pass(time.Minute)
	s.wantUpdates("3 to 4 with create_prorations, paying 0. ")
}

func TestAfterARestoreEveryDifferenceCanBeHeld(t *testing.T) {
	s := newShopOfToday(t)
	id := s.start(subscription{}, growing(2))
	// Six people joined after the backup, and were billed.
	s.stripe.Change(id, func(sub *subscription) { sub.Items[0].Quantity = 8 })
	status, output := s.syncStripe("--hold")
	apitest.Equal(t, status, 1)
	contains(t, output, "a quantity of 8 for the plan, and 2 is due")
	s.deliver()
	s.pass(time.Minute)
	s.wantUpdates("")
}

func TestARestrictedKeyGoesOnSyncingAndSaysWhatItLacks(t *testing.T) {
	s := newShopOfToday(t)
	s.stripe.Deny("rak_product_read", "rak_invoice_read")
	id := s.start(subscription{}, prepaid(5))
	s.ana.Mutate("updateSeats", total(6), "id")
	s.stripe.UseCard(stripetest.NeedsConfirming)
	apitest.Equal(t, s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(7)).Get("extensions.paymentUrl").Str, "")
	s.want("plan { seats } billingProblem", `{"plan": {"seats": 6}, "billingProblem": null}`)
	status, output := s.syncStripe()
	apitest.Equal(t, status, 0)
	contains(t, output, "may not read products")
	contains(t, output, "may not read invoices")
	apitest.Equal(t, strings.Contains(output, stripetest.Key), false)

	s.change(id, func(sub *subscription) { sub.Status, sub.Items[0].Price = "past_due", nil })
	s.wantProblem("may not read products")
	s.wantProblem("may not read invoices")
	apitest.Equal(t, s.check(nil), "OK")
}

func TestSendEndsTheReportOfAChangeDuringALowering(t *testing.T) {
	s := newShopOfToday(t)
	id := s.start(subscription{}, prepaid(10))
	s.ana.Mutate("updateSeats", total(2), "id")
	s.change(id, func(sub *subscription) { sub.Items[0].PriceID = "price_larger" })
	s.wantProblem("Check its prorations")
	s.syncStripe("--send")
	s.wantProblem("")
	s.wantSeats(10, 2)
}

func TestAHoldOutlastsATimeInWhichTheQuantitiesCannotBeCompared(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(s *shop, id string){
		"unpaid": func(s *shop, id string) {
			s.change(id, func(sub *subscription) { sub.Status = "unpaid" })
			s.pass(time.Minute)
			s.change(id, func(sub *subscription) { sub.Status = "active" })
		},
		"unlabelled": func(s *shop, id string) {
			s.change(id, func(sub *subscription) { sub.Items[0].Price = nil })
			s.pass(time.Minute)
			s.change(id, func(sub *subscription) { sub.Items[0].Price = growing(2).Price })
		},
		"replaced": func(s *shop, _ string) {
			s.change(s.start(subscription{}, prepaid(5)), func(sub *subscription) { sub.Status = "canceled" })
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.Host.Add("acme", "GUEST", "bo", "cy", "dee", "eve")
			interrupt(s, s.start(subscription{Created: s.Clock.Now().Add(-2 * day)}, growing(2)))
			s.pass(time.Minute)
			s.wantUpdates("")
			s.wantProblem("a quantity of 2 for the plan, and 5 is due. Nothing is sent")
		})
	}
}

package billing

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func (s *shop) wantUpdates(want string) {
	s.t.Helper()
	got := ""
	for _, update := range s.stripe.Updates() {
		got += fmt.Sprintf("%d to %d with %s, paying %d. ", update.From, update.To, update.Proration, update.Charged)
	}
	apitest.Equal(s.t, got, want)
}

func TestTheQuantityFollowsUseUpAndDownAndIsNeverEchoed(t *testing.T) {
	s := newShop(t)
	id := s.subscribe("active", growing(2))
	s.deliver()
	s.Host.Add("acme", "GUEST", "bo", "cy", "dee")
	s.pass(time.Minute)
	s.deliver()
	s.want("plan { seats } seatUsage { purchased }", `{"plan": {"seats": 2}, "seatUsage": {"purchased": 4}}`)

	s.Host.Mutate("removeMembers", V{"groupId": "acme", "userIds": []string{"dee"}}, "id")
	s.pass(time.Minute)
	s.setStatus(id, "past_due")
	s.Host.Mutate("removeMembers", V{"groupId": "acme", "userIds": []string{"bo", "cy"}}, "id")
	s.pass(time.Minute)
	s.deliver()
	s.pass(time.Minute)
	s.wantUpdates("2 to 4 with create_prorations, paying 0. 4 to 3 with create_prorations, paying 0. " +
		"3 to 2 with none, paying 0. ")
}

func TestAThousandQuickInvitationsMakeThreeCalls(t *testing.T) {
	// The pause is long, so that the count doesn't depend on the machine's speed.
	s := newShop(t, "--stripe-pause=1h")
	s.subscribe("active", growing(2))
	s.deliver()
	before := s.stripe.Requests("")
	for _, id := range s.Host.Users(apitest.Numbered("u", 1000)...) {
		s.Host.Mutate("inviteMembers", V{"groupId": "acme", "userIds": []string{id}}, "seatsAdded")
	}
	s.pass(time.Hour)
	s.deliver()
	s.wantUpdates("2 to 1001 with create_prorations, paying 0. ")
	apitest.Equal(t, s.stripe.Requests("")-before, 3)
}

func TestWhileStripeIsDownInvitationsGoOnAndTheJobShows(t *testing.T) {
	s := newShop(t)
	id := s.subscribe("active", growing(2))
	s.deliver()
	s.stripe.Fail(func(*http.Request) stripetest.Fault { return stripetest.Down })
	s.Host.Add("acme", "GUEST", "bo", "cy")
	s.Clock.Advance(time.Minute)
	apitest.Want(t, s.awaitFailure(), `{"groupId": "acme", "kind": "SYNC_STRIPE",
		"error": "subscription sub_0001: Stripe answered 500: Something went wrong."}`)
	s.Host.Add("acme", "GUEST", "dee")
	apitest.Equal(t, s.check(nil), "OK")

	s.stripe.Fail(nil)
	s.Clock.Advance(time.Hour)
	apitest.Until(t, "the quantity has followed", func() bool { return s.stripe.Get(id).Items[0].Quantity == 4 })
}

func TestWhileAPaymentIsOverdueNoSeatIsBilledTwice(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		s.Host.Add("acme", "GUEST", "bo", "cy")
		id := s.start(subscription{Status: "past_due"}, growing(3))
		s.setStatus(id, "past_due")
		for range 3 {
			s.remove("cy")
			s.pass(time.Minute)
			s.Host.Add("acme", "GUEST", "cy")
			s.pass(time.Minute)
		}
		apitest.Equal(t, len(s.stripe.Updates()), 6)
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 3000})

		s.remove("cy")
		s.pass(time.Minute)
		s.Host.Add("acme", "GUEST", "cy", "dee")
		s.pass(time.Minute)
		apitest.Equal(t, s.stripe.SeatsBilled(id, 0), 4)
	})
}

func TestGrowthOnAYearlyPriceIsInvoicedMonthly(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{Yearly: true}, growing(2))
	s.Host.Add("acme", "GUEST", "bo", "cy", "dee")
	s.pass(time.Minute)
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 2000, Waiting: 2000})
	s.pass(32 * day)
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 4000})
}

func TestEachQuantityIsExplained(t *testing.T) {
	s := newShop(t)
	s.Host.Add("acme", "GUEST", "bo", "cy", "dee", "eve")
	s.start(subscription{}, growing(5))
	s.wantTold("The plan was set to Grow via Stripe, with 5 seats now and a minimum of 2 " +
		"(more are billed as they are used, billable from Guest).")
	s.Host.Add("acme", "GUEST", "fay", "gus", "hal", "ida", "passing")
	s.remove("bo", "passing")
	s.pass(time.Minute)
	s.wantTold("The Grow seats billed went from 5 to 8. The rest of the period is charged on the next invoice. " +
		"Since the last change, fay, gus and 2 others took a seat. Since the last change, bo gave up a seat.")
	s.remove("cy")
	s.pass(time.Minute)
	s.wantTold("The Grow seats billed went from 8 to 7. The rest of the period is credited on the next invoice. " +
		"Since the last change, cy gave up a seat.")
}

func TestAQuantityThatStripeRefusesIsAProblemUntilItIsTaken(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, growing(2))
	s.stripe.Deny("rak_subscription_write")
	s.Host.Add("acme", "GUEST", "bo", "cy")
	s.pass(time.Minute)
	s.wantProblem("has not taken the 3 that is due (SEATWARDEN_STRIPE_KEY lacks a permission [rak_subscription_write])")
	s.stripe.Deny()
	s.pass(time.Hour)
	s.wantProblem("")
	s.wantUpdates("2 to 3 with create_prorations, paying 0. ")
}

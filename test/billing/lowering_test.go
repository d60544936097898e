package billing

import (
	"fmt"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// wantSeats has the plan's seats now, and those that it renews with or nil.
func (s *shop) wantSeats(now int, next any) {
	s.t.Helper()
	if next == nil {
		next = "null"
	}
	s.want("plan { seats nextTermSeats }", fmt.Sprintf(`{"plan": {"seats": %d, "nextTermSeats": %v}}`, now, next))
}

func TestAnOwnersLowerTotalWaitsForTheRenewalAndGivesNoCredit(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		id := s.start(subscription{Yearly: true}, prepaid(10), chat(4))
		s.ana.Mutate("updateSeats", total(5), "id")
		s.wantTold("The Pro seats billed go from 10 to 5 at the renewal on 2031-03-10. Until then the seats stay, " +
			"and there is no credit. ana asked for this.")
		s.ana.Mutate("updateSeats", ofAcme(V{"addOn": "chat", "seats": 1}), "id")
		s.deliver()
		const bought = `plan { seats nextTermSeats nextTermStartsOn pastTerms { seats } }
			addOnPurchases { quantity renewal { startsOn quantity } }`
		s.want(bought, `{"plan": {"seats": 10, "nextTermSeats": 5, "nextTermStartsOn": "2031-03-10", "pastTerms": []},
			"addOnPurchases": [{"quantity": 4, "renewal": {"startsOn": "2031-03-10", "quantity": 1}}]}`)
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 14000})

		// The seats stay until the hour of the renewal, of which no event tells.
		s.pass(365*day - time.Hour)
		s.wantSeats(10, 5)
		s.pass(2 * time.Hour)
		s.want(bought, `{"plan": {"seats": 5, "nextTermSeats": null, "nextTermStartsOn": null,
			"pastTerms": [{"seats": 10}]}, "addOnPurchases": [{"quantity": 1, "renewal": null}]}`)
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 20000})
	})
}

func TestTakingALoweringBackCostsNothingAndOnlyNewSeatsAreCharged(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		id := s.start(subscription{}, prepaid(10))
		for _, seats := range []int{5, 7, 10, 5} {
			apitest.Equal(t, s.ana.Group("acme", fmt.Sprintf("seatQuote(seats: %d) { dueNow nextInvoice }", seats)).
				Get("seatQuote").Raw, fmt.Sprintf(`{"dueNow":0,"nextInvoice":%d}`, seats*1000))
			s.ana.Mutate("updateSeats", total(seats), "id")
		}
		apitest.Want(t, s.ana.Group("acme", "seatQuote(seats: 12) { dueNow nextInvoice }"),
			`{"seatQuote": {"dueNow": 2000, "nextInvoice": 12000}}`)
		s.ana.Mutate("updateSeats", total(12), "id")
		s.wantSeats(12, nil)
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 12000})
	})
}

func TestADeclinedPurchaseLeavesALoweringAsItWas(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(10))
	s.ana.Mutate("updateSeats", total(5), "id")
	s.stripe.UseCard(stripetest.Declined)
	s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(12))
	s.wantSeats(10, 5)
	s.pass(time.Minute)
	apitest.Equal(t, s.stripe.Get(id).Items[0].Quantity, 5)
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 10000})
}

func TestNobodyRenewsWithFewerSeatsThanTheyUse(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(10))
	lowered := s.during(s.ana, total(1), func() { s.Host.Add("acme", "GUEST", "bo", "cy") })
	apitest.Equal(t, lowered.Code(), "")
	s.wantSeats(10, 3)
	s.pass(time.Minute)
	s.Host.Add("acme", "GUEST", "dee")
	s.pass(time.Minute)
	s.wantTold("The Pro seats billed went from 3 to 4 at no charge, since this period is already billed for them. " +
		"Since the last change, dee took a seat.")

	// So close to the renewal a free rise might land in the next period, so it is made there, and charged.
	s.pass(s.stripe.Get(id).PeriodEnd().Sub(s.Clock.Now()) - time.Minute)
	s.Host.Add("acme", "GUEST", "eve")
	s.ana.Refused("UNAVAILABLE", "updateSeats", total(10))
	s.pass(10 * time.Minute)
	s.wantSeats(5, nil)
	apitest.Equal(t, s.stripe.SeatsBilled(id, 0), 5)
}

func TestStaffAPriceThatSaysSoAndStripeItselfLowerAtOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		id := s.start(subscription{}, prepaid(10))
		s.ana.Mutate("updateSeats", total(5), "id")
		staff := s.Host.Staff("Sam", true)
		apitest.Want(t, staff.Group("acme", "seatQuote(seats: 8) { nextInvoice effectiveOn }"),
			`{"seatQuote": {"nextInvoice": 6000, "effectiveOn": "2030-03-10"}}`)
		staff.Mutate("updateSeats", total(8), "id")
		s.wantSeats(8, nil)
		s.change(id, func(sub *subscription) { sub.Items[0].Price["seatwarden_lower"] = "now" })
		s.ana.Mutate("updateSeats", total(6), "id")
		s.wantSeats(6, nil)
		s.change(id, func(sub *subscription) { sub.Items[0].Quantity = 4 })
		s.wantSeats(4, nil)
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 10000, Waiting: -6000})
	})
}

func TestOnATrialSeatsChangeAtOnceAndCostNothing(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{Status: "trialing", TrialEnd: s.Clock.Now().Add(14 * day)}, prepaid(10))
	for _, seats := range []int{20, 3} {
		s.ana.Mutate("updateSeats", total(seats), "id")
		s.wantSeats(seats, nil)
	}
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{})
}

func TestAChangeInStripeWhileALoweringWaitsKeepsTheSeatsAndIsReported(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*subscription){
		"another price":     func(sub *subscription) { sub.Items[0].PriceID = "price_larger" },
		"a higher quantity": func(sub *subscription) { sub.Items[0].Quantity++ },
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.flexible = true
			id := s.start(subscription{}, prepaid(10))
			s.ana.Mutate("updateSeats", total(2), "id")
			s.deliver()
			s.wantProblem("")
			s.change(id, change)
			s.wantSeats(10, s.stripe.Get(id).Items[0].Quantity)
			s.wantProblem("unpaid or paid for twice")
			// Taking the lowering back pays for nothing, so it doesn't end the doubt.
			s.ana.Mutate("updateSeats", total(10), "id")
			s.deliver()
			s.wantProblem("unpaid or paid for twice")
			s.pass(32 * day)
			s.change(id, func(*subscription) {})
			s.wantProblem("")
		})
	}
}

func TestAPurchaseThatIsNeverConfirmedDoesNotRaiseTheRenewal(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		id := s.start(subscription{}, prepaid(10))
		s.ana.Mutate("updateSeats", total(5), "id")
		s.pass(s.stripe.Get(id).PeriodEnd().Sub(s.Clock.Now()) - 2*time.Hour)
		s.stripe.UseCard(stripetest.NeedsConfirming)
		s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(12))
		s.deliver()
		s.pass(time.Hour)
		apitest.Equal(t, s.stripe.Get(id).AwaitsPayment(), true)
		s.stripe.UseCard(stripetest.Works)
		s.pass(50 * time.Minute)
		s.wantSeats(10, 5)
		s.pass(time.Hour)
		s.wantSeats(5, nil)
		s.wantProblem("")
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 15000})
	})
}

func TestALoweringOutlastsASecondSubscriptionThatIsCancelled(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		id := s.start(subscription{}, prepaid(10))
		s.ana.Mutate("updateSeats", total(5), "id")
		s.pass(time.Hour)
		second := s.start(subscription{}, prepaid(3))
		s.wantProblem("Cancel one")
		s.change(id, func(*subscription) {})
		s.change(second, func(sub *subscription) { sub.Status = "canceled" })
		s.wantSeats(10, 5)
		s.ana.Mutate("updateSeats", total(10), "id")
		apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 10000})
	})
}

func TestAPurchaseThatFailsJustBeforeTheRenewalDoesNotRaiseIt(t *testing.T) {
	t.Parallel()
	for left, code := range map[time.Duration]string{
		20 * time.Minute: "PAYMENT_DECLINED", 5*time.Minute + 10*time.Second: "UNAVAILABLE",
	} {
		t.Run(left.String(), func(t *testing.T) {
			s := newShop(t, "--stripe-pause=1h")
			id := s.start(subscription{}, prepaid(10))
			s.ana.Mutate("updateSeats", total(5), "id")
			s.pass(s.stripe.Get(id).PeriodEnd().Sub(s.Clock.Now()) - left)
			s.stripe.UseCard(stripetest.Declined)
			s.ana.Refused(code, "updateSeats", total(12))
			s.deliver()
			s.stripe.UseCard(stripetest.Works)
			s.pass(2 * time.Hour)
			s.wantSeats(5, nil)
			apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 15000})
		})
	}
}

func TestALoweringInStripeBesideAnOwnersIsAppliedAndReported(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *shop) {
		id := s.start(subscription{}, prepaid(10))
		s.ana.Mutate("updateSeats", total(5), "id")
		s.change(id, func(sub *subscription) { sub.Items[0].Quantity = 3 })
		s.wantSeats(3, nil)
		s.wantProblem("unpaid or paid for twice")
	})
}

func TestThePauseAfterOneFailedPurchaseDoesNotLetAnotherRaiseTheRenewal(t *testing.T) {
	s := newShop(t, "--stripe-pause=1h")
	id := s.start(subscription{}, prepaid(10))
	s.ana.Mutate("updateSeats", total(5), "id")
	s.pass(s.stripe.Get(id).PeriodEnd().Sub(s.Clock.Now()) - 50*time.Minute)
	for _, card := range []stripetest.Card{stripetest.Declined, stripetest.NeedsConfirming} {
		s.stripe.UseCard(card)
		s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(500))
		s.deliver()
		s.pass(11 * time.Minute)
	}
	s.stripe.UseCard(stripetest.Works)
	s.pass(2 * time.Hour)
	s.wantSeats(5, nil)
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 15000})
}

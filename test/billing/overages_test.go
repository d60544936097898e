package billing

import (
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func quarterly(seats int) stripetest.Item {
	return prepaid(seats, "seat_control", "ALLOW_OVERAGES", "settle_every_months", "3")
}

func TestAnOverageIsChargedOnEachDateOfThePrice(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{Yearly: true}, quarterly(2))
	// The first date passes with nothing owed, and what comes after it waits for the second.
	s.pass(100 * day)
	s.Host.Add("acme", "GUEST", "bo", "cy", "dee", "eve")
	s.remove("dee", "eve")
	s.pass(83 * day)
	s.wantUpdates("")
	s.pass(day + time.Minute)
	// 181 of the year's 365 days are left.
	s.wantUpdates("2 to 5 with always_invoice, paying 1487. ")
	s.want("plan { seats } seatUsage { owed }", `{"plan": {"seats": 5}, "seatUsage": {"owed": 0}}`)
	s.wantTold("The Pro seats billed went from 2 to 5, and the rest of the period was charged at once. " +
		"This settles the seats that were used beyond the plan.")

	s.Host.Staff("Sam", true).Mutate("updateSeats", total(3), "id")
	s.pass(100 * day)
	apitest.Equal(t, s.stripe.SeatsBilled(id, 0), 3)
}

func TestARefusedSettlementIsAProblemAndGivesNoSeats(t *testing.T) {
	s := newShop(t)
	s.start(subscription{Yearly: true}, quarterly(2))
	s.Host.Add("acme", "GUEST", "bo", "cy")
	s.stripe.UseCard(stripetest.Declined)
	s.pass(93 * day)
	s.wantProblem("Stripe refused to settle the overage of subscription sub_0001 by raising it to 3 (Your card was")
	s.pass(day)
	s.wantSeats(2, nil)
	apitest.Equal(t, s.stripe.Requests("POST"), 1)

	s.stripe.UseCard(stripetest.Works)
	s.pass(2*day + time.Minute)
	s.wantSeats(3, nil)
	s.wantProblem("")
}

func TestAnOverageUnderAScheduleIsAProblemUntilItIsWaived(t *testing.T) {
	s := newShop(t)
	s.start(subscription{Yearly: true, NextPhase: 2}, quarterly(2))
	s.Host.Add("acme", "GUEST", "bo", "cy")
	s.remove("cy")
	s.pass(93 * day)
	s.wantProblem("can't be settled")
	s.Host.Mutate("settleOverage", ofAcme(V{"as": "WAIVED"}), "seats")
	s.wantProblem("")
	s.wantUpdates("")
}

func TestASwapOfThePriceKeepsWhatIsOwed(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		after time.Duration
		to    stripetest.Item
	}{
		"on the first day": {0, growing(4)},
		"later":            {5 * day, growing(4)},
		"to a larger plan": {5 * day, item(10, "plan", "Max", "seat_control", "ALLOW_OVERAGES")},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			id := s.start(subscription{}, quarterly(2))
			s.Host.Add("acme", "GUEST", "bo", "cy", "dee")
			s.pass(test.after)
			today := s.Clock.Date(0)
			s.change(id, func(sub *subscription) { sub.Items = []stripetest.Item{test.to} })
			s.pass(day)
			s.change(id, func(*subscription) {})
			s.want("plan { termStartsOn pastTerms { startsOn endsOn seats owed settled } }",
				`{"plan": {"termStartsOn": "`+today+`", "pastTerms": [
				{"startsOn": "2030-03-10", "endsOn": "`+today+`", "seats": 2, "owed": 2, "settled": false}]}}`)
		})
	}
}

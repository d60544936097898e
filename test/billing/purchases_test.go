package billing

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func total(seats int) V { return V{"groupId": "acme", "seats": seats} }

func TestAnOwnerSeesStripesPriceAndPaysOnce(t *testing.T) {
	s := newShop(t)
	s.Host.Plan("acme", 5)
	s.want("seatQuote(seats: 7) { dueNow }", `{"seatQuote": null}`)
	s.subscribe("active", prepaid(5), chat(1))
	s.deliver()
	apitest.Want(t, s.ana.Group("acme", `more: seatQuote(seats: 7) { currency dueNow nextInvoice effectiveOn }
		fewer: seatQuote(seats: 3) { dueNow nextInvoice effectiveOn }`), `{
		"more": {"currency": "usd", "dueNow": 2000, "nextInvoice": 8000, "effectiveOn": "2030-03-10"},
		"fewer": {"dueNow": 0, "nextInvoice": 4000, "effectiveOn": "2030-04-10"}}`)

	for range 2 {
		apitest.Want(t, s.ana.Mutate("updateSeats", total(7), "plan { seats }"), `{"plan": {"seats": 7}}`)
	}
	s.ana.Mutate("updateSeats", V{"groupId": "acme", "addOn": "chat", "seats": 2}, "id")
	s.deliver()
	s.want("plan { seats } addOnPurchases { quantity }", `{"plan": {"seats": 7}, "addOnPurchases": [{"quantity": 2}]}`)
	s.wantUpdates("5 to 7 with always_invoice, paying 2000. 1 to 2 with always_invoice, paying 1000. ")
	s.wantTold("The Pro seats billed went from 5 to 7, and the rest of the period was charged at once. " +
		"ana asked for this.")
}

func TestSeatsThatStaffAddAreChargedToo(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", prepaid(5))
	s.deliver()
	s.Host.Staff("Sam", true).Mutate("updateSeats", total(7), "id")
	s.wantUpdates("5 to 7 with always_invoice, paying 2000. ")
	s.want("timeline(first: 1) { nodes { via } }", `{"timeline": {"nodes": [{"via": "Sam"}]}}`)
}

func TestWhatCannotBePaidForChangesNothing(t *testing.T) {
	s := newShop(t)
	id := s.subscribe("active", prepaid(5))
	s.deliver()
	s.Host.Add("acme", "DEVELOPER", "bo", "cy")
	s.Host.As("bo").Refused("FORBIDDEN", "updateSeats", total(7))
	s.ana.Refused("NOT_ENOUGH_SEATS", "updateSeats", total(2))
	withoutStripe := apitest.StartWith(t, apitest.Setup{Database: s.Database, Clock: s.Clock})
	withoutStripe.Host.As("ana").Refused("UNAVAILABLE", "updateSeats", total(7))

	s.stripe.UseCard(stripetest.Declined)
	declined := s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(7))
	contains(t, declined.Get("message").Str, "Your card was declined.")
	s.stripe.UseCard(stripetest.Works)
	s.stripe.Change(id, func(sub *subscription) { sub.Invoiced = true })
	s.ana.Refused("FORBIDDEN", "updateSeats", total(7))
	s.setStatus(id, "past_due")
	s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(7))
	s.setStatus(id, "canceled")
	s.ana.Refused("PURCHASE_INACTIVE", "updateSeats", total(7))
	s.want("plan { seats }", `{"plan": {"seats": 5}}`)
	s.wantUpdates("")
}

func TestAnOwnerGetsNoSeatsThatStripeDoesNotBill(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", prepaid(5))
	s.deliver()
	s.Host.Mutate("purchaseAddOn", V{"groupId": "acme", "addOn": "gift", "name": "Gift", "quantity": 2}, "name")
	more := V{"groupId": "acme", "addOn": "gift", "seats": 500}
	s.ana.Refused("FORBIDDEN", "updateSeats", more)
	s.want("addOnPurchases { quantity }", `{"addOnPurchases": [{"quantity": 2}]}`)
	s.Host.Mutate("updateSeats", more, "id")
	s.wantUpdates("")
}

func TestStaffBuyNoSeatsWhereStripeFollowsUse(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", growing(2))
	s.deliver()
	s.Host.Staff("Sam", true).Refused("FORBIDDEN", "updateSeats", total(50))
	s.wantUpdates("")
}

func TestAPaymentWhoseAnswerIsLostArrivesAndHoldsNoLock(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", prepaid(5))
	s.deliver()
	s.stripe.Fail(func(r *http.Request) stripetest.Fault {
		if r.Method != http.MethodPost {
			return stripetest.NoFault
		}
		if added, err := s.Host.Send(apitest.Mutation("removeMembers", "id"),
			V{"input": V{"groupId": "acme", "userIds": []string{}}}); err != nil || added.Code() != "" {
			t.Errorf("a write during the payment got %v, %v", added.Raw, err)
		}
		return stripetest.DropsAfter
	})
	contains(t, s.ana.Refused("UNAVAILABLE", "updateSeats", total(7)).Get("message").Str, "charges nothing twice")
	s.stripe.Fail(nil)
	s.pass(day / 24)
	s.want("plan { seats }", `{"plan": {"seats": 7}}`)
	s.ana.Mutate("updateSeats", total(7), "id")
	s.wantUpdates("5 to 7 with always_invoice, paying 2000. ")
	s.wantTold("The Pro seats billed went from 5 to 7, and the rest of the period was charged at once. " +
		"ana asked for this.")
}

func TestSeatsAreAddedByInvoiceWhereThePriceAllowsIt(t *testing.T) {
	s := newShop(t)
	s.start(subscription{Invoiced: true}, prepaid(5, "invoice_seats", "true"))
	s.ana.Mutate("updateSeats", total(7), "id")
	s.deliver()
	s.want("plan { seats overdue paymentUrl }",
		`{"plan": {"seats": 7, "overdue": false, "paymentUrl": "`+s.stripe.URL+`/pay/in_2"}}`)
	s.wantUpdates("5 to 7 with always_invoice, paying 2000. ")
}

func TestUnderAScheduleNoSeatsAreBoughtOrGivenBack(t *testing.T) {
	s := newShop(t)
	s.start(subscription{NextPhase: 5}, prepaid(5))
	for _, seats := range []int{7, 3} {
		contains(t, s.ana.Refused("FORBIDDEN", "updateSeats", total(seats)).Get("message").Str, "scheduled")
	}
	s.wantUpdates("")
}

func TestACardThatOnlyAsksOnSessionPaysAtOnce(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, prepaid(5))
	s.stripe.UseCard(stripetest.ConfirmsOnSession)
	apitest.Want(t, s.ana.Mutate("updateSeats", total(7), "plan { seats }"), `{"plan": {"seats": 7}}`)
}

func TestWithoutACardThatPaysUnaidedAnOwnerPaysOnStripesPage(t *testing.T) {
	t.Parallel()
	for name, card := range map[string]stripetest.Card{
		"confirm": stripetest.NeedsConfirming, "none": stripetest.Missing,
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			id := s.start(subscription{}, prepaid(5), chat(1))
			s.stripe.UseCard(card)
			page := s.stripe.URL + "/pay/in_2"
			for range 2 {
				refused := s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(7))
				apitest.Equal(t, refused.Get("extensions.paymentUrl").Str, page)
			}
			s.ana.Refused("CONFLICT", "updateSeats", V{"groupId": "acme", "addOn": "chat", "seats": 2})
			s.want("plan { seats overdue paymentUrl }",
				`{"plan": {"seats": 5, "overdue": false, "paymentUrl": "`+page+`"}}`)

			s.stripe.Pay(id)
			s.deliver()
			s.want("plan { seats paymentUrl }", `{"plan": {"seats": 7, "paymentUrl": null}}`)
			apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 8000})
		})
	}
}

func TestNoCardAndNoPageSaysWhatIsMissing(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, prepaid(5))
	s.stripe.UseCard(stripetest.MissingForPendingToo)
	contains(t, s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(7)).Get("message").Str, "no payment method")
}

func TestANewerTotalWithdrawsTheInvoiceOfOneThatWasNotConfirmed(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	s.stripe.UseCard(stripetest.NeedsConfirming)
	s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(70))
	s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(7))
	s.wantTold("The unpaid invoice for 70 Pro seats was withdrawn, and the seats billed stay at 5. ana asked for this.")
	apitest.Want(t, s.ana.Mutate("updateSeats", total(5), "plan { paymentUrl }"), `{"plan": {"paymentUrl": null}}`)
	s.stripe.Pay(id)
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 5000})

	// No event tells of the expiry.
	s.ana.Refused("PAYMENT_DECLINED", "updateSeats", total(6))
	awaitSync(s.Host)
	s.pass(day - day/48)
	s.want("plan { seats paymentUrl }", `{"plan": {"seats": 5, "paymentUrl": null}}`)
}

// during runs meanwhile once the first write of a call has reached Stripe, and before it is answered.
func (s *shop) during(by *apitest.Client, input V, meanwhile func()) apitest.Response {
	s.t.Helper()
	arrived, proceed, answered := make(chan struct{}), make(chan struct{}), make(chan apitest.Response, 1)
	var once sync.Once
	s.stripe.Before(func(r *http.Request) {
		if r.Method == http.MethodPost {
			once.Do(func() { close(arrived) })
			<-proceed
		}
	})
	go func() {
		response, _ := by.Send(apitest.Mutation("updateSeats", "id"), V{"input": input})
		answered <- response
	}()
	select {
	case <-arrived:
	case response := <-answered:
		s.t.Fatal("nothing was sent to Stripe: " + response.Raw)
	}
	func() {
		defer close(proceed)
		meanwhile()
	}()
	return <-answered
}

func TestSeatsThatAreBeingGivenBackCannotBeTaken(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, prepaid(10, "lower", "now"))
	nine := V{"groupId": "acme", "userIds": s.Host.Users(apitest.Numbered("u", 9)...)}
	lowered := s.during(s.ana, total(1), func() { s.Host.Refused("NOT_ENOUGH_SEATS", "inviteMembers", nine) })
	apitest.Equal(t, lowered.Code(), "")
	s.want("seatUsage { purchased used }", `{"seatUsage": {"purchased": 1, "used": 1}}`)
	s.wantUpdates("10 to 1 with create_prorations, paying 0. ")
}

func expecting(expected, seats int) V {
	return V{"groupId": "acme", "seats": seats, "expectedSeats": expected}
}

func TestOfTwoTotalsChosenFromTheSameOneTheSecondIsRefused(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, prepaid(5))
	first := s.during(s.ana, expecting(5, 7), func() { s.ana.Refused("CONFLICT", "updateSeats", expecting(5, 9)) })
	apitest.Equal(t, first.Code(), "")

	for _, lost := range []struct {
		fault    stripetest.Fault
		from, to int
	}{{stripetest.DropsAfter, 7, 8}, {stripetest.Down, 8, 9}} {
		s.stripe.Fail(failWrites(lost.fault))
		s.ana.Refused("UNAVAILABLE", "updateSeats", expecting(lost.from, lost.to))
		s.stripe.Fail(nil)
		s.ana.Refused("CONFLICT", "updateSeats", expecting(lost.from, 20))
		s.ana.Mutate("updateSeats", expecting(lost.from, lost.to), "id")
	}
	s.ana.Mutate("updateSeats", expecting(9, 4), "id")
	s.ana.Refused("CONFLICT", "updateSeats", expecting(9, 6))
	s.ana.Mutate("updateSeats", expecting(4, 6), "id")
	s.wantUpdates("5 to 7 with always_invoice, paying 2000. 7 to 8 with always_invoice, paying 1000. " +
		"8 to 9 with always_invoice, paying 1000. 9 to 4 with none, paying 0. 4 to 6 with none, paying 0. ")
}

func failWrites(fault stripetest.Fault) func(*http.Request) stripetest.Fault {
	return func(r *http.Request) stripetest.Fault {
		if r.Method == http.MethodPost {
			return fault
		}
		return stripetest.NoFault
	}
}

func TestASyncKeepsTheCheckForALostPayment(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	s.stripe.Fail(failWrites(stripetest.Down))
	s.ana.Refused("UNAVAILABLE", "updateSeats", total(7))
	s.send(s.stripe.Events()...)
	awaitSync(s.Host)
	// The request arrives after all, and its event is lost.
	s.stripe.Change(id, func(sub *subscription) { sub.Items[0].Quantity = 7 })
	s.pass(2 * time.Minute)
	s.want("plan { seats }", `{"plan": {"seats": 7}}`)
}

func TestAHigherTotalIsNeverRefusedForTheSeatsInUse(t *testing.T) {
	s := newShop(t)
	s.Host.Add("acme", "GUEST", apitest.Numbered("u", 5)...)
	s.start(subscription{}, prepaid(3))
	s.ana.Refused("NOT_ENOUGH_SEATS", "updateSeats", total(2))
	apitest.Want(t, s.ana.Mutate("updateSeats", total(5), "plan { seats }"), `{"plan": {"seats": 5}}`)
}

package billing

import (
	"maps"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func ofAcme(fields V) V {
	input := V{"groupId": "acme"}
	maps.Copy(input, fields)
	return input
}

func TestWhileStripeBillsNoCallChangesWhatItSays(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, prepaid(5), chat(2))
	s.pass(day / 2)
	s.Host.Settle("acme")
	cursor := s.Host.Cursor("acme")
	for _, call := range []struct {
		name  string
		input V
	}{
		{"setPlan", V{"name": "Contract", "seats": 200}},
		{"setPlan", V{"termStartsOn": s.Clock.Date(0)}},
		{"setPlan", V{"termStartsOn": s.Clock.Date(90), "seats": 5}},
		{"setPlan", V{"seatControl": "ALLOW_OVERAGES"}},
		{"setPlan", V{"selfServe": false}},
		{"setPlan", V{"trialEndsOn": s.Clock.Date(5)}},
		{"setPlan", V{"overdue": true}},
		{"cancelPlan", nil},
		{"updateSeats", V{"seats": 6}},
		{"updateSeats", V{"seats": 6, "asOf": s.Clock.Now()}},
		{"updateSeats", V{"seats": 6, "addOn": "chat"}},
		{"purchaseAddOn", V{"addOn": "chat", "quantity": 2, "expiresOn": s.Clock.Date(1)}},
		{"deleteGroup", nil},
	} {
		refused := s.Host.Refused("CONFLICT", call.name, ofAcme(call.input))
		contains(t, refused.Get("message").Str, "remove seatwarden_group from its metadata")
	}
	apitest.Equal(t, s.Host.Cursor("acme"), cursor)

	s.Host.Mutate("setPlan", ofAcme(V{"name": "Pro", "seats": 5}), "seats")
	s.Host.Mutate("setPlan", ofAcme(V{"billableFrom": "DEVELOPER", "purchaseUrl": "https://example.com"}), "seats")
	s.Host.Mutate("purchaseAddOn", ofAcme(V{"addOn": "chat", "quantity": 2, "name": "Chat"}), "name")
	s.send(s.stripe.Events()...)
	awaitSync(s.Host)
	s.want("plan { name seats billableFrom pastTerms { seats } } addOnPurchases { name }", `{"plan":
		{"name": "Pro", "seats": 5, "billableFrom": "DEVELOPER", "pastTerms": []},
		"addOnPurchases": [{"name": "Chat"}]}`)
}

func TestAContractOutlivesTheSubscriptionThatItTookOverFrom(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	s.change(id, func(sub *subscription) { sub.Group, sub.Status = "", "canceled" })
	apitest.Equal(t, s.check(nil), "OK")
	s.Host.Plan("acme", 200)
	s.send(s.stripe.Events()...)
	awaitSync(s.Host)
	s.want("plan { seats active }", `{"plan": {"seats": 200, "active": true}}`)
	s.Host.Mutate("deleteGroup", ofAcme(nil), "")
}

func TestTheHostTakesOverAPlanThatIsUnpaidOrWhoseStripeIsGone(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	s.change(id, func(sub *subscription) { sub.Status = "unpaid" })
	s.Host.Plan("acme", 200)
	s.change(id, func(sub *subscription) { sub.Status = "canceled" })
	s.want("plan { seats active paymentUrl }", `{"plan": {"seats": 200, "active": true, "paymentUrl": null}}`)

	s.start(subscription{}, prepaid(5))
	withoutStripe := apitest.StartWith(t, apitest.Setup{Database: s.Database, Clock: s.Clock})
	withoutStripe.Host.Plan("acme", 30)
	withoutStripe.Host.As("ana").Mutate("updateSeats", total(31), "id")
}

func TestATermThatTheHostAnnouncedDoesNotCutIntoASubscription(t *testing.T) {
	s := newShop(t)
	s.Host.Plan("acme", 3)
	s.Host.Mutate("setPlan", ofAcme(V{"seats": 1, "termStartsOn": s.Clock.Date(2)}), "seats")
	s.Host.Mutate("purchaseAddOn", ofAcme(V{"addOn": "chat", "quantity": 1, "startsOn": s.Clock.Date(2)}), "name")
	s.start(subscription{}, prepaid(5), chat(2))
	s.want("plan { seats nextTermSeats } addOnPurchases { active }",
		`{"plan": {"seats": 5, "nextTermSeats": null}, "addOnPurchases": [{"active": true}]}`)
}

func TestALatePaymentDoesNotReplaceALargerContract(t *testing.T) {
	t.Parallel()
	for name, subscribed := range map[string]stripetest.Item{"prepaid": prepaid(5), "pay as you grow": growing(2)} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			id := s.start(subscription{}, subscribed, chat(2))
			s.change(id, func(sub *subscription) { sub.Status = "unpaid" })
			contract := V{"name": "Contract", "seats": 200, "seatControl": "BLOCK_OVERAGES"}
			s.Host.Mutate("setPlan", ofAcme(contract), "seats")
			s.Host.Mutate("purchaseAddOn", ofAcme(V{"addOn": "chat", "quantity": 50, "expiresOn": nil}), "name")
			s.Host.Add("acme", "GUEST", "bo", "cy", "dee", "eve", "fay")
			const bought = "plan { name seats active } addOnPurchases { quantity active }"
			for _, status := range []string{"unpaid", "active", "active", "canceled"} {
				s.change(id, func(sub *subscription) { sub.Status = status })
				s.pass(time.Minute)
				s.want(bought, `{"plan": {"name": "Contract", "seats": 200, "active": true},
					"addOnPurchases": [{"quantity": 50, "active": true}]}`)
				if status == "active" {
					s.wantProblem("sub_0001 charges for the plan again")
					s.wantProblem(`sub_0001 charges for the add-on "chat" again`)
				} else {
					s.wantProblem("")
				}
			}
			s.wantUpdates("")
		})
	}
}

func TestALatePayerGetsTheirPlanBackOnceTheHostsGivesNoMore(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*shop){
		"as many seats": func(s *shop) { s.Host.Mutate("updateSeats", total(5), "id") },
		"cancelled":     func(s *shop) { s.Host.Mutate("cancelPlan", ofAcme(nil), "seats") },
		"made a trial":  func(s *shop) { s.Host.Mutate("setPlan", ofAcme(V{"trialEndsOn": s.Clock.Date(3)}), "seats") },
		"a minimum that use exceeds": func(s *shop) {
			s.Host.Add("acme", "GUEST", "bo", "cy", "dee", "eve", "fay")
			s.Host.Mutate("setPlan", ofAcme(V{"seats": 5, "seatControl": "FOLLOW_USE"}), "seats")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			id := s.start(subscription{}, prepaid(5))
			s.change(id, func(sub *subscription) { sub.Status = "unpaid" })
			s.Host.Mutate("setPlan", ofAcme(V{"name": "Grace", "seats": 8}), "seats")
			s.change(id, func(sub *subscription) { sub.Status = "active" })
			s.wantProblem("charges for the plan again")
			end(s)
			apitest.Until(t, "the subscription gives the plan", func() bool {
				return s.Host.Group("acme", "plan { name }").Get("plan.name").Str == "Pro"
			})
			s.want("plan { seats active trialEndsOn } billingProblem",
				`{"plan": {"seats": 5, "active": true, "trialEndsOn": null}, "billingProblem": null}`)
			s.Host.Refused("CONFLICT", "updateSeats", total(9))
		})
	}
}

func TestASecondSubscriptionBesideOneThatWasTakenOverIsPaidTwice(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	s.change(id, func(sub *subscription) { sub.Status = "unpaid" })
	s.Host.Plan("acme", 200)
	s.change(id, func(sub *subscription) { sub.Status = "active" })
	s.pass(time.Hour)
	s.start(subscription{}, prepaid(10))
	s.wantProblem("both charge for the plan")
}

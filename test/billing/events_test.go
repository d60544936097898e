package billing

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func TestASubscriptionSetsThePlanAddOnsTrialAndTerm(t *testing.T) {
	s := newShop(t)
	id := s.stripe.Subscribe(subscription{
		Group: "acme", Status: "trialing", PeriodStart: s.Clock.Now(), TrialEnd: s.Clock.Now().Add(14 * day),
		Items: []stripetest.Item{prepaid(5), chat(3), item(1)},
	})
	s.deliver()
	const bought = `plan { name seats seatControl trialEndsOn termStartsOn termEndsOn }
		addOnPurchases { addOn quantity }`
	s.want(bought, `{"plan": {"name": "Pro", "seats": 5, "seatControl": "BLOCK_OVERAGES", "trialEndsOn": "2030-03-25",
		"termStartsOn": "2030-03-10", "termEndsOn": "2030-04-10"},
		"addOnPurchases": [{"addOn": "chat", "quantity": 3}]}`)

	// No event tells of the conversion.
	s.stripe.Change(id, func(sub *subscription) {
		sub.Status, sub.PeriodStart, sub.Items = "active", sub.TrialEnd, sub.Items[:1]
	})
	s.pass(14*day + day/24)
	s.want(bought, `{"plan": {"name": "Pro", "seats": 5, "seatControl": "BLOCK_OVERAGES", "trialEndsOn": null,
		"termStartsOn": "2030-03-24", "termEndsOn": "2030-04-24"},
		"addOnPurchases": [{"addOn": "chat", "quantity": 0}]}`)
}

func TestEachStatusGivesOrEndsAccess(t *testing.T) {
	s := newShop(t)
	id := s.subscribe("incomplete", prepaid(5), chat(3))
	for _, step := range []struct{ status, reason string }{
		{"incomplete", "NO_PURCHASE"}, {"active", "OK"}, {"past_due", "OK"}, {"unpaid", "PURCHASE_INACTIVE"},
		{"active", "OK"}, {"paused", "PURCHASE_INACTIVE"}, {"active", "OK"}, {"canceled", "PURCHASE_INACTIVE"},
	} {
		s.setStatus(id, step.status)
		s.deliver()
		apitest.Equal(t, step.status+" "+s.check(nil)+" "+s.check("chat"), step.status+" "+step.reason+" "+step.reason)
	}
}

func TestLateRepeatedAndReplacedEventsChangeNothing(t *testing.T) {
	s := newShop(t)
	old := s.subscribe("active", prepaid(5))
	s.deliver()
	next := s.subscribe("incomplete", prepaid(9))
	s.deliver()
	s.want("plan { seats }", `{"plan": {"seats": 5}}`)
	s.setStatus(next, "active")
	s.setStatus(old, "canceled")
	s.deliver()

	cursor, again := s.Host.Cursor("acme"), s.stripe.Events()
	slices.Reverse(again)
	s.send(again...)
	awaitSync(s.Host)
	s.want("plan { seats active }", `{"plan": {"seats": 9, "active": true}}`)
	apitest.Equal(t, s.Host.Cursor("acme"), cursor)
	apitest.Equal(t, len(s.stripe.Updates()), 0)
}

func TestThinEventsAreTaken(t *testing.T) {
	s := newShop(t)
	id := s.stripe.Subscribe(subscription{Group: "mistyped", Status: "active", Items: []stripetest.Item{prepaid(5)}})
	for _, step := range []struct {
		edit func(*subscription)
		want string
	}{
		{func(*subscription) {}, "null"},
		{func(sub *subscription) { sub.Group = "acme" }, `{"seats": 5}`},
		{func(sub *subscription) { sub.Items[0].Quantity = 8 }, `{"seats": 8}`},
	} {
		s.stripe.Change(id, step.edit)
		events := s.stripe.Events()
		s.send(events[len(events)-1].Thin())
		awaitSync(s.Host)
		s.want("plan { seats }", `{"plan": `+step.want+`}`)
	}
}

func TestAThinEventThatCannotBeLookedUpIsAskedForAgain(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", prepaid(5))
	s.stripe.Fail(func(*http.Request) stripetest.Fault { return stripetest.Down })
	status, err := s.stripe.Events()[0].Thin().Send(s.Host.HTTP, s.URL, stripetest.WebhookSecret)
	apitest.Must(t, err)
	apitest.Equal(t, status, http.StatusServiceUnavailable)
}

func TestANewPayerPassesTheRenewals(t *testing.T) {
	const renewals = 40
	s := newShop(t, "--delivery-workers=1")
	for _, id := range apitest.Numbered("g", renewals) {
		s.Host.Mutate("createGroup", V{"id": id, "name": id, "path": id, "ownerId": "ana"}, "id")
		s.stripe.Subscribe(subscription{Group: id, Status: "active", Items: []stripetest.Item{prepaid(5)}})
	}
	s.deliver()
	reads, allHeard := make(chan string, 4*renewals), make(chan struct{})
	s.stripe.Before(func(r *http.Request) {
		<-allHeard
		reads <- r.PathValue("id")
	})
	s.send(s.stripe.Events()...)
	newPayer := s.subscribe("active", prepaid(5))
	s.send(s.stripe.Events()[renewals])
	close(allHeard)
	// The worker takes from the two queues with equal chance, so this fails by luck once in a billion runs.
	for before := 0; <-reads != newPayer; before++ {
		if before > 30 {
			t.Fatal("the new payer waits behind the renewals")
		}
	}
}

func TestOnATestClockANewQuantityApplies(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{OnTestClock: true}, prepaid(5))
	s.pass(day)
	s.change(id, func(sub *subscription) { sub.PeriodStart, sub.Items[0].Quantity = sub.PeriodEnd(), 7 })
	s.pass(day)
	s.change(id, func(sub *subscription) { sub.Items[0].Quantity = 9 })
	s.want("plan { seats termStartsOn termEndsOn nextTermSeats pastTerms { seats } }", `{"plan": {"seats": 9,
		"termStartsOn": "2030-03-11", "termEndsOn": "2030-05-10", "nextTermSeats": null, "pastTerms": [{"seats": 5}]}}`)
}

func TestTheDailyPassReadsOnlyWhatHasChangedAndEachProductOnce(t *testing.T) {
	s := newShop(t)
	seats := stripetest.Item{Product: prepaid(0).Price, Quantity: 5}
	for _, id := range apitest.Numbered("g", 5) {
		s.Host.NewGroup(id, "ana")
		s.stripe.Subscribe(subscription{Group: id, Status: "active", Items: []stripetest.Item{seats}})
	}
	changed := s.start(subscription{}, seats)
	s.stripe.Change(changed, func(sub *subscription) { sub.Items[0].Quantity = 6 })
	before := s.stripe.Requests("GET /v1/subscriptions/")
	s.Clock.Advance(day)
	apitest.Until(t, "the pass is over, and has found the change", func() bool {
		return s.Host.Group("acme", "plan { seats }").Get("plan.seats").Int() == 6 &&
			strings.Contains(s.Host.Fetch("GET", "/metrics", "").Text, `seatwarden_jobs_due{kind="SCAN_STRIPE"} 0`)
	})
	waiting := apitest.NewSession(t, s.Database).Number("SELECT count(due_at) FROM subscription_hints")
	apitest.Equal(t, waiting, 0)
	awaitSync(s.Host)
	apitest.Equal(t, s.stripe.Requests("GET /v1/subscriptions/")-before, 1)
	apitest.Equal(t, s.stripe.Requests("GET /v1/products/"), 1)
}

func TestAnOldSubscriptionLeavesAPlanThatTheHostSet(t *testing.T) {
	s := newShop(t)
	id := s.subscribe("active", prepaid(5))
	s.deliver()
	s.setStatus(id, "canceled")
	s.deliver()
	s.Host.Plan("acme", 50)
	s.send(s.stripe.Events()...)
	awaitSync(s.Host)
	s.want("plan { seats active }", `{"plan": {"seats": 50, "active": true}}`)
}

func TestASubscriptionFollowsItsGroupAndWaitsForANewOne(t *testing.T) {
	s := newShop(t)
	id := s.subscribe("active", prepaid(5))
	s.deliver()
	s.stripe.Change(id, func(sub *subscription) { sub.Group = "later" })
	s.deliver()
	apitest.Equal(t, s.check(nil), "PURCHASE_INACTIVE")
	s.Host.NewGroup("later", "bo")
	apitest.Until(t, "the new group has its plan", func() bool {
		return s.Host.Group("later", "plan { seats }").Get("plan.seats").Int() == 5
	})
}

func TestTheDailyPassCatchesWhatNoEventTold(t *testing.T) {
	s := newShop(t)
	ended := s.subscribe("active", prepaid(5))
	s.deliver()
	s.setStatus(ended, "canceled")
	groups := []string{"b", "c", "d"}
	for _, id := range groups {
		s.Host.NewGroup(id, "ana")
		s.stripe.Subscribe(subscription{
			Group: id, Status: "active", Items: []stripetest.Item{prepaid(7)}, PeriodStart: s.Clock.Now(),
		})
	}
	s.Clock.Advance(day)
	apitest.Until(t, "every group matches", func() bool {
		return s.check(nil) == "PURCHASE_INACTIVE" && !slices.ContainsFunc(groups, func(id string) bool {
			return s.Host.Group(id, "plan { seats }").Get("plan.seats").Int() != 7
		})
	})
}

func TestOnlyASignedEventIsHeard(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", prepaid(5))
	status, err := s.stripe.Events()[0].Send(s.Host.HTTP, s.URL, "whsec_other")
	apitest.Must(t, err)
	apitest.Equal(t, status, http.StatusBadRequest)
	s.send(`{"type": "charge.succeeded", "data": {"object": {"object": "charge", "id": "ch_1", "parent": 3}}}`)
	awaitSync(s.Host)
	apitest.Equal(t, s.stripe.Requests(""), 0)
}

func TestPricesDescribeEveryModel(t *testing.T) {
	s := newShop(t)
	s.subscribe("active", item(1, "plan", "Pro", "seat_control", " follow_use", "dormant_after_days", "28"),
		item(2, "add_on", "full", "family", "seat", "name", "Full seat"),
		item(9, "add_on", "view", "family", "seat", "auto_assign", "true"))
	s.deliver()
	s.want("plan { seats dormantAfterDays } addOnPurchases { name family autoAssign }",
		`{"plan": {"seats": 1, "dormantAfterDays": 28}, "addOnPurchases": [
			{"name": "Full seat", "family": "seat", "autoAssign": false},
			{"name": "view", "family": "seat", "autoAssign": true}]}`)
}

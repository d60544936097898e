package rules

import (
	"fmt"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestAPlanHasDefaultsAndKeepsWhatIsLeftOut(t *testing.T) {
	tm := newTeam(t)
	const plan = "plan { seats seatControl billableFrom termStartsOn termEndsOn selfServe purchaseUrl active }"
	tm.plan(5, nil)
	tm.wantJSON(plan, `{"plan": {"seats": 5, "seatControl": "BLOCK_OVERAGES", "billableFrom": "GUEST",
		"termStartsOn": "2030-03-10", "termEndsOn": null, "selfServe": false, "purchaseUrl": null, "active": true}}`)
	tm.plan(6, V{
		"seatControl": "ALLOW_OVERAGES", "billableFrom": "REPORTER", "termEndsOn": "2031-03-10",
		"selfServe": true, "purchaseUrl": "https://example.com/buy",
	})
	tm.plan(7, nil)
	tm.wantJSON(plan, `{"plan": {"seats": 7, "seatControl": "ALLOW_OVERAGES", "billableFrom": "REPORTER",
		"termStartsOn": "2030-03-10", "termEndsOn": "2031-03-10", "selfServe": true,
		"purchaseUrl": "https://example.com/buy", "active": true}}`)
	tm.plan(7, V{"termEndsOn": nil, "purchaseUrl": nil})
	tm.wantJSON("plan { termEndsOn purchaseUrl }", `{"plan": {"termEndsOn": null, "purchaseUrl": null}}`)
	tm.host.invalid("purchaseUrl", "setPlan", V{"name": "P", "seats": 1, "purchaseUrl": "javascript:alert(1)"})
	tm.host.invalid("termEndsOn", "setPlan", V{"name": "P", "seats": 1, "termEndsOn": "2030-03-09"})
}

// Rule 1.5.
func TestBillingMayGoBelowUsageAndASelfServeOwnerMayNot(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo")
	tm.add("acme", "MINIMAL_ACCESS", "cy")
	tm.ana.invite("acme", "GUEST", "dee")
	tm.plan(5, nil)
	tm.ana.refused("FORBIDDEN", "updateSeats", V{"seats": 6})
	tm.plan(5, V{"selfServe": true})
	refusal := tm.ana.refused("NOT_ENOUGH_SEATS", "updateSeats", V{"seats": 2})
	apitest.Want(t, refusal.Get("{needed,available}"), `{"needed": 3, "available": 2}`)
	tm.ana.do("updateSeats", V{"seats": 3})

	tm.host.do("updateSeats", V{"seats": 1})
	tm.plan(1, V{"billableFrom": "MINIMAL_ACCESS"})
	tm.wantJSON("seatUsage { purchased used reserved available owed } members { totalCount }", `{
		"seatUsage": {"purchased": 1, "used": 3, "reserved": 1, "available": 0, "owed": 2},
		"members": {"totalCount": 3}}`)
}

// Rule 1.6.
func TestAnOlderBillingCallUndoesNothing(t *testing.T) {
	tm := newTeam(t)
	mark := tm.Clock.Now().Add(-time.Hour)
	older := mark.Add(-time.Second)
	tm.plan(5, V{"asOf": mark, "selfServe": true})
	tm.host.do("setPlan", V{"name": "Old", "seats": 9, "asOf": older})
	tm.host.do("cancelPlan", V{"asOf": older})
	tm.wantJSON("plan { name seats active }", `{"plan": {"name": "Premium", "seats": 5, "active": true}}`)
	tm.host.do("updateSeats", V{"seats": 6})
	tm.host.do("updateSeats", V{"seats": 9, "asOf": older})
	tm.want("plan { seats }", "6")
	tm.host.do("updateSeats", V{"seats": 7, "asOf": mark})
	tm.want("plan { seats }", "7")

	// Each purchase has an order of its own, in which a call that repeats the number counts too.
	tm.purchase(2, V{"asOf": older})
	tm.host.do("updateSeats", V{"addOn": addOn, "seats": 2, "asOf": mark})
	tm.purchase(9, V{"asOf": older})
	tm.host.do("updateSeats", V{"addOn": addOn, "seats": 9, "asOf": older})
	tm.want("addOnPurchases { quantity }", "2")

	tm.ana.invalid("asOf", "updateSeats", V{"seats": 8, "asOf": tm.Clock.Now()})
	ahead := tm.Clock.Now().Add(2 * time.Hour)
	tm.host.invalid("asOf", "setPlan", V{"name": "P", "seats": 8, "asOf": ahead})
	tm.host.invalid("asOf", "cancelPlan", V{"asOf": ahead})
	tm.host.invalid("asOf", "updateSeats", V{"seats": 8, "asOf": ahead})
	tm.host.invalid("asOf", "purchaseAddOn", V{"addOn": addOn, "quantity": 8, "asOf": ahead})
	tm.plan(8, V{"asOf": tm.Clock.Now().Add(59 * time.Minute)})
}

// Rule 1.6.
func TestANewerSeatTotalHidesNoLateCall(t *testing.T) {
	tm := newTeam(t)
	ago := func(minutes int) time.Time { return tm.Clock.Now().Add(-time.Duration(minutes) * time.Minute) }
	tm.plan(5, V{"asOf": ago(9)})
	tm.purchase(5, V{"asOf": ago(9)})
	tm.host.do("updateSeats", V{"seats": 8, "asOf": ago(1)})
	tm.host.do("updateSeats", V{"seats": 8, "asOf": ago(1), "addOn": addOn})

	tm.host.do("cancelPlan", V{"asOf": ago(3)})
	tm.plan(6, V{"name": "Gold", "seatControl": "ALLOW_OVERAGES", "asOf": ago(5)})
	tm.purchase(6, V{"expiresOn": "2031-01-01", "asOf": ago(5)})
	tm.wantJSON("plan { name seats seatControl active } addOnPurchases { quantity expiresOn }", `{
		"plan": {"name": "Gold", "seats": 8, "seatControl": "ALLOW_OVERAGES", "active": false},
		"addOnPurchases": [{"quantity": 8, "expiresOn": "2031-01-01"}]}`)
}

// Rule 1.6.
func TestSeatsRunFromZeroToTenMillion(t *testing.T) {
	tm := newTeam(t)
	for _, count := range []int{0, 10_000_000} {
		tm.plan(count, nil)
		tm.purchase(count, nil)
		tm.wantJSON("plan { seats } addOnPurchases { quantity }",
			fmt.Sprintf(`{"plan": {"seats": %d}, "addOnPurchases": [{"quantity": %[1]d}]}`, count))
	}
	for _, count := range []int{-1, 10_000_001} {
		tm.host.invalid("seats", "setPlan", V{"name": "P", "seats": count})
		tm.host.invalid("seats", "updateSeats", V{"seats": count})
		tm.host.invalid("seats", "updateSeats", V{"seats": count, "addOn": addOn})
		tm.host.invalid("quantity", "purchaseAddOn", V{"addOn": addOn, "quantity": count})
	}
}

// Rule 1.7.
func TestOnlyCancellingLocksAnyoneOut(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo")
	tm.plan(2, V{"termEndsOn": tm.Clock.Date(1)})
	tm.Host.Buy("acme", 1)
	tm.pass(3 * day)
	tm.wantCheck("bo", nil, "OK")
	tm.ana.wantCallouts("ALL_SEATS_USED ADD_ON_WAITLIST")

	apitest.Equal(t, words(tm.host.get("cancelPlan", nil, "active")), "false")
	tm.wantCheck("bo", nil, "PURCHASE_INACTIVE")
	tm.wantCheck("ana", addOn, "OK")
	tm.ana.wantCallouts("ADD_ON_WAITLIST PLAN_INACTIVE")
	tm.wantUsage(2, 0)
	tm.ana.refused("NOT_ENOUGH_SEATS", "inviteMembers", V{"emails": ids("cy@example.com")})
	tm.host.do("updateSeats", V{"seats": 3})
	tm.wantCheck("bo", nil, "PURCHASE_INACTIVE")

	tm.plan(2, nil)
	tm.wantCheck("bo", nil, "OK")
}

func TestOddTimesAreReadInUTCOrRefused(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	plan := V{"groupId": "acme", "name": "Premium", "seats": 9, "asOf": "2026-01-01T00:00:00+24:00"}
	apitest.Want(t, host.Mutate("setPlan", plan, "seats"), `{"seats": 9}`)
	refusal := host.Refused("INVALID_INPUT", "updateSeats",
		V{"groupId": "acme", "seats": 3, "asOf": "0001-01-01T00:00:00Z"})
	apitest.Want(t, refusal.Get("extensions.field"), `"asOf"`)
}

func TestBillingCanEndAPurchaseInThePast(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	node.Host.NewGroup("acme", "ana")
	node.Host.Buy("acme", 1)
	ended := V{"groupId": "acme", "addOn": apitest.AddOn, "quantity": 1, "expiresOn": node.Clock.Date(-1)}
	apitest.Want(t, node.Host.Mutate("purchaseAddOn", ended, "active assigned"), `{"active": false, "assigned": 1}`)
}

package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// Rule 1.7.
func TestThePeakIsExactAndRestartsWithEachTerm(t *testing.T) {
	tm := newTeam(t)
	const terms = "seatUsage { used peak owed } plan { termStartsOn pastTerms { startsOn endsOn seats peak owed } }"
	const first = `{"startsOn": "2029-03-10", "endsOn": "2030-03-10", "seats": 2, "peak": 4, "owed": 2}`
	tm.plan(2, V{"seatControl": "ALLOW_OVERAGES", "termStartsOn": "2029-03-10"})
	tm.add("acme", "GUEST", "bo cy dee")
	tm.ana.do("removeMembers", V{"userIds": ids("cy dee")})
	tm.ana.invite("acme", "GUEST", "eve")
	tm.wantJSON(terms, `{"seatUsage": {"used": 2, "peak": 4, "owed": 2},
		"plan": {"termStartsOn": "2029-03-10", "pastTerms": []}}`)

	for range 2 {
		tm.plan(3, V{"termStartsOn": "2030-03-10"})
		tm.wantJSON(terms, `{"seatUsage": {"used": 2, "peak": 2, "owed": 0},
			"plan": {"termStartsOn": "2030-03-10", "pastTerms": [`+first+`]}}`)
	}

	tm.add("acme", "GUEST", "cy dee")
	tm.ana.do("removeMembers", V{"userIds": ids("dee")})
	tm.plan(9, V{"termStartsOn": "2030-03-12"})
	tm.wantJSON("seatUsage { owed } plan { seats nextTermStartsOn nextTermSeats }",
		`{"seatUsage": {"owed": 1}, "plan": {"seats": 3, "nextTermStartsOn": "2030-03-12", "nextTermSeats": 9}}`)
	tm.pass(2 * day)
	tm.wantJSON(terms, `{"seatUsage": {"used": 3, "peak": 3, "owed": 0},
		"plan": {"termStartsOn": "2030-03-12", "pastTerms": [
			{"startsOn": "2030-03-10", "endsOn": "2030-03-12", "seats": 3, "peak": 4, "owed": 1}, `+first+`]}}`)
}

// Rule 1.7.
func TestSeatsThatWerePaidForWhileInUseAreNotOwed(t *testing.T) {
	tm := newTeam(t)
	tm.plan(10, nil)
	tm.add("acme", "GUEST", "bo cy dee eli fay gus hal")
	tm.ana.do("removeMembers", V{"userIds": ids("eli fay gus hal")})
	tm.plan(4, V{"termStartsOn": tm.Clock.Date(0)})
	tm.wantJSON("seatUsage { peak owed }", `{"seatUsage": {"peak": 8, "owed": 0}}`)
	tm.plan(4, V{"termStartsOn": tm.Clock.Date(1)})
	tm.pass(day)
	tm.wantJSON("plan { pastTerms { seats peak owed } }",
		`{"plan": {"pastTerms": [{"seats": 4, "peak": 8, "owed": 0}]}}`)
}

// Rules 1.7 and 2.6.
func TestAMembershipThatEndsAsATermStartsIsNotInItsPeak(t *testing.T) {
	tm := newTeam(t)
	tm.plan(5, nil)
	tm.host.do("inviteMembers", V{"userIds": tm.host.Users("bo"), "expiresOn": "2030-03-12"})
	tm.plan(1, V{"termStartsOn": "2030-03-12"})
	tm.pass(2 * day)
	tm.wantJSON("seatUsage { used peak owed } plan { pastTerms { peak owed } }",
		`{"seatUsage": {"used": 1, "peak": 1, "owed": 0}, "plan": {"pastTerms": [{"peak": 2, "owed": 0}]}}`)
}

// Rule 1.7.
func TestEachTermKeepsItsOwnDatesAndSeats(t *testing.T) {
	tm := newTeam(t)
	tm.host.refused("NOT_FOUND", "updateSeats", V{"seats": 1})
	tm.host.refused("NOT_FOUND", "cancelPlan", nil)
	tm.plan(2, V{"termEndsOn": "2030-03-11", "selfServe": true})
	tm.plan(10, V{"termStartsOn": "2030-03-12", "termEndsOn": "2031-03-11"})
	tm.ana.do("updateSeats", V{"seats": 3})
	tm.pass(2 * day)
	tm.wantJSON("plan { seats termEndsOn nextTermSeats pastTerms { endsOn seats } }", `{"plan": {"seats": 10,
		"termEndsOn": "2031-03-11", "nextTermSeats": null, "pastTerms": [{"endsOn": "2030-03-11", "seats": 3}]}}`)
	tm.host.do("cancelPlan", nil)
	tm.ana.refused("PURCHASE_INACTIVE", "updateSeats", V{"seats": 12})
}

// Rule 1.7.
func TestADebtIsListedUntilSomeoneSettlesItUnderTheirName(t *testing.T) {
	tm := newTeam(t)
	tm.plan(1, V{"seatControl": "ALLOW_OVERAGES", "termStartsOn": "2029-03-10"})
	tm.add("acme", "GUEST", "bo cy")
	tm.plan(1, V{"termStartsOn": "2030-03-10"})
	unsettled := func() string {
		return words(tm.Host.Do(`{ customers(filter: UNSETTLED) { nodes { id } } }`, nil).Get("nodes.#.id"))
	}
	apitest.Equal(t, unsettled(), "acme")
	term := tm.Host.Group("acme", "plan { pastTerms { id } }").Get("plan.pastTerms.0.id").Str
	sam := caller{tm.Host.Staff("Sam", true)}
	tm.ana.refused("FORBIDDEN", "settleOverage", V{"termId": term, "as": "WAIVED"})
	for _, unknown := range []string{"", "1", term + "0"} {
		sam.refused("NOT_FOUND", "settleOverage", V{"termId": unknown, "as": "WAIVED"})
	}
	for range 2 {
		settled := sam.get("settleOverage", V{"termId": term, "as": "INVOICED", "note": "No. 17"},
			"pastTerms { owed settled }")
		apitest.Want(t, settled, `{"pastTerms": [{"owed": 2, "settled": true}]}`)
	}
	sam.refused("CONFLICT", "settleOverage", V{"termId": term, "as": "WAIVED"})
	apitest.Equal(t, unsettled(), "")

	tm.ana.do("removeMembers", V{"userIds": ids("cy")})
	sam.invalid("as", "settleOverage", V{"as": "INVOICED"})
	for range 2 {
		sam.do("settleOverage", V{"as": "WAIVED"})
	}
	tm.wantJSON("seatUsage { owed peak }", `{"seatUsage": {"owed": 1, "peak": 3}}`)
	told := tm.Host.Group("acme", "timeline(first: 3) { nodes { summary } }").Get("timeline.nodes.#.summary").Array()
	apitest.Equal(t, told[0].Str, "Sam waived the 1 seat owed for the present term.")
	apitest.Equal(t, told[2].Str,
		"Sam marked the 2 seats owed for the term from 2029-03-10 to 2030-03-10 as invoiced. Note: No. 17")
}

// Rule 1.7.
func TestOnlyAFirstPlanNeedsANameAndSeats(t *testing.T) {
	tm := newTeam(t)
	host := tm.host
	host.invalid("name", "setPlan", V{"seats": 3})
	host.invalid("seats", "setPlan", V{"name": "Pro"})
	tm.plan(3, V{"name": "Pro"})
	host.invalid("name", "setPlan", V{"name": ""})
	host.invalid("paymentUrl", "setPlan", V{"paymentUrl": "javascript:pay()"})
	host.do("setPlan", V{"termStartsOn": tm.Clock.Date(5)})
	host.do("updateSeats", V{"seats": 4})
	const plan = "plan { name seats nextTermSeats active }"
	tm.wantJSON(plan, `{"plan": {"name": "Pro", "seats": 4, "nextTermSeats": 4, "active": true}}`)

	host.do("cancelPlan", V{})
	host.do("setPlan", V{"paymentUrl": "https://example.com/pay"})
	tm.wantJSON("plan { active paymentUrl }", `{"plan": {"active": false, "paymentUrl": "https://example.com/pay"}}`)
	host.do("setPlan", V{"seats": 2})
	tm.wantJSON(plan, `{"plan": {"name": "Pro", "seats": 2, "nextTermSeats": 2, "active": true}}`)
}

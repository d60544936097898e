package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// wantCallouts checks which callouts the caller sees, and that exactly those have a message.
func (c caller) wantCallouts(features string) {
	c.T.Helper()
	callouts := c.Group("app", "callouts { feature visible message }").Get("callouts")
	apitest.Equal(c.T, len(callouts.Array()), 7)
	apitest.Equal(c.T, words(callouts.Get("#(visible==true)#.feature")), features)
	apitest.Equal(c.T, words(callouts.Get("#(message!=~null)#.feature")), features)
}

func (c caller) dismiss(feature string) {
	c.T.Helper()
	apitest.Equal(c.T, words(c.get("dismissCallout", V{"feature": feature}, "feature visible message")),
		feature+" false null")
}

func TestOwnersSeeTheOneCalloutThatHolds(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "MAINTAINER", "bo")
	tm.add("eng", "OWNER", "cy")
	tm.ana.invite("acme", "GUEST", "dee")
	tm.ana.wantCallouts("")
	for seats, feature := range map[int]string{
		6: "", 5: "APPROACHING_SEAT_LIMIT", 4: "ALL_SEATS_USED", 3: "ALL_SEATS_USED", 2: "SEAT_OVERAGE",
	} {
		tm.plan(seats, nil)
		tm.ana.wantCallouts(feature)
	}
	tm.plan(2, nil)
	tm.purchase(1, V{"expiresOn": tm.Clock.Date(1)})
	tm.ana.wantCallouts("SEAT_OVERAGE ADD_ON_WAITLIST")
	tm.as("bo").wantCallouts("")
	tm.as("cy").wantCallouts("")
	tm.Clock.Advance(day)
	tm.ana.wantCallouts("SEAT_OVERAGE")
}

// Rule 4.1.
func TestADismissalBelongsToOneUserGroupAndFeature(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "OWNER", "bo")
	tm.plan(2, nil)
	tm.purchase(1, nil)
	tm.host.NewGroup("second", "ana")
	tm.host.Plan("second", 1)
	tm.ana.dismiss("ALL_SEATS_USED")
	tm.ana.wantCallouts("ADD_ON_WAITLIST")
	tm.as("bo").wantCallouts("ALL_SEATS_USED ADD_ON_WAITLIST")
	visible := tm.ana.Group("second", "callouts { feature visible }").Get("callouts.#(visible==true)#.feature")
	apitest.Want(t, visible, `["ALL_SEATS_USED"]`)
}

// Rule 4.2.
func TestADismissalEndsWhenTheSeatsBoughtChange(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo cy dee")
	tm.plan(2, nil)
	tm.purchase(2, nil)
	for _, seats := range []int{3, 1} {
		tm.ana.dismiss("SEAT_OVERAGE")
		tm.ana.dismiss("ADD_ON_WAITLIST")
		tm.plan(seats, nil)
		tm.ana.wantCallouts("SEAT_OVERAGE")
		tm.ana.dismiss("SEAT_OVERAGE")
		tm.purchase(seats, nil)
		tm.ana.wantCallouts("ADD_ON_WAITLIST")
		tm.ana.dismiss("ADD_ON_WAITLIST")

		tm.plan(seats, V{"name": "Renamed"})
		tm.host.do("updateSeats", V{"seats": seats})
		tm.purchase(seats, V{"name": "Renamed"})
		tm.ana.wantCallouts("")
	}
}

// Rule 4.2.
func TestADismissalEndsWhenItsConditionStopsHoweverBriefly(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo")
	tm.plan(2, nil)
	tm.purchase(1, nil)
	tm.ana.dismiss("ALL_SEATS_USED")
	tm.ana.dismiss("ADD_ON_WAITLIST")
	tm.host.Do(`mutation { removeMembers(input: {groupId: "acme", userIds: ["bo"]}) { id }
		inviteMembers(input: {groupId: "acme", userIds: ["bo"]}) { seatsNeeded } }`, nil)
	tm.pass(0)
	tm.ana.wantCallouts("ALL_SEATS_USED ADD_ON_WAITLIST")
}

// Rule 4.3.
func TestALateJobDeletesOnlyEndedDismissals(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "OWNER", "bo cy")
	tm.plan(1, nil)
	bo := tm.as("bo")
	tm.ana.dismiss("SEAT_OVERAGE")
	bo.dismiss("SEAT_OVERAGE")

	tm.sql(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
		AS 'BEGIN RAISE EXCEPTION ''held back by the test''; END'`)
	tm.sql(`CREATE TRIGGER late BEFORE DELETE ON dismissals EXECUTE FUNCTION refuse()`)
	tm.plan(2, nil)
	tm.ana.dismiss("SEAT_OVERAGE")
	bo.wantCallouts("SEAT_OVERAGE")
	tm.host.sees("acme", "settled", "false")
	tm.sql(`DROP TRIGGER late ON dismissals`)

	tm.pass(day)
	apitest.Equal(t, tm.sql(`SELECT user_id FROM dismissals`), "ana")
	tm.ana.wantCallouts("")
}

// Rule 4.4.
func TestDismissingACalloutThatDoesNotHoldDoesNothing(t *testing.T) {
	tm := newTeam(t)
	tm.plan(3, nil)
	tm.add("acme", "MAINTAINER", "bo")
	tm.ana.dismiss("ALL_SEATS_USED")
	tm.add("acme", "GUEST", "cy")
	tm.ana.wantCallouts("ALL_SEATS_USED")

	bo := tm.as("bo")
	bo.dismiss("ALL_SEATS_USED")
	tm.ana.do("updateMembers", V{"userIds": ids("bo"), "role": "OWNER"})
	bo.wantCallouts("ALL_SEATS_USED")
}

func TestOwnersAreToldOfATrialsLastWeekAnOverduePaymentAndAnInactivePlan(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo")
	tm.plan(9, V{"trialEndsOn": tm.Clock.Date(8)})
	ending := tm.ana.Subscribe(
		`subscription { calloutVisibility(groupId: "acme", feature: TRIAL_ENDING) { message } }`, nil)
	ending.Want(`{"message": null}`)
	tm.pass(day)
	ending.Want(`{"message": "The trial of the Premium plan for acme ends on 2030-03-18."}`)
	tm.as("bo").wantCallouts("")
	tm.pass(7 * day)
	tm.ana.wantCallouts("PLAN_INACTIVE")

	tm.plan(9, V{"trialEndsOn": nil, "overdue": true})
	tm.ana.wantCallouts("PAYMENT_OVERDUE")
	tm.ana.dismiss("PAYMENT_OVERDUE")
	tm.plan(10, nil)
	tm.ana.wantCallouts("")
	tm.Host.Mutate("cancelPlan", V{"groupId": "acme"}, "active")
	tm.ana.wantCallouts("PLAN_INACTIVE")
	tm.plan(10, nil)
	tm.wantJSON("plan { overdue }", `{"plan": {"overdue": false}}`)
}

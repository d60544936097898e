package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestTheTimelineSaysWhyAPersonHasASeatOrNot(t *testing.T) {
	tm := newTeam(t)
	tm.Host.Buy("acme", 2)
	tm.add("acme", "GUEST", "bo cy")
	tm.wantStory("bo", "bo was given a seat of Duo Pro automatically")
	tm.wantStory("cy", "cy was put on the waiting list for Duo Pro, because no seat was free")
	tm.ana.do("transferSeat", V{"addOn": addOn, "fromUserId": "bo", "toUserId": "cy"})
	tm.wantStory("bo", "bo was unassigned from Duo Pro by ana")
	tm.wantStory("cy", "cy was given a seat of Duo Pro by ana")
	tm.ana.do("setSuspended", V{"userIds": ids("cy"), "suspended": true})
	tm.wantStory("cy", "cy lost their Duo Pro seat, because they left, were suspended")
	tm.purchase(0, V{"autoAssign": false})
	tm.wantStory("ana", "because fewer seats were bought")
	tm.want(`timeline(userId: "bo") { totalCount nodes { actor { id } users { id } } }`, "3 ana bo null bo null bo cy")
	tm.want(`timeline(userId: "nobody") { totalCount nodes { summary } }`, "0")
}

func TestTheTimelineSaysWhoCausedThePeak(t *testing.T) {
	tm := newTeam(t)
	tm.plan(2, V{"seatControl": "ALLOW_OVERAGES"})
	tm.add("eng", "OWNER", "bo")
	tm.add("acme", "MINIMAL_ACCESS", "cy dee")
	tm.as("bo").do("inviteMembers", V{"groupId": "app", "userIds": ids("cy dee")})
	tm.ana.do("removeMembers", V{"userIds": ids("cy dee")})
	tm.add("acme", "GUEST", "eve fay")
	tm.want("peakEntry { actor { id } summary }",
		"bo cy and dee were added to acme/eng/app as Developer by bo. This raised the peak to 4 seats.")
	group := tm.ana.Group("acme", "seatUsage { peakAt } timeline { nodes { at actor { id } } }")
	apitest.Equal(t, group.Get(`timeline.nodes.#(actor.id=="bo").at`).String(), group.Get("seatUsage.peakAt").String())
}

func TestEachChangeIsToldAsASentence(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo cy")
	tm.plan(9, nil)
	tm.Host.Buy("acme", 3)
	link := tm.ana.invite("eng", "GUEST", "dee")
	for _, step := range []struct {
		by       caller
		name     string
		input    V
		sentence string
	}{
		{tm.ana, "updateMembers", V{"userIds": ids("bo cy"), "role": "REPORTER", "expiresOn": "2031-01-01"},
			"bo and cy were made Reporter until 2031-01-01 in acme by ana."},
		{tm.ana, "resendInvitation", V{"groupId": "eng", "invitationId": link.id},
			"The invitation of dee@example.com to acme/eng was resent by ana."},
		{tm.ana, "updateAddOnPolicy", V{"addOn": addOn, "autoAssign": false},
			"The Duo Pro policy was changed by ana: seats are assigned by hand only."},
		{tm.ana, "unassignSeats", seatsOf("bo cy"),
			"bo and cy were unassigned from Duo Pro by ana, and won't get a seat again automatically."},
		{tm.ana, "setSuspended", V{"userIds": ids("bo"), "suspended": true}, "bo was suspended by ana."},
		{tm.host, "setSuspended", V{"userIds": ids("bo"), "suspended": false}, "bo was reinstated."},
		{tm.as("cy"), "removeMembers", V{"userIds": ids("cy")}, "cy left acme."},
		{tm.ana, "updateGroup", V{"groupId": "app", "name": "Shop"},
			"A subgroup or project was renamed to Shop by ana; it is now acme/eng/app."},
		{tm.ana, "deleteGroup", V{"groupId": "eng"}, "acme/eng was deleted by ana."},
		{tm.host, "setPlan", V{"name": "Gold", "seats": 5, "termStartsOn": "2030-03-09"},
			"The plan was set to Gold with 5 seats (overages blocked, billable from Guest)."},
		{tm.host, "setPlan", V{"name": "Gold", "seats": 5, "termStartsOn": "2030-03-10"},
			"A new term of the Gold plan began with 5 seats, and the peak restarted."},
		{tm.host, "cancelPlan", nil, "The Gold plan was cancelled."},
	} {
		step.by.do(step.name, step.input)
		tm.want("timeline(first: 1) { nodes { summary } }", step.sentence)
	}
}

func TestTheSeatHistoryHasEachDaysHighAndClose(t *testing.T) {
	tm := newTeam(t)
	tm.plan(5, nil)
	tm.add("acme", "GUEST", "bo cy")
	tm.ana.do("removeMembers", V{"userIds": ids("cy")})
	tm.pass(2 * day)
	tm.plan(7, nil)
	tm.pass(day)
	tm.wantJSON("seatHistory { day used closing purchased }", `{"seatHistory": [
		{"day": "2030-03-10", "used": 3, "closing": 2, "purchased": 5},
		{"day": "2030-03-12", "used": 2, "closing": 2, "purchased": 7},
		{"day": "2030-03-13", "used": 2, "closing": 2, "purchased": 7}]}`)
}

func TestALongEntryNamesAFewAndListsEveryoneOnRequest(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.Plan("acme", 9)
	host.Add("acme", "GUEST", "bo", "cy", "dee", "eli", "fay")
	const rest = " were added to acme as Guest. This raised the peak to 6 seats."
	got := host.Group("acme", `all: timeline(first: 1) { nodes { summary } }
		own: timeline(userId: "fay") { nodes { summary } }
		listed: timeline(first: 1) { nodes { summary }
			again: edges { node { ...on TimelineEntry { users { id } } } } }
		peakEntry { users { id } }`)
	apitest.Want(t, got.Get("[all.nodes.0.summary,own.nodes.0.summary]"),
		`["bo, cy, dee and 2 others`+rest+`", "fay, bo, cy and 2 others`+rest+`"]`)
	apitest.Want(t, got.Get("listed.again.0.node.users.#.id"), `["bo", "cy", "dee", "eli", "fay"]`)
	apitest.Want(t, got.Get("peakEntry.users.#.id"), `["bo", "cy", "dee", "eli", "fay"]`)
}

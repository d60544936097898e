package rules

import "testing"

func TestTheTimelineSaysWhyAPersonHasASeatOrNot(t *testing.T) {
	tm := newTeam(t)
	tm.Host.Buy("acme", 2)
	tm.add("acme", "GUEST", "bo cy")
	tm.wantStory("bo", "bo was given a Duo Pro seat automatically")
	tm.wantStory("cy", "cy was put on the waiting list for Duo Pro, because no seat was free")
	tm.ana.do("transferSeat", V{"addOn": addOn, "fromUserId": "bo", "toUserId": "cy"})
	tm.wantStory("bo", "bo was unassigned from Duo Pro by ana")
	tm.wantStory("cy", "cy was given a Duo Pro seat by ana")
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
	tm.want("peakEntry { actor { id } summary }", "bo cy and dee were added to acme/eng/app as Developer by bo. This raised the peak to 4 seats.")
	group := tm.ana.Group("acme", "seatUsage { peakAt } timeline { nodes { at actor { id } } }")
	same(t, group.Get(`timeline.nodes.#(actor.id=="bo").at`).String(), group.Get("seatUsage.peakAt").String())
}

package joins

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

// askRole has a user ask for a role, checks the state that they get, and returns the request's id.
func (tm team) askRole(userID, groupID, role, state string) string {
	tm.Host.T.Helper()
	request := tm.user(userID).Mutate("requestRole", V{"groupId": groupID, "role": role}, "id kind state")
	apitest.Equal(tm.Host.T, request.Get("kind").Str+" "+request.Get("state").Str, "ROLE "+state)
	return request.Get("id").Str
}

func TestAFreeMemberAsksForAPaidRoleAndWaitsInLineWithThoseWhoJoin(t *testing.T) {
	server := mailtest.New(t)
	tm := newTeam(t, 1, "--smtp-url="+server.URL())
	tm.Host.Add("acme", "MINIMAL_ACCESS", "bo")
	bo := tm.askRole("bo", "acme", "DEVELOPER", "PENDING")
	apitest.Equal(t, tm.askRole("bo", "acme", "DEVELOPER", "PENDING"), bo)
	tm.ask("cy", makeLink(tm.ana, inAcme(V{"needsApproval": false})).input(), "WAITING_FOR_SEAT")
	apitest.Equal(t, words(tm.ana.Group("acme", "requests(kind: ROLE) { nodes { id } }").Get("requests.nodes.#.id")),
		bo)

	tm.user("bo").Refused("FORBIDDEN", "decideRequests", inAcme(V{"requestIds": bo, "approve": true}))
	apitest.Equal(t, tm.decide(true, bo), "WAITING_FOR_SEAT")
	apitest.Equal(t, tm.explain(tm.user("bo"), V{}), "HAS_ACCESS 1")
	apitest.Equal(t, tm.explain(tm.ana, V{"userId": "cy"}), "WAITING_FOR_SEAT 2")

	tm.Host.Plan("acme", 2)
	apitest.Equal(t, tm.roleOf("acme", "bo"), "DEVELOPER")
	tm.wantRequests("WAITING_FOR_SEAT", "cy")
	tm.wantTimeline("bo was made Developer in acme. This raised the peak to 2 seats.",
		"The request of bo to be Developer in acme was granted.")
	apitest.Equal(t, tm.askRole("bo", "acme", "DEVELOPER", "GRANTED"), bo)
	for message := range server.Messages {
		if strings.Contains(message.Text, "You are now Developer in acme.") {
			break
		}
	}
}

func TestNobodyAsksToOwnNorForWhatTheyHave(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.Add("acme", "REPORTER", "bo")
	for role, code := range map[string]string{"OWNER": "INVALID_INPUT", "REPORTER": "ALREADY_EXISTS",
		"GUEST": "ALREADY_EXISTS"} {
		tm.user("bo").Refused(code, "requestRole", inAcme(V{"role": role}))
	}
	apitest.Equal(t,
		words(tm.user("bo").Group("acme", "permissions { requestableRoles }").Get("permissions.requestableRoles")),
		"DEVELOPER MAINTAINER")
}

func TestARequestForARoleEndsWhenTheRoleChangesMeanwhile(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.NewChild("acme", "app", "PROJECT")
	tm.Host.Add("acme", "REPORTER", "bo", "cy", "di", "eli")
	for _, id := range []string{"bo", "cy", "di"} {
		tm.askRole(id, "acme", "DEVELOPER", "PENDING")
	}
	tm.askRole("eli", "app", "DEVELOPER", "PENDING")
	tm.ana.Mutate("updateMembers", inAcme(V{"userIds": "bo", "role": "GUEST"}), "id")
	tm.ana.Mutate("updateMembers", inAcme(V{"userIds": "cy", "role": "MAINTAINER"}), "id")
	tm.remove(tm.ana, "di")
	tm.ana.Mutate("deleteGroup", V{"groupId": "app"}, "")
	tm.wantRequests("WITHDRAWN", "bo di eli")
	tm.wantRequests("GRANTED", "cy")
}

func TestARaisedRoleKeepsTheExpiryOfTheMembershipThatItRaises(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.NewChild("acme", "app", "PROJECT")
	tm.Host.Add("app", "MAINTAINER", "max")
	until := tm.Clock.Date(9)
	tm.Host.Mutate("inviteMembers", inAcme(V{"userIds": tm.Host.Users("bo"), "role": "GUEST", "expiresOn": until}),
		"seatsNeeded")
	tm.decide(true, tm.askRole("bo", "acme", "REPORTER", "PENDING"))
	tm.user("max").Mutate("decideRequests",
		V{"groupId": "app", "requestIds": tm.askRole("bo", "app", "DEVELOPER", "PENDING"), "approve": true}, "id")
	for groupID, role := range map[string]string{"acme": "REPORTER", "app": "DEVELOPER"} {
		apitest.Want(t, tm.Host.Group(groupID, `member(userId: "bo") { directRole directExpiresOn }`).Get("member"),
			fmt.Sprintf(`{"directRole": %q, "directExpiresOn": %q}`, role, until))
	}
}

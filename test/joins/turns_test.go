package joins

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

// line is who waits for the add-on, in order. Everything else that counts them has to agree.
func (tm team) line() string {
	tm.Host.T.Helper()
	tm.Host.Settle("acme")
	group := tm.ana.Group("acme", `addOnPurchase(addOn: "`+apitest.AddOn+`") {
			waiting line { totalCount nodes { user { id } } } }
		people(addOn: "`+apitest.AddOn+`", seatState: WAITING) { totalCount }`)
	waiting := group.Get("addOnPurchase.line.nodes.#").Int()
	for _, count := range []string{"addOnPurchase.waiting", "addOnPurchase.line.totalCount", "people.totalCount"} {
		apitest.Equal(tm.Host.T, group.Get(count).Int(), waiting)
	}
	return words(group.Get("addOnPurchase.line.nodes.#.user.id"))
}

func (tm team) seatsOf(userID string) string {
	tm.Host.Settle("acme")
	return words(tm.Host.Group("acme", `member(userId: "`+userID+`") { seats { state } }`).Get("member.seats.#.state"))
}

func (tm team) roleOf(groupID, userID string) string {
	tm.Host.Settle("acme")
	return tm.Host.Group(groupID, `member(userId: "`+userID+`") { role }`).Get("member.role").Str
}

func ofAddOn(addOn string, input V) V {
	input["addOn"] = addOn
	return inAcme(input)
}

func TestAnApprovedRequestWaitsInTheOneLineAheadOfTheAutomaticOnes(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.Add("acme", "DEVELOPER", "bo", "cy", "di", "eli")
	tm.Host.Buy("acme", 2)
	tm.ana.Mutate("unassignSeats", ofAddOn(apitest.AddOn, V{"userIds": "bo"}), "name")
	apitest.Equal(t, tm.line(), "di eli")

	eli, bo := tm.askSeat("eli"), tm.askSeat("bo")
	apitest.Equal(t, tm.line(), "di eli")
	tm.decide(true, eli, bo)
	apitest.Equal(t, tm.line(), "eli bo di")
	apitest.Equal(t, tm.ana.Group("acme", "callouts { message }").Get("callouts.3.message").Str,
		"3 people are waiting for a seat of Duo Pro.")
	for i, id := range []string{"eli", "bo", "di"} {
		apitest.Equal(t, tm.explain(tm.ana, V{"userId": id, "addOn": apitest.AddOn}),
			fmt.Sprint("WAITING_FOR_SEAT ", i+1))
	}
	var paged []string
	for after := any(nil); len(paged) < 3; {
		page := tm.ana.Do(`query($after: String) { group(id: "acme") { addOnPurchases {
			line(first: 1, after: $after) { nodes { user { id } } pageInfo { endCursor } } } } }`, V{"after": after}).
			Get("addOnPurchases.0.line")
		paged, after = append(paged, page.Get("nodes.0.user.id").Str), page.Get("pageInfo.endCursor").Str
	}
	apitest.Equal(t, strings.Join(paged, " "), "eli bo di")

	// Each goes back to where they were before.
	tm.decide(false, eli, bo)
	apitest.Equal(t, tm.line(), "di eli")
	apitest.Equal(t, tm.seatsOf("bo"), "RELEASED")

	tm.decide(true, tm.askSeat("eli"))
	tm.Host.Buy("acme", 3)
	apitest.Equal(t, tm.line(), "di")
}

func TestANewerChoiceOfSeatEndsAnOlderRequestOfTheFamily(t *testing.T) {
	for _, approved := range []bool{true, false} {
		t.Run(fmt.Sprint("approved ", approved), func(t *testing.T) {
			tm := newTeam(t, 9)
			tm.Host.Add("acme", "DEVELOPER", "bo")
			for quantity, addOn := range []string{apitest.AddOn, "editor"} {
				tm.Host.Mutate("purchaseAddOn",
					ofAddOn(addOn, V{"quantity": quantity, "family": "seat", "autoAssign": false}), "name")
			}
			if request := tm.askSeat("bo"); approved {
				tm.decide(true, request)
			}
			tm.ana.Mutate("assignSeats", ofAddOn("editor", V{"userIds": "bo"}), "name")
			tm.wantRequests("WITHDRAWN", "bo")
			tm.Host.Buy("acme", 1)
			apitest.Equal(t, tm.seatsOf("bo"), "UNASSIGNED ASSIGNED")
		})
	}
}

func TestWhatWouldNeedApprovalWithoutACapGoesBackToPendingWhenTheCapGoes(t *testing.T) {
	tm := newTeam(t, 2)
	tm.Host.NewChild("acme", "app", "PROJECT")
	tm.Host.Add("app", "MAINTAINER", "max")
	open := makeLink(tm.user("max"), V{"groupId": "app", "needsApproval": false})
	bounded := makeLink(tm.ana, inAcme(V{"needsApproval": false, "maxUses": 5}))
	tm.ask("bo", open.input(), "WAITING_FOR_SEAT")
	tm.decide(true, tm.ask("cy", open.input(), "WAITING_FOR_SEAT"))
	tm.ask("di", bounded.input(), "WAITING_FOR_SEAT")

	tm.Host.Mutate("setPlan", inAcme(V{"name": "Grow", "seats": 2, "seatControl": "FOLLOW_USE"}), "name")
	tm.wantRequests("PENDING", "bo")
	tm.wantRequests("GRANTED", "cy di")
	apitest.Want(t, tm.ana.Group("acme", "seatUsage { used waiting }"), `{"seatUsage": {"used": 4, "waiting": 0}}`)
}

func TestAnInviteeWhoJoinsFirstGetsTheBetterOfTheTwo(t *testing.T) {
	tm := newTeam(t, 9)
	invite := func(name, role string) string {
		return tm.ana.Mutate("inviteMembers", inAcme(V{"emails": name + "@example.com", "role": role}),
			"outcomes { token }").Get("outcomes.0.token").Str
	}
	k := makeLink(tm.ana, inAcme(V{"role": "REPORTER", "needsApproval": false}))

	// Nobody has verified this address, so the link to the invitation is still needed.
	token := invite("bo", "OWNER")
	tm.ask("bo", k.input(), "GRANTED")
	apitest.Equal(t, tm.roleOf("acme", "bo"), "REPORTER")
	tm.user("bo").Mutate("acceptInvitation", V{"token": token}, "role")
	apitest.Equal(t, tm.roleOf("acme", "bo"), "OWNER")

	tm.Host.Mutate("setDomains", inAcme(V{"domains": "example.com"}), "id")
	tm.ana.Mutate("updateJoinPolicy", inAcme(V{"domainJoin": "OPEN", "role": "REPORTER"}), "id")
	for name, c := range map[string]struct{ invited, want string }{
		"cy": {"OWNER", "OWNER"}, "di": {"GUEST", "REPORTER"},
	} {
		token := invite(name, c.invited)
		tm.ask(name, inAcme(nil), "GRANTED")
		apitest.Equal(t, tm.roleOf("acme", name), c.want)
		tm.user(name).Mutate("acceptInvitation", V{"token": token}, "role")
	}
	apitest.Want(t, tm.ana.Group("acme", "seatUsage { used reserved }"), `{"seatUsage": {"used": 4, "reserved": 0}}`)
}

func TestAPendingRequestBlocksNoWayInThatNeedsNoApproval(t *testing.T) {
	tm := newTeam(t, 9)
	tm.ask("bo", makeLink(tm.ana, inAcme(nil)).input(), "PENDING")
	tm.ask("bo", makeLink(tm.ana, inAcme(V{"needsApproval": false})).input(), "GRANTED")
	tm.wantRequests("WITHDRAWN", "bo")
}

func TestAPublicMailDomainIsNoCustomers(t *testing.T) {
	tm := newTeam(t, 9)
	for _, domain := range []string{"GMail.com", "@outlook.com", "yahoo.co.jp", "hotmail.fr", "web.de"} {
		tm.Host.Refused("INVALID_INPUT", "setDomains", inAcme(V{"domains": []string{"example.com", domain}}))
	}
	tm.Host.Mutate("setDomains", inAcme(V{"domains": []string{"yahooinc.com", "live.example.com"}}), "id")
}

func TestAskingAgainDropsTheMailAboutTheLastAnswer(t *testing.T) {
	server := mailtest.New(t)
	server.SetDown(true)
	tm := newTeam(t, 9, "--smtp-url="+server.URL())
	tm.Host.Add("acme", "DEVELOPER", "bo")
	tm.buy(1)
	for range 10 {
		tm.decide(false, tm.askSeat("bo"))
	}
	apitest.Equal(t, apitest.NewSession(t, tm.Database).Number(`SELECT count(*) FROM mails WHERE request_id <> 0`), 1)
}

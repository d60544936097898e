package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// Rule 2.11.
func TestAnInvitationEndsWithItsInvitersRight(t *testing.T) {
	const freed = `{"seatUsage": {"reserved": 0}}`
	changeOfBo := func(name string, input V) func(*team) {
		return func(tm *team) {
			input["userIds"] = ids("bo")
			apitest.Want(tm.t, tm.ana.get(name, input, "seatUsage { reserved }"), freed)
		}
	}
	for name, loseRight := range map[string]func(*team){
		"removal":    changeOfBo("removeMembers", V{}),
		"demotion":   changeOfBo("updateMembers", V{"role": "MAINTAINER"}),
		"suspension": changeOfBo("setSuspended", V{"suspended": true}),
		"leaving":    func(tm *team) { tm.as("bo").do("removeMembers", V{"userIds": ids("bo")}) },
		"deletion":   func(tm *team) { tm.host.Mutate("deleteUser", V{"userId": "bo"}, "") },
		"expiry":     func(tm *team) { tm.Clock.Advance(day) },
	} {
		t.Run(name, func(t *testing.T) {
			tm := newTeam(t)
			tm.host.do("inviteMembers",
				V{"userIds": tm.host.Users("bo"), "role": "OWNER", "expiresOn": tm.Clock.Date(1)})
			spare := tm.as("bo").invite("acme", "OWNER", "spare")
			tm.wantUsage(2, 1)

			loseRight(tm)
			preview := tm.host.Try(`query($token: String!) { invitation(token: $token) { role } }`,
				V{"token": spare.token})
			apitest.Equal(t, preview.Code(), "NOT_FOUND")
			apitest.Equal(t, tm.accept(spare, "spare"), "NOT_FOUND")
			tm.wantJSON("seatUsage { reserved }", freed)
			tm.want("invitations { totalCount }", "0")
			tm.want("timeline(first: 1) { nodes { summary } }",
				"The invitation of spare@example.com to acme ended, "+
					"because whoever sent it may no longer grant that role.")
		})
	}
}

// Rule 2.11.
func TestAnInvitationStaysIfItsInviterCouldStillMakeItOrAnotherResentIt(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "OWNER", "bo")
	bo := tm.as("bo")
	toProject, resent := bo.invite("app", "DEVELOPER", "cy"), bo.invite("eng", "OWNER", "dee")
	bo.invite("eng", "GUEST", "eli")
	taken := tm.ana.get("resendInvitation", V{"groupId": "eng", "invitationId": resent.id},
		"token invitation { invitedBy { id } }")
	apitest.Equal(t, taken.Get("invitation.invitedBy.id").String(), "ana")

	tm.ana.do("updateMembers", V{"userIds": ids("bo"), "role": "MAINTAINER"})
	tm.wantUsage(2, 2)
	apitest.Equal(t, tm.accept(toProject, "cy"), "")
	apitest.Equal(t, tm.accept(invitation{token: taken.Get("token").String()}, "dee"), "")
}

// Rule 2.12.
func TestASuspensionOutlastsTheMembership(t *testing.T) {
	for name, loseMembership := range map[string]func(*team){
		"removal":  func(tm *team) { tm.as("bo").do("removeMembers", V{"groupId": "app", "userIds": ids("cy")}) },
		"expiry":   func(tm *team) { tm.pass(day) },
		"deletion": func(tm *team) { tm.as("bo").Mutate("deleteGroup", V{"groupId": "app"}, "") },
	} {
		t.Run(name, func(t *testing.T) {
			tm := newTeam(t)
			tm.plan(9, nil)
			tm.add("eng", "OWNER", "bo")
			tm.host.do("inviteMembers",
				V{"groupId": "app", "userIds": tm.host.Users("cy"), "expiresOn": tm.Clock.Date(1)})
			tm.ana.do("setSuspended", V{"userIds": ids("cy"), "suspended": true})

			loseMembership(tm)
			tm.wantCheck("cy", nil, "NOT_A_MEMBER")
			token := tm.as("bo").invite("eng", "DEVELOPER", "cy")
			apitest.Equal(t, tm.accept(token, "cy"), "FORBIDDEN")
			tm.add("eng", "DEVELOPER", "cy")
			tm.wantCheck("cy", nil, "SUSPENDED")
			tm.wantUsage(2, 0)
			tm.wantStory("cy", "cy joined again, still suspended.")

			tm.ana.do("removeMembers", V{"userIds": ids("cy")})
			tm.add("eng", "DEVELOPER", "cy")
			tm.wantCheck("cy", nil, "OK")
		})
	}
}

// Rule 2.12.
func TestASuspensionWithoutAMembershipEndsWhenLiftedOrWithTheUser(t *testing.T) {
	tm := newTeam(t)
	tm.plan(9, nil)
	tm.add("app", "DEVELOPER", "cy dee")
	tm.ana.do("setSuspended", V{"userIds": ids("cy dee"), "suspended": true})
	tm.host.Mutate("deleteGroup", V{"groupId": "app"}, "")
	tm.ana.do("setSuspended", V{"userIds": ids("cy"), "suspended": false})
	tm.host.Mutate("deleteUser", V{"userId": "dee"}, "")
	tm.add("eng", "DEVELOPER", "cy dee")
	tm.wantCheck("cy", nil, "OK")
	tm.wantCheck("dee", nil, "OK")
}

// Rule 2.2.
func TestOneMailboxHoldsOneSeatHoweverItsDomainIsSpelled(t *testing.T) {
	tm := newTeam(t)
	invited := tm.ana.get("inviteMembers", V{"emails": ids("ida@xn--bcher-kva.example Ida@BÜCHER.example")},
		"outcomes { status token }")
	apitest.Want(t, invited.Get("outcomes.#.status"), `["INVITED", "DUPLICATE"]`)
	tm.wantUsage(1, 1)
	tm.want(`invitations(search: "ida@xn--bcher-kva.example") { nodes { email } }`, "ida@bücher.example")

	tm.host.Mutate("upsertUsers", V{"users": []V{
		{"id": "ida", "username": "ida", "email": "ida@bücher.example"},
		{"id": "kim", "username": "kim", "email": "kim@mail.example"},
		{"id": "other", "username": "other", "email": "kim@maİl.example"},
	}}, "id")
	tm.as("ida").Mutate("acceptInvitation", V{"token": invited.Get("outcomes.0.token").String()}, "role")
	tm.wantUsage(2, 0)
}

// Rule 2.12.
func TestASuspendedInviteeIsRefusedAndKeepsTheLink(t *testing.T) {
	tm := newTeam(t)
	token := tm.ana.invite("eng", "DEVELOPER", "dee")
	tm.add("app", "GUEST", "dee")
	tm.ana.do("setSuspended", V{"userIds": ids("dee"), "suspended": true})
	apitest.Equal(t, tm.accept(token, "dee"), "FORBIDDEN")
	tm.ana.do("setSuspended", V{"userIds": ids("dee"), "suspended": false})
	apitest.Equal(t, tm.accept(token, "dee"), "")
}

// Rule 3.8.
func TestACheckOfOneProjectDoesNotLetInAMemberOfAnother(t *testing.T) {
	tm := newTeam(t)
	tm.plan(9, nil)
	tm.Host.NewChild("acme", "ops", "PROJECT")
	tm.add("app", "GUEST", "cy")
	tm.add("eng", "REPORTER", "cy")
	tm.Host.Buy("acme", 9)
	for groupID, want := range map[string]string{
		"ops":  `{"reason": "NOT_A_MEMBER", "roles": [], "addOns": [], "plan": "Premium"}`,
		"acme": `{"reason": "OK", "roles": [], "addOns": ["code_suggestions"], "plan": "Premium"}`,
		"app":  `{"reason": "OK", "roles": ["GUEST", "REPORTER"], "addOns": ["code_suggestions"], "plan": "Premium"}`,
	} {
		apitest.Want(t,
			tm.Host.Do(`query($id: ID!) { seatCheck(groupId: $id, userId: "cy") { reason roles addOns plan } }`,
				V{"id": groupID}), want)
	}
}

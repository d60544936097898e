package joins

import (
	"fmt"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const offer = `query($token: String!) {
	joinOffer(token: $token) { groupName needsApproval joinedPath request { state } } }`

func TestALinkHasDefaultsAndExpires(t *testing.T) {
	tm := newTeam(t, 5)
	made := tm.ana.Mutate("createJoinLink", inAcme(nil), "url token joinLink { role expiresOn maxUses needsApproval }")
	apitest.Want(t, made.Get("joinLink"), fmt.Sprintf(
		`{"role": "DEVELOPER", "expiresOn": %q, "maxUses": null, "needsApproval": true}`, tm.Clock.Date(30)))
	in := V{"token": made.Get("token").Str}
	apitest.Equal(t, made.Get("url").Str, tm.URL+"/join?token="+made.Get("token").Str)
	bo := tm.ask("bo", in, "PENDING")
	apitest.Want(t, tm.user("bo").Do(offer, in),
		`{"groupName": "acme", "needsApproval": true, "joinedPath": null, "request": {"state": "PENDING"}}`)
	tm.ana.Refused("ALREADY_EXISTS", "join", in)

	tm.Clock.Advance(30 * 24 * time.Hour)
	tm.ana = tm.user("ana")
	tm.user("cy").Refused("INVITATION_EXPIRED", "join", in)
	apitest.Want(t, tm.ana.Group("acme", "joinLinks { id }"), `{"joinLinks": []}`)
	apitest.Equal(t, tm.decide(true, bo), "GRANTED")
}

func TestALinkEndsWithItsRequests(t *testing.T) {
	for name, end := range map[string]func(team, link){
		"revoked": func(tm team, k link) {
			for range 2 {
				tm.ana.Mutate("revokeJoinLink", V{"groupId": "eng", "joinLinkId": k.id}, "id")
			}
		},
		"its maker removed": func(tm team, _ link) { tm.remove(tm.ana, "max") },
		"its maker deleted": func(tm team, _ link) { tm.Host.Mutate("deleteUser", V{"userId": "max"}, "") },
		"its maker expired": func(tm team, _ link) { tm.Clock.Advance(48 * time.Hour) },
		"its group deleted": func(tm team, _ link) { tm.ana.Mutate("deleteGroup", V{"groupId": "eng"}, "") },
	} {
		t.Run(name, func(t *testing.T) {
			tm := newTeam(t, 2)
			tm.Host.NewChild("acme", "eng", "GROUP")
			tm.Host.Mutate("inviteMembers",
				V{"groupId": "eng", "userIds": tm.Host.Users("max"), "role": "OWNER", "expiresOn": tm.Clock.Date(2)},
				"seatsNeeded")
			k := makeLink(tm.user("max"), V{"groupId": "eng", "needsApproval": false})
			tm.ask("bo", k.input(), "WAITING_FOR_SEAT")
			tm.ask("cy", makeLink(tm.ana, nil).input(), "PENDING")
			end(tm, k)
			tm.wantRequests("WITHDRAWN", "bo")
			tm.wantRequests("PENDING", "cy")
			tm.user("di").Refused("NOT_FOUND", "join", k.input())
		})
	}
}

func TestSomeoneWhoWasRemovedNeedsApproval(t *testing.T) {
	tm := newTeam(t, 5)
	in := makeLink(tm.ana, V{"needsApproval": false}).input()
	tm.ask("bo", in, "GRANTED")
	tm.remove(tm.ana, "bo")
	apitest.Equal(t, tm.user("bo").Do(offer, in).Get("needsApproval").Bool(), true)
	apitest.Equal(t, tm.decide(true, tm.ask("bo", in, "PENDING")), "GRANTED")
	tm.remove(tm.user("bo"), "bo")
	tm.ask("bo", in, "GRANTED")

	// A new user who gets the id is someone else.
	tm.remove(tm.ana, "bo")
	tm.Host.Mutate("deleteUser", V{"userId": "bo"}, "")
	tm.ask("bo", in, "GRANTED")
}

func TestLeavingAndComingBackEscapesNoExpiry(t *testing.T) {
	tm := newTeam(t, 5)
	in := makeLink(tm.ana, V{"needsApproval": false}).input()
	tm.ask("bo", in, "GRANTED")
	tm.ana.Mutate("updateMembers", inAcme(V{"userIds": []string{"bo"}, "expiresOn": tm.Clock.Date(2)}), "id")
	tm.remove(tm.user("bo"), "bo")
	tm.ask("bo", in, "PENDING")
}

func TestUsersAtAVerifiedDomainFindAndJoinTheGroup(t *testing.T) {
	tm := newTeam(t, 2)
	const offers = `{ domainOffers { groupId role needsApproval } }`
	tm.Host.Mutate("upsertUsers", V{"users": []V{{"id": "sub", "username": "sub", "email": "x@eu.example.com"}}}, "id")
	tm.Host.Refused("INVALID_INPUT", "setDomains", inAcme(V{"domains": []string{"*.example.com"}}))
	set := tm.Host.Mutate("setDomains",
		inAcme(V{"domains": []string{" @Example.COM", "xn--bcher-kva.example"}}), "domains")
	apitest.Want(t, set, `{"domains": ["bücher.example", "example.com"]}`)
	bo, stranger := tm.user("bo"), tm.Host.As("sub")
	apitest.Want(t, bo.Do(offers, nil), `[]`)
	bo.Refused("NOT_FOUND", "join", inAcme(nil))

	tm.ana.Mutate("updateJoinPolicy", inAcme(V{"domainJoin": "OPEN", "role": "REPORTER"}), "id")
	apitest.Want(t, bo.Do(offers, nil), `[{"groupId": "acme", "role": "REPORTER", "needsApproval": false}]`)
	apitest.Want(t, stranger.Do(offers, nil), `[]`)
	apitest.Equal(t, stranger.Refused("NOT_FOUND", "join", inAcme(nil)).Raw,
		stranger.Refused("NOT_FOUND", "join", V{"groupId": "none"}).Raw)
	tm.ask("bo", inAcme(nil), "GRANTED")
	apitest.Want(t, bo.Do(offers, nil), `[]`)
	tm.ask("cy", inAcme(nil), "WAITING_FOR_SEAT")
	apitest.Want(t, tm.user("cy").Do(`{ viewerRequests { groupName } }`, nil), `[{"groupName": "acme"}]`)

	tm.ana.Mutate("updateJoinPolicy", inAcme(V{"domainJoin": "APPROVAL"}), "id")
	tm.ask("di", inAcme(nil), "PENDING")
	tm.Host.Mutate("setDomains", inAcme(V{"domains": []string{"bücher.example"}}), "id")
	tm.wantRequests("WITHDRAWN", "cy di")
	tm.wantTimeline("The verified domains were set to bücher.example.",
		"The request of cy and di to join acme as Reporter ended, because their domain no longer lets them join.")
	tm.Host.Mutate("deleteGroup", inAcme(nil), "")
}

func TestARequestByADomainIsNotGrantedOnceItsAskerHasLeftTheDomain(t *testing.T) {
	tm := newTeam(t, 1)
	tm.Host.Mutate("setDomains", inAcme(V{"domains": []string{"example.com", "example.net"}}), "id")
	tm.ana.Mutate("updateJoinPolicy", inAcme(V{"domainJoin": "OPEN"}), "id")
	bo, cy := tm.ask("bo", inAcme(nil), "WAITING_FOR_SEAT"), tm.ask("cy", inAcme(nil), "WAITING_FOR_SEAT")
	tm.ana.Mutate("updateJoinPolicy", inAcme(V{"domainJoin": "APPROVAL"}), "id")
	tm.wantRequests("PENDING", "bo cy")
	pending := tm.ask("di", inAcme(nil), "PENDING")
	tm.Host.Mutate("upsertUsers", V{"users": []V{
		{"id": "bo", "username": "bo", "email": "bo@rival.example"},
		{"id": "cy", "username": "cy", "email": "cy@example.net"},
		{"id": "di", "username": "di", "email": nil},
	}}, "id")
	tm.Host.Plan("acme", 9)
	apitest.Equal(t, tm.decide(true, bo, cy, pending), "WITHDRAWN GRANTED WITHDRAWN")
}

package access

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func empty(value gjson.Result) bool {
	if value.Type != gjson.JSON {
		return value.Type == gjson.Null || value.Type == gjson.False || value.Str == "NOT_A_MEMBER"
	}
	return !slices.ContainsFunc(value.Get("@values").Array(), func(inner gjson.Result) bool { return !empty(inner) })
}

// verdict is the character that stands for a response in the table.
func verdict(response apitest.Response) string {
	switch code := response.Code(); {
	case code == "FORBIDDEN" || code == "NOT_FOUND" || code == "INVALID_INPUT" || code == "UNAUTHENTICATED":
		return code[:1]
	case code != "" || !response.Get("data").Exists():
		return "?"
	case empty(response.Get("data")):
		return "0"
	}
	return "."
}

// caller makes the calls of one type's rows, each about a customer that no earlier call has spoiled.
type caller struct {
	*server
	on, cursor string
	customer   customer
	made       int
}

func (c *caller) try(r row, by *apitest.Client) apitest.Response {
	if c.cursor == "" {
		c.made++
		c.customer = c.newCustomer(fmt.Sprint("acme", c.made))
		c.cursor = c.Host.Group(c.customer.top, "timeline(first: 99) { pageInfo { endCursor } }").
			Get("timeline.pageInfo.endCursor").Str
	}
	response := try(by, r.document(c.on, c.customer, c.cursor, cmp.Or(by.ID, "nobody")), nil)
	if c.on == "Mutation" && verdict(response) == "." && !slices.Contains(repeatable, r.field()) {
		c.cursor = ""
	}
	return response
}

func TestEachCallerMayDoExactlyWhatTheTableSays(t *testing.T) {
	for on, rows := range table {
		t.Run(on, func(t *testing.T) {
			calls := caller{server: newServer(t), on: on}
			for _, r := range rows {
				for i, kind := range kinds {
					if response := calls.try(r, calls.callers[kind]); verdict(response) != r.want[i:i+1] {
						t.Errorf("%s by %s gave %s, want %c", r.call, kindNames[kind], response.Raw, r.want[i])
					}
				}
			}
		})
	}
}

// repeatable mutations leave a customer fit for every other row.
var repeatable = strings.Fields(`upsertUsers createUserToken revokeUserTokens createStaffToken createApiKey
	updateGroup inviteMembers importMembers createInvitationLink setPlan purchaseAddOn
	updateSeats updateAddOnPolicy assignSeats recordUse dismissCallout requestSeat createJoinLink setDomains
	updateJoinPolicy createScimToken revokeScimTokens takeOverScimTokens`)

// An outsider gets the same bytes for a customer's group as for one that was never made.
func TestAHiddenGroupLooksLikeOneThatDoesNotExist(t *testing.T) {
	s := newServer(t)
	c := s.newCustomer("acme")
	cursor := s.Host.Cursor(c.top)
	missing := customer{
		top: "none", sub: "none-sub", project: "none-project", invitationID: c.invitationID, token: c.token,
	}
	for on, rows := range table {
		for _, r := range rows {
			for _, kind := range "XRU" {
				by := s.callers[kind]
				if hidden, absent := try(by, r.document(on, c, cursor, by.ID), nil), try(by,
					r.document(on, missing, cursor, by.ID), nil); hidden.Raw != absent.Raw {
					t.Errorf("%s by %s gave\n%s for a hidden group, and\n%s for a missing one",
						r.call, kindNames[kind], hidden.Raw, absent.Raw)
				}
			}
		}
	}
	apitest.Want(t, s.Host.Group(c.top, "cursor"), fmt.Sprintf(`{"cursor": %q}`, cursor))
}

func TestWithoutCredentialsOnlyIntrospectionAnswers(t *testing.T) {
	nobody := newServer(t).callers['N']
	apitest.Want(t, nobody.Try(`{ __typename __schema { queryType { name } } }`, nil).Result,
		`{"data": {"__typename": "Query", "__schema": {"queryType": {"name": "Query"}}}}`)
	for _, query := range []string{
		`{ __typename viewer { id } }`, `{ __alias: viewer { id } }`,
		`{ ...f } fragment f on Query { ... { viewer { id } } }`,
	} {
		if response := nobody.Try(query, nil); response.Code() != "UNAUTHENTICATED" {
			t.Errorf("%s gave %s", query, response.Raw)
		}
	}
}

func TestNobodyHandlesARoleAboveTheirOwn(t *testing.T) {
	s := newServer(t)
	c, maintainer := s.newCustomer("acme"), s.callers['P']
	s.Host.Add(c.project, "OWNER", "boss")
	id := s.Host.Mutate("inviteMembers", V{
		"groupId": c.project, "emails": []string{"chief@example.com"}, "role": "OWNER",
	}, "outcomes { invitation { id } }").Get("outcomes.0.invitation.id").Str
	for _, name := range []string{"resendInvitation", "createInvitationLink", "revokeInvitation"} {
		maintainer.Refused("FORBIDDEN", name, V{"groupId": c.project, "invitationId": id})
	}
	both := []string{"spare", "boss"}
	maintainer.Refused("FORBIDDEN", "removeMembers", V{"groupId": c.project, "userIds": both})
	maintainer.Refused("FORBIDDEN", "updateMembers", V{"groupId": c.project, "userIds": both, "role": "REPORTER"})
	maintainer.Refused("FORBIDDEN", "updateMembers", V{
		"groupId": c.project, "userIds": both, "expiresOn": "2031-01-01",
	})
	apitest.Want(t, maintainer.Mutate("importMembers", V{
		"groupId": c.project, "text": "email,role\nx@example.com,owner\ny@example.com,maintainer",
	},
		"outcomes { status }").Get("outcomes.#.status"), `["INVALID", "INVITED"]`)

	// Removing the invitee would end the invitation, which is to revoke it.
	s.Host.Add(c.sub, "GUEST", "chief")
	maintainer.Refused("FORBIDDEN", "removeMembers", V{"groupId": c.project, "userIds": []string{"chief"}})
}

func TestAnOwnerDeletesAGroupOnlyWhileNothingIsBought(t *testing.T) {
	s := newServer(t)
	owner := s.Host.NewGroup("bought", "user-O")
	s.Host.Buy("bought", 1)
	owner.Refused("FORBIDDEN", "deleteGroup", V{"groupId": "bought"})
	owner.Refused("FORBIDDEN", "updateSeats", V{"groupId": "bought", "addOn": apitest.AddOn, "seats": 2})
	s.callers['R'].Mutate("deleteGroup", V{"groupId": "rival"}, "")
	apitest.Want(t, s.Host.Do(`{ groups { nodes { id } } }`, nil), `{"nodes": [{"id": "bought"}]}`)
}

func TestAnAncestorShowsOnlyTheWayToOnesOwnGroups(t *testing.T) {
	s := newServer(t)
	c, developer := s.newCustomer("acme"), s.callers['D']
	s.Host.NewChild(c.top, "aside", "GROUP")
	s.Host.NewChild(c.sub, "beside", "PROJECT")
	s.callers['O'].Mutate("inviteMembers", V{"groupId": c.top, "emails": []string{"x@example.com"}}, "seatsNeeded")
	apitest.Want(t,
		developer.Group(c.top,
			"invitations { totalCount } children { totalCount nodes { id children { totalCount nodes { id } } } }"),
		`{"invitations": {"totalCount": 0}, "children": {"totalCount": 1, "nodes": [{"id": "acme-sub",
			"children": {"totalCount": 1, "nodes": [{"id": "acme-project"}]}}]}}`)
	apitest.Want(t, developer.Group("aside", "id"), "null")
	apitest.Want(t, developer.Group("beside", "id"), "null")
	developer.Refused("NOT_FOUND", "removeMembers", V{"groupId": "aside", "userIds": []string{"user-D"}})
}

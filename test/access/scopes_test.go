package access

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/graph"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const reader, writer = "read-only staff", "staff"

// opened lists the fields of table that each scope opens. Any other is FORBIDDEN to it. READ and read-only
// staff also get every field of Query, Group and Subscription that isn't in notForReaders.
var opened = map[string]string{
	"CHECK":   "roles staff seatCheck recordUse accessChanged",
	"READ":    "",
	"BILLING": "roles staff " + billing,
	"MEMBERS": "roles staff upsertUsers deleteUser acceptInvitation eraseEmail " + waysIn + members,
	"SIGN_IN": "roles staff createUserToken revokeUserTokens",
	"METRICS": "roles staff",
	reader:    "",
	writer:    "revokeUserTokens retryJob " + billing + members,
}

const (
	billing = "setPlan cancelPlan purchaseAddOn updateSeats settleOverage "
	members = `createGroup updateGroup deleteGroup inviteMembers importMembers resendInvitation createInvitationLink
		revokeInvitation updateMembers removeMembers setSuspended updateAddOnPolicy assignSeats unassignSeats
		transferSeat decideRequests withdrawRequest revokeJoinLink `
	waysIn        = "createJoinLink setDomains updateJoinPolicy "
	notForReaders = "apiKeys calloutVisibility accessChanged"
)

// notForStaff marks the calls of an open field that staff are refused all the same.
var notForStaff = []string{"role: OWNER", "ownerId:", `id: "chosen"`, "deleteGroup" + input + "TOP"}

func (s *server) scoped(kind string) *apitest.Client {
	if kind == reader || kind == writer {
		return s.Host.Staff("Sam", kind == writer)
	}
	return s.Host.Key(kind, kind)
}

// wantOf is the verdict for a scope or staff: what the service key gets, or FORBIDDEN.
func (r row) wantOf(on, kind string) string {
	// A preview is open to exactly those to whom its mutation is.
	if _, change, isPreview := strings.Cut(r.call, "preview(change: {"); isPreview {
		on, r.call = "Mutation", strings.Replace(change, ":", "(", 1)
	}
	in := func(fields string) bool { return slices.Contains(strings.Fields(fields), r.field()) }
	staff := kind == reader || kind == writer
	switch {
	case !in(opened[kind]) && (on == "Mutation" || in(notForReaders) || !staff && kind != "READ"),
		on == "Group" && !staff && kind != "READ",
		staff && slices.ContainsFunc(notForStaff, func(mark string) bool { return strings.Contains(r.call, mark) }):
		return "F"
	case staff && r.field() == "staff":
		return "."
	case staff && r.field() == "mayCreateGroup":
		return "0"
	}
	return r.want[:1]
}

func TestEachScopeOpensExactlyItsFields(t *testing.T) {
	for on, rows := range table {
		t.Run(on, func(t *testing.T) {
			s, callers := newServer(t), map[string]*apitest.Client{}
			for kind := range opened {
				callers[kind] = s.scoped(kind)
			}
			calls := caller{server: s, on: on}
			for _, r := range rows {
				for kind, by := range callers {
					if response := calls.try(r, by); verdict(response) != r.wantOf(on, kind) {
						t.Errorf("%s by %s gave %s, want %s", r.call, kind, response.Raw, r.wantOf(on, kind))
					}
				}
			}
		})
	}
}

func TestEveryFieldIsOpenedOrClosedToScopes(t *testing.T) {
	for name, definition := range schema.Types {
		for _, field := range definition.Fields {
			if _, decided := graph.ScopesOf(name, field.Name); definition.Kind == "OBJECT" && !decided {
				t.Errorf("%s.%s is not in graph/scopes.go: decide which keys and staff may select it", name, field.Name)
			}
		}
	}
	everything := seats.NamedKey("id", "all", ^seats.Scopes(0))
	if scopes, _ := graph.ScopesOf("Group", "addedLater"); everything.Reaches(scopes) {
		t.Error("a field that nobody decided about is open")
	}
}

func TestAMutationsAnswerGivesAKeyNothingMore(t *testing.T) {
	s := newServer(t)
	c := s.newCustomer("acme")
	biller, manager, cursor := s.scoped("BILLING"), s.scoped("MEMBERS"), s.Host.Cursor(c.top)
	resize, rename := V{"groupId": c.top, "seats": 60}, V{"groupId": c.top, "name": "New"}
	purchase := V{"groupId": c.top, "addOn": apitest.AddOn, "quantity": 1}
	for _, call := range []struct {
		by                  *apitest.Client
		name                string
		input               V
		selection, fragment string
	}{
		{biller, "updateSeats", resize, "members { totalCount }", ""},
		{biller, "updateSeats", resize, "root { id: people { nodes { user { email } } } }", ""},
		{biller, "updateSeats", resize, "... on Group { ...f }", "fragment f on Group { timeline { totalCount } }"},
		{biller, "purchaseAddOn", purchase, "wouldLoseSeat(quantity: 0) { totalCount }", ""},
		{biller, "purchaseAddOn", purchase, "autoAssignGroups { invitations { totalCount } }", ""},
		{manager, "updateGroup", rename, "plan { name }", ""},
		{manager, "updateGroup", rename, "people { totalCount }", ""},
	} {
		response := call.by.Try(apitest.Mutation(call.name, call.selection)+call.fragment, V{"input": call.input})
		if response.Code() != "FORBIDDEN" || response.Get("data").IsObject() {
			t.Errorf("%s { %s } gave %s", call.name, call.selection, response.Raw)
		}
	}
	apitest.Equal(t, s.Host.Cursor(c.top), cursor)
	apitest.Want(t, biller.Mutate("updateSeats", resize, "plan { seats }"), `{"plan": {"seats": 60}}`)
}

func TestDownloadsAndMetricsNeedTheirScopes(t *testing.T) {
	s := newServer(t)
	for kind := range opened {
		by, reads := s.scoped(kind), kind == "READ" || kind == reader || kind == writer
		for path, allowed := range map[string]bool{"/metrics": kind == "METRICS", "/groups/rival/-/seats.csv": reads} {
			want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[allowed]
			if got := by.Fetch(http.MethodGet, path, "").StatusCode; got != want {
				t.Errorf("%s by %s gave %d, want %d", path, kind, got, want)
			}
		}
	}
}

func TestStaffMakeAndTouchNoOwner(t *testing.T) {
	s := newServer(t)
	c, staff := s.newCustomer("acme"), s.scoped(writer)
	invited := s.Host.Mutate("inviteMembers", V{"groupId": c.top, "emails": []string{"x@example.com"}, "role": "OWNER"},
		"outcomes { invitation { id } }").Get("outcomes.0.invitation.id").Str
	staff.Refused("FORBIDDEN", "createInvitationLink", V{"groupId": c.top, "invitationId": invited})
	staff.Refused("FORBIDDEN", "setSuspended", V{"groupId": c.top, "userIds": []string{"user-X"}, "suspended": false})
	staff.Refused("FORBIDDEN", "updateMembers", V{"groupId": c.sub, "userIds": []string{"user-S"}, "expiresOn": nil})
	staff.Refused("FORBIDDEN", "createGroup", V{"parentId": c.top, "name": "a", "path": "a", "ownerId": "spare"})
	imported := staff.Mutate("importMembers", V{"groupId": c.top, "text": "email,role\ny@example.com,owner"},
		"outcomes { status }")
	apitest.Want(t, imported, `{"outcomes": [{"status": "INVALID"}]}`)
}

func TestTheTimelineSaysViaWhichKeyOrStaffMember(t *testing.T) {
	s := newServer(t)
	for by, via := range map[*apitest.Client]string{
		s.Host.Key("Shop", "BILLING"): `"Shop"`, s.Host.Staff("Sam Lee", true): `"Sam Lee"`, s.Host: "null",
	} {
		by.Mutate("setPlan", V{"groupId": "rival", "name": via, "seats": 5}, "name")
		entry := s.callers['R'].Group("rival", "timeline(first: 1) { nodes { via actor { id } } }")
		apitest.Want(t, entry.Get("timeline.nodes.0"), fmt.Sprintf(`{"via": %s, "actor": null}`, via))
	}
}

// What a change expects to find is checked before its rule, and the refusal says what was found.
func TestAPreviewTellsAKeyNothingOfAChangeBeyondItsScopes(t *testing.T) {
	s := newServer(t)
	c, biller, manager := s.newCustomer("acme"), s.scoped("BILLING"), s.scoped("MEMBERS")
	transfer := V{
		"groupId": c.top, "addOn": apitest.AddOn, "fromUserId": "spare", "toUserId": "holder", "mustMove": true,
	}
	for _, call := range []struct {
		by    *apitest.Client
		name  string
		input V
	}{
		{biller, "transferSeat", transfer},
		{s.scoped(reader), "transferSeat", transfer},
		{biller, "revokeInvitation", V{"groupId": c.top, "invitationId": "none"}},
		{biller, "decideRequests", V{"groupId": c.top, "requestIds": "none", "approve": true}},
		{biller, "updateAddOnPolicy", V{"groupId": c.top, "addOn": apitest.AddOn, "autoAssignGroupIds": "rival"}},
		{manager, "updateSeats", V{"groupId": c.top, "seats": 777, "expectedSeats": 778}},
		{manager, "cancelPlan", V{"groupId": "none"}},
	} {
		call.by.Refused("FORBIDDEN", call.name, call.input)
		response := call.by.Try(`query($change: ChangeInput!) { preview(change: $change) { seatsAdded } }`,
			V{"change": V{call.name: call.input}})
		if response.Code() != "FORBIDDEN" {
			t.Errorf("the preview of %s gave %s", call.name, response.Raw)
		}
	}
}

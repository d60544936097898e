package desk

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// customersOf reads a list one customer at a time.
func customersOf(by *apitest.Client, search string, filter any) string {
	by.T.Helper()
	var ids []string
	for variables := (V{"search": search, "filter": filter}); ; {
		page := by.Do(`query($search: String, $filter: CustomerFilter, $after: String) {
			customers(search: $search, filter: $filter, first: 1, after: $after) {
				totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`, variables)
		ids = append(ids, apitest.Texts(page.Get("nodes.#.id"))...)
		variables["after"] = page.Get("pageInfo.endCursor").Str
		if !page.Get("pageInfo.hasNextPage").Bool() {
			apitest.Equal(by.T, int(page.Get("totalCount").Int()), len(ids))
			return strings.Join(ids, " ")
		}
	}
}

func TestStaffFilterAndDownloadCustomers(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host, staff := node.Host, node.Host.Staff("Sam", false)
	for id, plan := range map[string]V{
		"cancelled": {"seats": 1}, "fine": {"seats": 2}, "follows": {"seats": 1, "seatControl": "FOLLOW_USE"},
		"over": {"seats": 1}, "paid": {"seats": 1}, "shrunk": {"seats": 1}, "none": nil,
		"trial-a":    {"seats": 1, "trialEndsOn": node.Clock.Date(14)},
		"trial-b":    {"seats": 5, "trialEndsOn": node.Clock.Date(1)},
		"trial-far":  {"seats": 5, "trialEndsOn": node.Clock.Date(15)},
		"trial-over": {"seats": 5, "trialEndsOn": node.Clock.Date(0)},
	} {
		host.NewGroup(id, "ana")
		host.Add(id, "GUEST", "bo")
		if plan != nil {
			plan["groupId"], plan["name"] = id, "=Plan"
			host.Mutate("setPlan", plan, "name")
		}
	}
	host.Mutate("cancelPlan", V{"groupId": "cancelled"}, "name")
	host.Mutate("updateSeats", V{"groupId": "paid", "seats": 2}, "id")
	host.Mutate("removeMembers", V{"groupId": "shrunk", "userIds": "bo"}, "id")
	host.Buy("over", 1)

	apitest.Equal(t, customersOf(staff, "", "OVER_LIMIT"), "over trial-a")
	apitest.Equal(t, customersOf(staff, "", "OWING"), "cancelled over shrunk")
	apitest.Equal(t, customersOf(staff, "", "TRIAL_ENDING"), "trial-b trial-a")
	apitest.Equal(t, customersOf(staff, "bo", "OWING"), "cancelled over shrunk")
	apitest.Equal(t, customersOf(staff, "can", "OWING"), "cancelled")
	owed := staff.Do(`{ customers { nodes { id seatUsage { owed } } } }`, nil).Get("nodes.#(seatUsage.owed>0)#.id")
	apitest.Want(t, owed, `["cancelled", "over", "shrunk"]`)

	file := staff.Fetch(http.MethodGet, "/customers.csv?filter=OVER_LIMIT&search=over", "")
	apitest.Contains(t, file.Header.Get("Content-Disposition"), "customers-over-limit-matching-over.csv")
	apitest.Contains(t, file.Text, "used,reserved,bought,owed,waiting\r\nover,over,over,'=Plan,true,,2,0,1,1,1\r\n")
	apitest.Equal(t, strings.Count(file.Text, "\n"), 2)
	apitest.Equal(t, staff.Fetch(http.MethodGet, "/customers.csv?filter=ALL", "").StatusCode, http.StatusBadRequest)
	for _, path := range []string{"/customers.csv", "/customers/person.json?id=ana"} {
		for _, by := range []*apitest.Client{host.As("ana"), host.Key("Shop", "BILLING")} {
			apitest.Equal(t, by.Fetch(http.MethodGet, path, "").StatusCode, http.StatusForbidden)
		}
	}
}

func TestCustomersAreFoundByGroupPersonOrAddress(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.NewGroup("rival", "ana")
	host.NewChild("rival", "skunkworks", "PROJECT")
	host.Add("skunkworks", "GUEST", "u7")
	host.Mutate("upsertUsers",
		V{"users": []V{{"id": "u7", "username": "kd", "name": "Karl Dávis", "email": "k@b.example"}}}, "id")
	host.Invite("acme", "invitee@example.com")
	for search, want := range map[string]string{
		"": "acme rival", "ACM": "acme", "skunk": "rival", "rival/skunkworks": "rival", "ana": "acme rival",
		"karl": "rival", "davis, k": "rival", "kd": "rival", "K@B.example": "rival", "k@b": "rival",
		"invitee@": "acme", "karl marx": "", "?": "",
	} {
		if got := customersOf(host, search, nil); got != want {
			t.Errorf("%q found %q, want %q", search, got, want)
		}
	}
}

func TestCustomersAreFoundByDomainAndBySomeoneWhoIsNotIn(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	for _, id := range []string{"asked", "joined", "removed", "verified"} {
		host.NewGroup(id, "ana")
	}
	host.Mutate("setDomains", V{"groupId": "verified", "domains": "corp.example"}, "id")
	host.Add("joined", "GUEST", "bo")
	host.Add("removed", "GUEST", "bo")
	host.Mutate("removeMembers", V{"groupId": "removed", "userIds": "bo"}, "id")
	token := host.Mutate("createJoinLink", V{"groupId": "asked"}, "token").Get("token").Str
	host.As("bo").Mutate("join", V{"token": token}, "state")
	for search, want := range map[string]string{
		"bo@example.com": "asked joined removed", "Corp.example": "verified", "@corp.example": "verified",
		"other.example": "",
	} {
		apitest.Equal(t, customersOf(host, search, nil), want)
	}
	record := host.Do(`{ userRecord(id: "bo") { otherCustomers { nodes { id } } } }`, nil)
	apitest.Want(t, record.Get("otherCustomers.nodes.#.id"), `["asked", "removed"]`)
}

func TestAUsersRecordAndDownloadReachAcrossCustomers(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host := node.Host
	ana := host.NewGroup("acme", "ana")
	ana.Invite("acme", "bo@example.com")
	for _, id := range []string{"zed", "left", "beta"} {
		host.NewGroup(id, "other")
		host.Add(id, "GUEST", "bo")
	}
	host.Buy("zed", 2)
	host.Mutate("removeMembers", V{"groupId": "left", "userIds": "bo"}, "id")
	const record = `query($after: String) { userRecord(email: " BO@example.com") { user { id }
		memberships(first: 1, after: $after) { totalCount pageInfo { endCursor }
			nodes { source { id } seats { state } } }
		invitations { totalCount nodes { group { id } invitedBy { id } } } } }`
	first := host.Do(record, nil)
	apitest.Want(t, first.Get("memberships.[totalCount,nodes]"), `[2, [{"source": {"id": "beta"}, "seats": []}]]`)
	apitest.Want(t, first.Get("invitations"),
		`{"totalCount": 1, "nodes": [{"group": {"id": "acme"}, "invitedBy": {"id": "ana"}}]}`)
	apitest.Want(t,
		host.Do(record, V{"after": first.Get("memberships.pageInfo.endCursor").Str}).Get("memberships.nodes"),
		`[{"source": {"id": "zed"}, "seats": [{"state": "ASSIGNED"}]}]`)

	data := host.Fetch(http.MethodGet, "/customers/person.json?id=bo", "")
	apitest.Want(t, data.JSON("[users.0.email,memberships.0.role,seats.0.customer,invitations.#.customer]"),
		`["bo@example.com", "GUEST", "zed", ["acme"]]`)
	apitest.Want(t, data.JSON(`events.#(customer=="left")#.kind`), `["members.added", "members.removed"]`)
	if strings.Contains(data.Text, "other") || strings.Contains(data.Text, "ana") {
		t.Errorf("the download names someone else: %s", data.Text)
	}
	// user_words repeats the name and address for searches, and event_users the events.
	unlisted := apitest.NewSession(t, node.Database).Number(`SELECT count(*) FROM information_schema.columns
		JOIN information_schema.tables USING (table_schema, table_name)
		WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND column_name IN ('user_id', 'email')
			AND table_name <> ALL($1::text[] || '{user_words,event_users}')`, apitest.Texts(data.JSON("@keys")))
	if unlisted > 0 {
		t.Error("a table with a user_id or email column is missing from personalTables in store/personal_data.go")
	}

	host.Mutate("deleteUser", V{"userId": "bo"}, "")
	apitest.Equal(t, host.Fetch(http.MethodGet, "/customers/person.json?id=bo", "").StatusCode, http.StatusNotFound)
	host.Users("bo")
	apitest.Want(t,
		host.Fetch(http.MethodGet, "/customers/person.json?id=bo", "").JSON("[events,invitations]"), `[[], []]`)
}

func TestErasingAnAddressEndsItsInvitationsEverywhere(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host := node.Host
	host.NewGroup("acme", "ana")
	host.NewGroup("rival", "ana")
	revoked := host.Invite("acme", "eve@example.com").Get("invitation.id").Str
	host.Mutate("revokeInvitation", V{"groupId": "acme", "invitationId": revoked}, "id")
	token := host.Invite("acme", "eve@example.com", "kept@example.com").Get("token").Str
	host.Mutate("inviteMembers", V{"groupId": "rival", "emails": "eve@example.com"}, "seatsNeeded")
	stored := func() int64 {
		return host.Fetch(http.MethodGet, "/customers/person.json?email=eve@example.com", "").
			JSON("invitations.#").Int()
	}
	apitest.Equal(t, stored(), 3)

	apitest.Want(t, host.Key("Privacy", "MEMBERS").Mutate("eraseEmail", V{"email": "Eve@Example.com "}, ""), "true")
	apitest.Equal(t, stored(), 0)
	host.Refused("NOT_FOUND", "acceptInvitation", V{"token": token, "userId": "ana"})
	group := host.Group("acme", "seatUsage { reserved } timeline { nodes { via summary addresses } }")
	apitest.Want(t, group.Get("[seatUsage.reserved,timeline.nodes.0.via]"), `[1, "Privacy"]`)
	apitest.Equal(t, strings.Contains(group.Raw, "eve@"), false)
	apitest.Want(t, host.Mutate("eraseEmail", V{"email": "eve@example.com"}, ""), "false")
	apitest.Contains(t, host.Refused("INVALID_INPUT", "eraseEmail", V{"email": "ana@example.com"}).Raw, "deleteUser")
	host.Refused("INVALID_INPUT", "eraseEmail", V{"email": "eve"})
}

func TestSeatHistorySpansTerms(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host := node.Host
	host.NewGroup("acme", "ana")
	host.Plan("acme", 5)
	node.Clock.Advance(10 * 24 * time.Hour)
	host.Add("acme", "GUEST", "bo")
	node.Clock.Advance(10 * 24 * time.Hour)
	host.Mutate("setPlan", V{"groupId": "acme", "name": "Premium", "seats": 9, "termStartsOn": "2030-03-30"}, "name")
	for dates, want := range map[string]string{
		`from: null`:                           `[["2030-03-30", 2, 9]]`,
		`from: "2030-03-15"`:                   `[["2030-03-15", 1, 5], ["2030-03-20", 2, 5], ["2030-03-30", 2, 9]]`,
		`to: "2030-03-25"`:                     `[["2030-03-10", 1, 5], ["2030-03-20", 2, 5], ["2030-03-25", 2, 5]]`,
		`from: "2030-03-29", to: "2031-01-01"`: `[["2030-03-29", 2, 5], ["2030-03-30", 2, 9]]`,
		`from: "2029-01-01", to: "2029-02-01"`: `[]`,
		`from: "2031-01-01"`:                   `[]`,
	} {
		days := host.Group("acme", fmt.Sprintf("seatHistory(%s) { day used purchased }", dates))
		apitest.Want(t, days.Get("seatHistory.#.[day,used,purchased]"), want)
	}
	backwards := host.Try(`{ group(id: "acme") { seatHistory(from: "2030-03-02", to: "2030-03-01") { day } } }`, nil)
	apitest.Equal(t, backwards.Code(), "INVALID_INPUT")
}

package scim

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func (c *customer) wantRole(fullPath, userID, role string) {
	c.t.Helper()
	c.want(fullPath, `member(userId: "`+userID+`") { directRole }`, "[member.directRole]", role)
}

func (c *customer) wantLeftOut(emails string) {
	c.t.Helper()
	c.want(c.id, "scim { leftOut { nodes { email } } }", "scim.leftOut.nodes.#.email", emails)
}

func TestOnlyAnOwnerOrTheHostOverrulesADeactivation(t *testing.T) {
	c := newCustomer(t)
	c.Host.NewChild("acme", "app", "PROJECT")
	c.Host.Add("app", "OWNER", "max")
	c.Host.Users("noor")
	c.setActive(c.create("noor@example.com"), false)
	maintainer, noor := c.Host.As("max"), c.Host.As("noor")
	invite := func(by *apitest.Client, email string) gjson.Result {
		return by.Mutate("inviteMembers", V{"groupId": "app", "emails": email}, "outcomes { status message token }").
			Get("outcomes.0")
	}
	apitest.Equal(t, invite(maintainer, "noor@example.com").Get("status").Str, "SKIPPED")
	apitest.Want(t, c.owner.Do(`{ explain(groupId: "acme", userId: "noor") { cause } }`, nil),
		`{"cause": "DEACTIVATED"}`)
	apitest.Want(t, c.Host.Do(`{ customers(search: "noor@") { nodes { id } } }`, nil), `{"nodes": [{"id": "acme"}]}`)

	// Her new address is no secret of the maintainer's, so it is the acceptance that is refused, whoever sends it.
	c.report("noor", "noor@home.example")
	token := invite(maintainer, "noor@home.example").Get("token").Str
	noor.Refused("FORBIDDEN", "acceptInvitation", V{"token": token})
	c.Host.Refused("FORBIDDEN", "acceptInvitation", V{"token": token, "userId": "noor"})

	c.do(c.Host, "inviteMembers", V{"userIds": "noor"})
	noor.Mutate("acceptInvitation", V{"token": token}, "role")
}

func TestADeactivatedAddressNeedsApprovalForAYearAfterItsErasure(t *testing.T) {
	c := newCustomer(t)
	c.do(c.owner, "updateJoinPolicy", V{"domainJoin": "OPEN"})
	join := func(id string) string {
		c.report(id+"-again", id+"@example.com")
		return c.Host.As(id+"-again").Mutate("join", V{"groupId": "acme"}, "state").Get("state").Str
	}
	for _, id := range c.Host.Users("bo", "cy", "di") {
		c.setActive(c.create(id+"@example.com"), false)
		c.Host.Mutate("deleteUser", V{"userId": id}, "")
	}
	apitest.Equal(t, join("bo"), "PENDING")

	c.create("cy@example.com")
	apitest.Equal(t, apitest.NewSession(t, c.Database).Number(`SELECT count(*) FROM erased_removals`), 2)
	c.Clock.Advance(366 * 24 * time.Hour)
	apitest.Equal(t, join("di"), "GRANTED")
}

func TestAReactivatedRecordGoesToWhoeverHasTheAddressNow(t *testing.T) {
	c := newCustomer(t)
	c.report("leaver", "sales@example.com")
	id := c.create("sales@example.com")
	c.setActive(id, false)
	c.report("leaver", "leaver@home.example")
	c.report("successor", "sales@example.com")
	c.setActive(id, true)
	c.wantMembers("acme", "ana successor")
}

func TestALeaversRecordThatIsHandedToASuccessorLetsOnlyThemIn(t *testing.T) {
	c := newCustomer(t)
	c.Host.Users("leaver", "successor")
	id := c.create("leaver@example.com")
	c.setActive(id, false)
	c.send(http.StatusOK, "PUT /Users/"+id, `{"userName": "successor@example.com", "active": false}`)
	c.setActive(id, true)
	c.wantMembers("acme", "ana successor")
}

func TestTheDormantComeBackDormant(t *testing.T) {
	c := newCustomer(t)
	c.do(c.Host, "setPlan", V{"name": "Pro", "seats": 1, "seatControl": "ALLOW_OVERAGES", "dormantAfterDays": 28})
	c.Host.Users("bo", "cy")
	bo, cy := c.create("bo@example.com"), c.create("cy@example.com")
	c.do(c.Host, "recordUse", V{"userIds": "bo"})
	c.Clock.Advance(29 * 24 * time.Hour)
	c.do(c.Host, "recordUse", V{"userIds": "ana"})
	c.want("acme", "seatUsage { used }", "[seatUsage.used]", "1")
	c.do(c.Host, "setPlan", V{"termStartsOn": c.Clock.Now().Format(time.DateOnly)})
	for _, id := range []string{bo, cy} {
		c.setActive(id, false)
		c.setActive(id, true)
	}
	c.Clock.Advance(2 * 24 * time.Hour)
	c.want("acme", "seatUsage { used owed }", "[seatUsage.used,seatUsage.owed]", "1 0")

	c.do(c.Host, "recordUse", V{"userIds": "cy"})
	c.want("acme", "seatUsage { used }", "[seatUsage.used]", "2")
}

func TestNothingThatIsWrongWithACallKeepsALeaverIn(t *testing.T) {
	c := newCustomer(t)
	c.create("ana@example.com")
	for i, call := range [][2]string{
		{"PUT", `{"userName": "u0@example.com", "active": false,
			"emails": [{"value": "u0@example.com"}, {"value": "n/a"}]}`},
		{"PUT", `{"userName": "u1@example.com", "active": "False", "emails": [{"value": "n/a", "primary": true}]}`},
		{"PUT", `{"userName": "ana@example.com", "active": false}`},
		{"PATCH",
			`{"Operations": [{"op": "add", "path": "shoe", "value": 9},
			{"op": "Replace", "path": "active", "value": "False"}]}`},
		{"PATCH", `{"Operations": [{"op": "replace", "value": {"active": false, "title": 7}}]}`},
		{"PATCH", `{"Operations": [{"op": "add", "path": "shoe", "value": 9},
			{"op": "replace", "path": "` + userSchema + `:active", "value": false}]}`},
		{"PATCH", `{"Operations": [{"op": "replace", "value": {"` + userSchema + `:active": false, "title": 7}}]}`},
	} {
		id := c.create(c.Host.Users(fmt.Sprint("u", i))[0] + "@example.com")
		apitest.Equal(t, c.send(http.StatusOK, call[0]+" /Users/"+id, call[1]).Get("active").Raw, "false")
		c.wantMembers("acme", "ana")
	}
}

func TestAMistakenDeactivationCostsNothing(t *testing.T) {
	c := newCustomer(t)
	c.Host.Plan("acme", 3)
	c.Host.NewChild("acme", "app", "PROJECT")
	c.Host.Add("acme", "MAINTAINER", "bo")
	c.Host.Add("app", "OWNER", "bo")
	c.Host.Add("acme", "MINIMAL_ACCESS", "cy")
	c.Host.Add("acme", "OWNER", "di")
	c.do(c.Host, "purchaseAddOn", V{"addOn": "duo", "quantity": 1, "autoAssign": false})
	c.do(c.owner, "assignSeats", V{"addOn": "duo", "userIds": "bo"})
	bo, cy, di := c.create("bo@example.com"), c.create("cy@example.com"), c.create("di@example.com")
	for _, id := range []string{bo, cy, di} {
		c.setActive(id, false)
	}
	c.Host.Add("acme", "GUEST", "eli")
	c.Clock.Advance(29 * 24 * time.Hour)
	for _, id := range []string{di, cy, bo} {
		c.setActive(id, true)
	}
	c.wantRole("acme", "di", "DEVELOPER")
	c.wantRole("acme", "cy", "MINIMAL_ACCESS")
	c.wantWaiting(1)

	c.Host.Plan("acme", 4)
	c.wantRole("acme", "bo", "MAINTAINER")
	c.wantRole("acme/app", "bo", "OWNER")
	c.want("acme", `member(userId: "bo") { seats { state } }`, "member.seats.#.state", "ASSIGNED")

	c.setActive(bo, false)
	c.Clock.Advance(31 * 24 * time.Hour)
	c.setActive(bo, true)
	c.wantRole("acme", "bo", "DEVELOPER")
	c.wantMembers("acme/app", "")
}

func TestARecordThatAwaitsItsUserIsNeverForgotten(t *testing.T) {
	c := newCustomer(t)
	c.create("bo@example.com")
	c.create("cy@example.com")
	file := filepath.Join(t.TempDir(), "users.ndjson")
	apitest.Must(t,
		os.WriteFile(file, []byte(`{"users": [{"id": "bo", "username": "bo", "email": "bo@example.com"}]}`), 0o600))
	apitest.Equal(t, apitest.Run(t, nil, "import", file, "--database-url", c.Database).Wait(), 0)
	apitest.Until(t, "bo has joined", func() bool {
		return c.Host.Group("acme", `member(userId: "bo") { role }`).Get("member").IsObject()
	})
	c.do(c.Host, "setDomains", V{"domains": []string{}})
	c.wantInvited("cy@example.com")
}

func TestWhoeverTheDirectoryListsAndIsNotInIsShown(t *testing.T) {
	c := newCustomer(t)
	c.Host.Plan("acme", 1)
	c.Host.Users("bo")
	c.create("bo@example.com")
	request := c.owner.Group("acme", "requests { nodes { id } }").Get("requests.nodes.0.id").Str
	c.Host.As("bo").Refused("FORBIDDEN", "withdrawRequest", V{"groupId": "acme", "requestId": request})
	c.wantLeftOut("")
	c.do(c.owner, "decideRequests", V{"requestIds": request, "approve": false})
	c.wantLeftOut("bo@example.com")
	c.do(c.owner, "inviteMembers", V{"emails": "bo@example.com", "role": "MINIMAL_ACCESS"})
	c.wantLeftOut("")
}

func TestEntrasWaysToNameAManagerAreTaken(t *testing.T) {
	c := newCustomer(t)
	boss, id := c.create("boss@example.com"), c.create("bo@example.com")
	user := c.patch(http.StatusOK, "/Users/"+id, `{"op": "Add", "path": "manager",
		"value": [{"$ref": "../Users/x", "value": %q}]},
		{"op": "Replace", "path": "title", "value": "Chief"}`, boss)
	apitest.Equal(t, user.Get(gjson.Escape(enterprise)+".manager.value").Str+user.Get("title").Str, boss+"Chief")
	c.wantFound("/Users", fmt.Sprintf(`id eq %q and manager eq %q`, id, boss), id)
	c.wantFound("/Users", fmt.Sprintf(`id eq %q and manager eq "other"`, id))
}

func (c *customer) declineFirst() {
	c.t.Helper()
	waiting := c.owner.Group("acme", "requests(state: WAITING_FOR_SEAT) { nodes { id } }")
	c.do(c.owner, "decideRequests", V{"requestIds": waiting.Get("requests.nodes.0.id").Str, "approve": false})
}

func TestAReturnThatWasDeclinedGivesNothingBackLater(t *testing.T) {
	c := newCustomer(t)
	c.Host.NewChild("acme", "app", "PROJECT")
	c.Host.Add("acme", "DEVELOPER", "bo")
	c.Host.Add("app", "OWNER", "bo")
	bo := c.create("bo@example.com")
	c.setActive(bo, false)
	c.Host.Plan("acme", 1)
	c.setActive(bo, true)
	c.declineFirst()

	c.Host.Plan("acme", 9)
	c.Host.Add("acme", "MINIMAL_ACCESS", "bo")
	c.wantMembers("acme/app", "")
}

// waitingForApp is bo's record, reactivated on a full plan. He is free at the top, and had a role in app and a seat.
func waitingForApp(t *testing.T) (c *customer, bo string) {
	c = newCustomer(t)
	c.Host.NewChild("acme", "app", "PROJECT")
	c.Host.Add("acme", "MINIMAL_ACCESS", "bo")
	c.Host.Add("app", "DEVELOPER", "bo")
	c.do(c.Host, "purchaseAddOn", V{"addOn": "duo", "quantity": 1, "autoAssign": false})
	c.do(c.owner, "assignSeats", V{"addOn": "duo", "userIds": "bo"})
	bo = c.create("bo@example.com")
	c.setActive(bo, false)
	c.Host.Plan("acme", 1)
	c.setActive(bo, true)
	c.wantWaiting(1)
	return c, bo
}

func TestASeatComesBackWithTheRoleThatAllowsIt(t *testing.T) {
	c, bo := waitingForApp(t)
	c.setActive(bo, false)
	c.setActive(bo, true)
	c.Host.Plan("acme", 2)
	c.wantRole("acme", "bo", "MINIMAL_ACCESS")
	c.wantRole("acme/app", "bo", "DEVELOPER")
	c.want("acme", `member(userId: "bo") { seats { state } }`, "member.seats.#.state", "ASSIGNED")
}

func TestASeatDoesNotComeBackOnceThatRoleIsDeclined(t *testing.T) {
	c, _ := waitingForApp(t)
	c.declineFirst()
	c.Host.Plan("acme", 2)
	c.Host.Add("app", "DEVELOPER", "bo")
	c.want("acme", `member(userId: "bo") { seats { state } }`, "member.seats.#.state", "UNASSIGNED")
}

func TestWhoeverLeavesIsNotBroughtBackByWhatStillWaited(t *testing.T) {
	c, _ := waitingForApp(t)
	c.do(c.Host.As("bo"), "removeMembers", V{"userIds": "bo"})
	c.Host.Plan("acme", 2)
	c.wantMembers("acme/app", "")
}

func TestTheDirectorysRequestOutlastsAMembershipOfAProject(t *testing.T) {
	c := newCustomer(t)
	c.Host.NewChild("acme", "app", "PROJECT")
	c.Host.Add("app", "OWNER", "max")
	c.Host.Add("app", "MINIMAL_ACCESS", "bo", "cy", "di")
	c.do(c.Host, "updateMembers", V{"groupId": "app", "userIds": "cy", "expiresOn": c.Clock.Date(1)})
	c.Host.Plan("acme", 2)
	for _, id := range []string{"bo", "cy", "di"} {
		c.create(id + "@example.com")
	}
	c.do(c.Host.As("max"), "removeMembers", V{"groupId": "app", "userIds": "bo"})
	c.do(c.owner, "removeMembers", V{"userIds": "di"})
	c.Clock.Advance(48 * time.Hour)
	c.wantMembers("acme/app", "max")
	c.Host.Plan("acme", 9)
	c.wantMembers("acme", "ana bo cy")
}

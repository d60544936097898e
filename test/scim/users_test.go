package scim

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestAnAddressAtTheDomainJoinsWhenTheHostReportsItsUser(t *testing.T) {
	c := newCustomer(t)
	c.push("Design", c.create("bo@example.com"))
	c.setActive(c.create("cy@example.com"), false)
	c.wantInvited("")
	c.Host.Users("bo", "cy")
	c.wantMembers("acme", "ana bo")
	c.wantMembers("acme/design", "bo")
	c.want("acme", `members { nodes { managedByDirectory } }`, "members.nodes.#.managedByDirectory", "false true")
	c.want("acme", `timeline(first: 1) { nodes { via } }`, "timeline.nodes.#.via", "the directory")
}

func TestAnyOtherAddressIsInvitedAndRevealsNothing(t *testing.T) {
	c := newCustomer(t)
	c.report("di", "di@elsewhere.example")
	unknown := c.send(201, "POST /Users", `{"userName": "ed@elsewhere.example"}`)
	known := c.send(201, "POST /Users", `{"userName": "di@elsewhere.example"}`)
	apitest.Equal(t, known.Get("@keys").Raw, unknown.Get("@keys").Raw)
	c.wantInvited("di@elsewhere.example ed@elsewhere.example")
	di := known.Get("id").Str
	c.push("Design", di)
	c.wantMembers("acme", "ana")

	c.accept("di")
	c.wantMembers("acme/design", "di")
	c.report("di", "di@moved.example")
	c.setActive(di, false)
	c.setActive(unknown.Get("id").Str, false)
	c.wantMembers("acme", "ana")
	c.wantInvited("")

	// Coming back takes their consent again.
	c.setActive(di, true)
	c.wantMembers("acme", "ana")
	c.wantInvited("di@elsewhere.example")
}

func TestCorrectingAnAddressMovesTheInvitation(t *testing.T) {
	c := newCustomer(t)
	c.report("stranger", "typo@elsewhere.example")
	c.Host.Users("bo")
	id := c.create("typo@elsewhere.example")
	c.patch(200, "/Users/"+id, `{"op": "replace", "path": "userName", "value": "bo@example.com"}`)
	c.wantInvited("")
	c.wantMembers("acme", "ana bo")
}

func TestOnAFullPlanPeopleWaitInOrder(t *testing.T) {
	c := newCustomer(t)
	c.Host.Plan("acme", 2)
	c.Host.Users("bo", "cy", "di")
	bo, cy, di := c.create("bo@example.com"), c.create("cy@example.com"), c.create("di@example.com")
	c.create("ed@elsewhere.example")
	c.push("Design", bo, cy, di)
	c.wantWaiting(3)
	c.wantMembers("acme/design", "bo")

	c.setActive(cy, false)
	c.setActive(bo, false)
	c.wantMembers("acme", "ana di")
	c.wantMembers("acme/design", "di")
	c.wantInvited("")
	c.send(204, "DELETE /Users/"+di, "")
	c.wantInvited("ed@elsewhere.example")
	c.wantWaiting(0)
}

func TestOnlyReactivatingLetsALeaverBackIn(t *testing.T) {
	c := newCustomer(t)
	c.Host.Users("bo")
	c.Host.Buy("acme", 5)
	bo := c.create("bo@example.com")
	c.Host.NewChild("acme", "eng", "GROUP")
	c.Host.Add("eng", "OWNER", "bo")
	c.Host.Settle("acme")
	c.do(c.owner, "updateJoinPolicy", V{"domainJoin": "OPEN"})
	link := c.owner.Mutate("createJoinLink", V{"groupId": "acme"}, "token").Get("token").Str

	c.setActive(bo, false)
	apitest.Want(t, c.Host.Group("acme", "seatUsage { used } addOnPurchases { assigned }"),
		`{"seatUsage": {"used": 1}, "addOnPurchases": [{"assigned": 1}]}`)
	c.Host.As("bo").Refused("FORBIDDEN", "join", V{"token": link})
	c.Host.As("bo").Refused("FORBIDDEN", "join", V{"groupId": "acme"})
	// A change that doesn't speak of active leaves it as it is.
	c.send(200, "PUT /Users/"+bo, `{"userName": "bo@example.com"}`)
	c.wantMembers("acme", "ana")
	c.setActive(bo, true)
	c.wantMembers("acme", "ana bo")
	c.send(204, "DELETE /Users/"+bo, "")
	c.Host.As("bo").Refused("FORBIDDEN", "join", V{"groupId": "acme"})
}

func TestASuspensionOutlastsTheDirectorysCalls(t *testing.T) {
	c := newCustomer(t)
	c.Host.Users("bo")
	bo := c.create("bo@example.com")
	c.do(c.owner, "setSuspended", V{"userIds": []string{"bo"}, "suspended": true})
	c.setActive(bo, false)
	c.setActive(bo, true)
	c.send(204, "DELETE /Users/"+bo, "")
	c.create("bo@example.com")
	c.want("acme", `member(userId: "bo") { suspended }`, "member.suspended", "true")
}

func TestTheLastOwnerIsRefused(t *testing.T) {
	c := newCustomer(t)
	ana := c.create("ana@example.com")
	c.want("acme", `member(userId: "ana") { role }`, "member.role", "OWNER")
	refused := c.patch(400, "/Users/"+ana, `{"op": "replace", "value": {"active": false, "title": "Gone"}}`)
	wantIn(t, refused.Get("detail"), "last owner of acme")
	c.send(400, "DELETE /Users/"+ana, "")
	apitest.Want(t, c.send(200, "GET /Users/"+ana, "").Get("[active,title]"), `[true]`)
	apitest.Want(t, c.owner.Group("acme", "scim { calls { method status } }").Get("scim.calls.#.status"),
		`[200, 400, 400, 201]`)
}

func TestALeaversRecordDoesNotRemoveTheirNewOne(t *testing.T) {
	c := newCustomer(t)
	c.Host.Users("bo")
	const again = `{"userName": "bo2", "emails": [{"value": "bo@example.com"}]}`
	old := c.create("bo@example.com")
	c.send(409, "POST /Users", again)
	c.setActive(old, false)
	c.send(201, "POST /Users", again)
	c.patch(409, "/Users/"+old, `{"op": "replace", "path": "active", "value": true}`)
	c.send(204, "DELETE /Users/"+old, "")
	c.wantMembers("acme", "ana bo")
}

func TestErasureReachesTheRecords(t *testing.T) {
	c := newCustomer(t)
	rival := c.another("rival", "zed")
	c.report("di", "di@elsewhere.example")
	c.Host.Users("bo")
	bo := c.create("bo@example.com")
	group := c.push("Design", bo)
	c.setActive(bo, false)
	rival.create("bo@example.com")
	c.send(201, "POST /Users", `{"userName": "d@example.com", "emails": [{"value": "x@example.com", "primary": true},
		{"value": "di@elsewhere.example"}]}`)
	apitest.Want(t, c.Host.Fetch("GET", "/customers/person.json?id=bo", "").JSON("scim_users.#.attributes.userName"),
		`["bo@example.com", "bo@example.com"]`)
	c.Host.Mutate("deleteUser", V{"userId": "bo"}, "")
	c.Host.Mutate("deleteUser", V{"userId": "di"}, "")
	c.create("ed@elsewhere.example")
	apitest.Equal(t, c.Host.Mutate("eraseEmail", V{"email": "Ed@elsewhere.example"}, "").Bool(), true)
	c.create("flo@example.com")
	apitest.Equal(t, c.Host.Mutate("eraseEmail", V{"email": "flo@example.com"}, "").Bool(), true)
	c.wantInvited("")
	c.wantFound("/Users", "userName pr")
	rival.wantFound("/Users", "userName pr")
	// The directory still lists the erased user, and that fails nothing.
	c.patch(204, "/Groups/"+group, `{"op": "replace", "path": "members", "value": %s}`, values(bo))
	c.Host.Mutate("deleteGroup", V{"groupId": "acme"}, "")
	c.send(401, "GET /Users", "")
}

func TestCorrectingAnAddressLeavesTheInvitationOfAnotherRecord(t *testing.T) {
	c := newCustomer(t)
	rename := func(id, address string) {
		c.patch(200, "/Users/"+id, `{"op": "replace", "path": "userName", "value": %q}`, address)
	}
	c.report("bo", "bo@elsewhere.example")
	bo := c.create("bo@elsewhere.example")
	c.accept("bo")
	rename(bo, "bo@married.example")
	c.setActive(bo, false)
	c.setActive(bo, true)
	rename(c.create("bo@elsewhere.example"), "cy@example.com")
	c.wantInvited("bo@elsewhere.example")
}

package scim

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestAFullDirectoryRefusesOnlyNewUsers(t *testing.T) {
	c := newCustomer(t, "--max-scim-users=2")
	c.report("bo", "bo@example.com")
	for _, member := range []string{"ana@example.com", "bo@example.com"} {
		c.create(member)
	}
	c.create("stranger@example.org")
	leaver := c.create("no-address")
	refuse := func() {
		wantIn(t, c.send(400, "POST /Users", `{"userName": "extra"}`).Get("detail"),
			"This directory is full: it may hold at most 2 more users than there are members.")
	}
	refuse()
	c.send(409, "POST /Users", `{"userName": "no-address"}`)
	c.setActive(leaver, false)
	refuse()
	c.another("globex", "cy").create("extra")
	c.send(204, "DELETE /Users/"+leaver, "")
	c.create("extra")
}

func TestAFullDirectoryRefusesOnlyNewGroups(t *testing.T) {
	c := newCustomer(t, "--max-scim-groups=1")
	group := c.push("Design")
	wantIn(t, c.send(400, "POST /Groups", `{"displayName": "Sales"}`).Get("detail"), "at most 1 groups")
	c.send(409, "POST /Groups", `{"displayName": "Design"}`)
	c.patch(204, "/Groups/"+group, `{"op": "replace", "path": "displayName", "value": "Art"}`)
	c.another("globex", "cy").push("Sales")
	c.send(204, "DELETE /Groups/"+group, "")
	c.push("Sales")
}

func TestAUserIsInALimitedNumberOfGroups(t *testing.T) {
	c := newCustomer(t)
	user, last := c.create("no-address"), ""
	for _, name := range apitest.Numbered("Team", seats.MaxGroupsOfRecord) {
		last = c.push(name, user)
	}
	const add = `{"op": "add", "path": "members", "value": %s}`
	c.patch(204, "/Groups/"+last, add, values(user))
	extra := c.push("Extra")
	wantIn(t, c.patch(400, "/Groups/"+extra, add, values(user)).Get("detail"), user+" is in 200 groups already")
	c.send(204, "DELETE /Groups/"+last, "")
	c.patch(204, "/Groups/"+extra, add, values(user))
}

package scim

import (
	"cmp"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func (c *customer) mapGroup(name, role any) {
	c.t.Helper()
	c.do(c.owner, "mapDirectoryGroup", V{"directoryGroup": name, "role": role})
}

func (c *customer) move(verb, groupID, userID string) {
	c.t.Helper()
	c.patch(http.StatusNoContent, "/Groups/"+groupID, `{"op": %q, "path": "members", "value": [{"value": %q}]}`, verb,
		userID)
}

func TestTheHighestMappedGroupGivesTheRole(t *testing.T) {
	c := newCustomer(t)
	c.mapGroup(nil, "MINIMAL_ACCESS")
	c.mapGroup("designers", "REPORTER")
	c.owner.Refused("INVALID_INPUT", "mapDirectoryGroup",
		V{"groupId": "acme", "directoryGroup": "Admins", "role": "OWNER"})
	c.Host.Users("bo")
	bo, ana := c.create("bo@example.com"), c.create("ana@example.com")
	c.wantRole("acme", "bo", "MINIMAL_ACCESS")
	designers, engineers := c.push("Designers", bo, ana), c.push("Engineers", bo)
	c.wantRole("acme", "bo", "REPORTER")
	c.wantRole("acme", "ana", "OWNER")
	c.mapGroup("ENGINEERS", "DEVELOPER")
	c.wantRole("acme", "bo", "DEVELOPER")
	listed := c.owner.Group("acme", "scim { roleMappings { directoryGroup role pushed } }")
	apitest.Want(t, listed.Get("scim.roleMappings"), `[
		{"directoryGroup": "designers", "role": "REPORTER", "pushed": true},
		{"directoryGroup": "ENGINEERS", "role": "DEVELOPER", "pushed": true},
		{"directoryGroup": null, "role": "MINIMAL_ACCESS", "pushed": false}]`)

	// A role set by hand stays until the person's mapped groups change.
	c.do(c.owner, "updateMembers", V{"userIds": "bo", "role": "GUEST"})
	c.mapGroup("Engineers", "MAINTAINER")
	c.push("Unmapped", bo)
	c.wantRole("acme", "bo", "GUEST")
	c.move("remove", designers, bo)
	c.wantRole("acme", "bo", "MAINTAINER")

	c.patch(http.StatusNoContent, "/Groups/"+engineers, `{"op": "replace", "value": {"displayName": "Others"}}`)
	c.wantRole("acme", "bo", "MINIMAL_ACCESS")
	c.Host.As("bo").
		Refused("INVALID_INPUT", "requestRole", V{"groupId": c.subgroupID("acme/engineers"), "role": "GUEST"})
}

func TestLosingTheLastMappedGroupNeverRaisesARole(t *testing.T) {
	c := newCustomer(t)
	c.mapGroup("Viewers", "MINIMAL_ACCESS")
	c.Host.Users("bo")
	viewers := c.push("Viewers", c.create("bo@example.com"))
	c.send(http.StatusNoContent, "DELETE /Groups/"+viewers, "")
	c.wantRole("acme", "bo", "MINIMAL_ACCESS")
}

func TestAMappedPromotionWaitsOnAFullPlan(t *testing.T) {
	c := newCustomer(t)
	c.Host.Plan("acme", 1)
	c.mapGroup("Editors", "DEVELOPER")
	c.mapGroup("Viewers", "MINIMAL_ACCESS")
	c.Host.Users("bo", "cy")
	bo, cy := c.create("bo@example.com"), c.create("cy@example.com")
	c.wantWaiting(2)
	c.push("Viewers", bo, cy)
	c.wantMembers("acme", "ana bo cy")
	editors := c.push("Editors", bo, cy)
	c.wantWaiting(2)
	c.move("remove", editors, bo)
	c.wantWaiting(1)
	c.Host.Plan("acme", 9)
	c.wantRole("acme", "bo", "MINIMAL_ACCESS")
	c.wantRole("acme", "cy", "DEVELOPER")
}

// withRoles starts the server again, with the roles of a product file.
func (c *customer) withRoles(roles string) {
	c.t.Helper()
	file := filepath.Join(c.t.TempDir(), "product.yaml")
	apitest.Must(c.t, cmp.Or(c.Stop(), os.WriteFile(file, []byte("roles: ["+roles+"]"), 0o600)))
	c.Flags = []string{"--product-file=" + file}
	c.Node = apitest.StartWith(c.t, c.Setup)
	c.owner = c.Host.As("ana")
	c.directory = c.newToken(c.owner)
}

func TestPushedGroupsEndAsIfTheRolesHadAlwaysBeenSo(t *testing.T) {
	c := newCustomer(t)
	c.withRoles(`{key: GUEST}, {key: DEVELOPER, default: true}, {key: OWNER}`)
	c.Host.Plan("acme", 9)
	c.Host.Users("bo")
	c.push("Design", c.create("bo@example.com"))
	c.mapGroup("Later", "GUEST")
	c.wantRole("acme/design", "bo", "GUEST")

	c.withRoles(`{key: GUEST}, {key: DEVELOPER, free: true}, {key: OWNER}`)
	apitest.Equal(t, c.Host.Group("acme", "seatUsage { used }").Get("seatUsage.used").Int(), 1)
	c.withRoles(`{key: DEVELOPER}, {key: GUEST}, {key: OWNER, default: true}`)
	apitest.WantConsistent(t, c.Database)
	c.want("acme", "scim { roleMappings { role } }", "scim.roleMappings.#.role", "GUEST GUEST")

	// The default role is now the owner's, which a directory never gives.
	c.create(c.Host.Users("cy")[0] + "@example.com")
	c.wantRole("acme", "cy", "GUEST")
}

func TestAMappedRoleThatWaitsOutlastsADeactivation(t *testing.T) {
	c := newCustomer(t)
	c.mapGroup("Leads", "MAINTAINER")
	c.Host.Add("acme", "MINIMAL_ACCESS", "bo")
	c.Host.Users("cy", "di")
	bo, cy, di := c.create("bo@example.com"), c.create("cy@example.com"), c.create("di@example.com")
	leads := c.push("Leads", di)
	c.Host.Plan("acme", 1)
	offAndOn := func(ids ...string) {
		for _, id := range ids {
			c.setActive(id, false)
			c.setActive(id, true)
		}
	}
	offAndOn(cy, di)
	c.move("add", leads, bo)
	c.move("add", leads, cy)
	c.move("remove", leads, di)
	c.wantWaiting(3)
	offAndOn(bo, cy, di)
	c.Host.Plan("acme", 9)
	c.want("acme", "members(sort: NAME_ASC) { nodes { role } }", "members.nodes.#.role",
		"OWNER MAINTAINER MAINTAINER DEVELOPER")
}

func TestJoiningAsAFreeMemberDoesNotGiveUpAMappedRole(t *testing.T) {
	c := newCustomer(t)
	c.Host.Plan("acme", 1)
	c.mapGroup("Editors", "DEVELOPER")
	c.do(c.owner, "updateJoinPolicy", V{"domainJoin": "OPEN", "role": "MINIMAL_ACCESS"})
	link := c.owner.Mutate("createJoinLink",
		V{"groupId": "acme", "role": "MINIMAL_ACCESS", "needsApproval": false}, "token")
	c.Host.Users("bo")
	c.report("cy", "cy@partner.example")
	c.push("Editors", c.create("bo@example.com"), c.create("cy@partner.example"))
	c.Host.As("bo").Mutate("join", V{"groupId": "acme"}, "state")
	c.Host.As("cy").Mutate("join", V{"token": link.Get("token").Str}, "state")
	c.wantMembers("acme", "ana bo cy")
	c.wantWaiting(2)
	c.Host.Plan("acme", 3)
	c.wantRole("acme", "bo", "DEVELOPER")
	c.wantRole("acme", "cy", "DEVELOPER")
}

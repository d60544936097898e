package scim

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestOneLoginLifeCycle(t *testing.T) {
	c := newCustomer(t)
	c.contentType = "application/json"
	c.Host.Users("bo", "cy")
	const user = `{"schemas": ["` + userSchema + `"], "userName": "berg", "name": {"givenName": "Bo"},
		"emails": {"value": %q, "type": "work"}, "active": %t}`
	c.wantFound("/Users", `userName eq "berg"`)
	bo := c.send(201, "POST /Users", user, "bo@example.com", true).Get("id").Str
	group := c.push("Design")
	c.patch(204, "/Groups/"+group, `{"op": "add", "path": "members", "value": %s}`, values(bo))
	c.wantMembers("acme/design", "bo")
	c.send(200, "PUT /Users/"+bo, user, "bo@example.com", false)
	c.wantMembers("acme", "ana")

	// A reused name inherits the leaver's record, which must not let the leaver back in.
	c.wantFound("/Users", `userName eq "berg"`, bo)
	c.send(200, "PUT /Users/"+bo, user, "cy@example.com", true)
	c.wantMembers("acme", "ana cy")
	c.send(204, "DELETE /Users/"+bo, "")
	c.wantMembers("acme", "ana")
	c.send(201, "POST /Users", user, "cy@example.com", true)
	c.wantMembers("acme", "ana cy")
}

func TestJumpCloudActivatesOnAFullPlan(t *testing.T) {
	c := newCustomer(t)
	c.Host.Plan("acme", 1)
	c.wantFound("/Users", `userName eq "test@elsewhere.example"`)
	test := c.send(201, "POST /Users", `{"schemas": [%q], "userName": "test@elsewhere.example", "active": true,
		"emails": [{"value": "test@elsewhere.example", "type": "work", "primary": true}]}`, userSchema).Get("id").Str
	c.wantWaiting(1)
	c.send(200, "PUT /Users/"+test, `{"userName": "test@elsewhere.example", "name": {"givenName": "T"}}`)
	group := c.send(201, "POST /Groups", `{"displayName": "Test", "externalId": "5f1"}`).Get("id").Str
	c.wantFound("/Groups", `displayName eq "Test"`, group)
	c.wantFound("/Groups", `externalId eq "5f1"`, group)
	c.patch(204, "/Groups/"+group, `{"op": "add", "path": "members", "value": %s}`, values(test))
	c.send(204, "DELETE /Groups/"+group, "")
	c.send(204, "DELETE /Users/"+test, "")
	c.wantWaiting(0)

	c.Host.Plan("acme", 2)
	c.wantInvited("")
	c.Host.Users("bo")
	bo := c.create("bo@example.com")
	c.wantMembers("acme", "ana bo")
	c.setActive(bo, false)
	c.wantMembers("acme", "ana")
}

func TestAuthentikLifeCycle(t *testing.T) {
	c := newCustomer(t)
	c.Host.Users("bo")
	config := c.send(200, "GET /ServiceProviderConfig", "")
	apitest.Want(t, config.Get("[filter.supported,patch.supported,bulk.supported]"), `[true, true, false]`)
	wantIn(t, config.Get("documentationUri"), "https://")
	apitest.Want(t, c.send(200, "GET /ResourceTypes", "").Get("Resources.#.endpoint"), `["/Users", "/Groups"]`)
	apitest.Equal(t, c.send(200, "GET /Schemas/"+enterprise, "").Get("id").Str, enterprise)

	const user = `{"schemas": ["` + userSchema + `"], "userName": "bo", "externalId": "e3b0", "active": %t,
		"name": {"formatted": "Bo", "familyName": " ", "givenName": "Bo"},
		"emails": [{"value": "bo@example.com", "type": "other", "primary": true}]}`
	bo := c.send(201, "POST /Users", user, true).Get("id").Str
	c.send(409, "POST /Users", user, true)
	c.wantFound("/Users", `userName eq "bo"`, bo)
	c.send(201, "POST /Users", `{"userName": "ak-outpost", "emails": [{"value": ""}], "active": true}`)

	created := c.send(201, "POST /Groups", `{"schemas": [%q], "displayName": "Admins", "externalId": "9"}`, groupSchema)
	apitest.Want(t, created.Get("members"), `[]`)
	group := created.Get("id").Str
	c.patch(204, "/Groups/"+group, `{"op": "add", "path": "members", "value": %s}`, values(bo))
	c.patch(204, "/Groups/"+group, `{"op": "replace", "path": null,
		"value": {"schemas": [%q], "id": %q, "externalId": "9", "displayName": "Staff"}}`, groupSchema, group)
	c.wantMembers("acme/admins", "bo")
	apitest.Want(t, c.send(200, "GET /Users?startIndex=2", "").Get("[totalResults,itemsPerPage,Resources.#.userName]"),
		`[2, 1, ["ak-outpost"]]`)
	c.send(200, "PUT /Users/"+bo, user, false)
	c.wantMembers("acme", "ana")
	c.send(204, "DELETE /Users/"+bo, "")
}

func TestKeycloakPluginLifeCycle(t *testing.T) {
	c := newCustomer(t)
	c.Host.Users("bo")
	bo := c.send(201, "POST /Users", `{"id": "own-id", "userName": "bo", "emails": [{"value": "bo@example.com"}]}`).
		Get("id").Str
	c.send(404, "GET /Users/own-id", "")
	c.wantFound("/Users", `userName EQ "bo"`, bo)
	group := c.push("Design", bo)
	c.wantMembers("acme/design", "bo")
	c.send(200, "PUT /Groups/"+group, `{"id": %q, "displayName": "Design"}`, group)
	c.wantMembers("acme/design", "")
	c.send(204, "DELETE /Users/"+bo, "")
	c.wantMembers("acme", "ana")
}

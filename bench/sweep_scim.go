package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"

	"github.com/tidwall/gjson"
)

// scimEntries are the mutations of a directory's tokens.
func scimEntries() (all []entry) {
	for field, selection := range map[string]string{
		"createScimToken": "token", "revokeScimTokens": "id", "takeOverScimTokens": "id",
	} {
		all = append(all, entry{name: field, run: func(f *fixture) {
			f.do("createScimToken", object{})
			f.timeMutation(field, f.within(object{}), selection, `"`+selection+`":`)
			f.do("revokeScimTokens", object{})
		}})
	}
	return all
}

func (f *fixture) scimRequest(method, path string, body object) []byte {
	return httpRequest(method+" /scim/v2"+path, f.cache["token"], "application/scim+json", must(json.Marshal(body)))
}

// scim makes a call of the directory's, and returns the id in its answer.
func (f *fixture) scim(c *client, method, path string, body object) string {
	return gjson.GetBytes(c.send(f.scimRequest(method, path, body)), "id").Str
}

func (f *fixture) timeScim(method, path string, body object, want string) string {
	var answer []byte
	call := f.scimRequest(method, path, body)
	f.time(func() { answer = f.service.expect(call, want) })
	return gjson.GetBytes(answer, "id").Str
}

func scimUser(address string) object {
	return object{
		"userName": address, "externalId": address, "active": true,
		"name":   object{"givenName": "Given", "familyName": "Family"},
		"emails": []object{{"value": address, "type": "work", "primary": true}},
	}
}

func scimPatch(op, path string, value any) object {
	return object{"Operations": []object{{"op": op, "path": path, "value": value}}}
}

func scimMembers(op string, ids ...string) object {
	return scimPatch(op, "members", each(0, len(ids), func(i int) object { return object{"value": ids[i]} }))
}

// newDirectory is a customer whose directory manages all its people, and has put them in one group.
func (s *system) newDirectory(size int) *fixture {
	progress("seeding a directory of %s", figure(size))
	f := s.newCustomer(size)
	defer f.connect()()
	f.do("setDomains", object{"domains": []string{"example.com"}})
	f.cache["token"] = f.service.mutate("createScimToken", f.within(object{}), "token").Get("token").Str
	ids := each(0, size, func(n int) string { return f.scim(f.service, "POST", "/Users", scimUser(email(n))) })
	f.cache["user"] = ids[42]
	f.cache["group"] = "/Groups/" + f.scim(f.service, "POST", "/Groups", object{"displayName": "Everyone"})
	for some := range slices.Chunk(ids, callSize) {
		f.scim(f.service, "PATCH", f.cache["group"], scimMembers("add", some...))
	}
	return f
}

func scimShapes() []shape {
	// A directory is seeded one call at a time, so it is smaller than the large group.
	size := scale.big / 5
	var small, large *fixture
	directories := func(f, _ *fixture) (*fixture, *fixture) {
		if small == nil {
			small, large = f.system.newDirectory(smallSize), f.system.newDirectory(size)
			f.system.rest()
		}
		return small, large
	}
	create := func(f *fixture, address string) {
		f.scim(f.service, "DELETE", "/Users/"+f.timeScim("POST", "/Users", scimUser(address), `"id":`), nil)
	}
	name := fmt.Sprintf("SCIM, %s users against %s: ", figure(size), figure(smallSize))
	return []shape{
		{name + "a create", mostGrowth, directories, func(f *fixture) { create(f, email(f.size)) }},
		{name + "a lookup", mostGrowth, directories, func(f *fixture) {
			f.timeScim("GET", "/Users?filter="+url.QueryEscape(`userName eq "`+email(42)+`"`), nil, `"totalResults":1`)
		}},
		{name + "a deactivation", mostGrowth, directories, func(f *fixture) {
			f.timeScim("PATCH", "/Users/"+f.cache["user"], scimPatch("replace", "active", false), `"active":false`)
			f.scim(f.service, "PATCH", "/Users/"+f.cache["user"], scimPatch("replace", "active", true))
		}},
		{name + "a PATCH of one member", mostGrowth, directories, func(f *fixture) {
			f.scim(f.service, "PATCH", f.cache["group"], scimMembers("remove", f.cache["user"]))
			f.timeScim("PATCH", f.cache["group"], scimMembers("add", f.cache["user"]), "")
		}},
		{"SCIM: a create that invites, against one invitation", 2, func(a, b *fixture) (*fixture, *fixture) {
			f, _ := directories(a, b)
			return f.with("token", ""), f.with("token", f.cache["token"])
		}, func(f *fixture) {
			address := f.unique() + "@elsewhere.example"
			if f.cache["token"] != "" {
				create(f, "scim-"+address)
				return
			}
			input := f.within(object{"emails": []string{address}})
			invited := f.timeMutation("inviteMembers", input, "outcomes { invitation { id } }", `"id":`)
			f.revoke(invited.Get("outcomes.0"))
		}},
	}
}

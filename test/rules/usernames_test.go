package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestUsersNeedNoUsernameAndTheirAddressNeverStandsInForOne(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	upsert := func(want string, users ...V) {
		t.Helper()
		apitest.Want(t, host.Mutate("upsertUsers", V{"users": users}, "username name"), want)
	}
	upsert(`[{"username": "", "name": "Mina Adler"}, {"username": "", "name": "u2"},
		{"username": "max", "name": "max"}]`,
		V{"id": "u1", "name": "Mina Adler", "email": "mina@example.com"}, V{"id": "u2", "email": "two@example.com"},
		V{"id": "u3", "username": "max"})
	upsert(`[{"username": "max", "name": "Max"}]`, V{"id": "u3", "name": "Max"})
	upsert(`[{"username": "", "name": "Max"}]`, V{"id": "u3", "username": nil})

	host.Mutate("inviteMembers", V{"groupId": "acme", "userIds": []string{"u1", "u2"}, "role": "GUEST"}, "seatsNeeded")
	found := host.As("u2").Group("acme", `members(search: "adler") { nodes { user { username name email } } }`)
	apitest.Want(t, found.Get("members.nodes"), `[{"user": {"username": "", "name": "Mina Adler", "email": null}}]`)
	apitest.Want(t, host.As("ana").Do(`{ users(search: "@") { id } }`, nil), `[]`)
}

func TestAPageShowsAUserAsTheyAreNow(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.Mutate("upsertUsers", V{"users": V{"id": "ana", "name": "Ana"}}, "id")
	for field, value := range map[string]string{"username": "anita", "email": "anita@example.org", "name": "Anita"} {
		host.Mutate("upsertUsers", V{"users": V{"id": "ana", field: value}}, "id")
		page := host.Group("acme", "members { nodes { user { username name email } } }")
		apitest.Equal(t, page.Get("members.nodes.0.user."+field).Str, value)
	}
}

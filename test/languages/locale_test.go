package languages

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestAUsersLocaleIsKeptUntilItIsCleared(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	upsert := func(user V) string {
		host.Mutate("upsertUsers", V{"users": []V{user}}, "id")
		return host.Group("acme", "members { nodes { user { locale } } }").Get("members.nodes.0.user.locale").Raw
	}
	apitest.Equal(t, upsert(V{"id": "ana", "locale": "de_at"}), `"de-AT"`)
	apitest.Equal(t, upsert(V{"id": "ana", "name": "Ana"}), `"de-AT"`)
	apitest.Equal(t, upsert(V{"id": "ana", "locale": nil}), "null")
	host.Refused("INVALID_INPUT", "upsertUsers", V{"users": []V{{"id": "ana", "locale": "German, please"}}})
	host.Refused("INVALID_INPUT", "inviteMembers", V{"groupId": "acme", "emails": []string{"a@b.cd"}, "locale": "?"})
}

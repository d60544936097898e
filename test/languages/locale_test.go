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

func TestALocaleIsShownOnlyWhereTheAddressIs(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	ana := host.NewGroup("acme", "ana")
	host.NewChild("acme", "app", "PROJECT")
	host.Add("app", "MAINTAINER", "max")
	host.Add("app", "GUEST", "bo")
	setLocale(host, V{"id": "bo", "locale": "en-IE"})
	bo := host.As("bo")
	bo.Mutate("requestRole", V{"groupId": "app", "role": "DEVELOPER"}, "id")
	apitest.Want(t, bo.Do(`{ viewer { locale } }`, nil), `{"locale": "en-IE"}`)

	for by, want := range map[*apitest.Client]string{ana: `"en-IE"`, host.As("max"): "null"} {
		group := by.Group("app", `member(userId: "bo") { user { locale } } requests { nodes { user { locale } } }`)
		apitest.Equal(t, group.Get("member.user.locale").Raw, want)
		apitest.Equal(t, group.Get("requests.nodes.0.user.locale").Raw, want)
		preview := by.Do(`{ preview(change: {updateMembers: {groupId: "app", userIds: ["bo"], role: REPORTER}}) {
			effects { users { locale } } } }`, nil)
		apitest.Equal(t, preview.Get("effects.0.users.0.locale").Raw, want)
	}
}

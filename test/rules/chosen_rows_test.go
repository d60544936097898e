package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestAListNarrowedToIdsKeepsItsOtherFilters(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.NewChild("acme", "eng", "GROUP")
	host.Add("acme", "GUEST", "bo", "cy")
	host.Add("eng", "DEVELOPER", "dee")
	host.Buy("acme", 2)
	host.Settle("acme")
	const ids = `userIds: ["dee", "cy", "bo", "cy", "nobody"]`
	for list, want := range map[string]string{
		`members(` + ids + `)`:                                                     `[3, ["bo", "cy", "dee"]]`,
		`members(` + ids + `, first: 1, sort: NAME_DESC)`:                          `[3, ["dee"]]`,
		`members(` + ids + `, role: GUEST)`:                                        `[2, ["bo", "cy"]]`,
		`members(` + ids + `, directOnly: true)`:                                   `[1, ["dee"]]`,
		`members(` + ids + `, search: "c")`:                                        `[1, ["cy"]]`,
		`members(userIds: [])`:                                                     `[0, []]`,
		`people(` + ids + `, addOn: "` + apitest.AddOn + `", seatState: ASSIGNED)`: `[1, ["bo"]]`,
	} {
		got := host.Group("eng", "list: "+list+" { totalCount nodes { user { id } } }")
		apitest.Want(t, got.Get("list.[totalCount,nodes.#.user.id]"), want)
	}

	invited := host.Mutate("inviteMembers", V{"groupId": "acme", "emails": []string{"a@example.org", "b@example.org"}},
		"outcomes { invitation { id } }").Get("outcomes.0.invitation.id").Raw
	got := host.Group("acme", `invitations(ids: [`+invited+`, "nonsense"]) { totalCount nodes { email } }`)
	apitest.Want(t, got.Get("invitations"), `{"totalCount": 1, "nodes": [{"email": "a@example.org"}]}`)

	ask := V{"groupId": "acme", "addOn": apitest.AddOn}
	host.As("cy").Mutate("requestSeat", ask, "id")
	asked := host.As("dee").Mutate("requestSeat", ask, "id").Get("id").Raw
	got = host.Group("acme", `requests(ids: [`+asked+`]) { totalCount nodes { user { id } } }`)
	apitest.Want(t, got.Get("requests"), `{"totalCount": 1, "nodes": [{"user": {"id": "dee"}}]}`)
}

func TestTheTimelineFindsNobodyByAnAddressOnceTheyHaveLeft(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.Add("acme", "GUEST", "bo")
	host.Mutate("upsertUsers", V{"users": V{"id": "bo", "username": "bo", "email": "lindqvist@example.org"}}, "id")
	found := func() int64 {
		return host.Group("acme", `timeline(search: "lindqvist@") { totalCount }`).Get("timeline.totalCount").Int()
	}
	apitest.Equal(t, found(), 1)
	host.Mutate("removeMembers", V{"groupId": "acme", "userIds": "bo"}, "id")
	apitest.Equal(t, found(), 0)
}

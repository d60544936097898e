package files

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

const oldToken = "an-old-token-of-28-character"

// acme is a customer with something of everything. The clock is at 10 March 2030.
func acme() V {
	return V{
		"id": "acme", "name": "Acme", "path": "acme",
		"subgroups": []V{
			{"id": "app", "name": "App", "path": "app", "kind": "PROJECT", "parentId": "eng"},
			{"id": "eng", "name": "Engineering", "path": "eng"},
		},
		"members": []V{
			{"userId": "dee", "role": "DEVELOPER", "groupId": "app", "joinedAt": "2029-01-01T00:00:00Z",
				"addOns": "ai"},
			{"userId": "cy", "role": "DEVELOPER", "joinedAt": "2028-01-01T00:00:00Z", "expiresOn": "2031-01-01"},
			{"userId": "bo", "role": "GUEST", "joinedAt": "2027-01-01T00:00:00Z", "suspended": true},
			{"userId": "ana", "role": "OWNER", "joinedAt": "2026-01-01T00:00:00Z",
				"lastActiveAt": "2030-03-01T09:00:00Z"},
			{"userId": "ana", "role": "GUEST", "groupId": "eng"},
		},
		"invitations": []V{{"email": "Eli@example.com", "role": "DEVELOPER", "invitedById": "ana", "token": oldToken}},
		"plan":        V{"name": "Premium", "seats": 5, "termStartsOn": "2030-01-01"},
		"addOns":      []V{{"addOn": "ai", "quantity": 2}},
	}
}

func moveIn(host *apitest.Client, dryRun bool, customers ...V) gjson.Result {
	host.T.Helper()
	return host.Mutate("importGroups", V{"groups": customers, "dryRun": dryRun}, "status message")
}

func ownedBy(id, ownerID string) V {
	return V{"id": id, "name": id, "path": id, "members": []V{{"userId": ownerID, "role": "OWNER"}}}
}

func TestAnImportBringsAWholeCustomerAndTellsNobody(t *testing.T) {
	t.Parallel()
	hooks, smtp := hooktest.New(t, http.StatusNoContent), mailtest.New(t)
	node := apitest.Start(t, append(hooks.Flags, "--smtp-url="+smtp.URL())...)
	host := node.Host
	host.Users("ana", "bo", "cy", "dee", "eli")
	apitest.Want(t, moveIn(host, true, acme()), `[{"status": "IMPORTED", "message": null}]`)
	apitest.Want(t, host.Group("acme", "id"), "null")
	apitest.Want(t, moveIn(host, false, acme()), `[{"status": "IMPORTED", "message": null}]`)

	const selection = `settled cursor seatUsage { used reserved peak owed } timeline { nodes { summary } }
		people(sort: JOINED_ASC) { nodes { user { id } joinedAt lastActiveAt suspended seats { state } } }
		invitations { nodes { email invitedBy { id } } }`
	got := host.Group("acme", selection)
	apitest.Want(t, got.Get("[settled,seatUsage]"), `[true, {"used": 3, "reserved": 1, "peak": 3, "owed": 0}]`)
	apitest.Want(t, got.Get("people.nodes.#.[user.id,joinedAt,lastActiveAt,suspended,seats.0.state]"), `[
		["ana", "2026-01-01T00:00:00Z", "2030-03-01T09:00:00Z", false, "ASSIGNED"],
		["bo", "2027-01-01T00:00:00Z", null, true, "UNASSIGNED"],
		["cy", "2028-01-01T00:00:00Z", null, false, "WAITING"],
		["dee", "2029-01-01T00:00:00Z", null, false, "ASSIGNED"]]`)
	apitest.Want(t, got.Get("invitations.nodes"), `[{"email": "eli@example.com", "invitedBy": {"id": "ana"}}]`)
	apitest.Want(t, got.Get("timeline.nodes.#.summary"),
		`["acme was imported with 4 members, 1 invitation and 3 seats in use."]`)
	apitest.Want(t, host.Group("app", "fullPath kind"), `{"fullPath": "acme/eng/app", "kind": "PROJECT"}`)

	apitest.Want(t, moveIn(host, false, acme()), `[{"status": "ALREADY_EXISTS", "message": null}]`)
	apitest.Want(t, host.Group("acme", selection), got.Raw)

	// The first mail and the first webhook are those of the first change after the import.
	host.Invite("acme", "fay@example.com")
	apitest.Equal(t, smtp.Next().To, "fay@example.com")
	apitest.Equal(t, apitest.Receive(t, hooks.Taken).Get("type").Str, "invitations.created")
	apitest.Want(t, host.As("eli").Mutate("acceptInvitation", V{"token": oldToken}, "role"), `{"role": "DEVELOPER"}`)
}

func TestAnImportSaysEverythingThatIsWrongAndTheOthersGoIn(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.Users("ana", "bo", "cy", "dee")
	moveIn(host, false, acme())
	own := host.Invite("acme", "fay@example.com").Get("token").Str
	bad := V{
		"id": "bad", "name": "Bad", "path": "ACME",
		"subgroups": []V{
			{"id": "eng", "name": "E", "path": "e"}, {"id": "x", "name": "X", "path": "x", "parentId": "x"},
		},
		"members": []V{{"userId": "nobody", "role": "OWNER"}, {"userId": "bo", "role": "GUEST", "addOns": "ai"}},
		"invitations": []V{
			{"email": "a@example.com", "role": "GUEST", "token": oldToken},
			{"email": "b@example.com", "role": "GUEST", "token": own},
			{"email": "c@example.com", "role": "GUEST", "token": "short"},
		},
		"plan": V{"name": "Premium", "seats": -1}, "addOns": []V{{"addOn": "ai", "quantity": 0}},
	}
	for _, dryRun := range []bool{true, false} {
		outcomes := moveIn(host, dryRun, ownedBy("first", "ana"), bad, ownedBy("last", "bo"), ownedBy("first", "bo"))
		apitest.Want(t, outcomes.Get("#.status"), `["IMPORTED", "INVALID", "IMPORTED", "ALREADY_EXISTS"]`)
		message := outcomes.Get("1.message").Str
		apitest.Contains(t, message, "has its path", `"eng": Another group has its id`, `Its parent "x"`,
			`"nobody": No user`,
			"role OWNER", `"a@example.com": Another invitation`, `"b@example.com": Another invitation`,
			"fewer than 20", "seats must be", "1 holder and a quantity of 0")
		apitest.Equal(t, strings.Count(message, "\n")+1, 10)
	}
	apitest.Want(t, host.Do(`{ groups { nodes { id } } }`, nil).Get("nodes.#.id"), `["acme", "first", "last"]`)
}

func TestResendingAnImportedInvitationEndsItsOldLink(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.Users("ana", "bo", "cy", "dee", "eli")
	moveIn(host, false, acme())
	id := host.Group("acme", "invitations { nodes { id } }").Get("invitations.nodes.0.id").Str
	host.Mutate("resendInvitation", V{"groupId": "acme", "invitationId": id}, "token")
	host.Refused("NOT_FOUND", "acceptInvitation", V{"token": oldToken, "userId": "eli"})
}

func TestImportedDatesGoOnWorking(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host, customer := node.Host, acme()
	host.Users("ana", "bo", "cy", "dee")
	customer["plan"] = V{"name": "Team", "seats": 1, "seatControl": "ALLOW_OVERAGES", "dormantAfterDays": 30}
	moveIn(host, false, customer)
	const usage = "settled seatUsage { used reserved peak owed }"
	apitest.Want(t, host.Group("acme", usage),
		`{"settled": true, "seatUsage": {"used": 1, "reserved": 1, "peak": 1, "owed": 0}}`)
	node.Clock.Advance(31 * 24 * time.Hour)
	host.Settle("acme")
	apitest.Equal(t, host.Group("acme", usage).Get("seatUsage.reserved").Int(), 0)
}

func TestTwoImportsOfOneCustomerAtOnceBringItOnce(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.Users("ana")
	var customers []V
	for _, id := range apitest.Numbered("c", 40) {
		customers = append(customers, ownedBy(id, "ana"))
	}
	responses := make([]apitest.Response, 4)
	var calls sync.WaitGroup
	for i := range responses {
		calls.Go(func() {
			responses[i], _ = host.Send(apitest.Mutation("importGroups", "status"), V{"input": V{"groups": customers}})
		})
	}
	calls.Wait()
	counts := map[string]int{}
	for _, response := range responses {
		for _, status := range apitest.Texts(response.Get("data.importGroups.#.status")) {
			counts[status]++
		}
	}
	apitest.Equal(t, counts["IMPORTED"], 40)
	apitest.Equal(t, counts["ALREADY_EXISTS"], 120)
}

package rules

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func (c caller) findsMembers(search, want string) {
	c.T.Helper()
	c.sees("acme", fmt.Sprintf("members(search: %q) { nodes { user { id } } }", search), want)
}

// Rule 2.10.
func TestSearchFindsWhatPeopleType(t *testing.T) {
	tm := newTeam(t)
	tm.host.Mutate("upsertUsers", V{"users": []V{
		{"id": "1", "username": "kdavis", "name": "Karl Davis", "email": "boss@example.org"},
		{"id": "2", "username": "sb", "name": "Siobhán O’Brien", "email": "s.o'brien@example.org"},
		{"id": "3", "username": "hs", "name": "鈴木花子", "email": "hanakó@example.org"},
	}}, "id")
	tm.host.do("inviteMembers", V{"userIds": ids("1 2 3")})
	tm.add("acme", "GUEST", "bo")
	guest := tm.as("bo")
	for search, want := range map[string]string{
		"@kdavis": "1", "Davis, Karl": "1", "o'brien": "2", "O’Brien": "2", "花子": "3", "鈴木 花子": "3", "@": "",
	} {
		for _, c := range []caller{tm.host, tm.ana, guest} {
			c.findsMembers(search, want)
			c.finds(search, want)
		}
	}
	for search, want := range map[string]string{
		"Boss@example.org": "1", "boss@ex": "1", "boss": "1", "karl boss": "1", "Karl <boss@example.org>": "1",
		"s.o'brien@example.org": "2", "s.o’b": "2", "example.org": "",
		"mailto:boss@example.org": "1", "boss@example.org,": "1", "Hanakó@example.org": "3",
	} {
		tm.host.findsMembers(search, want)
		tm.ana.findsMembers(search, want)
		guest.findsMembers(search, "")
		guest.sees("acme", fmt.Sprintf("members(search: %q, first: 0) { totalCount }", search), "0")
		guest.finds(search, "")
	}

	tm.host.Mutate("upsertUsers", V{"users": []V{{"id": "1", "username": "kd", "email": "chief@example.org"}}}, "id")
	for search, want := range map[string]string{"boss": "", "kdavis": "", "chief": "1", "kd": "1"} {
		tm.ana.findsMembers(search, want)
	}
}

// The group is large enough for a search to walk it in several stretches, and to give a walk up.
func TestSearchAgreesWithAPlainModelWhereverTheMatchesFall(t *testing.T) {
	tm := newTeam(t)
	random := rand.New(rand.NewPCG(3, 3))
	people, userIDs := []*person{{id: "ana", name: "ana"}}, apitest.Numbered("u", 1100)
	var users []V
	for i, id := range userIDs {
		name := ids("Ada Max Max Zoe Zoe")[random.IntN(5)] + " " + ids("Best Best Best Zorn Adler")[random.IntN(5)]
		if i%97 == 0 {
			name += " Rare"
		}
		people = append(people, &person{id: id, name: name})
		users = append(users, V{"id": id, "username": id, "name": name})
	}
	tm.host.Mutate("upsertUsers", V{"users": users}, "id")
	tm.host.do("inviteMembers", V{"userIds": userIDs})
	for _, search := range []string{"zo", "ad", "rare", "u010", "u009", "u000", "zoe zorn", "max adler"} {
		for _, sort := range ids("NAME_ASC NAME_DESC JOINED_ASC LAST_ACTIVE_DESC") {
			want := listed(people, search, sort, func(p *person) string { return p.id })
			tm.wantList(fmt.Sprintf(`{ group(id: "acme") { list: members(search: %q, sort: %s, %%s } }`, search, sort),
				"user { id }", 1+len(want)/3, want)
		}
	}
	tm.ana.sees("acme", `members(search: "u") { cappedCount }`, "1001")
	apitest.Want(t, tm.ana.Group("acme", `members(search: "u") { totalCount cappedCount }`),
		`{"members": {"totalCount": 1100, "cappedCount": 1001}}`)
	tm.ana.sees("acme", `people(search: "u010") { cappedCount }`, "100")
	tm.ana.sees("acme", `timeline(userId: "u00001") { cappedCount }`, "1")
	tm.ana.invite("acme", "GUEST", "dee")
	tm.ana.sees("acme", `invitations(search: "d") { cappedCount }`, "1")

}

func TestUsersFindsOnlyThoseInSightInALargeGroup(t *testing.T) {
	tm := newTeam(t)
	tm.host.NewChild("acme", "ops", "GROUP")
	tm.host.Add("ops", "GUEST", apitest.Numbered("u", 2100)...)
	tm.add("eng", "GUEST", "bo u00050")
	tm.host.NewGroup("rival", "u-rival")
	for search, want := range map[string]string{"u": "u00050", "u0005": "u00050", "": "ana bo u00050", "u-": ""} {
		tm.as("bo").finds(search, want)
	}
	apitest.Equal(t, words(tm.ana.Do(`{ users(search: "u", first: 2) { id } }`, nil)), "u00000 u00001")
	tm.host.do("setSuspended", V{"userIds": ids("bo"), "suspended": true})
	tm.as("bo").finds("u", "")
}

// A match is found by the start of their name or by another word, and must be listed once when both would do.
func TestSearchListsAndCountsEachMatchOnce(t *testing.T) {
	tm := newTeam(t)
	long := strings.Repeat("l", 120)
	var users []V
	for i, user := range [][3]string{
		{"mar", "Mar Marsh-Martin", "mar@example.org"},
		{"b", "Márta Mark", "marta.mark@example.org"},
		{"marty", "", "c@example.org"},
		{"d", "Ada Marsh", "marsh@example.org"},
		{"e", "O’Mara Omar", "o'mara@example.org"},
		{"f", long + " " + long + "x", long + "@example.org"},
	} {
		users = append(users, V{"id": fmt.Sprint(i + 1), "username": user[0], "name": user[1], "email": user[2]})
	}
	tm.host.Mutate("upsertUsers", V{"users": users}, "id")
	tm.host.do("inviteMembers", V{"userIds": ids("1 2 3 4 5 6")})
	for search, want := range map[string]string{
		"m": "1 2 3 4 5", "mar": "1 2 3 4 5", "mars": "1 4", "MÁRT": "1 2 3", "mark": "2", "mar@": "1", "marta.": "2",
		"o": "5", "o'mar": "5", "omara@example.org": "5", "mar marsh": "1 4", "a marsh@": "4", "l": "6", long: "6",
	} {
		for _, sort := range ids("JOINED_ASC LAST_ACTIVE_ASC") {
			tm.wantList(fmt.Sprintf(`{ group(id: "acme") { list: members(search: %q, sort: %s, %%s } }`, search, sort),
				"user { id }", 1, ids(want))
		}
	}
}

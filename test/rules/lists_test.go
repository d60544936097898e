package rules

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// wantList pages through the field aliased as list in query, whose %s stands for its last arguments
// and its selection.
func (tm *team) wantList(query, selection string, size int, want []string) {
	tm.t.Helper()
	document := "query($after: String) " + fmt.Sprintf(query, fmt.Sprintf(
		"first: %d, after: $after) { totalCount edges { cursor } nodes { %s } "+
			"pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }", size, selection))
	var got []string
	for after := any(nil); ; {
		data := tm.host.Do(document, V{"after": after})
		page := cmp.Or(data.Get("list").Raw, data.Get("*.list").Raw, data.Raw)
		list := gjson.GetMany(page, "nodes", "edges.#.cursor", "pageInfo", "totalCount")
		nodes, cursors, info := list[0].Array(), list[1].Array(), list[2]
		for _, node := range nodes {
			got = append(got, words(node))
		}
		more := len(got) < len(want)
		if len(got) > len(want) || !slices.Equal(got, want[:len(got)]) ||
			int(list[3].Int()) != len(want) || more && len(nodes) != size || len(cursors) != len(nodes) ||
			info.Get("hasNextPage").Bool() != more || info.Get("hasPreviousPage").Bool() != (after != nil) ||
			len(nodes) > 0 &&
				words(info.Get("[startCursor,endCursor]")) != cursors[0].String()+" "+cursors[len(nodes)-1].String() {
			tm.t.Fatalf("%s\ngot  %.2000s\nwant %.2000s\npage %.2000s", query, fmt.Sprint(got), fmt.Sprint(want), page)
		}
		after = info.Get("endCursor").String()
		if !more {
			return
		}
	}
}

var roles = ids("MINIMAL_ACCESS GUEST PLANNER REPORTER DEVELOPER MAINTAINER OWNER")

// person is the test's own record of someone, in a slice that is in the order of joining.
type person struct {
	id, name  string
	roles     map[string]int
	active    int
	suspended bool
}

// crowd fills the team with people whose names, roles and times of use often tie.
func (tm *team) crowd(random *rand.Rand) []*person {
	tm.host.NewChild("acme", "ops", "GROUP")
	people := []*person{{id: "ana", name: "ana", roles: map[string]int{"acme": 6}}}
	start := tm.Clock.Now().Add(-day)
	for _, id := range apitest.Numbered("u", 30) {
		p := &person{
			id: id, name: ids("Al bea Cal")[random.IntN(3)] + " " + ids("Alder Best")[random.IntN(2)],
			roles: map[string]int{}, active: random.IntN(4),
		}
		tm.host.Mutate("upsertUsers", V{"users": []V{{"id": id, "username": id, "name": "Former"}}}, "id")
		for _, i := range random.Perm(4)[:1+random.IntN(3)] {
			place, role := ids("acme eng app ops")[i], []int{0, 1, 4}[random.IntN(3)]
			p.roles[place] = role
			tm.host.do("inviteMembers", V{"groupId": place, "userIds": []string{id}, "role": roles[role]})
			if p.active > 0 && len(p.roles) == 1 {
				tm.host.do("recordUse",
					V{"userIds": []string{id}, "at": start.Add(time.Duration(p.active) * time.Minute)})
			}
		}
		tm.host.Mutate("upsertUsers", V{"users": []V{{"id": id, "username": id, "name": p.name}}}, "id")
		p.suspended = random.IntN(8) == 0
		if p.suspended {
			tm.host.do("setSuspended", V{"userIds": []string{id}, "suspended": true})
		}
		people = append(people, p)
	}
	return people
}

var sorts = ids("NAME_ASC NAME_DESC JOINED_ASC JOINED_DESC LAST_ACTIVE_ASC LAST_ACTIVE_DESC")

// listed is what row makes of those who match the search, in this order. An empty row is left out.
func listed(people []*person, search, sort string, row func(*person) string) (rows []string) {
	people = slices.Clone(people)
	slices.SortStableFunc(people, func(a, b *person) int {
		switch sort[0] {
		case 'N':
			return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
		case 'L':
			return a.active - b.active
		}
		return 0
	})
	if strings.HasSuffix(sort, "DESC") {
		slices.Reverse(people)
	}
	for _, p := range people {
		missed := slices.ContainsFunc(ids(search), func(word string) bool {
			return !strings.Contains(strings.ToLower(" "+p.id+" "+p.name), " "+word)
		})
		if text := row(p); text != "" && !missed {
			rows = append(rows, text)
		}
	}
	return rows
}

var searches = []string{"", "", "al", "be", "u0001", "u", "cal best", "former"}

func TestMembersMatchAPlainModelUnderEveryFilterAndSort(t *testing.T) {
	tm := newTeam(t)
	random := rand.New(rand.NewPCG(1, 1))
	people := tm.crowd(random)
	for _, path := range [][]string{ids("acme"), ids("acme eng"), ids("acme eng app")} {
		groupID := path[len(path)-1]
		for _, sort := range sorts {
			for _, role := range ids("null GUEST DEVELOPER") {
				for i, places := range [][]string{path, {groupID}} {
					direct, search := i == 1, searches[random.IntN(len(searches))]
					want := listed(people, search, sort, func(p *person) (row string) {
						best := -1
						for _, place := range places {
							if held, member := p.roles[place]; member && held >= best {
								best, row = held, p.id+" "+roles[held]+" "+place
							}
						}
						if best < 0 || role != "null" && roles[best] != role {
							return ""
						}
						return row
					})
					tm.wantList(fmt.Sprintf(`{ group(id: %q) {
						list: members(search: %q, role: %s, directOnly: %t, sort: %s, %%s } }`,
						groupID, search, role, direct, sort),
						"user { id } role source { id }", 4, want)
				}
			}
		}
	}
}

func TestPeopleMatchAPlainModelUnderEveryFilterAndSort(t *testing.T) {
	tm := newTeam(t)
	random := rand.New(rand.NewPCG(2, 2))
	people := tm.crowd(random)
	tm.plan(99, V{"billableFrom": "REPORTER"})
	tm.purchase(9, nil)
	tm.purchase(99, V{"addOn": "by_hand", "autoAssign": false})
	highest := func(p *person) int { return slices.Max(slices.Collect(maps.Values(p.roles))) }
	wantPeople := func(people []*person, addOn string, states map[string]string, state string) {
		for _, sort := range sorts {
			for _, billable := range ids("null true false") {
				search := searches[random.IntN(len(searches))]
				want := listed(people, search, sort, func(p *person) string {
					pays := fmt.Sprint(!p.suspended && highest(p) >= 3)
					if billable != "null" && billable != pays || state != "null" && state != states[p.id] {
						return ""
					}
					return p.id + " " + roles[highest(p)] + " " + pays
				})
				filter := fmt.Sprintf("search: %q, billable: %s, addOn: %s, seatState: %s", search, billable, addOn,
					state)
				tm.wantList(`{ group(id: "app") { list: people(`+filter+`, sort: `+sort+`, %s } }`,
					"user { id } highestRole billable", 4, want)
			}
		}
	}
	wantPeople(people, "null", nil, "null")

	for _, key := range []string{addOn, "by_hand"} {
		states, free, start := map[string]string{}, 9, tm.Clock.Now().Add(-day)
		for _, p := range people {
			states[p.id] = "UNASSIGNED"
			switch {
			case p.suspended || highest(p) < 1:
			case key == "by_hand" && random.IntN(2) == 0:
				states[p.id] = "ASSIGNED"
				tm.host.do("assignSeats", V{"addOn": key, "userIds": ids(p.id)})
			case key == addOn && free > 0:
				states[p.id], free = "ASSIGNED", free-1
			case key == addOn:
				states[p.id] = "WAITING"
			}
			// With an add-on named, its last use is what the orders by activity go by.
			if p.active = random.IntN(3); p.active > 0 {
				at := start.Add(time.Duration(p.active) * time.Minute)
				tm.host.do("recordUse", V{"addOn": key, "userIds": ids(p.id), "at": at})
			}
		}
		for _, state := range ids("null ASSIGNED WAITING UNASSIGNED") {
			wantPeople(people, `"`+key+`"`, states, state)
		}
	}
	apitest.Equal(t, tm.ana.Try(`{ group(id: "acme") { people(seatState: WAITING) { totalCount } } }`, nil).Code(),
		"INVALID_INPUT")
}

func TestGroupsInvitationsAndTheTimelineComeInPages(t *testing.T) {
	tm := newTeam(t)
	for _, id := range ids("Delta beta Beta2 gamma") {
		tm.host.NewGroup(id, "rex")
		tm.host.NewChild("eng", "sub-"+id, "PROJECT")
		tm.ana.invite("eng", "GUEST", id)
	}
	tm.ana.invite("acme", "GUEST", "elsewhere")
	tm.wantList(`{ groups(%s }`, "id", 2, ids("acme beta Beta2 Delta gamma"))
	tm.wantList(`{ groups(search: "BET", %s }`, "id", 1, ids("beta Beta2"))
	tm.wantList(`{ group(id: "eng") { list: children(%s } }`, "id", 2,
		ids("app sub-beta sub-Beta2 sub-Delta sub-gamma"))
	tm.wantList(`{ group(id: "eng") { list: invitations(%s } }`,
		"email", 3, ids("gamma@example.com beta2@example.com beta@example.com delta@example.com"))
	tm.wantList(`{ group(id: "eng") { list: invitations(search: "Bet", %s } }`, "email", 1,
		ids("beta2@example.com beta@example.com"))
	whole := ids(words(tm.ana.Group("acme", "timeline(first: 100) { nodes { cursor } }")))
	apitest.Equal(t, len(whole), 13)
	tm.wantList(`{ group(id: "eng") { list: timeline(%s } }`, "cursor", 3, whole)
}

func TestACursorOutlivesItsRowAndFitsOnlyItsList(t *testing.T) {
	tm := newTeam(t)
	tm.add("acme", "GUEST", "bo cy dee")
	cursor := words(tm.ana.Group("acme", "members(first: 2) { pageInfo { endCursor } }"))
	tm.ana.do("removeMembers", V{"userIds": ids("bo")})
	tm.add("acme", "GUEST", "abe")
	tm.want(`members(after: "`+cursor+`") { nodes { user { id } } }`, "cy dee")
	for _, list := range []string{"members(sort: JOINED_ASC, ", "children(", "invitations(", "timeline("} {
		for _, after := range []string{cursor, "nonsense"} {
			apitest.Equal(t,
				tm.ana.Try(`{ group(id: "acme") { `+list+`after: "`+after+`") { totalCount } } }`, nil).Code(),
				"INVALID_INPUT")
		}
	}
}

func TestAUseThatRacesAnInvitationListsNobodyTwice(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.NewChild("acme", "web", "GROUP")
	people := apitest.Numbered("racer", 40)
	host.Add("acme", "GUEST", people...)
	var calls sync.WaitGroup
	for _, id := range people {
		for _, document := range []string{apitest.Mutation("inviteMembers",
			"seatsNeeded"), apitest.Mutation("recordUse", "")} {
			calls.Go(func() {
				input := V{"groupId": "web", "userIds": []string{id}}
				if response, err := host.Send(document, V{"input": input}); err != nil || response.Code() != "" {
					t.Error(response.Raw, err)
				}
			})
		}
	}
	calls.Wait()
	members := host.Group("web", "members(sort: LAST_ACTIVE_ASC, first: 500) { totalCount nodes { role } }")
	apitest.Want(t, members.Get("[members.totalCount,members.nodes.#]"), "[41, 41]")
}

func TestEdgesComeHoweverTheyAreSelected(t *testing.T) {
	tm := newTeam(t)
	const query = `query($edges: Boolean!) { group(id: "acme") {
		plain: members { totalCount }
		aliased: members { rows: edges { node { user { id } } } }
		spread: members { ...rows }
		inline: members { ... on MemberConnection { ... { edges { node { user { id } } } } } }
		included: members { totalCount ...rows @include(if: $edges) }
		merged: members { totalCount } merged: members { ...rows }
	} } fragment rows on MemberConnection { edges { node { user { id } } } }`
	apitest.Equal(t, words(tm.ana.Do(query, V{"edges": false})), "1 ana ana ana 1 1 ana")
	apitest.Equal(t, words(tm.ana.Do(query, V{"edges": true})), "1 ana ana ana 1 ana 1 ana")
}

package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// shape is one operation, timed for a plain customer and for one of a shape that could make it slow.
type shape struct {
	name string
	// most is how many times slower the second may be.
	most float64
	// prepare seeds what the two need, given the sweep's groups.
	prepare func(small, large *fixture) (plain, shaped *fixture)
	run     func(f *fixture)
}

func shapes() []shape {
	return slices.Concat(searchShapes(), timelineShapes(), addOnShapes(), scimShapes(),
		[]shape{manyCustomers(), manySubgroups()})
}

// worstSearches is how many of the searches the docs keep.
const worstSearches = 4

func measureShapes(small, large *fixture) {
	type outcome struct {
		timing
		most float64
	}
	var searches, others []outcome
	for _, s := range shapes() {
		if !matches(s.name) {
			continue
		}
		o := outcome{entry{name: s.name, run: s.run}.measure(s.prepare(small, large)), s.most}
		if strings.HasPrefix(s.name, "Search") {
			searches = append(searches, o)
		} else {
			others = append(others, o)
		}
	}
	table := func(outcomes []outcome) [][]string {
		rows := [][]string{{"Case", "Plain, ms", "Shaped, ms", "Ratio", "At most", "Met"}}
		for _, o := range outcomes {
			target := []string{fmt.Sprintf("%g×", o.most), verdict(o.growth() <= o.most)}
			rows = append(rows, slices.Concat([]string{o.name}, o.cells(), target))
		}
		return rows
	}
	slices.SortFunc(searches, func(a, b outcome) int { return cmp.Compare(b.growth(), a.growth()) })
	fmt.Println("\n" + markdown(table(searches)))
	worst := searches[:min(len(searches), worstSearches)]
	publish("shapes", table(slices.Concat(worst, others)), fmt.Sprintf(
		"The searches are the %d worst of %d. %s", len(worst), len(searches), repeats()))
}

func bySize(small, large *fixture) (plain, shaped *fixture) { return small, large }

func largeName() string { return figure(scale.large) + " people against " + figure(smallSize) }

func searchShapes() (all []shape) {
	most := 10.0
	if scale.large <= 100_000 {
		most = 5
	}
	add := func(matches, sort, count string, search func(f *fixture) string) {
		name := strings.TrimSpace(fmt.Sprintf("Search, %s: %s, %s %s", largeName(), matches, sort, count))
		all = append(all, shape{name, most, bySize, func(f *fixture) {
			list := fmt.Sprintf("members(search: %q, sort: %s) { %s %s }", search(f), sort, count, memberPage)
			f.timeCall(f.owner, groupDocument(list), object{"id": f.id}, `"nodes":[{`)
		}})
	}
	word := func(text string) func(*fixture) string { return func(*fixture) string { return text } }
	// The last hundredth to join share all but the last few digits of their usernames.
	newest := func(f *fixture) string {
		last := username(f.size - 1)
		return last[:len(last)-len(fmt.Sprint(f.size/100))+1]
	}
	for _, sort := range []string{"NAME_ASC", "JOINED_ASC", "LAST_ACTIVE_DESC"} {
		add("one match", sort, "", word(username(42)))
		add("an address", sort, "", word(email(42)))
		add("the first 1,000 to join", sort, "", word("user0000"))
		add("the last hundredth to join", sort, "", newest)
		add("a tenth, first by name", sort, "", word("Ada"))
		add("a tenth, last by name", sort, "", word("Jonas"))
		add("one in 26, by a letter", sort, "", word("k"))
		add("everyone", sort, "", word("user"))
	}
	add("a tenth", "NAME_ASC", "cappedCount", word("Jonas"))
	add("everyone", "NAME_ASC", "cappedCount", word("user"))
	return append(all, shape{
		"Search in 100 people: a word that all users have, against one that one has", most,
		func(small, _ *fixture) (*fixture, *fixture) {
			return small.with("search", username(42)), small.with("search", "user")
		},
		func(f *fixture) {
			list := fmt.Sprintf("members(search: %q) { cappedCount %s }", f.cache["search"], memberPage)
			f.timeCall(f.owner, groupDocument(list), object{"id": f.id}, `"nodes":[{`)
		},
	})
}

// with is a copy of the fixture that remembers one thing.
func (f *fixture) with(key, value string) *fixture {
	other := *f
	other.cache = map[string]string{key: value}
	return &other
}

func timelineShapes() []shape {
	read := func(f *fixture) {
		const timeline = `timeline { nodes { summary actor { name } users { name } } }`
		f.timeCall(f.owner, groupDocument(timeline), object{"id": f.id}, `"summary":`)
	}
	sameEntries := func(small, large *fixture) (*fixture, *fixture) {
		for _, f := range []*fixture{small, large} {
			disconnect := f.connect()
			for range 10 {
				f.do("inviteMembers", object{"userIds": f.outsider()})
				f.service.settle(f.id)
				f.leave()
			}
			disconnect()
		}
		return small, large
	}
	return []shape{
		{"Timeline with its users, " + largeName() + ": as seeded, up to 500 to an entry", 2, bySize, read},
		{"Timeline with its users, " + largeName() + ": the same entries", 2, sameEntries, read},
	}
}

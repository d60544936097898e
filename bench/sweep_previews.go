package main

import (
	"fmt"
	"strings"
)

const (
	previewDocument = `query($change: ChangeInput!) { preview(change: $change) {
		seatsAdded effects { type count takesAway summary } } }`
	explainDocument = `query($id: ID!, $user: ID!, $addOn: String) {
		explain(groupId: $id, userId: $user, addOn: $addOn) { cause summary place } }`
	// mostPreview is how many times as long as its change a preview may take.
	mostPreview = 1.5
)

// previewed is a change that is both previewed and made. Its name starts with its mutation.
type previewed struct {
	name string
	// prepare gives the mutation's input, and what undoes the change or ends its preparation.
	prepare func(f *fixture) (input object, restore func())
}

func previewedChanges() []previewed {
	reversed := func(field string, input, undo object) func(*fixture) (object, func()) {
		return func(f *fixture) (object, func()) { return input, func() { f.do(field, undo) } }
	}
	holders, fifty := []string{userID(7)}, each(1, 51, userID)
	return []previewed{
		{"inviteMembers, one", func(f *fixture) (object, func()) { return object{"userIds": f.outsider()}, f.leave }},
		{"removeMembers, one", func(f *fixture) (object, func()) {
			f.do("inviteMembers", object{"userIds": f.outsider()})
			return object{"userIds": f.outsider()}, f.leave
		}},
		{"updateMembers, one", reversed("updateMembers",
			object{"userIds": holders, "role": "MAINTAINER"}, object{"userIds": holders, "role": "DEVELOPER"})},
		{"assignSeats, 50", reversed("unassignSeats",
			object{"addOn": manualAddOn, "userIds": fifty}, object{"addOn": manualAddOn, "userIds": fifty})},
		{"updateSeats, ten more add-on seats", func(f *fixture) (object, func()) {
			return object{"addOn": addOn, "seats": f.size/2 + 10},
				func() { f.do("updateSeats", object{"addOn": addOn, "seats": f.size / 2}) }
		}},
		{"updateSeats, ten fewer add-on seats", func(f *fixture) (object, func()) {
			return object{"addOn": addOn, "seats": f.size/2 - 10},
				func() { f.do("updateSeats", object{"addOn": addOn, "seats": f.size / 2}) }
		}},
		{"updateAddOnPolicy, reclaiming idle seats", reversed("updateAddOnPolicy",
			object{"addOn": addOn, "reclaimAfterIdleDays": 30}, object{"addOn": addOn, "reclaimAfterIdleDays": nil})},
		{"setPlan, a new billable role", reversed("setPlan",
			object{"name": "Premium", "seats": ample, "billableFrom": "DEVELOPER"},
			object{"name": "Premium", "seats": ample, "billableFrom": "GUEST"})},
		{"cancelPlan", reversed("setPlan", object{}, object{"name": "Premium", "seats": ample})},
	}
}

func (p previewed) field() string { return strings.TrimSuffix(strings.Fields(p.name)[0], ",") }

func (p previewed) timePreview(f *fixture) {
	input, restore := p.prepare(f)
	defer restore()
	f.service.settle(f.id)
	f.timeCall(f.service, previewDocument, object{"change": object{p.field(): f.within(input)}}, `"summary":`)
}

// timeChange ends with the mutation's answer. The seat job, which the preview includes, runs after that.
func (p previewed) timeChange(f *fixture) {
	input, restore := p.prepare(f)
	defer restore()
	f.service.settle(f.id)
	f.timeMutation(p.field(), f.within(input), "__typename", `"data":`)
	f.service.settle(f.id)
}

func measurePreviews(large *fixture) {
	rows := [][]string{{"Change", "The call, ms", "Its preview, ms", "Ratio", fmt.Sprintf("At most %g×", mostPreview)}}
	for _, p := range previewedChanges() {
		if !matches(p.name) {
			continue
		}
		t := entry{name: p.name + " against its preview", run: func(f *fixture) {
			if f.cache["preview"] == "" {
				p.timeChange(f)
			} else {
				p.timePreview(f)
			}
		}}.measure(large.with("preview", ""), large.with("preview", "yes"))
		rows = append(rows, append(append([]string{p.name}, t.cells()...), verdict(t.growth() <= mostPreview)))
	}
	publish("previews", rows, fmt.Sprintf("In a group of %s. %s", figure(large.size), repeats()))
}

func previewEntries() (all []entry) {
	for _, p := range previewedChanges() {
		all = append(all, entry{"preview of " + p.name, "preview", p.timePreview})
	}
	explain := func(name, want string, user func(size int) int) entry {
		return entry{"explain, " + name, "explain", func(f *fixture) {
			f.timeCall(f.owner, explainDocument, object{"id": f.id, "user": userID(user(f.size)), "addOn": addOn}, want)
		}}
	}
	return append(all,
		explain("a holder", `"cause":`, func(size int) int { return size / 4 }),
		explain("the first who waits", `"place":1}`, func(size int) int { return size / 2 }),
		explain("the last who waits", `WAIT`, func(size int) int { return size - 1 }),
		explain("someone who is not a member", `"cause":`, func(size int) int { return size }),
		entry{"mapDirectoryGroup", "", func(f *fixture) {
			f.timeMutation("mapDirectoryGroup", f.within(object{"directoryGroup": "Later", "role": "GUEST"}), "id",
				f.id)
			f.do("mapDirectoryGroup", object{"directoryGroup": "Later"})
		}},
		asOutsider("requestRole", func(f *fixture, asker *client, _ object) {
			f.do("inviteMembers", object{"userIds": f.outsider(), "role": "GUEST"})
			f.timeCall(asker, mutation("requestRole", "state"),
				object{"input": f.within(object{"role": "DEVELOPER"})}, "PENDING")
			f.leave()
		}),
	)
}

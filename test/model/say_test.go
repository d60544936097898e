package model

import (
	"slices"

	"github.com/tidwall/gjson"
)

// say checks that nobody has come to be billed, by the one call last, without someone's say.
func (c checker) say(before gjson.Result, last call) {
	capLifted := (last.name == "setPlan" || last.name == stripeMove) &&
		c.state.Get("plan.seatControl").Str != "BLOCK_OVERAGES"
	for _, p := range c.people {
		c.must(!p.Get("billable").Bool() ||
			slices.ContainsFunc(p.Get("memberships").Array(), func(m gjson.Result) bool {
				return !c.roles[c.rank(m.Get("role"))].free && !m.Get("source.managedByDirectory").Bool()
			}), "a pushed group alone makes nobody billable")

		theirs := `.nodes.#(user.id=="` + p.Get("user.id").Str + `")`
		if !capLifted || before.Get("people"+theirs).Exists() || !p.Get("billable").Bool() {
			continue
		}
		c.must(slices.ContainsFunc(before.Get("requests"+theirs+"#").Array(), func(r gjson.Result) bool {
			return !c.unbounded[r.Get("id").Str]
		}),
			"without a cap, a link that nobody bounded lets nobody in unapproved")
	}
}

// noteSay remembers the requests that rest on nothing but a cap: those by a link with no limit, until approved.
func (w *world) noteSay(c call, answer gjson.Result) {
	switch c.name {
	case "join":
		i := slices.IndexFunc(w.joinLinks, func(k link) bool { return k.token == c.input["token"] })
		if id := answer.Get("id").Str; i >= 0 && answer.Get("source").Str == "LINK" {
			if _, known := w.unbounded[id]; !known {
				w.unbounded[id] = w.joinLinks[i].unbounded
			}
		}
	case "decideRequests":
		for _, id := range answer.Get("#.id").Array() {
			w.unbounded[id.Str] = false
		}
	}
}

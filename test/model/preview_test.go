package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/graph"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// loggedSince reads the events that follow a position of acme's or rival's log, in the terms of a preview.
const loggedSince = `SELECT coalesce(json_agg(json_build_object('type', kind, 'addOn', detail -> 'addOn',
		'reason', detail -> 'reason', 'users', user_ids, 'invitations', detail -> 'invitationIds',
		'requests', detail -> 'requestIds') ORDER BY seq), '[]')
	FROM events JOIN roots r ON r.id = root_id
	WHERE r.group_id IN ('acme', 'rival') AND seq > ($1::jsonb ->> r.group_id)::bigint`

var changeInput = new(graph.Resolver).Schema(&product.Default().Roles).Schema().Types["ChangeInput"]

// preview asks what a call would do. What it returns checks, once the call is made and settled, that it did just that.
func (w *world) preview(c call) (wantAsPreviewed func()) {
	if changeInput.Fields.ForName(c.name) == nil || c.input["dryRun"] == true {
		return func() {}
	}
	used := func() int {
		return number(w.states["acme"], "seatUsage.used") + number(w.states["rival"],
			"seatUsage.used")
	}
	positions := w.sql.Text(`SELECT json_object_agg(group_id, state -> 'lastSeq') FROM roots`)
	answer, usedBefore := c.by.Try(`query($change: ChangeInput!) { preview(change: $change) {
		seatsAdded seatUsage { used } effects { type addOn reason count users { id } summary } } }`,
		V{"change": V{c.name: c.input}}), used()
	return func() {
		if answer.Code() != w.lastCode {
			w.t.Fatalf("the call gave %q, and its preview %s", w.lastCode, answer.Raw)
		}
		if answer.Get("data.preview.effects.0").Exists() {
			w.reach("a preview of " + c.name)
		}
		preview, happened := answer.Get("data.preview"), effectsOf(gjson.Parse(w.sql.Text(loggedSince, positions)))
		var told []string
		for _, e := range preview.Get("effects").Array() {
			told = append(told, fmt.Sprint(keyOf(e), apitest.Texts(e.Get("users.#.id")), number(e, "count")))
		}
		toldAll := preview.Get("seatUsage").IsObject()
		if toldAll && (!slices.Equal(told, happened) || number(preview, "seatsAdded") != used()-usedBefore) {
			w.t.Fatalf("the preview said\n%s\nand then came\n%q", preview.Raw, happened)
		}
		for _, e := range preview.Get("effects").Array() {
			if !slices.ContainsFunc(happened, func(real string) bool { return strings.HasPrefix(real, keyOf(e)) }) {
				w.t.Fatalf("the preview said\n%s\nand then came only\n%q", e.Raw, happened)
			}
		}
	}
}

func keyOf(e gjson.Result) string {
	return fmt.Sprintf("%s/%s/%s ", e.Get("type").Str, e.Get("addOn").Str, e.Get("reason").Str)
}

// effectsOf gathers events by their type, add-on and reason, each with its people and its count.
func effectsOf(events gjson.Result) (effects []string) {
	var keys []string
	users, counts := map[string][]string{}, map[string]int{}
	for _, e := range events.Array() {
		key := keyOf(e)
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
		for _, id := range apitest.Texts(e.Get("users")) {
			if !slices.Contains(users[key], id) {
				users[key] = append(users[key], id)
			}
		}
		counts[key] += number(e, "invitations.#") + number(e, "requests.#")
		if strings.HasPrefix(key, "join_link.") {
			counts[key]++
		}
	}
	for _, key := range keys {
		effects = append(effects, fmt.Sprint(key, users[key], cmp.Or(counts[key], len(users[key]), 1)))
	}
	return effects
}

// explainAnyone holds the explanation of one drawn question to the seat check's answer.
func (w *world) explainAnyone() {
	answer := w.Host.Try(`query($g: ID!, $u: ID!, $a: String) { explain(groupId: $g, userId: $u, addOn: $a) {
		allowed cause summary } seatCheck(groupId: $g, userId: $u, addOn: $a) { allowed } }`,
		V{"g": w.group(), "u": w.user(), "a": pick[any](w, nil, w.addOn())})
	if answer.Code() != "NOT_FOUND" && (answer.Get("data.explain.summary").Str == "" ||
		answer.Get("data.explain.allowed").Raw != answer.Get("data.seatCheck.allowed").Raw) {
		w.t.Fatalf("the explanation and the check gave %s", answer.Raw)
	}
}

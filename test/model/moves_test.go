package model

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

var (
	users    = strings.Fields("u0 u1 u2 u3 u4 u5 u6 u7 u8")
	children = strings.Fields("eng ops app lab")
	parents  = map[string]string{"eng": "acme", "ops": "acme", "app": "eng", "lab": "rival"}
	addOns   = []string{apitest.AddOn, apitest.AddOn, "second"}
)

// call is one drawn move.
type call struct {
	move
	by    *apitest.Client
	input V
}

// capped reports whether the call must keep within the seats bought. Billing and the host's word on
// who has which address are the truth, and are never refused.
func (c call) capped() bool {
	return !c.isBilling() && c.name != "upsertUsers" && c.name != rolesMove
}

func (c call) isBilling() bool {
	return slices.Contains([]string{"setPlan", "updateSeats", stripeMove}, c.name)
}

// move is one kind of call. Half of those that users may make are made by one.
type move struct {
	name      string
	weight    int
	byUsers   bool
	selection string
	draw      func(w *world) V
}

const (
	anything = "__typename"
	outcome  = "token invitation { id email }"
)

var moves = append([]move{
	{"upsertUsers", 5, false, anything, func(w *world) V {
		id := pick(w, users...)
		return V{"users": []V{{
			"id": id, "username": pick[any](w, nil, id), "name": pick[any](w, nil, "Al", "Bea"),
			"email": pick[any](w, nil, id+"@example.com", w.address(), w.address()),
		}}}
	}},
	{"upsertUsers", 1, false, anything, func(*world) V {
		return V{"users": []V{{"id": "robot", "username": "robot", "bot": true}}}
	}},
	{"deleteUser", 1, false, "", func(w *world) V { return V{"userId": w.user()} }},
	{"createUserToken", 1, false, anything, func(w *world) V { return V{"userId": w.user()} }},
	{"createGroup", 4, false, anything, func(w *world) V {
		id := pick(w, children...)
		return V{
			"id": id, "name": id, "path": id, "parentId": parents[id],
			"kind": pick(w, "GROUP", "GROUP", "PROJECT"), "ownerId": pick[any](w, nil, w.user()),
		}
	}},
	{"updateGroup", 1, true, anything, func(w *world) V {
		return V{"groupId": w.group(), "name": w.user(), "path": w.user()}
	}},
	{"deleteGroup", 1, true, "", func(w *world) V { return V{"groupId": pick(w, children...)} }},
	{"inviteMembers", 14, true, "outcomes {" + outcome + "}", func(w *world) V {
		return V{
			"groupId": w.group(), "userIds": w.users(), "role": w.role(), "expiresOn": w.date(1),
			"dryRun": w.IntN(8) == 0,
		}
	}},
	{"inviteMembers", 7, true, "outcomes {" + outcome + "}", func(w *world) V {
		return V{
			"groupId": w.group(), "emails": []string{w.address(), w.address()},
			"role": w.role(), "expiresOn": w.date(1), "dryRun": w.IntN(8) == 0,
		}
	}},
	{"inviteMembers", 4, true, "outcomes {" + outcome + "}", func(w *world) V {
		return V{"groupId": w.group(), "userIds": w.users(), "addOns": w.addOn()}
	}},
	{"importMembers", 2, true, "outcomes {" + outcome + "}", func(w *world) V {
		return V{
			"groupId": w.group(), "text": "email,role\n" + w.address() + "," + w.role() + "\n" + w.address() + ",\n",
		}
	}},
	{"acceptInvitation", 5, false, anything, func(w *world) V {
		l := w.link()
		return V{"token": l.token, "userId": pick(w, w.user(), strings.TrimSuffix(l.email, "@example.com"))}
	}},
	{"resendInvitation", 1, true, outcome, (*world).invitation},
	{"createInvitationLink", 1, true, outcome, (*world).invitation},
	{"revokeInvitation", 3, true, anything, (*world).invitation},
	{"updateMembers", 6, true, anything, func(w *world) V {
		return V{
			"groupId": w.top(), "userIds": []string{w.member()},
			"role": pick[any](w, nil, w.role(), w.roles[0].key), "expiresOn": w.date(1),
		}
	}},
	{"removeMembers", 5, true, anything, func(w *world) V {
		return V{"groupId": w.group(), "userIds": w.users(), "keepBelow": w.flip()}
	}},
	{"setSuspended", 4, true, anything, func(w *world) V {
		return V{"groupId": w.top(), "userIds": []string{w.member()}, "suspended": w.flip()}
	}},
	{"setPlan", 4, false, anything, func(w *world) V {
		return V{
			"groupId": w.group(), "name": "Premium", "seats": 2 + w.IntN(10),
			"seatControl": pick[any](w, nil, "BLOCK_OVERAGES", "BLOCK_OVERAGES", "ALLOW_OVERAGES", "FOLLOW_USE"),
			"trialEndsOn": w.date(0), "dormantAfterDays": pick[any](w, nil, nil, 1, 3),
			"billableFrom": pick[any](w, nil, w.roles[0].key, w.role()), "termStartsOn": w.date(-1),
			"selfServe": w.flip(),
			"asOf":      w.asOf(),
		}
	}},
	{"settleOverage", 1, false, anything, func(w *world) V { return V{"groupId": w.group(), "as": "WAIVED"} }},
	{"cancelPlan", 1, false, anything, func(w *world) V { return V{"groupId": w.top(), "asOf": w.asOf()} }},
	{"updateSeats", 4, true, anything, func(w *world) V {
		return V{"groupId": w.group(), "seats": w.IntN(12), "addOn": pick[any](w, nil, w.addOn())}
	}},
	{"purchaseAddOn", 5, false, anything, func(w *world) V {
		return V{
			"groupId": w.group(), "addOn": w.addOn(), "quantity": w.IntN(5),
			"startsOn": w.date(-2), "expiresOn": w.date(0), "asOf": w.asOf(),
			"family": pick[any](w, nil, "seat", "seat"),
		}
	}},
	{"updateAddOnPolicy", 4, true, anything, func(w *world) V {
		return V{
			"groupId": w.group(), "addOn": w.addOn(), "autoAssign": w.IntN(4) > 0,
			"autoAssignGroupIds":   pick(w, []string{}, []string{w.group()}),
			"reclaimAfterIdleDays": pick[any](w, nil, 1, 2),
		}
	}},
	{"assignSeats", 3, true, anything, (*world).seats},
	{"unassignSeats", 2, true, anything, (*world).seats},
	{"transferSeat", 3, true, anything, func(w *world) V {
		return V{"groupId": w.top(), "addOn": w.addOn(), "fromUserId": w.member(), "toUserId": w.member()}
	}},
	{"recordUse", 5, false, "", (*world).seats},
	{"dismissCallout", 3, true, anything, func(w *world) V {
		return V{
			"groupId": w.group(),
			"feature": pick(w, "APPROACHING_SEAT_LIMIT", "ALL_SEATS_USED", "SEAT_OVERAGE", "ADD_ON_WAITLIST"),
		}
	}},
	{"retryJob", 1, false, "", func(w *world) V { return V{"groupId": w.group(), "kind": "SETTLE_SEATS"} }},
}, requestMoves...)

// themes are moves that meet each other. Each seed draws those of one far more often, since among all
// moves a history of four particular ones hardly ever comes up.
var themes = [][]string{
	{},
	{directoryMove, "inviteMembers", "acceptInvitation", "upsertUsers", "setDomains", "withdrawRequest",
		"mapDirectoryGroup", rolesMove},
	{"createJoinLink", "join", "setPlan", "removeMembers", "requestSeat", "requestRole", "decideRequests",
		"assignSeats"},
	{stripeMove, "updateSeats", clockMove, "assignSeats", "transferSeat"},
	{"cancelPlan", "setPlan", "requestRole", "decideRequests", "mapDirectoryGroup", reactivationMove},
}

func (w *world) draw() call {
	var weighted []move
	for _, m := range moves {
		if slices.Contains(w.theme, m.name) {
			m.weight = 5*m.weight + 5
		}
		weighted = append(weighted, slices.Repeat([]move{m}, m.weight)...)
	}
	c := call{move: pick(w, weighted...), by: w.Host}
	c.input = c.draw(w)
	if members := w.states["acme"].Get("people.nodes.#.user.id").Array(); c.byUsers && w.flip() {
		// The earliest to join is most often an owner.
		c.by = w.Host.As(pick(w, members[0], pick(w, members...)).Str)
	}
	switch c.name {
	case "join":
		c.by = w.someone(w.user())
	case "requestSeat", "requestRole":
		c.by = w.someone(w.member())
	}
	if asker := w.states["acme"].Get(fmt.Sprintf(`requests.nodes.#(id=="%v").user.id`,
		c.input["requestId"])); asker.Str != "" &&
		w.flip() {
		c.by = w.someone(asker.Str)
	}
	return c
}

func pick[T any](w *world, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w *world) flip() bool      { return w.IntN(2) == 0 }
func (w *world) user() string    { return pick(w, append([]string{"robot"}, users...)...) }
func (w *world) users() []string { return []string{w.user(), w.user(), w.user()}[w.IntN(3):] }
func (w *world) role() string    { return pick(w, w.roles...).key }
func (w *world) addOn() string   { return pick(w, addOns...) }
func (w *world) address() string { return pick(w, w.user(), "x", "y", "z") + "@example.com" }

// member is most often one of acme's people, since many calls do nothing for anybody else.
func (w *world) member() string {
	if w.IntN(4) == 0 {
		return w.user()
	}
	return pick(w, w.states["acme"].Get("people.nodes.#.user.id").Array()...).Str
}

// top is most often acme, and seldom a group that is not top-level.
func (w *world) top() string { return pick(w, "acme", w.group()) }

func (w *world) group() string {
	return pick(w, "acme", "acme", "acme", "rival", pick(w, children...), pick(w, children...))
}

// date is mostly none, and otherwise a day soon after this many days from today.
func (w *world) date(from int) any { return pick[any](w, nil, nil, nil, w.Clock.Date(from+w.IntN(5))) }

func (w *world) asOf() any {
	return pick[any](w, nil, w.Clock.Now().Add(-time.Duration(w.IntN(3))*time.Hour))
}

func (w *world) seats() V { return V{"groupId": w.top(), "addOn": w.addOn(), "userIds": w.members()} }

func (w *world) members() []string { return []string{w.member(), w.member()}[w.IntN(2):] }

func (w *world) link() link {
	if len(w.links) == 0 {
		return link{groupID: "acme"}
	}
	return pick(w, w.links[max(0, len(w.links)-5):]...)
}

func (w *world) invitation() V {
	l := w.link()
	return V{"groupId": l.groupID, "invitationId": l.id}
}

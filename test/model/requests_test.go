package model

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// requestMoves are the moves about requests, join links, domains and SCIM tokens.
var requestMoves = []move{
	{"createJoinLink", 4, true, "token joinLink { id }", func(w *world) V {
		return V{
			"groupId": w.group(), "role": w.role(), "needsApproval": w.flip(), "expiresOn": w.date(1),
			"maxUses": pick[any](w, nil, 2, 9),
		}
	}},
	{"revokeJoinLink", 1, true, anything, func(w *world) V {
		k := w.joinLink()
		return V{"groupId": k.groupID, "joinLinkId": k.id}
	}},
	{"createScimToken", 2, true, anything, func(w *world) V { return V{"groupId": w.group()} }},
	{"revokeScimTokens", 1, true, anything, func(w *world) V { return V{"groupId": w.group()} }},
	{"takeOverScimTokens", 1, true, anything, func(w *world) V { return V{"groupId": w.group()} }},
	{"setDomains", 2, false, anything, func(w *world) V {
		return V{"groupId": w.group(), "domains": pick(w, "example.com", "example.com", "other.example")}
	}},
	{"updateJoinPolicy", 2, true, anything, func(w *world) V {
		return V{"groupId": w.group(), "domainJoin": pick(w, "OFF", "APPROVAL", "OPEN", "OPEN"), "role": w.role()}
	}},
	{"join", 12, false, "id source", func(w *world) V {
		return pick(w, V{"token": w.joinLink().token}, V{"groupId": pick(w, tops...)})
	}},
	{"requestRole", 5, false, anything, func(w *world) V { return V{"groupId": w.group(), "role": w.role()} }},
	{"mapDirectoryGroup", 3, true, anything, func(w *world) V {
		return V{
			"groupId": "acme", "directoryGroup": pick[any](w, nil, directoryGroups[0], directoryGroups[1]),
			"role": pick[any](w, nil, w.role(), w.role(), w.role()),
		}
	}},
	{"requestSeat", 5, false, anything, func(w *world) V { return V{"groupId": w.top(), "addOn": w.addOn()} }},
	{"decideRequests", 6, true, "id", func(w *world) V {
		top := pick(w, tops...)
		return V{"groupId": top, "requestIds": []string{w.request(top), w.request(top)}, "approve": w.IntN(4) > 0}
	}},
	{"withdrawRequest", 2, true, anything, func(w *world) V {
		return V{"groupId": "acme", "requestId": w.request("acme")}
	}},
}

// someone is a client of any user, in a group or not, or the host if that user has been deleted.
func (w *world) someone(id string) *apitest.Client {
	if w.Host.Try(apitest.Mutation("createUserToken", anything), V{"input": V{"userId": id}}).Code() != "" {
		return w.Host
	}
	return w.Host.As(id)
}

func (w *world) joinLink() link {
	if len(w.joinLinks) == 0 {
		return link{groupID: "acme", token: "none"}
	}
	return pick(w, w.joinLinks[max(0, len(w.joinLinks)-3):]...)
}

// request is the id of an open request, if the group has one.
func (w *world) request(top string) string {
	if open := apitest.Texts(w.states[top].Get("requests.nodes.#.id")); len(open) > 0 {
		return pick(w, open...)
	}
	return "none"
}

func (c checker) requests() {
	requests := c.state.Get("requests.nodes").Array()
	c.must(number(c.state, "requests.totalCount") == len(requests), "requests are counted")
	for _, r := range requests {
		c.reach("an open request of the kind " + r.Get("kind").Str)
		var asker gjson.Result
		if i := slices.IndexFunc(c.people, func(p gjson.Result) bool {
			return p.Get("user.id").Str == r.Get("user.id").Str
		}); i >= 0 {
			asker = c.people[i]
		}
		c.must(!asker.Get("suspended").Bool() || r.Get("source").Str == "DIRECTORY",
			"a suspended person has no open request of their own")
		if addOn := r.Get("addOn").Str; addOn != "" {
			c.must(c.best(asker, func(r role) bool { return r.addOns }) >= 0, "whoever asks for a seat is eligible")
			purchase := c.state.Get(`addOnPurchases.#(addOn=="` + addOn + `")`)
			c.must(r.Get("state").Str == "PENDING" || !purchase.Get("active").Bool() ||
				number(purchase, "assigned") == number(purchase, "quantity"),
				"no request waits for a seat that is free")
			continue
		}
		rank := c.rank(r.Get("role"))
		c.must(rank < len(c.roles)-1, "nobody asks to be an owner")
		if r.Get("state").Str == "WAITING_FOR_SEAT" {
			full := c.state.Get("plan.seatControl").Str == "BLOCK_OVERAGES" &&
				number(c.state, "seatUsage.available") == 0
			paid := rank >= c.rank(c.state.Get("plan.billableFrom")) && !c.roles[rank].free
			c.must(full && paid &&
				!asker.Get("billable").Bool(), "a request waits only for a seat that it needs and lacks")
		}
	}
}

package model

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const stateQuery = `query($id: ID!) { group(id: $id) {
	settled cursor domains billingProblem
	...lists children(first: 5) { nodes { ...lists children(first: 5) { nodes { ...lists } } } }
	plan { name free seatControl billableFrom termStartsOn selfServe active seats trialEndsOn dormantAfterDays }
	seatUsage { purchased used reserved available peak owed waiting }
	addOnPurchases { addOn family quantity assigned waiting active autoAssign autoAssignGroupIds
		startsOn expiresOn reclaimAfterIdleDays renewal { quantity } }
	requests(first: 100) { totalCount nodes { id user { id } email kind role addOn source state } }
	billed: people(billable: true) { totalCount }
	people(sort: JOINED_ASC) { totalCount nodes {
		user { id name email bot } highestRole billable suspended dormant joinedAt lastActiveAt
		memberships { source { id managedByDirectory } role expiresOn } seats { addOn state lastUsedAt } } } } }
fragment lists on Group {
	id kind fullPath members(sort: JOINED_ASC) { totalCount nodes { user { id } role } }
	invitations(first: 30) { totalCount nodes { email role expiresAt invitedBy { id } } }
	joinLinks { role invitedBy: createdBy { id } } }`

// check waits for the jobs, and then checks every promise of both groups. With capped, the calls since
// the last check may not have taken a seat that a blocking plan lacks. Some promises depend on what was
// done, and are checked when that was one call.
func (w *world) check(capped bool, only ...call) {
	w.awaitStripe()
	for _, top := range tops {
		var state gjson.Result
		apitest.Until(w.t, top+" has settled", func() bool {
			if state = w.Host.Do(stateQuery, V{"id": top}); !state.Get("settled").Bool() {
				// Any write wakes the job, which after a move of the clock would wait for the next sweep.
				w.Host.Mutate("removeMembers", V{"groupId": top, "userIds": []string{}}, "id")
			}
			return state.Get("settled").Bool()
		})
		c := checker{w, state, state.Get("people.nodes").Array()}
		c.planSeats(c.lists(state))
		for slot, purchase := range state.Get("addOnPurchases").Array() {
			c.addOnSeats(slot, purchase)
		}
		c.requests()
		c.subscription(top)
		c.freePlan(w.states[top], only)
		c.seatCheck(top)
		if capped {
			c.withinCap(w.states[top])
		}
		for _, last := range only {
			if c.say(w.states[top], last); top == "acme" {
				c.directory(last)
			}
		}
		w.replays[top].catchUp(state)
		w.states[top] = state
	}
	if problems, err := w.commands.Audit(w.t.Context()); err != nil || len(problems) > 0 {
		w.t.Fatalf("check found %q, %v", problems, err)
	}
}

type checker struct {
	*world
	state  gjson.Result
	people []gjson.Result
}

func (c checker) must(holds bool, promise string) {
	c.t.Helper()
	if !holds {
		c.t.Fatalf("not true: %s\n%s", promise, c.state.Raw)
	}
}

func number(result gjson.Result, path string) int { return int(result.Get(path).Int()) }

func (c checker) rank(key gjson.Result) int {
	return slices.IndexFunc(c.roles, func(r role) bool { return r.key == key.Str })
}

func covers(above, groupID string) bool {
	return groupID != "" && (above == groupID || covers(above, parentOf(groupID)))
}

// parentOf takes any group that the test did not name for one that acme's directory has pushed.
func parentOf(groupID string) string {
	if slices.Contains(tops, groupID) {
		return ""
	}
	return cmp.Or(parents[groupID], "acme")
}

// highest is the rank of the person's highest role in the groups that count, or -1.
func (c checker) highest(person gjson.Result, counts func(groupID string) bool) int {
	best := -1
	for _, m := range person.Get("memberships").Array() {
		if counts(m.Get("source.id").Str) {
			best = max(best, c.rank(m.Get("role")))
		}
	}
	return best
}

// best is the rank of the person's highest role that counts, or -1. None counts for a bot or while suspended.
func (c checker) best(person gjson.Result, counts func(role) bool) int {
	best := -1
	for _, m := range person.Get("memberships").Array() {
		rank := c.rank(m.Get("role"))
		if counts(c.roles[rank]) && !person.Get("user.bot").Bool() && !person.Get("suspended").Bool() {
			best = max(best, rank)
		}
	}
	return best
}

// paying is the rank that counts towards seats.
func (c checker) paying(person gjson.Result) int {
	return c.best(person, func(r role) bool { return !r.free })
}

// lists checks the lists of a group and those below it, and returns their invitations.
func (c checker) lists(group gjson.Result) []gjson.Result {
	var want, got []string
	for _, p := range c.people {
		if role := c.highest(p, func(id string) bool { return covers(id, group.Get("id").Str) }); role >= 0 {
			want = append(want, p.Get("user.id").Str+c.roles[role].key)
		}
	}
	for _, m := range group.Get("members.nodes").Array() {
		got = append(got, m.Get("user.id").Str+m.Get("role").Str)
	}
	c.must(slices.Equal(got, want) && number(group, "members.totalCount") == len(want),
		"members are those with a role here or above")
	invitations := group.Get("invitations.nodes").Array()
	c.must(number(group, "invitations.totalCount") == len(invitations), "invitations are counted")
	for _, invitation := range invitations {
		c.must(c.couldInvite(group, invitation), "an invitation's inviter could still make it")
	}
	for _, joinLink := range group.Get("joinLinks").Array() {
		c.must(c.couldInvite(group, joinLink), "a join link's maker could still make it")
	}
	for _, child := range group.Get("children.nodes").Array() {
		invitations = append(invitations, c.lists(child)...)
	}
	return invitations
}

func (c checker) couldInvite(group, invitation gjson.Result) bool {
	inviterID := invitation.Get("invitedBy.id").Str
	return inviterID == "" || slices.ContainsFunc(c.people, func(p gjson.Result) bool {
		role := c.highest(p, func(id string) bool { return covers(id, group.Get("id").Str) })
		can := map[string]bool{}
		for _, m := range p.Get("memberships").Array() {
			for _, ability := range c.roles[c.rank(m.Get("role"))].can {
				can[ability] = can[ability] || covers(m.Get("source.id").Str, group.Get("id").Str)
			}
		}
		can["MANAGE_PROJECT_MEMBERS"] = can["MANAGE_PROJECT_MEMBERS"] || can["MANAGE_MEMBERS"]
		manages := can["MANAGE_MEMBERS"] || can["MANAGE_PROJECT_MEMBERS"] && group.Get("kind").Str == "PROJECT"
		lacks := slices.ContainsFunc(c.roles[c.rank(invitation.Get("role"))].can,
			func(a string) bool { return !can[a] })
		return p.Get("user.id").Str == inviterID && !p.Get("suspended").Bool() &&
			manages && !lacks && role >= c.rank(invitation.Get("role"))
	})
}

func (c checker) planSeats(invitations []gjson.Result) {
	from, used, owned := c.rank(c.state.Get("plan.billableFrom")), 0, false
	reserved := map[string]bool{}
	for _, i := range invitations {
		c.must(i.Get("expiresAt").Time().After(c.Clock.Now()), "no listed invitation has expired")
		if rank := c.rank(i.Get("role")); rank >= from && !c.roles[rank].free {
			reserved[i.Get("email").Str] = true
		}
	}
	for _, p := range c.people {
		billable := c.paying(p) >= from && !p.Get("dormant").Bool()
		c.must(p.Get("billable").Bool() == billable, "billable follows the highest paid role and dormancy")
		c.must(!p.Get("dormant").Bool() || c.longQuiet(p), "only someone without a recent use is dormant")
		if billable {
			used++
			delete(reserved, p.Get("user.email").Str)
		}
		for _, m := range p.Get("memberships").Array() {
			expiry := m.Get("expiresOn").Str
			c.must(expiry == "" || expiry > c.Clock.Date(0), "no listed membership has expired")
			owned = owned || c.best(p, func(role) bool { return true }) >= 0 && expiry == "" &&
				c.rank(m.Get("role")) == len(c.roles)-1 && m.Get("source.id").Str == c.state.Get("id").Str
		}
	}
	usage := c.state.Get("seatUsage")
	purchased, peak := number(usage, "purchased"), number(usage, "peak")
	c.must(owned, "the group has a lasting human owner")
	c.must(number(c.state, "people.totalCount") == len(c.people), "people are counted")
	c.must(number(usage, "used") == used && number(c.state, "billed.totalCount") == used, "used is the billable people")
	c.must(number(usage, "reserved") == len(reserved), "reserved is the invited addresses without a seat")
	c.must(number(usage, "available") == max(0, purchased-used-len(reserved)), "available is what is left")
	owed := number(usage, "owed")
	c.must(peak >= used, "the peak is no less than the seats in use")
	if c.state.Get("plan.seatControl").Str == "FOLLOW_USE" {
		c.must(purchased == max(used, number(c.state, "plan.seats")) && owed == 0, "what is bought follows use")
	}
	switch {
	case c.state.Get("plan.free").Bool():
		// What it owes is from the plan before.
		return
	case c.state.Get("plan.trialEndsOn").Str == "":
		c.must(owed >= max(0, used-purchased), "a present overage is owed")
	default:
		c.must(owed == 0, "a trial owes nothing")
	}
	c.must(owed <= max(0, peak-purchased), "no more is owed than the peak passes the plan by")
}

func (c checker) longQuiet(p gjson.Result) bool {
	days, since := number(c.state, "plan.dormantAfterDays"), p.Get("lastActiveAt")
	if since.Str == "" {
		since = p.Get("joinedAt")
	}
	return days > 0 && !since.Time().AddDate(0, 0, days).After(c.Clock.Now())
}

// otherOfFamily is the person's state for the other add-on, if the two are of one family.
func (c checker) otherOfFamily(slot int, p gjson.Result) string {
	families := c.state.Get("addOnPurchases.#.family").Array()
	if len(families) < 2 || families[0].Str == "" || families[0].Str != families[1].Str {
		return ""
	}
	return p.Get("seats").Array()[1-slot].Get("state").Str
}

// withinCap goes by the higher cap, since among parallel calls a plan may have given way to the free one.
func (c checker) withinCap(stateBefore gjson.Result) {
	for _, state := range []gjson.Result{stateBefore, c.state} {
		// A free plan may have kept the dormancy of the plan before, and nobody who wakes is refused.
		if state.Get("plan.seatControl").Str != "BLOCK_OVERAGES" || number(state, "plan.dormantAfterDays") > 0 {
			return
		}
	}
	before, after := stateBefore.Get("seatUsage"), c.state.Get("seatUsage")
	bought := max(number(before, "purchased"), number(after, "purchased"))
	taken := func(usage gjson.Result) int { return number(usage, "used") + number(usage, "reserved") }
	c.must(number(after, "used") <= max(number(before, "used"), bought), "no seat is used beyond those bought")
	c.must(taken(after) <= max(taken(before), bought), "no seat is reserved beyond those bought")
}

func (c checker) addOnSeats(slot int, purchase gjson.Result) {
	auto, listed := purchase.Get("autoAssign").Bool(), purchase.Get("autoAssignGroupIds").Array()
	serving := auto && purchase.Get("active").Bool()
	count := map[string]int{}
	for _, p := range c.people {
		state, eligible := p.Get("seats").Array()[slot].Get("state").Str,
			c.best(p, func(r role) bool { return r.addOns }) >= 0
		inLine := auto && eligible && c.highest(p, func(id string) bool {
			isAbove := func(above gjson.Result) bool { return covers(above.Str, id) }
			return len(listed) == 0 || slices.ContainsFunc(listed, isAbove)
		}) >= 0
		count[state]++
		c.must(state != "ASSIGNED" || eligible, "holders are eligible")
		other := c.otherOfFamily(slot, p)
		named := c.named[p.Get("user.id").Str+purchase.Get("addOn").Str]
		requested := c.state.Get(`requests.nodes.#(state=="WAITING_FOR_SEAT")#|#(addOn=="` + purchase.Get("addOn").Str +
			`")#|#(user.id=="` + p.Get("user.id").Str + `")`).Exists()
		c.must(!requested || state == "WAITING", "an approved request waits in the add-on's line")
		// A reactivation names someone for the seats that they had been given by hand.
		c.must(state != "WAITING" || eligible && (inLine || named || requested || len(c.made["u"]) > 0),
			"only those named, approved or reached by the policy wait")
		c.must(state != "ASSIGNED" && (state != "WAITING" || requested) || other != "ASSIGNED",
			"a person has one seat of a family")
		c.must(state != "UNASSIGNED" || !serving || !inLine || other == "ASSIGNED" || other == "WAITING",
			"everyone in line has a seat or waits")
	}
	c.must(number(purchase, "assigned") == count["ASSIGNED"] && number(purchase, "waiting") == count["WAITING"],
		"holders and waiters are counted")
	c.must(count["ASSIGNED"] <= number(purchase, "quantity"), "no add-on is oversold")
	c.must(!purchase.Get("active").Bool() || count["WAITING"] == 0 ||
		count["ASSIGNED"] == number(purchase, "quantity"),
		"no seat is free while someone waits")
}

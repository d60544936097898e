package model

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// freePlan checks who is on it, and that it runs up no debt.
func (c checker) freePlan(before gjson.Result, only []call) {
	plan, free := c.state.Get("plan"), c.state.Get("plan.free").Bool()
	c.must(c.hasFreePlan && c.planWorks() || !c.hasFreePlan && !free,
		"a product's free plan, and no other, stands in for a plan that has ended")
	if !free {
		return
	}
	c.reach("a step on the free plan")
	c.must(plan.Get("name").Str == "Free" && plan.Get("seatControl").Str == "BLOCK_OVERAGES", "the free plan is a cap")
	// A billing call can change the term that an earlier debt is of.
	c.must(!before.Get("plan.free").Bool() || len(only) == 0 || only[0].isBilling() ||
		number(c.state, "seatUsage.owed") <= number(before, "seatUsage.owed"), "the free plan runs up no debt")
}

func (c checker) planWorks() bool {
	trialEndsOn := c.state.Get("plan.trialEndsOn").Str
	return c.state.Get("plan.active").Bool() && (trialEndsOn == "" || trialEndsOn > c.Clock.Date(0))
}

// seatCheck holds one person's check of the plan to their memberships and the plan in force.
func (c checker) seatCheck(top string) {
	// The earliest to join is most often an owner, whom little shuts out.
	p := pick(c.world, c.people[len(c.people)/2:]...)
	answer := c.Host.Do(`query($g: ID!, $u: ID!) { seatCheck(groupId: $g, userId: $u) { reason roles plan } }`,
		V{"g": top, "u": p.Get("user.id").Str})
	roles, managesSeats := []string{}, false
	if key := p.Get(`memberships.#(source.id=="` + top + `").role`); key.Exists() && !p.Get("suspended").Bool() {
		roles, managesSeats = []string{key.Str}, slices.Contains(c.roles[c.rank(key)].can, "MANAGE_SEATS")
	}
	reason, plan := "OK", c.state.Get("plan.name").Str
	overFreePlan := c.state.Get("plan.free").Bool() && number(c.state, "seatUsage.used") > number(c.state, "plan.seats")
	if !c.planWorks() {
		reason, plan = "PURCHASE_INACTIVE", ""
	} else if overFreePlan && p.Get("billable").Bool() && !managesSeats {
		c.reach("someone shut out of the free plan")
		reason = "PURCHASE_INACTIVE"
	}
	if p.Get("suspended").Bool() {
		reason = "SUSPENDED"
	}
	c.must(answer.Get("reason").Str == reason && answer.Get("plan").Str == plan &&
		slices.Equal(apitest.Texts(answer.Get("roles")), roles),
		"a seat check follows the roles and the plan in force: "+p.Get("user.id").Str+" got "+answer.Raw)
}

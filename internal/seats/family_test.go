package seats

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// newStudio has the family of dev, which is assigned automatically, and full, which is not.
func newStudio(t testingT, dev, full int) *acme {
	g := newAcme(t)
	g.must(g.PurchaseAddOn(g.host(), PurchaseInput{AddOn: "dev", Quantity: dev, Family: Given("seat")}))
	g.must(g.PurchaseAddOn(g.host(), PurchaseInput{AddOn: "full", Quantity: full, Family: Given("seat")}))
	g.serveAll()
	return g
}

// serveAll does the seat job's work on everyone.
func (g *acme) serveAll() {
	people := where(g.loaded, (*Person).Joined)
	for range 3 {
		for slot := range g.Root.Purchases {
			g.Downsize(slot, people)
			g.Recheck(slot, people, 0)
		}
		g.Serve(people, g.Root.LastJoin)
	}
}

// seatsOf is the person's states for dev and full, as the schema shows them.
func (g *acme) seatsOf(userID string) string {
	p := g.Person(userID)
	return strings.ToLower(string(p.Seat("dev").State.Shown() + " " + p.Seat("full").State.Shown()))
}

func (g *acme) inviteFor(userID string, addOns ...string) (InviteResult, error) {
	return g.Invite(g.host(), Invite{Entries: []Entry{{UserID: g.user(userID).ID}}, Role: Developer, AddOns: addOns})
}

func TestAssigningAnotherOfAFamilySwapsOrChangesNothing(t *testing.T) {
	g := newStudio(t, 2, 1)
	g.join(g.top, Developer, "bo", "")
	g.join(g.top, Developer, "cy", "")
	g.serveAll()
	wantEqual(t, "two for one seat", refusal.CodeOf(g.Assign(g.host(), "full", []string{"ana", "bo"})),
		refusal.NotEnoughSeats)
	wantEqual(t, "ana after the refusal", g.seatsOf("ana"), "assigned unassigned")

	g.must(g.Assign(g.host(), "full", []string{"ana"}))
	g.serveAll()
	wantEqual(t, "ana, whom the line passes over", g.seatsOf("ana"), "unassigned assigned")
	wantEqual(t, "cy, who was next", g.seatsOf("cy"), "assigned unassigned")

	g.must(g.Unassign(g.host(), "full", []string{"ana"}))
	g.serveAll()
	wantEqual(t, "ana without her seat", g.seatsOf("ana"), "waiting released")
}

func TestOneOfAFamilyAssignsAutomatically(t *testing.T) {
	g := newStudio(t, 1, 1)
	on := Given(true)
	for name, err := range map[string]error{
		"by policy":  g.UpdatePolicy(g.host(), PolicyInput{AddOn: "full", AutoAssign: on}),
		"by billing": g.PurchaseAddOn(g.host(), PurchaseInput{AddOn: "full", AutoAssign: on}),
		"a new one":  g.PurchaseAddOn(g.host(), PurchaseInput{AddOn: "view", AutoAssign: on, Family: Given("seat")}),
	} {
		wantEqual(t, name, refusal.CodeOf(err), refusal.InvalidInput)
	}
}

func TestNamingAnAddOnWhenInviting(t *testing.T) {
	for name, test := range map[string]struct {
		full   int
		addOns []string
		seats  string
		code   refusal.Code
	}{
		"none":                {1, nil, "assigned unassigned", ""},
		"one that is free":    {1, []string{"full"}, "unassigned assigned", ""},
		"one that is taken":   {0, []string{"full"}, "unassigned waiting", ""},
		"the automatic one":   {1, []string{"dev"}, "assigned unassigned", ""},
		"two of a family":     {1, []string{"dev", "full"}, "unassigned unassigned", refusal.InvalidInput},
		"one that is unknown": {1, []string{"view"}, "unassigned unassigned", refusal.NotFound},
	} {
		g := newStudio(t, 5, test.full)
		_, err := g.inviteFor("bo", test.addOns...)
		wantEqual(t, name, refusal.CodeOf(err), test.code)
		g.serveAll()
		wantEqual(t, name, g.seatsOf("bo"), test.seats)
	}
}

func TestWhateverHappensNobodyHoldsTwoOfAFamilyOrWaitsBesideAFreeSeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newStudio(t, 2, 1)
		user, addOn := rapid.SampledFrom([]string{"bo", "cy", "dee"}), rapid.SampledFrom([]string{"dev", "full"})
		some := rapid.SliceOfN(user, 1, 2)
		// Any of these may be refused.
		t.Repeat(map[string]func(*rapid.T){
			"invite":   func(t *rapid.T) { _, _ = g.inviteFor(user.Draw(t, "user"), addOn.Draw(t, "add-on")) },
			"remove":   func(t *rapid.T) { _ = g.Remove(g.host(), []string{user.Draw(t, "user")}, false) },
			"assign":   func(t *rapid.T) { _ = g.Assign(g.host(), addOn.Draw(t, "add-on"), some.Draw(t, "users")) },
			"unassign": func(t *rapid.T) { _ = g.Unassign(g.host(), addOn.Draw(t, "add-on"), some.Draw(t, "users")) },
			"resize": func(t *rapid.T) {
				in := PurchaseInput{AddOn: addOn.Draw(t, "add-on"), Quantity: rapid.IntRange(0, 3).Draw(t, "total")}
				_ = g.PurchaseAddOn(g.host(), in)
			},
			"policy": func(t *rapid.T) {
				in := PolicyInput{AddOn: addOn.Draw(t, "add-on"), AutoAssign: Given(rapid.Bool().Draw(t, "on"))}
				_ = g.UpdatePolicy(g.host(), in)
			},
			"": func(t *rapid.T) {
				g.serveAll()
				for _, p := range g.loaded {
					states := g.seatsOf(p.ID)
					wantEqual(t, p.ID+" is "+states, strings.Count(" "+states, " assigned")+
						strings.Count(states, "waiting") <= 1, true)
				}
				for slot := range g.Root.Purchases {
					idle := g.Root.Free(slot) > 0 && g.Root.InState(slot, Waiting) > 0
					wantEqual(t, "a free seat beside a waiting list", idle, false)
				}
			},
		})
	})
}

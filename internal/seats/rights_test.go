package seats

import (
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func TestTheRulesThemselvesRefuseKeysAndStaffWithoutTheScope(t *testing.T) {
	const billing, members = ScopeBilling | StaffWrites, ScopeMembers | StaffWrites
	bo := []string{"bo"}
	for name, c := range map[string]struct {
		needs Scopes
		rule  func(g *acme, a Access) error
	}{
		"SetPlan":     {billing, func(g *acme, a Access) error { return g.SetPlan(a, testPlan(9)) }},
		"CancelPlan":  {billing, func(g *acme, a Access) error { return g.CancelPlan(a, time.Time{}) }},
		"UpdateSeats": {billing, func(g *acme, a Access) error { return g.UpdateSeats(a, "", 7, time.Time{}) }},
		"PurchaseAddOn": {billing, func(g *acme, a Access) error {
			return g.PurchaseAddOn(a, PurchaseInput{AddOn: "duo", Quantity: 3})
		}},
		"Remove": {members, func(g *acme, a Access) error { return g.Remove(a, bo, false) }},
		"UpdateMembers": {members,
			func(g *acme, a Access) error { return g.UpdateMembers(a, bo, Guest, Optional[Date]{}) }},
		"SetSuspended": {members, func(g *acme, a Access) error { return g.SetSuspended(a, bo, true) }},
		"Assign":       {members, func(g *acme, a Access) error { return g.Assign(a, "duo", bo) }},
		"Unassign":     {members, func(g *acme, a Access) error { return g.Unassign(a, "duo", bo) }},
		"UpdatePolicy": {members,
			func(g *acme, a Access) error { return g.UpdatePolicy(a, PolicyInput{AddOn: "duo"}) }},
		"Decide":      {members, func(g *acme, a Access) error { return g.Decide(a, nil, true) }},
		"CreateChild": {members, func(g *acme, a Access) error { return g.CreateChild(a, &Group{ID: "new"}, "") }},
		"DeleteChild": {members, func(g *acme, a Access) error { return g.DeleteChild(g.Access(a.Caller, g.app)) }},
		"Invite": {members, func(g *acme, a Access) error {
			_, err := g.Invite(a, Invite{Entries: []Entry{{Email: "cy@example.com"}}, Role: Guest})
			return err
		}},
		"SetDomains": {ScopeMembers,
			func(g *acme, a Access) error { return g.SetDomains(a, []string{"a.example"}) }},
		"AddDirectoryToken": {0, func(g *acme, a Access) error { return g.AddDirectoryToken(a, nil, "") }},
		"MapDirectoryGroup": {0,
			func(g *acme, a Access) error { return g.MapDirectoryGroup(a, RoleMapping{Role: Guest}) }},
	} {
		callers := []Caller{Staff("reader", false), Staff("writer", true)}
		for bit, scope := range KeyScopes {
			callers = append(callers, NamedKey("id", scope, 1<<bit))
		}
		for _, by := range callers {
			g := newAcme(t)
			g.join(g.top, Developer, "bo", "")
			g.must(g.SetPlan(g.host(), testPlan(5)))
			g.must(g.PurchaseAddOn(g.host(), PurchaseInput{AddOn: "duo", Quantity: 2}))
			want := refusal.Forbidden
			if by.Scopes&c.needs != 0 {
				want = ""
			}
			wantEqual(t, name+" for "+by.Via, refusal.CodeOf(c.rule(g, g.Access(by, g.top))), want)
		}
	}
}

func testPlan(seats int) PlanInput { return PlanInput{Name: "Premium", Seats: seats} }

func TestTouchingSomeoneWhoWasNotLoadedIsNeverTakenForTheirAbsence(t *testing.T) {
	g := newAcme(t)
	g.source = func(Needs) (Found, error) { return Found{}, nil }
	g.Load(Needs{UserIDs: []string{"missing"}})
	wantEqual(t, "removing a user who doesn't exist", g.Remove(g.host(), []string{"missing"}, false), nil)
	defer func() { wantEqual(t, "a failure", recover() != nil, true) }()
	_ = g.Remove(g.host(), []string{"unread"}, false)
}

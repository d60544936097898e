package seats

import (
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func (g *acme) setPlan(in PlanInput) {
	g.t.Helper()
	in.Name = "Premium"
	g.must(g.SetPlan(g.host(), in))
}

func TestWhoMayChangeThePlansSeats(t *testing.T) {
	for name, test := range map[string]struct {
		selfServe, cancelled bool
		by                   Caller
		total                int
		want                 refusal.Code
	}{
		"the host, below use":    {by: ServiceKey, total: 1},
		"the host, out of range": {by: ServiceKey, total: -1, want: refusal.InvalidInput},
		"an owner":               {by: Caller{UserID: "ana"}, total: 9, want: refusal.Forbidden},
		"a self-serve owner":     {by: Caller{UserID: "ana"}, selfServe: true, total: 3},
		"the same, below use":    {by: Caller{UserID: "ana"}, selfServe: true, total: 2, want: refusal.NotEnoughSeats},
		"the same, after cancelling": {
			by: Caller{UserID: "ana"}, selfServe: true, cancelled: true, want: refusal.PurchaseInactive,
		},
		"a developer": {by: Caller{UserID: "2"}, selfServe: true, total: 9, want: refusal.Forbidden},
		"an outsider": {by: Caller{UserID: "zed"}, selfServe: true, total: 1, want: refusal.NotFound},
	} {
		g := newAcme(t)
		g.useSeats(3)
		g.setPlan(PlanInput{Seats: 5, SelfServe: Given(test.selfServe)})
		if test.cancelled {
			g.must(g.CancelPlan(g.host(), time.Time{}))
		}
		wantEqual(t, name, refusal.CodeOf(g.UpdateSeats(g.Access(test.by, g.top), "", test.total, time.Time{})),
			test.want)
	}
}

func TestWhichTermACallOfSetPlanChanges(t *testing.T) {
	type terms struct {
		StartsOn, EndsOn Date
		Seats            int
		Next             NextTerm
	}
	renewal := PlanInput{Seats: 9, TermStartsOn: day(20), TermEndsOn: Given(day(50))}
	next := NextTerm{StartsOn: day(20), EndsOn: day(50), Seats: 9}
	for name, test := range map[string]struct {
		calls []PlanInput
		want  terms
		ended int
	}{
		"no start": {[]PlanInput{{Seats: 7}}, terms{day(-10), day(20), 7, NextTerm{}}, 0},
		"an earlier start": {
			[]PlanInput{{Seats: 7, TermStartsOn: day(-11)}}, terms{day(-11), day(20), 7, NextTerm{}}, 0,
		},
		"a start today":  {[]PlanInput{{Seats: 7, TermStartsOn: day(0)}}, terms{day(0), day(20), 7, NextTerm{}}, 1},
		"a future start": {[]PlanInput{renewal}, terms{day(-10), day(20), 5, next}, 0},
		"no start, after an early renewal": {
			[]PlanInput{renewal, {Seats: 6}}, terms{day(-10), day(20), 6, next}, 0,
		},
		"an early renewal, corrected": {
			[]PlanInput{renewal, {Seats: 8, TermStartsOn: day(21)}},
			terms{day(-10), day(20), 5, NextTerm{StartsOn: day(21), EndsOn: day(50), Seats: 8}}, 0,
		},
	} {
		g := newAcme(t)
		g.setPlan(PlanInput{Seats: 5, TermStartsOn: day(-10), TermEndsOn: Given(day(20))})
		for _, call := range test.calls {
			g.setPlan(call)
		}
		plan := g.Root.Plan
		wantEqual(t, name, terms{plan.TermStartsOn, plan.TermEndsOn, plan.Seats, plan.NextTerm}, test.want)
		wantEqual(t, name+": the number of ended terms", len(g.EndedTerms), test.ended)
	}
}

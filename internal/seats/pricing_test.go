package seats

import (
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func (g *acme) planCallouts() (messages string) {
	for _, feature := range []Feature{ApproachingSeatLimit, AllSeatsUsed, SeatOverage} {
		messages += g.Root.Callout(g.host(), feature, nil, g.Today).Message.String()
	}
	return messages
}

func (g *acme) count(kind EventKind) int {
	return len(where(g.Events, func(e Event) bool { return e.Kind == kind }))
}

func TestUnderFollowUseWhatIsBoughtFollowsAndNothingIsOwed(t *testing.T) {
	g := newAcme(t)
	g.setPlan(PlanInput{Seats: 3, SeatControl: FollowUse})
	for _, step := range []struct{ used, purchased int }{{2, 3}, {3, 3}, {7, 7}, {5, 5}, {1, 3}} {
		g.useSeats(step.used)
		wantEqual(t, "purchased", g.Root.Usage().Purchased, step.purchased)
		wantEqual(t, "owed", g.Root.Owed(), 0)
		wantEqual(t, "the callouts", g.planCallouts(), "")
	}
	g.useSeats(4)
	g.setPlan(PlanInput{Seats: 3, TermStartsOn: day(1)})
	g.pass(1)
	wantEqual(t, "the ended term", g.EndedTerms[0], Term{StartsOn: day(0), EndsOn: day(1), Seats: 4, Peak: 7})
}

func TestMovingToFollowUseEndsADebtUnlessItsTermEndsToo(t *testing.T) {
	for startsOn, owed := range map[Date]int{"": 0, day(0): 3} {
		g := newAcme(t)
		g.setPlan(PlanInput{Seats: 2, SeatControl: AllowOverages, TermStartsOn: day(-9)})
		g.useSeats(5)
		g.setPlan(PlanInput{Seats: 2, SeatControl: FollowUse, TermStartsOn: startsOn})
		wantEqual(t, "owed now", g.Root.Owed(), 0)
		g.setPlan(PlanInput{Seats: 2, TermStartsOn: day(0)})
		wantEqual(t, "owed for the ended term", g.EndedTerms[0].Owed, owed)
	}
}

func TestAnOwnerCannotLowerTheMinimum(t *testing.T) {
	g := newAcme(t)
	g.setPlan(PlanInput{Seats: 5, SeatControl: FollowUse, SelfServe: Given(true)})
	wantEqual(t, "the refusal", refusal.CodeOf(g.UpdateSeats(g.as("ana", g.top), "", 1, time.Time{})),
		refusal.Forbidden)
}

func TestOnlyEventsThatMoveTheCountCarryIt(t *testing.T) {
	g := newAcme(t)
	g.join(g.top, Developer, "bo", "")
	wantEqual(t, "the count after bo joined", *g.Events[len(g.Events)-1].PlanSeatsUsed, 2)
	g.join(g.eng, Developer, "bo", "")
	wantEqual(t, "the count after a second membership", g.Events[len(g.Events)-1].PlanSeatsUsed, nil)
}

func TestATrialOwesNothingAndEndsOnItsDay(t *testing.T) {
	g := newAcme(t)
	g.setPlan(PlanInput{Seats: 2, SeatControl: AllowOverages, TrialEndsOn: Given(day(2)), SelfServe: Given(true)})
	g.useSeats(6)
	g.useSeats(3)
	wantEqual(t, "owed", g.Root.Owed(), 0)
	wantEqual(t, "the job's time", g.Root.SettleAt, day(2).Start())
	for _, step := range []struct {
		works  bool
		events int
	}{{true, 0}, {false, 1}, {false, 0}} {
		g.pass(1)
		wantEqual(t, "whether the plan works on "+string(g.Today), g.Root.Plan.Works(g.Today), step.works)
		wantEqual(t, "events of the end", g.count(TrialEnded), step.events)
	}
	wantEqual(t, "the callouts", g.planCallouts(), "")
	wantEqual(t, "buying seats", refusal.CodeOf(g.UpdateSeats(g.as("ana", g.top), "", 9, time.Time{})),
		refusal.PurchaseInactive)

	g.setPlan(PlanInput{Seats: 2, TrialEndsOn: Given(Date(""))})
	wantEqual(t, "the peak once it is paid for", g.Root.Peak, 3)
	wantEqual(t, "owed once it is paid for", g.Root.Owed(), 1)
}

func TestDormantAfterDaysIsChecked(t *testing.T) {
	for name, test := range map[string]struct {
		in   PlanInput
		code refusal.Code
	}{
		"a new plan blocks": {PlanInput{DormantAfterDays: Given(new(30))}, refusal.InvalidInput},
		"zero days":         {PlanInput{SeatControl: FollowUse, DormantAfterDays: Given(new(0))}, refusal.InvalidInput},
		"overages allowed":  {PlanInput{SeatControl: AllowOverages, DormantAfterDays: Given(new(30))}, ""},
	} {
		g := newAcme(t)
		test.in.Name = "Pro"
		wantEqual(t, name, refusal.CodeOf(g.SetPlan(g.host(), test.in)), test.code)
	}
	g := newAcme(t)
	g.setPlan(PlanInput{SeatControl: FollowUse, DormantAfterDays: Given(new(30))})
	block := PlanInput{Name: "Pro", SeatControl: BlockOverages}
	wantEqual(t, "blocking later", refusal.CodeOf(g.SetPlan(g.host(), block)), refusal.InvalidInput)
}

func TestWhoTurnsDormant(t *testing.T) {
	const never = -1
	for name, test := range map[string]struct {
		joined, used, anyoneUsed int // Days ago.
		dormant                  bool
	}{
		"a recent use":                   {90, 29, 0, false},
		"an old use":                     {90, 30, 0, true},
		"no use, and joined lately":      {29, never, 0, false},
		"no use, and joined long ago":    {30, never, 0, true},
		"the host reports nothing":       {90, never, never, false},
		"the host has stopped reporting": {90, 40, 35, false},
	} {
		g := newAcme(t)
		ago := func(days int) (at time.Time) {
			if days != never {
				at = g.Now.AddDate(0, 0, -days)
			}
			return at
		}
		g.setPlan(PlanInput{Seats: 1, SeatControl: FollowUse, DormantAfterDays: Given(new(30))})
		g.join(g.top, Developer, "bo", "")
		bo := g.Person("bo")
		bo.JoinedAt, bo.LastActiveAt = ago(test.joined), ago(test.used)
		g.ReviewDormancy([]*Person{bo}, UseFacts{Latest: ago(test.anyoneUsed), Oldest: bo.QuietSince()})
		wantEqual(t, name, bo.Dormant, test.dormant)
		wantEqual(t, name+": billable", g.Root.Billable(testRoles, bo), !test.dormant)
		wantEqual(t, name+": eligible", testRoles.Eligible(bo), true)

		bo.LastActiveAt = g.Now
		g.NoteUse([]string{"bo"}, g.Now)
		wantEqual(t, name+": seats used after a use", g.Root.Usage().Used, 2)
	}
}

func TestThoseWhoAreYetToWakeKeepTheirSeatsOnABlockingPlan(t *testing.T) {
	g := newAcme(t)
	g.setPlan(PlanInput{Seats: 2, SeatControl: FollowUse, DormantAfterDays: Given(new(1))})
	g.join(g.top, Developer, "bo", "")
	g.pass(2)
	bo := g.Person("bo")
	g.ReviewDormancy([]*Person{bo}, UseFacts{Latest: g.Now, Oldest: bo.JoinedAt})
	g.setPlan(PlanInput{Seats: 2, SeatControl: BlockOverages, DormantAfterDays: Given[*int](nil)})
	_, err := g.Invite(g.host(), Invite{Entries: []Entry{{UserID: g.user("cy").ID}}, Role: Developer})
	wantEqual(t, "the refusal", refusal.CodeOf(err), refusal.NotEnoughSeats)
}

package seats

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestASeatCheckGivesTheFirstReasonThatApplies(t *testing.T) {
	for name, c := range map[string]struct {
		change      func(*CheckFacts)
		plan, addOn CheckReason
	}{
		"a holder":    {func(*CheckFacts) {}, CheckOK, CheckOK},
		"an outsider": {func(f *CheckFacts) { f.Memberships = nil }, CheckNotAMember, CheckNotAMember},
		"an expired member": {func(f *CheckFacts) { f.Memberships[0].ExpiresOn = day(0) },
			CheckNotAMember, CheckNotAMember},
		"someone suspended": {func(f *CheckFacts) { f.Suspended = true }, CheckSuspended, CheckSuspended},
		"no plan":           {func(f *CheckFacts) { f.Plan = nil }, CheckNoPurchase, CheckOK},
		"a cancelled plan":  {func(f *CheckFacts) { f.Plan.Active = false }, CheckInactive, CheckOK},
		"no purchase":       {func(f *CheckFacts) { f.Purchases = nil }, CheckOK, CheckNoPurchase},
		"an expired add-on": {func(f *CheckFacts) { f.Purchases[0].ExpiresOn = day(0) }, CheckOK, CheckInactive},
		"someone waiting":   {func(f *CheckFacts) { f.Seat = Waiting }, CheckOK, CheckWaiting},
		"someone released":  {func(f *CheckFacts) { f.Seat = Released }, CheckOK, CheckNoSeat},
		"a holder whose only eligible role has expired": {func(f *CheckFacts) {
			f.Memberships = []Membership{{Role: MinimalAccess}, {Trail: "1.", Role: Guest, ExpiresOn: day(0)}}
		}, CheckOK, CheckNoSeat},
	} {
		facts := holderFacts()
		c.change(&facts)
		wantEqual(t, "the plan's check of "+name, facts.Check(testRoles, "", day(0)).Reason, c.plan)
		wantEqual(t, "the add-on's check of "+name, facts.Check(testRoles, duo, day(0)).Reason, c.addOn)
	}
}

func holderFacts() CheckFacts {
	return CheckFacts{
		CustomerFacts: CustomerFacts{
			Plan: &Plan{Active: true, Seats: 2, SeatControl: BlockOverages}, Used: 2,
			Purchases: []Purchase{{AddOn: duo}, {AddOn: "other"}},
		},
		Memberships: []Membership{{Role: Guest}}, Seat: Assigned, Held: []string{duo},
	}
}

func TestASeatCheckGivesTheRoleTheAddOnsAndWhenTheyChange(t *testing.T) {
	held := []string{duo}
	for name, c := range map[string]struct {
		change func(*CheckFacts)
		want   CheckAnswer
	}{
		"a holder":          {func(*CheckFacts) {}, CheckAnswer{Role: Guest, AddOns: held}},
		"someone suspended": {func(f *CheckFacts) { f.Suspended = true }, CheckAnswer{}},
		"an owner above, for two days": {func(f *CheckFacts) {
			f.Trail = "1.2."
			f.Memberships = append(f.Memberships, Membership{Trail: "1.", Role: Owner, ExpiresOn: day(2)})
		}, CheckAnswer{Role: Owner, AddOns: held, ChangesOn: day(2)}},
		"a member only below": {func(f *CheckFacts) { f.Memberships[0].Trail = "1." }, CheckAnswer{AddOns: held}},
		"an add-on yet to start": {func(f *CheckFacts) { f.Purchases[0].StartsOn = day(3) },
			CheckAnswer{Role: Guest, ChangesOn: day(3)}},
		"the expiry of one that they lack": {func(f *CheckFacts) { f.Purchases[1].ExpiresOn = day(3) },
			CheckAnswer{Role: Guest, AddOns: held}},
		"too many people": {func(f *CheckFacts) { f.Used = 3 },
			CheckAnswer{Role: Guest, AddOns: held, OverLimit: true}},
		"an allowed overage": {func(f *CheckFacts) { f.Used, f.Plan.SeatControl = 3, AllowOverages },
			CheckAnswer{Role: Guest, AddOns: held}},
		"a smaller term from today": {func(f *CheckFacts) { f.Plan.NextTerm = NextTerm{StartsOn: day(0), Seats: 1} },
			CheckAnswer{Role: Guest, AddOns: held, OverLimit: true}},
	} {
		facts := holderFacts()
		c.change(&facts)
		got := facts.Check(testRoles, "", day(0))
		c.want.Reason, c.want.Roles, c.want.Plan = got.Reason, got.Roles, got.Plan
		wantEqual(t, name, fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", c.want))
	}
}

func TestAnAnswerHoldsUntilTheDayThatItNames(t *testing.T) {
	const horizon = 8
	dates := rapid.OneOf(rapid.Just(Date("")), rapid.Map(rapid.IntRange(-1, horizon), day))
	rapid.Check(t, func(t *rapid.T) {
		date := func() Date { return dates.Draw(t, "date") }
		facts := holderFacts()
		facts.Plan.TrialEndsOn, facts.Plan.NextTerm = date(), NextTerm{StartsOn: date(), Seats: 1}
		facts.Memberships = []Membership{
			{Role: MinimalAccess, ExpiresOn: date()}, {Trail: "1.", Role: Guest, ExpiresOn: date()},
		}
		for i := range facts.Purchases {
			facts.Purchases[i].PurchaseDetails = PurchaseDetails{
				StartsOn: date(), ExpiresOn: date(), Renewal: Renewal{StartsOn: date(), ExpiresOn: date()},
			}
		}
		facts.Trail = rapid.SampledFrom([]Trail{Top, "1."}).Draw(t, "trail")
		addOn := rapid.SampledFrom([]string{"", duo, "other"}).Draw(t, "addOn")
		first := facts.Check(testRoles, addOn, day(0))
		for n := 1; n <= horizon && !first.ChangesOn.Reached(day(n)); n++ {
			if later := facts.Check(testRoles, addOn, day(n)); fmt.Sprint(later) != fmt.Sprint(first) {
				t.Fatalf("%+v became %+v on %s", first, later, day(n))
			}
		}
	})
}

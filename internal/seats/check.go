package seats

import "slices"

// CheckReason is the schema's SeatCheckReason.
type CheckReason string

// The reasons, in the order in which they apply.
const (
	CheckOK         CheckReason = "OK"
	CheckNotAMember CheckReason = "NOT_A_MEMBER"
	CheckSuspended  CheckReason = "SUSPENDED"
	CheckNoPurchase CheckReason = "NO_PURCHASE"
	CheckInactive   CheckReason = "PURCHASE_INACTIVE"
	CheckWaiting    CheckReason = "WAITING"
	CheckNoSeat     CheckReason = "NO_SEAT"
)

// CustomerFacts is what seat checks need to know about a top-level group. It is zero for an unknown one.
type CustomerFacts struct {
	RootGroupID string
	Plan        *Plan
	FreePlan    *FreePlan
	Purchases   []Purchase
	// Used is the plan seats in use.
	Used int
}

// CustomerFacts is the part of the group that seat checks read.
func (r *Root) CustomerFacts() CustomerFacts {
	return CustomerFacts{
		RootGroupID: r.GroupID, Plan: r.Plan, FreePlan: r.FreePlan, Purchases: r.Purchases, Used: r.Usage().Used,
	}
}

// CheckFacts is what a seat check needs to know about one user in one group.
type CheckFacts struct {
	CustomerFacts
	// Trail is the place of the group asked about.
	Trail       Trail
	Suspended   bool
	Billable    bool
	Memberships []Membership
	// Seat is the state of their seat of the add-on asked about, and Held every add-on of which they have one.
	Seat SeatState
	Held []string
}

// CheckAnswer is the schema's SeatCheck.
type CheckAnswer struct {
	Reason CheckReason
	// Role is the highest of Roles, which go from least to most.
	Role  Role
	Roles []Role
	// Plan is the name of the plan while it is active.
	Plan      string
	AddOns    []string
	OverLimit bool
	// ChangesOn is the first later day on which the answer may differ with no write, if there is one.
	ChangesOn   Date
	RootGroupID string
}

// Check says whether the user may use the plan or, when addOn is not empty, that add-on.
func (f CheckFacts) Check(roles *Roles, addOn string, today Date) CheckAnswer {
	answer := CheckAnswer{OverLimit: f.overLimit(today), RootGroupID: f.RootGroupID}
	dependsOn := func(days ...Date) {
		for _, day := range days {
			if day > today && !answer.ChangesOn.Reached(day) {
				answer.ChangesOn = day
			}
		}
	}
	if f.Plan != nil && f.Plan.SeatControl == BlockOverages {
		dependsOn(f.Plan.NextTerm.StartsOn)
	}
	if f.Plan != nil && f.Plan.Works(today) {
		answer.Plan = f.Plan.Name
		dependsOn(f.Plan.TrialEndsOn)
	} else if f.FreePlan != nil {
		answer.Plan = f.FreePlan.Name
	}

	// A membership that has expired counts for nothing, whether or not a job has removed it.
	member, eligible := false, false
	for _, m := range f.Memberships {
		if m.ExpiresOn.Reached(today) {
			continue
		}
		dependsOn(m.ExpiresOn)
		member = member || m.Trail.Covers(f.Trail) || f.Trail.Covers(m.Trail)
		eligible = eligible || roles.AllowsAddOns(m.Role)
		if m.Trail.Covers(f.Trail) && !f.Suspended {
			answer.Role, answer.Roles = max(answer.Role, m.Role), append(answer.Roles, m.Role)
		}
	}
	slices.Sort(answer.Roles)
	answer.Roles = slices.Compact(answer.Roles)
	for i := range f.Purchases {
		purchase := &f.Purchases[i]
		held := member && eligible && !f.Suspended && slices.Contains(f.Held, purchase.AddOn)
		if held || purchase.AddOn == addOn {
			dependsOn(purchase.StartsOn, purchase.ExpiresOn, purchase.Renewal.StartsOn, purchase.Renewal.ExpiresOn)
		}
		if held && purchase.Active(today) {
			answer.AddOns = append(answer.AddOns, purchase.AddOn)
		}
	}
	answer.Reason = f.reason(roles, addOn, member, eligible, today)
	return answer
}

func (f CheckFacts) reason(roles *Roles, addOn string, member, eligible bool, today Date) CheckReason {
	slot := slices.IndexFunc(f.Purchases, func(p Purchase) bool { return p.AddOn == addOn })
	switch {
	case !member:
		return CheckNotAMember
	case f.Suspended:
		return CheckSuspended
	case addOn == "" && f.freePlanOn(today) != nil:
		if f.shutOutOfFreePlan(roles, today) {
			return CheckInactive
		}
		return CheckOK
	case addOn == "" && f.Plan == nil, addOn != "" && slot < 0:
		return CheckNoPurchase
	case addOn == "" && !f.Plan.Works(today), addOn != "" && !f.Purchases[slot].Active(today):
		return CheckInactive
	case addOn == "", eligible && f.Seat == Assigned:
		return CheckOK
	case eligible && f.Seat == Waiting:
		return CheckWaiting
	}
	return CheckNoSeat
}

// overLimit goes by the next term's seats from its first day, whether or not a job has started it.
func (f CustomerFacts) overLimit(today Date) bool {
	switch {
	case f.freePlanOn(today) != nil:
		return f.Used > f.FreePlan.Seats
	case f.Plan == nil || f.Plan.SeatControl != BlockOverages:
		return false
	case f.Plan.NextTerm.StartsOn.Reached(today):
		return f.Used > f.Plan.NextTerm.Seats
	}
	return f.Used > f.Plan.Seats
}

package seats

// FreePlan is the product's plan for every customer who has no other. It caps new seats, removes nobody and runs up no
// debt. Who takes a seat, by role and by use, stays as it was, so that falling back to it changes no count.
type FreePlan struct {
	Name  string `json:"name"`
	Seats int    `json:"seats"`
	// PurchaseURL is where an owner upgrades, and may be empty.
	PurchaseURL GroupLink `json:"purchaseUrl,omitempty"`
}

// OnFreePlan reports whether the free plan is the one in force. A trial counts as over once its end has been recorded,
// which every change does first.
func (r *Root) OnFreePlan() bool {
	plan := r.Plan
	return r.FreePlan != nil &&
		(plan == nil || !plan.Active || plan.TrialEndsOn != "" && plan.TrialEndsOn == r.TrialEndedOn)
}

// PlanInForce is the free plan while the group is on it, and else its own. It is nil if there is neither. path is that
// of the top-level group.
func (r *Root) PlanInForce(path string) *Plan {
	if !r.OnFreePlan() {
		return r.Plan
	}
	free := &Plan{
		Name: r.FreePlan.Name, Seats: r.FreePlan.Seats, SeatControl: BlockOverages, BillableFrom: r.BillableFrom(),
		TermStartsOn: r.FreePlanSince, PurchaseURL: r.FreePlan.PurchaseURL.For(r.GroupID, path), Active: true,
	}
	if own := r.Plan; own != nil {
		// The peak and the debt are still those of this term.
		free.TermStartsOn = own.TermStartsOn
		free.DormantAfterDays = own.DormantAfterDays
		if free.PurchaseURL == "" {
			free.PurchaseURL = own.PurchaseURL
		}
	}
	return free
}

// freePlanOn is the free plan if it is the one in force on this day, whether or not a job has ended the trial.
func (f CustomerFacts) freePlanOn(today Date) *FreePlan {
	if f.Plan != nil && f.Plan.Works(today) {
		return nil
	}
	return f.FreePlan
}

// shutOutOfFreePlan reports whether someone has to wait until a group that is over its free plan pays or makes room.
// Those who can do either keep their access, and so do those who take no seat.
func (f CheckFacts) shutOutOfFreePlan(roles *Roles, today Date) bool {
	if !f.overLimit(today) || !f.Billable {
		return false
	}
	return !roles.AccessTo(Group{}, Caller{}, &Person{Memberships: f.Memberships}, today).ManagesSeats()
}

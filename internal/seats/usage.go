package seats

import "github.com/seatwarden/seatwarden/internal/refusal"

// BillableFrom is the lowest role that takes a plan seat.
func (r *Root) BillableFrom() Role {
	if r.Plan == nil {
		return r.BillableWithoutPlan
	}
	return r.Plan.BillableFrom
}

// Billable reports whether the person takes a plan seat.
func (r *Root) Billable(roles *Roles, p *Person) bool { return roles.paidRole(p) >= r.BillableFrom() }

// FollowsUse reports whether the seats bought of the group's own plan follow the seats used.
func (r *Root) FollowsUse() bool { return r.Plan != nil && r.Plan.SeatControl == FollowUse }

// purchased is the seats bought of a plan that has this many, while used are in use.
func (c SeatControl) purchased(seats, used int) int {
	if c == FollowUse {
		return max(seats, used)
	}
	return seats
}

// Usage is a group's plan seats at one moment.
type Usage struct {
	HasPlan                   bool
	Purchased, Used, Reserved int
	// BeingGivenBack is those of Purchased that go once the billing provider has answered.
	BeingGivenBack int
}

// Usage counts the plan's seats.
func (r *Root) Usage() Usage {
	from := r.BillableFrom()
	usage := Usage{
		Used: r.People.Count(func(c Class) bool { return c.Paid >= from }),
		// Nobody holds two seats, so an address reserves none while its user is billable.
		Reserved: r.Holds.Count(func(c Class) bool { return c.Role >= from && c.Paid < from }),
	}
	if r.OnFreePlan() {
		usage.HasPlan, usage.Purchased = true, r.FreePlan.Seats
	} else if r.Plan != nil {
		usage.HasPlan, usage.Purchased = true, r.Plan.SeatControl.purchased(r.Plan.Seats, usage.Used)
		usage.BeingGivenBack = r.seatsBeingGivenBack()
	}
	return usage
}

// Taken is the seats used or reserved.
func (u Usage) Taken() int { return u.Used + u.Reserved }

// Available is the seats that are neither used nor reserved, nor being given back.
func (u Usage) Available() int { return max(0, u.Purchased-u.BeingGivenBack-u.Taken()) }

// checkSeats refuses a change, made since before, that takes seats which a blocking plan lacks.
func (r *Root) checkSeats(before Usage) error {
	if !r.CapsSeats() {
		return nil
	}
	after := r.Usage()
	// A blocking plan has dormant people only until the job has woken them, and their seats are not free.
	before.Used, after.Used = before.Used+r.Dormancy.People, after.Used+r.Dormancy.People
	needed, available := after.Taken()-before.Taken(), before.Available()
	if needed <= available {
		// Reserved seats that become used need no free seat, but must have been paid for.
		needed, available = after.Used-before.Used, max(0, before.Purchased-before.Used)
	}
	if needed <= available {
		return nil
	}
	return refusal.TooFewSeats(needed, available, "refusal.seats.tooFew", "groupName", r.Name, "needed", needed,
		"free", available)
}

// CapsSeats reports whether anything stops the group from using more plan seats than it has bought.
func (r *Root) CapsSeats() bool {
	return r.OnFreePlan() || r.Plan != nil && r.Plan.SeatControl == BlockOverages
}

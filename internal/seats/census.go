package seats

import "slices"

// Class is the two roles that counters and list filters depend on. A group has few classes however many
// people and add-ons it has, and none depends on the plan, so changing billableFrom rewrites nobody.
type Class struct {
	// Role is a person's direct role in the top-level group or, for an invited address, the highest
	// role that it is invited to and that can take a seat.
	Role Role `json:"role"`
	// Paid is the highest of the person's roles that can take a seat: none for a bot, or while suspended
	// or dormant.
	Paid Role `json:"paid"`
}

// ClassOf is the person's class. It means nothing for someone who is not in the group.
func (r *Roles) ClassOf(p *Person) Class {
	class := Class{Paid: r.paidRole(p)}
	if m := p.DirectIn(Top); m != nil {
		class.Role = m.Role
	}
	return class
}

func (r *Roles) paidRole(p *Person) (highest Role) {
	if p == nil || p.Bot || p.Suspended || p.Dormant {
		return NoRole
	}
	for _, m := range p.Memberships {
		if r.Paid(m.Role) {
			highest = max(highest, m.Role)
		}
	}
	return highest
}

// permanentOwner reports whether the person is the kind of owner that a group must always have.
func (r *Roles) permanentOwner(p *Person) bool {
	m := p.DirectIn(Top)
	return m != nil && m.Role == r.Owner() && m.ExpiresOn == "" && !p.Bot && !p.Suspended
}

// Tally is how many there are of one class.
type Tally struct {
	Class
	Size int `json:"size"`
}

// Census counts people or invited addresses by class. It has no empty tallies.
type Census []Tally

func (c *Census) add(class Class, change int) {
	i := slices.IndexFunc(*c, func(t Tally) bool { return t.Class == class })
	if i < 0 {
		*c = append(*c, Tally{class, change})
	} else if (*c)[i].Size += change; (*c)[i].Size == 0 {
		*c = slices.Delete(*c, i, i+1)
	}
}

// Count adds up the classes that keep accepts.
func (c Census) Count(keep func(Class) bool) (total int) {
	for _, tally := range c {
		if keep(tally.Class) {
			total += tally.Size
		}
	}
	return total
}

// countPerson counts someone in, with a change of 1, or out, with -1.
func (l *Ledger) countPerson(p *Person, change int) {
	if p.Joined() {
		l.Root.People.add(l.Roles.ClassOf(p), change)
		if p.Dormant {
			l.Root.Dormancy.People += change
		}
	}
	if l.Roles.permanentOwner(p) {
		l.Root.PermanentOwners += change
	}
}

// countHold is countPerson for an invited address. One that is invited to no paid role is not counted.
func (r *Root) countHold(hold Class, change int) {
	if hold.Role != NoRole {
		r.Holds.add(hold, change)
	}
}

// SeatCounts counts one add-on's seats by state. Everyone else is Unassigned.
type SeatCounts struct {
	Assigned  int `json:"assigned,omitempty"`
	Waiting   int `json:"waiting,omitempty"`
	Released  int `json:"released,omitempty"`
	Outside   int `json:"outside,omitempty"`
	Reclaimed int `json:"reclaimed,omitempty"`
	// SeenUpTo is a place in the order of joining. Everyone up to it has a stored seat, in some state, so
	// those who have none are found among the people who joined later.
	SeenUpTo int64 `json:"seenUpTo,omitempty"`
}

// of is nil for Unassigned.
func (c *SeatCounts) of(state SeatState) *int {
	switch state {
	case Assigned:
		return &c.Assigned
	case Waiting:
		return &c.Waiting
	case Released:
		return &c.Released
	case Outside:
		return &c.Outside
	case Reclaimed:
		return &c.Reclaimed
	default:
		return nil
	}
}

func (r *Root) countSeat(seat Seat, change int) {
	counts := r.Seats[seat.AddOn]
	if count := counts.of(seat.State); count != nil {
		*count += change
		r.Seats[seat.AddOn] = counts
	}
}

// InState counts the people whose seat for the purchase in slot is in this state.
func (r *Root) InState(slot int, state SeatState) int {
	c := r.Seats[r.Purchases[slot].AddOn]
	if count := c.of(state); count != nil {
		return *count
	}
	return r.Size() - c.Assigned - c.Waiting - c.Released - c.Outside - c.Reclaimed
}

// takesSeat reports whether a role would make its holder billable.
func (r *Root) takesSeat(roles *Roles, role Role) bool {
	return roles.Paid(role) && role >= r.BillableFrom()
}

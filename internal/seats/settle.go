package seats

import (
	"slices"
	"time"
)

// Chore is seat work for one purchase that must be done before, or apart from, serving its line.
type Chore int

// The chores, most urgent first.
const (
	NoChore Chore = iota
	// Downsize takes seats until the holders fit the quantity.
	Downsize
	// Recheck applies a changed list of groups to those in and outside the line.
	Recheck
	// Reclaim gives notice to idle holders, and takes seats whose notice has run out.
	Reclaim
)

// ChoreOf is the chore that the purchase in slot needs now.
func (r *Root) ChoreOf(slot int, now time.Time) Chore {
	purchase := r.Purchases[slot]
	switch {
	case r.Free(slot) < 0:
		return Downsize
	case purchase.RecheckFrom != 0:
		return Recheck
	case r.reclaims(slot, DateOf(now)) && !purchase.IdleCheckAt.After(now):
		return Reclaim
	}
	return NoChore
}

// HasChores reports whether any work but serving lines is due.
func (r *Root) HasChores(now time.Time) bool {
	for slot := range r.Purchases {
		if r.ChoreOf(slot, now) != NoChore {
			return true
		}
	}
	return Passed(r.NextExpiry, now)
}

// Line says how many of the earliest joiners of each class the seat job has to look at.
func (r *Root) Line(today Date) Census[Class] {
	line := Census[Class]{}
	for slot, purchase := range r.Purchases {
		free := r.Free(slot)
		serving := r.serves(slot, today)
		for class, count := range r.People {
			wanted := 0
			switch state := class.State(slot); {
			case state == Waiting && !purchase.AutoAssign:
				wanted = count
			case state == Waiting && serving:
				wanted = min(count, free)
			case state == Unassigned && serving && class.Eligible():
				wanted = count
			}
			if wanted > line[class] {
				line[class] = wanted
			}
		}
	}
	return line
}

func (r *Root) serves(slot int, today Date) bool {
	purchase := r.Purchases[slot]
	return purchase.AutoAssign && purchase.Active(today) && purchase.RecheckFrom == 0 && r.Free(slot) >= 0
}

// Serve gives free seats to the front of the line and marks the rest as waiting. front is the
// earliest joiners of those that Line asks for, in the order in which they joined.
func (l *Ledger) Serve(front []*Person) {
	l.always(func() {
		for slot, purchase := range l.Root.Purchases {
			if !purchase.AutoAssign {
				l.move(slot, l.inState(slot, front, Waiting), Unassigned, SeatsLeftLine, Manual)
			}
			if !l.Root.serves(slot, l.Today) {
				continue
			}
			line := l.inReach(slot, where(l.inState(slot, front, Unassigned, Waiting), l.eligible))
			lucky := min(len(line), l.Root.Free(slot))
			l.move(slot, line[:lucky], Assigned, SeatsAssigned, Automatic)
			l.move(slot, l.inState(slot, line[lucky:], Unassigned), Waiting, SeatsWaitlisted, Automatic)
		}
	})
}

// inReach is those whom the policy reaches. It marks the others, so that they aren't read again.
func (l *Ledger) inReach(slot int, people []*Person) []*Person {
	return slices.DeleteFunc(people, func(p *Person) bool {
		outside := !l.Root.Purchases[slot].reaches(p)
		if outside {
			l.setState(slot, p, Outside)
		}
		return outside
	})
}

// Downsize takes the seats of losers, who are the first holders in the order of least use.
func (l *Ledger) Downsize(slot int, losers []*Person) {
	l.always(func() {
		losers = l.inState(slot, losers, Assigned)
		losers = losers[:min(len(losers), max(0, -l.Root.Free(slot)))]
		l.move(slot, losers, Unassigned, SeatsUnassigned, QuantityLowered)
		if l.Root.Purchases[slot].AutoAssign {
			l.move(slot, l.inReach(slot, losers), Waiting, SeatsWaitlisted, QuantityLowered)
		}
	})
}

// Unchecked is the classes whose people a Recheck has to look at.
func (r *Root) Unchecked(slot int) Census[Class] {
	classes := Census[Class]{}
	for class, count := range r.People {
		if state := class.State(slot); state == Waiting || state == Outside {
			classes[class] = count
		}
	}
	return classes
}

// Recheck applies the policy's groups to the next people of the Unchecked classes. next is the
// place in line to go on from, or zero when they were the last.
func (l *Ledger) Recheck(slot int, people []*Person, next int64) {
	l.always(func() {
		l.reviewReach(slot, people)
		l.Root.Purchases[slot].RecheckFrom = next
	})
}

// ExpireNext notes the first expiry that is left, after those that had passed were loaded and ended.
func (l *Ledger) ExpireNext(at time.Time) { l.always(func() { l.Root.NextExpiry = at }) }

func (r *Root) calendarDue(today Date) bool {
	return r.Plan != nil && r.Plan.NextTerm.StartsOn.Reached(today) ||
		slices.ContainsFunc(r.Purchases, func(p Purchase) bool { return p.turns(today) })
}

// schedule works out when the seat job next has work. Every change ends with it, so no change has
// to know whether it could affect a seat.
func (r *Root) schedule(before *Root, now time.Time) {
	today, next := DateOf(now), r.NextExpiry
	if r.Plan != nil {
		next = Earliest(next, r.Plan.NextTerm.StartsOn.Start())
	}
	for slot := range r.Purchases {
		purchase := &r.Purchases[slot]
		for _, day := range []Date{purchase.StartsOn, purchase.ExpiresOn, purchase.Renewal.StartsOn} {
			if day > today {
				next = Earliest(next, day.Start())
			}
		}
		if r.reclaims(slot, today) {
			if r.InState(slot, Waiting) > before.InState(slot, Waiting) {
				purchase.IdleCheckAt = time.Time{}
			}
			next = Earliest(next, purchase.IdleCheckAt)
		}
	}
	if r.HasChores(now) || len(r.Line(today)) > 0 {
		next = Earliest(before.SettleAt, now)
	}
	r.SettleAt = next
}

package seats

import "slices"

// SeatsIn asks for the seats of one add-on in one state, of the people who joined first.
type SeatsIn struct {
	AddOn string
	State SeatState
	Limit int
}

// Line says whom the seat job has to look at.
type Line struct {
	Seats []SeatsIn
	// NewAfter is the place in the order of joining after which everyone has to be looked at too.
	NewAfter int64
	// Length is at least the number of people that this comes to, and zero when there is no work.
	Length int
}

// Line is whom the seat job has to look at on this day.
func (r *Root) Line(today Date) Line {
	line := Line{NewAfter: r.LastJoin}
	want := func(slot int, state SeatState, limit int) {
		if limit > 0 {
			line.Seats = append(line.Seats, SeatsIn{r.Purchases[slot].AddOn, state, limit})
			line.Length += limit
		}
	}
	for slot, purchase := range r.Purchases {
		if !r.serves(slot, today) {
			continue
		}
		want(slot, Waiting, min(r.InState(slot, Waiting), r.Free(slot)))
		if unassigned := r.InState(slot, Unassigned); unassigned > 0 && purchase.AutoAssign {
			want(slot, Unassigned, unassigned)
			line.NewAfter = min(line.NewAfter, r.Seats[purchase.AddOn].SeenUpTo)
		}
	}
	line.Length += int(r.LastJoin - line.NewAfter)
	return line
}

// HasSeatToGive reports whether any purchase has a free seat that it would assign by itself.
func (r *Root) HasSeatToGive(today Date) bool {
	for slot := range r.Purchases {
		if r.serves(slot, today) && r.Free(slot) > 0 {
			return true
		}
	}
	return false
}

// serves is false while approved requests can be granted, since they go before the line.
func (r *Root) serves(slot int, today Date) bool {
	purchase := r.Purchases[slot]
	return purchase.Active(today) && purchase.RecheckFrom == 0 && r.Free(slot) >= 0 &&
		r.grantableFor(purchase.AddOn, today) == 0
}

// Serve gives free seats to the front of the line and marks the rest as waiting. front is all those that
// Line asks for up to a place in the order of joining, in that order.
func (l *Ledger) Serve(front []*Person, upTo int64) {
	l.applyAsServer(func() {
		for slot, purchase := range l.Root.Purchases {
			if !l.Root.serves(slot, l.Today) {
				continue
			}
			if !purchase.AutoAssign {
				named := l.keepInLine(slot, l.inState(slot, front, Waiting))
				l.move(slot, named[:min(len(named), l.Root.Free(slot))], Assigned, SeatsAssigned, Automatic)
				continue
			}
			line := l.keepInLine(slot, l.inState(slot, front, Unassigned, Waiting))
			served := min(len(line), l.Root.Free(slot))
			l.assignByPolicy(slot, line[:served])
			l.move(slot, l.inState(slot, line[served:], Unassigned), Waiting, SeatsWaitlisted, Automatic)

			counts := l.Root.Seats[purchase.AddOn]
			counts.SeenUpTo = max(counts.SeenUpTo, upTo)
			l.Root.Seats[purchase.AddOn] = counts
		}
	})
}

// assignByPolicy gives seats to the front of the line, and marks those that nobody asked for by name.
func (l *Ledger) assignByPolicy(slot int, people []*Person) {
	addOn := l.Root.Purchases[slot].AddOn
	unnamed := where(people, func(p *Person) bool { return !p.Seat(addOn).Named })
	l.move(slot, people, Assigned, SeatsAssigned, Automatic)
	for _, p := range unnamed {
		l.markSeat(p, addOn, func(seat *Seat) { seat.Automatic = true })
	}
}

// belongsInLine reports whether an eligible person waits on a request or, having nothing else of the family, was
// named for the add-on or is within the groups that the policy assigns to.
func (l *Ledger) belongsInLine(slot int, p *Person) bool {
	purchase := &l.Root.Purchases[slot]
	seat := p.Seat(purchase.AddOn)
	wanted := seat.Named || purchase.AutoAssign && purchase.reaches(p)
	return (seat.Requested() || wanted && !l.Root.hasOtherOfFamily(slot, p)) && l.Roles.Eligible(p)
}

// keepInLine is those who belong in the line. It marks the others, so that they aren't read again.
func (l *Ledger) keepInLine(slot int, people []*Person) []*Person {
	return slices.DeleteFunc(people, func(p *Person) bool {
		outside := !l.belongsInLine(slot, p)
		if outside {
			l.setState(slot, p, Outside)
		}
		return outside
	})
}

// reviewLine takes out of the line those who no longer belong in it, and has the job look at those who now do.
func (l *Ledger) reviewLine(slot int, people []*Person) {
	belongs := func(p *Person) bool { return l.belongsInLine(slot, p) }
	reason := Automatic
	if !l.Root.Purchases[slot].AutoAssign {
		reason = Manual
	}
	l.move(slot, slices.DeleteFunc(l.inState(slot, people, Waiting), belongs), Outside, SeatsLeftLine, reason)
	for _, p := range where(l.inState(slot, people, Outside), belongs) {
		l.setState(slot, p, Unassigned)
	}
}

// Recheck applies a changed policy or family to the next people who hold a seat, wait or are Outside.
// next is the place in the order of joining to go on from, or zero when they were the last.
func (l *Ledger) Recheck(slot int, people []*Person, next int64) {
	l.applyAsServer(func() {
		l.reviewSeats(people)
		l.Root.Purchases[slot].RecheckFrom = next
	})
}

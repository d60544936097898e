package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

func (l *Ledger) setState(slot int, p *Person, state SeatState) {
	seat := p.Seat(l.Root.Purchases[slot].AddOn)
	l.Root.countSeat(seat, -1)
	seat.State, seat.Since, seat.Named, seat.Automatic, seat.BeforeRequest = state, l.Now, false, false, ""
	l.Root.countSeat(seat, +1)
	l.remember(p)
	p.setSeat(seat)
}

// markSeat changes what a seat says of why it is in its state.
func (l *Ledger) markSeat(p *Person, addOn string, mark func(*Seat)) {
	seat := p.Seat(addOn)
	mark(&seat)
	l.remember(p)
	p.setSeat(seat)
}

// move puts people's seats in a state and records it, each event with the counts that follow it.
// That may open or close to them the lines of the add-on's family.
func (l *Ledger) move(slot int, people []*Person, state SeatState, kind EventKind, reason Reason) {
	for chunk := range slices.Chunk(people, EventSize) {
		for _, p := range chunk {
			l.setState(slot, p, state)
		}
		l.recordSeats(kind, slot, chunk, reason, nil)
		for _, other := range l.Root.Siblings(slot) {
			l.reviewLine(other, chunk)
		}
	}
}

func (l *Ledger) inState(slot int, people []*Person, states ...SeatState) (found []*Person) {
	for _, p := range people {
		if slices.Contains(states, p.Seat(l.Root.Purchases[slot].AddOn).State) {
			found = append(found, p)
		}
	}
	return found
}

// takeSeats takes every seat and place in line from people who are no longer eligible.
func (l *Ledger) takeSeats(people []*Person) {
	for slot := range l.Root.Purchases {
		l.move(slot, l.inState(slot, people, Assigned), Outside, SeatsUnassigned, NoLongerEligible)
		l.move(slot, l.inState(slot, people, Waiting), Outside, SeatsLeftLine, NoLongerEligible)
	}
}

// reviewSeats brings people's seats in step with their memberships and suspension.
func (l *Ledger) reviewSeats(people []*Person) {
	l.takeSeats(where(people, func(p *Person) bool { return len(p.Seats) > 0 && !l.Roles.Eligible(p) }))
	for slot := range l.Root.Purchases {
		l.reviewLine(slot, people)
	}
}

// managedSlot is the slot of an add-on whose seats the caller may change.
func (l *Ledger) managedSlot(a Access, addOn string) (int, error) {
	if err := a.MayManageSeats(); err != nil {
		return 0, err
	}
	return l.Root.NeedSlot(addOn)
}

// Assign gives every listed user a seat, in place of any other of its family, or gives none.
func (l *Ledger) Assign(a Access, addOn string, userIDs []string) error {
	if err := a.Caller.May("assignSeats"); err != nil {
		return err
	}
	slot, err := l.managedSlot(a, addOn)
	if err != nil {
		return err
	}
	return l.applyOrRefuse(a.Caller, func() error { return l.assign(slot, userIDs) })
}

func (l *Ledger) assign(slot int, userIDs []string) error {
	purchase := l.Root.Purchases[slot]
	if !purchase.Active(l.Today) {
		return refusal.New(refusal.PurchaseInactive, "refusal.assign.purchaseInactive", "addOnName", purchase.Name)
	}
	people, missing := l.find(userIDs, l.Roles.Eligible)
	if missing != nil {
		return refusal.New(refusal.NotEligible, "refusal.assign.notEligible", "userId", messages.Quoted(*missing),
			"addOnName", purchase.Name, "groupName", l.Root.Name)
	}
	people = where(people, func(p *Person) bool { return p.Seat(purchase.AddOn).State != Assigned })
	if free := max(0, l.Root.Free(slot)); len(people) > free {
		return refusal.TooFewSeats(len(people), free, "refusal.assign.tooFewSeats", "addOnName", purchase.Name,
			"needed", len(people), "free", free)
	}
	l.swapOut(slot, people)
	l.move(slot, people, Assigned, SeatsAssigned, Manual)
	return nil
}

// Unassign releases the seats of those listed users who hold one, or wait for one by name or by request.
func (l *Ledger) Unassign(a Access, addOn string, userIDs []string) error {
	if err := a.Caller.May("unassignSeats"); err != nil {
		return err
	}
	slot, err := l.managedSlot(a, addOn)
	if err != nil {
		return err
	}
	return l.apply(a.Caller, func() {
		l.move(slot, l.holders(slot, userIDs...), Released, SeatsUnassigned, Manual)
		named, _ := l.find(userIDs, func(p *Person) bool { return p.Seat(addOn).chosen() })
		l.move(slot, named, Released, SeatsLeftLine, Revocation)
	})
}

func (l *Ledger) holders(slot int, userIDs ...string) []*Person {
	people, _ := l.find(userIDs, (*Person).Joined)
	return l.inState(slot, people, Assigned)
}

// Transfer moves one seat. Repeating a transfer that has happened changes nothing.
func (l *Ledger) Transfer(a Access, addOn, fromID, toID string) error {
	if err := a.Caller.May("transferSeat"); err != nil {
		return err
	}
	slot, err := l.managedSlot(a, addOn)
	switch {
	case err != nil:
		return err
	case fromID == toID:
		return refusal.Invalid("toUserId", "refusal.transfer.toHolder")
	case len(l.holders(slot, fromID, toID)) == 0:
		return refusal.Invalid("fromUserId", "refusal.transfer.holdsNoSeat", "userId", messages.Quoted(fromID),
			"addOnName", l.Root.Purchases[slot].Name)
	}
	return l.applyOrRefuse(a.Caller, func() error {
		l.move(slot, l.holders(slot, fromID), Released, SeatsUnassigned, Manual)
		return l.assign(slot, []string{toID})
	})
}

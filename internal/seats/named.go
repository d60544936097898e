package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// checkNamed refuses add-ons that the caller may not put new members in line for.
func (l *Ledger) checkNamed(a Access, addOns []string) error {
	var slots []int
	for _, addOn := range addOns {
		slot, err := l.managedSlot(a, addOn)
		if err != nil {
			return err
		}
		if slices.Contains(slots, slot) {
			return refusal.Invalid("addOns", "refusal.invite.addOnTwice", "addOnName", l.Root.Purchases[slot].Name)
		}
		for _, other := range l.Root.Siblings(slot) {
			if slices.Contains(slots, other) {
				return refusal.Invalid("addOns", "refusal.invite.addOnsOfOneFamily",
					"addOnName", l.Root.Purchases[other].Name, "otherAddOnName", l.Root.Purchases[slot].Name)
			}
		}
		slots = append(slots, slot)
	}
	return nil
}

// whyNotInLine says why naming the person for the add-on in slot does nothing, and is otherwise empty.
func (l *Ledger) whyNotInLine(slot int, p *Person) messages.Message {
	name := l.Root.Purchases[slot].Name
	if !l.Roles.Eligible(p) {
		return messages.New("outcome.notEligibleForAddOn", "addOnName", name)
	}
	if held := l.Root.heldSibling(slot, p); held != nil {
		return messages.New("outcome.keepsOtherSeat", "addOnName", name, "otherAddOnName", held.Name)
	}
	return messages.Message{}
}

// nameJoiners puts the people just added in line for add-ons, and tells in the entry of one who can't be.
func (l *Ledger) nameJoiners(entries []*Entry, addOns []string) {
	for _, addOn := range addOns {
		slot, people := l.Root.Slot(addOn), make([]*Person, len(entries))
		for i, entry := range entries {
			people[i] = l.Person(entry.User.ID)
			if why := l.whyNotInLine(slot, people[i]); !why.IsZero() {
				entry.Message = messages.Sentences{entry.Message, why}.Says()
			}
		}
		l.putInLine(slot, people)
	}
}

// putInLine names people for an add-on, whatever its policy. They get at once the seats that nobody
// ahead of them could want, and otherwise wait at their place in the order of joining.
func (l *Ledger) putInLine(slot int, people []*Person) {
	purchase := l.Root.Purchases[slot]
	people = where(people, func(p *Person) bool {
		seat := p.Seat(purchase.AddOn)
		return l.whyNotInLine(slot, p).IsZero() && seat.State != Assigned && !seat.Requested()
	})
	l.swapOut(slot, people)
	others := func(state SeatState) int { return l.Root.InState(slot, state) - len(l.inState(slot, people, state)) }
	spare := l.Root.Free(slot) - others(Waiting)
	if purchase.AutoAssign {
		spare -= others(Unassigned)
	}
	if !purchase.Active(l.Today) {
		spare = 0
	}
	served := min(max(0, spare), len(people))
	l.move(slot, people[:served], Assigned, SeatsAssigned, Manual)
	l.move(slot, people[served:], Waiting, SeatsWaitlisted, Manual)
	for _, p := range people[served:] {
		l.markSeat(p, purchase.AddOn, func(seat *Seat) { seat.Named = true })
	}
}

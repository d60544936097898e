package seats

import (
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Siblings is the slots of the other add-ons of the same family.
func (r *Root) Siblings(slot int) (siblings []int) {
	family := r.Purchases[slot].Family
	for other, purchase := range r.Purchases {
		if family != "" && purchase.Family == family && other != slot {
			siblings = append(siblings, other)
		}
	}
	return siblings
}

// siblingWhere is another add-on of the family for which holds is true, or nil.
func (r *Root) siblingWhere(slot int, holds func(Purchase) bool) *Purchase {
	for _, other := range r.Siblings(slot) {
		if holds(r.Purchases[other]) {
			return &r.Purchases[other]
		}
	}
	return nil
}

func (r *Root) automaticSibling(slot int) *Purchase {
	return r.siblingWhere(slot, func(other Purchase) bool { return other.AutoAssign })
}

func (r *Root) heldSibling(slot int, p *Person) *Purchase {
	return r.siblingWhere(slot, func(other Purchase) bool { return p.Seat(other.AddOn).State == Assigned })
}

// hasOtherOfFamily reports whether the person holds another add-on of the family, or was named for one.
func (r *Root) hasOtherOfFamily(slot int, p *Person) bool {
	return nil != r.siblingWhere(slot, func(other Purchase) bool {
		seat := p.Seat(other.AddOn)
		return seat.State == Assigned || seat.Named
	})
}

func (r *Root) checkOneAutomatic(slot int) error {
	purchase := r.Purchases[slot]
	if other := r.automaticSibling(slot); other != nil && purchase.AutoAssign {
		return refusal.Invalid("autoAssign", "refusal.policy.siblingIsAutomatic", "otherAddOnName", other.Name,
			"addOnName", purchase.Name)
	}
	return nil
}

// recheckFamily has the job look again at who belongs in the lines of an add-on and of its family.
func (r *Root) recheckFamily(slot int) {
	for _, each := range append(r.Siblings(slot), slot) {
		r.Purchases[each].RecheckFrom = 1
	}
}

// HeldTogether refuses to put an add-on into a family of which one of its holders has another.
func (r *Root) HeldTogether(slot int, userID string) error {
	purchase := r.Purchases[slot]
	return refusal.Invalid("family", "host.purchase.heldTogether", "userId", messages.Quoted(userID),
		"addOnName", purchase.Name, "family", messages.Quoted(purchase.Family))
}

// swapOut takes from people the other seats of the family, ahead of giving them the one in slot.
func (l *Ledger) swapOut(slot int, people []*Person) {
	for _, other := range l.Root.Siblings(slot) {
		l.move(other, l.inState(other, people, Assigned), Outside, SeatsUnassigned, Swapped)
		l.move(other, l.inState(other, people, Waiting), Outside, SeatsLeftLine, Swapped)
	}
}

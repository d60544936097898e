package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// giveSeats also gives those of a purchase that is not active, since its holders are kept for a renewal.
func (im *importer) giveSeats(members []MemberImport) {
	im.change(func() {
		listed := map[string]bool{}
		for _, m := range members {
			p := im.Person(m.UserID)
			if !p.Joined() {
				continue
			}
			for _, seat := range m.Seats {
				if err := im.addSeat(p, seat); err != nil {
					im.check(memberSubject(m.UserID), err)
				}
			}
			for _, addOn := range m.AddOns {
				if m.ExpiresOn.Reached(im.Today) {
					continue
				}
				listed[addOn] = true
				if err := im.putSeat(p, addOn, Assigned); err != nil {
					im.check(memberSubject(m.UserID), err)
				}
			}
		}
		for slot, purchase := range im.Root.Purchases {
			subject, holders := addOnSubject(purchase.AddOn), plural(im.Root.InState(slot, Assigned), "holder")
			switch {
			case im.Root.Free(slot) >= 0:
			case listed[purchase.AddOn]:
				im.check(subject, refusal.New(refusal.NotEnoughSeats, "It has %s and a quantity of %d.", holders,
					purchase.Quantity))
			default:
				// A lower renewal may have started since the file was written.
				im.note(subject, "has %s and a quantity of %d, so the least active lose their seats.", holders,
					purchase.Quantity)
			}
		}
	})
}

func (im *importer) addSeat(p *Person, in SeatImport) error {
	err := cmp.Or(checkChoice("state", in.State, Assigned, Waiting, Released, Reclaimed, Unassigned),
		im.checkPast("since", in.Since), im.checkPast("lastUsedAt", in.LastUsedAt))
	if err != nil {
		return err
	}
	state := cmp.Or(in.State, Unassigned)
	if im.lapsed[p.ID] && (state == Assigned || state == Waiting) && !im.Roles.Eligible(p) {
		im.note(memberSubject(p.ID), "was left without %q: the role that allowed it has ended.", in.AddOn)
		state = Unassigned
	}
	if err := im.putSeat(p, in.AddOn, state); err != nil {
		return err
	}
	im.markSeat(p, in.AddOn, func(seat *Seat) {
		seat.Since, seat.LastUsedAt = im.timeOrNow(in.Since), in.LastUsedAt.UTC().Truncate(time.Microsecond)
		seat.Automatic, seat.Named = in.Automatic && state == Assigned, in.Named && state == Waiting
	})
	return nil
}

func (im *importer) putSeat(p *Person, addOn string, state SeatState) error {
	slot := im.Root.Slot(addOn)
	switch {
	case slot < 0:
		return errNoImportedAddOn(addOn)
	case (state == Assigned || state == Waiting) && !im.Roles.Eligible(p):
		return refusal.New(refusal.NotEligible,
			"They can't hold %q: a holder is a person, not suspended, whose role allows add-ons.", addOn)
	case state == Assigned && im.Root.heldSibling(slot, p) != nil:
		return refusal.Invalid("addOns", "They hold %q and %q, which are of one family.",
			im.Root.heldSibling(slot, p).AddOn, addOn)
	}
	im.setState(slot, p, state)
	return nil
}

func errNoImportedAddOn(addOn string) error {
	return refusal.New(refusal.NotFound, "%q is not among the customer's valid addOns.", addOn)
}

package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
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
			subject, holders := addOnSubject(purchase.AddOn), im.Root.InState(slot, Assigned)
			switch {
			case im.Root.Free(slot) >= 0:
			case listed[purchase.AddOn]:
				im.check(subject, refusal.New(refusal.NotEnoughSeats, "host.import.tooManyHolders", "holders", holders,
					"quantity", purchase.Quantity))
			default:
				// A lower renewal may have started since the file was written.
				im.note(subject, "%s", messages.New("host.import.holdersLoseSeats",
					"holders", holders, "quantity", purchase.Quantity))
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
		return refusal.New(refusal.NotEligible, "host.import.notEligible", "addOn", messages.Quoted(addOn))
	case state == Assigned && im.Root.heldSibling(slot, p) != nil:
		return refusal.Invalid("addOns", "host.import.oneFamily",
			"addOn", messages.Quoted(im.Root.heldSibling(slot, p).AddOn), "otherAddOn", messages.Quoted(addOn))
	}
	im.setState(slot, p, state)
	return nil
}

func errNoImportedAddOn(addOn string) error {
	return refusal.New(refusal.NotFound, "host.import.unknownAddOn", "addOn", messages.Quoted(addOn))
}

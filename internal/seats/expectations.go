package seats

import (
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// A caller who chose from what they saw earlier, as in a dialog, can say what they expect to find. Each
// check here runs under the group's lock, before the rule that it guards, and refuses with Conflict.

// ExpectSeats refuses a new total for the plan, or for addOn, that was chosen while another number than
// the present one was bought, or waited for the renewal. Asking for either of those passes, since it is a repeat
// or costs nothing. So does a caller who expects nothing.
func (r *Root) ExpectSeats(a Access, addOn string, expected *int, total int) error {
	if err := a.MayManageSeats(); err != nil || expected == nil {
		return err
	}
	if _, err := r.NeedSlot(addOn); addOn != "" && err != nil {
		return err
	}
	chosen := r.chosenTotal(addOn)
	if chosen != *expected && chosen != total && r.seatsBought(addOn) != total {
		return refusal.New(refusal.Conflict, "refusal.seats.totalChanged", "expected", *expected, "actual", chosen)
	}
	return nil
}

// ExpectMove refuses a transfer that would only release a seat or only assign one.
func (l *Ledger) ExpectMove(a Access, addOn, fromID, toID string) error {
	slot, err := l.managedSlot(a, addOn)
	if err != nil {
		return err
	}
	name := l.Root.Purchases[slot].Name
	if len(l.holders(slot, toID)) > 0 {
		return refusal.New(refusal.Conflict, "refusal.transfer.alreadyHolds", "userId", messages.Quoted(toID),
			"addOnName", name)
	}
	if len(l.holders(slot, fromID)) == 0 {
		return refusal.New(refusal.Conflict, "refusal.transfer.noLongerHolds", "userId", messages.Quoted(fromID),
			"addOnName", name)
	}
	return nil
}

// ExpectPending refuses an invitation that has already ended, and says how it did.
func (i Invitation) ExpectPending() error {
	switch i.State {
	case Pending:
		return nil
	case Accepted:
		accepted := refusal.New(refusal.Conflict, "refusal.invitation.alreadyAccepted")
		accepted.Details = map[string]any{"accepted": true}
		return accepted
	case Expired:
		return refusal.New(refusal.Conflict, "refusal.invitation.alreadyExpired")
	default:
		return refusal.New(refusal.Conflict, "refusal.invitation.alreadyEnded")
	}
}

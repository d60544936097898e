package seats

import (
	"slices"
	"time"
)

const (
	// IdleNotice is how long a holder has to use their seat after being told that it is idle.
	IdleNotice = 3 * Day
	// idleCheckEvery is the pause between checks while someone is waiting.
	idleCheckEvery = time.Hour
)

// reclaims reports whether idle seats of the purchase have anyone to go to.
func (r *Root) reclaims(slot int, today Date) bool {
	return r.Purchases[slot].IdleDays > 0 && r.serves(slot, today) && r.Free(slot) == 0 && r.InState(slot, Waiting) > 0
}

// IdleSince is the time before which a last use, or else the assignment, makes a holder idle.
func (p Purchase) IdleSince(now time.Time) time.Time {
	return now.Add(-time.Duration(p.IdleDays) * Day)
}

// OnNotice reports whether the holder has been given notice and has not used the seat since.
func (s Seat) OnNotice() bool {
	return s.State == Assigned && s.NoticedAt.After(s.LastUsedAt) && s.NoticedAt.After(s.Since)
}

// Reclaim acts on idle holders, of whom there are no more than people waiting. lastUse is the latest
// use of the add-on by anyone, and more is set when other idle holders are still to be read.
func (l *Ledger) Reclaim(slot int, holders []*Person, lastUse time.Time, more bool) {
	l.always(func() {
		purchase := &l.Root.Purchases[slot]
		since := purchase.IdleSince(l.Now)
		reported := lastUse.After(since)
		if !more || !reported {
			purchase.IdleCheckAt = l.Now.Add(idleCheckEvery)
		}
		var fresh, overdue []*Person
		for _, p := range l.inState(slot, holders, Assigned) {
			switch seat := p.Seat(purchase.AddOn); {
			case !reported || seat.LastUsedAt.After(since):
			case !seat.OnNotice():
				seat.NoticedAt = l.Now
				fresh = append(fresh, p)
				l.edit(p, func() { p.setSeat(seat) })
				l.Mails = append(l.Mails, Mail{Kind: IdleMail, UserID: p.ID, AddOn: purchase.AddOn})
			case Passed(seat.NoticedAt.Add(IdleNotice), l.Now):
				overdue = append(overdue, p)
			}
		}
		for chunk := range slices.Chunk(fresh, EventSize) {
			l.recordSeats(SeatsIdleNotice, slot, chunk, Idle, "")
		}
		l.move(slot, overdue[:min(len(overdue), l.Root.InState(slot, Waiting))], Reclaimed, SeatsUnassigned, Idle)
	})
}

// BackInLine undoes the reclaiming of these users' seats, now that they have used the add-on.
func (l *Ledger) BackInLine(addOn string, userIDs []string) {
	people, _ := l.find(userIDs, (*Person).Joined)
	slot := l.Root.Slot(addOn)
	l.always(func() { l.move(slot, l.inState(slot, people, Reclaimed), Unassigned, SeatsBackInLine, Idle) })
}

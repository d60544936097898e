package seats

import "time"

const (
	// IdleNotice is how long a holder has to use their seat after being told that it is idle.
	IdleNotice = 3 * Day
	// idleCheckEvery is the pause between checks while someone is waiting.
	idleCheckEvery = time.Hour
	// refusalPause is the time before an address that refused a notice is tried again.
	refusalPause = 7 * Day
)

// reclaims reports whether idle seats of the purchase have anyone to go to.
func (r *Root) reclaims(slot int, today Date) bool {
	purchase := r.Purchases[slot]
	return purchase.AutoAssign && purchase.IdleDays > 0 &&
		r.serves(slot, today) && r.Free(slot) == 0 && r.InState(slot, Waiting) > 0
}

// IdleSince is the time before which a last use, or else the assignment, makes a holder idle.
func (p Purchase) IdleSince(now time.Time) time.Time {
	return now.Add(-time.Duration(p.IdleDays) * Day)
}

// idleAt reports whether the holder was idle at that time, by what is known now.
func (p Purchase) idleAt(h Holder, at time.Time) bool {
	if h.LastUsedAt.IsZero() {
		return !h.Since.After(p.IdleSince(at))
	}
	return !h.LastUsedAt.After(p.IdleSince(at))
}

// UseIsReported tells from the add-on's latest use, by anyone, whether the host still reports use.
// If it doesn't, every holder only looks idle.
func (p Purchase) UseIsReported(lastUse, now time.Time) bool { return lastUse.After(p.IdleSince(now)) }

// IdleCheck is one look at the holders of a purchase.
type IdleCheck struct {
	Channels
	Purchase Purchase
	Now      time.Time
	// Waiting is how many people wait, and so how many holders may be on notice.
	Waiting int
}

// IdleCheck starts a look at the holders of the purchase in slot.
func (l *Ledger) IdleCheck(slot int, channels Channels) IdleCheck {
	return IdleCheck{
		Channels: channels, Purchase: l.Root.Purchases[slot], Now: l.Now, Waiting: l.Root.InState(slot, Waiting),
	}
}

// next is the state that an idle holder's notice should have now.
func (c IdleCheck) next(h Holder) NoticeState {
	switch state := c.Purchase.NoticeOf(h); {
	case state == NoticeSent,
		state == NoticeMailing && c.Mail,
		state == NoticePosting && c.Webhooks,
		state == NoticeRefused && !c.Webhooks && !Passed(h.NoticedAt.Add(refusalPause), c.Now):
		return state
	case c.Mail && h.HasAddress:
		return NoticeMailing
	case c.Webhooks:
		return NoticePosting
	default:
		return NoticeImpossible
	}
}

// overdue reports whether a notice went out and its days have passed without a use.
func (c IdleCheck) overdue(h Holder) bool {
	return c.Purchase.NoticeOf(h) == NoticeSent && Passed(h.NoticedAt.Add(IdleNotice), c.Now)
}

// Due picks, from holders in the order in which they lose seats, those whose notice or seat must change.
// enough is false when they hold fewer idle ones than there are people waiting. A holder whom no notice
// reaches doesn't count, so that the next one gets it, unless there is no way to reach anyone.
func (c IdleCheck) Due(holders []Holder) (due []Holder, enough bool) {
	wanted := c.Waiting
	for _, h := range holders {
		if wanted == 0 {
			break
		}
		if !c.Purchase.idleAt(h, c.Now) {
			continue
		}
		next := c.next(h)
		if next != c.Purchase.NoticeOf(h) || c.overdue(h) {
			due = append(due, h)
		}
		if next != NoticeRefused && next != NoticeImpossible || c.Channels == (Channels{}) {
			wanted--
		}
	}
	return due, wanted == 0
}

// Reclaim gives notice to the loaded holders who are Due, or takes their seats. more is set when
// others are due besides.
func (l *Ledger) Reclaim(slot int, check IdleCheck, due []Holder, more bool) Notices {
	var changed buckets[NoticeState, *Person]
	var overdue []*Person
	for _, h := range due {
		p := l.Person(h.UserID)
		if p == nil {
			continue
		}
		// A use may have been recorded since the holder was read.
		seat := p.Seat(check.Purchase.AddOn)
		h.LastUsedAt = seat.LastUsedAt
		switch {
		case seat.State != Assigned || !check.Purchase.idleAt(h, l.Now):
		case check.overdue(h):
			overdue = append(overdue, p)
		default:
			changed.add(check.next(h), p)
		}
	}
	notices := Notices{}
	l.applyAsServer(func() {
		if !more {
			l.Root.Purchases[slot].IdleCheckAt = l.Now.Add(idleCheckEvery)
		}
		for _, state := range changed.keys {
			notices[state] = l.notice(slot, changed.items[state], state)
		}
		l.move(slot, overdue[:min(len(overdue), l.Root.InState(slot, Waiting))], Reclaimed, SeatsUnassigned, Idle)
	})
	return notices
}

// BackInLine undoes the reclaiming of these users' seats, now that they have used the add-on.
func (l *Ledger) BackInLine(addOn string, userIDs []string) {
	people, _ := l.find(userIDs, (*Person).Joined)
	slot := l.Root.Slot(addOn)
	l.applyAsServer(func() { l.move(slot, l.inState(slot, people, Reclaimed), Unassigned, SeatsBackInLine, Idle) })
}

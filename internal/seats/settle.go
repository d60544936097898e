package seats

import (
	"slices"
	"time"
)

// Task is seat work for one purchase that must be done before, or apart from, serving its line.
type Task int

// The tasks, most urgent first.
const (
	NoTask Task = iota
	// Downsize takes seats until the holders fit the quantity.
	Downsize
	// Recheck applies a changed list of groups to those in and outside the line.
	Recheck
	// Reclaim gives notice to idle holders, and takes seats whose notice has run out.
	Reclaim
)

// TaskOf is the task that the purchase in slot needs now.
func (r *Root) TaskOf(slot int, now time.Time) Task {
	purchase := r.Purchases[slot]
	switch {
	case r.Free(slot) < 0:
		return Downsize
	case purchase.RecheckFrom != 0:
		return Recheck
	case r.reclaims(slot, DateOf(now)) && !purchase.IdleCheckAt.After(now):
		return Reclaim
	}
	return NoTask
}

// HasTasks reports whether any work but serving lines is due.
func (r *Root) HasTasks(now time.Time) bool {
	for slot := range r.Purchases {
		if r.TaskOf(slot, now) != NoTask {
			return true
		}
	}
	return r.Review != Review{} || Passed(r.NextExpiry, now) || Passed(r.Dormancy.CheckAt, now) ||
		r.Grantable(DateOf(now)).Count > 0
}

// ExpireNext notes the first expiry that is left, after those that had passed were loaded and ended.
func (l *Ledger) ExpireNext(at time.Time) { l.applyAsServer(func() { l.Root.NextExpiry = at }) }

func (r *Root) calendarDue(today Date) bool {
	return r.Plan != nil && r.Plan.NextTerm.StartsOn.Reached(today) || r.trialEndIsDue(today) ||
		slices.ContainsFunc(r.Purchases, func(p Purchase) bool { return p.dateIsDue(today) })
}

// schedule works out when the seat job next has work. Every change ends with it, so no change has
// to know whether it could affect a seat.
func (r *Root) schedule(before *Root, now time.Time) {
	today, next := DateOf(now), Earliest(r.NextExpiry, r.Dormancy.CheckAt)
	if r.Plan != nil {
		next = Earliest(next, r.Plan.NextTerm.StartsOn.Start())
		// The run on the first of these days only wakes those who watch the trial's callout.
		for _, day := range []Date{r.Plan.trialWarningOn(), r.Plan.TrialEndsOn} {
			if day > today {
				next = Earliest(next, day.Start())
			}
		}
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
	if r.HasTasks(now) || r.Line(today).Length > 0 {
		next = Earliest(before.SettleAt, now)
	}
	r.SettleAt = next
}

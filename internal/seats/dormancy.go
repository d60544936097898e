package seats

import (
	"time"
)

// The seat job looks for dormant people when the next one is due, but no more often than the first of
// these and no less often than the second, which catches someone who has been reinstated.
const (
	shortestDormancyPause = time.Hour
	longestDormancyPause  = Day
)

// Dormancy is the state of a group's search for people who have stopped using the product.
type Dormancy struct {
	// People counts those who are dormant.
	People int `json:"people,omitempty"`
	// CheckAt is when the seat job next looks; zero for never.
	CheckAt time.Time `json:"checkAt,omitzero"`
	// Unreported is set while nobody at all has a recent use, so the host may not be reporting.
	Unreported bool `json:"unreported,omitempty"`
}

// UseFacts is what the store knows of the times of use in a whole group.
type UseFacts struct {
	// Latest is the last use by anyone, and Oldest the earliest QuietSince of anyone who could turn dormant.
	Latest, Oldest time.Time
}

// QuietSince is the person's last use or, if they have none, when they joined.
func (p *Person) QuietSince() time.Time {
	if p.LastActiveAt.IsZero() {
		return p.JoinedAt
	}
	return p.LastActiveAt
}

func (r *Root) dormantAfter() time.Duration {
	if r.Plan == nil {
		return 0
	}
	return time.Duration(r.Plan.DormantAfterDays) * Day
}

// DormantSince is the time at or before which a QuietSince makes someone dormant. Without
// dormantAfterDays it is zero, which is before them all.
func (r *Root) DormantSince(now time.Time) time.Time {
	if r.dormantAfter() == 0 {
		return time.Time{}
	}
	return now.Add(-r.dormantAfter())
}

// AnyoneDue reports whether someone has to turn dormant.
func (f UseFacts) AnyoneDue(since time.Time) bool {
	return !since.IsZero() && f.Latest.After(since) && Passed(f.Oldest, since)
}

// UseMovesDormancy reports whether a use at this time may make people dormant sooner than was planned:
// it is the first that the host has reported for long, or it is an old one that arrives late.
func (r *Root) UseMovesDormancy(at, now time.Time) bool {
	since := r.DormantSince(now)
	return !since.IsZero() && (r.Dormancy.Unreported || Passed(at.Add(r.dormantAfter()), r.Dormancy.CheckAt))
}

// NoteUse wakes those of these users who are dormant and now have a recent use.
func (l *Ledger) NoteUse(userIDs []string, at time.Time) {
	people, _ := l.find(userIDs, (*Person).Joined)
	l.applyAsServer(func() {
		l.wake(people)
		if l.Root.UseMovesDormancy(at, l.Now) {
			l.Root.Dormancy.CheckAt = Earliest(l.Root.Dormancy.CheckAt, l.Now)
		}
	})
}

// ReviewDormancy makes each of these people dormant or active, as their last use says. After a run
// that was given anyone the job runs again, and the run that is given nobody plans the next.
func (l *Ledger) ReviewDormancy(people []*Person, facts UseFacts) {
	l.applyAsServer(func() {
		since, dormancy := l.Root.DormantSince(l.Now), &l.Root.Dormancy
		l.wake(people)
		if facts.AnyoneDue(since) {
			l.setDormant(where(people, func(p *Person) bool { return !p.QuietSince().After(since) }), true)
		}
		dormancy.Unreported = !since.IsZero() && !facts.Latest.After(since)
		switch {
		case len(people) > 0:
		case since.IsZero():
			dormancy.CheckAt = time.Time{}
		case dormancy.Unreported || facts.Oldest.IsZero():
			dormancy.CheckAt = l.Now.Add(longestDormancyPause)
		default:
			dormancy.CheckAt = l.Now.Add(min(max(facts.Oldest.Sub(since), shortestDormancyPause), longestDormancyPause))
		}
	})
}

func (l *Ledger) wake(people []*Person) {
	since := l.Root.DormantSince(l.Now)
	l.setDormant(where(people, func(p *Person) bool { return p.QuietSince().After(since) }), false)
}

func (l *Ledger) setDormant(people []*Person, dormant bool) {
	kind := MembersWoke
	if dormant {
		kind = MembersDormant
	}
	people = where(people, func(p *Person) bool { return p.Dormant != dormant })
	for _, p := range people {
		l.edit(p, func() { p.Dormant = dormant })
	}
	l.recordWithTrails(kind, people, "")
}

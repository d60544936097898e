package seats

import (
	"cmp"
	"slices"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// SetSuspended suspends or reinstates people anywhere under the top-level group. A suspension outlasts
// the person's memberships, so it can be lifted from someone who has none.
func (l *Ledger) SetSuspended(a Access, userIDs []string, suspended bool) error {
	if err := cmp.Or(a.Caller.May("setSuspended"), a.MaySuspend()); err != nil {
		return err
	}
	people, missing := l.find(userIDs, func(p *Person) bool { return p.Joined() || p.Suspended })
	if missing != nil {
		return refusal.New(refusal.NotFound, "refusal.suspend.notMember", "userId", messages.Quoted(*missing),
			"groupName", l.Root.Name)
	}
	// The call may name a subgroup, but it is the caller's role at the top that lets them suspend.
	atTop := l.Access(a.Caller, Group{})
	for _, p := range people {
		if p.HighestRole() > atTop.ManagesUpTo() {
			return refusal.New(refusal.Forbidden, "refusal.suspend.higherRole")
		}
	}
	people = where(people, func(p *Person) bool { return p.Suspended != suspended })
	kind := MembersReinstated
	if suspended {
		kind = MembersSuspended
	}
	return l.applyWithinSeats(a.Caller, func() error {
		for _, p := range people {
			l.edit(p, func() { p.Suspended = suspended })
		}
		l.recordWithTrails(kind, people, "")
		l.reviewSeats(people)
		return nil
	})
}

// recordWithTrails records a change that holds in every group of the people's, with the trails of those groups.
func (l *Ledger) recordWithTrails(kind EventKind, people []*Person, reason Reason) {
	for chunk := range slices.Chunk(people, EventSize) {
		detail := Detail{GroupID: l.Root.GroupID, Reason: reason, Trails: make([][]Trail, len(chunk))}
		for i, p := range chunk {
			for _, m := range p.Memberships {
				detail.Trails[i] = append(detail.Trails[i], m.Trail)
			}
		}
		l.record(kind, chunk, detail)
	}
}

// forgetSuspensions ends the suspensions of those of these people who have no membership left.
func (l *Ledger) forgetSuspensions(people []*Person) {
	for _, p := range people {
		if !p.Joined() {
			l.edit(p, func() { p.Suspended = false })
		}
	}
}

package seats

import (
	"cmp"
	"slices"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// add makes people direct members of group, and ends their invitations to it.
func (l *Ledger) add(group Group, people []*Person, role Role, expiresOn Date, reason Reason) {
	l.addMembership(people, Membership{GroupID: group.ID, Trail: group.Trail, Role: role, ExpiresOn: expiresOn}, reason)
	l.endInvitations(l.addressesOf(people), Ended, UserAdded, func(i Invitation) bool { return i.Trail == group.Trail })
}

func (l *Ledger) addMembership(people []*Person, membership Membership, reason Reason) {
	stillSuspended := where(people, func(p *Person) bool { return p.Suspended && !p.Joined() })
	for _, p := range people {
		l.edit(p, func() {
			if !p.Joined() {
				l.Root.LastJoin++
				p.JoinSeq, p.JoinedAt = l.Root.LastJoin, l.Now
			}
			p.Memberships = append(p.Memberships, membership)
		})
	}
	l.recordMembership(MembersAdded, people, membership, reason)
	l.recordWithTrails(MembersSuspended, stillSuspended, StillSuspended)
}

// recordMembership records that people now have membership, and reviews their seats.
func (l *Ledger) recordMembership(kind EventKind, people []*Person, m Membership, reason Reason) {
	l.Root.NextExpiry = Earliest(l.Root.NextExpiry, m.ExpiresOn.Start())
	l.recordEach(kind, people, Detail{
		GroupID: m.GroupID, Trail: m.Trail, Role: m.Role, ExpiresOn: m.ExpiresOn, Reason: reason,
	})
	l.reviewSeats(people)
}

// remove ends the memberships that match, and of people who then have none forgets all but a suspension.
func (l *Ledger) remove(people []*Person, reason Reason, match func(Membership) bool) {
	people = where(people, func(p *Person) bool { return slices.ContainsFunc(p.Memberships, match) })
	l.noteRemovals(people, reason, match)
	var places buckets[Place, *Person]
	for _, p := range people {
		for _, m := range where(p.Memberships, match) {
			places.add(Place{GroupID: m.GroupID, Trail: m.Trail}, p)
		}
	}
	for _, place := range places.keys {
		detail := Detail{GroupID: place.GroupID, Trail: place.Trail, Reason: reason}
		l.recordEach(MembersRemoved, places.items[place], detail)
	}
	// Seats go first, while their holders are still counted, so that each event's counts are right.
	l.takeSeats(where(people, func(p *Person) bool {
		return !slices.ContainsFunc(p.Memberships, func(m Membership) bool { return !match(m) })
	}))
	for _, p := range people {
		l.edit(p, func() {
			p.Memberships = slices.DeleteFunc(p.Memberships, match)
			if !p.Joined() {
				*p = Person{User: p.User, SortName: p.SortName, Suspended: p.Suspended}
			}
		})
	}
	for _, place := range places.keys {
		l.giveUpPushedSeats(place.Trail, places.items[place])
	}
	l.reviewSeats(where(people, (*Person).Joined))
}

// Remove takes users out of a's group and, unless keepBelow, out of the groups below it.
func (l *Ledger) Remove(a Access, userIDs []string, keepBelow bool) error {
	if err := a.Caller.May("removeMembers"); err != nil {
		return err
	}
	trail := a.Group.Trail
	leaving := len(userIDs) > 0 && !slices.ContainsFunc(userIDs, func(id string) bool { return id != a.Caller.UserID })
	people, _ := l.find(userIDs, func(p *Person) bool { return l.mayAdd(a, p) })
	// The membership of a pushed group rests on that of the top-level group, so it is never kept.
	match := func(m Membership) bool {
		return m.Trail == trail || trail.Covers(m.Trail) && (!keepBelow || m.Trail.Pushed())
	}
	invited := func(i Invitation) bool { return trail.Covers(i.Trail) }

	highest := NoRole
	for _, p := range people {
		for _, m := range where(p.Memberships, match) {
			highest = max(highest, m.Role)
		}
	}
	for _, at := range l.addressesOf(people) {
		for _, invitation := range where(at.pending, invited) {
			highest = max(highest, invitation.Role)
		}
	}
	if err := a.MayManage(highest); err != nil && (!leaving || !a.Sees() || trail.Pushed()) {
		return err
	}
	return l.apply(a.Caller, func() {
		suspended := where(people, func(p *Person) bool { return p.Suspended && p.Joined() })
		l.remove(people, "", match)
		if a.Suspends() {
			l.forgetSuspensions(suspended)
		}
		l.endInvitations(l.addressesOf(people), Ended, UserLeft, invited)
	})
}

// UpdateMembers changes the role, unless it is NoRole, and the expiry of direct members.
func (l *Ledger) UpdateMembers(a Access, userIDs []string, role Role, expiresOn Optional[Date]) error {
	if err := cmp.Or(a.Caller.May("updateMembers"), a.MayGrant(role)); err != nil {
		return err
	}
	if err := l.checkExpiry(expiresOn.Value); err != nil {
		return err
	}
	trail := a.Group.Trail
	people, missing := l.find(userIDs, func(p *Person) bool { return p.DirectIn(trail) != nil })
	if missing != nil {
		return refusal.New(refusal.NotFound, "refusal.members.notDirect", "userId", messages.Quoted(*missing),
			"groupName", a.Group.Name)
	}
	return l.applyWithinSeats(a.Caller, func() error {
		var changes buckets[Membership, *Person]
		for _, p := range people {
			m := *p.DirectIn(trail)
			if err := a.MayManage(m.Role); err != nil {
				return err
			}
			m.ExpiresOn = expiresOn.Or(m.ExpiresOn)
			if role != NoRole {
				m.Role = role
			}
			if err := a.MayGrant(m.Role); err != nil && m.outlasts(*p.DirectIn(trail)) {
				return err
			}
			if m != *p.DirectIn(trail) {
				changes.add(m, p)
			}
		}
		for _, m := range changes.keys {
			l.update(changes.items[m], m, "")
		}
		return nil
	})
}

// outlasts reports whether the membership gives access for longer than the other.
func (m Membership) outlasts(other Membership) bool {
	return other.ExpiresOn != "" && !m.ExpiresOn.Reached(other.ExpiresOn)
}

func (l *Ledger) update(people []*Person, m Membership, reason Reason) {
	for _, p := range people {
		l.edit(p, func() { *p.DirectIn(m.Trail) = m })
	}
	l.recordMembership(MembersUpdated, people, m, reason)
}

func (l *Ledger) checkExpiry(expiresOn Date) error {
	if expiresOn.Reached(l.Today) {
		return refusal.Invalid("expiresOn", "refusal.members.expiryNotAhead", "today", l.Today)
	}
	return nil
}

// expire ends those of these people's memberships, and of these addresses' invitations, whose time has run out.
func (l *Ledger) expire(people []*Person, addresses []*invitedAddress) {
	if plan := l.Root.Plan; plan != nil && plan.TermStartsOn.Reached(l.Today) {
		// The term's peak began from a count that still held those whose access had ended by its first day.
		used := l.Root.Usage().Used
		l.remove(people, Expiry, func(m Membership) bool { return m.ExpiresOn.Reached(plan.TermStartsOn) })
		l.Root.lowerPeak(used - l.Root.Usage().Used)
	}
	l.remove(people, Expiry, func(m Membership) bool { return m.ExpiresOn.Reached(l.Today) })
	l.endInvitations(addresses, Expired, Expiry, func(i Invitation) bool { return Passed(i.ExpiresAt, l.Now) })
}

package seats

import (
	"cmp"
	"slices"
	"time"
)

// RestoreWithin is how soon after a deactivation a reactivation gives back what was taken.
const RestoreWithin = 30 * Day

// Departure is what a record's person had when the directory deactivated it.
type Departure struct {
	At time.Time `json:"at"`
	// Email is the user's own address at the time, and RecordEmail the record's.
	Email       string `json:"email"`
	RecordEmail string `json:"recordEmail"`
	// LastActiveAt is their last use or, for someone dormant who had none, when they joined.
	LastActiveAt time.Time `json:"lastActiveAt,omitzero"`
	Dormant      bool      `json:"dormant,omitempty"`
	// Memberships leaves out those of pushed groups, and AddOns the seats that a policy gave.
	Memberships []Membership `json:"memberships,omitempty"`
	AddOns      []string     `json:"addOns,omitempty"`
}

func (d *Departure) groupIDs() (ids []string) {
	for _, m := range cmp.Or(d, &Departure{}).Memberships {
		ids = append(ids, m.GroupID)
	}
	return ids
}

// restoresBelow reports whether a reactivation made the request, to give back a membership of a subgroup or project.
func (r Request) restoresBelow() bool {
	return r.Source == FromDirectory && r.Kind == JoinRequest && r.Trail != Top
}

// noteDeparture comes before a bound record's person is removed. What an earlier reactivation has yet to give back
// is kept too.
func (l *Ledger) noteDeparture(u *UserRecord, p *Person, wasActive bool) {
	if u.UserID == "" || u.Departure != nil && !wasActive && !p.Joined() {
		return
	}
	d := &Departure{At: l.Now, Email: p.Email, RecordEmail: u.Email(), LastActiveAt: p.LastActiveAt}
	if p.Dormant {
		d.Dormant, d.LastActiveAt = true, p.QuietSince()
	}
	d.Memberships = where(p.Memberships, func(m Membership) bool { return !m.Trail.Pushed() })
	for _, r := range where(l.openRequestsOf(Asker{UserID: p.ID}), (*Request).restoresBelow) {
		d.Memberships = append(d.Memberships, r.membership())
	}
	for _, seat := range where(p.Seats, Seat.chosen) {
		d.AddOns = append(d.AddOns, seat.AddOn)
	}
	if earlier := u.Departure; wasActive && earlier != nil {
		d.Memberships = append(d.Memberships,
			where(earlier.Memberships, func(m Membership) bool { return p.DirectIn(m.Trail) == nil })...)
		d.AddOns = append(d.AddOns,
			where(earlier.AddOns, func(addOn string) bool { return !p.Seat(addOn).chosen() })...)
	}
	l.editRecord(u, func() {
		u.Departure = d
		l.keepMappedRole(u)
	})
}

// keepMappedRole carries a role for which the directory is waiting over a departure, which ends the request.
func (l *Ledger) keepMappedRole(u *UserRecord) {
	top := (&Person{Memberships: u.Departure.Memberships}).DirectIn(Top)
	for _, r := range l.openRequestsOf(Asker{UserID: u.UserID}, Asker{Email: u.MatchedEmail}) {
		switch {
		case top == nil || r.Source != FromDirectory || r.Trail != Top:
		case r.Kind == JoinRequest:
			top.Role = r.Role
		case r.Kind == RoleRequest:
			// The role that comes back then counts as the directory's, and is mapped again.
			u.Role = top.Role
		}
	}
}

// prepareReturn readies a record that is being activated. If it or its user has been given another address since it
// was deactivated, and the two now differ, it may stand for a successor, so it starts afresh.
func (l *Ledger) prepareReturn(u *UserRecord) {
	d, p := u.Departure, l.Person(u.UserID)
	switch {
	case d == nil:
	case p.Email != u.Email() && (p.Email != d.Email || u.Email() != d.RecordEmail):
		u.UserID, u.MatchedEmail, u.Departure, u.Role, u.MappedGroups = "", "", nil, NoRole, ""
	case Passed(d.At.Add(RestoreWithin), l.Now):
		u.Departure = nil
	}
}

// kept is the memberships that a reactivation gives back: those whose group, role and time are still there.
func (l *Ledger) kept(u *UserRecord) []Membership {
	return where(cmp.Or(u.Departure, &Departure{}).Memberships, func(m Membership) bool {
		group, exists := l.groups[m.GroupID]
		return exists && group.Trail == m.Trail && !slices.ContainsFunc(l.DeletedGroups, func(gone Trail) bool {
			return gone.Covers(m.Trail)
		}) && m.Role > NoRole && !m.ExpiresOn.Reached(l.Today)
	})
}

// keptTop is the membership of the top-level group to give back, or nil. A directory never makes an owner there.
func (l *Ledger) keptTop(u *UserRecord) *Membership {
	if m := (&Person{Memberships: l.kept(u)}).DirectIn(Top); m != nil && m.Role != l.Roles.Owner() {
		return m
	}
	return nil
}

// restore gives someone who is back in the top-level group the rest of what they had. What lacks a seat waits for one.
func (l *Ledger) restore(u *UserRecord) {
	if u.Departure == nil {
		return
	}
	p, d := l.Person(u.UserID), u.Departure
	l.restoreUse(p, d)
	for _, m := range where(l.kept(u), func(m Membership) bool { return m.Trail != Top }) {
		asked := l.directoryRequest(JoinRequest, l.groups[m.GroupID])
		asked.UserID, asked.Role, asked.ExpiresOn = p.ID, m.Role, m.ExpiresOn
		l.provide(asked)
	}
	if !l.Roles.Eligible(p) && slices.ContainsFunc(l.openRequestsOf(Asker{UserID: p.ID}), (*Request).restoresBelow) {
		// Their add-on seats wait for the role that allows them.
		if len(d.Memberships) > 0 {
			rest := *d
			rest.Memberships = nil
			l.editRecord(u, func() { u.Departure = &rest })
		}
		return
	}
	for _, addOn := range d.AddOns {
		l.putInLine(l.Root.Slot(addOn), []*Person{p})
	}
	l.editRecord(u, func() { u.Departure = nil })
}

// restoreUse keeps someone who has just come back from counting as a newcomer, who is billed until they turn dormant.
func (l *Ledger) restoreUse(p *Person, d *Departure) {
	if !p.JoinedAt.Equal(l.Now) || d.LastActiveAt.IsZero() {
		return
	}
	l.edit(p, func() { p.LastActiveAt = d.LastActiveAt })
	if d.Dormant && !p.QuietSince().After(l.Root.DormantSince(l.Now)) {
		l.setDormant([]*Person{p}, true)
	}
}

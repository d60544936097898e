package seats

import (
	"cmp"
	"slices"
)

// matchChangedRecords matches the records of those whose memberships, address, invitations or requests a change
// has moved. A group without a directory pays nothing.
func (l *Ledger) matchChangedRecords(c *change) {
	if l.Root.Directory.Users == 0 {
		return
	}
	askers := l.askersIn(c, func(e Edit) bool {
		return len(c.reviewed) > 0 || e.Before.Email != e.After.Email ||
			!slices.Equal(e.Before.Memberships, e.After.Memberships)
	})
	acceptors := map[string]*Person{}
	for _, invitation := range l.Invitations[len(c.journal.Invitations):] {
		if invitation.State == Accepted && invitation.Trail == Top {
			acceptors[invitation.Email] = l.Person(invitation.AcceptedBy)
			askers = append(askers, Asker{UserID: invitation.AcceptedBy})
		}
	}
	l.Load(Needs{RecordsOf: askers})
	if records := l.loadAround(l.recordsOf(askers...)); len(records) > 0 {
		_ = l.apply(DirectoryCaller, func() {
			for _, edit := range l.RequestEdits[len(c.journal.RequestEdits):] {
				l.noteJoinedAlone(edit.After)
			}
			l.matchRecords(records, acceptors)
		})
	}
}

// matchRecords makes the group what its directory's records say, and is safe to repeat. acceptors has, by its address,
// whoever has just accepted an invitation.
func (l *Ledger) matchRecords(records []*UserRecord, acceptors map[string]*Person) {
	var members []*UserRecord
	for _, u := range where(records, func(u *UserRecord) bool { return !u.Deleted }) {
		if l.bind(u, acceptors[u.Email()]); !u.Active {
			continue
		}
		if !u.Offered {
			l.offerPlace(u)
		}
		if l.isMember(u) {
			l.restore(u)
			members = append(members, u)
		} else {
			l.mapWaitingRole(u)
		}
	}
	l.mapRoles(members)
	l.placeInPushed(members)
	for _, u := range records {
		if leftOut := u.Active && u.Offered && !l.hasPlace(u); leftOut != u.LeftOut {
			l.editRecord(u, func() {
				// Whoever lets them in later chooses what they get.
				if u.LeftOut = leftOut; leftOut {
					u.Departure = nil
				}
			})
		}
	}
}

// isMember reports whether a record is bound to a direct member of the top-level group.
func (l *Ledger) isMember(u *UserRecord) bool {
	return u.UserID != "" && l.Person(u.UserID).DirectIn(Top) != nil
}

// bind binds a record to the user with its address, if the customer has a claim on them: the address is at one of
// its domains, or they are in the group. Anyone else is bound by accepting the invitation.
func (l *Ledger) bind(u *UserRecord, acceptor *Person) {
	p := l.userAt(u.Email())
	if u.Active {
		p = cmp.Or(acceptor, p)
	}
	if u.UserID != "" || p == nil || !p.Joined() && !l.Root.Domains.Has(p.Email) ||
		l.otherActive(u, Asker{UserID: p.ID}) != nil {
		return
	}
	// An invitation becomes a membership, unless an owner has ended it.
	l.editRecord(u, func() { u.UserID, u.MatchedEmail, u.Offered = p.ID, u.Email(), u.LeftOut && u.Offered })
	if !u.Active && l.otherActive(u, Asker{Email: u.Email()}) == nil {
		l.noteDeparture(u, p, false)
		l.bar(Asker{UserID: p.ID})
	}
}

// offerPlace gets an active record's person a membership, an invitation or a place in line for either.
func (l *Ledger) offerPlace(u *UserRecord) {
	p, domains := l.personOf(u), l.Root.Domains
	for _, email := range u.Addresses() {
		l.unbar(Asker{Email: email})
	}
	if p != nil {
		l.unbar(p.asker())
	}
	asked := l.directoryRequest(JoinRequest, l.Root.top())
	switch {
	case u.UserID != "" && (p.Joined() || domains.Has(u.MatchedEmail) || domains.Has(p.Email)):
		asked.UserID = p.ID
	case u.UserID != "":
		// Not the record's present address: whoever accepts there might not be the user to whom it is bound.
		asked.Email = u.MatchedEmail
	case u.Email() == "", domains.Has(u.Email()), p != nil && l.otherActive(u, Asker{UserID: p.ID}) != nil:
		// An address at the customer's own domain needs no invitation, only its user.
		return
	default:
		asked.Email = u.Email()
	}
	l.editRecord(u, func() {
		u.Offered = true
		if kept := l.keptTop(u); kept != nil {
			asked.Role, asked.ExpiresOn = kept.Role, kept.ExpiresOn
		} else if !l.isMember(u) {
			u.MappedGroups, u.Role = l.Root.Directory.roleOf(u, l.Roles)
			asked.Role = u.Role
		}
	})
	// A product whose only role is the owner's has none that a directory may give.
	if asked.Role != NoRole {
		l.provide(asked)
	}
}

func (l *Ledger) directoryRequest(kind RequestKind, group Group) Request {
	return Request{Kind: kind, GroupID: group.ID, GroupKind: group.Kind, Trail: group.Trail, Source: FromDirectory}
}

// hasPlace reports whether a record's person is in the top-level group, invited to it, or waiting to join it.
func (l *Ledger) hasPlace(u *UserRecord) bool {
	p := l.personOf(u)
	return p != nil && p.DirectIn(Top) != nil || l.requestToJoin(u) != nil ||
		slices.ContainsFunc(l.askersOf(u), func(asker Asker) bool {
			return l.addresses[asker.Email] != nil && l.addresses[asker.Email].to(Top) != nil
		})
}

// requestToJoin is the open request for a record's person or address to join the top-level group, or nil.
func (l *Ledger) requestToJoin(u *UserRecord) *Request {
	askers := []Asker{{Email: u.Email()}, {Email: u.MatchedEmail}}
	if p := l.personOf(u); p != nil {
		askers = append(askers, Asker{UserID: p.ID})
	}
	return cmp.Or(where(l.openRequestsOf(askers...), func(r *Request) bool {
		return r.Kind == JoinRequest && r.Trail == Top
	})...)
}

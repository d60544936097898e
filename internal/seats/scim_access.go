package seats

import "github.com/seatwarden/seatwarden/internal/refusal"

// activateScimUser gets an active record's person a membership, an invitation or a place in line for either.
func (l *Ledger) activateScimUser(u *ScimUser, conflicts ScimConflicts) (err error) {
	p, domains := l.ScimPerson(u), l.Root.Domains
	for _, email := range u.Addresses() {
		l.SetBarred(Asker{Email: email}, false)
	}
	if p != nil {
		l.SetBarred(Asker{UserID: p.ID, Email: p.Email}, false)
	}
	var asker Asker
	switch {
	case u.UserID == "":
		// An address at the customer's own domain needs no invitation, only its user.
		if !domains.Has(u.Email()) && conflicts.Person == 0 {
			asker.Email = u.Email()
		}
	case p.Joined() || domains.Has(u.MatchedEmail) || domains.Has(p.Email):
		asker.UserID = p.ID
	default:
		// Not the record's present address: whoever accepts there might not be the user to whom it is bound.
		asker.Email = u.MatchedEmail
	}
	if asker != (Asker{}) {
		_, err = l.Provision(ScimCaller, asker, l.Roles.Default)
	}
	if u.UserID != "" {
		l.followScimUsers([]*ScimUser{u})
	}
	return err
}

// deactivateScimUser removes a record's person, ends their invitations and requests, and closes links and
// domains to them.
// A suspension stays. Someone whom another active record stands for is left alone.
func (l *Ledger) deactivateScimUser(u *ScimUser, conflicts ScimConflicts) error {
	p, addresses := l.ScimPerson(u), u.Addresses()
	if conflicts.Person != 0 || u.UserID == "" && conflicts.Emails[u.Email()] != 0 {
		return nil
	}
	err := l.apply(ScimCaller, func() {
		var askers []Asker
		if p != nil {
			askers, addresses = []Asker{{UserID: p.ID}}, append(addresses, p.Email)
			l.remove([]*Person{p}, "", func(Membership) bool { return true })
		}
		for _, email := range addresses {
			// The address may have passed to somebody else.
			if holder := l.byEmail[email]; email != "" && conflicts.Emails[email] == 0 &&
				(holder == nil || holder == p) {
				askers = append(askers, Asker{Email: email})
				l.endInvitations([]*invitedAddress{l.invited(email)}, Ended, UserLeft,
					func(Invitation) bool { return true })
			}
		}
		for _, asker := range askers {
			l.endRequests(l.openRequestsOf(asker), RequestWithdrawn, UserLeft)
			l.SetBarred(asker, true)
		}
	})
	if refusal.CodeOf(err) == refusal.LastOwner {
		return refusal.New(refusal.LastOwner,
			"This user is the last owner of %s, so they can't be deactivated or deleted. "+
				"Have them make someone else an owner on the Members page, and then retry.", l.Root.Name)
	}
	return err
}

// withdrawScimOffer takes back what the directory asked for an address that a record no longer has.
func (l *Ledger) withdrawScimOffer(email string) {
	_ = l.apply(ScimCaller, func() {
		l.endInvitations([]*invitedAddress{l.invited(email)}, Ended, Revocation, func(i Invitation) bool {
			return i.Trail == Top && i.InvitedBy == ""
		})
		l.endRequests(l.openRequestsOf(Asker{Email: email}.Each()...), RequestWithdrawn, UserLeft)
	})
}

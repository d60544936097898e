package seats

import "slices"

// invitedAddress is the pending invitations of one email address under the top-level group.
type invitedAddress struct {
	email   string
	pending []Invitation
	// hold is how the census counts the address now.
	hold Class
}

// to is the pending invitation to a place, or nil.
func (at *invitedAddress) to(trail Trail) *Invitation {
	if i := slices.IndexFunc(at.pending, func(i Invitation) bool { return i.Trail == trail }); i >= 0 {
		return &at.pending[i]
	}
	return nil
}

func (at *invitedAddress) has(invitationID int64) bool {
	return slices.ContainsFunc(at.pending, func(i Invitation) bool { return i.ID == invitationID })
}

// invited is the invitations to an address that has been loaded.
func (l *Ledger) invited(email string) *invitedAddress {
	at := l.addresses[email]
	if at == nil {
		l.userAt(email)
		at = &invitedAddress{email: email}
		l.addresses[email] = at
		l.addressList = append(l.addressList, at)
	}
	return at
}

func (l *Ledger) addressesOf(people []*Person) (found []*invitedAddress) {
	for _, p := range people {
		if at := l.addresses[p.Email]; at != nil {
			found = append(found, at)
		}
	}
	return found
}

func (l *Ledger) holdOf(at *invitedAddress) Class {
	invited := NoRole
	for _, invitation := range at.pending {
		if l.Roles.Paid(invitation.Role) {
			invited = max(invited, invitation.Role)
		}
	}
	return Class{Role: invited, Paid: l.Roles.paidRole(l.userAt(at.email))}
}

// setPending is the one way to change an address. It keeps the census of holds right.
func (l *Ledger) setPending(at *invitedAddress, pending []Invitation) {
	if _, saved := l.addressUndo[at]; !saved {
		l.addressUndo[at], l.changing.addresses = *at, append(l.changing.addresses, at)
	}
	l.Root.countHold(at.hold, -1)
	at.pending = pending
	at.hold = l.holdOf(at)
	l.Root.countHold(at.hold, +1)
}

func (l *Ledger) recount(email string) {
	if at := l.addresses[email]; at != nil {
		l.setPending(at, at.pending)
	}
}

// invitersOf lists those who have invited a user's address. p may be nil.
func (l *Ledger) invitersOf(p *Person) (userIDs []string) {
	if p != nil && l.addresses[p.Email] != nil {
		for _, invitation := range l.addresses[p.Email].pending {
			userIDs = append(userIDs, invitation.InvitedBy)
		}
	}
	return userIDs
}

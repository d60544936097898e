package seats

// Reidentify gives loaded people their new names and addresses; the new addresses are loaded too.
// It is never refused: the host is the truth about who is who.
func (l *Ledger) Reidentify(changed []*Person) {
	l.always(func() {
		for _, user := range changed {
			p := l.people[user.ID]
			if !p.Joined() {
				continue
			}
			former := p.Email
			l.edit(p, func() {
				p.User, p.SortName = user.User, user.SortName
				if l.byEmail[former] == p {
					delete(l.byEmail, former)
				}
				if p.Email != "" {
					l.byEmail[p.Email] = p
				}
			})
			l.recount(former)
		}
	})
}

// Erase takes a loaded user out of the group, and ends the invitations to their address.
func (l *Ledger) Erase(userID string) error {
	p := l.people[userID]
	return l.apply(ServiceKey, func() error {
		first := len(l.Events)
		l.remove([]*Person{p}, UserGone, func(Membership) bool { return true })
		l.endInvitations(l.addressesOf([]*Person{p}), Ended, UserGone, func(Invitation) bool { return true })
		for _, event := range l.Events[first:] {
			for i := range event.Users {
				event.Users[i] = DeletedUser(userID)
			}
		}
		return nil
	})
}

package seats

import "slices"

// noteLostRights lists those whom the change being applied may have left able to grant less than before.
func (l *Ledger) noteLostRights() {
	var lost []string
	for p, before := range l.personUndo {
		if l.mayGrantLess(before, p) {
			lost = append(lost, p.ID)
		}
	}
	l.Root.LostRights = slices.Concat(l.Root.LostRights, lost)
}

// mayGrantLess reports whether someone who managed members anywhere has lost or changed any membership.
// What they may grant in one place can rest on their roles in several.
func (l *Ledger) mayGrantLess(before, after *Person) bool {
	manages := func(m Membership) bool { return l.Roles.abilitiesOf(m.Role).has(setOf(ManageProjectMembers)) }
	kept := len(after.Memberships) >= len(before.Memberships) &&
		slices.Equal(before.Memberships, after.Memberships[:len(before.Memberships)])
	return !before.Suspended && (after.Suspended || !kept) && slices.ContainsFunc(before.Memberships, manages)
}

// StillGrants reports whether the maker of an offer of role in group could make it now. makerID is a
// loaded user's, or empty for the host.
func (l *Ledger) StillGrants(makerID string, group Group, role Role) bool {
	return makerID == "" || l.Access(Caller{UserID: makerID}, group).Grants(role)
}

// EndStaleInvitations ends the loaded invitations that the first count users of LostRights could no
// longer make, and takes those users off the list. They are loaded, and groups has the
// groups of their invitations by id.
func (l *Ledger) EndStaleInvitations(count int, groups map[string]Group) {
	inviters := make(map[string]bool, count)
	for _, id := range l.Root.LostRights[:count] {
		inviters[id] = true
	}
	l.applyAsServer(func() {
		l.Root.LostRights = l.Root.LostRights[count:]
		l.endInvitations(l.addressList, Ended, InviterLostRight, func(i Invitation) bool {
			return inviters[i.InvitedBy] && !l.StillGrants(i.InvitedBy, groups[i.GroupID], i.Role)
		})
	})
}

package seats

import (
	"maps"
	"slices"
)

// Offer is the pending invitations of one inviter to one role in one group.
type Offer struct {
	Group     Group
	InviterID string
	Role      Role
	Emails    []string
}

// StillGrants reports whether the maker of an offer of role in group could make it now. makerID is a
// loaded user's, or empty for the host.
func (l *Ledger) StillGrants(makerID string, group Group, role Role) bool {
	return makerID == "" || l.Access(Caller{UserID: makerID}, group).Grants(role)
}

// endStaleOffers ends the invitations and join links that their makers could no longer make.
func (l *Ledger) endStaleOffers(c *change) {
	makerIDs := slices.Clone(c.reviewed)
	for _, edit := range c.people {
		if l.mayGrantLess(edit.Before, edit.After) {
			makerIDs = append(makerIDs, edit.After.ID)
		}
	}
	if len(makerIDs) == 0 {
		return
	}
	var stale []string
	for _, offer := range l.Load(Needs{OffersBy: makerIDs}).Offers {
		if put(&l.groups, offer.Group.ID, offer.Group); !l.StillGrants(offer.InviterID, offer.Group, offer.Role) {
			stale = append(stale, offer.Emails...)
		}
	}
	l.Load(Needs{Emails: stale})
	concerned := make(map[string]bool, len(makerIDs))
	for _, id := range makerIDs {
		concerned[id] = true
	}
	l.applyAsServer(func() {
		l.endLinks(InviterLostRight, func(k JoinLink) bool {
			return concerned[k.CreatedBy] && !l.StillGrants(k.CreatedBy, k.group(), k.Role)
		})
		l.endInvitations(l.addressList, Ended, InviterLostRight, func(i Invitation) bool {
			return concerned[i.InvitedBy] && !l.StillGrants(i.InvitedBy, l.groups[i.GroupID], i.Role)
		})
	})
}

// mayGrantLess reports whether someone who managed members anywhere has lost or changed any membership.
// What they may grant in one place can rest on their roles in several.
func (l *Ledger) mayGrantLess(before, after *Person) bool {
	manages := func(m Membership) bool { return l.Roles.abilitiesOf(m.Role).has(setOf(ManageProjectMembers)) }
	kept := len(after.Memberships) >= len(before.Memberships) &&
		slices.Equal(before.Memberships, after.Memberships[:len(before.Memberships)])
	return !before.Suspended && (after.Suspended || !kept) && slices.ContainsFunc(before.Memberships, manages)
}

// endLinks ends the loaded join links that match.
func (l *Ledger) endLinks(reason Reason, match func(JoinLink) bool) {
	for _, id := range slices.Sorted(maps.Keys(l.links)) {
		if link := l.links[id]; match(link) && !slices.Contains(l.EndedLinks, id) {
			l.EndedLinks = append(l.EndedLinks, id)
			l.recordLink(JoinLinkEnded, link, reason)
		}
	}
}

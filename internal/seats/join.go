package seats

import "github.com/seatwarden/seatwarden/internal/address"

// Join is one call of join.
type Join struct {
	// Link is nil for joining by a domain. Its maker is loaded.
	Link *JoinLink
	Note string
	// Removals are the caller's, as stored.
	Removals Removals
}

// Join asks for a membership of a's group for the caller, whose latest request for one is loaded.
func (l *Ledger) Join(a Access, call Join) (r *Request, err error) {
	p, link := l.people[a.Caller.UserID], call.Link
	asked := Request{
		Asker: Asker{UserID: a.Caller.UserID}, GroupID: a.Group.ID, GroupKind: a.Group.Kind, Trail: a.Group.Trail,
		Note: call.Note,
	}
	// Loading the caller may just have ended a membership that had expired, and that removal isn't stored yet.
	unsaved := Removals(where(l.Removals, func(r Removal) bool { return r.Asker == asked.Asker && !r.Cleared }))
	needsApproval := call.Removals.From(asked.Trail) || unsaved.From(asked.Trail)
	if link != nil {
		if p == nil || p.Suspended || !l.StillGrants(link.CreatedBy, a.Group, link.Role) {
			return nil, ErrNoJoinLink
		}
		asked.Source, asked.LinkID, asked.Role = FromLink, link.ID, link.Role
		needsApproval = needsApproval || link.AsksApproval(l.Root, l.Access(link.Maker(), a.Group))
	} else {
		domains := l.Root.Domains
		if p == nil || p.Suspended || asked.Trail != Top || !domains.Admits(p.Email) {
			return nil, ErrNoGroup
		}
		asked.Source, asked.Domain, asked.Role = FromDomain, address.Domain(p.Email), domains.RoleGiven(l.Roles)
		needsApproval = needsApproval || domains.Join != DomainJoinOpen
	}
	switch r, err = l.askedBefore(&asked, "You are already a member of "+a.Group.Name+"."); {
	case r != nil || err != nil:
		return r, err
	case call.Removals.Barred():
		return nil, ErrBarred
	}
	err = l.applyWithinSeats(a.Caller, func() error {
		if link != nil {
			if err := link.Usable(l.Today); err != nil {
				return err
			}
			l.UsedLinks = append(l.UsedLinks, link.ID)
		}
		r = l.ask(asked, needsApproval)
		return nil
	})
	return r, err
}

package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Join is one call of join.
type Join struct {
	// Link is nil for joining by a domain.
	Link *JoinLink
	Note string
}

// Join asks for a membership of a's group for the caller, whose latest request for one is loaded.
func (l *Ledger) Join(a Access, call Join) (r *Request, err error) {
	p, link, asked := l.Person(a.Caller.UserID), call.Link, newRequestOf(a.Caller, JoinRequest, a.Group, call.Note)
	missing := ErrNoGroup
	if link != nil {
		missing, asked.Source, asked.LinkID, asked.Role = ErrNoJoinLink, FromLink, link.ID, link.Role
		put(&l.links, link.ID, *link)
	}
	if p == nil || p.Suspended || link == nil && asked.Trail != Top {
		return nil, missing
	}
	if link == nil {
		asked.Source, asked.Domain, asked.Role = FromDomain, address.Domain(p.Email), l.Root.Domains.RoleGiven(l.Roles)
	}
	l.loadToJudge([]*Request{&asked}, p.asker())
	removals := l.removalsOf(p.asker())
	needsApproval := removals.From(asked.Trail) || l.lacksApproval(&asked)

	// A way in that needs no approval goes before a request that does, and one with a seat before one that waits.
	open := l.openLike(asked)
	better := open != nil && !needsApproval && (link == nil || link.Usable(l.Today) == nil) &&
		(open.State == RequestPending || l.fitsNow(&asked))
	switch {
	case !l.wayInIsOpen(&asked):
		return nil, missing
	case open != nil && !better:
		return open, nil
	case l.fulfilled(&asked):
		return l.alreadyHas(asked, refusal.New(refusal.AlreadyExists, "refusal.join.alreadyMember",
			"groupName", a.Group.Name))
	case removals.Barred():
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

// wayInIsOpen reports whether the link or the domain that a request came by still leads in.
func (l *Ledger) wayInIsOpen(r *Request) bool {
	switch r.Source {
	case FromLink:
		link, exists := l.links[r.LinkID]
		return exists && !slices.Contains(l.EndedLinks, link.ID) &&
			l.StillGrants(link.CreatedBy, link.group(), link.Role)
	case FromDomain:
		return l.Root.Domains.Admits(l.Person(r.UserID).Email)
	default:
		return true
	}
}

// lacksApproval reports whether a request that nobody has approved would need that if it were made now.
func (l *Ledger) lacksApproval(r *Request) bool {
	switch link := l.links[r.LinkID]; {
	case r.Approved:
		return false
	case r.Source == FromLink:
		return link.AsksApproval(l.Root, l.Access(link.Maker(), link.group()))
	case r.Source == FromDomain:
		return l.Root.Domains.Join != DomainJoinOpen
	}
	return r.Source == FromMember
}

// letIn makes the membership that a request to join asks for. Someone who also has an invitation there gets the
// better of the two: at once if the host has verified their address, and otherwise by accepting it.
func (l *Ledger) letIn(r *Request, reason Reason) {
	p, m := l.Person(r.UserID), Membership{GroupID: r.GroupID, Trail: r.Trail, Role: r.Role, ExpiresOn: r.ExpiresOn}
	var invitation *Invitation
	if at := l.addresses[p.Email]; at != nil {
		invitation = at.to(r.Trail)
	}
	if invitation == nil {
		l.addMembership([]*Person{p}, m, reason)
		return
	}
	invited := *r
	invited.Role = invitation.Role
	hasSeat := !l.needsSeat(&invited) || l.needsSeat(r) || l.Root.FreeSeats("", l.Today) > 0
	switch higher := invitation.Role > m.Role; {
	case hasSeat && l.Root.Domains.Has(p.Email) && l.StillGrants(invitation.InvitedBy, r.group(), invitation.Role):
		if higher {
			m, reason = invitation.Membership, Acceptance
		}
		l.redeem(*invitation, p, m, reason)
	case higher:
		l.addMembership([]*Person{p}, m, reason)
	default:
		l.add(r.group(), []*Person{p}, m.Role, m.ExpiresOn, reason)
	}
}

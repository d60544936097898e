package store

import (
	"cmp"
	"context"
	"errors"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// domainOffersShown is how many groups with the same domain a user is offered.
const domainOffersShown = 20

// JoinOffer is what a user may know of a group that a link or their domain lets them ask to join.
type JoinOffer struct {
	GroupID, GroupName string
	// RootName is empty for a top-level group.
	RootName      string
	Role          seats.Role
	NeedsApproval bool
	// Joined is the group, if the caller is a direct member already.
	Joined *Group
	// Request is the caller's latest to join the group.
	Request *Request
	// Unusable says why a link takes no more requests.
	Unusable error
}

// Join asks for a membership for the caller: by a link's token, or else by the caller's domain.
func (s *Store) Join(ctx context.Context, by seats.Caller, token, groupID, note string) (*Request, error) {
	note, err := s.Limits.ReadNote(note)
	if err := cmp.Or(by.MayAsk(), err); err != nil {
		return nil, err
	}
	change := write.Change{By: by, GroupID: groupID}
	switch {
	case (token == "") == (groupID == ""):
		return nil, refusal.Invalid("token", "refusal.join.tokenOrGroup")
	case token != "":
		link, err := joinLinkByToken(ctx, s.db.Lookups, token)
		if err != nil {
			return nil, err
		}
		change.GroupID, change.UserIDs = link.GroupID, []string{link.CreatedBy}
	default:
		// A stranger must not get to hold the group's lock.
		if offers, err := s.domainGroups(ctx, by, groupID); len(offers) == 0 {
			return nil, cmp.Or[error](err, seats.ErrNoGroup)
		}
	}
	join := func(ctx context.Context, tx *write.Tx, a seats.Access) (_ []*seats.Request, err error) {
		call := seats.Join{Note: note}
		if token != "" {
			if call.Link, err = joinLinkByToken(ctx, tx.DB, token); err != nil {
				return nil, err
			}
		}
		if _, err := loadRequests(ctx, tx,
			latestRequest(tx.DB, a.Group, by.Asker(), seats.JoinRequest, "")); err != nil {
			return nil, err
		}
		r, err := tx.Join(a, call)
		return []*seats.Request{r}, err
	}
	r, err := onlyRequest(s.changeRequests(ctx, change, join))
	if token != "" && errors.Is(err, seats.ErrNoGroup) {
		err = seats.ErrNoJoinLink
	}
	return r, err
}

// PreviewJoinLink tells a user what a token is for, without using it. A link that takes no more requests
// still shows a request that was made, and a membership.
func (s *Store) PreviewJoinLink(ctx context.Context, by seats.Caller, token string) (*JoinOffer, error) {
	link, err := joinLinkByToken(ctx, s.db.Lookups, token)
	if err != nil {
		return nil, err
	}
	// The maker's membership may have expired since the last job ran.
	group, err := s.GroupByID(ctx, link.Maker(), link.GroupID)
	if group == nil || !group.Access.Grants(link.Role) {
		return nil, cmp.Or[error](err, seats.ErrNoJoinLink)
	}
	user, err := s.UserByID(ctx, by.UserID)
	if err != nil {
		return nil, err
	}
	offer, err := s.offerTo(ctx, by, user, link.GroupID, link.Role, link.AsksApproval(group.Root, group.Access))
	switch {
	case errors.Is(err, seats.ErrNoGroup):
		return nil, seats.ErrNoJoinLink
	case err == nil && offer.Joined == nil && (offer.Request == nil || offer.Request.LinkID != link.ID):
		err = link.Usable(group.Today())
	case err == nil:
		offer.Unusable = link.Usable(group.Today())
	}
	return offer, err
}

// offerTo is ErrNoGroup for a suspended user, and ErrBarred for one whom the directory has removed.
func (s *Store) offerTo(
	ctx context.Context, by seats.Caller, user seats.User, groupID string, role seats.Role, needsApproval bool,
) (*JoinOffer, error) {
	found, err := s.lookups.FactsByID(ctx, by.UserID, groupID)
	if err != nil || found == nil || found.Self.Suspended {
		return nil, cmp.Or[error](err, seats.ErrNoGroup)
	}
	group := found.Group
	offer := &JoinOffer{GroupID: group.ID, GroupName: group.Name, Role: role}
	if group.Trail != seats.Top {
		offer.RootName = found.Root.Name
	}
	if seen := s.visible(by, found); seen != nil && seen.Access.Direct {
		offer.Joined = seen
	}
	suspended, err := s.db.Lookups.NewSelect().Table("suspensions").
		Where("root_id = ? AND user_id = ?", group.RootID, user.ID).Exists(ctx)
	if err != nil || suspended {
		return nil, cmp.Or[error](err, seats.ErrNoGroup)
	}
	removals, err := s.writer.ReadRemovals(ctx, group.RootID, seats.Asker{UserID: user.ID, Email: user.Email})
	if err != nil || offer.Joined == nil && removals.Barred() {
		return nil, cmp.Or[error](err, seats.ErrBarred)
	}
	offer.NeedsApproval = needsApproval || removals.From(group.Trail)
	latest := latestRequest(s.db.Lists, group, by.Asker(), seats.JoinRequest, "")
	offer.Request, err = onlyRequest(s.readOwnRequests(ctx, by, latest))
	return offer, err
}

// domainGroups reads the groups that admit the caller's domain: all of them, or the one with groupID.
func (s *Store) domainGroups(ctx context.Context, by seats.Caller, groupID string) ([]rows.Root, error) {
	user, err := s.UserByID(ctx, by.UserID)
	if err != nil || user.Email == "" {
		return nil, err
	}
	var roots []rows.Root
	q := s.db.Lookups.NewSelect().Model(&roots).Join("JOIN domains AS d ON d.root_id = r.id").
		Where("domain = ? AND state #>> '{domains,join}' <> ?", address.Domain(user.Email), seats.DomainJoinOff)
	if groupID != "" {
		q.Where("d.root_id = (SELECT root_id FROM groups WHERE id = ?)", groupID)
	}
	err = q.Order("d.root_id").Limit(domainOffersShown).Scan(ctx)
	return roots, err
}

// DomainOffers lists the groups that the caller could join by their domain, and is not a member of.
func (s *Store) DomainOffers(ctx context.Context, by seats.Caller) (offers []*JoinOffer, err error) {
	roots, err := s.domainGroups(ctx, by, "")
	if len(roots) == 0 {
		return nil, err
	}
	user, err := s.UserByID(ctx, by.UserID)
	if err != nil {
		return nil, err
	}
	for _, root := range roots {
		domains := root.State.Domains
		needsApproval := domains.Join != seats.DomainJoinOpen
		switch offer, err := s.offerTo(ctx, by, user, root.State.GroupID, domains.RoleGiven(s.Roles), needsApproval); {
		case errors.Is(err, seats.ErrNoGroup), errors.Is(err, seats.ErrBarred):
		case err != nil:
			return nil, err
		case offer.Joined == nil:
			offers = append(offers, offer)
		}
	}
	return offers, nil
}

package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// FindUser looks a user up for the host's keys and staff, by id or else by address. For an address that
// has no user, only the Email is set.
func (s *Store) FindUser(ctx context.Context, by seats.Caller, id, email string) (user seats.User, err error) {
	if err := cmp.Or(by.MustHave(seats.Readers), s.Limits.CheckLength("id", id)); err != nil {
		return user, err
	}
	switch {
	case (id == "") == (email == ""):
		return user, refusal.Invalid("id", "host.user.idOrEmail")
	case id != "":
		return s.UserByID(ctx, id)
	}
	return s.userByAddress(ctx, email)
}

func (s *Store) userByAddress(ctx context.Context, email string) (seats.User, error) {
	address, err := address.Parse(email)
	if err != nil {
		return seats.User{}, refusal.Invalid("email", "host.user.badAddress", "cause", err)
	}
	var found []seats.User
	err = s.selectUsers().Where("email = ?", address).Scan(ctx, &found)
	return append(found, seats.User{Email: address})[0], err
}

// pageByPath reads a page of q, which has at most one row for each group g, in the order of their paths.
func (s *Store) pageByPath(
	ctx context.Context, by seats.Caller, q *bun.SelectQuery, request PageRequest,
) (Page[*Group], error) {
	if err := by.MustHave(seats.Readers); err != nil {
		return Page[*Group]{}, err
	}
	return s.pageOfGroups(ctx, by, "paths", q.ColumnExpr("g.id, g.full_path AS key"), request)
}

// withItems is a page of groups with what read finds in each, and without those in which it finds nothing.
func withItems[T any](groups Page[*Group], read func(*Group) ([]T, error)) (Page[T], error) {
	page := Page[T]{HasNext: groups.HasNext, HasPrevious: groups.HasPrevious, Total: groups.Total}
	for i, group := range groups.Items {
		found, err := read(group)
		if err != nil {
			return Page[T]{}, err
		}
		if len(found) > 0 {
			page.Items, page.Cursors = append(page.Items, found[0]), append(page.Cursors, groups.Cursors[i])
		}
	}
	return page, nil
}

// MemberOf is a person, and a group of which they are a direct member.
type MemberOf struct {
	Person *seats.Person
	Group  *Group
}

// MembershipsOf lists a user's direct memberships across all customers.
func (s *Store) MembershipsOf(
	ctx context.Context, by seats.Caller, userID string, request PageRequest,
) (Page[MemberOf], error) {
	groups, err := s.pageByPath(ctx, by, s.db.Lists.NewSelect().TableExpr("people AS p").
		Join("JOIN memberships AS m USING (root_id, user_id)").Join("JOIN groups AS g ON g.id = m.group_id").
		Where("p.user_id = ?", userID), request)
	if err != nil {
		return Page[MemberOf]{}, err
	}
	return withItems(groups, func(g *Group) ([]MemberOf, error) {
		found, err := people.ByID(ctx, s.db.Lists, g.RootID, []string{userID})
		return rows.Each(found, func(p *seats.Person) MemberOf { return MemberOf{p, g} }), err
	})
}

// InvitationTo is a pending invitation, with its group and its inviter.
type InvitationTo struct {
	Invitation PendingInvitation
	Group      *Group
	Inviters   PastUsers
}

// InvitationsTo lists the pending invitations to an address across all customers.
func (s *Store) InvitationsTo(
	ctx context.Context, by seats.Caller, email string, request PageRequest,
) (Page[InvitationTo], error) {
	pending := func() *bun.SelectQuery {
		return s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).
			Where("email = ? AND state = ?", email, seats.Pending)
	}
	groups, err := s.pageByPath(ctx, by, pending().Join("JOIN groups AS g ON g.id = i.group_id"), request)
	if err != nil {
		return Page[InvitationTo]{}, err
	}
	return withItems(groups, func(g *Group) ([]InvitationTo, error) {
		var found []PendingInvitation
		err := pending().Column(pendingColumns...).
			Where("root_id = ? AND trail = ?", g.RootID, g.Trail).Scan(ctx, &found)
		if err != nil || len(found) == 0 {
			return nil, err
		}
		if err := s.Outbox.ExplainDelays(ctx, g.RootID, found); err != nil {
			return nil, err
		}
		inviters, err := s.Inviters(ctx, g, []string{found[0].InvitedBy})
		return []InvitationTo{{found[0], g, inviters}}, err
	})
}

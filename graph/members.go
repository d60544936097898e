package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// showMember shows the membership of source. It is nil when that has gone since the list was read.
func showMember(p *seats.Person, source *model.Group) *model.Member {
	if source == nil || p.DirectIn(source.Stored.Trail) == nil {
		return nil
	}
	g := source.Stored
	m := p.DirectIn(g.Trail)
	owner := g.Access.ManagesSeats()
	shown := &model.Member{
		User: showUser(p.User, owner), Source: source, Role: m.Role, JoinedAt: p.JoinedAt,
		ExpiresOn: model.OrNull(m.ExpiresOn),
		Billable:  g.Billable(p), Suspended: p.Suspended,
	}
	showDirect(shown, m)
	if g.Access.Suspends() {
		shown.HighestRole = new(p.HighestRole())
	}
	if owner || p.ID == g.Access.Caller.UserID {
		shown.Seats = showSeats(g, p)
	}
	return shown
}

// showDirect sets a member's direct role and its expiry, to null if direct is nil.
func showDirect(member *model.Member, direct *seats.Membership) *model.Member {
	if member != nil {
		m := orZero(direct)
		member.DirectRole, member.DirectExpiresOn = model.OrNull(m.Role), model.OrNull(m.ExpiresOn)
	}
	return member
}

func showSeats(g *store.Group, p *seats.Person) []*model.Seat {
	return each(g.Root.Purchases, func(purchase seats.Purchase) *model.Seat {
		seat := p.Seat(purchase.AddOn)
		shown := &model.Seat{
			AddOn: seat.AddOn, State: model.SeatState(seat.State.Shown()),
			LastUsedAt: model.TimeOrNull(seat.LastUsedAt), ReclaimAt: model.TimeOrNull(g.Root.ReclaimAt(seat, g.Now)),
		}
		if seat.State == seats.Assigned {
			shown.AssignedAt = model.TimeOrNull(seat.Since)
		}
		return shown
	})
}

func showPeople(ctx context.Context, g *store.Group, page store.PeoplePage) *model.PersonConnection {
	return (*model.PersonConnection)(connect[model.PersonEdge](ctx, page.Page, func(p *seats.Person) *model.Person {
		shown := &model.Person{
			User: showUser(p.User, true), HighestRole: p.HighestRole(),
			JoinedAt: p.JoinedAt, LastActiveAt: model.TimeOrNull(p.LastActiveAt),
			Billable: g.Billable(p), Suspended: p.Suspended,
			Dormant: p.Dormant, Eligible: g.Roles.Eligible(p), Seats: showSeats(g, p),
		}
		for _, m := range p.Memberships {
			if member := showMember(p, model.NewGroup(page.Sources[m.Trail])); member != nil {
				shown.Memberships = append(shown.Memberships, member)
			}
		}
		return shown
	}))
}

func sortOf(sort *model.PeopleSort) store.Sort { return store.Sort(or(sort, model.PeopleSortNameAsc)) }

func (r groupResolver) Members(
	ctx context.Context, g *model.Group, search *string, role *seats.Role, directOnly *bool, userIDs []string,
	sort *model.PeopleSort, first *int, after *string,
) (*model.MemberConnection, error) {
	filter := store.MemberFilter{Search: orZero(search), Role: orZero(role), DirectOnly: orZero(directOnly),
		UserIDs: userIDs, Seats: graphql.AnyFieldRequested(ctx, "nodes.seats", "edges.node.seats")}
	page, err := r.Store.Members(ctx, g.Stored, filter, sortOf(sort), countedPage(ctx, first, after))
	members := connect[model.MemberEdge](ctx, page.Page, func(p *seats.Person) *model.Member {
		if filter.DirectOnly {
			return showMember(p, g)
		}
		return showEffective(g.Stored, page, p)
	})
	if err == nil {
		err = r.markManaged(ctx, g, members.Nodes, "nodes.managedByDirectory", "edges.node.managedByDirectory")
	}
	return (*model.MemberConnection)(members), err
}

func (r groupResolver) Member(ctx context.Context, g *model.Group, userID string) (*model.Member, error) {
	page, err := r.Store.Member(ctx, g.Stored, userID)
	if err != nil || len(page.Items) == 0 {
		return nil, err
	}
	member := showEffective(g.Stored, page, page.Items[0])
	if member == nil {
		return nil, nil
	}
	return member, r.markManaged(ctx, g, []*model.Member{member}, "managedByDirectory")
}

// showEffective shows the membership that gives someone on the page their role in g.
func showEffective(g *store.Group, page store.PeoplePage, p *seats.Person) *model.Member {
	source := page.Sources[p.EffectiveIn(g.Trail).Trail]
	return showDirect(showMember(p, model.NewGroup(source)), p.DirectIn(g.Trail))
}

func (r groupResolver) People(
	ctx context.Context, g *model.Group, search *string, billable *bool, addOn *string, state *model.SeatState,
	userIDs []string, sort *model.PeopleSort, first *int, after *string,
) (*model.PersonConnection, error) {
	filter := store.PeopleFilter{
		Search: orZero(search), Billable: billable, AddOn: orZero(addOn), State: seats.SeatState(orZero(state)),
		UserIDs: userIDs,
		NoSeats: !graphql.AnyFieldRequested(ctx,
			"nodes.seats", "edges.node.seats", "nodes.memberships.seats", "edges.node.memberships.seats"),
	}
	page, err := r.Store.People(ctx, g.Stored, filter, sortOf(sort), countedPage(ctx, first, after))
	return showPeople(ctx, g.Stored, page), err
}

func (r mutationResolver) UpdateMembers(ctx context.Context, in model.UpdateMembersInput) (*model.Group, error) {
	return showGroup(r.Store.UpdateMembers(
		ctx, caller(ctx), in.GroupID, in.UserIds, orZero(in.Role), clearable(in.ExpiresOn)))
}

func (r mutationResolver) RemoveMembers(ctx context.Context, in model.RemoveMembersInput) (*model.Group, error) {
	return showGroup(r.Store.RemoveMembers(ctx, caller(ctx), in.GroupID, in.UserIds, orZero(in.KeepBelow)))
}

func (r mutationResolver) SetSuspended(ctx context.Context, in model.SetSuspendedInput) (*model.Group, error) {
	return showGroup(r.Store.SetSuspended(ctx, caller(ctx), in.GroupID, in.UserIds, in.Suspended))
}

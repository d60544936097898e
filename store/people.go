package store

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
)

// Sort is the schema's PeopleSort.
type Sort = people.Sort

// The orders that callers in Go ask for.
const (
	ByName Sort = "NAME_ASC"
	ByJoin Sort = "JOINED_ASC"
)

// PeoplePage is a page of people, with the groups that their memberships are of.
type PeoplePage struct {
	Page[*seats.Person]
	Sources map[seats.Trail]*Group
}

// MemberFilter narrows a group's members. Zero values keep everyone.
type MemberFilter struct {
	Search     string
	Role       seats.Role
	DirectOnly bool
	UserIDs    []string
	// Seats asks for each member's add-on seats too.
	Seats bool
}

// Members lists a group's direct and inherited members.
func (s *Store) Members(
	ctx context.Context, g *Group, filter MemberFilter, sort Sort, request PageRequest,
) (PeoplePage, error) {
	if err := g.Access.MayRead(); err != nil {
		return PeoplePage{}, err
	}
	l := people.List{Sort: sort, Trails: []seats.Trail{g.Trail}, Role: filter.Role, Seats: filter.Seats}
	l.UserIDs = filter.UserIDs
	if !filter.DirectOnly {
		l.Trails, l.Inherits = g.lineage(), true
	}
	page, err := s.list(ctx, g, l, filter.Search, request)
	if err != nil {
		return PeoplePage{}, err
	}
	sources, err := s.GroupsAt(ctx, g, g.lineage()...)
	return PeoplePage{page, sources}, err
}

// Member is a direct or inherited member of g, with the groups that a role there can come from. The page
// is empty for anyone else.
func (s *Store) Member(ctx context.Context, g *Group, userID string) (page PeoplePage, err error) {
	if err := cmp.Or(g.Access.MayRead(), s.Limits.CheckLength("userId", userID)); err != nil {
		return page, err
	}
	if page.Items, err = people.ByID(ctx, s.db.Lookups, g.RootID, []string{userID}); err != nil {
		return page, err
	}
	page.Items = slices.DeleteFunc(page.Items, func(p *seats.Person) bool {
		return p.EffectiveIn(g.Trail).Role == seats.NoRole
	})
	page.Sources, err = s.GroupsAt(ctx, g, g.lineage()...)
	return page, err
}

// PeopleFilter narrows a top-level group's people. Zero values keep everyone.
type PeopleFilter struct {
	Search   string
	Billable *bool
	UserIDs  []string
	// AddOn is the add-on that State is about. With it, the orders by activity go by its last use.
	AddOn string
	State seats.SeatState
	// NoSeats spares reading each person's add-on seats.
	NoSeats bool
}

// People lists everyone under g's top-level group.
func (s *Store) People(
	ctx context.Context, g *Group, filter PeopleFilter, sort Sort, request PageRequest,
) (PeoplePage, error) {
	if err := g.Access.MayManageSeats(); err != nil {
		return PeoplePage{}, err
	}
	l := people.List{
		Sort: sort, Billable: filter.Billable, AddOn: filter.AddOn, State: filter.State, Seats: !filter.NoSeats,
		UserIDs: filter.UserIDs,
	}
	if filter.State != "" {
		if filter.AddOn == "" {
			return PeoplePage{}, refusal.Invalid("addOn", "refusal.people.seatStateNeedsAddOn")
		}
		if _, err := g.Root.NeedSlot(filter.AddOn); err != nil {
			return PeoplePage{}, err
		}
	}
	page, err := s.list(ctx, g, l, filter.Search, request)
	if err != nil {
		return PeoplePage{}, err
	}
	return s.withSources(ctx, g, page)
}

func (s *Store) list(
	ctx context.Context, g *Group, l people.List, text string, request PageRequest,
) (page Page[*seats.Person], err error) {
	page = newPage[*seats.Person](request)
	words, badSearch := s.parseSearch(text)
	after, err := s.start(request, string(l.Sort))
	if err := cmp.Or(badSearch, err, s.Limits.CheckPeople(len(l.UserIDs))); err != nil {
		return page, err
	}
	var from *people.Key
	if after != nil {
		from = &people.Key{Name: after.Name, Used: after.Used, Number: after.Number}
	}
	l.Root, l.Words, l.Addresses = g.Root, words, g.Access.ManagesSeats()
	var found []people.Listed
	found, page.Total, err = l.Read(ctx, s.db.Lists, from, request.First+1, request.CountUpTo)
	for _, p := range found {
		place := keyset{List: string(l.Sort), Name: p.Key.Name, Used: p.Key.Used, Number: p.Key.Number}
		page.add(request, p.Person, place.String)
	}
	return page, err
}

func (s *Store) withSources(ctx context.Context, g *Group, page Page[*seats.Person]) (PeoplePage, error) {
	trails := map[seats.Trail]bool{seats.Top: true}
	for _, p := range page.Items {
		for _, m := range p.Memberships {
			// The groups above come too, so that no source's parent needs a query of its own.
			for _, trail := range m.Trail.Path() {
				trails[trail] = true
			}
		}
	}
	if g.Root.LastGroup == 0 {
		sources, err := s.GroupsAt(ctx, g, seats.Top)
		return PeoplePage{page, sources}, err
	}
	sources, err := s.readGroupsAt(ctx, g, slices.Collect(maps.Keys(trails)))
	return PeoplePage{page, sources}, err
}

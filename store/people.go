package store

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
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
	// Seats asks for each member's add-on seats too.
	Seats bool
}

// Members lists a group's direct and inherited members.
func (s *Store) Members(ctx context.Context, g *Group, filter MemberFilter, sort Sort, request PageRequest) (PeoplePage, error) {
	if err := g.Access.MayRead(); err != nil {
		return PeoplePage{}, err
	}
	l := listing{search: filter.Search, sort: sort, role: filter.Role, inherits: !filter.DirectOnly, trails: g.Trail.Path(), seats: filter.Seats}
	if filter.DirectOnly {
		l.trails = l.trails[:min(1, len(l.trails))]
	}
	if g.Trail == seats.Top || l.inherits {
		l.standings = seats.Standings(func(c seats.Class) bool {
			return c.TopRole() != seats.NoRole && (filter.Role == seats.NoRole || c.TopRole() == filter.Role)
		})
	}
	page, err := s.list(ctx, g, l, request)
	if err != nil {
		return PeoplePage{}, err
	}
	sources, err := s.GroupsAt(ctx, g, append(g.Trail.Path(), seats.Top)...)
	return PeoplePage{page, sources}, err
}

// PeopleFilter narrows a top-level group's people. Zero values keep everyone.
type PeopleFilter struct {
	Search   string
	Billable *bool
	AddOn    string
	State    seats.SeatState
}

// People lists everyone under g's top-level group.
func (s *Store) People(ctx context.Context, g *Group, filter PeopleFilter, sort Sort, request PageRequest) (PeoplePage, error) {
	if err := g.Access.MayManageSeats(); err != nil {
		return PeoplePage{}, err
	}
	l := listing{search: filter.Search, sort: sort, seats: true, standings: seats.Standings(func(c seats.Class) bool {
		return filter.Billable == nil || *filter.Billable == g.Root.Billable(c)
	})}
	if filter.State != "" {
		if filter.AddOn == "" {
			return PeoplePage{}, seats.Invalid("addOn", "seatState needs addOn, to say which add-on's seats.")
		}
		slot, err := g.Root.NeedSlot(filter.AddOn)
		if err != nil {
			return PeoplePage{}, err
		}
		l.slot, l.letters = slot, filter.State.Letters()
	}
	page, err := s.list(ctx, g, l, request)
	return s.withSources(ctx, g, page, err)
}

func (s *Store) withSources(ctx context.Context, g *Group, page Page[*seats.Person], err error) (PeoplePage, error) {
	if err != nil {
		return PeoplePage{}, err
	}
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

// WouldLoseSeat lists who would lose a seat of the purchase in slot at this quantity, in the order in
// which the job would take them.
func (s *Store) WouldLoseSeat(ctx context.Context, g *Group, slot, quantity int, request PageRequest) (PeoplePage, error) {
	const list = "losers"
	after, err := s.start(request, list)
	if err := cmp.Or(g.Access.MayManageSeats(), seats.CheckSeats("quantity", quantity), err); err != nil {
		return PeoplePage{}, err
	}
	addOn, page := g.Root.Purchases[slot].AddOn, newPage[*seats.Person](request)
	page.Total = max(0, g.Root.InState(slot, seats.Assigned)-quantity)
	place, from, args := keyset{List: list}, "", []any{}
	if after != nil {
		place, from = *after, ` AND (`+lossKey+`, since, join_seq) < (timestamptz 'epoch' - coalesce($4::timestamptz, 'epoch'), $5, $6)`
		args = []any{timeOrNull(after.Used), after.Since, after.Number}
	}
	scan := new(personRow).scanner()
	err = s.read(ctx, func(rows pgx.Rows) error {
		p, err := scan(rows)
		if err == nil {
			seat := p.Seat(addOn)
			place.Used, place.Since, place.Number, place.Skipped = seat.LastUsedAt, seat.Since, p.JoinSeq, place.Skipped+1
			page.add(request, p, place.String())
		}
		return err
	}, `SELECT `+personColumns+` FROM `+peopleOf(`SELECT root_id, user_id `+holders+from+lossOrder+`LIMIT $3`)+joinUser,
		append([]any{g.RootID, addOn, max(0, min(request.First+1, page.Total-int(place.Skipped)))}, args...)...)
	return s.withSources(ctx, g, page, err)
}

// peopleOf is a relation p with the people rows that a query lists by root_id and user_id.
func peopleOf(listed string) string {
	return `(SELECT p.* FROM (` + listed + `) w, LATERAL (SELECT * FROM people WHERE user_id = w.user_id AND root_id = w.root_id LIMIT 1) p) p`
}

// joinUser adds u to p, for personColumns.
const joinUser = ` LEFT JOIN LATERAL (SELECT * FROM users WHERE id = p.user_id LIMIT 1) u ON true`

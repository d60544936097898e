package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// Line lists those who wait for a seat of the purchase in slot, in the order in which they would get one: first those
// whose request was approved, oldest request first, and then the others in their order of joining.
func (s *Store) Line(ctx context.Context, g *Group, slot int, request PageRequest) (PeoplePage, error) {
	const list = "line"
	after, err := s.start(request, list)
	if err := cmp.Or(g.Access.MayManageSeats(), err); err != nil {
		return PeoplePage{}, err
	}
	var places []linePlace
	err = s.selectLine(g.RootID, g.Root.Purchases[slot].AddOn, cmp.Or(after, &keyset{}), request.First+1).
		Scan(ctx, &places)
	if err != nil {
		return PeoplePage{}, err
	}
	waiting, err := people.ByID(ctx, s.db.Lists, g.RootID,
		rows.Each(places, func(p linePlace) string { return p.UserID }))
	if err != nil {
		return PeoplePage{}, err
	}
	page := newPage[*seats.Person](request)
	page.Total = g.Root.InState(slot, seats.Waiting)
	for _, p := range waiting {
		place := places[slices.IndexFunc(places, func(place linePlace) bool { return place.UserID == p.ID })]
		page.add(request, p, keyset{List: list, Skipped: place.Part, Number: place.Number}.String)
	}
	return s.withSources(ctx, g, page)
}

// linePlace is someone's place in an add-on's line: in part 0 the number of their request, and in part 1 of their
// joining.
type linePlace struct {
	UserID string
	Part   int32
	Number int64
}

// selectLine selects up to limit linePlaces that follow a place.
func (s *Store) selectLine(rootID int64, addOn string, after *keyset, limit int) *bun.SelectQuery {
	requested := waitingRequests(s.db.Lists, rootID, addOn, after.Number).ColumnExpr("user_id, 0 AS part, id AS number")
	others := s.db.Lists.NewSelect().Model((*rows.Seat)(nil)).ColumnExpr("user_id, 1 AS part, join_seq AS number").
		Where("add_on = ? AND state = ? AND root_id = ? AND before_request = ''", addOn, seats.Waiting, rootID).
		Order("join_seq")
	if after.Skipped > 0 {
		requested.Where("false")
		others.Where("join_seq > ?", after.Number)
	}
	return s.unionOf([]*bun.SelectQuery{requested.Limit(int64(limit)), others.Limit(int64(limit))}).
		Order("part", "number").Limit(int64(limit))
}

// waitingRequests selects, oldest first, the requests after a number that wait for a seat of an add-on or, without
// one, of the plan.
func waitingRequests(db bun.IDB, rootID int64, addOn string, after int64) *bun.SelectQuery {
	return rows.SelectRequests(db, rootID).Where("state = ?", seats.WaitingForSeat).Apply(oldestAfter(addOn, after))
}

// oldestAfter keeps the requests for an add-on, or for none, that follow a number, in order. Ordered by the number
// alone, the planner may walk through every ended request in the primary key.
func oldestAfter(addOn string, after int64) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(q *bun.SelectQuery) *bun.SelectQuery {
		return q.Where("(add_on, id) > (?0, ?1) AND add_on <= ?0", addOn, after).Order("add_on", "id")
	}
}

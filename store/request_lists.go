package store

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// ownRequestsShown is how many of a user's requests to join their home page lists.
const ownRequestsShown = 50

// RequestFilter narrows a group's list of requests.
type RequestFilter struct {
	// State is empty for the open ones.
	State seats.RequestState
	// AddOn is nil for all requests, and empty for those that are for no add-on.
	AddOn *string
	// Kind is empty for every kind.
	Kind seats.RequestKind
	// IDs, unless nil, keeps only these requests.
	IDs []string
}

// Requests lists, oldest first, the requests that the caller may decide and their own. A top-level
// group's list has those to join anything in it.
func (s *Store) Requests(
	ctx context.Context, g *Group, filter RequestFilter, request PageRequest,
) (Page[Request], error) {
	const list = "requests"
	page := newPage[Request](request)
	after, err := s.start(request, list)
	if err := cmp.Or(err, s.Limits.CheckPeople(len(filter.IDs))); err != nil || g.Root.Requests.Last == 0 {
		return page, err
	}
	parts := s.requestRanges(g, filter, 0)
	if len(parts) == 0 {
		return page, nil
	}
	if page.Total, err = request.count(ctx, s.unionOf(parts)); err != nil {
		return page, err
	}
	limit := int64(request.First) + 1
	parts = s.requestRanges(g, filter, cmp.Or(after, &keyset{}).Number)
	for _, part := range parts {
		part.Limit(limit)
	}
	requests, err := s.readRequests(ctx, g.Access, s.unionOf(parts).Order("id").Limit(limit))
	for _, r := range requests {
		page.add(request, r, keyset{List: list, Number: r.ID}.String)
	}
	return page, err
}

// requestRanges is the list after a number as ranges of an index, each in the order of the list, and no two with the
// same row.
func (s *Store) requestRanges(g *Group, filter RequestFilter, after int64) (ranges []*bun.SelectQuery) {
	states := seats.OpenRequestStates
	if filter.State != "" {
		states = []seats.RequestState{filter.State}
	}
	addOns := append(rows.Each(g.Root.Purchases, func(p seats.Purchase) string { return p.AddOn }), "")
	for _, addOn := range addOns {
		if filter.AddOn != nil && *filter.AddOn != addOn ||
			filter.Kind != "" && (filter.Kind == seats.SeatRequest) != (addOn != "") {
			continue
		}
		all, decides := rows.SelectRequests(s.db.Lists, g.RootID), g.Access.Decides(addOn)
		if !decides && slices.Contains(seats.OpenRequestStates, states[0]) {
			all = openRequests(s.db.Lists, g.RootID, g.caller.Asker())
		} else if !decides {
			all.Apply(of(g.caller.Asker())).Where("kind IN (?)", bun.List(seats.RequestKinds))
		}
		if all.ColumnExpr("*"); addOn == "" && g.Trail != seats.Top {
			all.Where("add_on = '' AND group_id = ? AND trail <> '' AND id > ?", g.ID, after).Order("id")
		} else {
			all.Apply(oldestAfter(addOn, after))
		}
		if all.Apply(onlyIDs(g, filter.IDs)); filter.Kind != "" {
			all.Where("kind = ?", filter.Kind)
		}
		for _, state := range states {
			ranges = append(ranges, all.Clone().Where("state = ?", state))
		}
	}
	return ranges
}

func (s *Store) unionOf(parts []*bun.SelectQuery) *bun.SelectQuery {
	union := strings.Repeat(" UNION ALL (?)", len(parts)-1)
	args := rows.Each(parts, func(part *bun.SelectQuery) any { return part })
	return s.db.Lists.NewSelect().ColumnExpr("*").TableExpr("((?)"+union+") AS q", args...)
}

// readRequests adds names to the requests of which q selects every column.
func (s *Store) readRequests(ctx context.Context, a seats.Access, q *bun.SelectQuery) ([]Request, error) {
	var requests []Request
	name := "(SELECT name FROM groups WHERE id = q.group_id AND root_id = q.root_id) AS group_name"
	if err := q.ColumnExpr(name).Scan(ctx, &requests); err != nil || len(requests) == 0 {
		return nil, err
	}
	users, err := rows.UsersByID(ctx, s.db.Lists, rows.Each(requests, func(r Request) string { return r.UserID }))
	for i := range requests {
		requests[i].setUser(users[requests[i].UserID], a)
	}
	return requests, err
}

func (s *Store) readOwnRequests(ctx context.Context, by seats.Caller, q *bun.SelectQuery) ([]Request, error) {
	if by.UserID == "" {
		return nil, nil
	}
	return s.readRequests(ctx, seats.Access{Caller: by}, q.ColumnExpr("*").Apply(of(by.Asker())))
}

// OwnRequests lists the caller's open requests to join any group, newest first.
func (s *Store) OwnRequests(ctx context.Context, by seats.Caller) ([]Request, error) {
	return s.readOwnRequests(ctx, by, s.db.Lists.NewSelect().Model((*rows.Request)(nil)).
		Where("kind = ? AND open_in IS NOT NULL", seats.JoinRequest).
		Order("created_at DESC").Limit(ownRequestsShown))
}

// OwnRequest is the caller's request with this id, whether or not they may see its group.
func (s *Store) OwnRequest(ctx context.Context, by seats.Caller, id string) (*Request, error) {
	prefix, _, _ := strings.Cut(id, "-")
	rootID, _ := strconv.ParseInt(prefix, 36, 64)
	q := rows.SelectRequests(s.db.Lists, rootID).Where("id = ?", seats.NumberOf(rootID, id))
	r, err := onlyRequest(s.readOwnRequests(ctx, by, q))
	if r == nil {
		return nil, cmp.Or[error](err, seats.ErrNoRequest)
	}
	return r, nil
}

// LatestSeatRequests is the caller's newest request for each add-on that they have asked for.
func (s *Store) LatestSeatRequests(ctx context.Context, g *Group) ([]Request, error) {
	if g.Root.Requests.Last == 0 || len(g.Root.Purchases) == 0 {
		return nil, nil
	}
	return s.readRequests(ctx, g.Access, s.unionOf(rows.Each(g.Root.Purchases, func(p seats.Purchase) *bun.SelectQuery {
		top := seats.Group{RootID: g.RootID}
		return latestRequest(s.db.Lists, top, g.caller.Asker(), seats.SeatRequest, p.AddOn).ColumnExpr("*")
	})))
}

// LatestRoleRequest is the caller's newest request for a role in g, or nil.
func (s *Store) LatestRoleRequest(ctx context.Context, g *Group) (*Request, error) {
	return onlyRequest(s.readOwnRequests(ctx, g.caller,
		latestRequest(s.db.Lists, g.Group, g.caller.Asker(), seats.RoleRequest, "")))
}

// OwnSeats is the caller with the states of their seats, and nil for a caller who is not in the group.
func (s *Store) OwnSeats(ctx context.Context, g *Group) (*seats.Person, error) {
	self := g.Self()
	if !self.Joined() {
		return nil, nil
	}
	user, err := s.UserByID(ctx, g.caller.UserID)
	if err != nil {
		return nil, err
	}
	self.User, self.Seats = user, nil
	err = s.db.Lists.NewSelect().Model((*rows.Seat)(nil)).
		Column("add_on", "state", "since", "last_used_at", "notice", "noticed_at").
		Where("root_id = ? AND user_id = ?", g.RootID, user.ID).Scan(ctx, &self.Seats)
	return self, err
}

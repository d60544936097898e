package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// ownMemberships selects the memberships that give the caller access today, as mine.
func (s *Store) ownMemberships(by seats.Caller) *bun.SelectQuery {
	return s.db.Lists.NewSelect().TableExpr("people AS me").Join("JOIN memberships AS mine USING (root_id, user_id)").
		Where("me.user_id = ? AND NOT me.suspended", by.UserID).
		Where("mine.expires_on IS NULL OR mine.expires_on > ?", seats.DateOf(s.now()))
}

// Groups lists the top-level groups that the caller belongs to; for the host, all of them.
func (s *Store) Groups(ctx context.Context, by seats.Caller, text string, request PageRequest) (Page[*Group], error) {
	words, err := s.parseSearch(text)
	if err != nil {
		return Page[*Group]{}, err
	}
	q := s.selectTopLevel().Apply(words.Filter)
	if !by.ForHost {
		q.Where("trail = '' AND root_id IN (?)", s.ownMemberships(by).Column("root_id"))
	}
	return s.pageOfGroups(ctx, by, "groups", q, request)
}

func (s *Store) selectTopLevel() *bun.SelectQuery {
	return s.db.Lists.NewSelect().Model((*rows.Group)(nil)).ColumnExpr("id, sort_name AS key").
		Where("parent_id IS NULL")
}

// Children lists g's subgroups and projects. Someone who only belongs below g sees those on the way.
func (s *Store) Children(ctx context.Context, g *Group, request PageRequest) (Page[*Group], error) {
	q := rows.SelectGroups(s.db.Lists).Where("parent_id = ? AND root_id = ?", g.ID, g.RootID)
	if !g.Access.Reads() {
		q.Where("EXISTS (?)", s.ownMemberships(g.caller).
			Where("me.root_id = g.root_id AND starts_with(mine.trail, g.trail)"))
	}
	const list = "groups"
	page := newPage[*Group](request)
	after, err := s.start(request, list)
	if err != nil {
		return page, err
	}
	page.Total, err = request.count(ctx, q)
	if after != nil {
		q.Where("(sort_name, id) > (?, ?)", after.Name, after.ID)
	}
	var found []seats.Group
	err = cmp.Or(err, q.Order("sort_name", "id").Limit(int64(request.First)+1).Scan(ctx, &found))
	for _, row := range found {
		page.add(request, g.at(row), keyset{List: list, Name: search.SortName(row.Name), ID: row.ID}.String)
	}
	return page, err
}

// pageOfGroups reads a page of the named list, whose groups may be of any customers. groups selects each
// one's id and the key by which they are ordered.
func (s *Store) pageOfGroups(
	ctx context.Context, by seats.Caller, list string, groups *bun.SelectQuery, request PageRequest,
) (Page[*Group], error) {
	page := newPage[*Group](request)
	after, err := s.start(request, list)
	if err != nil {
		return page, err
	}
	q := s.db.Lists.NewSelect().TableExpr("(?) AS listed", groups).Column("id", "key").Order("key", "id")
	// Counting in order keeps to the index too.
	page.Total, err = request.count(ctx, q)
	if after != nil {
		q.Where("(key, id) > (?, ?)", after.Name, after.ID)
	}
	var ids, keys []string
	if err := cmp.Or(err, q.Limit(int64(request.First)+1).Scan(ctx, &ids, &keys)); err != nil {
		return page, err
	}
	found, err := s.lookups.FactsByIDs(ctx, s.db.Lists, by.UserID, ids)
	if err != nil {
		return page, err
	}
	for i, id := range ids {
		if g := s.visible(by, found[i]); g != nil {
			page.add(request, g, keyset{List: list, Name: keys[i], ID: id}.String)
		}
	}
	return page, nil
}

package store

import (
	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// onlyIDs narrows a query on g's invitations or requests to those with these public ids. Nil keeps all.
func onlyIDs(g *Group, ids []string) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(q *bun.SelectQuery) *bun.SelectQuery {
		if ids == nil {
			return q
		}
		numbers := rows.Each(ids, func(id string) int64 { return seats.NumberOf(g.RootID, id) })
		// No row has the number zero, which keeps an empty list valid SQL.
		return q.Where("id IN (?)", bun.List(append(numbers, 0)))
	}
}

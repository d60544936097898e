package exporter

import (
	"context"
	"fmt"

	"github.com/uptrace/bun"
)

// fetchSize is how many rows of each cursor are in memory at once.
const fetchSize = 500

// snapshot is one read-only transaction. After an error every cursor is empty, and nothing more is written.
type snapshot struct {
	ctx     context.Context
	tx      bun.Tx
	args    *args
	cursors int
	err     error
}

// keyed is a row of a cursor: an item, and what it belongs to.
type keyed[Item any] struct {
	Owner string
	Item  Item `bun:"embed:"`
}

// cursor reads a query's rows in turn. Cursors that are sorted alike can be walked side by side.
type cursor[Item any] struct {
	*snapshot
	name    string
	fetched []keyed[Item]
	drained bool
}

func open[Item any](s *snapshot, query string) *cursor[Item] {
	s.cursors++
	c := &cursor[Item]{snapshot: s, name: fmt.Sprint("export_", s.cursors)}
	if s.err == nil {
		_, s.err = s.tx.NewRaw("DECLARE "+c.name+" NO SCROLL CURSOR FOR "+query, s.args).Exec(s.ctx)
	}
	return c
}

// next takes the next row if it belongs to owner, and is otherwise nil.
func (c *cursor[Item]) next(owner string) *Item {
	if len(c.fetched) == 0 && !c.drained && c.err == nil {
		c.fetched = nil
		c.err = c.tx.NewRaw("FETCH ? FROM ?", fetchSize, bun.Ident(c.name)).Scan(c.ctx, &c.fetched)
		c.drained = len(c.fetched) < fetchSize
	}
	if c.err != nil || len(c.fetched) == 0 || c.fetched[0].Owner != owner {
		return nil
	}
	item := &c.fetched[0].Item
	c.fetched = c.fetched[1:]
	return item
}

// of takes the rows that belong to owner.
func (c *cursor[Item]) of(owner string) func(yield func(*Item) bool) {
	return func(yield func(*Item) bool) {
		for item := c.next(owner); item != nil && yield(item); {
			item = c.next(owner)
		}
	}
}

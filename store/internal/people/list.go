package people

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// List is any list of people under one top-level group. Zero values keep everyone.
//
// Each class of people, each role in a subgroup and each state of an add-on's seats is one range of an
// index in every order. A page merges the heads of a few ranges, and the total adds up counters, so
// neither grows with the group.
type List struct {
	Root *seats.Root
	Sort Sort
	// Trails selects the direct members of these groups, and Role those with that role. With Inherits a
	// person's role is their highest in any of them.
	Trails   []seats.Trail
	Role     seats.Role
	Inherits bool

	// The next three apply without Trails.
	Billable *bool
	// AddOn is the add-on that State is about, and whose last use is a person's activity.
	AddOn string
	State seats.SeatState

	// UserIDs, unless nil, keeps only these people.
	UserIDs []string
	// Words must each start one of a person's words or, with Addresses, their address.
	Words     []string
	Addresses bool
	// Seats says whether to read the people's add-on seats.
	Seats bool
}

// Listed is a person at their place in a list.
type Listed struct {
	*seats.Person
	Key Key
}

// Read reads up to limit people who follow after, which is nil for the beginning. The total is exact up to
// countUpTo, and may stop there.
func (l List) Read(
	ctx context.Context, pool *pg.Pool, after *Key, limit, countUpTo int,
) (page []Listed, total int, err error) {
	q := l.query(pool, after, limit)
	if l.UserIDs != nil {
		return q.chosen(ctx)
	}
	if len(l.Words) > 0 {
		if page, err = q.search(ctx, limit); err != nil || after == nil && len(page) < limit {
			return page, len(page), err
		}
		total, err = q.countMatches(ctx, countUpTo)
		return page, total, err
	}
	q.args["counts"] = countUpTo > 0
	page, err = q.read(ctx, "", q.page(), `SELECT CASE WHEN @counts THEN (`+q.total()+`) ELSE 0 END`, &total)
	return page, total, err
}

func (l List) subgroups() []seats.Trail {
	return slices.DeleteFunc(slices.Clone(l.Trails), func(trail seats.Trail) bool { return trail == seats.Top })
}

// query writes and runs the SQL for one page of a List.
type query struct {
	List
	pool  *pg.Pool
	args  pg.Args
	after *Key
	// from is the condition that skips earlier pages, and limit the argument that says how many rows follow.
	from, limit string
}

func (l List) query(pool *pg.Pool, after *Key, limit int) query {
	q := query{List: l, pool: pool, from: "true", limit: "@limit", args: pg.Args{
		"root": l.Root.ID, "limit": limit, "role": int16(l.Role), "trails": l.Trails, "subgroups": l.subgroups(),
		"billable": l.Billable, "billableFrom": int16(l.Root.BillableFrom()),
		"addOn": l.AddOn, "states": l.State.Stored(), "seenUpTo": l.Root.Seats[l.AddOn].SeenUpTo,
		"words": l.Words, "addresses": l.Addresses,
	}}
	if after != nil {
		q.startAfter(*after)
	}
	return q
}

func (q *query) startAfter(key Key) {
	q.args["name"], q.args["used"], q.args["number"] = key.Name, key.Used, key.Number
	q.after, q.from = &key, q.Sort.beyond("@name", "@number")
}

// ownColumns is what a page needs of the person x, besides the sort's columns.
const ownColumns = `, x.root_id, x.joined_at, x.last_active_at, x.suspended, x.dormant, x.memberships,
	x.username, x.name, x.email, x.bot, x.locale`

// page is the list's first people. Ranges of the people's own table have all their columns at hand.
func (q query) page() string {
	if q.State != "" || q.byLastUse() || len(q.subgroups()) > 0 {
		return q.withPeople(q.ranges())
	}
	return q.classHeads(q.Sort.columns("x.last_active_at")+ownColumns, "true") +
		` ORDER BY ` + q.Sort.order() + ` LIMIT @limit`
}

// withPeople adds ownColumns to rows that have the sort's columns.
func (q query) withPeople(rows string) string {
	return `SELECT found.*` + ownColumns + ` FROM (` + rows + `) found, ` + foundPerson
}

// read runs one statement, and so reads from one snapshot. with adds to its WITH clause, rows is the page
// with ownColumns, and summary is one row, which is scanned to targets even if the page is empty.
func (q query) read(ctx context.Context, with, rows, summary string, targets ...any) (page []Listed, err error) {
	columns := Columns
	if !q.Seats {
		columns = withoutSeats + `, NULL::record[]`
	}
	var activeAt *time.Time
	scan := Scanner(append([]any{&activeAt}, targets...)...)
	err = q.pool.PreparedInOrder(ctx, func(rows pgx.Rows) error {
		p, err := scan(rows)
		if p != nil {
			key := Key{Used: activeAt.UTC(), Number: p.JoinSeq}
			if q.Sort.byName() {
				key.Name = p.SortName
			}
			page = append(page, Listed{p, key})
		}
		return err
	}, q.census()+with+`, summary AS MATERIALIZED (`+summary+`)
		SELECT `+columns+`, p.active_at, summary.* FROM summary LEFT JOIN (`+rows+`) p ON true, `+CopiedUser+`
		ORDER BY p.`+strings.ReplaceAll(q.Sort.order(), ", ", ", p."), q.args)
	return page, err
}

// head is the first page of some rows that have the sort's columns.
func (q query) head(rows string) string {
	return `SELECT * FROM (` + rows + `) x WHERE ` + q.from + ` ORDER BY ` + q.Sort.order() + ` LIMIT ` + q.limit
}

// merged is the first page of several heads. Someone may be in more than one.
func (q query) merged(heads ...string) string {
	return `SELECT DISTINCT * FROM ((` + strings.Join(heads, `) UNION ALL (`) + `)) x
		ORDER BY ` + q.Sort.order() + ` LIMIT ` + q.limit
}

// census reads the counters in this statement's snapshot, since a write may have made a new class since
// Root was read. classes is those whose people the list has, unless their seats keep them out.
func (q query) census() string {
	listed := `@billable::bool IS NULL OR (paid >= @billableFrom::smallint) = @billable`
	switch {
	case slices.Contains(q.Trails, seats.Top):
		listed = `role > 0 AND ` + hasRole
	case len(q.Trails) > 0:
		listed = `false`
	}
	return `WITH census AS (
			SELECT c.* FROM roots, jsonb_to_recordset(state -> 'people') c(role smallint, paid smallint, size int)
			WHERE id = @root),
		classes AS (SELECT * FROM census WHERE ` + listed + `)`
}

const hasRole = `(@role::smallint = 0 OR role = @role)`

// total counts the list.
func (q query) total() string {
	const inClasses = `(SELECT coalesce(sum(size), 0) FROM classes)`
	switch {
	case q.State != "":
		return q.seatTotal()
	case len(q.subgroups()) == 0:
		return `SELECT ` + inClasses
	}
	// Each direct member of a subgroup is counted in under their role there, and out under the one they inherit.
	change := hasRole + `::int`
	if q.Inherits {
		change = `CASE WHEN @role::smallint = 0 THEN (inherited = 0)::int
			ELSE (greatest(role, inherited) = @role)::int - (inherited = @role)::int END`
	}
	return `SELECT ` + inClasses + ` + (SELECT coalesce(sum(size * ` + change + `), 0) FROM member_counts
		WHERE root_id = @root AND trail = ANY(@subgroups::text[]))`
}

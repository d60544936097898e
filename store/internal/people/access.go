package people

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// AccessFacts is all that decides what one user may do in one group. Every page begins by reading it.
type AccessFacts struct {
	Group seats.Group
	Root  *seats.Root
	// Self has the user's memberships and suspension.
	Self seats.Person
}

// visit is a user, and the id or the full path of a group.
type visit struct{ userID, key string }

// The ways in which w.key names a group.
const (
	byID   = `id = w.key COLLATE "C"`
	byPath = `md5(lower(full_path)) = md5(lower(w.key COLLATE "C")) AND lower(full_path) = lower(w.key COLLATE "C")`
)

// longestKey is far longer than any id or full path.
const longestKey = 1 << 16

// FactsByID reads the group with this id, and is nil if there is none.
func (l *Lookups) FactsByID(ctx context.Context, userID, groupID string) (*AccessFacts, error) {
	return askFacts(ctx, &l.visitsByID, visit{userID, groupID})
}

// FactsByPath reads the group with this full path in any letter case, and is nil if there is none.
func (l *Lookups) FactsByPath(ctx context.Context, userID, fullPath string) (*AccessFacts, error) {
	return askFacts(ctx, &l.visitsByPath, visit{userID, fullPath})
}

func askFacts(ctx context.Context, shared *pg.Batcher[visit, *AccessFacts], v visit) (*AccessFacts, error) {
	// Such a key names no group, and would fail or slow a query that other callers share.
	if len(v.key) > longestKey || !utf8.ValidString(v.key) || strings.ContainsRune(v.key, 0) {
		return nil, nil
	}
	return shared.Ask(ctx, v)
}

// FactsByIDs reads the groups with these ids, in a query of its own. One that doesn't exist is nil.
func (l *Lookups) FactsByIDs(
	ctx context.Context, pool *pg.Pool, userID string, groupIDs []string,
) ([]*AccessFacts, error) {
	visits, found := make([]visit, len(groupIDs)), make([]*AccessFacts, len(groupIDs))
	for i, id := range groupIDs {
		visits[i] = visit{userID, id}
	}
	return found, l.factsReader(pool, byID)(ctx, visits, found)
}

// factsReader makes the function that reads the facts of some visits, whose groups are found by condition.
func (l *Lookups) factsReader(pool *pg.Pool, condition string) func(context.Context, []visit, []*AccessFacts) error {
	query := `SELECT ` + GroupColumns + `, w.position, r.stamp, CASE WHEN r.stamp <> w.stamp THEN r.state END,
			coalesce(p.suspended, false), p.memberships
		FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY w(user_id, key, stamp, position)
		JOIN LATERAL (SELECT * FROM groups WHERE ` + condition + ` LIMIT 1) g ON true
		JOIN LATERAL (SELECT ` + rootStamp + ` AS stamp, state FROM roots WHERE id = g.root_id LIMIT 1) r ON true
		LEFT JOIN LATERAL (SELECT suspended, memberships FROM people
			WHERE user_id = w.user_id AND root_id = g.root_id LIMIT 1) p ON true`
	return func(ctx context.Context, visits []visit, found []*AccessFacts) error {
		count := len(visits)
		userIDs, keys, stamps := make([]string, count), make([]string, count), make([]string, count)
		known := make([]*seats.Root, count)
		for i, v := range visits {
			recalled := l.recall(v.key)
			userIDs[i], keys[i], stamps[i], known[i] = v.userID, v.key, recalled.stamp, recalled.root
		}
		var (
			position    int
			stamp       string
			memberships membershipsColumn
		)
		return pool.Prepared(ctx, func(rows pgx.Rows) error {
			facts := &AccessFacts{}
			err := rows.Scan(append(GroupTargets(&facts.Group),
				&position, &stamp, &facts.Root, &facts.Self.Suspended, &memberships)...)
			if err != nil {
				return err
			}
			if facts.Root != nil {
				l.remember(keys[position-1], stampedRoot{stamp, facts.Root})
			}
			facts.Root, facts.Self.Memberships = cmp.Or(facts.Root, known[position-1]), memberships.value()
			found[position-1] = facts
			return nil
		}, query, userIDs, keys, stamps)
	}
}

package people

import (
	"cmp"
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// GroupColumns reads a group, given its row as g.
const GroupColumns = `g.id, g.root_id, g.trail, g.kind, g.name, g.full_path`

// GroupTargets is where GroupColumns are scanned to.
func GroupTargets(g *seats.Group) []any {
	return []any{&g.ID, &g.RootID, &g.Trail, &g.Kind, &g.Name, &g.FullPath}
}

// UserColumns reads a user, given their row as u.
const UserColumns = `u.id, u.username, u.name, coalesce(u.email, ''), u.bot, u.locale`

// UserTargets is where UserColumns are scanned to.
func UserTargets(u *seats.User) []any {
	return []any{&u.ID, &u.Username, &u.Name, &u.Email, &u.Bot, &u.Locale}
}

// AccessFacts is all that decides what one user may do in one group. Every page begins by reading it.
type AccessFacts struct {
	Group seats.Group
	Root  *seats.Root
	// Self has the user's memberships and suspension.
	Self seats.Person

	stamp string
}

// FactsByID reads the group with this id, if there is one.
func (l *Lookups) FactsByID(ctx context.Context, userID, groupID string) ([]*AccessFacts, error) {
	return l.factsOf(ctx, userID, `g.id = $2`, groupID)
}

// FactsByPath reads the group with this full path in any letter case, if there is one.
func (l *Lookups) FactsByPath(ctx context.Context, userID, fullPath string) ([]*AccessFacts, error) {
	return l.factsOf(ctx, userID, `md5(lower(g.full_path)) = md5(lower($2 COLLATE "C"))
		AND lower(g.full_path) = lower($2 COLLATE "C")`, fullPath)
}

func (l *Lookups) factsOf(ctx context.Context, userID, condition, key string) ([]*AccessFacts, error) {
	known := l.recall(key)
	found, err := readAccessFacts(ctx, l.pool, known, userID, condition, key)
	if len(found) > 0 && err == nil && found[0].Root != known.root {
		l.remember(key, stampedRoot{found[0].stamp, found[0].Root})
	}
	return found, err
}

// FactsByIDs reads the groups with these ids, in any order.
func FactsByIDs(ctx context.Context, pool *pg.Pool, userID string, groupIDs []string) ([]*AccessFacts, error) {
	return readAccessFacts(ctx, pool, stampedRoot{}, userID, `g.id = ANY($2)`, groupIDs)
}

func readAccessFacts(
	ctx context.Context, pool *pg.Pool, known stampedRoot, userID, condition string, key any,
) (found []*AccessFacts, err error) {
	var memberships membershipsColumn
	err = pool.Prepared(ctx, func(rows pgx.Rows) error {
		facts := &AccessFacts{}
		found = append(found, facts)
		err := rows.Scan(
			append(GroupTargets(&facts.Group), &facts.stamp, &facts.Root, &facts.Self.Suspended, &memberships)...)
		facts.Root, facts.Self.Memberships = cmp.Or(facts.Root, known.root), memberships.value()
		return err
	}, `SELECT `+GroupColumns+`, r.stamp, CASE WHEN r.stamp <> $3 THEN r.state END,
			coalesce(p.suspended, false), p.memberships
		FROM groups g
		JOIN LATERAL (SELECT `+rootStamp+` AS stamp, state FROM roots WHERE id = g.root_id LIMIT 1) r ON true
		LEFT JOIN LATERAL (SELECT * FROM people WHERE user_id = $1 AND root_id = g.root_id LIMIT 1) p ON true
		WHERE `+condition, userID, key, known.stamp)
	return found, err
}

// UserByID is the zero User when there is no such user. Every call with a JWT of the host's reads one.
func UserByID(ctx context.Context, pool *pg.Pool, id string) (u seats.User, err error) {
	err = pool.Prepared(ctx, pg.Into(UserTargets(&u)...), `SELECT `+UserColumns+` FROM users u WHERE id = $1`, id)
	return u, err
}

package people

import (
	"context"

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

// UserByID is the zero User when there is no such user. Every call with a JWT of the host's reads one.
func UserByID(ctx context.Context, pool *pg.Pool, id string) (u seats.User, err error) {
	err = pool.Prepared(ctx, pg.Into(UserTargets(&u)...), `SELECT `+UserColumns+` FROM users u WHERE id = $1`, id)
	return u, err
}

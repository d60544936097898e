package store

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Named is the users whom a top-level group's past refers to, as that group may know them today.
type Named map[string]namedUser

type namedUser struct {
	seats.User
	// deletedAt is when an earlier user with the same id was deleted.
	deletedAt time.Time
}

// At is the user who had this id at that time, unless they have been deleted.
func (n Named) At(id string, at time.Time) (seats.User, bool) {
	user, exists := n[id]
	if !exists || !at.After(user.deletedAt) {
		return seats.DeletedUser(id), false
	}
	return user.User, true
}

// named reads users. One who has left has no address here: it may be another customer's by now.
func (s *Store) named(ctx context.Context, rootID int64, ids []string) (Named, error) {
	ids = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id string) bool { return id == "" })
	if len(ids) == 0 {
		return nil, nil
	}
	users := make(Named, len(ids))
	return users, s.read(ctx, func(rows pgx.Rows) error {
		var user namedUser
		err := rows.Scan(&user.ID, &user.Username, &user.Name, &user.Bot, &user.Email, &user.deletedAt)
		users[user.ID] = user
		return err
	}, `SELECT id, username, name, bot, coalesce((SELECT u.email FROM people WHERE user_id = u.id AND root_id = $1), ''),
		coalesce((SELECT deleted_at FROM deleted_users WHERE id = u.id), 'epoch') FROM users u WHERE id = ANY($2)`, rootID, ids)
}

// Inviters reads the users who made a group's invitations. It needs no query when a write's response
// names only its caller, where a failed one would hide tokens that are shown just once.
func (s *Store) Inviters(ctx context.Context, g *Group, ids []string) (Named, error) {
	if !g.Written || g.self == nil || slices.ContainsFunc(ids, func(id string) bool { return id != g.self.ID }) {
		return s.named(ctx, g.RootID, ids)
	}
	return Named{g.self.ID: {User: g.self.User}}, nil
}

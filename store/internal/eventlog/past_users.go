package eventlog

import (
	"context"
	"slices"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// PastUsers is the users whom a top-level group's past refers to, as that group may know them today.
type PastUsers map[string]pastUser

type pastUser struct {
	seats.User
	// DeletedAt is when an earlier user with the same id was deleted.
	DeletedAt time.Time
}

// At is the user who had this id at that time, unless they have been deleted.
func (n PastUsers) At(id string, at time.Time) (seats.User, bool) {
	user, exists := n[id]
	if !exists || !at.After(user.DeletedAt) {
		return seats.DeletedUser(id), false
	}
	return user.User, true
}

// ReadUsers reads users. One who has left has no address here: it may be another customer's by now.
func ReadUsers(ctx context.Context, db bun.IDB, rootID int64, ids []string) (PastUsers, error) {
	ids = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id string) bool { return id == "" })
	if len(ids) == 0 {
		return nil, nil
	}
	var found []pastUser
	err := db.NewSelect().Model((*rows.User)(nil)).ExcludeColumn("email").
		ColumnExpr("(SELECT u.email FROM people WHERE user_id = u.id AND root_id = ?) AS email", rootID).
		ColumnExpr("(SELECT deleted_at FROM deleted_users WHERE id = u.id) AS deleted_at").
		Where("id IN (?)", bun.List(ids)).Scan(ctx, &found)
	users := make(PastUsers, len(found))
	for _, user := range found {
		users[user.ID] = user
	}
	return users, err
}

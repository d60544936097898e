package directory

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// recordsOf lists, by top-level group, the records about a user: those bound to them, and those bound to nobody
// that hold their address. The user may have only an id, or only an address.
func recordsOf(ctx context.Context, db bun.IDB, user seats.User) (map[int64][]int64, error) {
	records := func() *bun.SelectQuery { return db.NewSelect().Table("scim_users").Column("root_id", "id") }
	var found []Columns
	err := records().Where("user_id = ?", user.ID).
		UnionAll(records().Where("emails @> ? AND user_id IS NULL", pgdialect.Array([]string{user.Email}))).
		Scan(ctx, &found)
	byRoot := map[int64][]int64{}
	for _, record := range found {
		byRoot[record.RootID] = append(byRoot[record.RootID], record.ID)
	}
	return byRoot, err
}

// EraseUser deletes the records about a user who is being deleted.
func EraseUser(ctx context.Context, t *write.Transaction, user seats.User) error {
	byRoot, err := recordsOf(ctx, t.DB, user)
	if err != nil {
		return err
	}
	locked, err := write.Locked(t, byRoot)
	for tx, ids := range locked {
		tx.EraseUserRecords(ids)
	}
	return err
}

// EraseAddress deletes the records about an address that has no user, each under its own group's lock.
func (s *Store) EraseAddress(ctx context.Context, email string) (erased bool, err error) {
	seen, err := recordsOf(ctx, s.db.Lists, seats.User{Email: email})
	for rootID := range seen {
		err = cmp.Or(err, s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
			byRoot, err := recordsOf(ctx, tx.DB, seats.User{Email: email})
			tx.EraseUserRecords(byRoot[rootID])
			return err
		}))
	}
	return len(seen) > 0, err
}

package directory

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// scimRecordsOf reads, in every group, the records about a user: those bound to them, and those bound to nobody
// that hold their address. The user may have only an id, or only an address.
func scimRecordsOf(ctx context.Context, db bun.IDB, user seats.User) ([]*seats.ScimUser, error) {
	records := func() *bun.SelectQuery { return db.NewSelect().Model((*scimUserRow)(nil)) }
	return scanScimUsers(ctx, records().Where("user_id = ?", user.ID).
		UnionAll(records().Where("emails @> ? AND user_id IS NULL", pgdialect.Array([]string{user.Email}))))
}

// EraseUser deletes the records about a user who is being deleted.
func EraseUser(ctx context.Context, t *write.Transaction, user seats.User) error {
	records, err := scimRecordsOf(ctx, t.DB, user)
	if err != nil {
		return err
	}
	for _, u := range records {
		tx, err := t.Locked(u.RootID)
		if err != nil {
			return err
		}
		if err := eraseScimRecord(ctx, tx, u); err != nil {
			return err
		}
	}
	return nil
}

// EraseAddress deletes the records about an address that has no user, each under its own group's lock.
func (s *Store) EraseAddress(ctx context.Context, email string) (erased bool, err error) {
	records, err := scimRecordsOf(ctx, s.db.Lists, seats.User{Email: email})
	for _, seen := range records {
		if err != nil {
			break
		}
		err = s.writer.ChangeRoot(ctx, seen.RootID, func(ctx context.Context, tx *write.Tx) error {
			found, err := scanScimUsers(ctx,
				selectScimUsers(tx.DB, tx.Root.ID).Where("r.id = ? AND user_id IS NULL", seen.ID))
			if len(found) == 0 {
				return err
			}
			return eraseScimRecord(ctx, tx, found[0])
		})
	}
	return len(records) > 0, err
}

func eraseScimRecord(ctx context.Context, tx *write.Tx, u *seats.ScimUser) error {
	if err := loadScimPeople(ctx, tx, u); err != nil {
		return err
	}
	if err := tx.LoadRequestsOf(ctx, seats.Asker{Email: u.Email()}); err != nil {
		return err
	}
	tx.EraseScimUser(u)
	deleteScimUser(tx, u.ID)
	return nil
}

package directory

import (
	"context"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// matchBatch is the most records that one transaction matches, since the group's other writes wait for it.
const matchBatch = 100

// FollowArrivals ends every transaction. It binds the records of those who have joined, by whichever way,
// and puts them in their pushed groups. A group without a directory pays nothing.
func FollowArrivals(ctx context.Context, tx *write.Tx) error {
	arrivals := tx.ScimArrivals()
	if len(arrivals.UserIDs) == 0 {
		return nil
	}
	emails := slices.Collect(maps.Keys(arrivals.ByEmail))
	active := func() *bun.SelectQuery { return selectScimUsers(tx.DB, tx.Root.ID).Where("active") }
	records, err := scanScimUsers(ctx, active().Where("user_id IN (?)", bun.List(arrivals.UserIDs)).
		UnionAll(active().Where("email IN (?) AND user_id IS NULL", bun.List(emails))))
	if err != nil || len(records) == 0 {
		return err
	}
	for _, u := range tx.FollowScimArrivals(arrivals, records) {
		saveScimBinding(tx, u)
	}
	return nil
}

func saveScimBinding(tx *write.Tx, u *seats.ScimUser) {
	tx.AfterSave(tx.DB.NewUpdate().Model(newScimUserRow(u)).
		Column("user_id", "matched_email", "awaits_user").WherePK().Returning(""))
}

// MatchUsers lets in the users with these addresses whom a directory is waiting for. It is safe to repeat.
func (s *Store) MatchUsers(ctx context.Context, emails []string) error {
	awaiting := map[int64][]int64{}
	err := s.db.Lookups.Prepared(ctx, func(row pg.Rows) error {
		var rootID, id int64
		err := row.Scan(&rootID, &id)
		awaiting[rootID] = append(awaiting[rootID], id)
		return err
	}, `SELECT r.root_id, r.id FROM unnest($1::text[]) w(email),
		LATERAL (SELECT root_id, id FROM scim_users WHERE email = w.email AND awaits_user OFFSET 0) r,
		LATERAL (SELECT FROM users WHERE email = w.email LIMIT 1) u`, emails)
	for rootID, all := range awaiting {
		for ids := range slices.Chunk(all, matchBatch) {
			if err != nil {
				return err
			}
			err = s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
				return matchScimRecords(ctx, tx, ids)
			})
		}
	}
	return err
}

func matchScimRecords(ctx context.Context, tx *write.Tx, ids []int64) error {
	records, err := scanScimUsers(ctx,
		selectScimUsers(tx.DB, tx.Root.ID).Where("r.id IN (?) AND awaits_user", bun.List(ids)).Order("r.id"))
	if err != nil {
		return err
	}
	if err := loadScimPeople(ctx, tx, records...); err != nil {
		return err
	}
	for _, u := range records {
		conflicts, err := prepareScimUser(ctx, tx, u)
		if err != nil {
			return err
		}
		if err := tx.MatchScimUser(u, conflicts); err != nil {
			return err
		}
		saveScimBinding(tx, u)
	}
	return nil
}

package store

import (
	"cmp"
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// recordBatch is the most of a directory's records that one run of the seat job matches under the lock.
const recordBatch = 500

// reviewPeople judges the next batch of people by the product's present roles. The first also has everyone with an
// invitation or a link out, who in the oldest data may have left since.
func reviewPeople(ctx context.Context, tx *write.Tx) error {
	from, to := tx.Root.Review.PeopleFrom, tx.Root.Review.PeopleFrom+write.SettleBatch
	q := tx.DB.NewSelect().Table("people").Column("user_id").Where("false")
	for _, class := range tx.Root.People {
		q.Union(inClass(tx, class.Class).Column("user_id").Where("join_seq >= ? AND join_seq < ?", from, to))
	}
	if from == 1 {
		q.Union(tx.DB.NewSelect().Model((*rows.Invitation)(nil)).Column("invited_by").
			Where("root_id = ? AND state = ? AND invited_by IS NOT NULL", tx.Root.ID, seats.Pending))
	}
	var userIDs []string
	if err := tx.DB.NewSelect().TableExpr("(?) AS due", q).Column("user_id").Order("user_id").
		Scan(ctx, &userIDs); err != nil {
		return err
	}
	if to > tx.Root.LastJoin {
		to = 0
	}
	tx.ReviewPeople(userIDs, to)
	return nil
}

// reviewRecords matches the next batch of the directory's records again.
func reviewRecords(ctx context.Context, tx *write.Tx) error {
	var ids []int64
	err := tx.DB.NewSelect().Table("scim_users").Column("id").
		Where("root_id = ? AND id >= ?", tx.Root.ID, tx.Root.Review.RecordsFrom).
		Order("id").Limit(recordBatch).Scan(ctx, &ids)
	next := int64(0)
	if len(ids) == recordBatch {
		next = ids[recordBatch-1] + 1
	}
	tx.ReviewRecords(ids, next)
	return err
}

// ReviewDirectory has the seat job match all the records of a group's directory again.
func (s *Store) ReviewDirectory(ctx context.Context, rootID int64) error {
	return s.writer.ChangeRoot(ctx, rootID, func(_ context.Context, tx *write.Tx) error {
		tx.ReviewAllRecords()
		tx.Reschedule(seats.ReviewDirectory, time.Time{})
		return nil
	})
}

// reviewPushedRoles finishes the review of people in every group with pushed groups, whose members would otherwise be
// served, and counted, with roles that follow from the old ones. Other groups can wait for the job.
func (s *Store) reviewPushedRoles(ctx context.Context) error {
	var rootIDs []int64
	err := s.db.Lists.NewSelect().Model((*rows.Root)(nil)).Column("id").
		Where("id IN (SELECT root_id FROM scim_groups) AND state #> '{review,peopleFrom}' IS NOT NULL").
		Scan(ctx, &rootIDs)
	for _, rootID := range rootIDs {
		err = cmp.Or(err, s.repeat(ctx, rootID, reviewPeople, func(tx *write.Tx) bool {
			return tx.Root.Review.PeopleFrom != 0
		}))
	}
	return err
}

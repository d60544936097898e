package store

import (
	"cmp"
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// FailedJobs lists the jobs whose last run failed.
func (s *Store) FailedJobs(ctx context.Context, by seats.Caller, first int) (jobs []JobRow, err error) {
	if err := cmp.Or(by.MustHave(seats.Readers), s.Limits.CheckPage(first)); err != nil || first == 0 {
		return nil, err
	}
	err = s.db.Lists.NewSelect().Model(&jobs).ColumnExpr("?TableColumns, "+jobGroupID+" AS group_id").
		Where("attempts > 0").Order("attempts DESC", "root_id", "kind").Limit(int64(first)).Scan(ctx)
	return jobs, err
}

// RetryJob makes a failed job due now, and reports whether there was one.
func (s *Store) RetryJob(ctx context.Context, by seats.Caller, groupID string, kind seats.JobKind) (bool, error) {
	if err := by.MayAsHost("retryJob"); err != nil {
		return false, err
	}
	var rootIDs []int64
	err := s.db.Writes.NewUpdate().Model((*JobRow)(nil)).Set("run_at = ?", s.now()).
		Where("attempts > 0 AND kind = ? AND "+jobGroupID+" = ?", kind, groupID).
		Returning("root_id").Scan(ctx, &rootIDs)
	for _, rootID := range rootIDs {
		s.Hooks.Due(DueJob{Job: seats.Job{RootID: rootID, Kind: kind}, Awaited: true})
	}
	return len(rootIDs) > 0, err
}

// JobCount is how many jobs of a kind are due, and how many are failing.
type JobCount struct {
	Kind         seats.JobKind
	Due, Failing int
}

// CountJobs counts the job rows of all nodes.
func (s *Store) CountJobs(ctx context.Context) (map[seats.JobKind]JobCount, error) {
	var found []JobCount
	err := s.db.Lookups.NewSelect().Model((*JobRow)(nil)).Column("kind").Group("kind").
		ColumnExpr("count(*) FILTER (WHERE run_at <= ?) AS due", s.now()).
		ColumnExpr("count(*) FILTER (WHERE attempts > 0) AS failing").Scan(ctx, &found)
	counts := map[seats.JobKind]JobCount{}
	for _, row := range found {
		counts[row.Kind] = row
	}
	return counts, err
}

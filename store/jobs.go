package store

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// DueJob is a job that has work.
type DueJob = write.DueJob

const (
	unleased = "(leased_until IS NULL OR leased_until < now())"
	// jobGroupID is the host's id of the job's group, which outlives the group's deletion. It is empty
	// for a job that is no group's.
	jobGroupID = "coalesce((SELECT state ->> 'groupId' FROM roots WHERE id = j.root_id), '')"
)

func (s *Store) updateJob(job seats.Job) *bun.UpdateQuery {
	return s.db.Writes.NewUpdate().Model((*JobRow)(nil)).Where(rows.IsJob, job.RootID, job.Kind)
}

// DueJobs lists jobs of these kinds whose time has come and that no node has leased, oldest first.
func (s *Store) DueJobs(ctx context.Context, kinds []seats.JobKind, limit int) (jobs []JobRow, err error) {
	ctx, cancel := context.WithTimeout(ctx, pg.BackgroundLimit)
	defer cancel()
	err = s.db.Lookups.NewSelect().Model(&jobs).Where("run_at <= ?", s.now()).Where("kind IN (?)", bun.List(kinds)).
		Where(unleased).Order("run_at").Limit(int64(limit)).Scan(ctx)
	return jobs, err
}

// JobOutlook reports whether a job of these kinds is due, leased or not, and when the next will be, or zero for
// never. For the next, retries and the rounds that recur for ever don't count.
func (s *Store) JobOutlook(ctx context.Context, kinds []seats.JobKind) (anyDue bool, next time.Time, err error) {
	var first bun.NullTime
	err = s.db.Lookups.NewSelect().Model((*JobRow)(nil)).Where("kind IN (?)", bun.List(kinds)).
		ColumnExpr("coalesce(min(run_at) <= ?, false)", s.now()).
		ColumnExpr("min(run_at) FILTER (WHERE attempts = 0 AND kind NOT IN (?, ?))",
			seats.PruneEvents, seats.ScanBilling).
		Scan(ctx, &anyDue, &first)
	return anyDue, first.Time, err
}

// FailJob records a failed run, and puts off the next by what backoff gives for the attempts so far.
// A run that a write or another node made during the pause doesn't count, or a brief fault in a busy
// group would earn the longest pause.
func (s *Store) FailJob(
	ctx context.Context, job seats.Job, cause error, backoff func(attempts int) time.Duration,
) error {
	var found []JobRow
	err := s.db.Lookups.NewSelect().Model(&found).Where(rows.IsJob, job.RootID, job.Kind).Scan(ctx)
	if err != nil || len(found) == 0 {
		return err
	}
	attempts := found[0].Attempts + 1
	_, err = s.updateJob(job).Where("attempts = 0 OR run_at <= ?", s.now()).
		Set("attempts = ?, error = ?", attempts, rows.Storable(cause.Error())).
		Set("run_at = ?", s.now().Add(backoff(attempts))).Exec(ctx)
	return err
}

// Lease claims a due job for this node, or extends its claim, and reports whether it holds it. Only
// jobs with effects outside the database need one: the others are kept in turn by the group's lock.
func (s *Store) Lease(ctx context.Context, job seats.Job, length time.Duration) (bool, error) {
	return rows.Affected(s.updateJob(job).
		Where("leased_by = ? OR run_at <= ? AND "+unleased, s.db.Node, s.now()).
		Set("leased_by = ?, leased_until = now() + make_interval(secs => ?)", s.db.Node, length.Seconds()).Exec(ctx))
}

// Release gives up this node's lease.
func (s *Store) Release(ctx context.Context, job seats.Job) error {
	_, err := s.updateJob(job).Where("leased_by = ?", s.db.Node).
		Set("leased_by = NULL, leased_until = NULL").Exec(ctx)
	return err
}

// JobRow is a job as the table has it.
type JobRow = rows.Job

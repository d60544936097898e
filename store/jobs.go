package store

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// dueJob is a job to wake after the commit.
type dueJob struct {
	seats.Job
	trace string
}

// jobChanges is what a transaction does to job rows.
type jobChanges struct {
	*txn
	set, added columns
	done       map[seats.JobKind][]int64
}

// saveJobs makes the job rows say what the ledgers need, in the transaction that made them need it.
func (t *txn) saveJobs(batch *pgx.Batch) {
	c := jobChanges{txn: t, done: map[seats.JobKind][]int64{}}
	var mails columns
	for _, tx := range t.order {
		c.mirror(tx, seats.SettleSeats, tx.stored.SettleAt, tx.Root.SettleAt)
		c.mirror(tx, seats.ResetCallouts, dueIf(tx.stored.ResetDue, tx.Now), dueIf(tx.Root.ResetDue, tx.Now))
		if t.store.Webhooks && len(tx.Events) > 0 {
			c.add(tx, seats.DeliverWebhooks, tx.Events[0].Seq)
		}
		if t.store.Mail && len(tx.Mails) > 0 {
			c.add(tx, seats.SendMail, 0)
			seen := make(map[seats.Mail]bool, len(tx.Mails))
			for _, mail := range tx.Mails {
				if !seen[mail] {
					seen[mail] = true
					mails.add(tx.Root.ID, string(mail.Kind), mail.InvitationID, mail.UserID, mail.AddOn, tx.Now)
				}
			}
		}
	}
	mails.queue(batch, insertMails)
	const insert = `INSERT INTO jobs AS j (root_id, kind, run_at, trace, position)
		SELECT * FROM unnest($1::bigint[], $2::text[], $3::timestamptz[], $4::text[], $5::bigint[]) ON CONFLICT (root_id, kind) DO UPDATE `
	c.set.queue(batch, insert+`SET run_at = excluded.run_at, trace = excluded.trace, attempts = 0, error = ''`)
	// New mail goes out at once, whatever became of earlier mail. New events wait behind a failing one.
	c.added.queue(batch, insert+`SET run_at = least(j.run_at, excluded.run_at), trace = excluded.trace WHERE j.kind = 'SEND_MAIL'`)
	for kind, rootIDs := range c.done {
		batch.Queue(`DELETE FROM jobs WHERE root_id = ANY($1) AND kind = $2`, rootIDs, string(kind))
	}
}

func dueIf(due bool, now time.Time) time.Time {
	if due {
		return now
	}
	return time.Time{}
}

// mirror moves the row of a job whose time the Root itself knows. Zero is no row.
func (c *jobChanges) mirror(tx *rootTx, kind seats.JobKind, was, is time.Time) {
	if seats.Passed(is, tx.Now) {
		c.due = append(c.due, dueJob{seats.Job{RootID: tx.Root.ID, Kind: kind}, tx.trace})
	}
	switch {
	case was.Equal(is) && tx.ran != kind:
	case is.IsZero():
		c.done[kind] = append(c.done[kind], tx.Root.ID)
	default:
		c.set.add(tx.Root.ID, string(kind), is, tx.trace, 0)
	}
}

func (c *jobChanges) add(tx *rootTx, kind seats.JobKind, position int64) {
	c.due = append(c.due, dueJob{seats.Job{RootID: tx.Root.ID, Kind: kind}, tx.trace})
	c.added.add(tx.Root.ID, string(kind), tx.Now, tx.trace, position)
}

// reschedule ends a successful run of a job whose time the Root doesn't know. Zero is no more work.
func (tx *rootTx) reschedule(kind seats.JobKind, at time.Time) {
	if at.IsZero() {
		tx.last.Queue(`DELETE FROM jobs WHERE root_id = $1 AND kind = $2`, tx.Root.ID, string(kind))
		return
	}
	tx.last.Queue(`INSERT INTO jobs (root_id, kind, run_at) VALUES ($1, $2, $3)
		ON CONFLICT (root_id, kind) DO UPDATE SET run_at = $3, attempts = 0, error = ''`, tx.Root.ID, string(kind), at)
	if seats.Passed(at, tx.Now) {
		tx.due = append(tx.due, dueJob{seats.Job{RootID: tx.Root.ID, Kind: kind}, tx.trace})
	}
}

// JobRow is a job as the table has it.
type JobRow struct {
	bun.BaseModel `bun:"table:jobs,alias:j"`

	RootID   int64
	Kind     seats.JobKind
	RunAt    time.Time
	Attempts int
	Error    string
	Trace    string
	GroupID  string `bun:",scanonly"`
}

const (
	isJob    = "root_id = ? AND kind = ?"
	unleased = "(leased_until IS NULL OR leased_until < now())"
	// jobGroupID is the host's id of the job's group, which outlives the group's deletion.
	jobGroupID = "(SELECT state ->> 'groupId' FROM roots WHERE id = j.root_id)"
)

// DueJobs lists jobs of these kinds whose time has come and that no node has leased, oldest first.
func (s *Store) DueJobs(ctx context.Context, kinds []seats.JobKind, limit int) (jobs []JobRow, err error) {
	ctx, cancel := context.WithTimeout(ctx, backgroundLimit)
	defer cancel()
	err = s.db.NewSelect().Model(&jobs).Where("run_at <= ?", s.now()).Where("kind IN (?)", bun.List(kinds)).
		Where(unleased).Order("run_at").Limit(int64(limit)).Scan(ctx)
	return jobs, err
}

// FailJob records a failed run, and puts off the next by what backoff gives for the attempts so far.
// A run that a write or another node made during the pause doesn't count, or a brief fault in a busy
// group would earn the longest pause.
func (s *Store) FailJob(ctx context.Context, job seats.Job, cause error, backoff func(attempts int) time.Duration) error {
	var rows []JobRow
	if err := s.db.NewSelect().Model(&rows).Where(isJob, job.RootID, job.Kind).Scan(ctx); err != nil || len(rows) == 0 {
		return err
	}
	attempts := rows[0].Attempts + 1
	_, err := s.db.NewUpdate().Table("jobs").Where(isJob, job.RootID, job.Kind).Where("attempts = 0 OR run_at <= ?", s.now()).
		Set("attempts = ?, error = ?, run_at = ?", attempts, storable(cause.Error()), s.now().Add(backoff(attempts))).Exec(ctx)
	return err
}

// Lease claims a due job for this node, or extends its claim, and reports whether it holds it. Only
// jobs with effects outside the database need one: the others are kept in turn by the group's lock.
func (s *Store) Lease(ctx context.Context, job seats.Job, length time.Duration) (bool, error) {
	return affected(s.db.NewUpdate().Table("jobs").Where(isJob, job.RootID, job.Kind).
		Where("leased_by = ? OR run_at <= ? AND "+unleased, s.node, s.now()).
		Set("leased_by = ?, leased_until = now() + make_interval(secs => ?)", s.node, length.Seconds()).Exec(ctx))
}

// Release gives up this node's lease.
func (s *Store) Release(ctx context.Context, job seats.Job) error {
	_, err := s.db.NewUpdate().Table("jobs").Where(isJob, job.RootID, job.Kind).Where("leased_by = ?", s.node).
		Set("leased_by = NULL, leased_until = NULL").Exec(ctx)
	return err
}

// FailedJobs lists the jobs whose last run failed.
func (s *Store) FailedJobs(ctx context.Context, by seats.Caller, first int) (jobs []JobRow, err error) {
	if err := cmp.Or(by.MustBeService(), s.Limits.CheckPage(first)); err != nil || first == 0 {
		return nil, err
	}
	err = s.db.NewSelect().Model(&jobs).ColumnExpr("?TableColumns, "+jobGroupID+" AS group_id").
		Where("attempts > 0").Order("attempts DESC", "root_id", "kind").Limit(int64(first)).Scan(ctx)
	return jobs, err
}

// RetryJob makes a failed job due now, and reports whether there was one.
func (s *Store) RetryJob(ctx context.Context, by seats.Caller, groupID string, kind seats.JobKind) (bool, error) {
	if err := by.MustBeService(); err != nil {
		return false, err
	}
	var rootIDs []int64
	err := s.db.NewUpdate().TableExpr("jobs AS j").Set("run_at = ?", s.now()).
		Where("attempts > 0 AND kind = ? AND "+jobGroupID+" = ?", kind, groupID).Returning("root_id").Scan(ctx, &rootIDs)
	for _, rootID := range rootIDs {
		s.Hooks.Due(seats.Job{RootID: rootID, Kind: kind}, "")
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
	var rows []JobCount
	err := s.db.NewSelect().Table("jobs").Column("kind").Group("kind").
		ColumnExpr("count(*) FILTER (WHERE run_at <= ?) AS due, count(*) FILTER (WHERE attempts > 0) AS failing", s.now()).Scan(ctx, &rows)
	counts := map[seats.JobKind]JobCount{}
	for _, row := range rows {
		counts[row.Kind] = row
	}
	return counts, err
}

func affected(result interface{ RowsAffected() (int64, error) }, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

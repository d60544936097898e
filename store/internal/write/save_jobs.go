package write

import (
	"cmp"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// DueJob is a job that has work.
type DueJob struct {
	seats.Job
	// Trace is that of the call that caused the work.
	Trace string
	// Awaited says that a caller's change has just caused it, rather than time or another job.
	Awaited bool
}

// jobChanges is what a transaction does to job rows.
type jobChanges struct {
	*Transaction
	set, added pg.Columns
	done       map[seats.JobKind][]int64
}

// saveJobs makes the job rows say what the ledgers need, in the transaction that made them need it.
func (t *Transaction) saveJobs(batch *pgx.Batch) {
	c := jobChanges{Transaction: t, done: map[seats.JobKind][]int64{}}
	var mails pg.Columns
	for _, tx := range t.order {
		c.setDue(tx, seats.SettleSeats, tx.Stored.SettleAt, tx.Root.SettleAt)
		c.setDue(tx, seats.ResetCallouts, dueIf(tx.Stored.ResetDue, tx.Now), dueIf(tx.Root.ResetDue, tx.Now))
		c.setDue(tx, seats.SyncBilling, tx.Stored.Billing.SyncAt, tx.Root.Billing.SyncAt)
		if t.writer.Webhooks && len(tx.Events) > 0 {
			c.add(tx, seats.DeliverWebhooks, tx.Events[0].Seq)
		}
		if t.writer.Mail && len(tx.Mails) > 0 {
			c.add(tx, seats.SendMail, 0)
			seen := make(map[seats.Mail]bool, len(tx.Mails))
			for _, mail := range tx.Mails {
				if !seen[mail] {
					seen[mail] = true
					mails.Add(tx.Root.ID, string(mail.Kind), mail.InvitationID, mail.UserID, mail.AddOn,
						mail.RequestID, cmp.Or(mail.DueAt, tx.Now))
				}
			}
		}
	}
	mails.Queue(batch, `INSERT INTO mails (root_id, kind, invitation_id, user_id, add_on, request_id, due_at)
		SELECT * FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::text[], $5::text[], $6::bigint[],
			$7::timestamptz[])
		ON CONFLICT ON CONSTRAINT mails_subject_unique
		DO UPDATE SET due_at = excluded.due_at, number = excluded.number`)
	const insert = `INSERT INTO jobs AS j (root_id, kind, run_at, trace, position)
		SELECT * FROM unnest($1::bigint[], $2::text[], $3::timestamptz[], $4::text[], $5::bigint[])
		ON CONFLICT (root_id, kind) DO UPDATE `
	c.set.Queue(batch, insert+`SET run_at = excluded.run_at, trace = excluded.trace, attempts = 0, error = ''`)
	// New mail goes out at once, whatever became of earlier mail. New events wait behind a failing one.
	c.added.Queue(batch, insert+`SET run_at = least(j.run_at, excluded.run_at), trace = excluded.trace
		WHERE j.kind = 'SEND_MAIL'`)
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

// setDue moves the row of a job whose time the Root itself knows. Zero is no row.
func (c *jobChanges) setDue(tx *Tx, kind seats.JobKind, was, is time.Time) {
	tx.Wake(kind, is)
	switch {
	case was.Equal(is) && tx.Ran != kind:
	case is.IsZero():
		c.done[kind] = append(c.done[kind], tx.Root.ID)
	default:
		c.set.Add(tx.Root.ID, string(kind), is, tx.trace, 0)
	}
}

func (c *jobChanges) add(tx *Tx, kind seats.JobKind, position int64) {
	tx.Wake(kind, tx.Now)
	c.added.Add(tx.Root.ID, string(kind), tx.Now, tx.trace, position)
}

// Wake has this node run the job after the commit, if its time has come.
func (tx *Tx) Wake(kind seats.JobKind, at time.Time) {
	if seats.Passed(at, tx.Now) {
		tx.due = append(tx.due, DueJob{seats.Job{RootID: tx.Root.ID, Kind: kind}, tx.trace, tx.awaited})
	}
}

// Reschedule ends a successful run of a job whose time the Root doesn't know. Zero is no more work.
func (tx *Tx) Reschedule(kind seats.JobKind, at time.Time) {
	if at.IsZero() {
		tx.AfterSave(tx.DB.NewDelete().Model((*rows.Job)(nil)).Where(rows.IsJob, tx.Root.ID, kind))
		return
	}
	tx.AfterSave(tx.DB.NewInsert().Model(&rows.Job{RootID: tx.Root.ID, Kind: kind, RunAt: at}).
		On("CONFLICT (root_id, kind) DO UPDATE").Set("run_at = excluded.run_at, attempts = 0, error = ''"))
	tx.Wake(kind, at)
}

// PruneEvery is the pause between runs of the job that prunes a group's log.
const PruneEvery = 7 * seats.Day

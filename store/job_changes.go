package store

import (
	"time"

	"github.com/jackc/pgx/v5"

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

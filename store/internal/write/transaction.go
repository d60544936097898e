package write

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

const (
	// lockLimit is the longest that a write waits for a lock. A queued one waits a lockTurn at a time,
	// so that groups which stay locked don't keep the connections from the others.
	lockLimit = 20 * time.Second
	lockTurn  = 250 * time.Millisecond
	// transactionLimit ends a transaction that hangs on its connection alone.
	transactionLimit = 5 * time.Minute
	maxAttempts      = 8
)

// A node that freezes while it holds a lock loses it, and a write never waits for one without end.
const settings = pg.PlanByIndex + `, set_config('lock_timeout', $1, true),
	set_config('idle_in_transaction_session_timeout', '30s', true)`

var (
	errRestart    = errors.New("the transaction must start again")
	errOtherRoles = refusal.New(refusal.Unavailable, "refusal.server.outdatedRoles")
	errTooBusy    = refusal.New(refusal.Unavailable, "refusal.server.groupBusy")
)

// Transaction holds the locks of some top-level groups. The usual one takes two round trips: one to
// lock and load, and one to save and commit.
type Transaction struct {
	// DB runs bun's queries in the transaction. They don't see what the ledgers have done.
	DB bun.Conn

	writer   *Writer
	lockWait time.Duration
	// alsoLock lists the top-level groups that earlier attempts turned out to need.
	alsoLock *[]int64
	roots    map[int64]*Tx
	order    []*Tx
	groups   map[string]seats.Group
	// afterSave is statements to run after the ledgers are saved, just before the commit.
	afterSave []string
	due       []DueJob
}

// Tx is one locked top-level group within a Transaction.
type Tx struct {
	*Transaction
	*seats.Ledger
	// Stored is the group as it was before the transaction.
	Stored *seats.Root
	// Ran is set by a run of the seat, callout or billing job, to have that job's row brought up to date.
	Ran seats.JobKind
	// tokenHashes has the hash that replaces the others, by invitation.
	tokenHashes map[int64][]byte
	trace       string
	// awaited is set once a caller has changed the group.
	awaited bool
}

// Statement is a bun query that has not been run.
type Statement interface{ String() string }

// AfterSave runs statements, in order, once the ledgers are saved and just before the commit.
func (t *Transaction) AfterSave(statements ...Statement) {
	for _, statement := range statements {
		t.afterSave = append(t.afterSave, statement.String())
	}
}

// transact runs body, which begins the transaction, then saves the ledgers and commits. Only after
// that does anyone hear of the changes.
func (w *Writer) transact(ctx context.Context, body func(context.Context, *Transaction) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, transactionLimit)
	defer cancel()
	var alsoLock []int64
	for range maxAttempts {
		t := &Transaction{writer: w, lockWait: lockLimit, alsoLock: &alsoLock, roots: map[int64]*Tx{},
			groups: map[string]seats.Group{}}
		if err = t.attempt(ctx, body); err == nil {
			t.announce()
		}
		// A user whom another call has just created is there to be updated on the next attempt.
		if !errors.Is(err, errRestart) && pg.SQLState(err) != pg.Deadlock && !pg.Violates(err, "users_pkey") {
			return err
		}
	}
	return refusal.New(refusal.Unavailable, "refusal.server.contention")
}

func (t *Transaction) attempt(ctx context.Context, body func(context.Context, *Transaction) error) (err error) {
	if t.DB, err = t.writer.db.Writes.Conn(ctx); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_, _ = t.DB.ExecContext(ctx, "ROLLBACK")
		}
		_ = t.DB.Close()
	}()
	defer func() {
		// A rule that went on without its rows may have refused, or even panicked, for that reason alone.
		for _, tx := range t.order {
			if tx.Ledger != nil && tx.Err() != nil {
				err = tx.Err()
			}
		}
	}()
	defer pg.Recover(&err)
	if err := body(ctx, t); err != nil {
		return err
	}
	for _, tx := range t.order {
		if err := tx.Err(); err != nil {
			return err
		}
	}
	return t.commit(ctx)
}

// Locked gives each of some top-level groups what goes with it. Groups are locked before anything else, so unless
// the transaction holds them all, it has to start again, and then does.
func Locked[T any](t *Transaction, byRoot map[int64]T) (map[*Tx]T, error) {
	locked := make(map[*Tx]T, len(byRoot))
	for rootID, value := range byRoot {
		if tx := t.roots[rootID]; tx != nil {
			locked[tx] = value
		} else {
			*t.alsoLock = append(*t.alsoLock, rootID)
		}
	}
	if len(locked) < len(byRoot) {
		return nil, errRestart
	}
	return locked, nil
}

func (t *Transaction) commit(ctx context.Context) error {
	batch := &pgx.Batch{}
	if err := t.save(ctx, batch); err != nil {
		return err
	}
	if len(t.afterSave) == 0 {
		batch.Queue("COMMIT")
		return t.send(ctx, batch)
	}
	if err := t.send(ctx, batch); err != nil {
		return err
	}
	t.afterSave = append(t.afterSave, "COMMIT")
	return t.runAfterSave(ctx)
}

func (t *Transaction) runAfterSave(ctx context.Context) (err error) {
	if len(t.afterSave) > 0 {
		// The plain connection, since bun has already put the arguments into these statements.
		_, err = t.DB.Conn.ExecContext(ctx, strings.Join(t.afterSave, ";\n"))
	}
	t.afterSave = nil
	return err
}

func (t *Transaction) send(ctx context.Context, batch *pgx.Batch) error {
	if batch.Len() == 0 {
		return nil
	}
	return pg.Send(ctx, t.DB, batch)
}

func (t *Transaction) query(ctx context.Context, each pg.EachRow, sql string, args ...any) error {
	batch := &pgx.Batch{}
	pg.Queue(batch, each, sql, args...)
	return t.send(ctx, batch)
}

func (t *Transaction) announce() {
	for _, job := range t.due {
		t.writer.Hooks.Due(job)
	}
	for _, tx := range t.order {
		if tx.Root != tx.Stored {
			t.writer.Hooks.Committed(tx.Root, tx.Events)
			t.writer.db.Announce(tx.Root.ID)
		}
	}
}

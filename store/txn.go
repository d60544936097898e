package store

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	deadlock = "40P01"
	// staleHandoff is the division by zero with which resume's lock fails.
	staleHandoff = "22012"
	lockTimeout  = "55P03"
	// lockLimit is the longest that a write waits for a lock. A queued one waits a lockTurn at a time,
	// so that groups which stay locked don't keep the connections from the others.
	lockLimit = 20 * time.Second
	lockTurn  = 250 * time.Millisecond
	// transactionLimit ends a transaction that hangs on its connection alone.
	transactionLimit = 5 * time.Minute
	maxAttempts      = 8
)

// A node that freezes while it holds a lock loses it, and a write never waits for one without end.
const writeSettings = byIndexOnly + `, set_config('lock_timeout', $1, true), set_config('idle_in_transaction_session_timeout', '30s', true)`

// errRestart asks for the transaction to be run again.
var errRestart = errors.New("the transaction must start again")

// txn is a transaction over some locked top-level groups. The usual one takes two round trips: one
// to lock and load, and one to save and commit.
type txn struct {
	store    *Store
	conn     *pgxpool.Conn
	lockWait time.Duration
	roots    map[int64]*rootTx
	order    []*rootTx
	groups   map[string]seats.Group
	// first holds statements to run before the next that are sent.
	first pgx.Batch
	// last holds statements to run after the ledgers are saved, just before the commit.
	last pgx.Batch
	due  []dueJob
}

// rootTx is one locked top-level group within a txn.
type rootTx struct {
	*txn
	*seats.Ledger
	stored *seats.Root
	// handed is the people in line whom the last transaction left in memory.
	handed []*seats.Person
	// tokens has the hash of each invitation's new link.
	tokens map[int64][]byte
	trace  string
	// ran is the seat or callout job that this transaction is a run of, if any.
	ran seats.JobKind
}

// transact runs body, which begins the transaction, then saves the ledgers and commits. Only after
// that does anyone hear of the changes.
func (s *Store) transact(ctx context.Context, body func(context.Context, *txn) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, transactionLimit)
	defer cancel()
	for range maxAttempts {
		t := &txn{store: s, lockWait: lockLimit, roots: map[int64]*rootTx{}, groups: map[string]seats.Group{}}
		if err = t.attempt(ctx, body); err == nil {
			t.announce()
		}
		// A user whom another call has just created is there to be updated on the next attempt.
		if !errors.Is(err, errRestart) && sqlState(err) != deadlock && sqlState(err) != staleHandoff && !violates(err, "users_pkey") {
			return err
		}
	}
	return seats.Refuse(seats.Unavailable, "Other changes kept getting in the way. Nothing was changed; try again.")
}

func (t *txn) attempt(ctx context.Context, body func(context.Context, *txn) error) (err error) {
	if t.conn, err = t.store.pool.Acquire(ctx); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_, _ = t.conn.Exec(ctx, "ROLLBACK")
		}
		t.conn.Release()
	}()
	defer recovered(&err)
	if err := body(ctx, t); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	if err := t.save(batch); err != nil {
		return err
	}
	batch.QueuedQueries = append(batch.QueuedQueries, t.last.QueuedQueries...)
	batch.Queue("COMMIT")
	return t.send(ctx, batch)
}

func (t *txn) send(ctx context.Context, batch *pgx.Batch) error {
	all := t.first
	t.first = pgx.Batch{}
	all.QueuedQueries = append(all.QueuedQueries, batch.QueuedQueries...)
	return t.conn.SendBatch(ctx, &all).Close()
}

func (t *txn) queueBegin() {
	t.first.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	t.first.Queue(writeSettings, strconv.FormatInt(t.lockWait.Milliseconds(), 10))
}

func (t *txn) query(ctx context.Context, each func(pgx.Rows) error, sql string, args ...any) error {
	batch := &pgx.Batch{}
	queue(batch, each, sql, args...)
	return t.send(ctx, batch)
}

// begin starts the transaction, locks the writes' top-level groups in id order before anything else,
// and loads what the writes name.
func (t *txn) begin(ctx context.Context, writes []*write, skipLocked bool) error {
	if t.resume(writes) {
		return nil
	}
	var rootIDs []int64
	var groupIDs []string
	var wanted wants
	for _, w := range writes {
		if w.rootID != 0 {
			rootIDs = append(rootIDs, w.rootID)
		}
		if w.groupID != "" {
			groupIDs = append(groupIDs, w.groupID)
		}
		if w.by.UserID != "" {
			wanted.add(w.rootID, []string{w.by.UserID}, nil)
		}
		wanted.add(w.rootID, w.userIDs, w.emails)
	}
	slices.Sort(rootIDs)
	lock := "FOR NO KEY UPDATE"
	if skipLocked {
		lock += " SKIP LOCKED"
	}

	var locked []*seats.Root
	batch := &pgx.Batch{}
	t.queueBegin()
	queue(batch, appendTo(&locked), `SELECT r.state FROM unnest($1::bigint[]) w(id),
		LATERAL (SELECT state FROM roots WHERE id = w.id `+lock+`) r`, slices.Compact(rootIDs))
	t.queueGroups(batch, groupIDs)
	found := wanted.queue(batch)
	if err := t.send(ctx, batch); err != nil {
		return err
	}
	now := t.store.now()
	for _, root := range locked {
		t.open(root, now)
	}
	found.admit(t)
	return nil
}

func (t *txn) queueGroups(batch *pgx.Batch, ids []string) {
	if len(ids) == 0 {
		return
	}
	queue(batch, func(rows pgx.Rows) error {
		var group seats.Group
		err := rows.Scan(groupTargets(&group)...)
		t.groups[group.ID] = group
		return err
	}, `SELECT `+groupColumns+` FROM groups g WHERE id = ANY($1)`, ids)
}

func (t *txn) open(root *seats.Root, now time.Time) *rootTx {
	tx := &rootTx{txn: t, Ledger: seats.NewLedger(root, t.store.Settings, now), stored: root, handed: t.store.handoffs.take(root)}
	t.roots[root.ID], t.order = tx, append(t.order, tx)
	return tx
}

func (t *txn) announce() {
	for _, tx := range t.order {
		t.store.handoffs.put(tx)
	}
	for _, job := range t.due {
		t.store.Hooks.Due(job.Job, job.trace)
	}
	for _, tx := range t.order {
		if tx.Root != tx.stored {
			t.store.Hooks.Committed(tx.Root, tx.Events)
			t.store.notifier.add(tx.Root.ID)
		}
	}
}

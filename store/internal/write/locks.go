package write

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// begin starts the transaction, locks the writes' top-level groups in id order before anything else,
// and loads what the writes name.
func (t *Transaction) begin(ctx context.Context, writes []*write, skipLocked bool) error {
	rootIDs := slices.Clone(*t.alsoLock)
	var groupIDs []string
	var wanted wants
	for _, w := range writes {
		rootIDs = append(rootIDs, w.rootID)
		if w.GroupID != "" {
			groupIDs = append(groupIDs, w.GroupID)
		}
		if w.By.UserID != "" {
			wanted.add(w.rootID, []string{w.By.UserID}, nil)
		}
		wanted.add(w.rootID, w.UserIDs, w.Emails)
	}
	slices.Sort(rootIDs)
	lock := "FOR NO KEY UPDATE"
	if skipLocked {
		lock += " SKIP LOCKED"
	}

	var locked []*seats.Root
	batch := &pgx.Batch{}
	batch.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	batch.Queue(settings, strconv.FormatInt(t.lockWait.Milliseconds(), 10))
	pg.Queue(batch, pg.AppendTo(&locked), `SELECT r.state FROM unnest($1::bigint[]) w(id),
		LATERAL (SELECT state FROM roots WHERE id = w.id `+lock+`) r`, slices.Compact(rootIDs))
	var rolesVersion int64
	pg.Queue(batch, pg.Into(&rolesVersion), `SELECT version FROM roles`)
	if len(groupIDs) > 0 {
		pg.Queue(batch, t.scanGroup, `SELECT `+people.GroupColumns+` FROM groups g WHERE id = ANY($1)`, groupIDs)
	}
	found := wanted.queue(batch)
	if err := t.send(ctx, batch); err != nil {
		return err
	}
	if rolesVersion != t.writer.RolesVersion {
		return errOtherRoles
	}
	now := t.writer.Now()
	for _, root := range locked {
		t.open(ctx, root, now)
	}
	found.admit(t)
	return nil
}

func (t *Transaction) scanGroup(rows pgx.Rows) error {
	var group seats.Group
	err := rows.Scan(people.GroupTargets(&group)...)
	t.groups[group.ID] = group
	return err
}

func (t *Transaction) open(ctx context.Context, root *seats.Root, now time.Time) *Tx {
	tx := &Tx{Transaction: t, Stored: root}
	t.roots[root.ID], t.order = tx, append(t.order, tx)
	tx.openLedger(ctx, now)
	return tx
}

// openLedger makes a ledger of the stored group, which reads what else it needs through the transaction.
func (tx *Tx) openLedger(ctx context.Context, now time.Time) {
	tx.Ledger = seats.NewLedger(tx.Stored, tx.writer.Settings, now, func(n seats.Needs) (seats.Found, error) {
		return tx.read(ctx, n, now)
	})
}

// whenUnlocked repeats an attempt for as long as it finds its rows locked. It holds no connection in
// between, so any number of calls can wait for one busy group without delaying the others.
func whenUnlocked(ctx context.Context, attempt func() error) error {
	deadline := time.Now().Add(lockLimit)
	for wait := time.Millisecond; time.Now().Before(deadline); wait = min(2*wait, time.Second/2) {
		if err := attempt(); !errors.Is(err, errLocked) && pg.SQLState(err) != pg.LockTimeout {
			return err
		}
		sleep.For(ctx, wait+rand.N(wait))
	}
	return errTooBusy
}

// Package write changes top-level groups. It queues each group's changes, locks its row, loads the
// people named into a ledger, and saves what the rules did there, in prepared statements.
package write

import (
	"context"
	"errors"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"go.opentelemetry.io/otel/propagation"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// rootsRemembered is how many groups' top-level groups a node keeps in memory.
const rootsRemembered = 50_000

// errMoved says that the group's id is not, or no longer, under the top-level group that was locked.
var errMoved = errors.New("the group is not where it was")

// Hooks tell the rest of the node what has been committed. None may block.
type Hooks struct {
	// Committed is given each change that this node makes.
	Committed func(root *seats.Root, events []seats.Event)
	// Unlogged is told of what any node passes to NoteUnlogged.
	Unlogged func(rootID int64)
	// Due is told of jobs that have work.
	Due func(DueJob)
}

// Options configure a Writer.
type Options struct {
	seats.Settings
	// Mail and Webhooks say whether writes leave work for those jobs.
	Mail, Webhooks bool
	Now            func() time.Time
	Hooks          *Hooks
}

// Writer makes one node's changes.
type Writer struct {
	Options
	// RolesVersion is the version of the stored roles that Roles are. Under another nothing is written.
	RolesVersion int64

	db    *pg.DB
	queue *queue
	// rootOf is checked again under the lock, since a group's id can be used again after a deletion.
	rootOf *lru.Cache[string, int64]
}

// New makes a Writer that uses db's pool for writes.
func New(db *pg.DB, options Options) *Writer {
	w := &Writer{Options: options, db: db}
	w.queue = newQueue(w.execute, db.Writes.Size())
	w.rootOf, _ = lru.New[string, int64](rootsRemembered)
	return w
}

// Wait returns when no transaction is in progress.
func (w *Writer) Wait() { w.queue.running.Wait() }

// Change is one caller's change to one group.
type Change struct {
	By      seats.Caller
	GroupID string
	// UserIDs and Emails are loaded into the ledger along with the lock, and so is the caller.
	UserIDs, Emails []string
	// Shared says that Run changes only the ledger, so that the change can share a transaction with others.
	// Otherwise it has one to itself, which is rolled back if Run fails.
	Shared bool
	// Run may be called again, after a transaction that did not commit.
	Run func(ctx context.Context, tx *Tx, a seats.Access) error
}

// Change runs a change under the lock of its group's top-level group, and returns after the commit.
func (w *Writer) Change(ctx context.Context, change Change) error {
	for {
		rootID, known := w.rootOf.Get(change.GroupID)
		if !known {
			const findRoot = `SELECT root_id FROM groups WHERE id = $1`
			if err := w.db.Lookups.Prepared(ctx, pg.Into(&rootID), findRoot, change.GroupID); err != nil {
				return err
			}
			if rootID == 0 {
				return seats.ErrNoGroup
			}
			// The id may be a slice of a large request, and would keep all of it in memory.
			w.rootOf.Add(strings.Clone(change.GroupID), rootID)
		}
		if err := w.submit(ctx, &write{Change: change, rootID: rootID}); !errors.Is(err, errMoved) {
			return err
		}
		w.rootOf.Remove(change.GroupID)
	}
}

// ChangeRoot runs the server's own change to a top-level group. One that is gone needs no work.
func (w *Writer) ChangeRoot(ctx context.Context, rootID int64, run func(context.Context, *Tx) error) error {
	change := Change{Run: func(ctx context.Context, tx *Tx, _ seats.Access) error { return run(ctx, tx) }}
	return ignoreMoved(w.submit(ctx, &write{Change: change, rootID: rootID}))
}

// CreateRoot runs the first change to a new top-level group, which needs no lock.
func (w *Writer) CreateRoot(ctx context.Context, top seats.Group, run func(context.Context, *Tx) error) error {
	return w.transact(ctx, func(ctx context.Context, t *Transaction) error {
		if err := t.begin(ctx, nil, false); err != nil {
			return err
		}
		return run(ctx, t.open(ctx, w.NewRoot(top, w.Now()), w.Now()))
	})
}

func ignoreMoved(err error) error {
	if errors.Is(err, errMoved) {
		return nil
	}
	return err
}

func (w *Writer) submit(ctx context.Context, next *write) error {
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	next.trace = carrier.Get("traceparent")
	return w.queue.submit(ctx, next)
}

// execute runs writes in one transaction and gives each its outcome. With skipLocked it waits for no
// other node, so that one held group can't delay the rest.
func (w *Writer) execute(writes []*write, skipLocked bool) {
	err := w.transact(context.Background(), func(ctx context.Context, t *Transaction) error {
		t.lockWait = lockTurn
		if err := t.begin(ctx, writes, skipLocked); err != nil {
			return err
		}
		if err := t.serveShortLines(ctx, writes); err != nil {
			return err
		}
		for _, next := range writes {
			switch tx := t.roots[next.rootID]; {
			case tx == nil && skipLocked:
				next.err = errLocked
			case tx == nil:
				next.err = errMoved
			default:
				// A shared write that fails has changed nothing, and the others go on.
				next.err = tx.run(ctx, next)
				if next.err != nil && !next.Shared {
					return next.err
				}
			}
		}
		return nil
	})
	if err == nil {
		return
	}
	for _, failed := range writes {
		failed.err = err
		if pg.SQLState(err) == pg.LockTimeout {
			failed.err = errLocked
		} else if len(writes) > 1 && !pg.Unavailable(err) {
			// The fault may be one write's, and must not cost the others theirs.
			failed.err, failed.Shared = errRequeue, false
		}
	}
}

func (tx *Tx) run(ctx context.Context, w *write) error {
	if w.trace != "" {
		tx.trace = w.trace
	}
	if !w.fromCaller() {
		return w.Run(ctx, tx, seats.Access{})
	}
	tx.awaited = true
	group, found := tx.groups[w.GroupID]
	if !found || group.RootID != w.rootID {
		return errMoved
	}
	return w.Run(ctx, tx, tx.Access(w.By, group))
}

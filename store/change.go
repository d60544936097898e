package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"go.opentelemetry.io/otel/propagation"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// errMoved says that the group's id is not, or no longer, under the top-level group that was locked.
var errMoved = errors.New("the group is not where it was")

// change runs a write on the group that it names, and returns that group as the write left it.
func (s *Store) change(ctx context.Context, w write) (*Group, error) {
	if err := s.Limits.CheckLength("groupId", w.groupID); err != nil {
		return nil, err
	}
	for {
		rootID, known := s.rootOf.Get(w.groupID)
		if !known {
			err := s.read(ctx, into(&rootID), `SELECT root_id FROM groups WHERE id = $1`, w.groupID)
			if err != nil {
				return nil, err
			}
			if rootID == 0 {
				return nil, seats.ErrNoGroup
			}
			s.rootOf.Add(w.groupID, rootID)
		}
		attempt := w
		attempt.rootID = rootID
		if err := s.submit(ctx, &attempt); !errors.Is(err, errMoved) {
			return attempt.group, err
		}
		s.rootOf.Remove(w.groupID)
	}
}

// changeLedger is change for a rule that needs only the named users.
func (s *Store) changeLedger(
	ctx context.Context, by seats.Caller, groupID string, userIDs []string, rule func(*seats.Ledger, seats.Access) error,
) (*Group, error) {
	if err := s.Limits.CheckPeople(len(userIDs)); err != nil {
		return nil, err
	}
	return s.change(ctx, write{by: by, groupID: groupID, userIDs: userIDs, shared: true,
		run: func(_ context.Context, tx *rootTx, a seats.Access) error { return rule(tx.Ledger, a) }})
}

// changeRoot runs the server's own write on a top-level group. One that is gone needs no work.
func (s *Store) changeRoot(ctx context.Context, rootID int64, run func(context.Context, *rootTx) error) error {
	return ignoreMoved(s.submit(ctx, &write{rootID: rootID,
		run: func(ctx context.Context, tx *rootTx, _ seats.Access) error { return run(ctx, tx) }}))
}

func ignoreMoved(err error) error {
	if errors.Is(err, errMoved) {
		return nil
	}
	return err
}

func (s *Store) submit(ctx context.Context, w *write) error {
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	w.trace = carrier.Get("traceparent")
	return s.writer.submit(ctx, w)
}

// execute runs writes in one transaction and gives each its outcome. With skipLocked it waits for no
// other node, so that one held group can't delay the rest.
func (s *Store) execute(writes []*write, skipLocked bool) {
	err := s.transact(context.Background(), func(ctx context.Context, t *txn) error {
		t.lockWait = lockTurn
		if err := t.begin(ctx, writes, skipLocked); err != nil {
			return err
		}
		if err := t.serveLines(ctx, writes); err != nil {
			return err
		}
		for _, w := range writes {
			switch tx := t.roots[w.rootID]; {
			case tx == nil && skipLocked:
				w.blocked()
			case tx == nil:
				w.err = errMoved
			default:
				// A shared write that fails has changed nothing, and the others go on.
				w.err = tx.run(ctx, w)
				if w.err != nil && !w.shared {
					return w.err
				}
			}
		}
		return nil
	})
	if err == nil {
		return
	}
	for _, w := range writes {
		w.err = err
		if sqlState(err) == lockTimeout {
			w.blocked()
		} else if len(writes) > 1 && !Unavailable(err) {
			// The fault may be one write's, and must not cost the others theirs.
			w.err, w.shared = errRequeue, false
		}
	}
}

func (tx *rootTx) run(ctx context.Context, w *write) error {
	if w.trace != "" {
		tx.trace = w.trace
	}
	if w.groupID == "" {
		return w.run(ctx, tx, seats.Access{})
	}
	group, found := tx.groups[w.groupID]
	if !found || group.RootID != w.rootID {
		return errMoved
	}
	if err := w.run(ctx, tx, tx.Access(w.by, group)); err != nil {
		return err
	}
	w.group = tx.view(w.by, group)
	return nil
}

// view is group as the caller finds it after the changes so far.
func (tx *rootTx) view(by seats.Caller, group seats.Group) *Group {
	return (&Scope{Root: tx.Root, Now: tx.Now, Written: true, caller: by, self: tx.Person(by.UserID).Clone()}).at(group)
}

func recovered(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}

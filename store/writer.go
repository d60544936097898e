package store

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	// sharedWeight is the most people that one shared transaction handles.
	sharedWeight = 1000
	// sharedLanes is how many shared transactions run at once. The fewer, the more each carries.
	sharedLanes = 2
)

// errAlone sends a write back to its queue, to run in a transaction of its own.
var errAlone = errors.New("the write needs a transaction of its own")

// write is one change to one top-level group.
type write struct {
	rootID int64
	by     seats.Caller
	// groupID is the group that the call names; jobs name none.
	groupID string
	// userIDs and emails are loaded into the ledger along with the lock.
	userIDs, emails []string
	// shared is set when run does no I/O, so that the write can share a transaction with others.
	shared bool
	// serves is set on the write that needs the front of the group's line loaded.
	serves bool
	run    func(ctx context.Context, tx *rootTx, a seats.Access) error
	trace  string

	// contended is set once the group was found locked by another node.
	contended bool
	group     *Group
	err       error
	done      chan struct{}
}

func (w *write) weight() int { return 1 + len(w.userIDs) + len(w.emails) }

// writer runs each group's writes in the order in which they arrive, one transaction at a time, so
// that a busy group takes one connection and no more. Small writes that are waiting together, for
// one group or many, share a transaction and its commit.
type writer struct {
	store *Store

	mu sync.Mutex
	// queues has an entry for each group with a write waiting or running.
	queues map[int64][]*write
	// ready lists the groups that have writes waiting and none running, longest waiting first.
	ready []int64
	// alone is how many more single-group transactions may start; sharing counts the shared ones running.
	alone, sharing int
}

// submit waits for the write's outcome. If ctx ends first, a write that has not begun never runs.
func (w *writer) submit(ctx context.Context, next *write) error {
	next.done, next.shared = make(chan struct{}), next.shared && next.weight() <= sharedWeight/4
	w.mu.Lock()
	waiting, known := w.queues[next.rootID]
	if w.queues[next.rootID] = append(waiting, next); !known {
		w.ready = append(w.ready, next.rootID)
	}
	w.dispatch()
	w.mu.Unlock()

	select {
	case <-next.done:
	case <-ctx.Done():
		if w.withdraw(next) {
			return ctx.Err()
		}
		<-next.done
	}
	return next.err
}

func (w *writer) withdraw(unwanted *write) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.Index(w.queues[unwanted.rootID], unwanted)
	if i >= 0 {
		w.queues[unwanted.rootID] = slices.Delete(w.queues[unwanted.rootID], i, i+1)
	}
	return i >= 0
}

// dispatch starts every transaction that there is room for. The mutex is held.
func (w *writer) dispatch() {
	var together []*write
	room := sharedWeight
	w.ready = slices.DeleteFunc(w.ready, func(rootID int64) bool {
		queue := w.queues[rootID]
		switch {
		case len(queue) == 0:
			delete(w.queues, rootID)
		case !queue[0].shared || queue[0].contended:
			if w.alone == 0 {
				return false
			}
			w.alone--
			w.start(w.take(rootID, new(sharedWeight)), false)
		case w.sharing == sharedLanes || room <= 0:
			return false
		default:
			together = append(together, w.take(rootID, &room)...)
		}
		return true
	})
	if len(together) > 0 {
		w.sharing++
		w.start(together, true)
	}
}

// take removes a group's next write, and the shared ones behind it while there is room.
func (w *writer) take(rootID int64, room *int) []*write {
	queue, count := w.queues[rootID], 1
	for *room -= queue[0].weight(); count < len(queue) && queue[0].shared && queue[count].shared && *room > 0; count++ {
		*room -= queue[count].weight()
	}
	w.queues[rootID] = queue[count:]
	return slices.Clone(queue[:count])
}

func (w *writer) start(writes []*write, shared bool) {
	w.store.running.Go(func() {
		w.store.execute(writes, shared)
		w.mu.Lock()
		defer w.mu.Unlock()
		if shared {
			w.sharing--
		} else {
			w.alone++
		}
		w.finish(writes)
		w.dispatch()
	})
}

// finish answers the writes, or puts them back at the head of their queues, and frees their groups.
// A group's writes stand together.
func (w *writer) finish(writes []*write) {
	for i, ended := range slices.Backward(writes) {
		rootID := ended.rootID
		if errors.Is(ended.err, errAlone) {
			w.queues[rootID] = slices.Insert(w.queues[rootID], 0, ended)
		} else {
			close(ended.done)
		}
		if i == 0 || writes[i-1].rootID != rootID {
			w.ready = append(w.ready, rootID)
		}
	}
}

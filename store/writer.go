package store

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	// sharedWeight is the most people that one shared transaction handles.
	sharedWeight = 1000
)

// lane is a kind of transaction. Each has its own share of the connections, so none can starve another.
type lane int

const (
	// together is for small writes of any groups, and skips a group that another node holds.
	together lane = iota
	// alone is for one group's write that is large or needs queries of its own.
	alone
	// contended is for a group that was found locked.
	contended
	lanes
)

// errRequeue sends a write back to the head of its queue, to run in another lane or later.
var errRequeue = errors.New("the write has to run again")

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

	// blockedAt is when the group was first found locked by someone else.
	blockedAt time.Time
	group     *Group
	err       error
	done      chan struct{}
}

func (w *write) lane() lane {
	switch {
	case !w.blockedAt.IsZero():
		return contended
	case w.shared:
		return together
	}
	return alone
}

// blocked sends the write back to wait its turn at the lock again, unless it has waited too long.
func (w *write) blocked() {
	w.err = errRequeue
	if w.blockedAt.IsZero() {
		w.blockedAt = time.Now()
	} else if time.Since(w.blockedAt) > lockLimit {
		w.err = errTooBusy
	}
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
	// free is how many more transactions may start in each lane.
	free [lanes]int
}

// newWriter leaves a third of the connections to reads. The fewer shared transactions run at once,
// the more each carries.
func newWriter(s *Store, connections int) *writer {
	return &writer{store: s, queues: map[int64][]*write{}, free: [lanes]int{together: 2, alone: connections / 3, contended: max(1, connections/6)}}
}

// submit waits for the write's outcome. If ctx ends first, a write that has not begun never runs.
func (w *writer) submit(ctx context.Context, next *write) error {
	next.done, next.shared = make(chan struct{}), next.shared && next.weight() <= sharedWeight/4
	w.mu.Lock()
	waiting, known := w.queues[next.rootID]
	w.queues[next.rootID] = append(waiting, next)
	if !known {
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
	var shared []*write
	room := sharedWeight
	w.ready = slices.DeleteFunc(w.ready, func(rootID int64) bool {
		queue := w.queues[rootID]
		if len(queue) == 0 {
			delete(w.queues, rootID)
			return true
		}
		switch lane := queue[0].lane(); {
		case w.free[lane] == 0 || lane == together && room <= 0:
			return false
		case lane == together:
			shared = append(shared, w.take(rootID, &room)...)
		default:
			w.start(lane, w.take(rootID, new(sharedWeight)))
		}
		return true
	})
	if len(shared) > 0 {
		w.start(together, shared)
	}
}

// take removes a group's next write, and the shared ones behind it while there is room.
func (w *writer) take(rootID int64, room *int) []*write {
	queue, count := w.queues[rootID], 1
	*room -= queue[0].weight()
	for count < len(queue) && queue[0].shared && queue[count].shared && *room > 0 {
		*room -= queue[count].weight()
		count++
	}
	w.queues[rootID] = queue[count:]
	return slices.Clone(queue[:count])
}

func (w *writer) start(lane lane, writes []*write) {
	w.free[lane]--
	w.store.running.Go(func() {
		w.store.execute(writes, lane == together)
		w.mu.Lock()
		defer w.mu.Unlock()
		w.free[lane]++
		w.finish(writes)
		w.dispatch()
	})
}

// finish answers the writes, or puts them back at the head of their queues, and frees their groups.
// A group's writes stand together.
func (w *writer) finish(writes []*write) {
	for i, ended := range slices.Backward(writes) {
		rootID := ended.rootID
		if errors.Is(ended.err, errRequeue) {
			w.queues[rootID] = slices.Insert(w.queues[rootID], 0, ended)
		} else {
			close(ended.done)
		}
		if i == 0 || writes[i-1].rootID != rootID {
			w.ready = append(w.ready, rootID)
		}
	}
}

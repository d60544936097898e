package live

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	// beatEvery is the longest between two reads of the access log, whether or not anything woke the node.
	beatEvery = 500 * time.Millisecond
	// freshFor is how long after a read began it may be delivered. A client takes any event as proof that it
	// is up to date, so an older read waits to go with the next.
	freshFor = 200 * time.Millisecond
	// After a burst, changes are merged so that all subscribers together get about eventsPerSecond, and cost
	// busy writers little. The reads a second stay between fewestReads and mostReads.
	readsInBurst, eventsPerSecond = 20, 500
	fewestReads, mostReads        = 5, 100
	// readsKept is how far a subscriber may fall behind, and groupsNamed how many groups one event may name.
	// Past either, it is told to forget everything.
	readsKept, groupsNamed = 64, 2000
	// pruneEvery is the least time for which the log keeps a change. A mark half as old is not trusted.
	pruneEvery = time.Minute
)

// AccessLog is the database's record of which top-level groups were changed lately, by any node.
type AccessLog interface {
	// ChangedSince lists up to limit groups whose changes were committed after mark, and gives the next mark.
	// complete is false if there may be others, as there are for the empty mark.
	ChangedSince(ctx context.Context, mark string, limit int) (groupIDs []string, next string, complete bool, err error)
	// PruneChanges forgets changes that were committed before mark, and gives the present mark.
	PruneChanges(ctx context.Context, mark string) (next string, err error)
}

// AccessChange names the top-level groups whose seat checks may have changed.
type AccessChange struct {
	All          bool
	RootGroupIDs []string
	Memo         Memo
}

// accessFeed reads the access log for all of a node's subscribers. Commits and notifications only make it
// read sooner, so one that is lost loses nothing.
type accessFeed struct {
	log  AccessLog
	wake chan struct{}
	// forget makes the next read say that anything may have changed.
	forget atomic.Bool

	mu      sync.Mutex
	readers map[*AccessReader]bool
	// recent has the latest reads, of which there have been count. The last began at readAt.
	recent []*AccessChange
	count  int
	readAt time.Time
}

func newAccessFeed(log AccessLog) *accessFeed {
	return &accessFeed{log: log, wake: make(chan struct{}, 1), readers: map[*AccessReader]bool{}}
}

func (f *accessFeed) readSoon() {
	select {
	case f.wake <- struct{}{}:
	default:
	}
}

func (f *accessFeed) run(ctx context.Context) {
	limiter := rate.NewLimiter(mostReads, readsInBurst)
	var mark string
	var began time.Time
	for limiter.Wait(ctx) == nil {
		select {
		case <-ctx.Done():
			return
		case <-f.wake:
		case <-time.After(beatEvery - time.Since(began)):
		}
		previous, readers := began, f.countReaders()
		if began = time.Now(); readers == 0 {
			mark = ""
			continue
		}
		limiter.SetLimit(rate.Limit(min(max(eventsPerSecond/readers, fewestReads), mostReads)))
		groupIDs, next, complete, err := f.log.ChangedSince(ctx, mark, groupsNamed)
		if err != nil {
			// The database that comes back may not be the one that went away.
			mark = ""
			continue
		}
		mark = next
		if !f.forget.Swap(false) && complete && time.Since(previous) < pruneEvery/2 {
			f.publish(&AccessChange{RootGroupIDs: groupIDs}, began)
		} else {
			f.publish(&AccessChange{All: true}, began)
		}
		if time.Since(began) > freshFor {
			f.readSoon()
		}
	}
}

// prune runs whether or not anyone subscribes, since every write adds to the log.
func (f *accessFeed) prune(ctx context.Context) {
	var mark string
	for sleep.For(ctx, pruneEvery) {
		// After a failure the mark is empty, and the turn after next catches up.
		mark, _ = f.log.PruneChanges(ctx, mark)
	}
}

func (f *accessFeed) countReaders() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.readers)
}

func (f *accessFeed) publish(change *AccessChange, readAt time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.recent = append(f.recent[max(0, len(f.recent)+1-readsKept):], change)
	f.count, f.readAt = f.count+1, readAt
	for r := range f.readers {
		r.wake()
	}
}

// AccessReader is one subscriber's place in the feed of access changes.
type AccessReader struct {
	feed *accessFeed
	wake func()
	// passed is the number of reads that the subscriber has been told of.
	passed  int
	started bool
}

// WatchAccess starts a reader. wake is called, and must not block, whenever there may be more to read.
func (h *Hub) WatchAccess(wake func()) *AccessReader {
	f := h.access
	f.mu.Lock()
	defer f.mu.Unlock()
	r := &AccessReader{feed: f, wake: wake, passed: f.count}
	f.readers[r] = true
	f.readSoon()
	return r
}

// ForgetAccess tells this node's readers that anything may have changed.
func (h *Hub) ForgetAccess() {
	h.access.forget.Store(true)
	h.access.readSoon()
}

// Next is all that has changed since the last call, or nil if the node has nothing fresh to say.
func (r *AccessReader) Next() *AccessChange {
	f := r.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	behind := f.count - r.passed
	if behind == 0 || time.Since(f.readAt) > freshFor {
		return nil
	}
	first := !r.started
	r.passed, r.started = f.count, true
	if first || behind > len(f.recent) {
		return &AccessChange{All: true}
	}
	return merge(f.recent[len(f.recent)-behind:])
}

// Leave ends the reader.
func (r *AccessReader) Leave() {
	r.feed.mu.Lock()
	defer r.feed.mu.Unlock()
	delete(r.feed.readers, r)
}

func merge(changes []*AccessChange) *AccessChange {
	if len(changes) == 1 {
		return changes[0]
	}
	var groupIDs []string
	for _, change := range changes {
		if groupIDs = append(groupIDs, change.RootGroupIDs...); change.All || len(groupIDs) > groupsNamed {
			return &AccessChange{All: true}
		}
	}
	slices.Sort(groupIDs)
	return &AccessChange{RootGroupIDs: slices.Compact(groupIDs)}
}

package live

import (
	"sync"
	"sync/atomic"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	// generationSize is the people and events that a feed takes in before it forgets older entries.
	generationSize = 20_000
	// wakeInline is the most readers that a committing write wakes itself.
	wakeInline = 16
)

// feed is one group's latest state, its recent entries and its readers.
type feed struct {
	rootID int64
	state  atomic.Pointer[State]
	// retry is set by a reader that found the database away.
	retry atomic.Bool
	// rewound is set once the database has gone back to before the feed's state.
	rewound atomic.Bool
	// waking is set while a goroutine has yet to start waking the readers.
	waking atomic.Bool
	// fetching lets one reader read the log for all.
	fetching sync.Mutex
	unlogged unlogged

	entriesMu sync.RWMutex
	// recent becomes older, and older is dropped, at each poll or when recent reaches generationSize.
	recent, older map[int64]*Entry
	size          int

	readersMu sync.RWMutex
	readers   []*Reader
}

func newFeed(root *seats.Root) *feed {
	f := &feed{rootID: root.ID}
	f.state.Store(&State{Root: root})
	return f
}

func (f *feed) add(r *Reader) {
	f.readersMu.Lock()
	defer f.readersMu.Unlock()
	r.index = len(f.readers)
	f.readers = append(f.readers, r)
}

// remove returns how many readers are left.
func (f *feed) remove(r *Reader) int {
	f.readersMu.Lock()
	defer f.readersMu.Unlock()
	if last := len(f.readers) - 1; r.index <= last && f.readers[r.index] == r {
		moved := f.readers[last]
		moved.index = r.index
		f.readers[r.index] = moved
		f.readers[last] = nil
		f.readers = f.readers[:last]
	}
	return len(f.readers)
}

// advance moves the feed to root, unless it is already there or further.
func (f *feed) advance(root *seats.Root) {
	for current := f.state.Load(); root.Version > current.Root.Version; current = f.state.Load() {
		if f.state.CompareAndSwap(current, &State{Root: root}) {
			f.wake()
		}
	}
}

func (f *feed) wake() {
	f.readersMu.RLock()
	few := len(f.readers) <= wakeInline
	f.readersMu.RUnlock()
	switch {
	case !f.waking.CompareAndSwap(false, true):
	case few:
		f.wakeAll()
	default:
		go f.wakeAll()
	}
}

func (f *feed) wakeAll() {
	f.waking.Store(false)
	f.readersMu.RLock()
	defer f.readersMu.RUnlock()
	for _, r := range f.readers {
		r.wake()
	}
}

func (f *feed) tick(newDay bool) {
	f.entriesMu.Lock()
	f.dropOlder()
	f.entriesMu.Unlock()
	if told := f.unlogged.tell(); f.retry.Swap(false) || told || newDay {
		f.wake()
	}
}

func (f *feed) dropOlder() { f.older, f.recent, f.size = f.recent, nil, 0 }

// remember keeps events for the readers, and returns their entries.
func (f *feed) remember(events []seats.Event) []*Entry {
	entries := newEntries(f.state.Load().Root, events)
	f.entriesMu.Lock()
	defer f.entriesMu.Unlock()
	for _, entry := range entries {
		f.size += 1 + len(entry.Users)
		if f.size > generationSize {
			f.dropOlder()
		}
		if f.recent == nil {
			f.recent = map[int64]*Entry{}
		}
		f.recent[entry.Seq] = entry
	}
	return entries
}

func (f *feed) entry(seq int64) *Entry {
	f.entriesMu.RLock()
	defer f.entriesMu.RUnlock()
	if entry := f.recent[seq]; entry != nil {
		return entry
	}
	return f.older[seq]
}

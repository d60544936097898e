package live

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Reader is one subscriber's place in a group's log. It is for one goroutine at a time.
type Reader struct {
	hub   *Hub
	feed  *feed
	index int
	wake  func()

	// position is the last event that the reader has passed.
	position seats.Position
	joinedAt int64
	// page is what this reader last read from the log and has not passed yet.
	page []*Entry
}

// State is the latest that this node knows of the group.
func (r *Reader) State() *State { return r.feed.state.Load() }

// Peek is the next entry, or nil when the reader has reached state.
func (r *Reader) Peek(ctx context.Context, state *State) (*Entry, error) {
	entry, err := r.next(ctx, state)
	if entry != nil && !entry.ComesAfter(r.position) {
		// The database lost the reader's last event, and has given its number to another.
		return nil, seats.ErrCursorExpired
	}
	return entry, err
}

func (r *Reader) next(ctx context.Context, state *State) (*Entry, error) {
	switch {
	case r.feed.rewound.Load():
		return nil, seats.ErrCursorExpired
	case r.position.Seq >= state.Root.LastSeq:
		return nil, nil
	case len(r.page) > 0:
		return r.page[0], nil
	case r.position.Seq < r.joinedAt:
		// A replay comes from the database, where the names of users deleted since are gone.
		events, err := r.hub.log.EventsAfter(ctx, r.feed.rootID, r.position.Seq, r.joinedAt)
		return r.startPage(newEntries(state.Root, events), err)
	}
	if entry := r.feed.entry(r.position.Seq + 1); entry != nil {
		return entry, nil
	}
	r.feed.fetching.Lock()
	defer r.feed.fetching.Unlock()
	if entry := r.feed.entry(r.position.Seq + 1); entry != nil {
		return entry, nil
	}
	events, err := r.hub.log.EventsAfter(ctx, r.feed.rootID, r.position.Seq, state.Root.LastSeq)
	return r.startPage(r.feed.remember(events), err)
}

func (r *Reader) startPage(page []*Entry, err error) (*Entry, error) {
	if err != nil {
		return nil, err
	}
	r.page = page
	return page[0], nil
}

// Advance moves past the entry that Peek returned.
func (r *Reader) Advance(entry *Entry) {
	r.position = entry.Position()
	if len(r.page) > 1 {
		r.page = r.page[1:]
	} else {
		r.page = nil
	}
}

// Learn tells the feed of a state that the subscriber has read for itself.
func (r *Reader) Learn(root *seats.Root) {
	r.feed.advance(root)
	r.wake()
}

// RetryLater has the reader woken again shortly, after a failure.
func (r *Reader) RetryLater() { r.feed.retry.Store(true) }

// Leave ends the reader.
func (r *Reader) Leave() { r.hub.leave(r) }

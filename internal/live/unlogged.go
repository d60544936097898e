package live

import "sync/atomic"

// unloggedPause is how many polls pass before readers are told again of changes that are not logged. A large
// group reports uses all the time, and each telling makes its open pages query again.
const unloggedPause = 8

// unlogged gathers a group's changes that are in neither its log nor its root.
type unlogged struct {
	untold   atomic.Bool
	tellings atomic.Int64
	// pause counts down the polls until the next telling. Only the hub's loop uses it.
	pause int
}

// tell reports, at each poll, whether readers are to be told now.
func (u *unlogged) tell() bool {
	if u.pause = max(0, u.pause-1); u.pause > 0 || !u.untold.Swap(false) {
		return false
	}
	u.pause = unloggedPause
	u.tellings.Add(1)
	return true
}

// NoteUnlogged takes a change to a group, on any node, that is in neither its log nor its root, such as a use.
func (h *Hub) NoteUnlogged(rootID int64) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if f := h.feeds[rootID]; f != nil {
		f.unlogged.untold.Store(true)
	}
}

// Unlogged is a number that grows within a few seconds of each NoteUnlogged for the reader's group.
func (r *Reader) Unlogged() int64 { return r.feed.unlogged.tellings.Load() }

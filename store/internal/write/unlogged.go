package write

import (
	"context"

	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// NoteUnlogged tells every node of a committed change that is in neither a group's log nor its root, so that
// open pages query again. Nodes don't poll for these: one that misses the notification never hears of it.
func (w *Writer) NoteUnlogged(rootID int64) {
	w.Hooks.Unlogged(rootID)
	// Ids are positive, so the sign tells this from a logged change.
	w.db.Announce(-rootID)
}

// NoteUsersChanged calls NoteUnlogged for the groups of these users. A failure only leaves open pages behind.
func (w *Writer) NoteUsersChanged(ctx context.Context, userIDs []string) {
	var rootIDs []int64
	_ = w.db.Lookups.Prepared(ctx, pg.AppendTo(&rootIDs), `SELECT DISTINCT root_id FROM unnest($1::text[]) w(id),
		LATERAL (SELECT root_id FROM people WHERE user_id = w.id OFFSET 0) p`, userIDs)
	for _, rootID := range rootIDs {
		w.NoteUnlogged(rootID)
	}
}

// Hear passes on another node's notification: to changed, unless it is one of NoteUnlogged's.
func (w *Writer) Hear(changed func(rootID int64)) func(id int64) {
	return func(id int64) {
		if id < 0 {
			w.Hooks.Unlogged(-id)
		} else {
			changed(id)
		}
	}
}

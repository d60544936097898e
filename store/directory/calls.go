package directory

import (
	"context"
	"slices"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// Call is one call that a directory has made. It holds nobody's name or address.
type Call struct {
	At     time.Time `json:"at"`
	Method string    `json:"method"`
	Path   string    `json:"path"`
	Status int       `json:"status"`
	Error  string    `json:"error,omitempty"`
}

type callsRow struct {
	bun.BaseModel `bun:"table:scim_calls"`

	Calls []Call `bun:"type:jsonb"`
}

// NoteCall keeps a call among the last ten that worked, or the last ten that failed. It doesn't wait for the
// disk, since every call comes here and a crash may well lose a note.
func (d *Directory) NoteCall(ctx context.Context, call Call) error {
	call.At, call.Method = d.store.writer.Now(), call.Method[:min(len(call.Method), len("OPTIONS"))]
	defer d.store.writer.NoteUnlogged(d.Top.RootID)
	return d.store.db.Lookups.Prepared(ctx, func(pg.Rows) error { return nil }, `
		INSERT INTO scim_calls AS c (root_id, failed, calls)
		SELECT root_id, $2, $3 FROM groups WHERE root_id = $1 AND trail = ''
		ON CONFLICT (root_id, failed)
		DO UPDATE SET calls = jsonb_path_query_array(excluded.calls || c.calls, '$[0 to 9]')
		RETURNING set_config('synchronous_commit', 'off', true)`, d.Top.RootID, call.Error != "", []Call{call})
}

// Calls is the last calls of a group's directory that worked and the last that failed, newest first.
func (s *Store) Calls(ctx context.Context, rootID int64) (calls []Call, err error) {
	var found []callsRow
	err = s.db.Lookups.NewSelect().Model(&found).Where("root_id = ?", rootID).Scan(ctx)
	for _, row := range found {
		calls = append(calls, row.Calls...)
	}
	slices.SortStableFunc(calls, func(a, b Call) int { return b.At.Compare(a.At) })
	return calls, err
}

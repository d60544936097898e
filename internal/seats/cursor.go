package seats

import (
	"encoding/base64"
	"encoding/binary"
)

// Cursor names a position in this group's log.
func (r *Root) Cursor(seq int64) string {
	raw := binary.AppendVarint(binary.AppendVarint(nil, r.ID), seq)
	return base64.RawURLEncoding.EncodeToString(raw)
}

// Position reads a cursor, and refuses any that this group has not given out.
func (r *Root) Position(cursor string) (int64, error) {
	raw, _ := base64.RawURLEncoding.DecodeString(cursor)
	_, width := binary.Varint(raw)
	seq, _ := binary.Varint(raw[max(0, width):])
	if seq < 0 || r.Cursor(seq) != cursor {
		return 0, Invalid("after", "after is not a cursor of this group. Use one from Group.cursor or from an event.")
	}
	return seq, nil
}

// ErrCursorExpired refuses a replay that can't be complete.
var ErrCursorExpired = Refuse(CursorExpired, "That cursor is too far back to replay. Query again and subscribe from the new cursor.")

// ReplayFrom is the position of a cursor from which at most limit events lead to the present. A
// cursor ahead of the log comes from before a restore, and has expired too.
func (r *Root) ReplayFrom(cursor string, limit int) (int64, error) {
	seq, err := r.Position(cursor)
	if err == nil && (seq < r.PrunedSeq || seq > r.LastSeq || r.LastSeq-seq > int64(limit)) {
		return 0, ErrCursorExpired
	}
	return seq, err
}

package seats

import (
	"encoding/base64"
	"encoding/binary"
	"strconv"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Position names one event of a group's log. The number alone doesn't: after a restore, or a failover
// that lost commits, other events get the same numbers, though at other times.
type Position struct {
	Seq int64
	// At is zero where it isn't known, as in a cursor from data format 1.
	At time.Time
}

// Position is the event's own.
func (e Event) Position() Position { return Position{Seq: e.Seq, At: e.At} }

// ComesAfter reports whether the event comes straight after the one at p, as far as their times can tell.
func (e Event) ComesAfter(p Position) bool {
	return p.At.IsZero() || e.PreviousAt.IsZero() || p.At.Equal(e.PreviousAt)
}

// End is the position of the group's last event.
func (r *Root) End() Position { return Position{Seq: r.LastSeq, At: r.LastEventAt} }

// CursorAt is a position in this group's log as callers get it.
func (r *Root) CursorAt(p Position) string {
	raw := binary.AppendVarint(binary.AppendVarint(nil, r.ID), p.Seq)
	if !p.At.IsZero() {
		raw = binary.AppendVarint(raw, p.At.UnixMicro())
	}
	return base64.RawURLEncoding.EncodeToString(raw)
}

// EventID is an event's id in webhooks. Receivers drop repeats by it, so its form must never change.
func (r *Root) EventID(e Event) string {
	return "evt_" + r.CursorAt(Position{Seq: e.Seq}) + "_" + strconv.FormatInt(e.At.UnixMicro(), 36)
}

// ReadCursor reads a cursor, and refuses any that this group can't have given out.
func (r *Root) ReadCursor(cursor string) (Position, error) {
	raw, _ := base64.RawURLEncoding.DecodeString(cursor)
	next := func() int64 {
		number, width := binary.Varint(raw)
		raw = raw[max(0, width):]
		return number
	}
	next()
	p := Position{Seq: next()}
	if len(raw) > 0 {
		p.At = time.UnixMicro(next()).UTC()
	}
	if p.Seq < 0 || r.CursorAt(p) != cursor {
		return Position{}, refusal.Invalid("after", "refusal.cursor.ofAnotherGroup")
	}
	return p, nil
}

// ErrCursorExpired refuses a replay that can't be complete.
var ErrCursorExpired = refusal.New(refusal.CursorExpired, "refusal.cursor.expired")

// ReplayFrom is the position of a cursor from which at most limit events lead to the present. It checks
// the cursor's time at either end of the log. In between, the reader finds that the next event doesn't
// follow it.
func (r *Root) ReplayFrom(cursor string, limit int) (Position, error) {
	p, err := r.ReadCursor(cursor)
	isOther := func(kept Position) bool { return p.Seq == kept.Seq && !p.At.IsZero() && !p.At.Equal(kept.At) }
	switch {
	case err != nil:
		return Position{}, err
	case p.Seq < r.PrunedSeq, p.Seq > r.LastSeq, r.LastSeq-p.Seq > int64(limit),
		isOther(r.End()), isOther(Position{Seq: r.PrunedSeq, At: r.PrunedAt}):
		return Position{}, ErrCursorExpired
	}
	return p, nil
}

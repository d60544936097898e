package seats

import (
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func TestWhichCursorsCanBeReplayedFrom(t *testing.T) {
	at := func(minute int) time.Time { return time.Date(2030, 3, 10, 12, minute, 0, 0, time.UTC) }
	root := &Root{ID: 1, PrunedSeq: 4, PrunedAt: at(4), LastSeq: 9, LastEventAt: at(9)}
	for name, test := range map[string]struct {
		from Position
		want refusal.Code
	}{
		"the last event":                   {Position{9, at(9)}, ""},
		"a lost event with its number":     {Position{9, at(8)}, refusal.CursorExpired},
		"a lost event past the end":        {Position{10, at(10)}, refusal.CursorExpired},
		"the last pruned event":            {Position{4, at(4)}, ""},
		"a lost event with that number":    {Position{4, at(3)}, refusal.CursorExpired},
		"an event before that":             {Position{3, at(3)}, refusal.CursorExpired},
		"a cursor of format 1, at the end": {Position{Seq: 9}, ""},
	} {
		_, err := root.ReplayFrom(root.CursorAt(test.from), 5)
		wantEqual(t, name, refusal.CodeOf(err), test.want)
	}
}

func TestAWebhookIDKeepsTheFormThatReceiversHaveStored(t *testing.T) {
	event := Event{Seq: 7, At: time.UnixMicro(36 * 36)}
	wantEqual(t, "the id", (&Root{ID: 1}).EventID(event), "evt_Ag4_100")
}

package store

import (
	"encoding/base64"
	"errors"
	"math"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

func wantInvalidInput(t *testing.T, err error) {
	t.Helper()
	if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Code != refusal.InvalidInput {
		t.Fatalf("a bad cursor gave %v, want INVALID_INPUT", err)
	}
}

func FuzzEventCursor(f *testing.F) {
	seven := &seats.Root{ID: 7}
	for _, seq := range []int64{0, -1, 3, math.MaxInt64} {
		f.Add(seven.CursorAt(seats.Position{Seq: seq}), int64(7), int64(3), uint32(0))
		f.Add(seven.CursorAt(seats.Position{Seq: seq, At: time.UnixMicro(seq)}), int64(7), int64(3), uint32(9))
	}
	for _, cursor := range []string{"", "=", "DgY\n", strings.Repeat("_", 30)} {
		f.Add(cursor, int64(7), int64(3), uint32(9))
	}
	f.Fuzz(func(t *testing.T, cursor string, rootID, seq int64, seconds uint32) {
		root, other := &seats.Root{ID: rootID}, &seats.Root{ID: rootID + 1}
		if position, err := root.ReadCursor(cursor); err != nil {
			wantInvalidInput(t, err)
		} else if position.Seq < 0 || root.CursorAt(position) != cursor {
			t.Fatalf("%q, which the group can't have given out, was read as %v", cursor, position)
		}

		given := seats.Position{Seq: seq & math.MaxInt64, At: time.Unix(int64(seconds), 0).UTC()}
		if position, err := root.ReadCursor(root.CursorAt(given)); position != given || err != nil {
			t.Fatalf("the cursor of %v was read as %v, %v", given, position, err)
		}
		_, err := other.ReadCursor(root.CursorAt(given))
		wantInvalidInput(t, err)
	})
}

func FuzzPageCursor(f *testing.F) {
	const list = "NAME_ASC"
	f.Add([]byte(keyset{List: list, Name: "zoë", ID: "7", Used: time.Unix(1, 0).UTC(), Number: 3, Skipped: 1}.String()))
	for _, fields := range []string{
		`"n":"\u0000"`, `"i":"\ud800"`, `"p":-1`, `"k":1e99`,
		`"u":"0000-01-01T00:00:00+23:59"`, `"s":"2030-01-01T00:00:00+24:00"`, `"l":"other"`,
	} {
		f.Add([]byte(`{"l":"` + list + `",` + fields + `}`))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		// Encoding the input too lets the fuzzer reach past the base64.
		for _, cursor := range []string{string(raw), base64.RawURLEncoding.EncodeToString(raw)} {
			place, err := parseKeyset(cursor, list)
			if err != nil {
				wantInvalidInput(t, err)
				continue
			}
			if place.List != list || place.Skipped < 0 || strings.ContainsRune(place.Name+place.ID, 0) ||
				!utf8.ValidString(place.Name) || !utf8.ValidString(place.ID) {
				t.Fatalf("%q was read as %+v, which a query can't take", cursor, place)
			}
			// A place is written again with its times in UTC, as the database gives them.
			place.Used, place.Since = place.Used.UTC(), place.Since.UTC()
			if min(place.Used.Year(), place.Since.Year()) < 0 || max(place.Used.Year(), place.Since.Year()) > 9999 {
				continue
			}
			if again, err := parseKeyset(place.String(), list); err != nil || *again != *place {
				t.Fatalf("%+v was written and read back as %+v, %v", place, again, err)
			}
		}
	})
}

package roster

import (
	"slices"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/files/sheet"
)

// A table is the rows of a text or a sheet that have something in them.
type table struct {
	Options
	records []record
	// cells and bytes count what has been added, which a workbook's shared strings can multiply.
	cells, bytes int64
	// codePage is true of text that is not Unicode, where letters beyond ASCII are uncertain.
	codePage bool
	// epoch is the day from which a workbook counts its dates, and zero for text.
	epoch time.Time
}

// A record is a row. Its cells are trimmed.
type record struct {
	number int
	hidden bool
	cells  []string
}

// add keeps a row unless it is empty, and fails as soon as the table passes a limit.
func (t *table) add(r record) error {
	t.cells += int64(len(r.cells))
	r.cells = r.cells[:min(len(r.cells), maxColumns)]
	for i, cell := range r.cells {
		t.bytes += int64(len(cell))
		r.cells[i] = clip(address.Trim(cell))
	}
	for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	switch {
	case t.cells > t.Limits.cells() || t.bytes > t.unpacked():
		return tooLarge("refusal.import.tooManyCells")
	case len(t.records) > t.Rows+maxPreamble:
		return t.tooManyRows()
	case slices.ContainsFunc(r.cells, hasContent):
		r.cells = slices.Clone(r.cells)
		t.records = append(t.records, r)
	}
	return nil
}

func clip(cell string) string {
	if len(cell) > maxCellBytes {
		return strings.ToValidUTF8(cell[:maxCellBytes], "") + "…"
	}
	return cell
}

// hasContent is false for blank cells, and for the rules and fences that text tables are drawn with.
func hasContent(cell string) bool { return strings.Trim(cell, " \t-=+:|`,;") != "" }

func (r record) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) filled() int { return count(r.cells, hasContent) }

func (r record) hasAddress() bool { return slices.ContainsFunc(r.cells, isAddress) }

func (r record) hasAt() bool { return slices.ContainsFunc(r.cells, hasAt) }

// hasAt is true of what was meant as an address, good or bad.
func hasAt(cell string) bool { return strings.LastIndexByte(cell, '@') > 0 }

func isAddress(cell string) bool {
	if !hasAt(cell) {
		return false
	}
	_, err := address.Parse(sheet.Unescape(cell))
	return err == nil
}

func count[T any](items []T, match func(T) bool) (n int) {
	for _, item := range items {
		if match(item) {
			n++
		}
	}
	return n
}

func keep[T any](items []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !match(item) })
}

package roster

import (
	"github.com/seatwarden/seatwarden/internal/files/xlsx"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Limits bound the time and memory that one roster can take. Both must be positive.
type Limits struct {
	// Rows counts people; headers, titles and empty rows are free.
	Rows int
	// Bytes is the size of the file as sent. What a workbook may unpack to follows from it.
	Bytes int64
}

const (
	// maxPreamble is how many rows may come before a header.
	maxPreamble = 50
	// maxColumns is how many columns are looked at, since each costs a pass over the rows.
	maxColumns = 1000
	// maxCellBytes is where a cell is cut. No address, name or value that counts is that long.
	maxCellBytes = 1000
)

// scale is the size from which the inner bounds follow. Its floor covers a workbook's fixed parts.
func (l Limits) scale() int64 { return max(l.Bytes, 1<<20) }

func (l Limits) cells() int64 { return l.scale() / 4 }

// entryBytes bounds all entries together, since each is copied several times on its way.
func (l Limits) entryBytes() int64 { return 1<<20 + 80*int64(l.Rows) }

// unpacked leaves room for a real workbook, whose XML is several times its CSV.
func (l Limits) unpacked() int64 { return l.scale() * 5 }

// rowMemory is what one row takes on its way through the store and into the response.
const rowMemory = 2500

// Memory estimates what importing the file takes, judged from its size and not by reading it.
func (l Limits) Memory(file []byte) int64 {
	size := max(int64(len(file)), min(xlsx.UnpackedSize(file), l.unpacked()))
	const shortestRow = int64(len("a@b.cd\n"))
	return 1<<20 + 20*size + min(size/shortestRow, int64(l.Rows))*rowMemory
}

func (l Limits) tooManyRows() error {
	return refusal.Exceeded("max-import-rows", "refusal.import.tooManyRows", "max", l.Rows)
}

func (l Limits) tooManyBytes() error {
	if l.Bytes%(1<<20) == 0 {
		return tooLarge("refusal.import.tooManyMegabytes", "megabytes", l.Bytes>>20)
	}
	return tooLarge("refusal.import.tooManyBytes", "bytes", l.Bytes)
}

func tooLarge(messageID string, args ...any) error {
	return refusal.Exceeded("max-import-bytes", messageID, args...)
}

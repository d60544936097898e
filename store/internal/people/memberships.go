package people

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// membershipsColumn scans people.memberships. Most people have the same as the row before, which is then
// not decoded again.
type membershipsColumn struct {
	encoded []byte
	decoded []seats.Membership
}

// ScanBytes implements pgtype.BytesScanner.
func (c *membershipsColumn) ScanBytes(encoded []byte) error {
	if bytes.Equal(encoded, c.encoded) {
		return nil
	}
	if c.encoded, c.decoded = append(c.encoded[:0], encoded...), nil; encoded == nil {
		return nil
	}
	return json.Unmarshal(encoded, &c.decoded)
}

// value is the memberships of the row that was scanned last.
func (c *membershipsColumn) value() []seats.Membership { return slices.Clone(c.decoded) }

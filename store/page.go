package store

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// PageRequest asks for the First items that follow the cursor After.
type PageRequest struct {
	First int
	After string
	// CountUpTo is how far Total must be exact. A list that has no counter stops counting there.
	CountUpTo int
}

// count counts the rows of a query as far as was asked.
func (r PageRequest) count(ctx context.Context, q *bun.SelectQuery) (total int, err error) {
	if r.CountUpTo > 0 {
		found := q.Clone().Limit(int64(r.CountUpTo))
		err = q.DB().NewSelect().TableExpr("(?) AS counted", found).ColumnExpr("count(*)").Scan(ctx, &total)
	}
	return total, err
}

// Page is one page of a list.
type Page[T any] struct {
	Items []T
	// Cursors has a function that makes each item's cursor, since most callers want only the last.
	Cursors              []func() string
	HasNext, HasPrevious bool
	Total                int
}

// add appends an item. Queries read one more than was asked for, to learn whether more follow.
func (p *Page[T]) add(request PageRequest, item T, cursor func() string) {
	p.HasNext = len(p.Items) == request.First
	if !p.HasNext {
		p.Items = append(p.Items, item)
		p.Cursors = append(p.Cursors, cursor)
	}
}

func newPage[T any](request PageRequest) Page[T] { return Page[T]{HasPrevious: request.After != ""} }

// keyset is a place in a list: the sort keys of the item before it. It holds nothing that the
// caller could not read from that item.
type keyset struct {
	List    string    `json:"l"`
	Name    string    `json:"n,omitempty"`
	ID      string    `json:"i,omitempty"`
	Used    time.Time `json:"u,omitzero"`
	Since   time.Time `json:"s,omitzero"`
	Number  int64     `json:"k,omitempty"`
	Skipped int32     `json:"p,omitempty"`
}

func (k keyset) String() string {
	raw, _ := json.Marshal(k)
	return base64.RawURLEncoding.EncodeToString(raw)
}

// start checks a request for the named list, and returns its place: nil for the beginning.
func (s *Store) start(request PageRequest, list string) (*keyset, error) {
	if err := s.Limits.CheckPage(request.First); err != nil || request.After == "" {
		return nil, err
	}
	return parseKeyset(request.After, list)
}

func parseKeyset(cursor, list string) (*keyset, error) {
	var k keyset
	raw, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil || json.Unmarshal(raw, &k) != nil || k.List != list || k.Skipped < 0 ||
		strings.ContainsRune(k.Name+k.ID, 0) {
		return nil, refusal.Invalid("after", "refusal.cursor.ofAnotherList")
	}
	return &k, nil
}

func (s *Store) parseSearch(text string) (search.Query, error) {
	if err := s.Limits.CheckLength("search", text); err != nil {
		return nil, err
	}
	if address, err := address.Parse(text); err == nil {
		return search.Address(address), nil
	}
	return search.Parse(address.Trim(text)), nil
}

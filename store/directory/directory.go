package directory

import (
	"context"
	"crypto/rand"
	"strconv"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// A SCIM token is this prefix, its top-level group's number, and random text.
const tokenPrefix = "sws_"

// Directory is one customer's directory, as the holder of one of its tokens may use it.
type Directory struct {
	Top seats.Group

	store *Store
	state seats.Directory
	hash  []byte
}

// Open is the directory whose token this is.
func (s *Store) Open(ctx context.Context, token string) (*Directory, error) {
	number, _, _ := strings.Cut(strings.TrimPrefix(token, tokenPrefix), "_")
	rootID, err := strconv.ParseInt(number, 36, 64)
	if err != nil {
		return nil, seats.ErrNoDirectoryToken
	}
	d, err := s.directories.Ask(ctx, rootID)
	if err != nil {
		return nil, err
	}
	if d.store, d.hash = s, rows.Hash(token); !d.state.Accepts(d.hash, seats.DateOf(s.writer.Now())) {
		return nil, seats.ErrNoDirectoryToken
	}
	return &d, nil
}

func (s *Store) fetchDirectories(ctx context.Context, rootIDs []int64, found []Directory) error {
	return s.db.Lookups.Prepared(ctx, func(row pg.Rows) error {
		var position int
		var d Directory
		err := row.Scan(append(people.GroupTargets(&d.Top), &position, &d.state)...)
		if err == nil {
			found[position-1] = d
		}
		return err
	}, `SELECT `+people.GroupColumns+`, w.position, coalesce(r.state -> 'scim', '{}')
		FROM unnest($1::bigint[]) WITH ORDINALITY w(id, position),
		LATERAL (SELECT state FROM roots WHERE id = w.id LIMIT 1) r,
		LATERAL (SELECT * FROM groups WHERE root_id = w.id AND trail = '' LIMIT 1) g`, rootIDs)
}

// change runs one of the directory's writes in a transaction of its own, if its token still works under the
// group's lock.
func (d *Directory) change(ctx context.Context, run func(context.Context, *write.Tx, seats.Access) error) error {
	change := write.Change{By: seats.DirectoryCaller, GroupID: d.Top.ID}
	change.Run = func(ctx context.Context, tx *write.Tx, top seats.Access) error {
		if !tx.Root.Directory.Accepts(d.hash, tx.Today) {
			return seats.ErrNoDirectoryToken
		}
		return run(ctx, tx, top)
	}
	return d.store.writer.Change(ctx, change)
}

// NewToken makes a token for the directory of a top-level group.
func NewToken(rootID int64) string {
	return tokenPrefix + strconv.FormatInt(rootID, 36) + "_" + rand.Text() + rand.Text()
}

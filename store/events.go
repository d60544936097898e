package store

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/eventlog"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// EventsAfter reads the next page of a group's log, up to the event numbered until.
func (s *Store) EventsAfter(ctx context.Context, rootID, after, until int64) ([]seats.Event, error) {
	return eventlog.After(ctx, s.db.Lookups, rootID, after, until)
}

// RootsAfter reads those of the groups whose state is not at the given version. A group that is gone
// altogether is returned as deleted.
func (s *Store) RootsAfter(ctx context.Context, versions map[int64]int64) (roots []*seats.Root, err error) {
	var known pg.Columns
	for rootID, version := range versions {
		known.Add(rootID, version)
	}
	if known == nil {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, pg.BackgroundLimit)
	defer cancel()
	err = s.db.Lookups.Prepared(ctx, func(row pg.Rows) error {
		var root *seats.Root
		gone := seats.Root{Deleted: true}
		err := row.Scan(&gone.ID, &root)
		if root == nil {
			gone.Version, root = versions[gone.ID]+1, &gone
		}
		roots = append(roots, root)
		return err
	}, `SELECT w.id, r.state FROM unnest($1::bigint[], $2::bigint[]) w(id, version)
		LEFT JOIN LATERAL (SELECT version, state FROM roots WHERE id = w.id LIMIT 1) r ON true
		WHERE r.version IS DISTINCT FROM w.version`,
		known.Args()...)
	return roots, err
}

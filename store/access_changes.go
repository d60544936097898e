package store

import (
	"context"
	"strings"

	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// A mark is a snapshot of the database's transactions, and then what it is a snapshot of:
//   - when the server started, since a restart or a failover may lose commits and give their numbers to others;
//   - the database, and the files of the indexes that seat checks read. A restore makes those anew, and only after
//     it has loaded their tables, so the mark changes for the last time when the data is whole.
const selectMark = `SELECT concat_ws(' ', pg_current_snapshot(), pg_postmaster_start_time(),
	(SELECT oid FROM pg_database WHERE datname = current_database()),
	(SELECT sum(pg_relation_filenode(indexrelid)::bigint) FROM pg_index WHERE indrelid = ANY(ARRAY(
		SELECT to_regclass(name)::oid FROM unnest('{roots,groups,users,people,memberships,seats}'::text[]) name))))`

// ChangedSince lists up to limit top-level groups whose changes were committed after mark, on any node, and
// gives the next mark. complete is false if there may be others, as there are for the empty mark.
func (s *Store) ChangedSince(
	ctx context.Context, mark string, limit int,
) (groupIDs []string, next string, complete bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, pg.BackgroundLimit)
	defer cancel()
	snapshot, server, _ := strings.Cut(mark, " ")
	var onward bool
	// What a snapshot doesn't see is the transactions from its xmax on, and those that were in progress.
	err = s.db.Lookups.Prepared(ctx, pg.Into(&next, &onward, &groupIDs), selectMark+`,
		coalesce(pg_snapshot_xmax(mark) <= pg_snapshot_xmax(pg_current_snapshot()), false),
		ARRAY(SELECT DISTINCT unnest(group_ids) FROM (
			SELECT group_ids FROM access_changes
			WHERE xid >= pg_snapshot_xmax(mark) AND xid < pg_snapshot_xmax(pg_current_snapshot())
			UNION ALL
			SELECT group_ids FROM access_changes WHERE xid = ANY(ARRAY(SELECT pg_snapshot_xip(mark)))
		) unseen LIMIT $2)
		FROM (SELECT $1::text::pg_snapshot AS mark) earlier`, pg.TextOrNull(snapshot), limit)
	return groupIDs, next, onward && strings.HasSuffix(next, " "+server) && len(groupIDs) < limit, err
}

// PruneChanges forgets changes that were committed before mark, and gives the present mark.
func (s *Store) PruneChanges(ctx context.Context, mark string) (next string, err error) {
	if snapshot, _, found := strings.Cut(mark, " "); found {
		_, err := s.db.Writes.NewDelete().Table("access_changes").
			Where("xid < pg_snapshot_xmin(?::pg_snapshot)", snapshot).Exec(ctx)
		if err != nil {
			return "", err
		}
	}
	err = s.db.Lookups.NewRaw(selectMark).Scan(ctx, &next)
	return next, err
}

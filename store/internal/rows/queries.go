package rows

import (
	"cmp"
	"context"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// SelectOne is the first row that q selects, or nil if there is none.
func SelectOne[Row any](ctx context.Context, q *bun.SelectQuery) (*Row, error) {
	var rows []Row
	if err := q.Scan(ctx, &rows); err != nil || len(rows) == 0 {
		return nil, err
	}
	return &rows[0], nil
}

// NeedOne is SelectOne for a row that must exist. Without one, its error is missing.
func NeedOne[Row any](ctx context.Context, q *bun.SelectQuery, missing error) (*Row, error) {
	row, err := SelectOne[Row](ctx, q)
	if row == nil {
		return nil, cmp.Or(err, missing)
	}
	return row, nil
}

// Each converts every item.
func Each[In, Out any](items []In, convert func(In) Out) []Out {
	converted := make([]Out, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// LookUpEach runs lookup, which finds one row by the column "key", for each of keys. Given an IN list
// instead, PostgreSQL 15 reads all the rows of a group that its statistics take for a small one.
func LookUpEach[Key any](db bun.IDB, keyType string, keys []Key, lookup *bun.SelectQuery) *bun.SelectQuery {
	return db.NewSelect().ColumnExpr("found.*").
		TableExpr("unnest(?::?[]) AS key", pgdialect.Array(keys), bun.Safe(keyType)).
		TableExpr("LATERAL (?) AS found", lookup.Limit(1))
}

// Affected reports whether a statement changed any row.
func Affected(result interface{ RowsAffected() (int64, error) }, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

// Storable makes another system's message safe and short enough to keep.
func Storable(message string) string {
	letters := []rune(strings.ReplaceAll(strings.ToValidUTF8(message, "?"), "\x00", ""))
	return string(letters[:min(len(letters), 1000)])
}

// Within keeps the rows at or below a group.
func Within(g seats.Group) func(bun.QueryBuilder) bun.QueryBuilder {
	return func(q bun.QueryBuilder) bun.QueryBuilder {
		return q.Where("root_id = ? AND trail >= ? AND trail < ?", g.RootID, g.Trail, g.Trail.End())
	}
}

// UsersByID reads those of the users who exist.
func UsersByID(ctx context.Context, db bun.IDB, ids []string) (map[string]seats.User, error) {
	var rows []User
	err := db.NewSelect().Model(&rows).Where("id IN (?)", bun.List(ids)).Scan(ctx)
	users := make(map[string]seats.User, len(rows))
	for _, row := range rows {
		users[row.ID] = row.User
	}
	return users, err
}

// SelectGroups selects what a seats.Group has.
func SelectGroups(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().Model((*Group)(nil)).ExcludeColumn("parent_id", "sort_name", "words")
}

// SelectInvitation selects one invitation of a top-level group.
func SelectInvitation(db bun.IDB, rootID, id int64) *bun.SelectQuery {
	return db.NewSelect().Model((*Invitation)(nil)).Where("root_id = ? AND id = ?", rootID, id)
}

// SelectRequests selects the requests of a top-level group.
func SelectRequests(db bun.IDB, rootID int64) *bun.SelectQuery {
	return db.NewSelect().Model((*Request)(nil)).Where("root_id = ?", rootID)
}

// AsHolders has a query on seats select what a seats.Holder has.
func AsHolders(q *bun.SelectQuery) *bun.SelectQuery {
	return q.Column("user_id", "since", "last_used_at", "notice", "noticed_at").
		ColumnExpr("(SELECT email IS NOT NULL FROM users WHERE id = s.user_id) AS has_address")
}

// PathTaken words the error of a group whose path another has.
func PathTaken(err error) error {
	if pg.Violates(err, "groups_path_unique") {
		return refusal.New(refusal.AlreadyExists, "refusal.group.pathTaken")
	}
	return err
}

// SelectJoinLinks selects what a seats.JoinLink has.
func SelectJoinLinks(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().Model((*JoinLink)(nil)).ExcludeColumn("root_id", "token_hash")
}

// Package audit is what `seatwarden check` recomputes. It works out in SQL what the ledger keeps in Go,
// on purpose: a fault in one shows against the other.
package audit

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Each query lists, as (root_id, problem), the rows that disagree with others.
//
//go:embed *.sql
var queries embed.FS

// Run recomputes every counter from the rows, in one snapshot, and describes each difference.
func Run(ctx context.Context, db *bun.DB, roles *seats.Roles) (problems []string, err error) {
	db = db.WithNamedArg("owner", roles.Owner()).WithNamedArg("sync_billing", seats.SyncBilling).
		WithNamedArg("paid_roles", pgdialect.Array(roles.Where(roles.Paid))).
		WithNamedArg("add_on_roles", pgdialect.Array(roles.Where(roles.AllowsAddOns)))
	snapshot := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	err = db.RunInTx(ctx, snapshot, func(ctx context.Context, tx bun.Tx) error {
		files, _ := fs.Glob(queries, "*.sql")
		for _, file := range files {
			query, _ := queries.ReadFile(file)
			var found []string
			err := tx.NewRaw(`SELECT format('group %s: %s', coalesce(r.state ->> 'groupId', a.root_id::text), a.problem)
				FROM (?) a(root_id, problem) LEFT JOIN roots r ON r.id = a.root_id ORDER BY 1 LIMIT 1000`,
				bun.SafeQuery(string(query))).Scan(ctx, &found)
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			problems = append(problems, found...)
		}
		var roots []rootRow
		err := tx.NewSelect().Model(&roots).Scan(ctx)
		for _, root := range roots {
			for _, problem := range root.problems() {
				problems = append(problems, "group "+root.State.GroupID+": "+problem)
			}
		}
		return err
	})
	return problems, err
}

type rootRow struct {
	bun.BaseModel `bun:"table:roots"`

	State          *seats.Root `bun:"type:jsonb"`
	Used, Reserved int
}

func (row rootRow) problems() (found []string) {
	root, usage := row.State, row.State.Usage()
	if usage.Used != row.Used || usage.Reserved != row.Reserved {
		found = append(found, fmt.Sprintf("%d used and %d reserved seats are counted, and there are %d and %d",
			row.Used, row.Reserved, usage.Used, usage.Reserved))
	}
	if root.Peak < usage.Used && !root.MayCountExpired(root.LatestDay.Day) {
		found = append(found, fmt.Sprintf("the peak of %d is below the %d seats in use", root.Peak, usage.Used))
	}
	if !root.Deleted && root.PermanentOwners == 0 {
		found = append(found, "it has no owner who is a person, not suspended and without an expiry")
	}
	for slot, purchase := range root.Purchases {
		if root.Free(slot) < 0 && root.SettleAt.IsZero() {
			found = append(found, fmt.Sprintf("%s has more holders than seats, and no job to mend it", purchase.AddOn))
		}
	}
	return found
}

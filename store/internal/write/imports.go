package write

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// CreateRoots runs a transaction that makes many top-level groups, and leaves no work for mail or webhooks.
func (w *Writer) CreateRoots(ctx context.Context, run func(context.Context, *Transaction) error) error {
	quiet := *w
	quiet.Mail, quiet.Webhooks = false, false
	return quiet.transact(ctx, func(ctx context.Context, t *Transaction) error {
		if err := t.begin(ctx, nil, false); err != nil {
			return err
		}
		return run(ctx, t)
	})
}

// NewRoot opens the ledger of a new top-level group, which has only the rows that fill gives it. It is saved only if
// fill returns true.
func (t *Transaction) NewRoot(top seats.Group, fill func(*Tx) bool) {
	root := t.writer.NewRoot(top, t.writer.Now())
	tx := &Tx{Transaction: t, Stored: root, Ledger: seats.NewLedger(root, t.writer.Settings, t.writer.Now(), nil)}
	if fill(tx) {
		t.roots[root.ID], t.order = tx, append(t.order, tx)
	}
}

// LockUsers reads those of the users who exist, as people of no group, and keeps them as they are until
// the commit.
func (t *Transaction) LockUsers(ctx context.Context, ids []string) (map[string]seats.Person, error) {
	found := make(map[string]seats.Person, len(ids))
	return found, t.query(ctx, func(rows pgx.Rows) error {
		var p seats.Person
		err := rows.Scan(append(people.UserTargets(&p.User), &p.SortName)...)
		found[p.ID] = p
		return err
	}, `SELECT `+people.UserColumns+`, sort_name FROM users u WHERE id = ANY($1) ORDER BY id FOR SHARE`, ids)
}

// Filter runs a query that selects some of the values in $1.
func (t *Transaction) Filter(ctx context.Context, query string, values []string) (kept []string, err error) {
	if len(values) > 0 {
		err = t.query(ctx, pg.AppendTo(&kept), query, values)
	}
	return kept, err
}

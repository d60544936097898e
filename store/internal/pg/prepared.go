package pg

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// PlanByIndex comes before prepared statements. Each is planned once for a connection, perhaps while
// the tables are tiny, and must stay quick when they are huge. So each reaches its rows by key, and
// these settings make the planner use the index. They last for the transaction, which suits PgBouncer.
const PlanByIndex = `SELECT set_config('plan_cache_mode', 'force_generic_plan', true), set_config('jit', 'off', true),
	set_config('enable_seqscan', 'off', true)`

// EachRow is called for every row of a query.
type EachRow func(Rows) error

// Rows is a query's result, at one of its rows.
type Rows = pgx.Rows

// Prepared runs one prepared statement in a transaction of its own.
func (p *Pool) Prepared(ctx context.Context, each EachRow, sql string, args ...any) error {
	return p.preparedWith(ctx, PlanByIndex, each, sql, args...)
}

// PreparedInOrder is Prepared for a statement that reads the head of a list. Where most groups are small, the
// planner would sooner read a whole group by any index and sort it, and then do so for a large one too.
func (p *Pool) PreparedInOrder(ctx context.Context, each EachRow, sql string, args ...any) error {
	return p.preparedWith(ctx, PlanByIndex+`, set_config('enable_sort', 'off', true)`, each, sql, args...)
}

func (p *Pool) preparedWith(ctx context.Context, settings string, each EachRow, sql string, args ...any) error {
	batch := &pgx.Batch{}
	batch.Queue(settings)
	Queue(batch, each, sql, args...)
	return p.Send(ctx, batch)
}

// Send runs a batch in one round trip, and in a transaction of its own.
func (p *Pool) Send(ctx context.Context, batch *pgx.Batch) error {
	return p.use(ctx, func() error { return p.prepared.SendBatch(ctx, batch).Close() })
}

// Queue adds a query to batch; each is called when the batch is sent.
func Queue(batch *pgx.Batch, each EachRow, sql string, args ...any) {
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			if err := each(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// Into scans a row into targets.
func Into(targets ...any) EachRow {
	return func(rows pgx.Rows) error { return rows.Scan(targets...) }
}

// AppendTo collects a query's one column.
func AppendTo[T any](values *[]T) EachRow {
	return func(rows pgx.Rows) error {
		value, err := pgx.RowTo[T](rows)
		*values = append(*values, value)
		return err
	}
}

// Columns turns rows into one array for each column, which unnest turns back into rows: a statement
// is then the same whether it handles one person or ten thousand.
type Columns []pgtype.FlatArray[any]

// Add appends a row.
func (c *Columns) Add(row ...any) {
	if *c == nil {
		*c = make(Columns, len(row))
	}
	for i, value := range row {
		(*c)[i] = append((*c)[i], value)
	}
}

// Args is the arrays, as a statement's arguments.
func (c Columns) Args() []any {
	args := make([]any, len(c))
	for i := range c {
		args[i] = c[i]
	}
	return args
}

// Queue adds a statement over the rows to batch, if there are any.
func (c Columns) Queue(batch *pgx.Batch, sql string) {
	if len(c) > 0 {
		batch.Queue(sql, c.Args()...)
	}
}

// TimeOrNull stores the zero time as NULL.
func TimeOrNull(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t
}

// TextOrNull stores empty text as NULL.
func TextOrNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}

// Ignore reads nothing of a row.
func Ignore(pgx.Rows) error { return nil }

package store

import (
	"context"
	stdjson "encoding/json"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Pipelined statements are planned once for each connection, perhaps while the tables are tiny, and
// must stay right when they are huge. So each reaches its rows by key, and these settings leave the
// planner nothing but the index. They last for the transaction alone, which suits PgBouncer.
const byIndexOnly = `SELECT set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
	set_config('enable_bitmapscan', 'off', true), set_config('enable_memoize', 'off', true), set_config('jit', 'off', true)`

// readJSONQuickly swaps in a decoder that takes less than half the time. Every write decodes its
// group's state, and every page its people's memberships and seats.
func readJSONQuickly(_ context.Context, conn *pgx.Conn) error {
	marshal, unmarshal := stdjson.Marshal, func(data []byte, target any) error { return json.Unmarshal(data, target) }
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "json", OID: pgtype.JSONOID, Codec: &pgtype.JSONCodec{Marshal: marshal, Unmarshal: unmarshal}})
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "jsonb", OID: pgtype.JSONBOID, Codec: &pgtype.JSONBCodec{Marshal: marshal, Unmarshal: unmarshal}})
	return nil
}

// read runs one prepared query outside any transaction, and calls each for every row.
func (s *Store) read(ctx context.Context, each func(pgx.Rows) error, sql string, args ...any) error {
	batch := &pgx.Batch{}
	batch.Queue(byIndexOnly)
	queue(batch, each, sql, args...)
	return s.pool.SendBatch(ctx, batch).Close()
}

// queue adds a query to batch; each is called for every row when the batch is sent.
func queue(batch *pgx.Batch, each func(pgx.Rows) error, sql string, args ...any) {
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			if err := each(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// into scans a row into targets.
func into(targets ...any) func(pgx.Rows) error {
	return func(rows pgx.Rows) error { return rows.Scan(targets...) }
}

// appendTo collects a query's one column.
func appendTo[T any](values *[]T) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		value, err := pgx.RowTo[T](rows)
		*values = append(*values, value)
		return err
	}
}

// columns turns rows into one array for each column, which unnest turns back into rows: a statement
// is then the same whether it handles one person or ten thousand.
type columns []pgtype.FlatArray[any]

func (c *columns) add(row ...any) {
	if *c == nil {
		*c = make(columns, len(row))
	}
	for i, value := range row {
		(*c)[i] = append((*c)[i], value)
	}
}

func (c columns) args() []any {
	args := make([]any, len(c))
	for i := range c {
		args[i] = c[i]
	}
	return args
}

// queue adds a statement over the rows to batch, if there are any.
func (c columns) queue(batch *pgx.Batch, sql string) {
	if len(c) > 0 {
		batch.Queue(sql, c.args()...)
	}
}

func timeOrNull(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t
}

func dateOrNull(d seats.Date) any { return timeOrNull(d.Start()) }

func textOrNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}

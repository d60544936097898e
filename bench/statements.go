package main

import (
	"context"
	"fmt"
	"sync"

	"github.com/jackc/pgx/v5"
)

var statistics = sync.OnceValue(func() *pgx.Conn {
	administer("postgres", "CREATE EXTENSION pg_stat_statements")
	return connect("postgres")
})

// sqlWork is what PostgreSQL did. Unlike a time, it is the same on a busy machine.
type sqlWork struct{ statements, buffers float64 }

// sqlWorkSoFar is zero without --statements.
func sqlWorkSoFar() (w sqlWork) {
	if options.Statements {
		check(statistics().QueryRow(context.Background(), `
			SELECT coalesce(sum(calls), 0), coalesce(sum(shared_blks_hit + shared_blks_read), 0)
			FROM pg_stat_statements(false) JOIN pg_database d ON d.oid = dbid WHERE datname <> 'postgres'`,
		).Scan(&w.statements, &w.buffers))
	}
	return w
}

// profileStatements starts counting, with --statements, and returns a function that prints the counts.
func profileStatements(name string) (report func()) {
	if !options.Statements {
		return func() {}
	}
	must(statistics().Exec(context.Background(), "SELECT pg_stat_statements_reset()"))
	return func() {
		rows := must(statistics().Query(context.Background(), `
			SELECT format('%-16s %7s %7s %9s %9s %8s  %s', datname, calls, plans,
			round(total_plan_time), round(total_exec_time),
				(shared_blks_hit + shared_blks_read) / calls, left(regexp_replace(query, '\s+', ' ', 'g'), 110))
			FROM (SELECT *, rank() OVER (PARTITION BY dbid ORDER BY total_plan_time + total_exec_time DESC) AS place
			FROM pg_stat_statements
				WHERE calls > 0 AND query !~ '^(VACUUM|CHECKPOINT)') s JOIN pg_database d ON d.oid = dbid
			WHERE place <= 12 AND datname <> 'postgres' ORDER BY datname, place`))
		fmt.Printf("\n%s\n%-16s %7s %7s %9s %9s %8s\n", name, "database", "calls", "plans", "plan ms",
			"run ms", "pages")
		for _, line := range must(pgx.CollectRows(rows, pgx.RowTo[string])) {
			fmt.Println(line)
		}
	}
}

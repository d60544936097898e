package pg

import (
	"context"
	"sync"

	"github.com/jackc/pgx/v5"
)

// Args gives a statement's arguments by their names, as @name. It is pgx.NamedArgs, which would parse the
// statement again for every call.
type Args map[string]any

// numbered is a statement with $1, $2 and so on, and the name that each stands for.
type numbered struct {
	sql   string
	names []any
}

// statements holds a numbered for each statement that has been run. No statement's text holds a value, so
// they are few.
var statements sync.Map

// RewriteQuery implements pgx.QueryRewriter. Each name that the statement uses must be in a.
func (a Args) RewriteQuery(ctx context.Context, conn *pgx.Conn, sql string, _ []any) (_ string, _ []any, err error) {
	known, _ := statements.Load(sql)
	statement, found := known.(numbered)
	if !found {
		names := pgx.NamedArgs{}
		for name := range a {
			names[name] = name
		}
		if statement.sql, statement.names, err = names.RewriteQuery(ctx, conn, sql, nil); err != nil {
			return "", nil, err
		}
		statements.Store(sql, statement)
	}
	values := make([]any, len(statement.names))
	for i, name := range statement.names {
		values[i] = a[name.(string)]
	}
	return statement.sql, values, nil
}

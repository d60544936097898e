package pg

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// answerLimit is how long the database may take to accept a connection or answer a ping.
	answerLimit = 5 * time.Second
	// BackgroundLimit ends a query that no caller would give up on, if its connection goes silent.
	BackgroundLimit = 2 * answerLimit
	// connectionLifetime bounds how long a node stays with a server that its address no longer leads to.
	connectionLifetime = 15 * time.Minute
)

func within(ctx context.Context, limit time.Duration, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return do(ctx)
}

func exec(ctx context.Context, limit time.Duration, conn *pgx.Conn, sql string) error {
	return within(ctx, limit, func(ctx context.Context) error { return conn.PgConn().Exec(ctx, sql).Close() })
}

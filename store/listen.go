package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	pingEvery      = time.Second
	reconnectEvery = 200 * time.Millisecond
)

// Listen passes other nodes' changes to Hooks.Changed until ctx ends. Its connection also watches
// the database: from when it goes silent or can't be made until there is a new one, every call fails at once.
func (s *Store) Listen(ctx context.Context) {
	for ; ctx.Err() == nil; pause(ctx, reconnectEvery) {
		conn, err := pgx.ConnectConfig(ctx, s.link.probe)
		if err != nil {
			// A refusal, such as too many connections, comes from a database that serves the open ones.
			s.noteDown(ctx, sqlState(err) == "", err)
			continue
		}
		s.noteDown(ctx, false, nil)
		// After a failover new connections may work, while calls on the old ones would wait for ever.
		if err := s.listen(ctx, conn); pgconn.Timeout(err) {
			s.noteDown(ctx, true, err)
		}
		_ = conn.Close(ctx)
		// Whatever ended that connection has probably ended the idle ones too.
		s.pool.Reset()
	}
}

func (s *Store) noteDown(ctx context.Context, down bool, cause error) {
	switch {
	case ctx.Err() != nil || !s.link.setDown(down):
	case down:
		s.Log.Error("the database is away", "error", cause)
	default:
		s.Log.Info("the database is back")
	}
}

// listen returns what ended the connection.
func (s *Store) listen(ctx context.Context, conn *pgx.Conn) error {
	// A notification of no groups is a greeting.
	greet := fmt.Sprintf("LISTEN %[1]s; NOTIFY %[1]s, '%s'", channel, s.node)
	err := within(ctx, patience, func(ctx context.Context) error { return conn.PgConn().Exec(ctx, greet).Close() })
	for err == nil {
		err = within(ctx, pingEvery, func(ctx context.Context) error {
			notification, err := conn.WaitForNotification(ctx)
			if err == nil {
				s.hear(notification.Payload)
			}
			return err
		})
		if pgconn.Timeout(err) {
			err = within(ctx, patience, conn.Ping)
		}
	}
	return err
}

func (s *Store) hear(payload string) {
	node, ids, _ := strings.Cut(payload, " ")
	if node == s.node {
		return
	}
	s.notifier.company.Store(true)
	if ids == "" {
		// Any notification answers it, and no group has this id.
		s.notifier.add(0)
	}
	for text := range strings.FieldsSeq(ids) {
		if id, err := strconv.ParseInt(text, 36, 64); err == nil {
			s.Hooks.Changed(id)
		}
	}
}

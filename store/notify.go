package store

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	channel = "seatwarden"
	// notifyAfter gathers changes into one notification, and keeps it out of their jobs' way.
	notifyAfter = 5 * time.Millisecond
	// idsPerNotification keeps a payload under PostgreSQL's 8,000 bytes.
	idsPerNotification = 500
	pingEvery          = time.Second
	reconnectEvery     = 200 * time.Millisecond
)

// notifier gathers the groups that this node has changed. A notification only wakes other nodes to
// read the log, and they poll as well, so one that is lost costs a moment and nothing else.
type notifier struct {
	mu      sync.Mutex
	changed map[int64]bool
	wake    chan struct{}
}

func newNotifier() *notifier {
	return &notifier{changed: map[int64]bool{}, wake: make(chan struct{}, 1)}
}

func (n *notifier) add(rootID int64) {
	n.mu.Lock()
	n.changed[rootID] = true
	n.mu.Unlock()
	select {
	case n.wake <- struct{}{}:
	default:
	}
}

func (n *notifier) take() []int64 {
	n.mu.Lock()
	defer n.mu.Unlock()
	ids := slices.Collect(maps.Keys(n.changed))
	clear(n.changed)
	return ids
}

// Notify tells other nodes of this node's changes until ctx ends.
func (s *Store) Notify(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.notifier.wake:
		}
		pause(ctx, notifyAfter)
		for ids := range slices.Chunk(s.notifier.take(), idsPerNotification) {
			payload := []byte(s.node)
			for _, id := range ids {
				payload = strconv.AppendInt(append(payload, ' '), id, 36)
			}
			_ = within(ctx, backgroundLimit, func(ctx context.Context) error {
				_, err := s.pool.Exec(ctx, `SELECT pg_notify($1, $2)`, channel, string(payload))
				return err
			})
		}
	}
}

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
	err := within(ctx, patience, func(ctx context.Context) error { return conn.PgConn().Exec(ctx, "LISTEN "+channel).Close() })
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
	for text := range strings.FieldsSeq(ids) {
		if id, err := strconv.ParseInt(text, 36, 64); err == nil {
			s.Hooks.Changed(id)
		}
	}
}

func within(ctx context.Context, limit time.Duration, do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return do(ctx)
}

func pause(ctx context.Context, length time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
}

// Package store keeps Seatwarden's data in PostgreSQL. Each exported write is one whole transaction,
// and each exported method checks that its caller is allowed.
//
// Queries go through bun. The statements of the write path and the hottest reads are instead
// prepared once and sent together on pgx, several in one round trip: see pipeline.go.
package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/migrations"
)

// rootsRemembered is how many groups' top-level groups a node keeps in memory.
const rootsRemembered = 50_000

// Options configure a Store.
type Options struct {
	seats.Settings
	URL string
	// Connections is the most that the node opens, besides the one that listens. At least 6.
	Connections int
	// Retention is how long events and ended invitations are kept.
	Retention time.Duration
	// Mail and Webhooks say whether writes leave work for those jobs.
	Mail, Webhooks bool
	// Now is the one clock of every rule and job.
	Now func() time.Time
	Log *slog.Logger
	// Tracer, if set, sees every statement.
	Tracer pgx.QueryTracer
}

// Hooks tell the rest of the node what has been committed. None of them may block.
type Hooks struct {
	// Committed is given each change that this node makes.
	Committed func(root *seats.Root, events []seats.Event)
	// Changed is told of groups that other nodes have changed.
	Changed func(rootID int64)
	// Due is told of jobs that have work, and the trace of the call that caused it.
	Due func(job seats.Job, trace string)
}

// Store is one node's connection to the database.
type Store struct {
	Options
	// Hooks must be set before the first write, and before Listen.
	Hooks Hooks

	node string
	link *link
	db   *bun.DB
	pool *pgxpool.Pool
	// rootOf is checked again under the lock, since a group's id can be used again after a deletion.
	rootOf   *lru.Cache[string, int64]
	writer   *writer
	handoffs handoffs
	notifier *notifier
	checks   *merger[checkQuestion, seats.CheckFacts]
	sessions *merger[[]byte, Session]
	pages    *sharer[Page[*seats.Person]]
	running  sync.WaitGroup
}

// Open connects to the database and migrates it.
func Open(ctx context.Context, options Options) (*Store, error) {
	config, err := pgxpool.ParseConfig(options.URL)
	if err != nil {
		return nil, errors.New("DATABASE_URL is not a PostgreSQL address such as postgres://user:password@host/database")
	}
	s := &Store{Options: options, node: rand.Text(), link: newLink(config.ConnConfig), notifier: newNotifier()}
	s.Hooks = Hooks{Committed: func(*seats.Root, []seats.Event) {}, Changed: func(int64) {}, Due: func(seats.Job, string) {}}
	config.ConnConfig.Tracer = options.Tracer

	// bun writes its arguments into the text, so preparing its statements would gain nothing.
	plain := config.ConnConfig.Copy()
	plain.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	s.db = bun.NewDB(stdlib.OpenDB(*plain), pgdialect.New())
	forBun := options.Connections / 3
	s.db.SetMaxOpenConns(forBun)
	s.db.SetMaxIdleConns(forBun)
	if err := s.db.PingContext(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("can't reach the database: %w", err), s.db.Close())
	}
	if err := migrations.Apply(ctx, s.db.DB); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}

	config.AfterConnect = readJSONQuickly
	config.MaxConns = int32(options.Connections - forBun)
	if s.pool, err = pgxpool.NewWithConfig(context.WithoutCancel(ctx), config); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	s.rootOf, _ = lru.New[string, int64](rootsRemembered)
	s.writer = newWriter(s, int(config.MaxConns))
	s.checks = &merger[checkQuestion, seats.CheckFacts]{running: &s.running, fetch: s.fetchChecks}
	s.sessions = &merger[[]byte, Session]{running: &s.running, fetch: s.fetchSessions}
	s.pages = &sharer[Page[*seats.Person]]{running: &s.running, next: map[string]*sharedRead[Page[*seats.Person]]{}}
	return s, nil
}

// Close waits for the transactions in progress, and disconnects.
func (s *Store) Close() error {
	s.running.Wait()
	s.pool.Close()
	return s.db.Close()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.db.PingContext(ctx) }

// PoolStats counts the connections in use and idle, and how often a call had to wait for one.
func (s *Store) PoolStats() (inUse, idle int, waits int64) {
	prepared, plain := s.pool.Stat(), s.db.Stats()
	return int(prepared.AcquiredConns()) + plain.InUse, int(prepared.IdleConns()) + plain.Idle, prepared.EmptyAcquireCount() + plain.WaitCount
}

// now has the database's precision, so that a time is the same in memory and when read back.
func (s *Store) now() time.Time { return s.Now().UTC().Truncate(time.Microsecond) }

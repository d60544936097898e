// Package pg is a node's connection to PostgreSQL: its pools, their health, and the notifications that
// pass between nodes. It knows nothing of seats.
package pg

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/seatwarden/seatwarden/migrations"
)

// sessionSettings overrule the database's own, which decide how text and times are written and read.
// PgBouncer passes each of them on.
var sessionSettings = map[string]string{
	"DateStyle": "ISO", "TimeZone": "UTC", "client_encoding": "UTF8", "standard_conforming_strings": "on",
}

// Tracer is told of statements.
type Tracer = pgx.QueryTracer

// Options say how to connect.
type Options struct {
	URL string
	// Connections is the most that the pools open between them. At least 6. One more listens.
	Connections int
	Log         *slog.Logger
	// Tracer, if set, sees every statement.
	Tracer Tracer
}

// DB has a pool for each kind of work, so that no kind waits for a connection behind another.
type DB struct {
	// Writes is for statements that change something.
	Writes *Pool
	// Lookups is for reads of a few rows by key: seat checks, credentials, groups and the log.
	Lookups *Pool
	// Lists is for pages, searches and counts, whose cost a caller chooses.
	Lists *Pool
	// Node names this process among those that share the database.
	Node string

	log      *slog.Logger
	health   *health
	notifier *notifier
	shortage shortage
	// listener is for the listening connection, which keeps trying while the database is away.
	listener *pgx.ConnConfig
	// stalls belongs to the goroutine that listens.
	stalls map[*socket]*stall
}

// Open connects to the database and migrates it.
func Open(ctx context.Context, options Options) (*DB, error) {
	config, err := pgxpool.ParseConfig(options.URL)
	if err != nil {
		return nil, errors.New(
			"DATABASE_URL is not a PostgreSQL address such as postgres://user:password@host/database")
	}
	configure(config.ConnConfig)
	db := &DB{
		Node: rand.Text(), log: options.Log, health: &health{log: options.Log}, notifier: newNotifier(),
		listener: config.ConnConfig.Copy(),
	}
	db.listener.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	if err := migrate(ctx, config.ConnConfig.Copy(), options.Log); err != nil {
		return nil, err
	}
	config.ConnConfig.Tracer = options.Tracer
	sizes, refused := poolSizes(options.Connections), func(err error) { db.noteShortage(err, 0) }
	for i, pool := range []**Pool{&db.Writes, &db.Lookups, &db.Lists} {
		if *pool, err = newPool(context.WithoutCancel(ctx), config, sizes[i], refused); err != nil {
			return nil, err
		}
	}
	return db, nil
}

func configure(config *pgx.ConnConfig) {
	dialer := net.Dialer{
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 5 * time.Second, Interval: 2 * time.Second, Count: 3},
	}
	config.DialFunc = dialer.DialContext
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, answerLimit)
	// A standby would answer seat checks from the past, and refuse every write.
	config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "seatwarden")
	maps.Copy(config.RuntimeParams, sessionSettings)
}

func migrate(ctx context.Context, config *pgx.ConnConfig, log *slog.Logger) error {
	config.OnNotice = func(_ *pgconn.PgConn, notice *pgconn.Notice) {
		if notice.SeverityUnlocalized == "INFO" {
			log.Info("migrating the data", "step", notice.Message)
		}
	}
	config.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	db := stdlib.OpenDB(*config)
	defer db.Close()
	if err := db.PingContext(ctx); err != nil {
		return fmt.Errorf("can't reach the database: %w", err)
	}
	return migrations.Apply(ctx, db, log)
}

func (db *DB) pools() []*Pool { return []*Pool{db.Writes, db.Lookups, db.Lists} }

// Close waits for the statements in progress, and disconnects.
func (db *DB) Close() (err error) {
	for _, pool := range db.pools() {
		err = errors.Join(err, pool.Close())
		pool.prepared.Close()
	}
	return err
}

// Stats counts the connections in use and idle, and how often a call had to wait for one.
func (db *DB) Stats() (inUse, idle int, waits int64) {
	for _, pool := range db.pools() {
		stat := pool.prepared.Stat()
		inUse, idle = inUse+int(stat.AcquiredConns()), idle+int(stat.IdleConns())
		waits += stat.EmptyAcquireCount()
	}
	return inUse, idle, waits
}

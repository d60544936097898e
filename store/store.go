// Package store keeps Seatwarden's data in PostgreSQL, with a file for each subject. Each exported
// write is one whole transaction, and each exported method checks that its caller is allowed.
//
// Queries here are bun's. The write path, pages of people and seat checks are prepared statements, in
// the packages under internal.
package store

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/audit"
	"github.com/seatwarden/seatwarden/store/credentials"
	"github.com/seatwarden/seatwarden/store/directory"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/roles"
	"github.com/seatwarden/seatwarden/store/internal/write"
	"github.com/seatwarden/seatwarden/store/outbox"
)

// Options configure a Store.
type Options struct {
	// Settings.Roles are those of data that has none stored. Open replaces them with the stored ones.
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
	Tracer pg.Tracer
}

// Hooks tell the rest of the node what has been committed.
type Hooks = write.Hooks

// Store is one node's connection to the database.
type Store struct {
	Options
	// Hooks must be set before the first write.
	Hooks Hooks

	Credentials *credentials.Store
	Directories *directory.Store
	Outbox      *outbox.Store

	db     *pg.DB
	writer *write.Writer
	// preview is set on the copy of the store that Preview hands out.
	preview *seats.Preview
	lookups *people.Lookups
}

// Open connects to the database and migrates it.
func Open(ctx context.Context, options Options) (*Store, error) {
	db, err := pg.Open(ctx, pg.Options{
		URL: options.URL, Connections: options.Connections, Log: options.Log, Tracer: options.Tracer,
	})
	if err != nil {
		return nil, err
	}
	s := &Store{Options: options, db: db, lookups: people.NewLookups(db.Lookups)}
	s.Hooks = Hooks{Committed: func(*seats.Root, []seats.Event) {}, Unlogged: func(int64) {}, Due: func(DueJob) {}}
	s.writer = write.New(db, write.Options{
		Settings: options.Settings, Mail: options.Mail, Webhooks: options.Webhooks, Now: s.now, Hooks: &s.Hooks,
	})
	s.Credentials = credentials.New(db, &s.Limits, s.now, options.Log)
	s.Directories, s.Outbox = directory.New(db, s.writer, options.Log), outbox.New(db, s.writer)
	stored, err := roles.Read(ctx, db.Lookups.NewSelect(), options.Roles)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.useRoles(stored)
	return s, nil
}

// UseLimits replaces the limits that the store was opened with. It comes before any other call.
func (s *Store) UseLimits(limits seats.Limits) { s.Limits, s.writer.Limits = limits, limits }

// Close waits for the transactions in progress, and disconnects.
func (s *Store) Close() error {
	s.writer.Wait()
	return s.db.Close()
}

// Listen tells changed of the groups that other nodes change, until ctx ends. changed may not block.
func (s *Store) Listen(ctx context.Context, changed func(rootID int64)) {
	s.db.Listen(ctx, s.writer.Hear(changed))
}

// Notify tells other nodes of this node's changes until ctx ends.
func (s *Store) Notify(ctx context.Context) { s.db.Notify(ctx) }

// Ready returns nil if this node can read and write now, and otherwise a reason that anyone may see.
func (s *Store) Ready(ctx context.Context) error { return s.db.Ready(ctx) }

// PoolStats counts the connections in use and idle, and how often a call had to wait for one.
func (s *Store) PoolStats() (inUse, idle int, waits int64) { return s.db.Stats() }

// Audit recomputes every counter from the rows, and describes each difference.
func (s *Store) Audit(ctx context.Context) ([]string, error) {
	return audit.Run(ctx, s.db.Lists.DB, s.Roles)
}

// Unavailable reports whether err means that the database was away or too busy, so that the same
// call may work later.
func Unavailable(err error) bool { return pg.Unavailable(err) }

// now has the database's precision, so that a time is the same in memory and when read back.
func (s *Store) now() time.Time { return s.Now().UTC().Truncate(time.Microsecond) }

package pg

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/errgroup"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	// A commit that takes slowCommit makes the node not ready. After commitLimit, writes are refused.
	slowCommit  = 3 * time.Second
	commitLimit = 7 * time.Second
)

// problem is a reason why the node is not ready. Its text is logged, and is the answer of /readyz.
type problem string

const (
	away          problem = "the database is away"
	notCommitting problem = "the database is not committing writes"
	silent        problem = "connections to the database have gone silent"
	notConnecting problem = "the database gives no new connections"
)

var errAway = errors.New("the database is not answering")

// health is the problems that the node has now.
type health struct {
	log *slog.Logger

	mu       sync.Mutex
	problems []problem
}

// note records that there is a problem or, when cause is nil, that it is over. It logs only changes.
func (h *health) note(p problem, cause error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch i := slices.Index(h.problems, p); {
	case i < 0 && cause != nil:
		h.problems = append(h.problems, p)
		h.log.Error(string(p), "error", cause)
	case i >= 0 && cause == nil:
		if h.problems = slices.Delete(h.problems, i, i+1); len(h.problems) == 0 {
			h.log.Info("the database is back")
		}
	}
}

func (h *health) has(p problem) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Contains(h.problems, p)
}

// Ready returns nil if the node can read and write now. Its errors name no host, so anyone may see them.
func (db *DB) Ready(ctx context.Context) error {
	for _, p := range []problem{away, notCommitting, silent, notConnecting} {
		if db.health.has(p) {
			return errors.New(string(p))
		}
	}
	if db.Lookups.ping(ctx) != nil {
		return errAway
	}
	return nil
}

// noteAway makes every call fail at once until it is called with nil.
func (db *DB) noteAway(cause error) {
	db.health.note(away, cause)
	db.Lookups.sockets.refuse(cause != nil)
	db.Lists.sockets.refuse(cause != nil)
	db.Writes.sockets.refuse(cause != nil || db.health.has(notCommitting))
}

// checkCommit commits a write that leaves nothing behind. Only a real write waits for the disk and
// for a synchronous standby. While it fails, other writes are refused and reads go on.
func (db *DB) checkCommit(ctx context.Context, conn *pgx.Conn) error {
	write := fmt.Sprintf(`BEGIN ISOLATION LEVEL READ COMMITTED; INSERT INTO settings VALUES ('%[1]s', '');
		DELETE FROM settings WHERE name = '%[1]s'; COMMIT`, rand.Text())
	done := make(chan error, 1)
	go func() { done <- exec(ctx, commitLimit, conn, write) }()
	var err error
	select {
	case err = <-done:
	case <-time.After(slowCommit):
		db.health.note(notCommitting,
			fmt.Errorf("a commit has waited %s; look at the database's disk and synchronous standby", slowCommit))
		err = <-done
	}
	// A connection that was merely closed says nothing about the others.
	if ctx.Err() == nil && (pgconn.Timeout(err) || !conn.IsClosed()) {
		db.health.note(notCommitting, err)
		db.Writes.sockets.refuse(err != nil)
	}
	return err
}

// watchPools keeps asking on idle connections, so that a silent one is found before a call needs it.
func (db *DB) watchPools(ctx context.Context) {
	for sleep.For(ctx, checkEvery) {
		db.endOldShortage()
		var pings errgroup.Group
		for _, pool := range db.pools() {
			// Stopping must not interrupt a ping that is about to be answered, which would cost its connection.
			pings.Go(func() error { return within(context.WithoutCancel(ctx), BackgroundLimit, pool.pingIdle) })
		}
		if err := pings.Wait(); !errors.Is(err, errAway) {
			db.health.note(notConnecting, err)
		}
	}
}

func (p *Pool) ping(ctx context.Context) error {
	return p.use(ctx, func() error { return p.prepared.Ping(ctx) })
}

// pingIdle fails only if the pool has no connection and can't make one.
func (p *Pool) pingIdle(ctx context.Context) error {
	var pings sync.WaitGroup
	for _, conn := range p.prepared.AcquireAllIdle(ctx) {
		pings.Go(func() {
			defer conn.Release()
			_ = conn.Ping(ctx)
		})
	}
	pings.Wait()
	if p.closeSurplus(); !p.isEmpty() {
		return nil
	}
	if failed, ok := errors.AsType[*pgconn.ConnectError](p.ping(ctx)); ok {
		return failed
	}
	return nil
}

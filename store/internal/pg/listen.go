package pg

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	checkEvery     = time.Second
	reconnectEvery = 200 * time.Millisecond
)

// Listen passes other nodes' changes to changed until ctx ends. Its connection also watches the
// database: from when it goes silent or can't be made until there is a new one, every call fails at once.
func (db *DB) Listen(ctx context.Context, changed func(rootID int64)) {
	var watching sync.WaitGroup
	defer watching.Wait()
	watching.Go(func() { db.watchPools(ctx) })
	for ; ctx.Err() == nil; sleep.For(ctx, reconnectEvery) {
		conn, err := pgx.ConnectConfig(ctx, db.listener)
		switch {
		case ctx.Err() != nil:
		case err == nil || SQLState(err) != "":
			// A refusal, such as too many connections, comes from a database that serves the open ones.
			db.noteAway(nil)
		default:
			db.noteAway(err)
		}
		if isOneTooMany(err) {
			db.noteShortage(err, 1)
		}
		if err == nil {
			db.listen(ctx, conn, changed)
			_ = conn.Close(ctx)
		}
	}
}

// listen alternates between checks and notifications, until the connection fails or is too old.
func (db *DB) listen(ctx context.Context, conn *pgx.Conn, changed func(int64)) {
	// A notification of no groups is a greeting.
	err := exec(ctx, answerLimit, conn, fmt.Sprintf("LISTEN %[1]s; NOTIFY %[1]s, '%s'", channel, db.Node))
	for end := time.Now().Add(connectionLifetime); err == nil && time.Now().Before(end); {
		if err = db.checkCommit(ctx, conn); err != nil && db.health.has(notCommitting) {
			sleep.For(ctx, checkEvery)
			return
		}
		if err == nil {
			err = db.hearUntilNextCheck(ctx, conn, changed)
		}
		if err == nil {
			err = within(ctx, answerLimit, func(ctx context.Context) error {
				return cmp.Or(db.closeSilent(ctx, conn), db.endAbandoned(ctx, conn))
			})
		}
	}
	if err == nil || ctx.Err() != nil {
		return
	}
	// After a failover new connections may work, while calls on the old ones would wait for ever.
	if pgconn.Timeout(err) {
		db.noteAway(err)
	}
	// Whatever ended that connection has probably ended the idle ones too.
	for _, pool := range db.pools() {
		pool.prepared.Reset()
	}
}

func (db *DB) hearUntilNextCheck(ctx context.Context, conn *pgx.Conn, changed func(int64)) error {
	ctx, cancel := context.WithTimeout(ctx, checkEvery)
	defer cancel()
	for {
		notification, err := conn.WaitForNotification(ctx)
		if pgconn.Timeout(err) {
			return nil
		} else if err != nil {
			return err
		}
		db.hear(notification.Payload, changed)
	}
}

func (db *DB) hear(payload string, changed func(int64)) {
	node, ids, _ := strings.Cut(payload, " ")
	if node == db.Node {
		return
	}
	db.notifier.hasPeers.Store(true)
	if ids == "" {
		// Any notification answers it, and no group has this id.
		db.Announce(0)
	}
	for text := range strings.FieldsSeq(ids) {
		if id, err := strconv.ParseInt(text, 36, 64); err == nil {
			changed(id)
		}
	}
}

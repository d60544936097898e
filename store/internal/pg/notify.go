package pg

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	channel = "seatwarden"
	// notifyAfter keeps a notification out of the way of its change's job, and notifyRest gathers the changes
	// of a busy node into one.
	notifyAfter, notifyRest = time.Millisecond, 4 * time.Millisecond
	// idsPerNotification keeps a payload under PostgreSQL's 8,000 bytes.
	idsPerNotification = 500
)

// notifier gathers the groups that this node has changed. A notification only wakes other nodes to
// read the log, and they poll as well, so one that is lost costs a moment and nothing else.
type notifier struct {
	mu      sync.Mutex
	changed map[int64]bool
	wake    chan struct{}
	// hasPeers is set once another node has been heard. Until then there is nobody to tell.
	hasPeers atomic.Bool
}

func newNotifier() *notifier {
	return &notifier{changed: map[int64]bool{}, wake: make(chan struct{}, 1)}
}

// Announce has Notify tell other nodes that a top-level group has changed.
func (db *DB) Announce(rootID int64) {
	n := db.notifier
	if !n.hasPeers.Load() {
		return
	}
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
func (db *DB) Notify(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-db.notifier.wake:
		}
		sleep.For(ctx, notifyAfter)
		for ids := range slices.Chunk(db.notifier.take(), idsPerNotification) {
			payload := []byte(db.Node)
			for _, id := range ids {
				payload = strconv.AppendInt(append(payload, ' '), id, 36)
			}
			_ = within(ctx, BackgroundLimit, func(ctx context.Context) error {
				batch := &pgx.Batch{}
				batch.Queue(`SELECT pg_notify($1, $2)`, channel, string(payload))
				return db.Lookups.Send(ctx, batch)
			})
		}
		sleep.For(ctx, notifyRest)
	}
}

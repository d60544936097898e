package pg

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	tooManyConnections = "53300"
	// shortageLasts is how long the node makes do with fewer connections before it tries for all of them again.
	shortageLasts = 15 * time.Second
	warnEvery     = 10 * time.Minute
	// settleTime lets the pools close and open connections after one division, before they are counted for the next.
	settleTime = time.Second
	retryPause = 20 * time.Millisecond
)

// shortage is the state of a node that the database gives fewer connections than its pools may open.
type shortage struct {
	mu sync.Mutex
	// foundAt is when the pools were last made smaller, and zero while they have their full sizes.
	foundAt  time.Time
	warnedAt time.Time
}

// ration is a pool's part of the connections during a shortage. Calls beyond it wait their turn.
type ration struct {
	size  int32
	turns *semaphore.Weighted
}

// poolSizes divides connections among Writes, Lookups and Lists. Each needs one at least.
func poolSizes(connections int) []int {
	if connections < 6 {
		return []int{max(1, connections-2), 1, 1}
	}
	writes, lookups := connections/2, max(2, connections/4)
	return []int{writes, lookups, connections - writes - lookups}
}

// noteShortage divides the connections that the pools have now among them, less spare, after the database has
// refused another. A pool that came late so gets its part from the others.
func (db *DB) noteShortage(refusal error, spare int) {
	db.shortage.mu.Lock()
	defer db.shortage.mu.Unlock()
	if time.Since(db.shortage.foundAt) < settleTime {
		return
	}
	inUse, idle, _ := db.Stats()
	if time.Since(db.shortage.warnedAt) > warnEvery {
		db.shortage.warnedAt = time.Now()
		db.log.Warn("the database gives fewer connections than SEATWARDEN_DATABASE_CONNECTIONS, so calls take turns "+
			"on those there are; lower that setting, or raise the database's limit", "open", inUse+idle, "error",
			refusal)
	}
	db.shortage.foundAt = time.Now()
	for i, size := range poolSizes(inUse + idle - spare) {
		db.pools()[i].setRation(size)
	}
}

// endOldShortage gives the pools their full sizes again. If the limit still stands, they soon find it anew.
func (db *DB) endOldShortage() {
	db.shortage.mu.Lock()
	defer db.shortage.mu.Unlock()
	if !db.shortage.foundAt.IsZero() && time.Since(db.shortage.foundAt) > shortageLasts {
		db.shortage.foundAt = time.Time{}
		for _, pool := range db.pools() {
			pool.ration.Store(nil)
		}
	}
}

func (p *Pool) setRation(size int) {
	if old := p.ration.Load(); old == nil || int(old.size) != size {
		p.ration.Store(&ration{int32(size), semaphore.NewWeighted(int64(size))})
	}
	p.closeSurplus()
}

// closeSurplus closes the idle connections that are beyond the pool's ration, so that other pools can open theirs.
func (p *Pool) closeSurplus() {
	r := p.ration.Load()
	if r == nil || p.prepared.Stat().TotalConns() <= r.size {
		return
	}
	for _, conn := range p.prepared.AcquireAllIdle(context.Background()) {
		if p.prepared.Stat().TotalConns() > r.size {
			_ = within(context.Background(), answerLimit, conn.Hijack().Close)
		} else {
			conn.Release()
		}
	}
}

// inTurn calls connect, which takes a connection of the pool's, until the database doesn't refuse that for being one
// too many. It gives up only on a pool that has none to wait for. After a success,
// done must be called when the connection has been given back.
func (p *Pool) inTurn(ctx context.Context, connect func() error) (done func(), err error) {
	for giveUp := time.Now().Add(answerLimit); ; {
		done = func() {}
		if r := p.ration.Load(); r != nil {
			if err := r.turns.Acquire(ctx, 1); err != nil {
				return nil, err
			}
			done = func() {
				p.closeSurplus()
				r.turns.Release(1)
			}
		}
		if err = connect(); err == nil {
			return done, nil
		}
		done()
		if !isOneTooMany(err) {
			return nil, err
		}
		p.refused(err)
		if time.Now().After(giveUp) && p.isEmpty() || !sleep.For(ctx, retryPause) {
			return nil, err
		}
	}
}

// use is inTurn for a call that gives its connection back itself.
func (p *Pool) use(ctx context.Context, call func() error) error {
	done, err := p.inTurn(ctx, call)
	if err == nil {
		done()
	}
	return err
}

func (p *Pool) isEmpty() bool {
	stat := p.prepared.Stat()
	return stat.AcquiredConns()+stat.IdleConns() == 0
}

func isOneTooMany(err error) bool { return SQLState(err) == tooManyConnections }

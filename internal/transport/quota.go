package transport

import (
	"context"
	"sync"

	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// quota is something of which a node has a fixed amount, and of which one user may hold only a part.
type quota struct {
	shares *shares.Shares
	// name is the limit that a user meets, at perUser. Strangers together count as one user.
	name           string
	total, perUser int64
	// forHost is the part of total that only the host may take.
	forHost int64

	mu       sync.Mutex
	used     int64
	byCaller map[shares.Caller]int64
}

// take refuses at once: with LIMIT_EXCEEDED past the caller's part, and with UNAVAILABLE past the whole.
func (q *quota) take(ctx context.Context, amount int64) *gqlerror.Error {
	caller := q.shares.CallerOf(ctx)
	q.mu.Lock()
	greedy := !caller.Host && q.byCaller[caller]+amount > q.perUser
	full := q.used+amount > q.total || !caller.Host && q.used+amount > q.total-q.forHost
	if !greedy && !full {
		q.add(caller, amount)
	}
	q.mu.Unlock()
	switch {
	case greedy:
		return Refused(q.shares.Refuse(ctx, shares.Refusal{Limit: q.name}))
	case full:
		return overloaded()
	}
	return nil
}

func (q *quota) give(ctx context.Context, amount int64) {
	caller := q.shares.CallerOf(ctx)
	q.mu.Lock()
	defer q.mu.Unlock()
	q.add(caller, -amount)
}

func (q *quota) add(caller shares.Caller, amount int64) {
	if q.byCaller == nil {
		q.byCaller = map[shares.Caller]int64{}
	}
	q.used += amount
	if q.byCaller[caller] += amount; q.byCaller[caller] == 0 {
		delete(q.byCaller, caller)
	}
}

func (q *quota) full() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.used >= q.total
}

func overloaded() *gqlerror.Error {
	return saying(Unavailable, messages.New("refusal.server.overloaded"))
}

// Package intake decides when an import may run, by the memory that it takes.
//
// A customer runs one import at a time, and only that one stands in the node's line. So another
// customer waits for at most one of them, and small imports have a line and memory of their own.
package intake

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

const (
	// largeMemory is shared by the large imports. One that needs more runs alone.
	largeMemory = 192 << 20
	// smallMemory is shared by the imports that need at most smallImport.
	smallMemory = 32 << 20
	smallImport = 8 << 20
	// maxWait ends before a proxy or a browser gives up.
	maxWait = 20 * time.Second
	// retryAfter is about as long as the largest import takes, in seconds.
	retryAfter = 5
)

// A Queue admits the imports of one node.
type Queue struct {
	small, large *semaphore.Weighted
	// maxHeld bounds the bytes of one customer's files, which stay in memory while they wait.
	maxHeld int64

	mu        sync.Mutex
	customers map[int64]*customer
}

type customer struct {
	turn          *semaphore.Weighted
	imports, held int64
}

// New returns a Queue for files of at most maxFileBytes.
func New(maxFileBytes int64) *Queue {
	return &Queue{
		small: semaphore.NewWeighted(smallMemory), large: semaphore.NewWeighted(largeMemory),
		maxHeld: maxFileBytes * 3 / 2, customers: map[int64]*customer{},
	}
}

// An Import is a file of a top-level group, and the memory that importing it may take.
type Import struct{ RootID, FileBytes, Memory int64 }

// Run calls work when it is the import's turn, or refuses it with LIMIT_EXCEEDED.
func (q *Queue) Run(ctx context.Context, i Import, work func() error) error {
	c := q.join(i)
	if c == nil {
		return busy("refusal.import.groupBusy")
	}
	defer q.leave(i, c)

	waiting, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	if c.turn.Acquire(waiting, 1) != nil {
		return busy("refusal.import.groupBusy")
	}
	defer c.turn.Release(1)

	line, memory := q.large, min(i.Memory, largeMemory)
	if memory <= smallImport {
		line = q.small
	}
	if line.Acquire(waiting, memory) != nil {
		return busy("refusal.import.serverBusy")
	}
	defer line.Release(memory)
	return work()
}

// join returns nil when the customer has too much waiting.
func (q *Queue) join(i Import) *customer {
	q.mu.Lock()
	defer q.mu.Unlock()
	c := q.customers[i.RootID]
	if c == nil {
		c = &customer{turn: semaphore.NewWeighted(1)}
		q.customers[i.RootID] = c
	} else if c.held+i.FileBytes > q.maxHeld {
		return nil
	}
	c.imports, c.held = c.imports+1, c.held+i.FileBytes
	return c
}

func (q *Queue) leave(i Import, c *customer) {
	q.mu.Lock()
	defer q.mu.Unlock()
	c.imports, c.held = c.imports-1, c.held-i.FileBytes
	if c.imports == 0 {
		delete(q.customers, i.RootID)
	}
}

func busy(messageID string) error {
	refused := refusal.Exceeded("imports-at-once", messageID)
	refused.Details["retryAfter"] = retryAfter
	return refused
}

// Package jobs does the follow-up to mutations. A job is a row that says "bring this group up to
// date", so running one twice is harmless, and the table remembers whatever a pool forgets.
package jobs

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

const (
	// sweepEvery bounds how long a dated job, a retry or a dead node's work waits to be noticed.
	sweepEvery = 500 * time.Millisecond
	// stopGrace is how long running jobs get to finish at shutdown, before they are told to stop.
	stopGrace = 5 * time.Second
)

// Handler does the next piece of one group's work. It leaves the job due if there is more.
type Handler func(ctx context.Context, rootID int64) error

// Options configure a Pool.
type Options struct {
	Store    *store.Store
	Handlers map[seats.JobKind]Handler
	// Workers is how many jobs run at once. Seat jobs that run together share transactions.
	Workers int
	// Queue is how many jobs may wait in memory. Beyond it they wait in the table until the queue has
	// drained, so a small value costs latency and never loses a job.
	Queue int
	Log   *slog.Logger
	// Observe is told how long each run waited and took.
	Observe func(kind seats.JobKind, wait, took time.Duration, failed bool)
}

// Pool is a fixed number of workers over a bounded queue.
type Pool struct {
	Options
	queue chan seats.Job
	// drained asks for a sweep, once the queue has emptied after overflowing.
	drained chan struct{}

	mu sync.Mutex
	// tickets has an entry for each job that is queued or running.
	tickets    map[seats.Job]*ticket
	overflowed bool
}

type ticket struct {
	since time.Time
	trace string
	// wanted is cleared as a run begins. Set again by its end, the job goes round once more.
	wanted bool
}

// NewPool makes a pool, which does nothing until Run.
func NewPool(options Options) *Pool {
	return &Pool{
		Options: options, queue: make(chan seats.Job, options.Queue), drained: make(chan struct{}, 1), tickets: map[seats.Job]*ticket{},
	}
}

// Wake has a job run soon, if it is of a kind that this pool handles. It never blocks.
func (p *Pool) Wake(job seats.Job, trace string) {
	if p.Handlers[job.Kind] == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if t := p.tickets[job]; t == nil {
		p.enqueue(job, &ticket{since: time.Now(), trace: trace, wanted: true})
	} else if !t.wanted {
		*t = ticket{since: time.Now(), trace: trace, wanted: true}
	}
}

func (p *Pool) enqueue(job seats.Job, t *ticket) {
	select {
	case p.queue <- job:
		p.tickets[job] = t
	default:
		delete(p.tickets, job)
		p.overflowed = true
	}
}

// Queued is how many jobs wait in memory.
func (p *Pool) Queued() int { return len(p.queue) }

// Run works until ctx ends, and then lets the running jobs finish. The rest stay in the table.
func (p *Pool) Run(ctx context.Context) {
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	var workers sync.WaitGroup
	for range p.Workers {
		workers.Go(func() {
			for ctx.Err() == nil {
				select {
				case <-ctx.Done():
				case job := <-p.queue:
					p.end(job, p.run(running, job, p.begin(job)))
				}
			}
		})
	}
	for ctx.Err() == nil {
		p.sweep(ctx)
		select {
		case <-ctx.Done():
		case <-p.drained:
		case <-time.After(sweepEvery):
		}
	}
	defer time.AfterFunc(stopGrace, stop).Stop()
	workers.Wait()
}

func (p *Pool) begin(job seats.Job) ticket {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tickets[job].wanted = false
	return *p.tickets[job]
}

// end sends a job that has more to do to the back of the queue, behind other groups' work. One that
// failed waits out its backoff in the table, even if it was woken while it ran.
func (p *Pool) end(job seats.Job, succeeded bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if t := p.tickets[job]; t.wanted && succeeded {
		p.enqueue(job, t)
	} else {
		delete(p.tickets, job)
	}
	if p.overflowed && len(p.queue) == 0 {
		p.overflowed = false
		select {
		case p.drained <- struct{}{}:
		default:
		}
	}
}

// sweep queues due jobs from the table. It reads past those that are here already, whose rows may be
// out of date by the time the read returns.
func (p *Pool) sweep(ctx context.Context) {
	p.mu.Lock()
	here := maps.Clone(p.tickets)
	p.mu.Unlock()
	due, err := p.Store.DueJobs(ctx, slices.Collect(maps.Keys(p.Handlers)), p.Queue+p.Workers+1)
	if err != nil && !store.Unavailable(err) {
		p.Log.ErrorContext(ctx, "can't read the jobs", "error", err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, row := range due {
		if job := (seats.Job{RootID: row.RootID, Kind: row.Kind}); here[job] == nil && p.tickets[job] == nil {
			p.enqueue(job, &ticket{since: time.Now(), trace: row.Trace, wanted: true})
		}
	}
}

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
	// Queue is how many jobs may wait in each of the two queues in memory. Beyond it they wait in the
	// table for a sweep, so a small value costs latency and never loses a job.
	Queue int
	Log   *slog.Logger
	// Observe is told how long each run waited and took.
	Observe func(kind seats.JobKind, wait, took time.Duration, failed bool)
}

// Pool is a fixed number of workers over two bounded queues. A free worker takes from either with equal
// chance, so a job that a caller waits for passes any backlog, and the backlog still moves.
type Pool struct {
	Options
	// awaited has the jobs that calls have caused, and backlog those that time or other jobs have.
	awaited, backlog chan *ticket
	// sweepAsked cuts short the pause before the next sweep.
	sweepAsked chan struct{}

	mu sync.Mutex
	// tickets has an entry for each job that is queued or running. A ticket that has been replaced here
	// is skipped when it comes out of its queue.
	tickets    map[seats.Job]*ticket
	overflowed bool
}

// ticket is one job's place in a queue, or its run.
type ticket struct {
	store.DueJob
	since   time.Time
	running bool
	// next is set when the job is woken during its run, and has it run once more.
	next *ticket
}

// NewPool makes a pool, which does nothing until Run.
func NewPool(options Options) *Pool {
	return &Pool{
		Options: options, awaited: make(chan *ticket, options.Queue), backlog: make(chan *ticket, options.Queue),
		sweepAsked: make(chan struct{}, 1), tickets: map[seats.Job]*ticket{},
	}
}

// Wake has a job run soon, if it is of a kind that this pool handles. It never blocks.
func (p *Pool) Wake(due store.DueJob) {
	if p.Handlers[due.Kind] == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	woken := &ticket{DueJob: due, since: time.Now()}
	switch t := p.tickets[due.Job]; {
	case t == nil, !t.running && due.Awaited && !t.Awaited:
		p.enqueue(woken)
	case t.running && (t.next == nil || due.Awaited && !t.next.Awaited):
		// Whoever waits for this run waits for the rest of the work too.
		woken.Awaited = due.Awaited || t.Awaited
		t.next = woken
	}
}

func (p *Pool) enqueue(t *ticket) {
	queue := p.backlog
	if t.Awaited {
		queue = p.awaited
	}
	select {
	case queue <- t:
		p.tickets[t.Job] = t
	default:
		p.overflowed = true
	}
}

// Queued is how many jobs wait in memory.
func (p *Pool) Queued() int { return len(p.awaited) + len(p.backlog) }

// Kinds lists the kinds of job that the pool handles.
func (p *Pool) Kinds() []seats.JobKind { return slices.Collect(maps.Keys(p.Handlers)) }

// SweepSoon has the pool look for due jobs in the table without its usual pause. It never blocks.
func (p *Pool) SweepSoon() {
	select {
	case p.sweepAsked <- struct{}{}:
	default:
	}
}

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
				case t := <-p.awaited:
					p.work(running, t)
				case t := <-p.backlog:
					p.work(running, t)
				}
			}
		})
	}
	for ctx.Err() == nil {
		p.sweep(ctx)
		select {
		case <-ctx.Done():
		case <-p.sweepAsked:
		case <-time.After(sweepEvery):
		}
	}
	defer time.AfterFunc(stopGrace, stop).Stop()
	workers.Wait()
}

// work sends a job that has more to do to the back of its queue, behind other groups' work. One that
// failed waits out its backoff in the table, even if it was woken while it ran.
func (p *Pool) work(ctx context.Context, t *ticket) {
	if !p.begin(t) {
		return
	}
	succeeded := p.run(ctx, t)

	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.tickets, t.Job)
	if succeeded && t.next != nil {
		p.enqueue(t.next)
	}
	if p.overflowed && len(p.backlog) == 0 {
		p.overflowed = false
		p.SweepSoon()
	}
}

func (p *Pool) begin(t *ticket) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	t.running = p.tickets[t.Job] == t
	return t.running
}

// sweep queues due jobs from the table. It reads past those that are here already, whose rows may be
// out of date by the time the read returns.
func (p *Pool) sweep(ctx context.Context) {
	p.mu.Lock()
	here := maps.Clone(p.tickets)
	p.mu.Unlock()
	due, err := p.Store.DueJobs(ctx, p.Kinds(), p.Queue+p.Workers+1)
	if err != nil && !store.Unavailable(err) {
		p.Log.ErrorContext(ctx, "can't read the jobs", "error", err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, row := range due {
		if job := (seats.Job{RootID: row.RootID, Kind: row.Kind}); here[job] == nil && p.tickets[job] == nil {
			p.enqueue(&ticket{DueJob: store.DueJob{Job: job, Trace: row.Trace}, since: time.Now()})
		}
	}
}

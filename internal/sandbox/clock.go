// Package sandbox has what a server for trying things out needs: a clock that can be moved forward, and a
// mailbox that sends nothing. The commands sandbox and demo use it, and serve never does.
package sandbox

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

// maxStops bounds the cost of a long move, since a job may fall due every hour of it.
const maxStops = 100

// Clock runs as the real one does, and can be set ahead of it. The zero Clock shows the real time.
type Clock struct{ ahead atomic.Int64 }

// Now is the time on the clock.
func (c *Clock) Now() time.Time { return time.Now().Add(c.Ahead()).Round(0) }

// Ahead is how far the clock has been moved in all.
func (c *Clock) Ahead() time.Duration { return time.Duration(c.ahead.Load()) }

// Advance moves the clock forward at once. It never moves it back.
func (c *Clock) Advance(by time.Duration) { c.ahead.Add(int64(max(by, 0))) }

// Jobs is the work that waits for its time.
type Jobs interface {
	// Outlook reports whether any job is due, and when the next that is worth a stop will be, or zero for never.
	Outlook(ctx context.Context) (anyDue bool, next time.Time, err error)
	// Sweep has the jobs that are due started now.
	Sweep()
}

// passTime moves the clock to a time, and returns when no job is due. It stops where jobs fall due on the way,
// because one may set the time of the next: an idle seat is taken three days after its notice has gone out.
func (c *Clock) passTime(ctx context.Context, to time.Time, jobs Jobs) error {
	shortestStep := to.Sub(c.Now()) / maxStops
	for {
		now := c.Now()
		next, err := runDue(ctx, jobs)
		if err != nil || !now.Before(to) {
			return err
		}
		step := to.Sub(c.Now())
		if !next.IsZero() {
			step = min(step, max(next.Sub(c.Now()), shortestStep))
		}
		c.Advance(step)
	}
}

// runDue returns when no job is due. One that fails is not due until its retry is.
func runDue(ctx context.Context, jobs Jobs) (next time.Time, err error) {
	for pause := time.Millisecond; ; pause = min(pause+time.Millisecond, 50*time.Millisecond) {
		anyDue, next, err := jobs.Outlook(ctx)
		if err != nil || !anyDue {
			return next, err
		}
		jobs.Sweep()
		if !sleep.For(ctx, pause) {
			return next, ctx.Err()
		}
	}
}

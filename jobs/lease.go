package jobs

import (
	"context"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store"
)

const (
	// leaseLength is how long a dead node's mail and webhooks wait for another.
	leaseLength = 6 * time.Second
	renewEvery  = leaseLength / 4
)

// leased lets one node at a time run a group's job, and only when it is due. A run that loses its
// lease is stopped.
func leased(s *store.Store, kind seats.JobKind, handler Handler) map[seats.JobKind]Handler {
	return map[seats.JobKind]Handler{kind: func(ctx context.Context, rootID int64) error {
		job := seats.Job{RootID: rootID, Kind: kind}
		if held, err := s.Lease(ctx, job, leaseLength); !held {
			return err
		}
		running, stop := context.WithCancel(ctx)
		var renewing sync.WaitGroup
		defer func() {
			stop()
			renewing.Wait()
			// An unreleased lease runs out by itself.
			_ = s.Release(context.WithoutCancel(ctx), job)
		}()
		renewing.Go(func() {
			defer stop()
			renew(running, s, job)
		})
		// A run that was stopped has not failed: its job is still due, for whichever node is next.
		if err := handler(running, rootID); running.Err() == nil {
			return err
		}
		return nil
	}}
}

// renew returns when ctx ends, or when it can't be sure of the lease.
func renew(ctx context.Context, s *store.Store, job seats.Job) {
	for held := true; held && sleep.For(ctx, renewEvery); {
		// A renewal that the end of the run cancelled could still land after the release.
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaseLength-2*renewEvery)
		held, _ = s.Lease(attempt, job, leaseLength)
		cancel()
	}
}

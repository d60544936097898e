package jobs

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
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
		renewing := make(chan struct{})
		go func() {
			defer close(renewing)
			defer stop()
			for held := true; held; {
				select {
				case <-running.Done():
					return
				case <-time.After(renewEvery):
					held, _ = s.Lease(ctx, job, leaseLength)
				}
			}
		}()
		defer func() {
			stop()
			<-renewing
			// An unreleased lease runs out by itself.
			_ = s.Release(context.WithoutCancel(ctx), job)
		}()
		return handler(running, rootID)
	}}
}

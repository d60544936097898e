package app

import (
	"context"
	"sync"

	"github.com/seatwarden/seatwarden/internal/integration/mail"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/jobs"
	"github.com/seatwarden/seatwarden/store"
)

// startBackground runs the job pools and the feeds. Mail, webhooks and Stripe each have a pool of their own,
// so that a slow peer delays no seat.
func (s *Server) startBackground(peers peers) {
	addPool := func(workers int, handlers map[seats.JobKind]jobs.Handler) {
		s.pools = append(s.pools, jobs.NewPool(jobs.Options{
			Store: s.store, Handlers: handlers, Workers: workers, Queue: s.config.JobQueue,
			Log: s.log, Observe: s.metrics.ObserveJob,
		}))
	}
	addPool(s.config.JobWorkers, jobs.Seats(s.store))
	if peers.mail != nil {
		writer := mail.NewWriter(s.product, string(s.links)+"/logo")
		addPool(s.config.DeliveryWorkers, jobs.Mail(s.store, peers.mail, writer, s.links))
	}
	if peers.webhooks != nil {
		addPool(s.config.DeliveryWorkers, jobs.Webhooks(s.store, peers.webhooks))
	}
	if s.billing != nil {
		addPool(s.config.DeliveryWorkers, jobs.Billing(s.store, s.billing))
	}
	s.store.Hooks = store.Hooks{Committed: s.hub.Publish, Unlogged: s.hub.NoteUnlogged, Due: func(job store.DueJob) {
		for _, pool := range s.pools {
			pool.Wake(job)
		}
	}}
	s.metrics.Gauge("job_queue_depth", "Jobs waiting in this node's memory for a worker.", func() (queued int) {
		for _, pool := range s.pools {
			queued += pool.Queued()
		}
		return queued
	})

	// The pools stop first: the others carry their last changes, and cut them loose from a lost database.
	s.runUntilStop(func(ctx context.Context) { s.store.Listen(ctx, s.hub.Refresh) }, s.store.Notify, s.hub.Run)
	loops := []func(context.Context){func(ctx context.Context) { jobs.ExpireTokens(ctx, s.store) }}
	if s.billing != nil {
		loops = append(loops, func(ctx context.Context) { jobs.PassOnHints(ctx, s.store) })
	}
	for _, pool := range s.pools {
		loops = append(loops, pool.Run)
	}
	s.runUntilStop(loops...)
}

func (s *Server) runUntilStop(loops ...func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, loop := range loops {
		running.Go(func() { loop(ctx) })
	}
	s.onStop(func() error {
		cancel()
		running.Wait()
		return nil
	})
}

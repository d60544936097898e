package jobs

import (
	"context"
	"maps"
	"time"

	"github.com/seatwarden/seatwarden/internal/integration/stripe"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store"
)

// hintsEvery bounds how long a subscription waits for its plan once its group has been created.
const hintsEvery = 2 * time.Second

// Stripe is the job that makes a group and its subscriptions match, and the daily pass, which is no group's.
func Stripe(s *store.Store, billing *stripe.Billing) map[seats.JobKind]Handler {
	handlers := leased(s, seats.SyncStripe, billing.Sync)
	maps.Copy(handlers, leased(s, seats.ScanStripe, func(ctx context.Context, _ int64) error {
		if err := billing.Scan(ctx); err != nil {
			return err
		}
		return s.PlanStripeScan(ctx, s.Now().Add(seats.Day), true)
	}))
	return handlers
}

// PassOnStripeHints leaves jobs for the daily pass, and for groups that came after their subscription, until
// ctx ends. A hint that can't be passed on stays for the next turn.
func PassOnStripeHints(ctx context.Context, s *store.Store) {
	for ctx.Err() == nil {
		if err := s.PassOnStripeHints(ctx); err != nil && ctx.Err() == nil && !store.Unavailable(err) {
			s.Log.ErrorContext(ctx, "can't pass on what was heard from Stripe", "error", err)
		}
		sleep.For(ctx, hintsEvery)
	}
}

package jobs

import (
	"context"
	"maps"
	"time"

	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store"
)

// hintsEvery bounds how long a subscription waits for its plan once its group has been created.
const hintsEvery = 2 * time.Second

// Billing is the job that makes a group and its subscriptions match, and the daily pass, which is no group's.
func Billing(s *store.Store, service *billing.Service) map[seats.JobKind]Handler {
	handlers := leased(s, seats.SyncBilling, service.Sync)
	maps.Copy(handlers, leased(s, seats.ScanBilling, func(ctx context.Context, _ int64) error {
		if err := service.Scan(ctx); err != nil {
			return err
		}
		return s.PlanBillingScan(ctx, s.Now().Add(seats.Day), true)
	}))
	return handlers
}

// PassOnHints leaves jobs for the daily pass, and for groups that came after their subscription, until ctx
// ends. A hint that can't be passed on stays for the next turn.
func PassOnHints(ctx context.Context, s *store.Store) {
	for ctx.Err() == nil {
		if err := s.PassOnHints(ctx); err != nil && ctx.Err() == nil && !store.Unavailable(err) {
			s.Log.ErrorContext(ctx, "can't pass on what was heard from the billing provider", "error", err)
		}
		sleep.For(ctx, hintsEvery)
	}
}

package jobs

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Seats are the jobs that touch only the database. Each run is one transaction under the group's lock.
func Seats(s *store.Store) map[seats.JobKind]Handler {
	return map[seats.JobKind]Handler{
		seats.SettleSeats:   s.SettleSeats,
		seats.ResetCallouts: s.ResetCallouts,
		seats.PruneEvents:   s.PruneEvents,
	}
}

// ExpireTokens clears out expired tokens every few minutes until ctx ends. They have stopped working
// already, so a failure costs only space.
func ExpireTokens(ctx context.Context, s *store.Store) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(10 * time.Minute):
			_ = s.DeleteExpiredTokens(ctx)
		}
	}
}

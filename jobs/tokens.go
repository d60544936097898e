package jobs

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store"
)

// ExpireTokens clears out expired tokens every few minutes until ctx ends. They have stopped working
// already, so a failure costs only space.
func ExpireTokens(ctx context.Context, s *store.Store) {
	for sleep.For(ctx, 10*time.Minute) {
		_ = s.Credentials.DeleteExpiredTokens(ctx)
	}
}

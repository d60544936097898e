package credentials

import (
	"context"
	"time"
)

// PostponeExpiry makes every user's and staff member's token last longer. The demo calls it as its clock moves.
func (s *Store) PostponeExpiry(ctx context.Context, by time.Duration) error {
	_, err := s.db.Writes.NewUpdate().Model((*tokenRow)(nil)).Where("expires_at > ?", s.now()).
		Set("expires_at = expires_at + make_interval(secs => ?)", by.Seconds()).Exec(ctx)
	return err
}

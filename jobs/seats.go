package jobs

import (
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Seats are the jobs that touch only the database. Each run is one transaction under the group's lock.
func Seats(s *store.Store) map[seats.JobKind]Handler {
	return map[seats.JobKind]Handler{
		seats.SettleSeats:     s.SettleSeats,
		seats.ResetCallouts:   s.ResetCallouts,
		seats.ReviewDirectory: s.ReviewDirectory,
		seats.PruneEvents:     s.PruneEvents,
	}
}

package store

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
)

// SeatQuestion asks whether a user may use a group's plan or, when AddOn is not empty, that add-on.
type SeatQuestion = people.Question

// SeatCheck reads the database every time, so it sees every write that has returned on any node.
func (s *Store) SeatCheck(ctx context.Context, by seats.Caller, q SeatQuestion) (seats.CheckAnswer, error) {
	if !by.ForHost {
		g, err := s.GroupByID(ctx, by, q.GroupID)
		if err != nil || g == nil {
			return seats.CheckAnswer{Reason: seats.CheckNotAMember}, err
		}
		if err := g.Access.MayManageSeats(); err != nil && q.UserID != by.UserID {
			return seats.CheckAnswer{}, err
		}
	}
	facts, err := s.lookups.Checks.Ask(ctx, q)
	return facts.Check(s.Roles, q.AddOn, seats.DateOf(s.Now())), err
}

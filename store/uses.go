package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// RecordUse notes that users used the plan or, when addOn is not empty, that add-on. It takes no
// group lock unless it puts someone back in line or changes who is dormant. Zero at is now.
func (s *Store) RecordUse(
	ctx context.Context, by seats.Caller, groupID string, userIDs []string, addOn string, at time.Time,
) error {
	now := s.now()
	if at.IsZero() {
		at = now
	}
	err := cmp.Or(by.MayAsHost("recordUse"),
		s.Limits.CheckPeople(len(userIDs)), seats.CheckNotAhead("at", at, now))
	if err != nil {
		return err
	}
	g, err := s.NeedGroup(ctx, by, groupID)
	if err != nil {
		return err
	}
	if addOn != "" {
		if _, err := g.Root.NeedSlot(addOn); err != nil {
			return err
		}
	}
	userIDs = slices.Compact(slices.Sorted(slices.Values(userIDs)))
	defer s.writer.NoteUnlogged(g.RootID)
	reclaimed, dormant, err := s.writer.RecordUse(ctx, g.RootID, userIDs, addOn, at)
	if err != nil || len(reclaimed)+len(dormant) == 0 && !g.Root.UseMovesDormancy(at, now) {
		return err
	}
	concerned := slices.Compact(slices.Sorted(slices.Values(slices.Concat(reclaimed, dormant))))
	_, err = s.applyRule(ctx, by, groupID, concerned, func(l *seats.Ledger, _ seats.Access) error {
		if len(reclaimed) > 0 {
			l.BackInLine(addOn, reclaimed)
		}
		l.NoteUse(dormant, at)
		return nil
	})
	return err
}

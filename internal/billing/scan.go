package billing

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// scanSpacing spreads out the daily pass's jobs, which leaves most of the provider's limit to what people wait for.
const scanSpacing = 200 * time.Millisecond

// sighting is a subscription that names a group, or has named it.
type sighting struct {
	groupID, id string
	// matched says that the group matches it as it was listed.
	matched bool
}

// survey gives visit each subscription that the provider lists, and then each that we know of and it didn't list,
// such as one that was cancelled unannounced. What is listed is only compared, never applied, since a newer
// answer may have been recorded meanwhile.
func (s *Service) survey(ctx context.Context, visit func([]sighting) error) error {
	listed := map[sighting]bool{}
	err := s.provider.EachSubscription(ctx, func(subs []seats.Subscription) error {
		var groupIDs []string
		for _, sub := range subs {
			if s.isID(sub.GroupID) {
				groupIDs = append(groupIDs, sub.GroupID)
			}
		}
		roots, err := s.store.RootsByGroupID(ctx, groupIDs)
		if err != nil {
			return err
		}
		var page []sighting
		for _, sub := range subs {
			if seen := (sighting{groupID: sub.GroupID, id: sub.ID}); s.isID(sub.GroupID) && !listed[seen] {
				listed[seen] = true
				seen.matched = roots[sub.GroupID] != nil && roots[sub.GroupID].Billing.Matches(sub)
				page = append(page, seen)
			}
		}
		return visit(page)
	})
	if err != nil {
		return err
	}
	return s.store.EachHint(ctx, func(hints []store.SubscriptionHint) error {
		var page []sighting
		for _, hint := range hints {
			if seen := (sighting{groupID: hint.GroupID, id: hint.ID}); !listed[seen] {
				page = append(page, seen)
			}
		}
		return visit(page)
	})
}

// Scan is the daily pass. It leaves a job for each group that may not match its subscriptions.
func (s *Service) Scan(ctx context.Context) error {
	due := s.store.Now()
	return s.survey(ctx, func(page []sighting) error {
		var hints []store.SubscriptionHint
		for _, seen := range page {
			if !seen.matched {
				hints = append(hints, store.SubscriptionHint{GroupID: seen.groupID, ID: seen.id, DueAt: due})
				due = due.Add(scanSpacing)
			}
		}
		return s.store.NoteHints(ctx, hints)
	})
}

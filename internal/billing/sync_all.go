package billing

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store"
)

// Options say how SyncAll goes about it.
type Options struct {
	// GroupIDs, if there are any, are the only groups to look at.
	GroupIDs []string
	// DryRun changes nothing on either side.
	DryRun bool
	// Hold holds every quantity that differs, and Release sends those that are held.
	Hold, Release bool

	// listed has subscriptions of the group that may not have been noted yet.
	listed []string
}

// Result is how SyncAll went for one group.
type Result struct {
	GroupID string
	// Events tell what was changed on both sides, or in a dry run what would be.
	Events   []seats.Event
	Problems []seats.BillingProblem
	Err      error
}

// SyncAll does the daily pass's work at once, and tells report how it went for each group.
func (s *Service) SyncAll(ctx context.Context, options Options, report func(Result)) error {
	byGroup := map[string][]sighting{}
	for _, id := range options.GroupIDs {
		byGroup[id] = nil
	}
	err := s.survey(ctx, func(page []sighting) error {
		for _, seen := range page {
			if _, named := byGroup[seen.groupID]; named || len(options.GroupIDs) == 0 {
				byGroup[seen.groupID] = append(byGroup[seen.groupID], seen)
			}
		}
		return nil
	})
	for _, groupID := range slices.Sorted(maps.Keys(byGroup)) {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		change, err := s.syncGroup(ctx, groupID, byGroup[groupID], options)
		result := Result{GroupID: groupID, Events: change.Events, Err: err}
		if change.Root != nil {
			result.Problems = change.Root.Billing.Problems
		}
		report(result)
	}
	return err
}

// syncGroup leaves the work to a job if it can't be done now.
func (s *Service) syncGroup(
	ctx context.Context, groupID string, sightings []sighting, options Options,
) (change store.BillingChange, err error) {
	if len(sightings) == 0 {
		return change, errors.New("no subscription names it")
	}
	var hints []store.SubscriptionHint
	for _, seen := range sightings {
		options.listed = append(options.listed, seen.id)
		hints = append(hints, store.SubscriptionHint{GroupID: groupID, ID: seen.id})
	}
	if !options.DryRun {
		if err := s.store.NoteHints(ctx, hints); err != nil {
			return change, err
		}
		defer func() {
			if err != nil {
				_, notHeard := s.store.HearOfSubscription(ctx, sightings[0].id, groupID)
				err = errors.Join(err, notHeard)
			}
		}()
	}
	roots, err := s.store.RootsByGroupID(ctx, []string{groupID})
	root := roots[groupID]
	if root == nil {
		return change, cmp.Or(err,
			fmt.Errorf("subscription %s names it, and no top-level group has that id yet", sightings[0].id))
	}
	if !slices.ContainsFunc(sightings, func(seen sighting) bool { return !seen.matched }) && s.isAtRest(root) {
		return store.BillingChange{Root: root}, nil
	}
	return s.syncNow(ctx, root.ID, options)
}

func (s *Service) isAtRest(root *seats.Root) bool {
	return root.Billing.Sending == nil && !root.HasQuantityToSend(s.store.Now()) && len(root.Billing.Problems) == 0
}

// syncNow is Sync without its pause. It waits for a change that a running server is making.
func (s *Service) syncNow(ctx context.Context, rootID int64, options Options) (change store.BillingChange, err error) {
	for giveUpAt := time.Now().Add(4 * s.timeout); ; {
		matched, err := s.readAndMatch(ctx, rootID, options)
		if err != nil {
			return change, err
		}
		if matched.Root != nil && !options.DryRun {
			matched, err = s.sendDue(ctx, matched, true)
		}
		change.Root, change.Events = cmp.Or(matched.Root, change.Root), append(change.Events, matched.Events...)
		switch root := matched.Root; {
		case err != nil:
			return change, err
		case root != nil && (options.DryRun || !root.HasQuantityToSend(s.store.Now())):
			return change, nil
		case root != nil && root.Billing.Sending == nil && !root.HasResizeDue(s.store.Now(), false):
			return change, errNotSent
		case time.Now().After(giveUpAt) || !sleep.For(ctx, retryPause):
			return change, errNotSent
		}
	}
}

var errNotSent = errors.New("it could not be brought up to date now; the server will try again")

package billing

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Sync is the billing job. It makes one top-level group match its subscriptions as they are now, and then sends
// the quantities that are due. It is safe to repeat, and to stop at any point. A quantity that the provider
// doesn't take is no error: the rules have it tried again, and report it.
func (s *Service) Sync(ctx context.Context, rootID int64) error {
	change, err := s.readAndMatch(ctx, rootID, Options{})
	// A run that was overtaken has left the job due.
	if err == nil && change.Root != nil {
		_, err = s.sendDue(ctx, change, false)
	}
	return err
}

// readAndMatch reads a group's subscriptions, and makes it match them.
func (s *Service) readAndMatch(ctx context.Context, rootID int64, options Options) (store.BillingChange, error) {
	root, ids, err := s.store.BilledRoot(ctx, rootID)
	if err != nil || root == nil {
		return store.BillingChange{}, err
	}
	report := seats.ProviderReport{
		Heard: root.Billing.Heard, Recorded: root.Billing.Recorded, AskedAt: s.store.Now(),
		Hold: options.Hold, Release: options.Release,
	}
	var forget []string
	// What is read while a change is on its way won't be applied.
	if !root.Billing.IsSending(report.AskedAt) {
		if report.Subscriptions, forget, err = s.readAll(ctx, root, append(ids, options.listed...)); err != nil {
			return store.BillingChange{}, err
		}
	}
	if options.DryRun {
		return s.store.TryMatchProvider(ctx, rootID, report)
	}
	for _, sub := range report.Subscriptions {
		if sub.GroupID != root.GroupID && s.isID(sub.GroupID) {
			moved := store.SubscriptionHint{GroupID: sub.GroupID, ID: sub.ID, DueAt: report.AskedAt}
			if err := s.store.NoteHints(ctx, []store.SubscriptionHint{moved}); err != nil {
				return store.BillingChange{}, err
			}
		}
	}
	return s.store.MatchProvider(ctx, rootID, report, forget)
}

// readAll reads the subscriptions that have named the group, and lists those that needn't be read again.
func (s *Service) readAll(
	ctx context.Context, root *seats.Root, ids []string,
) (subs []seats.Subscription, forget []string, err error) {
	var giving []string
	for _, item := range root.Billing.Items {
		if ids = append(ids, item.SubscriptionID); root.BilledItem(item.AddOn) != nil {
			giving = append(giving, item.SubscriptionID)
		}
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		sub, err := s.provider.Subscription(ctx, id)
		// A provider never forgets a subscription, so missing one that it had means a wrong key, and ends nothing.
		if errors.Is(err, ErrNoSubscription) && !slices.Contains(giving, id) {
			forget = append(forget, id)
			continue
		} else if err != nil {
			return nil, nil, err
		}
		subs = append(subs, sub)
		if sub.State == seats.SubscriptionEnded || sub.GroupID != root.GroupID {
			forget = append(forget, id)
		}
	}
	return subs, forget, nil
}

// sendDue sends the quantities that are due after a change, until one is not accepted, and adds what that did.
func (s *Service) sendDue(ctx context.Context, change store.BillingChange, atOnce bool) (store.BillingChange, error) {
	// An item can have its overage to settle, and then a lowering to restore.
	for range 2 * len(change.Root.Billing.Items) {
		if !change.Root.HasResizeDue(s.store.Now(), atOnce) {
			break
		}
		turn := s.newTurn()
		begun, err := s.store.BeginDueResize(ctx, change.Root.ID, atOnce, turn.deadline)
		if err != nil || begun.Root == nil {
			return change, err
		}
		sent, answer, err := s.send(ctx, begun.Root, turn)
		change = store.BillingChange{Root: sent.Root, Events: slices.Concat(change.Events, sent.Events)}
		if err != nil || answer.Outcome != seats.StepAccepted {
			return change, err
		}
	}
	return change, nil
}

// turn is the time that one step has. Its sender gives up well before the rules take it that the step will
// never arrive.
type turn struct{ giveUpAt, deadline time.Time }

func (s *Service) newTurn() turn {
	return turn{giveUpAt: time.Now().Add(2 * s.timeout), deadline: s.store.Now().Add(3 * s.timeout)}
}

// send makes the steps of the resize that root has just begun, until one is not accepted, and returns the
// last answer.
func (s *Service) send(ctx context.Context, root *seats.Root, turn turn) (store.BillingChange, seats.Answer, error) {
	sent := store.BillingChange{Root: root}
	for {
		resize := sent.Root.Billing.Sending
		request, cancel := context.WithDeadline(ctx, turn.giveUpAt)
		answer := s.provider.Send(request, *sent.Root.BilledItem(resize.AddOn), *resize)
		cancel()
		turn = s.newTurn()
		recorded, err := s.store.RecordAnswer(context.WithoutCancel(ctx), root.ID, resize, answer, turn.deadline)
		if err != nil || recorded.Root == nil {
			return sent, seats.Answer{}, err
		}
		sent = store.BillingChange{Root: recorded.Root, Events: slices.Concat(sent.Events, recorded.Events)}
		if answer.Outcome != seats.StepAccepted || sent.Root.Billing.Sending == nil {
			return sent, answer, nil
		}
	}
}

package billing

import (
	"cmp"
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store"
)

const (
	// A group may ask for a burst of quotes and purchases, and then one a second, so that no customer uses up
	// the requests that all of them share.
	groupBurst = 20
	// retryPause is how long a call waits before it looks again whether another change of its group is over.
	retryPause = 100 * time.Millisecond
)

func (s *Service) takeRequest(rootID int64) error {
	s.byGroup.ContainsOrAdd(rootID, rate.NewLimiter(1, groupBurst))
	if limiter, known := s.byGroup.Get(rootID); known && !limiter.Allow() {
		return refusal.New(refusal.Unavailable, "refusal.billing.tooManyQuotes")
	}
	return nil
}

// Quote asks the provider for the price of a new total. It is nil when the provider doesn't bill for those seats.
func (s *Service) Quote(ctx context.Context, g *store.Group, addOn string, total int) (*Quote, error) {
	item := g.Root.BilledItem(addOn)
	if err := g.Access.MayManageSeats(); err != nil || item == nil {
		return nil, err
	}
	resize, err := g.Root.PlanResize(g.Access, addOn, total, g.Today())
	if err != nil {
		return nil, err
	}
	if err := s.takeRequest(g.RootID); err != nil {
		return nil, err
	}
	quote, err := s.provider.Quote(ctx, *item, resize)
	if err != nil {
		return nil, s.unreachable(ctx, err)
	}
	if quote.EffectiveOn = g.Today(); resize.AtRenewal {
		quote.EffectiveOn = max(quote.EffectiveOn, seats.DateOf(item.PeriodEnd))
	}
	return &quote, nil
}

// UpdateSeats changes a seat total. An owner's or a staff member's change of seats that the provider bills for is
// made there first.
func (s *Service) UpdateSeats(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int, asOf time.Time,
) (*store.Group, error) {
	if !by.Buys(asOf) {
		return s.store.UpdateSeats(ctx, by, groupID, addOn, total, expected, asOf)
	}
	g, err := s.store.NeedGroup(ctx, by, groupID)
	if err != nil {
		return nil, err
	}
	if g.Root.BilledItem(addOn) == nil {
		return s.store.UpdateSeats(ctx, by, groupID, addOn, total, expected, asOf)
	}
	if err := g.Root.CheckResize(g.Access, addOn, total, g.Today()); err != nil {
		// A total that someone else has changed is the first thing to say, as it is without a provider.
		return nil, cmp.Or(g.Root.ExpectSeats(g.Access, addOn, expected, total), err)
	}
	if err := s.takeRequest(g.RootID); err != nil {
		return nil, err
	}
	return s.resize(ctx, by, g.RootID, groupID, addOn, total, expected)
}

// resize reads the subscriptions afresh, so that the rules decide on what the provider has now, and sends what
// they decide.
func (s *Service) resize(
	ctx context.Context, by seats.Caller, rootID int64, groupID, addOn string, total int, expected *int,
) (*store.Group, error) {
	for giveUpAt := time.Now().Add(s.timeout); ; {
		read, err := s.readAndMatch(ctx, rootID, Options{})
		if err == nil && read.Root == nil {
			// An older read overtook ours. If that happens again, it is by a read that began after this call did, or a
			// change is on its way and refuses ours.
			_, err = s.readAndMatch(ctx, rootID, Options{})
		}
		if store.Unavailable(err) {
			return nil, err
		} else if err != nil {
			return nil, s.unreachable(ctx, err)
		}
		turn := s.newTurn()
		g, begun, err := s.store.BeginResize(ctx, by, groupID, addOn, total, expected, turn.deadline)
		if errors.Is(err, seats.ErrProviderInUse) && time.Now().Before(giveUpAt) && sleep.For(ctx, retryPause) {
			continue
		}
		if err != nil || !begun {
			return g, err
		}
		// A payment that has begun is seen through, whether or not the caller is still waiting.
		sent, answer, err := s.send(context.WithoutCancel(ctx), g.Root, turn)
		if err != nil {
			return nil, err
		}
		if answer.Outcome != seats.StepAccepted {
			return nil, s.explain(answer)
		}
		return g.WithRoot(sent.Root), nil
	}
}

// unreachable refuses a call for which the provider could not be read, and logs the cause, which the caller
// isn't told.
func (s *Service) unreachable(ctx context.Context, cause error) error {
	s.store.Log.WarnContext(ctx, "can't read from the billing provider", "error", cause)
	return refusal.New(refusal.Unavailable, "refusal.billing.unreachable", "providerName", s.store.Provider.Name)
}

// explain tells a caller why their seats have not changed.
func (s *Service) explain(answer seats.Answer) error {
	switch name := s.store.Provider.Name; answer.Outcome {
	case seats.StepAwaitsPayment:
		return seats.AwaitsPayment(answer.PaymentURL)
	case seats.StepDeclined:
		return refusal.New(refusal.PaymentDeclined, "refusal.billing.declined", "providerName", name,
			"providerReason", answer.Reason)
	case seats.NoPaymentMethod:
		return refusal.New(refusal.PaymentDeclined, "refusal.billing.noPaymentMethod")
	case seats.StepRefused:
		return refusal.New(refusal.Unavailable, "refusal.billing.providerRefused", "providerName", name)
	case seats.ProviderBusy:
		return refusal.New(refusal.Unavailable, "refusal.billing.providerBusy", "providerName", name)
	default:
		return refusal.New(refusal.Unavailable, "refusal.billing.noAnswer", "providerName", name)
	}
}

package shares

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

// abandonCost is added for a turn whose caller has gone: cancelling a statement costs its connection.
const abandonCost = 20 * time.Millisecond

// Turn is work in progress, for one goroutine at a time. A nil Turn counts against nothing.
type Turn struct {
	shares  *Shares
	key     accountKey
	account *account
	refusal Refusal
	ctx     context.Context
	// charged is the moment up to which the turn has been paid for.
	charged time.Time
}

func (s *Shares) take(ctx context.Context, key accountKey, refusal Refusal) (*Turn, error) {
	t := &Turn{shares: s, key: key, account: s.open(key), refusal: refusal, ctx: ctx}
	// The budget is looked at after the wait, in which the turns ahead may have spent it.
	err := t.account.places.Acquire(ctx, 1)
	if err == nil && t.account.until(0) <= 0 {
		t.charged = time.Now()
		return t, nil
	}
	if err == nil {
		t.account.places.Release(1)
		err = t.refuse()
	}
	t.account.holders.Add(-1)
	return nil, err
}

// refuse says to retry once a second's worth of budget is back, since an empty one would be refused again.
func (t *Turn) refuse() error {
	t.refusal.RetryAfter = t.account.until(1.0 / savedSeconds)
	return t.shares.Refuse(t.ctx, t.refusal)
}

func (t *Turn) settle() {
	now := time.Now()
	spent := now.Sub(t.charged)
	if t.key.work == Write {
		// Writes at once mostly wait for one another, or share a commit.
		spent /= time.Duration(t.account.holders.Load())
	}
	t.account.charge(spent)
	t.charged = now
}

// Continue pays for the time so far, and refuses the rest of the work if the budget has run out.
func (t *Turn) Continue() error {
	if t == nil {
		return nil
	}
	if t.settle(); t.account.until(0) > 0 {
		return t.refuse()
	}
	return nil
}

// Waited takes the time since a moment off the price. It is for waiting behind other callers.
func (t *Turn) Waited(since time.Time) {
	if t != nil {
		t.charged = t.charged.Add(time.Since(since))
	}
}

// Done pays for the turn and ends it.
func (t *Turn) Done() {
	if t == nil {
		return
	}
	if t.settle(); t.ctx.Err() != nil {
		t.account.charge(abandonCost)
	}
	t.account.places.Release(1)
	t.account.holders.Add(-1)
}

// Pace charges the caller for time that was spent outside a turn, and waits until they owe nothing.
// It is for work that is slowed instead of refused.
func (s *Shares) Pace(ctx context.Context, work Work, spent time.Duration) {
	if caller := s.CallerOf(ctx); !caller.Host {
		a := s.open(accountKey{work: work, caller: caller})
		defer a.holders.Add(-1)
		a.charge(spent)
		sleep.For(ctx, a.until(0))
	}
}

// Page reads one page of a long job, such as an export, as a query of one list. It is never refused:
// it waits while the user or the customer has less than half their budget, so their other work goes on.
func (s *Shares) Page(ctx context.Context, customer Customer, read func() error) error {
	for {
		s.awaitHalf(ctx, accountKey{work: Query, caller: s.CallerOf(ctx)})
		s.awaitHalf(ctx, accountKey{work: list, customer: customer.ID})
		query, err := s.Take(ctx, Query)
		if err == nil {
			err = s.List(ctx, query, customer, read)
			query.Done()
		}
		if !IsRefusal(err) {
			return err
		}
	}
}

func (s *Shares) awaitHalf(ctx context.Context, key accountKey) {
	if s.CallerOf(ctx).Host {
		return
	}
	a := s.open(key)
	defer a.holders.Add(-1)
	for ctx.Err() == nil && a.until(0.5) > 0 {
		sleep.For(ctx, a.until(0.5))
	}
}

// List runs read in a turn of the customer's. The query that it is part of doesn't pay for the wait.
func (s *Shares) List(ctx context.Context, query *Turn, customer Customer, read func() error) error {
	asked := time.Now()
	turn, err := s.takeList(ctx, customer)
	query.Waited(asked)
	if err != nil {
		return err
	}
	defer turn.Done()
	return read()
}

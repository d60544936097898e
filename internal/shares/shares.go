// Package shares keeps one user or one customer from taking the time or memory that others need. Work
// takes a turn from an account, which bounds how many turns run at once and how much time they may spend.
//
// The price of work is the time that it took, so nothing has to guess what a search or a page costs.
// Each node keeps its own accounts.
package shares

import (
	"context"
	"errors"
	"maps"
	"math"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/sleep"
)

// Caller is whose work it is. The zero Caller stands for all who have no credentials.
type Caller struct {
	UserID string
	// Host has no budget to run out of.
	Host bool
	// Directory is the top-level group whose directory is calling.
	Directory int64
}

// Customer is a top-level group. Path only names it to the operator.
type Customer struct {
	ID   int64
	Path string
}

// Work is a kind of work. A user has an account for each, so that none waits for another.
type Work int

// The kinds of work.
const (
	// Query is a whole query, or one page of an export.
	Query Work = iota
	// Check is a query of seat checks alone. It has no budget.
	Check
	// Write is one mutation. Writes queue by group in the store, so here they have only a budget.
	Write
	// Parse is the reading of a large request, or of a document that isn't cached.
	Parse
	// Subscribe is the start of a subscription, and the delivery of its events.
	Subscribe
	// Export is a whole download. It has no budget, since its pages are paid for one by one.
	Export
	// Provision is one call of a customer's directory.
	Provision
	// list is one list of a customer's, whichever user asks, or one of the host's.
	list
)

const (
	// savedSeconds is how many seconds' worth of its budget an idle account saves up.
	savedSeconds = 20
	// A write can be one large import, or wait long for its group's lock.
	savedSecondsOfWrites = 240
	// refusalPause slows a caller who asks again at once, since refusals take time too.
	refusalPause = 100 * time.Millisecond
	sweepEvery   = time.Minute
)

// Options are all required.
type Options struct {
	// UserTime and CustomerTime are how much work each may ask for in a second.
	UserTime, CustomerTime time.Duration
	// Connections is the size of the node's database pools, by which turns at once are scaled.
	Connections int
	// LargestRequest is the bytes of the largest upload with its document, for which a user must have memory.
	LargestRequest int64
	CallerOf       func(context.Context) Caller
	// Refused is told of each refusal.
	Refused func(context.Context, *Refusal)
}

// Shares is a node's accounts.
type Shares struct {
	Options
	mu       sync.Mutex
	accounts map[accountKey]*account
	swept    time.Time
	memory   memory
}

type accountKey struct {
	work     Work
	caller   Caller
	customer int64
}

// New returns Shares in which every account is full.
func New(options Options) *Shares {
	return &Shares{Options: options, accounts: map[accountKey]*account{}, memory: memory{byCaller: map[Caller]int64{}}}
}

// Take waits for a turn of the caller's, or refuses it. The host's is nil, which is a turn too.
func (s *Shares) Take(ctx context.Context, work Work) (*Turn, error) {
	caller := s.CallerOf(ctx)
	if caller.Host {
		return nil, nil
	}
	refusal := Refusal{Limit: "max-user-time"}
	if work == Provision {
		refusal.Limit = "max-customer-time"
	}
	return s.take(ctx, accountKey{work: work, caller: caller}, refusal)
}

// takeList waits for a turn to read one list of a customer's, or refuses it. The host's lists count
// against no customer, and a user's that are of no one customer only against the user.
func (s *Shares) takeList(ctx context.Context, customer Customer) (*Turn, error) {
	switch caller := s.CallerOf(ctx); {
	case caller.Host:
		return s.take(ctx, accountKey{work: list, caller: caller}, Refusal{})
	case customer.ID == 0:
		return nil, nil
	}
	refusal := Refusal{Limit: "max-customer-time", Customer: customer.Path}
	return s.take(ctx, accountKey{work: list, customer: customer.ID}, refusal)
}

// newAccount leaves connections for others' lists whatever one user, one customer or the host asks.
func (s *Shares) newAccount(key accountKey) *account {
	switch {
	case key.caller.Host:
		return newAccount(max(1, s.Connections/4), 0, 0)
	case key.work == list:
		return newAccount(max(1, s.Connections/6), s.CustomerTime, savedSeconds)
	case key.work == Query:
		return newAccount(max(1, s.Connections/9), s.UserTime, savedSeconds)
	case key.work == Check:
		return newAccount(1, 0, 0)
	case key.work == Export:
		return newAccount(2, 0, 0)
	case key.work == Provision:
		return newAccount(2, s.CustomerTime, savedSecondsOfWrites)
	case key.work == Write:
		return newAccount(math.MaxInt, s.UserTime, savedSecondsOfWrites)
	}
	return newAccount(1, s.UserTime, savedSeconds)
}

// open finds or makes an account, which is kept at least until its holders have gone down again.
func (s *Shares) open(key accountKey) *account {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.swept) > sweepEvery {
		s.swept = time.Now()
		maps.DeleteFunc(s.accounts, func(_ accountKey, a *account) bool { return a.asNew() })
	}
	a := s.accounts[key]
	if a == nil {
		a = s.newAccount(key)
		s.accounts[key] = a
	}
	a.holders.Add(1)
	return a
}

// Refusal is the error of a caller who is past a share.
type Refusal struct {
	Limit  string
	Caller Caller
	// Customer is set when the share is a customer's.
	Customer   string
	RetryAfter time.Duration
}

// IsRefusal reports whether err is a Refusal.
func IsRefusal(err error) bool {
	_, ok := errors.AsType[*Refusal](err)
	return ok
}

// Seconds is RetryAfter rounded up, and 1 at least.
func (r *Refusal) Seconds() int { return max(1, int(math.Ceil(r.RetryAfter.Seconds()))) }

func (r *Refusal) Error() string { return r.Says().String() }

// Says tells the caller whose share is used up, and when to try again.
func (r *Refusal) Says() messages.Message {
	if r.Customer != "" {
		return messages.New("refusal.server.customerTooBusy", "seconds", r.Seconds())
	}
	return messages.New("refusal.server.userTooBusy", "seconds", r.Seconds())
}

// Refuse reports a refusal of the caller's, and returns it after a pause.
func (s *Shares) Refuse(ctx context.Context, refusal Refusal) *Refusal {
	refusal.Caller = s.CallerOf(ctx)
	s.Refused(ctx, &refusal)
	sleep.For(ctx, refusalPause)
	return &refusal
}

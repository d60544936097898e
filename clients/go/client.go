// Package seatwarden answers seat checks from the host's own memory. It keeps the server's answers until the
// server says that they may have changed, and holds no seat rule itself.
package seatwarden

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"
)

// Version is this client's. It needs a server of that version or newer.
const Version = "0.3.0"

// Options configure a Client. URL and Key are required.
type Options struct {
	// URL is the server's address, such as https://seats.example.com.
	URL string
	// Key is a key with the CHECK scope, or the service key.
	Key string
	// MaxAnswers bounds the answers in memory, and likewise the uses. The default is 100,000.
	MaxAnswers int
	// MaxStale is how long an answer serves in an outage, from when it was last known to be right.
	// The default is an hour. A negative value serves none.
	MaxStale time.Duration
	// Timeout is how long a call may take before the server counts as unreachable. The default is a second.
	Timeout time.Duration
	// AllowWhenUnavailable allows, in an outage, whoever has no earlier answer. By default they are refused.
	AllowWhenUnavailable bool
	// OnError is told of outages and of failures in the background. By default they go to slog.
	OnError func(error)
	// Transport replaces the client's own, as for a private certificate authority.
	Transport http.RoundTripper
}

// Question asks whether a user may use a group's plan or, if AddOn is not empty, that add-on.
type Question struct{ GroupID, UserID, AddOn string }

// Reason says why a check was answered as it was.
type Reason string

// The server's reasons, and Unavailable, which the client gives in an outage when it has no answer.
const (
	OK               Reason = "OK"
	NotAMember       Reason = "NOT_A_MEMBER"
	Suspended        Reason = "SUSPENDED"
	NoPurchase       Reason = "NO_PURCHASE"
	PurchaseInactive Reason = "PURCHASE_INACTIVE"
	Waiting          Reason = "WAITING"
	NoSeat           Reason = "NO_SEAT"
	Unavailable      Reason = "UNAVAILABLE"
)

// The reasons of Require, for someone whom the server allows and Plans or Roles doesn't admit.
const (
	PlanRequired Reason = "PLAN_REQUIRED"
	RoleRequired Reason = "ROLE_REQUIRED"
)

// Answer is the result of a check.
type Answer struct {
	Allowed bool   `json:"allowed"`
	Reason  Reason `json:"reason"`
	// Role is the user's role in the group named, direct or inherited, and empty if they have none.
	Role string `json:"role"`
	// Roles has every role of theirs in that group or above it, from least to most. Callers share it, so it must
	// not be changed.
	Roles []string `json:"roles"`
	// Plan is the name of the active plan, and empty without one.
	Plan string `json:"plan"`
	// AddOns lists the add-ons that the user may use now. Callers share it, so it must not be changed.
	AddOns []string `json:"addOns"`
	// OverLimit says that more seats are in use than a plan that blocks overages has.
	OverLimit bool `json:"overLimit"`
	// ValidUntil is when the answer may change by itself, as at an expiry, and zero if it won't.
	ValidUntil time.Time `json:"validUntil,omitzero"`
	// RootGroupID is the customer's top-level group, and empty for an unknown group.
	RootGroupID string `json:"rootGroupId"`
	// Stale is set when the server could not be reached.
	Stale bool `json:"stale"`
}

// ErrClosed is the error of a check after Close.
var ErrClosed = errors.New("seatwarden: the client is closed")

// Client checks seats. It is safe for concurrent use, and a process needs only one.
type Client struct {
	options Options
	api     *api
	cache   *cache
	misses  *misses
	uses    *uses
	stop    context.CancelFunc
	running sync.WaitGroup
}

// New starts a client. It doesn't wait for the server, so a host can start during an outage.
func New(options Options) (*Client, error) {
	address, err := url.Parse(options.URL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return nil, errors.New("seatwarden: URL must be an address such as https://seats.example.com")
	case !isKey.MatchString(options.Key):
		return nil, errors.New("seatwarden: Key is missing, or holds a space or a line break")
	case options.MaxAnswers < 0 || options.Timeout < 0:
		return nil, errors.New("seatwarden: MaxAnswers and Timeout can't be negative")
	}
	options.MaxAnswers = cmp.Or(options.MaxAnswers, 100_000)
	options.MaxStale = cmp.Or(options.MaxStale, time.Hour)
	options.Timeout = cmp.Or(options.Timeout, time.Second)
	if options.OnError == nil {
		options.OnError = func(err error) { slog.Warn(err.Error()) }
	}

	c := &Client{options: options, api: newAPI(address, options), cache: newCache(options.MaxAnswers)}
	c.misses = newMisses(c.api, c.cache, options.OnError)
	c.uses = newUses(c.api, options.MaxAnswers, options.OnError)
	var ctx context.Context
	ctx, c.stop = context.WithCancel(context.Background())
	for _, loop := range []func(context.Context){c.follow, c.misses.run, c.uses.run} {
		c.running.Add(1)
		go func() {
			defer c.running.Done()
			loop(ctx)
		}()
	}
	return c, nil
}

// Check answers a question, and reports it as a use. An outage is no error: the answer is then Stale.
// An error, such as an *Error for a revoked key, comes with an answer that is not Allowed.
func (c *Client) Check(ctx context.Context, q Question) (Answer, error) { return c.check(ctx, q, nil) }

// check reports no use for what the gate refuses, since a use can make someone billable.
func (c *Client) check(ctx context.Context, q Question, g *gate) (Answer, error) {
	now := time.Now()
	e, err := c.find(ctx, q, now)
	if err != nil {
		return Answer{}, err
	}
	if reason := g.refusal(&e.answer); reason != "" {
		refused := e.answer
		refused.Allowed, refused.Reason = false, reason
		return refused, nil
	}
	if today := dayOf(now); e.reportedOn.Load() != today && c.uses.note(q, e.answer, today) {
		e.reportedOn.Store(today)
	}
	return e.answer, nil
}

// Peek is Check for what is not a use, such as deciding whether to show a button.
func (c *Client) Peek(ctx context.Context, q Question) (Answer, error) {
	e, err := c.find(ctx, q, time.Now())
	if err != nil {
		return Answer{}, err
	}
	return e.answer, nil
}

func (c *Client) find(ctx context.Context, q Question, now time.Time) (*entry, error) {
	if e := c.cache.current(q, now); e != nil {
		return e, nil
	}
	e, err := c.misses.ask(ctx, q)
	if !isOutage(err) {
		return e, err
	}
	answer := Answer{Allowed: c.options.AllowWhenUnavailable, Reason: Unavailable}
	if last := c.cache.last(q, time.Now(), c.options.MaxStale); last != nil {
		answer = last.answer
	}
	answer.Stale = true
	return &entry{answer: answer}, nil
}

// Close disconnects, and sends the uses that have yet to be reported.
func (c *Client) Close() error {
	c.stop()
	c.running.Wait()
	defer c.api.close()
	if err := c.uses.flush(context.Background()); err != nil {
		return fmt.Errorf("some uses were not reported: %w", err)
	}
	return nil
}

package app

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"time"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/sandbox"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// stripeTestKey is the only kind that a sandbox takes, so that a kind of key that we don't know is refused too.
var stripeTestKey = regexp.MustCompile(`^[sr]k_test_`)

// sandboxCommand takes the server's settings, so that one set of them serves for both.
type sandboxCommand struct {
	Config `embed:""`
}

func (c *sandboxCommand) Run(ctx context.Context) error {
	if c.DatabaseURL != "" {
		return errors.New("the sandbox makes a database of its own and never uses yours; unset DATABASE_URL for it")
	}
	if c.StripeKey != "" && !stripeTestKey.MatchString(c.StripeKey) {
		return errors.New("the sandbox refuses a live key of Stripe's, which could charge real customers; " +
			"set SEATWARDEN_STRIPE_KEY to one that starts with sk_test_ or rk_test_, or unset it")
	}
	// The key file is the real server's, and may hold the only copy of its key.
	c.SMTPURL, c.NewKeyFile = "", ""
	return serve(ctx, c.Config, Options{Clock: new(sandbox.Clock), Throwaway: true})
}

// mountSandbox adds the clock's and the mailbox's addresses, for the service key alone.
func (s *Server) mountSandbox(mux *http.ServeMux, browser *auth.Browser) {
	// A client's remembered answers end by its own clock, which has not moved.
	clock := &sandbox.Controls{Clock: s.clock, Jobs: nodeJobs{s}, After: s.hub.ForgetAccess}
	if s.demo != nil {
		clock.Before = func(ctx context.Context, by time.Duration) error { return s.demo.PrepareMove(ctx, s.store, by) }
	}
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /sandbox/clock": clock.Read, "POST /sandbox/clock": clock.Move, "GET /sandbox/mail": s.mailbox.List,
	} {
		mux.Handle(pattern, browser.Require(0, func(w http.ResponseWriter, r *http.Request) error {
			if auth.CallerOf(r.Context()) != seats.ServiceKey {
				return refusal.New(refusal.Forbidden, "host.sandbox.needsServiceKey")
			}
			return handle(w, r)
		}))
	}
}

// nodeJobs shows a server's pools to the clock.
type nodeJobs struct{ *Server }

func (j nodeJobs) Outlook(ctx context.Context) (anyDue bool, next time.Time, err error) {
	var kinds []seats.JobKind
	for _, pool := range j.pools {
		kinds = append(kinds, pool.Kinds()...)
	}
	return j.store.JobOutlook(ctx, kinds)
}

func (j nodeJobs) Sweep() {
	for _, pool := range j.pools {
		pool.SweepSoon()
	}
}

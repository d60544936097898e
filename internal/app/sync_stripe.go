package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/integration/stripe"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/telemetry"
)

// syncStripeCommand takes the server's settings, so that its changes leave mail and webhooks as the server's do.
type syncStripeCommand struct {
	DryRun   bool     `env:"-" help:"List each change in both directions, and make none."`
	Hold     bool     `env:"-" xor:"hold" help:"Send no quantity that differs, until the two agree or --send releases it."`
	Send     bool     `env:"-" xor:"hold" help:"Send the quantities that are held, which charges or credits their customers."`
	Customer []string `env:"-" sep:"none" placeholder:"ID" help:"Only this top-level group. May be repeated."`

	Config `embed:""`
}

func (c *syncStripeCommand) Run(ctx context.Context) (err error) {
	if err := c.check(); err != nil {
		return err
	}
	if c.StripeKey == "" {
		return errors.New("set SEATWARDEN_STRIPE_KEY and SEATWARDEN_STRIPE_WEBHOOK_SECRET, as for the server")
	}
	s := &Server{config: c.Config, log: telemetry.NewLogger(os.Stderr, c.LogLevel), links: "http://localhost"}
	defer func() { err = errors.Join(err, s.Stop()) }()
	if s.product, err = product.Load(c.ProductFile); err != nil {
		return err
	}
	var stop func() error
	if s.config.DatabaseURL, stop, err = c.openExisting(ctx); err != nil {
		return err
	}
	s.onStop(stop)
	peers, err := s.connectPeers()
	if err != nil {
		return err
	}
	if err := s.openStore(ctx, Options{Now: time.Now}, peers); err != nil {
		return err
	}
	if err := s.connectStripe(ctx); err != nil {
		return err
	}
	return c.sync(ctx, s)
}

func (c *syncStripeCommand) sync(ctx context.Context, s *Server) error {
	summary := "Groups that match their subscriptions: %d.\n"
	if c.DryRun {
		summary = "Groups that would match their subscriptions: %d. This was a dry run, and nothing was changed.\n"
	}
	matched, failed := 0, 0
	options := billing.Options{GroupIDs: c.Customer, DryRun: c.DryRun, Hold: c.Hold, Release: c.Send}
	err := s.billing.SyncAll(ctx, options, func(result billing.Result) {
		printResult(result)
		if result.Err == nil && len(result.Problems) == 0 {
			matched++
		} else {
			failed++
		}
	})
	for _, lack := range s.stripe.Lacks() {
		fmt.Println(lack)
	}
	fmt.Printf(summary, matched)
	if err == nil && failed > 0 {
		return fmt.Errorf("groups that don't: %d", failed)
	}
	return err
}

func printResult(result billing.Result) {
	for _, event := range result.Events {
		direction := "from Stripe"
		switch event.Kind {
		case seats.BillingProblemFound, seats.BillingProblemsEnded:
			continue
		case seats.QuantitySent:
			direction = "to Stripe"
		}
		// The line says who made the change, and the names of those who joined have not been read.
		event.Via, event.Users = "", nil
		fmt.Printf("%s: %s: %s\n", result.GroupID, direction, seats.Story{Event: event}.Summary(""))
	}
	for _, problem := range result.Problems {
		fmt.Printf("%s: problem: %s\n", result.GroupID, stripe.Describe(problem))
	}
	if result.Err != nil {
		fmt.Printf("%s: %v\n", result.GroupID, result.Err)
	}
}

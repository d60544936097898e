package app

import (
	"context"
	"net/http"
	"strings"

	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/integration/stripe"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// provider is the billing provider that the settings name, if any.
func (c Config) provider() seats.Provider {
	if c.StripeKey == "" {
		return seats.Provider{Pause: c.StripePause}
	}
	return stripe.Provider(c.StripePause)
}

// connectStripe plans the first daily pass, if the settings name an account. It makes no request.
func (s *Server) connectStripe(ctx context.Context) error {
	c := s.config
	if c.StripeKey == "" {
		return nil
	}
	s.stripe = stripe.New(stripe.Settings{
		Key: c.StripeKey, WebhookSecrets: c.StripeWebhookSecret,
		URL: strings.TrimRight(c.StripeURL, "/"), Timeout: c.StripeTimeout, Log: s.log,
	})
	s.billing = billing.New(s.store, s.stripe, c.StripeTimeout)
	s.onStop(func() error { s.stripe.Close(); return nil })
	return s.store.PlanBillingScan(ctx, s.store.Now().Add(seats.Day), false)
}

// stripeWebhook fails on a node without Stripe, so that Stripe sends the event again.
func (s *Server) stripeWebhook(w http.ResponseWriter, r *http.Request) {
	if s.stripe == nil {
		http.Error(w, "Stripe is not connected. Set SEATWARDEN_STRIPE_KEY.", http.StatusNotFound)
		return
	}
	s.stripe.Webhook(w, r, s.billing)
}

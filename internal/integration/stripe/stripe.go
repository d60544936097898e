// Package stripe keeps plans and add-ons equal to Stripe's subscriptions. It translates between the two and
// holds no seat rule. Stripe is never called under a group's lock, and is only ever sent totals, so a request
// that is repeated charges nothing more.
package stripe

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	api "github.com/stripe/stripe-go/v85"
	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/store"
)

const (
	// requestsPerSecond keeps a node under a sandbox's limit of 25, and leaves the host most of a live 100.
	requestsPerSecond = 20
	// groupsRemembered is how many groups' recent quotes and purchases are counted.
	groupsRemembered = 10_000
)

// Settings say how to reach Stripe.
type Settings struct {
	Key string
	// WebhookSecrets has several during a rotation.
	WebhookSecrets []string
	// URL is empty for Stripe itself.
	URL string
	// Timeout is the longest wait for one answer.
	Timeout time.Duration
}

// Billing is one node's connection to Stripe.
type Billing struct {
	Settings
	store    *store.Store
	http     *http.Client
	api      *api.Client
	requests *rate.Limiter
	byGroup  *lru.Cache[int64, *rate.Limiter]
}

// New makes no request.
func New(s *store.Store, settings Settings) *Billing {
	client := &http.Client{Timeout: settings.Timeout, Transport: http.DefaultTransport.(*http.Transport).Clone()}
	config := &api.BackendConfig{
		HTTPClient: client, EnableTelemetry: new(false),
		// A job's retry reads the present state again, which the library's would not.
		MaxNetworkRetries: new(int64(0)),
		// The library logs whole errors, and a declined payment's holds a secret.
		LeveledLogger: &api.LeveledLogger{Level: api.LevelNull},
	}
	if settings.URL != "" {
		config.URL = &settings.URL
	}
	b := &Billing{
		Settings: settings, store: s, http: client, requests: rate.NewLimiter(requestsPerSecond, requestsPerSecond),
		api: api.NewClient(settings.Key, api.WithBackends(api.NewBackendsWithConfig(config))),
	}
	b.byGroup, _ = lru.New[int64, *rate.Limiter](groupsRemembered)
	return b
}

// Close drops idle connections.
func (b *Billing) Close() { b.http.CloseIdleConnections() }

// refusalOf is an error answer of Stripe's, without the objects that came with it.
type refusalOf struct {
	status  int
	message string
}

func (r *refusalOf) Error() string { return fmt.Sprintf("Stripe answered %d: %s", r.status, r.message) }

// statusOf is the HTTP status of a refusal, and zero for any other error.
func statusOf(err error) int {
	if refused, ok := errors.AsType[*refusalOf](err); ok {
		return refused.status
	}
	return 0
}

// call makes one request when its turn comes, and gives an error that is safe to log.
func call[T any](ctx context.Context, b *Billing, request func() (T, error)) (answer T, err error) {
	if err := b.requests.Wait(ctx); err != nil {
		return answer, err
	}
	answer, err = request()
	refused, ok := errors.AsType[*api.Error](err)
	switch {
	case !ok:
		return answer, err
	case refused.HTTPStatusCode == http.StatusUnauthorized:
		// Stripe's own message repeats part of the key.
		return answer, &refusalOf{http.StatusUnauthorized, "it does not accept SEATWARDEN_STRIPE_KEY"}
	}
	return answer, &refusalOf{refused.HTTPStatusCode, refused.Msg}
}

// fetch reads a subscription as it is now, with all its items.
func (b *Billing) fetch(ctx context.Context, id string) (*api.Subscription, error) {
	sub, err := call(ctx, b, func() (*api.Subscription, error) { return b.api.V1Subscriptions.Retrieve(ctx, id, nil) })
	if err != nil {
		return nil, fmt.Errorf("subscription %s: %w", id, err)
	}
	if sub.Items == nil {
		return nil, fmt.Errorf("subscription %s came without its items", id)
	}
	if sub.Items.HasMore {
		// A subscription has at most 100 items.
		params := &api.SubscriptionItemListParams{Subscription: &id, ListParams: api.ListParams{Limit: new(int64(100))}}
		sub.Items.Data, err = call(ctx, b, func() ([]*api.SubscriptionItem, error) {
			list := b.api.V1SubscriptionItems.List(ctx, params)
			return list.Data(), list.Err()
		})
	}
	return sub, err
}

// The values of proration_behavior.
const (
	chargeNow     = "always_invoice"
	onNextInvoice = "create_prorations"
	noProration   = "none"
)

// setQuantity changes an item's quantity. If that needs a payment which fails, Stripe changes nothing.
func (b *Billing) setQuantity(ctx context.Context, it item, quantity int, proration string) error {
	params := &api.SubscriptionUpdateParams{
		Items:             []*api.SubscriptionUpdateItemParams{{ID: &it.ID, Quantity: new(int64(quantity))}},
		ProrationBehavior: &proration,
	}
	if proration == chargeNow {
		params.PaymentBehavior = new("error_if_incomplete")
	}
	_, err := call(ctx, b, func() (*api.Subscription, error) {
		return b.api.V1Subscriptions.Update(ctx, it.sub.ID, params)
	})
	return err
}

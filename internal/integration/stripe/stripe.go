// Package stripe is the billing.Provider for Stripe. It translates, and holds no seat rule.
package stripe

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"time"

	api "github.com/stripe/stripe-go/v85"
	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// requestsPerSecond keeps a node under a sandbox's limit of 25, and leaves the host most of a live 100.
const requestsPerSecond = 20

// Provider is how the rules know Stripe, whose quantities they send after this pause.
func Provider(pause time.Duration) seats.Provider {
	return seats.Provider{Name: "Stripe", GroupKey: groupKey, Pause: pause}
}

// Settings say how to reach Stripe.
type Settings struct {
	Key string
	// WebhookSecrets has several during a rotation.
	WebhookSecrets []string
	// URL is empty for Stripe itself.
	URL string
	// Timeout is the longest wait for one answer.
	Timeout time.Duration
	Log     *slog.Logger
}

// Client is one node's connection to Stripe.
type Client struct {
	Settings
	http     *http.Client
	api      *api.Client
	requests *rate.Limiter

	products, invoices permission
}

// New makes no request.
func New(settings Settings) *Client {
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
	return &Client{
		Settings: settings, http: client, requests: rate.NewLimiter(requestsPerSecond, requestsPerSecond),
		api:      api.NewClient(settings.Key, api.WithBackends(api.NewBackendsWithConfig(config))),
		products: permission{lack: lacksProducts}, invoices: permission{lack: lacksInvoices},
	}
}

// Close drops idle connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// errorAnswer is an error of Stripe's, without the objects that came with it.
type errorAnswer struct {
	status  int
	code    api.ErrorCode
	message string
}

func (e *errorAnswer) Error() string {
	return fmt.Sprintf("Stripe answered %d: %s", e.status, e.message)
}

// statusOf is the HTTP status of an errorAnswer, and zero for any other error.
func statusOf(err error) int {
	if answer, ok := errors.AsType[*errorAnswer](err); ok {
		return answer.status
	}
	return 0
}

var permissionName = regexp.MustCompile(`\brak_\w+`)

// call makes one request when its turn comes, and gives an error that is safe to log.
func call[T any](ctx context.Context, c *Client, request func() (T, error)) (answer T, err error) {
	if err := c.requests.Wait(ctx); err != nil {
		return answer, err
	}
	answer, err = request()
	refused, ok := errors.AsType[*api.Error](err)
	if !ok {
		return answer, err
	}
	safe := &errorAnswer{refused.HTTPStatusCode, refused.Code, refused.Msg}
	// Stripe's own messages about a key repeat part of it.
	switch safe.status {
	case http.StatusUnauthorized:
		safe.message = "it does not accept SEATWARDEN_STRIPE_KEY"
	case http.StatusForbidden:
		safe.message = fmt.Sprint("SEATWARDEN_STRIPE_KEY lacks a permission ",
			permissionName.FindAllString(refused.Msg, -1))
	}
	return answer, safe
}

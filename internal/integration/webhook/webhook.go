// Package webhook delivers signed events as the Standard Webhooks specification describes.
package webhook

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	attemptTimeout = 15 * time.Second
	minSecretBytes = 24
	// maxResponseBytes is how much of an answer is read so that its connection can be used again.
	maxResponseBytes = 64 << 10
)

// A Client posts to one receiver. It is safe for concurrent use.
type Client struct {
	url     string
	signers []*standardwebhooks.Webhook
	http    *http.Client
}

// New checks the receiver's URL and the secrets, each "whsec_" and at least 24 bytes in base64. Every
// delivery is signed with all of them. No error of this package repeats a secret or the URL, which
// often carries a token.
func New(receiverURL string, secrets ...string) (_ *Client, err error) {
	if !seats.IsWebURL(receiverURL) {
		return nil, errors.New("the webhook URL must look like https://host/path")
	}
	signers := make([]*standardwebhooks.Webhook, len(secrets))
	for i, secret := range secrets {
		if signers[i], err = newSigner(strings.TrimSpace(secret)); err != nil {
			return nil, err
		}
	}
	return &Client{url: receiverURL, signers: signers, http: &http.Client{
		Timeout:       attemptTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: 16,
			IdleConnTimeout:     30 * time.Second,
		},
	}}, nil
}

func newSigner(secret string) (*standardwebhooks.Webhook, error) {
	encoded, prefixed := strings.CutPrefix(secret, "whsec_")
	key, err := base64.StdEncoding.DecodeString(encoded)
	if !prefixed || err != nil || len(key) < minSecretBytes {
		return nil, fmt.Errorf("a webhook secret must be whsec_ followed by at least %d random bytes in base64; "+
			"make one with: echo whsec_$(openssl rand -base64 32)", minSecretBytes)
	}
	return standardwebhooks.NewWebhookRaw(key)
}

// Deliver makes one attempt, and returns nil only for a 2xx answer. The id must be the same on
// every attempt at one event, so that the receiver can drop repeats.
func (c *Client) Deliver(ctx context.Context, id string, body []byte) error {
	// Receivers compare the timestamp with their own clock, so it is the real time of this attempt.
	now := time.Now()
	signatures := make([]string, len(c.signers))
	for i, signer := range c.signers {
		signature, err := signer.Sign(id, now, body)
		if err != nil {
			return fmt.Errorf("sign webhook: %w", err)
		}
		signatures[i] = signature
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Seatwarden")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))

	response, err := c.http.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer func() { _ = response.Body.Close() }()
	_, _ = io.CopyN(io.Discard, response.Body, maxResponseBytes)
	if response.StatusCode/100 != 2 {
		pause := retryAfter(response.Header.Get("Retry-After"), time.Now())
		return &statusError{status: response.StatusCode, pause: pause}
	}
	return nil
}

// Close closes the connections kept open for later deliveries.
func (c *Client) Close() { c.http.CloseIdleConnections() }

func withoutURL(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	return fmt.Errorf("the webhook receiver did not answer: %w", err)
}

package hosttoken

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
)

const maxKeySetBytes = 1 << 20

// pace sets how often the endpoint is asked.
type pace struct {
	// poll is the time between routine fetches, and so how long a withdrawn key goes on working.
	poll time.Duration
	// cooldown is the least time between the fetches that unknown keys cause, and so the longest
	// that a flood of bad tokens can delay a new key.
	cooldown time.Duration
	timeout  time.Duration
}

var defaultPace = pace{poll: 15 * time.Second, cooldown: 2 * time.Second, timeout: 5 * time.Second}

// keyCache holds the last key set that was fetched whole. One goroutine does all the fetching, so
// a caller that gives up cancels nobody else's fetch.
//
// No library does this whole job. keyfunc can't tell an unknown key from an endpoint that is down, and waits for
// the endpoint at the start. go-oidc keeps a withdrawn key until it meets an unknown one, and fetches for any bad
// token. jwx's cache polls, but leaves the fetch for an unknown key and its cooldown to the caller.
type keyCache struct {
	url     string
	pace    pace
	log     *slog.Logger
	client  *http.Client
	wake    chan struct{}
	stopped <-chan struct{}

	mu       sync.Mutex
	keys     []jose.JSONWebKey
	err      error         // of the last fetch
	askedAt  time.Time     // when a token last caused a fetch
	finished chan struct{} // closed when the fetch that callers await is over; nil when there is none
}

func watchKeys(ctx context.Context, jwksURL string, pace pace, log *slog.Logger) *keyCache {
	c := &keyCache{
		url:      jwksURL,
		pace:     pace,
		log:      log,
		wake:     make(chan struct{}, 1),
		stopped:  ctx.Done(),
		finished: make(chan struct{}),
		client: &http.Client{
			Timeout:   pace.timeout,
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
			// A redirect could lead from https to http, where anyone on the path can supply keys.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	go func() {
		for asked := true; ctx.Err() == nil; {
			c.update(ctx, asked)
			select {
			case <-c.wake:
				asked = true
			case <-time.After(pace.poll):
				asked = false
			case <-ctx.Done():
			}
		}
	}()
	return c
}

func (c *keyCache) current() []jose.JSONWebKey {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.keys
}

// refreshed returns the keys after a new fetch, if the cooldown allows one, with the last fetch's error.
func (c *keyCache) refreshed(ctx context.Context) ([]jose.JSONWebKey, error) {
	c.mu.Lock()
	if c.finished == nil && time.Since(c.askedAt) >= c.pace.cooldown {
		c.askedAt, c.finished = time.Now(), make(chan struct{})
		c.wake <- struct{}{}
	}
	finished := c.finished
	c.mu.Unlock()

	if finished != nil {
		select {
		case <-finished:
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-c.stopped:
			return nil, errors.New("the server is shutting down")
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.keys, c.err
}

// update releases waiting callers only when it was asked for: a routine fetch may have begun
// before their key was published.
func (c *keyCache) update(ctx context.Context, asked bool) {
	keys, err := c.fetch(ctx)
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err // the URL may carry a secret
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		c.keys = keys
	} else if c.err == nil && ctx.Err() == nil {
		c.log.WarnContext(ctx, "can't fetch the host's signing keys; those already known stay in use", "error", err)
	}
	c.err = err
	if asked {
		close(c.finished)
		c.finished = nil
	}
}

func (c *keyCache) fetch(ctx context.Context) ([]jose.JSONWebKey, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url, nil)
	if err != nil {
		return nil, err
	}
	response, err := c.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the JWKS URL answered %d %s",
			response.StatusCode, http.StatusText(response.StatusCode))
	}
	var set struct {
		Keys []json.RawMessage `json:"keys"`
	}
	err = json.NewDecoder(io.LimitReader(response.Body, maxKeySetBytes)).Decode(&set)
	if err != nil || set.Keys == nil {
		return nil, errors.New("the JWKS URL did not answer with a JSON key set of at most 1 MB")
	}
	// Keys are read one by one, since RFC 7517 has readers skip those they don't understand.
	var keys []jose.JSONWebKey
	for _, raw := range set.Keys {
		var key jose.JSONWebKey
		if key.UnmarshalJSON(raw) == nil && key.IsPublic() && (key.Use == "" || key.Use == "sig") {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

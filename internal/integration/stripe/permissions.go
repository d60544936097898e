package stripe

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"time"
)

// askAgainAfter is how long a permission that the key lacks is done without.
const askAgainAfter = time.Hour

const (
	lacksProducts = "SEATWARDEN_STRIPE_KEY may not read products, so only the metadata of prices counts. " +
		"Give it read access to Products."
	lacksInvoices = "SEATWARDEN_STRIPE_KEY may not read invoices, so owners get no page to pay on, and a void " +
		"invoice goes unnoticed. Give it write access to Invoices."
)

// permission is one that a restricted key may lack, and that syncing can do without.
type permission struct {
	// lack says so.
	lack     string
	deniedAt atomic.Pointer[time.Time]
}

func (p *permission) lacking() bool {
	at := p.deniedAt.Load()
	return at != nil && time.Since(*at) < askAgainAfter
}

func (c *Client) deny(ctx context.Context, p *permission) {
	if !p.lacking() {
		p.deniedAt.Store(new(time.Now()))
		c.Log.WarnContext(ctx, p.lack)
	}
}

// Lacks has a sentence for each permission that the key was found to lack.
func (c *Client) Lacks() (sentences []string) {
	for _, p := range []*permission{&c.products, &c.invoices} {
		if p.lacking() {
			sentences = append(sentences, p.lack)
		}
	}
	return sentences
}

// expansion is a path to expand in an answer, and the permission that it needs.
type expansion struct {
	path  string
	needs *permission
}

// callExpanding makes a read with as many of one or two expansions as the key may have. Stripe refuses the whole
// read for one that it may not.
func callExpanding[T any](
	ctx context.Context, c *Client, request func(expand []*string) (T, error), wanted ...expansion,
) (answer T, err error) {
	wanted = slices.DeleteFunc(wanted, func(e expansion) bool { return e.needs.lacking() })
	tries := [][]expansion{wanted}
	if len(wanted) == 2 {
		tries = append(tries, wanted[:1], wanted[1:])
	}
	if len(wanted) > 0 {
		tries = append(tries, nil)
	}
	for _, try := range tries {
		var paths []*string
		for _, e := range try {
			paths = append(paths, &e.path)
		}
		answer, err = call(ctx, c, func() (T, error) { return request(paths) })
		if statusOf(err) == http.StatusForbidden {
			continue
		}
		for _, e := range wanted {
			if err == nil && !slices.Contains(try, e) {
				c.deny(ctx, e.needs)
			}
		}
		break
	}
	return answer, err
}

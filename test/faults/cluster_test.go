package faults

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// retryAfter is a client's pause before it tries another node.
const retryAfter = 10 * time.Millisecond

// cluster is two nodes, each with its own network to a PostgreSQL that has a standby, as clients
// behind a load balancer meet them.
type cluster struct {
	t        *testing.T
	db       *pair
	nodes    [2]*process
	networks [2]*proxy

	retries, resumptions atomic.Int64
}

func startCluster(t *testing.T, flags ...string) *cluster {
	t.Helper()
	c := &cluster{t: t, db: startPair(t)}
	for i := range c.nodes {
		c.networks[i] = startProxy(t, c.db.primary.URL())
		c.nodes[i] = startProcess(t, c.networks[i].url, flags...)
	}
	return c
}

// anyNode calls try on one running node after another until it reports that it is done, or ctx ends.
func (c *cluster) anyNode(ctx context.Context, try func(*apitest.Client) (done bool)) {
	for ; ctx.Err() == nil; time.Sleep(retryAfter) {
		if host := c.nodes[rand.N(len(c.nodes))].host.Load(); host != nil && try(host) {
			return
		}
	}
}

// send repeats a call until its outcome is known.
func (c *cluster) send(ctx context.Context, query string, variables V) apitest.Response {
	return c.sendAs(ctx, "", query, variables)
}

// sendAs is send with a user's token in place of the service key.
func (c *cluster) sendAs(ctx context.Context, token, query string, variables V) (response apitest.Response) {
	c.anyNode(ctx, func(host *apitest.Client) bool {
		by := *host
		by.Token = cmp.Or(token, host.Token)
		var err error
		if response, err = by.Send(query, variables); err != nil || response.Code() == "UNAVAILABLE" {
			c.retries.Add(1)
			return false
		}
		return true
	})
	return response
}

// mutateAs sends a mutation that must not be refused.
func (c *cluster) mutateAs(ctx context.Context, token, name string, input V) {
	response := c.sendAs(ctx, token, apitest.Mutation(name, "__typename"), V{"input": input})
	if response.Code() != "" && ctx.Err() == nil {
		c.t.Errorf("%s(%v) gave %s", name, input, response.Raw)
	}
}

func (c *cluster) tokenOf(ctx context.Context, userID string) string {
	return c.send(ctx, apitest.Mutation("createUserToken", "token"), V{"input": V{"userId": userID}}).
		Get("data.createUserToken.token").Str
}

func (c *cluster) awaitSettled(ctx context.Context, groupID string) {
	c.t.Helper()
	apitest.Until(c.t, groupID+" has settled", func() bool {
		return c.send(ctx, `query($id: ID!) { group(id: $id) { settled } }`, V{"id": groupID}).
			Get("data.group.settled").Bool()
	})
}

// follow returns a subscription's events from a cursor up to the one that isLast accepts. When its
// node goes, it resumes on any other from the last cursor that it saw.
func (c *cluster) follow(
	ctx context.Context, field, selection, after string, isLast func(gjson.Result) bool,
) (events []gjson.Result) {
	query := `subscription($after: String) { ` + field + `(groupId: "acme", after: $after) {
		cursor ` + selection + ` } }`
	c.anyNode(ctx, func(host *apitest.Client) bool {
		body, _ := json.Marshal(V{"query": query, "variables": V{"after": after}})
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, host.URL+"/graphql", bytes.NewReader(body))
		request.Header = http.Header{
			"Content-Type": {"application/json"}, "Accept": {"text/event-stream"},
			"Authorization": {"Bearer " + host.Token},
		}
		response, err := host.HTTP.Transport.RoundTrip(request)
		if err != nil {
			return false
		}
		defer response.Body.Close()
		for lines := bufio.NewReader(response.Body); ; {
			line, err := lines.ReadString('\n')
			if err != nil {
				c.resumptions.Add(1)
				return false
			}
			data, isData := strings.CutPrefix(line, "data:")
			if !isData {
				continue
			}
			event := gjson.Get(data, "data."+field)
			if gjson.Get(data, "errors.0.extensions.code").String() == "UNAVAILABLE" {
				return false
			} else if !event.Exists() {
				c.t.Errorf("%s ended with %s", field, data)
				return true
			}
			events = append(events, event)
			after = event.Get("cursor").String()
			if isLast(event) {
				return true
			}
		}
	})
	return events
}

// fault breaks something, and mends whatever the nodes can't. progress waits until the writers have gone on.
type fault struct {
	name  string
	cause func(c *cluster, node int, random *rand.Rand, progress func())
}

var faultKinds = []fault{
	{"kill -9", func(c *cluster, node int, _ *rand.Rand, progress func()) {
		c.nodes[node].kill()
		progress()
		c.nodes[node].start()
	}},
	{"freeze", func(c *cluster, node int, random *rand.Rand, _ func()) {
		length := time.Duration(100+random.IntN(1500)) * time.Millisecond
		if random.IntN(20) == 0 {
			// This is long enough for the other node to take away the frozen one's locks.
			length = 18 * time.Second
		}
		c.nodes[node].freeze()
		time.Sleep(length)
		c.nodes[node].thaw()
	}},
	{"database crash", func(c *cluster, _ int, _ *rand.Rand, _ func()) {
		c.db.primary.crash()
		c.db.primary.restart()
	}},
	{"failover", func(c *cluster, _ int, _ *rand.Rand, _ func()) { c.db.failOver(c.networks[:]...) }},
	{"cut connections", func(c *cluster, node int, _ *rand.Rand, _ func()) { c.networks[node].cut() }},
	{"silent connections", func(c *cluster, node int, random *rand.Rand, _ func()) {
		c.networks[node].silence([]func(*route) bool{everyRoute, pooledRoute}[random.IntN(2)])
	}},
}

package transport

import (
	"context"
	"errors"
	"io"
	"math"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"golang.org/x/sync/semaphore"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
)

const (
	// smallBytes is the size of request that needs neither credentials nor a turn to be decoded.
	smallBytes = 16 << 10
	// startingAtOnce is how many subscriptions may be starting. Connections come back in crowds
	// after a restart, so the rest wait instead of being refused.
	startingAtOnce = 128

	maxUserConnections = 100
	// maxUserSubscriptionBytes is for the requests of a user's open subscriptions, which stay in memory.
	maxUserSubscriptionBytes = 262_144
)

// capacity bounds what is open at once, and leaves some to every caller.
type capacity struct {
	operations, connections, subscriptions quota
	starting                               *semaphore.Weighted
	strangers                              strangers
}

func newCapacity(o Options) *capacity {
	inFlight, connections := int64(o.MaxInFlight), int64(o.MaxConnections)
	return &capacity{
		operations: quota{
			shares: o.Shares, name: "max-user-in-flight",
			total: inFlight, perUser: max(1, inFlight/16), forHost: inFlight / 4,
		},
		connections: quota{
			shares: o.Shares, name: "max-user-connections",
			total: connections, perUser: min(maxUserConnections, (connections+1)/2),
		},
		subscriptions: quota{
			shares: o.Shares, name: "max-user-subscription-bytes",
			total: math.MaxInt64, perUser: maxUserSubscriptionBytes,
		},
		starting: semaphore.NewWeighted(startingAtOnce),
	}
}

// claim is what one request holds of the capacity. It is for one goroutine, which must release it.
type claim struct {
	server *Server
	caller context.Context
	// size is the bytes of the request, as far as it has been read.
	size    int64
	memory  shares.Hold
	running bool
}

func (s *Server) newClaim(caller context.Context) claim {
	return claim{server: s, caller: caller, memory: s.Shares.Hold(caller)}
}

// run admits a query or a mutation, or refuses it at once.
func (c *claim) run() *gqlerror.Error {
	err := c.server.capacity.operations.take(c.caller, 1)
	c.running = err == nil
	return err
}

// sending trades the operation's place for the memory of its response, so that a client that is
// slow to read keeps no other operation out. When memory is short too, the place stays taken.
func (c *claim) sending(response *graphql.Response) {
	if c.memory.Resize(int64(shares.CopiesOfText*len(response.Data)+errorBytes*len(response.Errors))) == nil {
		c.stopRunning()
	}
}

func (c *claim) stopRunning() {
	if c.running {
		c.running = false
		c.server.capacity.operations.give(c.caller, 1)
	}
}

// release gives back all that the claim holds. It may be called more than once.
func (c *claim) release() {
	c.memory.Release()
	c.stopRunning()
}

// hold claims more memory for the request.
func (c *claim) hold(bytes int64) *gqlerror.Error {
	switch err := c.memory.Add(bytes); {
	case errors.Is(err, shares.ErrTooLarge):
		return tooManyValues()
	case errors.Is(err, shares.ErrNoMemory):
		return overloaded()
	default:
		return Refused(err)
	}
}

// grow claims memory for more of the request. A large request needs credentials.
func (c *claim) grow(bytes int) *gqlerror.Error {
	if c.size += int64(bytes); c.size > smallBytes && c.server.Shares.CallerOf(c.caller) == (shares.Caller{}) {
		return saying(Unauthenticated, messages.New("refusal.signIn.neededForLargeRequest", "bytes", smallBytes))
	}
	return c.hold(shares.CopiesOfText * int64(bytes))
}

// decoding claims memory for what JSON will take once it is decoded.
func (c *claim) decoding(json []byte) *gqlerror.Error { return c.hold(shares.DecodedSize(json)) }

// parse gives the turn in which to decode the request. A small one needs none.
func (c *claim) parse() (*shares.Turn, *gqlerror.Error) {
	if c.size <= smallBytes {
		return nil, nil
	}
	turn, err := c.server.Shares.Take(c.caller, shares.Parse)
	return turn, Refused(err)
}

// claimingReader claims memory as bytes arrive, so a length that is only announced holds none.
type claimingReader struct {
	from     io.Reader
	claim    *claim
	limit    int64
	tooLarge func() *gqlerror.Error
}

func (r *claimingReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	if r.claim.size+int64(n) > r.limit {
		return 0, r.tooLarge()
	}
	if refusal := r.claim.grow(n); refusal != nil {
		return 0, refusal
	}
	return n, err
}

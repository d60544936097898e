package live

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func revisionOf(c *apitest.Client, groupID string) string {
	return c.Group(groupID, "revision").Get("revision").Str
}

// watchRevisions subscribes, and waits for the first revision.
func watchRevisions(c *apitest.Client, groupID string) *apitest.Stream {
	s := c.Subscribe(`subscription($id: ID!) { revisionChanged(groupId: $id) }`, V{"id": groupID})
	s.Next()
	return s
}

func TestRevisionsComeAtOnceOnlyToThoseWhoAreBehind(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.Settle("acme")
	since := func(revision string) *apitest.Stream {
		return host.Subscribe(`subscription($r: String) { revisionChanged(groupId: "acme", since: $r) }`,
			V{"r": revision})
	}
	present := revisionOf(host, "acme")
	current := since(present)
	apitest.Equal(t, since("earlier").Next().Str, present)

	host.Mutate("updateGroup", V{"groupId": "acme", "name": "Acme Inc"}, "id")
	apitest.Equal(t, current.Next().Str, revisionOf(host, "acme"))
}

func TestRevisionsTellAMemberOfMidnightAndNotOfGroupsBeside(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host := node.Host
	host.NewGroup("acme", "ana")
	host.NewChild("acme", "eng", "GROUP")
	host.NewChild("acme", "sales", "GROUP")
	host.Add("eng", "GUEST", "bo")
	revisions := watchRevisions(host.As("bo"), "eng")

	host.Add("sales", "GUEST", "cy")
	host.Settle("acme")
	host.Mutate("updateGroup", V{"groupId": "eng", "name": "Engineering"}, "id")
	apitest.Equal(t, revisions.Next().Str, revisionOf(host, "eng"))

	today := revisionOf(host, "eng")
	node.Clock.Advance(seats.Day)
	if revisions.Next().Str == today {
		t.Errorf("the revision is still %s on the next day", today)
	}
}

func TestRevisionsTellOfAUseOnAnotherNode(t *testing.T) {
	t.Parallel()
	first := apitest.Start(t)
	second := apitest.StartWith(t, first.Setup)
	first.Host.NewGroup("acme", "ana")
	first.Host.Settle("acme")
	present := revisionOf(second.Host, "acme")
	revisions := watchRevisions(second.Host, "acme")

	// A node tells nobody until it has heard of another, so the use is repeated, as real ones are.
	ctx, stop := context.WithCancel(t.Context())
	var using sync.WaitGroup
	defer using.Wait()
	defer stop()
	using.Go(func() {
		for ; ctx.Err() == nil; sleep.For(ctx, 100*time.Millisecond) {
			first.Host.Mutate("recordUse", V{"groupId": "acme", "userIds": "ana"}, "")
		}
	})
	apitest.Equal(t, revisions.Next().Str, present)
}

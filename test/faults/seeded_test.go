package faults

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

var (
	seed   = flag.Uint64("seed", 1, "chooses the faults and the calls")
	faults = flag.Int("faults", 6, "how many faults the seeded test causes")
)

// The writers want more plan seats than there are, and the members more add-on seats.
const writerCount, planSeats, boughtSeats = 6, 20, 12

// writer adds new people and removes them again, and keeps what the cluster has acknowledged.
type writer struct {
	present        []string
	added, removed []string
	refused        int
}

func (w *writer) step(ctx context.Context, c *cluster, random *rand.Rand, newID string) {
	mutate := func(name, selection string, input V, tolerated string) (accepted bool) {
		response := c.send(ctx, apitest.Mutation(name, selection), V{"input": input})
		accepted = response.Get("data." + name).Exists()
		if !accepted && (tolerated == "" || response.Code() != tolerated) && ctx.Err() == nil {
			c.t.Errorf("%s(%v) gave %s", name, input, response.Raw)
		}
		return accepted
	}
	if i := random.IntN(10); i < len(w.present) {
		mutate("removeMembers", "id", V{"groupId": "acme", "userIds": w.present[i : i+1]}, "")
		w.removed = append(w.removed, w.present[i])
		w.present = slices.Delete(w.present, i, i+1)
		return
	}
	mutate("upsertUsers", "id", V{"users": []V{{"id": newID, "username": newID}}}, "")
	if mutate("inviteMembers", "seatsNeeded", V{"groupId": "acme", "userIds": []string{newID}}, "NOT_ENOUGH_SEATS") {
		w.present, w.added = append(w.present, newID), append(w.added, newID)
	} else {
		w.refused++
	}
}

// customer makes one call after another beside the writers, and checks at the end what has come of them.
type customer interface {
	step(context.Context, *cluster, *rand.Rand)
	check(context.Context, *cluster)
}

// Some faults take seconds of waiting to be noticed, so a long run is shared among clusters that run at once.
const faultsPerCluster, mostClusters = 30, 8

func TestSeededFaultsLoseNothingAndOversellNothing(t *testing.T) {
	t.Parallel()
	clusters := min(mostClusters, (*faults+faultsPerCluster-1)/faultsPerCluster)
	for i := range clusters {
		t.Run(fmt.Sprint("cluster ", i), func(t *testing.T) {
			t.Parallel()
			raceThroughFaults(t, *seed+uint64(i)<<32, (*faults+i)/clusters)
		})
	}
}

func raceThroughFaults(t *testing.T, seed uint64, faults int) {
	account := stripetest.Start(t, time.Now)
	c := startCluster(t, append(account.Flags(),
		"--stripe-pause=100ms", "--stripe-timeout=1s", "--max-replay=10000000")...)
	host := c.nodes[0].host.Load()
	host.NewGroup("acme", "ana")
	host.Plan("acme", planSeats)
	host.Buy("acme", boughtSeats)
	start := host.Cursor("acme")
	others := []customer{newAskers(host), newDirectory(t.Context(), c, host), newPayers(t.Context(), c, host, account)}

	var writing, following sync.WaitGroup
	ctx, giveUp := context.WithCancel(t.Context())
	defer func() { giveUp(); writing.Wait(); following.Wait() }()
	var seatEvents, memberEvents []gjson.Result
	following.Go(func() {
		seatEvents = c.follow(ctx, "seatAssignmentChanged", "action addOn users { id } seatsUsed", start,
			func(e gjson.Result) bool { return e.Get("addOn").String() == "end" })
	})
	following.Go(func() {
		memberEvents = c.follow(ctx, "membershipChanged", "action users { id }", start, func(e gjson.Result) bool {
			return e.Get("action").String() == "INVITED"
		})
	})
	var steps atomic.Int64
	var stop atomic.Bool
	writers := make([]writer, writerCount)
	for i := range writers {
		writing.Go(func() {
			random := rand.New(rand.NewPCG(seed, uint64(i)))
			for n := 0; !stop.Load() && ctx.Err() == nil; n++ {
				writers[i].step(ctx, c, random, fmt.Sprintf("w%d-%d", i, n))
				steps.Add(1)
			}
		})
	}

	for i, other := range others {
		writing.Go(func() {
			for random := rand.New(rand.NewPCG(seed, uint64(writerCount+1+i))); !stop.Load() && ctx.Err() == nil; {
				other.step(ctx, c, random)
			}
		})
	}

	random, caused := rand.New(rand.NewPCG(seed, writerCount)), map[string]int{}
	progress := func() {
		goal := steps.Load() + 15 + random.Int64N(30)
		apitest.Until(t, "the writers have gone on", func() bool { return steps.Load() >= goal })
	}
	var kinds []int
	for len(kinds) < faults {
		kinds = append(kinds, random.Perm(len(faultKinds))...)
	}
	for _, kind := range kinds[:faults] {
		progress()
		faultKinds[kind].cause(c, random.IntN(len(c.nodes)), random, progress)
		caused[faultKinds[kind].name]++
	}
	progress()
	stop.Store(true)

	defer time.AfterFunc(2*apitest.Patience, giveUp).Stop()
	writing.Wait()
	c.awaitSettled(ctx, "acme")
	// Neither call takes a seat. Each gives one subscriber its last event.
	c.send(ctx, `mutation {
		purchaseAddOn(input: {groupId: "acme", addOn: "end", quantity: 0, autoAssign: false}) { quantity } }`, nil)
	c.send(ctx, `mutation { inviteMembers(
		input: {groupId: "acme", emails: ["end@example.com"], role: MINIMAL_ACCESS}) { seatsNeeded } }`, nil)
	following.Wait()
	group := c.send(ctx, `{ group(id: "acme") { seatUsage { peak }
		members: people(first: 500) { nodes { user { id } } }
		holders: people(addOn: "`+apitest.AddOn+`", seatState: ASSIGNED, first: 500) { nodes { user { id } } }
	} }`, nil).Get("data.group")
	apitest.Must(t, ctx.Err())

	all := writer{present: []string{"ana"}}
	for _, w := range writers {
		all = writer{
			slices.Concat(all.present, w.present), slices.Concat(all.added, w.added),
			slices.Concat(all.removed, w.removed), all.refused + w.refused,
		}
	}
	wantSame(t, "members", apitest.Texts(group.Get("members.nodes.#.user.id")), all.present)
	added, removed, _ := replay(t, memberEvents, "ADDED", "REMOVED", planSeats)
	wantSame(t, "people heard of as added", added, all.added)
	wantSame(t, "people heard of as removed", removed, all.removed)
	given, taken, holders := replay(t, seatEvents[:max(0, len(seatEvents)-1)], "ASSIGNED", "UNASSIGNED", boughtSeats)
	wantSame(t, "holders heard of", holders, apitest.Texts(group.Get("holders.nodes.#.user.id")))
	logged := apitest.NewSession(t, c.db.primary.URL()).
		Number(`SELECT sum(size) FROM events WHERE kind = 'seats.assigned'`)
	if peak := group.Get("seatUsage.peak").Int(); peak > planSeats ||
		len(holders) != min(boughtSeats, len(all.present)) || logged != int64(1+len(given)) {
		t.Errorf("the peak is %d, %d of %d members hold a seat, and %d of %d seats given were heard of",
			peak, len(holders), len(all.present), len(given), logged-1)
	}
	for _, other := range others {
		other.check(ctx, c)
	}
	wantCheckClean(t, c.db.primary.URL())
	t.Logf("faults %v: %d added, %d removed, %d refused for lack of seats, %d calls repeated",
		caused, len(all.added), len(all.removed), all.refused, c.retries.Load())
	t.Logf("%d seats given and %d taken, %d resumptions", len(given), len(taken), c.resumptions.Load())
}

// replay follows people into and out of a set that starts with the owner. Nobody may enter twice or
// leave without having entered, and the set may never pass its limit or differ from an event's count.
func replay(t *testing.T, events []gjson.Result, enter, leave string, limit int) (entered, left, remaining []string) {
	t.Helper()
	inside, ever := map[string]bool{"ana": true}, map[string]bool{"ana": true}
	for _, event := range events {
		for _, id := range apitest.Texts(event.Get("users.#.id")) {
			switch action := event.Get("action").String(); {
			case action == enter && !ever[id]:
				inside[id], ever[id], entered = true, true, append(entered, id)
			case action == leave && inside[id]:
				delete(inside, id)
				left = append(left, id)
			case action == enter || action == leave:
				t.Fatalf("%s repeats an event or follows a lost one", event.Raw)
			}
		}
		if used := event.Get("seatsUsed"); len(inside) > limit || used.Exists() && used.Int() != int64(len(inside)) {
			t.Fatalf("%d of %d seats are taken after %s", len(inside), limit, event.Raw)
		}
	}
	return entered, left, slices.Collect(maps.Keys(inside))
}

func wantSame(t *testing.T, what string, got, want []string) {
	t.Helper()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("%s:\ngot  %v\nwant %v", what, got, want)
	}
}

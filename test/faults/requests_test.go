package faults

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// queueSeats is the plan of the group queue, whose owner takes one seat.
const queueSeats = 3

// askers has new people join the group queue by a link and, once enough of them wait, removes the
// member who joined first. It is the group's only writer, so everyone gets in in the order of asking.
type askers struct {
	token string
	// asked has the acknowledged askers in order, and the first removed of them have been removed.
	asked   []string
	removed int
}

func newAskers(host *apitest.Client) *askers {
	host.NewGroup("queue", "ana")
	host.Plan("queue", queueSeats)
	link := host.Mutate("createJoinLink", V{"groupId": "queue", "needsApproval": false}, "token")
	return &askers{token: link.Get("token").Str}
}

func (a *askers) step(ctx context.Context, c *cluster, random *rand.Rand) {
	if len(a.asked)-a.removed > queueSeats+random.IntN(4) {
		oldest := a.asked[a.removed]
		for ctx.Err() == nil {
			const member = `query($id: ID!) { group(id: "queue") { member(userId: $id) { role } } }`
			if c.send(ctx, member, V{"id": oldest}).Get("data.group.member.role").Exists() {
				break
			}
		}
		c.send(ctx, apitest.Mutation("removeMembers", "id"), V{"input": V{"groupId": "queue", "userIds": oldest}})
		a.removed++
		return
	}
	id := fmt.Sprint("asker-", len(a.asked))
	c.send(ctx, apitest.Mutation("upsertUsers", "id"), V{"input": V{"users": V{"id": id, "username": id}}})
	c.mutateAs(ctx, c.tokenOf(ctx, id), "join", V{"token": a.token})
	a.asked = append(a.asked, id)
}

// check wants the oldest askers in, the others waiting in order, and one use for each however often it was sent.
func (a *askers) check(ctx context.Context, c *cluster) {
	c.t.Helper()
	c.awaitSettled(ctx, "queue")
	group := c.send(ctx, `{ group(id: "queue") { seatUsage { peak } joinLinks { uses }
		people(sort: JOINED_ASC) { nodes { user { id } } }
		requests { nodes { user { id } } } } }`, nil).Get("data.group")
	left := a.asked[a.removed:]
	in := min(len(left), queueSeats-1)
	apitest.Equal(c.t, fmt.Sprint(apitest.Texts(group.Get("people.nodes.#.user.id"))[1:]), fmt.Sprint(left[:in]))
	apitest.Equal(c.t, fmt.Sprint(apitest.Texts(group.Get("requests.nodes.#.user.id"))), fmt.Sprint(left[in:]))
	apitest.Equal(c.t, int(group.Get("joinLinks.0.uses").Int()), len(a.asked))
	if peak := group.Get("seatUsage.peak").Int(); peak > queueSeats {
		c.t.Errorf("requests took the peak to %d of %d seats", peak, queueSeats)
	}
	c.t.Logf("%d asked to join, and %d were removed to make room", len(a.asked), a.removed)
}

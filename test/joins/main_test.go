// Package joins tests requests, join links and domains through the API, as docs/reference/joining.md describes them.
package joins

import (
	"maps"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }

// team is a server with the group acme, which ana owns.
type team struct {
	*apitest.Node
	t   *testing.T
	ana *apitest.Client
}

// newTeam gives acme a plan of so many seats, or for zero none.
func newTeam(t *testing.T, seats int, flags ...string) team {
	t.Helper()
	t.Parallel()
	node := apitest.Start(t, flags...)
	tm := team{node, t, node.Host.NewGroup("acme", "ana")}
	if seats > 0 {
		node.Host.Plan("acme", seats)
	}
	return tm
}

func inAcme(input V) V {
	full := V{"groupId": "acme"}
	maps.Copy(full, input)
	return full
}

// user creates a user at example.com if need be.
func (tm team) user(id string) *apitest.Client { return tm.Host.As(tm.Host.Users(id)[0]) }

type link struct{ id, token string }

func makeLink(by *apitest.Client, input V) link {
	by.T.Helper()
	made := by.Mutate("createJoinLink", inAcme(input), "token joinLink { id }")
	return link{made.Get("joinLink.id").Str, made.Get("token").Str}
}

func (k link) input() V { return V{"token": k.token} }

// ask has a user join, checks the state that they get, and returns the request's id.
func (tm team) ask(userID string, input V, state string) string {
	tm.t.Helper()
	request := tm.user(userID).Mutate("join", input, "id state")
	apitest.Equal(tm.t, request.Get("state").Str, state)
	return request.Get("id").Str
}

func (tm team) askSeat(userID string) string {
	tm.t.Helper()
	return tm.user(userID).Mutate("requestSeat", inAcme(V{"addOn": apitest.AddOn}), "id").Get("id").Str
}

// decide has ana decide, and returns the states.
func (tm team) decide(approve bool, ids ...string) string {
	tm.t.Helper()
	return words(tm.ana.Mutate("decideRequests", inAcme(V{"requestIds": ids, "approve": approve}), "state").
		Get("#.state"))
}

func (tm team) remove(by *apitest.Client, userIDs ...string) {
	tm.t.Helper()
	by.Mutate("removeMembers", inAcme(V{"userIds": userIDs}), "id")
}

// buy buys seats that are assigned only by hand.
func (tm team) buy(quantity int) {
	tm.t.Helper()
	input := V{"addOn": apitest.AddOn, "name": "Duo", "quantity": quantity, "autoAssign": false}
	tm.Host.Mutate("purchaseAddOn", inAcme(input), "name")
}

func words(list gjson.Result) string { return strings.Join(apitest.Texts(list), " ") }

// wantRequests checks whose requests are in a state, oldest first, once the jobs are done.
func (tm team) wantRequests(state, userIDs string) {
	tm.t.Helper()
	tm.Host.Settle("acme")
	list := tm.Host.Group("acme", "requests(state: "+state+", first: 100) { totalCount nodes { user { id } } }")
	apitest.Equal(tm.t, words(list.Get("requests.nodes.#.user.id")), userIDs)
	apitest.Equal(tm.t, int(list.Get("requests.totalCount").Int()), len(strings.Fields(userIDs)))
}

// wantTimeline checks the newest entries, oldest first.
func (tm team) wantTimeline(sentences ...string) {
	tm.t.Helper()
	all := apitest.Texts(tm.Host.Group("acme", "timeline { nodes { summary } }").
		Get("timeline.nodes.#.summary|@reverse"))
	apitest.Equal(tm.t, strings.Join(all[len(all)-len(sentences):], "\n"), strings.Join(sentences, "\n"))
}

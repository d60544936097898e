// Package model runs seeded random sequences of every mutation, and checks what must always hold.
// Try more with: go test ./test/model -seeds 100
package model

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/graph"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

type V = apitest.V

var seeds = flag.Uint64("seeds", 5, "how many random sequences each test runs")

func TestMain(m *testing.M) { apitest.Main(m) }

// world is two customers who share their users.
type world struct {
	*apitest.Node
	*rand.Rand
	t     *testing.T
	roles []role
	theme []string
	// hasFreePlan says whether the product file has one.
	hasFreePlan bool
	// reached counts the calls that were accepted and the rarer situations, for -v to show.
	reached map[string]int
	// states has each top-level group as the last check found it.
	states  map[string]gjson.Result
	replays map[string]*replay
	// links are outcomes of invitations, live or not.
	links     []link
	joinLinks []link
	history   []string
	lastCode  string
	// named has a user's id and an add-on, if an invitation may have put them in line for it.
	named map[string]bool
	// inviters has the id of each invitation's inviter, and unbounded the requests that rest on nothing but a cap.
	inviters  map[string]string
	unbounded map[string]bool

	// commands is the data as the command line opens it.
	commands *store.Store
	sql      *apitest.Session

	// made has the ids of the users (u) and groups (g) that acme's directory has made.
	made           map[string][]string
	records        map[string]listed
	directoryTurn  sync.Mutex
	directoryToken string
	tokensMade     int

	stripe     *stripetest.Account
	stripeTurn sync.Mutex
	// subscriptions has the id of each customer's, and delivered counts the account's events that were sent.
	subscriptions map[string]string
	delivered     int
}

type link struct {
	groupID, id, token, email string
	// unbounded is set on a join link with no limit of uses.
	unbounded bool
}

var tops = []string{"acme", "rival"}

func eachSeed(t *testing.T, run func(*world)) {
	t.Parallel()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, uint64(len(t.Name()))))
			clock := apitest.NewClock()
			account := stripetest.Start(t, clock.Now)
			productFile := randomProduct(t, seed, random)
			node := apitest.StartWith(t, apitest.Setup{Clock: clock, Flags: append(account.Flags(),
				"--retention-days=3650", fmt.Sprint("--open-directory=", seed%2 == 1), saveProduct(t, productFile))})
			w := &world{
				Node: node, Rand: random, roles: rolesOf(node.Host), theme: themes[seed%uint64(len(themes))],
				t: t, states: map[string]gjson.Result{}, replays: map[string]*replay{},
				named: map[string]bool{}, inviters: map[string]string{}, unbounded: map[string]bool{},
				made: map[string][]string{}, sql: apitest.NewSession(t, node.Database),
				stripe: account, subscriptions: map[string]string{},
				hasFreePlan: strings.Contains(productFile, "freePlan"), reached: map[string]int{},
			}
			w.openStore()
			t.Cleanup(func() {
				if t.Log(w.reached); t.Failed() {
					t.Log("the last calls:\n" + strings.Join(w.history[max(0, len(w.history)-30):], "\n"))
				}
			})
			w.Host.Users(users...)
			w.Host.Mutate("upsertUsers", V{"users": V{"id": "u1", "username": nil}}, "id")
			for _, top := range tops {
				w.Host.NewGroup(top, "u0")
				w.replays[top] = newReplay(w.Host, top, w.Host.Cursor(top))
				w.Host.Plan(top, 5)
				w.Host.Buy(top, 2)
				w.Host.Mutate("setDomains", V{"groupId": top, "domains": "example.com"}, "id")
				w.Host.Mutate("updateJoinPolicy", V{"groupId": top, "domainJoin": "OPEN"}, "id")
			}
			w.Host.Add("acme", w.role(), "u1", "u3")
			for _, id := range children {
				w.Host.NewChild(parents[id], id, "GROUP")
			}
			w.check(false)
			run(w)
			for _, top := range tops {
				w.replays[top].wantComplete(w.states[top])
			}
		})
	}
}

// run makes the calls at once, and reports whether any of them may have changed something.
func (w *world) run(calls ...call) (changed bool) {
	responses := make([]apitest.Response, len(calls))
	var running sync.WaitGroup
	for i, c := range calls {
		running.Go(func() {
			var err error
			if other := otherWays[c.name]; other != nil {
				if !other(w, c.input) {
					responses[i].Result = gjson.Parse(`{"errors": [{"extensions": {"code": "INVALID_INPUT"}}]}`)
				}
			} else if responses[i], err = c.by.Send(apitest.Mutation(c.name, c.selection),
				V{"input": c.input}); err != nil {
				w.t.Error(err)
			}
		})
	}
	running.Wait()
	for i, c := range calls {
		code := responses[i].Code()
		w.history = append(w.history, fmt.Sprintf("%s %v as %q: %s", c.name, c.input, c.by.ID, code))
		if !slices.Contains(expected, code) {
			w.t.Fatalf("%s failed: %s", c.name, responses[i].Raw)
		}
		if code == "" {
			w.reach(c.name)
		}
		w.lastCode, changed = code, changed || code == "" && c.input["dryRun"] != true
		if addOn, isNamed := c.input["addOns"].(string); isNamed {
			for _, id := range c.input["userIds"].([]string) {
				w.named[id+addOn] = true
			}
		}
		answer := responses[i].Get("data.@values.0")
		w.noteSay(c, answer)
		if id := answer.Get("joinLink.id").Str; id != "" {
			w.joinLinks = append(w.joinLinks, link{
				groupID: c.input["groupId"].(string), id: id, token: answer.Get("token").Str,
				unbounded: c.input["maxUses"] == nil,
			})
		}
		for _, outcome := range append(answer.Get("outcomes").Array(), answer) {
			if invitation := outcome.Get("invitation"); outcome.Get("token").Str != "" && invitation.Exists() {
				w.links = append(w.links, link{
					c.input["groupId"].(string), invitation.Get("id").Str, outcome.Get("token").Str,
					invitation.Get("email").Str, false,
				})
				if c.name != "createInvitationLink" {
					w.inviters[invitation.Get("id").Str] = c.by.ID
				}
			}
		}
	}
	return changed
}

func (w *world) reach(what string) { w.reached[what]++ }

var expected = []string{
	"", "UNAUTHENTICATED", "FORBIDDEN", "NOT_FOUND", "INVALID_INPUT", "ALREADY_EXISTS",
	"CONFLICT", "NOT_ENOUGH_SEATS", "NOT_ELIGIBLE", "LAST_OWNER", "PURCHASE_INACTIVE", "INVITATION_EXPIRED",
	"PAYMENT_DECLINED",
}

func TestEveryPromiseHoldsAfterEachRandomCall(t *testing.T) {
	eachSeed(t, func(w *world) {
		for step := range 200 {
			c, before, tokens := w.draw(), fmt.Sprint(w.states), w.tokensMade
			wantAsPreviewed := w.preview(c)
			changed := w.run(c) || w.tokensMade > tokens
			w.check(c.capped(), c)
			wantAsPreviewed()
			w.explainAnyone()
			if after := fmt.Sprint(w.states); !changed && after != before {
				w.t.Fatalf("a refused call or a dry run changed\n%s\nto\n%s", before, after)
			}
			if step%100 == 99 {
				w.moveOut()
			}
		}
	})
}

func TestEveryPromiseHoldsAfterParallelRandomCallsOnTwoNodes(t *testing.T) {
	eachSeed(t, func(w *world) {
		second := apitest.StartWith(w.t, w.Setup)
		for round := range 40 {
			capped := round%3 != 0
			var calls []call
			for len(calls) < 12 {
				if c := w.draw(); (c.capped() || !capped) && c.name != rolesMove && c.name != importMove {
					c.by = new(*c.by)
					if w.IntN(2) == 0 {
						c.by.URL = second.URL
					}
					calls = append(calls, c)
				}
			}
			w.run(calls...)
			w.check(capped)
		}
		w.moveOut()
	})
}

func TestEveryMutationIsDrawn(t *testing.T) {
	for _, field := range new(graph.Resolver).Schema(&product.Default().Roles).Schema().Mutation.Fields {
		if !slices.ContainsFunc(moves, func(m move) bool { return m.name == field.Name }) {
			t.Errorf("%s has no entry in moves", field.Name)
		}
	}
}

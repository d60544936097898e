package clients

import (
	"strings"
	"sync"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

var ana, bo = question{"acme", "ana", apitest.AddOn}, question{"acme", "bo", apitest.AddOn}

// scene is a customer with two holders, and a host that reaches it through a proxy with a CHECK key.
type scene struct {
	*host
	node  *apitest.Node
	proxy *proxy
}

func newScene(t *testing.T, p program) scene {
	t.Helper()
	node := apitest.Start(t)
	node.Host.NewGroup("acme", "ana")
	node.Host.Add("acme", "DEVELOPER", "bo")
	node.Host.Buy("acme", 2)
	proxy := startProxy(t, node.URL)
	return scene{p.start(t, proxy.url, node.Host.Key("web", "CHECK").Token, apitest.Patience/2), node, proxy}
}

// warm checks until the answer comes without a call.
func (s scene) warm(q question) {
	s.t.Helper()
	apitest.Until(s.t, "a check makes no call", func() bool {
		calls := s.proxy.checkCalls.Load()
		return s.check(q).Get("allowed").Bool() && s.proxy.checkCalls.Load() == calls
	})
}

func (s scene) loseServer() {
	s.proxy.leadTo()
	s.proxy.cut()
}

func answersFromMemory(t *testing.T, p program) {
	s := newScene(t, p)
	s.warm(bo)
	apitest.Want(t, s.check(bo).Get("[reason,role,addOns,overLimit,rootGroupId,stale]"),
		`["OK", "DEVELOPER", ["`+apitest.AddOn+`"], false, "acme", false]`)
	apitest.Until(t, "the use is recorded", func() bool {
		return s.node.Host.Group("acme", `member(userId: "bo") { seats { lastUsedAt } }`).
			Get("member.seats.0.lastUsedAt").Str != ""
	})
	s.node.Host.Mutate("removeMembers", V{"groupId": "acme", "userIds": []string{"bo"}}, "id")
	s.await(bo, "allowed,reason,stale", `[false, "NOT_A_MEMBER", false]`)
}

func survivesAnOutage(t *testing.T, p program) {
	s := newScene(t, p)
	s.warm(bo)
	s.loseServer()
	s.await(bo, "allowed,role,stale", `[true, "DEVELOPER", true]`)
	apitest.Want(t, s.check(ana).Get("[allowed,reason,stale]"), `[false, "UNAVAILABLE", true]`)

	s.node.Host.Mutate("setSuspended", V{"groupId": "acme", "userIds": []string{"bo"}, "suspended": true}, "id")
	s.proxy.leadTo(s.node.URL)
	s.warm(ana)
	apitest.Want(t, s.check(bo).Get("[reason,stale]"), `["SUSPENDED", false]`)
}

func stopsWithItsKey(t *testing.T, p program) {
	s := newScene(t, p)
	s.warm(bo)
	s.node.Host.Mutate("revokeApiKey", V{"apiKeyId": s.node.Host.Do(`{ apiKeys { id } }`, nil).Get("0.id").Str}, "")
	s.await(bo, "error", `["UNAUTHENTICATED"]`)
	s.loseServer()
	apitest.Want(t, s.check(bo), `{"error": "UNAUTHENTICATED"}`)
}

func isolatesBadQuestions(t *testing.T, p program) {
	s := newScene(t, p)
	var checks sync.WaitGroup
	for i := range 40 {
		checks.Go(func() {
			// An unknown group's answer is never kept, so each of these goes to the server.
			q, want := question{strings.Repeat("x", i), "bo", ""}, `["NOT_A_MEMBER"]`
			if i%10 == 5 {
				q.groupID, want = "nul\x00", `["INVALID_INPUT"]`
			}
			if got := s.check(q).Get("[reason,error]").Raw; got != want {
				t.Errorf("%q gave %s, want %s", q, got, want)
			}
		})
	}
	checks.Wait()
}

func gatesOnRolesAndPlans(t *testing.T, p program) {
	s, q := newScene(t, p), question{"acme", "bo", ""}
	// changed makes a change while the client has the answer in memory, and waits for what the route then says.
	changed := func(mutation string, input V, fields, want string) {
		t.Helper()
		s.warm(q)
		input["groupId"] = "acme"
		s.node.Host.Mutate(mutation, input, "__typename")
		apitest.Until(t, "the route says "+want, func() bool { return s.edit(q).Get(fields).Raw == want })
	}
	s.node.Host.Plan("acme", 5)
	s.await(q, "roles,plan", `[["DEVELOPER"], "Premium"]`)
	apitest.Want(t, s.edit(q), `{"reason": "ROLE_REQUIRED", "requiredRoles": ["MAINTAINER", "OWNER"]}`)
	changed("updateMembers", V{"userIds": []string{"bo"}, "role": "MAINTAINER"},
		"[allowed,roles]", `[true,["MAINTAINER"]]`)
	changed("setPlan", V{"name": "Basic"}, "[reason,requiredPlans]", `["PLAN_REQUIRED",["Premium"]]`)
	changed("setPlan", V{"name": "Premium"}, "[allowed,plan]", `[true,"Premium"]`)
	changed("updateMembers", V{"userIds": []string{"bo"}, "role": "REPORTER"}, "reason", `"ROLE_REQUIRED"`)
}

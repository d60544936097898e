package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	hostileGroup = 20_000
	// How many times its idle median another customer's call may take.
	mostMedian, mostP95 = 3, 20
)

// load is what one caller sends from all its connections, each again as soon as it is answered.
type load struct {
	name    string
	request func(n int) []byte
}

func aliased(count int, field string) string {
	return strings.Join(each(0, count, func(i int) string { return fmt.Sprintf("a%d: %s", i, field) }), " ")
}

func hostileLoads(g *group, guest, owner string) []load {
	same := func(call []byte) func(int) []byte { return func(int) []byte { return call } }
	inGroup := func(selection string) func(int) []byte {
		return same(request(guest, groupDocument(selection), object{"id": g.id}))
	}
	const search = `members(search: "a") { totalCount nodes { role } }`
	ownCheck := fmt.Sprintf(`seatCheck(groupId: %q, userId: %q) { allowed }`, g.id, userID(1))
	people, repeated := each(2, 2+callSize, userID), strings.Repeat("id ", 500)
	return []load{
		{"400 aliased searches", inGroup(aliased(400, search))},
		{"A search in each of 100 subgroups", inGroup(`children(first: 100) { nodes { ` + search + ` } }`)},
		{"60 aliased pages of 500", inGroup(aliased(60, `members(first: 500) { nodes { source { settled } } }`))},
		{"300 aliased seat checks", same(request(guest, "{"+aliased(300, ownCheck)+"}", nil))},
		{"New documents that are slow to validate", func(n int) []byte {
			return request(guest, fmt.Sprintf("{ a%d: viewer { %s } }", n, repeated), nil)
		}},
		{"Exports", same(httpRequest("GET /groups/"+g.id+"/-/members.csv", guest, "text/plain", nil))},
		{"An owner's changes of 10,000 people", func(n int) []byte {
			input := object{"groupId": g.id, "userIds": people, "role": []string{"GUEST", "REPORTER"}[n%2]}
			return request(owner, mutation("updateMembers", "id"), object{"input": input})
		}},
	}
}

// measureHostile times another customer's checks and writes beside each load, with the default limits.
// Each load meets a new process, and so has all of its budget to spend.
func measureHostile(s *system) {
	lifted := budgets
	defer func() { budgets = lifted; s.restart() }()
	budgets = nil
	s.restart()
	large, small := s.newGroups(1, hostileGroup, "GUEST", true)[0], s.newGroups(1, 100, "DEVELOPER", true)[0]
	tokens := s.needTokens(2)
	s.parallel(1, func(i int) bool { return i < 100 }, func(c *client, i int) {
		c.mutate("createGroup", object{"name": "Team", "path": fmt.Sprint("team-", i), "parentId": large.id}, "id")
	})
	s.rest()

	rows := [][]string{{"One caller sends", "Refused", "Check: median", "p95", "Write: median", "p95", "Met"}}
	for _, l := range hostileLoads(large, tokens[1], tokens[0]) {
		if !matches(l.name) {
			continue
		}
		progress("hostile: %s", l.name)
		s.restart()
		idle := s.timeNeighbour(small, scale.period/2)
		stop := s.unleash(l)
		busy := s.timeNeighbour(small, 5*scale.period/2)
		row, met := []string{l.name, stop()}, true
		for kind := range idle {
			usual := quantile(idle[kind], 0.5)
			median, p95 := quantile(busy[kind], 0.5)/usual, quantile(busy[kind], 0.95)/usual
			row, met = append(row, times(median), times(p95)), met && median <= mostMedian && p95 <= mostP95
		}
		rows = append(rows, append(row, verdict(met)))
	}
	publish("hostile", rows, fmt.Sprintf(
		"Against the idle median; the targets are %d× and %d×. No check or write failed.",
		mostMedian, mostP95))
}

// timeNeighbour gives the milliseconds of checks and of writes. Any failure ends the run.
func (s *system) timeNeighbour(g *group, period time.Duration) (took [2][]float64) {
	c := s.dial(serviceKey)
	defer c.Close()
	for n, start := 0, time.Now(); time.Since(start) < period; n++ {
		change := object{"groupId": g.id, "userIds": []string{userID(5)}, "role": []string{"GUEST", "REPORTER"}[n%2]}
		for kind, call := range [][]byte{
			request(serviceKey, checkDocument, object{"groupId": g.id, "userId": userID(n % g.size)}),
			request(serviceKey, mutation("updateMembers", "id"), object{"input": change}),
		} {
			// With a pause between calls, a slow stretch weighs about as much as it lasts.
			time.Sleep(5 * time.Millisecond)
			began := time.Now()
			c.expect(call, `"data":`)
			took[kind] = append(took[kind], milliseconds(time.Since(began)))
		}
	}
	return took
}

// unleash starts a load. stop hangs up, and says how many of its answers were refusals.
func (s *system) unleash(l load) (stop func() string) {
	ctx, cancel := context.WithCancel(context.Background())
	var callers sync.WaitGroup
	var sent, answered, refused atomic.Int64
	for range clients {
		callers.Go(func() {
			for ctx.Err() == nil {
				body := exchangeOnce(ctx, s.addr, l.request(int(sent.Add(1))))
				if bytes.Contains(body, []byte(`"retryAfter"`)) {
					refused.Add(1)
				} else if bytes.Contains(body, []byte(`"INVALID_INPUT"`)) || bytes.Contains(body, []byte(`"limit"`)) {
					fatal("the load %q is not legal: %.300s", l.name, body)
				}
				if body != nil {
					answered.Add(1)
				}
			}
		})
	}
	return func() string {
		cancel()
		callers.Wait()
		return fmt.Sprintf("%s of %s", figure(int(refused.Load())), figure(int(answered.Load())))
	}
}

// exchangeOnce returns the body of the answer, or nil if the connection ended first.
func exchangeOnce(ctx context.Context, addr string, call []byte) []byte {
	conn := must(net.Dial("tcp", addr))
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	_, _ = conn.Write(call) // a refusal may come before all of it is sent
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return body
}

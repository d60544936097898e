package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	seatwarden "github.com/seatwarden/seatwarden/clients/go"
)

// customerSize is the people in each customer of this workload. They all hold a seat.
const customerSize = 50

// hosts measures seat checks from memory, on a database of its own.
type hosts struct {
	*system
	// people is everyone, customer by customer. Most checks come from the first tenth.
	people []seatwarden.Question
	writes atomic.Int64
}

func measureClients() {
	h := &hosts{system: &system{name: "clients"}}
	h.start()
	defer h.stop()
	h.seed(2 * scale.groups)
	rows := [][]string{{"Case", "Figure", "Beside", "Ratio", "Target", "Met"}}
	for _, measure := range []func() [][]string{h.warmRows, h.mixedRows, h.removalRows, h.writerRows, h.addOnRows} {
		rows = append(rows, measure()...)
		progress("clients: %s", strings.Join(rows[len(rows)-1], "; "))
	}
	publish("clients", rows, fmt.Sprintf("%s users in %s customers. Medians of %d. "+
		"The clients share the cores with the nodes and PostgreSQL.",
		figure(len(h.people)), figure(len(h.people)/customerSize), options.Rounds))
}

func (h *hosts) seed(customers int) {
	progress("clients: seeding %s customers", figure(customers))
	h.needUsers(customers * customerSize)
	h.people = each(0, customers*customerSize, func(n int) seatwarden.Question {
		return seatwarden.Question{GroupID: fmt.Sprint("customer", n/customerSize), UserID: userID(n), AddOn: addOn}
	})
	h.parallel(16, func(i int) bool { return i < customers }, func(c *client, i int) {
		first := i * customerSize
		id := h.people[first].GroupID
		c.mutate("createGroup", object{"id": id, "name": id, "path": id, "ownerId": userID(first)}, "id")
		c.mutate("setPlan", object{"groupId": id, "name": "Premium", "seats": ample}, "seats")
		c.mutate("purchaseAddOn", object{"groupId": id, "addOn": addOn, "quantity": ample}, "quantity")
		c.add(id, "DEVELOPER", each(first+1, first+customerSize, userID))
		c.settle(id)
	})
	administer(h.database(), `CREATE TABLE host_seats AS SELECT g.id AS group_id, user_id, add_on, state
		FROM seats JOIN groups g USING (root_id)`, `ALTER TABLE host_seats ADD PRIMARY KEY (group_id, user_id, add_on)`)
	h.rest()
}

// medianOf takes turns at the measurements, and gives each one's median.
func medianOf(measurements ...func() float64) []float64 {
	return columnMedians(each(0, options.Rounds, func(int) []float64 {
		return each(0, len(measurements), func(i int) float64 { return measurements[i]() })
	}))
}

func atLeast(name, value, beside string, ratio, target float64) []string {
	return []string{name, value, beside, times(ratio), fmt.Sprintf("%g×", target), verdict(ratio >= target)}
}

func atMost(name, value, beside string, ratio, target float64) []string {
	return []string{name, value, beside, times(ratio), fmt.Sprintf("under %g×", target), verdict(ratio < target)}
}

func newHost(node *process) *seatwarden.Client {
	// A slow call must show in the figures, and not as a stale answer.
	return must(seatwarden.New(seatwarden.Options{URL: "http://" + node.addr, Key: serviceKey, Timeout: patience}))
}

func mustAllow(host *seatwarden.Client, q seatwarden.Question) {
	if answer, err := host.Check(context.Background(), q); !answer.Allowed || answer.Stale {
		fatal("the client answered %v with %+v, %v", q, answer, err)
	}
}

// settlingPeriods is how long a client runs before it is measured. By then the day's uses are reported, and
// its memory has reached a balance between the checks that fill it and the writes that empty it.
const settlingPeriods = 6

// warmUp checks everyone once.
func warmUp(host *seatwarden.Client, people []seatwarden.Question) {
	together(func(caller int) {
		for n := caller; n < len(people); n += clients {
			mustAllow(host, people[n])
		}
	})
}

// together runs work on each of the benchmark's callers.
func together(work func(caller int)) {
	var callers sync.WaitGroup
	for caller := range clients {
		callers.Go(func() { work(caller) })
	}
	callers.Wait()
}

// inNode is the median checks a second of one Node.js client, once it has settled.
func (h *hosts) inNode(people, callers int) float64 {
	cmd := exec.Command("node", nodePeers+"seat-client.js", "http://"+h.addr, addOn, strconv.Itoa(people),
		strconv.Itoa(customerSize), strconv.Itoa(callers), strconv.FormatInt(scale.period.Milliseconds(), 10),
		strconv.Itoa(settlingPeriods), strconv.Itoa(options.Rounds))
	cmd.Env, cmd.Stderr = append(os.Environ(), "SERVICE_KEY="+serviceKey), os.Stderr
	return must(strconv.ParseFloat(strings.TrimSpace(string(must(cmd.Output()))), 64))
}

func checkRequest(q seatwarden.Question) []byte {
	return request(serviceKey, checkDocument, object{"groupId": q.GroupID, "userId": q.UserID, "addOn": q.AddOn})
}

// pick draws nine in ten from the first tenth.
func pick(people int) int {
	if rand.IntN(10) > 0 {
		return rand.IntN(people / 10)
	}
	return people/10 + rand.IntN(people-people/10)
}

// repeat does work for a period, and returns how often. It reads the clock only once for each step.
func repeat(step int, work func()) (count int) {
	for start := time.Now(); time.Since(start) < scale.period; count += step {
		for range step {
			work()
		}
	}
	return count
}

func microsecondsEach(step int, work func()) float64 {
	start := time.Now()
	count := repeat(step, work)
	return time.Since(start).Seconds() * 1e6 / float64(count)
}

// write changes someone's role in any customer, which drops that customer's answers.
func (h *hosts) write(c *client) {
	n, customers := int(h.writes.Add(1)), len(h.people)/customerSize
	// A stride that shares no factor with the number of customers visits them all before any comes again.
	q := h.people[n*7%customers*customerSize+1]
	role := []string{"MAINTAINER", "DEVELOPER"}[n/customers%2]
	c.mutate("updateMembers", object{"groupId": q.GroupID, "userIds": []string{q.UserID}, "role": role}, "id")
}

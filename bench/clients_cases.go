package main

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	seatwarden "github.com/seatwarden/seatwarden/clients/go"
)

const allowed = `"allowed":true`

// idleCheck is the microseconds of a check over HTTP, one at a time.
func (h *hosts) idleCheck() float64 {
	requests := each(0, len(h.people)/10, func(n int) []byte { return checkRequest(h.people[n]) })
	c := h.dial(serviceKey)
	defer c.Close()
	return microsecondsEach(1, func() { c.expect(requests[pick(len(requests))], allowed) })
}

func (h *hosts) warmRows() (rows [][]string) {
	ctx, people := context.Background(), h.people[:len(h.people)/10]
	host, own := newHost(h.process), connect(h.database())
	defer host.Close()
	defer own.Close(ctx)
	warmUp(host, people)
	time.Sleep(scale.period)
	warmCheck := func() { mustAllow(host, people[pick(len(people))]) }
	ownQuery := func() {
		const query = `SELECT state = 'ASSIGNED' FROM host_seats WHERE group_id = $1 AND user_id = $2 AND add_on = $3`
		q := people[pick(len(people))]
		check(own.QueryRow(ctx, query, q.GroupID, q.UserID, q.AddOn).Scan(new(bool)))
	}
	inNode := 1e6 / h.inNode(len(people), 1)
	took := medianOf(
		func() float64 { return microsecondsEach(1000, warmCheck) },
		func() float64 { return inNode },
		h.idleCheck,
		func() float64 { return microsecondsEach(1, ownQuery) })
	for i, language := range []string{"Go", "Node.js"} {
		value := figure(took[i]*1000) + " ns"
		rows = append(rows,
			atLeast("A warm check in "+language, value, "over HTTP: "+figure(took[2])+" µs", took[2]/took[i], 100),
			atLeast("", value, "the host's own query: "+figure(took[3])+" µs", took[3]/took[i], 30))
	}
	headline("Your app checks a seat, in its own process",
		figure(took[0]*1000)+" ns in Go, "+figure(took[1]*1000)+" ns in Node.js",
		"a query to its own PostgreSQL: "+figure(took[3])+" µs")
	headline("Your app checks a seat over HTTP", figure(took[2])+" µs", "")
	allocations := int(testing.AllocsPerRun(100_000, warmCheck))
	return append(rows,
		[]string{"Allocations of one in Go", figure(allocations), "", "", "0", verdict(allocations == 0)})
}

func (h *hosts) mixedRows() (rows [][]string) {
	const writers, writesPerSecond = 8, 100
	var finished atomic.Bool
	start, writesBefore, written := time.Now(), h.writes.Load(), make(chan int)
	go func() {
		written <- h.parallel(writers, func(int) bool { return !finished.Load() }, func(c *client, i int) {
			time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / writesPerSecond)))
			h.write(c)
		})
	}()
	requests := each(0, len(h.people), func(n int) []byte { return checkRequest(h.people[n]) })
	inGo := func() float64 {
		host := newHost(h.process)
		defer host.Close()
		warmUp(host, h.people)
		oneCheck := func() { mustAllow(host, h.people[pick(len(h.people))]) }
		rates := each(0, settlingPeriods+options.Rounds, func(int) float64 {
			var count atomic.Int64
			began := time.Now()
			together(func(int) { count.Add(int64(repeat(100, oneCheck))) })
			return float64(count.Load()) / time.Since(began).Seconds()
		})
		return quantile(rates[settlingPeriods:], 0.5)
	}
	rates := append([]float64{inGo(), h.inNode(len(h.people), clients)}, medianOf(func() float64 {
		return h.rate(scale.period, func(c *client, _ int) { c.expect(requests[pick(len(requests))], allowed) })[0]
	})...)
	finished.Store(true)
	<-written
	writeRate := float64(h.writes.Load()-writesBefore) / time.Since(start).Seconds()
	for i, language := range []string{"Go", "Node.js"} {
		name := fmt.Sprintf("%d callers in %s, under %.0f writes/s", clients, language, writeRate)
		rows = append(rows,
			atLeast(name, figure(rates[i])+" checks/s", "over HTTP: "+figure(rates[2]), rates[i]/rates[2], 20))
	}
	return rows
}

// removalRows times from the reply to a removal, which is the first that a caller knows of its commit.
func (h *hosts) removalRows() [][]string {
	idle := medianOf(h.idleCheck)[0]
	other := launchProduct(h.name+"-other", h.database())
	defer other.stop()
	host, c := newHost(other), h.dial(serviceKey)
	defer host.Close()
	defer c.Close()
	leaver := func(i int) seatwarden.Question { return h.people[len(h.people)-1-i*customerSize] }
	delays := each(0, scale.single, func(i int) float64 {
		q := leaver(i)
		time.Sleep(20 * time.Millisecond)
		mustAllow(host, q)
		c.mutate("removeMembers", object{"groupId": q.GroupID, "userIds": []string{q.UserID}}, "id")
		removed := time.Now()
		for must(host.Peek(context.Background(), q)).Allowed {
			time.Sleep(100 * time.Microsecond)
		}
		return milliseconds(time.Since(removed))
	})
	for i := range scale.single {
		c.add(leaver(i).GroupID, "DEVELOPER", []string{leaver(i).UserID})
		c.settle(leaver(i).GroupID)
	}
	p99 := quantile(delays, 0.99)
	headline("A removal reaches your app's process",
		figure(quantile(delays, 0.5))+" ms, and "+figure(p99)+" ms at p99", "")
	return [][]string{atMost("From a removal to a refusal, through another node",
		fmt.Sprintf("p99 %s ms, median %s", figure(p99), figure(quantile(delays, 0.5))),
		"an idle check over HTTP: "+figure(idle)+" µs", p99*1000/idle, 25)}
}

func (h *hosts) writerRows() [][]string {
	writesWith := func(connected int) func() float64 {
		return func() float64 {
			for range connected {
				host := newHost(h.process)
				defer host.Close()
				must(host.Peek(context.Background(), h.people[0]))
			}
			return h.rate(scale.period, func(c *client, _ int) { h.write(c) })[0]
		}
	}
	rates := medianOf(writesWith(100), writesWith(0))
	return [][]string{atLeast("Writes with 100 clients connected", figure(rates[0])+" writes/s",
		"with none: "+figure(rates[1]), rates[0]/rates[1], 0.9)}
}

// addOnRows asks for every field, about two people in turn.
func (h *hosts) addOnRows() [][]string {
	const addOns = 50
	c, id := h.dial(serviceKey), "many-add-ons"
	defer c.Close()
	c.mutate("createGroup", object{"id": id, "name": id, "path": id, "ownerId": userID(0)}, "id")
	c.mutate("setPlan", object{"groupId": id, "name": "Premium", "seats": ample}, "seats")
	c.add(id, "DEVELOPER", []string{userID(1)})
	for n := range addOns {
		key := fmt.Sprint("add_on_", n)
		c.mutate("purchaseAddOn", object{"groupId": id, "addOn": key, "quantity": 1, "autoAssign": false}, "name")
		c.mutate("assignSeats", object{"groupId": id, "addOn": key, "userIds": []string{userID(0)}}, "name")
	}
	document := strings.Replace(checkDocument, "reason", "reason role addOns overLimit validUntil rootGroupId", 1)
	var took [2][]float64
	repeat(1, func() {
		for user, want := range []string{`"add_on_49"]`, `"addOns":[]`} {
			call, start := request(serviceKey, document, object{"groupId": id, "userId": userID(user)}), time.Now()
			c.expect(call, want)
			took[user] = append(took[user], time.Since(start).Seconds()*1e6)
		}
	})
	holder, other := quantile(took[0], 0.5), quantile(took[1], 0.5)
	return [][]string{atMost("A whole answer over HTTP, with 50 add-ons", figure(holder)+" µs",
		"with none assigned: "+figure(other)+" µs", holder/other, 1.5)}
}

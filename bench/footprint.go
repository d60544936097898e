package main

import (
	"fmt"
	"time"
)

var boundsHeader = []string{"Figure", "Measured", "At most", "Met"}

func bound(name, detail string, value, most float64, unit string) []string {
	return []string{name, figure(value) + unit + detail, fmt.Sprintf("%g%s", most, unit), verdict(value <= most)}
}

// measureMemory starts a new process for each figure, since a heap that has grown hides the next need.
func measureMemory(s *system) {
	s.start()
	few, many := scale.bulk/10, scale.bulk
	s.needUsers(many + spareUsers)
	s.needTokens(scale.crowd)
	s.rest()
	call := func(people int) (took, memory float64) {
		g := s.newGroups(1, 100, "DEVELOPER", true)[0]
		s.restart()
		a, c := s.watch(g), s.dial(serviceKey)
		defer a.close()
		defer c.Close()
		memory = s.memoryAdded(func() { took = milliseconds(timeInvite(c, a, g, people)) })
		return took, memory / megabyte
	}
	m := columnMedians(each(0, options.Rounds, func(int) []float64 {
		progress("memory")
		a, _, idle := s.crowd(scale.crowd)
		added := s.memory() - idle
		a.close()
		fewTime, fewMemory := call(few)
		manyTime, manyMemory := call(many)
		return []float64{idle / megabyte, added / megabyte, fewTime, manyTime, fewMemory, manyMemory}
	}))
	calls := fmt.Sprintf("A call for %s people against one for %s: ", figure(many), figure(few))
	publish("memory", [][]string{
		boundsHeader,
		bound("An idle node", "", m[0], 100, " MB"),
		bound("Added by "+figure(scale.crowd)+" subscribers", "", m[1], 250, " MB"),
		bound(calls+"time", against(m[3], m[2], "ms"), m[3]/m[2], 12, "×"),
		bound(calls+"memory added", against(m[5], m[4], "MB"), m[5]/m[4], 12, "×"),
	}, fmt.Sprintf("Resident memory; medians of %d.", options.Rounds))
}

func against(a, b float64, unit string) string {
	return fmt.Sprintf(" (%s against %s %s)", figure(a), figure(b), unit)
}

// measureIsolation times a small group's invitations while the large one gives out a twentieth of its seats.
func measureIsolation(s *system, large *fixture) {
	g := s.newGroups(1, 100, "DEVELOPER", true)[0]
	a, c := s.watch(g), s.dial(serviceKey)
	defer a.close()
	defer c.Close()
	quantity := large.size / 2
	m := columnMedians(each(0, options.Rounds, func(int) []float64 {
		progress("isolation")
		idle := idleInvitations(c, a, g, scale.single)
		quantity += large.size / 20
		c.mutate("updateSeats", object{"groupId": large.id, "addOn": addOn, "seats": quantity}, "id")
		var busy []time.Duration
		for settled := false; !settled; settled = c.settled(large.id) {
			busy = append(busy, idleInvitations(c, a, g, 5)...)
		}
		return []float64{milliseconds(quantile(idle, 0.5)), milliseconds(quantile(busy, 0.5))}
	}))
	name := fmt.Sprintf("A small group's median invitation while one of %s people is given %s seats",
		figure(large.size), figure(large.size/20))
	publish("isolation", [][]string{boundsHeader, bound(name, against(m[1], m[0], "ms"), m[1]/m[0], 2, "×")},
		fmt.Sprintf("Medians of %d.", options.Rounds))
}

package main

import (
	"fmt"
	"slices"
	"time"
)

// comparison is one case of a workload, which Seatwarden, its peers and the baseline all run.
type comparison struct {
	workload, name string
	peers          []string
	baseline       string
	metrics        []metric
	// prepare seeds and warms up a system, and turn returns one value for each metric.
	prepare func(*system)
	turn    func(*system) []float64
}

// metric is a figure, and how many times better than the best peer's Seatwarden's should be.
type metric struct {
	name   string
	higher bool
	target float64
	// andBaseline, if set, is the most times worse than the baseline that Seatwarden may be as well.
	// orBaseline is a nearness to the baseline that meets the target by itself.
	andBaseline, orBaseline float64
	// headline, if set, puts the figure into the README, with this unit.
	headline string
}

// comparisons has the reads before the bulk call, which adds to their group.
func comparisons() (cases []comparison) {
	for _, subscribers := range scale.subscribers {
		cases = append(cases, comparison{
			workload: "fanout", name: "One change to " + figure(subscribers) + " subscribers",
			peers: []string{"gqlgen", "graphql-ws", "mercurius"}, baseline: "bare",
			metrics: []metric{
				{name: "deliveries/s, paced", higher: true, target: 2, orBaseline: 1.1,
					headline: "deliveries a second"},
				{name: "deliveries/s, in bursts", higher: true, target: 2, orBaseline: 1.1},
				{name: "CPU µs for each", target: 2, orBaseline: 1.1},
				{name: "p99 ms", target: 2, orBaseline: 1.1},
				{name: "KiB for each subscriber", target: 2},
				{name: "bytes in a message"},
			},
			prepare: func(s *system) { s.needTokens(subscribers) },
			turn:    func(s *system) []float64 { return fanout(s, subscribers) },
		})
	}
	read := func(workload, name string, run func(*system, time.Duration) []float64) comparison {
		return comparison{
			workload: workload, name: name, peers: []string{"gqlgen", "postgraphile"}, baseline: "bare",
			metrics: []metric{{name: "requests/s", higher: true, target: 2, headline: "requests a second"}},
			prepare: func(s *system) { run(s, scale.period*2/3) },
			turn:    func(s *system) []float64 { return run(s, scale.period) },
		}
	}
	write := func(workload, name string, prepare func(*system), turn func(*system) []float64,
		metrics ...metric) comparison {
		return comparison{workload, name, []string{"river", "graphile-worker"}, "sql", metrics, prepare, turn}
	}
	invite := func(name string, count int) comparison {
		groups := map[*system][]*group{}
		return write("invite", name, func(s *system) {
			s.needUsers(inviteesOf(count) + spareUsers)
			groups[s] = s.newGroups(count, 1, "DEVELOPER", true)
			manyInvitations(s, groups[s], scale.period/3)
		}, func(s *system) []float64 { return manyInvitations(s, groups[s], scale.period*2/3) },
			metric{name: "invitations/s", higher: true, target: 2, headline: "invitations a second"})
	}
	return append(cases,
		read("check", "seatCheck from 64 clients", seatChecks),
		read("members", "Members pages of different owners and customers", membersPages()),
		write("single", "One invitation until its seat",
			func(s *system) { s.needUsers(2*scale.single + spareUsers) }, single,
			metric{name: "median ms", target: 1, headline: "ms"}, metric{name: "p99 ms", target: 1}),
		invite("64 clients inviting to "+figure(scale.groups)+" groups", scale.groups),
		invite("64 clients inviting to one group", 1),
		comparison{
			workload: "bulk", name: figure(scale.bulk) + " people in one call", peers: []string{"river"},
			baseline: "sql",
			metrics:  []metric{{name: "ms until the last seat", target: 1, andBaseline: 1.5, headline: "ms"}},
			prepare:  prepareBulk, turn: bulk,
		},
		comparison{
			workload: "bulk", name: "An import of " + figure(scale.big) + " people", baseline: "sql",
			metrics: []metric{{name: "ms until the last seat", andBaseline: 1.25}},
			prepare: func(s *system) { s.needUsers(scale.big + spareUsers) }, turn: importOnce,
		},
	)
}

func (c comparison) systems() (selected []*system) {
	for _, name := range slices.Concat([]string{"seatwarden"}, c.peers, []string{c.baseline}) {
		if chosen(options.Systems, name) {
			selected = append(selected, systemNamed(name))
		}
	}
	return selected
}

func (c comparison) needsNode() bool {
	return slices.ContainsFunc(c.systems(), func(s *system) bool { return slices.Contains(s.command, "node") })
}

// run gives the systems turns, with a different one first in each round, and returns each one's medians.
func (c comparison) run() map[string][]float64 {
	selected := c.systems()
	for _, s := range selected {
		s.start()
		progress("%s: preparing %s", c.name, s.name)
		if c.workload != "fanout" {
			s.needBig()
		}
		c.prepare(s)
		s.rest()
	}
	defer profileStatements(c.name)()
	turns := map[string][][]float64{}
	for round := range options.Rounds {
		for i := range selected {
			s := selected[(i+round)%len(selected)]
			values := c.turn(s)
			progress("%s: %s (pid %d) %.5g", c.name, s.name, s.cmd.Process.Pid, values)
			turns[s.name] = append(turns[s.name], values)
			if c.baseline == "sql" {
				// Job queues leave dead rows, which would otherwise be vacuumed during another's turn.
				administer(s.database(), "VACUUM")
			}
		}
	}
	medians := map[string][]float64{}
	for _, s := range selected {
		medians[s.name] = columnMedians(turns[s.name])
		s.stop()
	}
	return medians
}

func compare(cases []comparison) {
	var results []result
	for _, c := range cases {
		medians := c.run()
		for i, m := range c.metrics {
			r := result{comparison: c, metric: m, values: map[string]float64{}}
			for name, values := range medians {
				r.values[name] = values[i]
			}
			results = append(results, r)
		}
	}
	if len(results) == 0 {
		return
	}
	publish("comparison", comparisonTable(results),
		fmt.Sprintf("Medians of %d. Every answer was right, and no system lost an event.", options.Rounds))
	if options.Write {
		drawChart(results)
	}
	for _, r := range results {
		r.summarise()
	}
	if baseline := systemNamed("sql"); baseline.seeder != nil {
		baseline.audit()
		(*baseline.seeder.(apiSeeder).server).stop()
	}
}

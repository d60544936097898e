package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// entry is one operation, timed in the small group and in the large one. Its name starts with the
// root field that it covers, and it leaves the group as it found it.
type entry struct {
	name string
	// steady, if set, puts the entry into the growth table, in the row of that name.
	steady string
	run    func(f *fixture)
}

const (
	smallSize = 100
	// mostGrowth is how many times slower a steady entry may be in the large group.
	mostGrowth = 1.5
	// An entry is repeated for entryBudget or mostRepeats times, and at least once for each round.
	entryBudget = 250 * time.Millisecond
	mostRepeats = 25
	// worstRows is how many of the sweep's rows the docs keep.
	worstRows = 10
)

func entries() []entry {
	return slices.Concat(listEntries(), queryEntries(), mutationEntries(), subscriptionEntries(), fileEntries(),
		deskEntries(), scimEntries(), requestEntries(), previewEntries(),
		credentialEntries())
}

// uncovered lists the root fields that no entry is named after.
func uncovered(fields []string) []string {
	all := entries()
	return slices.DeleteFunc(fields, func(field string) bool {
		return slices.ContainsFunc(all, func(e entry) bool {
			return strings.TrimRight(strings.Fields(e.name)[0], ",:") == field
		})
	})
}

func requireCoverage(s *system) {
	c := s.dial(serviceKey)
	defer c.Close()
	var fields []string
	schema := c.query(`{ __schema { queryType { ...F } mutationType { ...F } subscriptionType { ...F } } }
		fragment F on __Type { fields { name } }`, nil)
	for _, field := range schema.Get("__schema.@values.#.fields.#.name|@flatten").Array() {
		fields = append(fields, field.Str)
	}
	if len(fields) == 0 {
		fatal("found no root fields in %s", schema.Raw)
	}
	if missing := uncovered(fields); len(missing) > 0 {
		fatal("the sweep has no entry for %s; add one in bench/sweep_*.go", strings.Join(missing, ", "))
	}
}

// timing is an entry's median milliseconds.
type timing struct {
	entry
	small, large float64
}

func (t timing) growth() float64 { return t.large / t.small }

func (t timing) cells() []string {
	return []string{figure(t.small), figure(t.large), times(t.growth())}
}

func repeats() string {
	return fmt.Sprintf("Medians of %d to %d.", options.Rounds, max(options.Rounds, mostRepeats))
}

// measure alternates between the groups, so that both meet the same conditions.
func (e entry) measure(small, large *fixture) timing {
	defer small.connect()()
	defer large.connect()()
	once := func(f *fixture) []float64 {
		f.took = 0
		if e.run(f); f.took == 0 {
			fatal("%s timed nothing", e.name)
		}
		f.service.settle(f.id)
		return []float64{milliseconds(f.took), f.work.statements, f.work.buffers}
	}
	var rows [][]float64
	for start := time.Now(); len(rows) < options.Rounds || len(rows) < mostRepeats && time.Since(start) < entryBudget; {
		rows = append(rows, append(once(small), once(large)...))
	}
	m := columnMedians(rows)
	ofSmall, ofLarge := m[:len(m)/2], m[len(m)/2:]
	if options.Statements {
		progress("%s: ms, statements and buffers %.4g %.4g", e.name, ofSmall, ofLarge)
	} else {
		progress("%s [%.4g %.4g]", e.name, ofSmall[0], ofLarge[0])
	}
	return timing{e, ofSmall[0], ofLarge[0]}
}

func measureGrowth(s *system) {
	growth, sweep := chosen(options.Workloads, "growth"), chosen(options.Workloads, "sweep")
	shapes, isolation := chosen(options.Workloads, "shapes"), chosen(options.Workloads, "isolation")
	previews := chosen(options.Workloads, "previews")
	if !growth && !sweep && !shapes && !isolation && !previews {
		return
	}
	s.start()
	requireCoverage(s)
	small, large := s.newFixture("small", smallSize, scale.big/10), s.newFixture("large", scale.large, scale.big)
	s.rest()
	defer profileStatements("shapes, growth, sweep and isolation")()
	if shapes {
		measureShapes(small, large)
	}
	if previews {
		measurePreviews(large)
	}
	var timings []timing
	for _, e := range entries() {
		if matches(e.name) && (sweep || growth && e.steady != "") {
			timings = append(timings, e.measure(small, large))
		}
	}
	sizes := []string{figure(smallSize) + " people, ms", figure(scale.large) + " people, ms", "Growth"}
	caption := repeats()
	if growth {
		publish("growth", growthTable(timings, sizes), caption)
	}
	if sweep {
		slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(b.large, a.large) })
		rows := [][]string{append([]string{"Operation"}, sizes...)}
		for _, t := range timings {
			rows = append(rows, append([]string{t.name}, t.cells()...))
		}
		fmt.Println("\n" + markdown(slices.Clone(rows)))
		publish("sweep", rows[:min(len(rows), 1+worstRows)], caption)
	}
	if isolation {
		s.rest()
		measureIsolation(s, large)
	}
}

// growthTable shows, of the entries that share a row, the one that grew most.
func growthTable(timings []timing, sizes []string) [][]string {
	slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(b.growth(), a.growth()) })
	target := fmt.Sprintf("At most %g×", mostGrowth)
	rows := [][]string{slices.Concat([]string{"Operation", "Its worst case"}, sizes, []string{target})}
	for _, t := range timings {
		if t.steady != "" && !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == t.steady }) {
			met := verdict(t.growth() <= mostGrowth)
			rows = append(rows, slices.Concat([]string{t.steady, t.name}, t.cells(), []string{met}))
		}
	}
	return rows
}

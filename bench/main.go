// The benchmark's load generator. scripts/bench sets up what it needs and runs it from the
// repository's root; docs/internals/performance.md has the method.
package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
)

var options struct {
	Workloads  []string       `arg:"" optional:"" enum:"${workloads}" help:"Any of ${workloads}. Default: all."`
	Systems    []string       `short:"s" enum:"${systems}" help:"Any of ${systems}. Default: all."`
	Rounds     int            `short:"r" default:"3" help:"Turns that each system takes."`
	Quick      bool           `short:"q" help:"A tenth of the sizes or less, to see that everything works."`
	Large      int            `help:"People in the large group, a multiple of 100. Default: 1,000,000, or 20,000 when quick."`
	Only       *regexp.Regexp `help:"Only the cases, and the entries of growth and sweep, whose name matches."`
	Binary     string         `default:".tools/bench/seatwarden" help:"A Seatwarden that is already built. SEATWARDEN_ variables reach it."`
	Write      bool           `help:"Put the tables that this run makes, and the chart, into the docs and the README."`
	Statements bool           `help:"Print the SQL that took longest in each database, and the statements and buffers of each entry of the sweep. It slows every system a little."`
	Postgres   string         `hidden:""`
	Programs   string         `hidden:""`
	Needs      bool           `hidden:""`
}

// scale is every size of a run.
var scale = struct {
	subscribers                                  []int
	deliveries, crowd, big, bulk, groups, single int
	large                                        int
	period                                       time.Duration
}{[]int{1000, 5000}, 40_000, 10_000, 100_000, 10_000, 1000, 300, 1_000_000, 2 * time.Second}

var workloadNames = []string{
	"fanout", "check", "members", "single", "invite", "bulk", "memory", "hostile",
	"import", "customers", "shapes", "growth", "sweep", "previews", "isolation", "clients", "browser", "sandbox",
}

func main() {
	kong.Parse(&options, kong.Name("scripts/bench"),
		kong.Vars{"workloads": strings.Join(workloadNames, ", "), "systems": strings.Join(systemNames(), ", ")})
	if options.Quick {
		scale.subscribers, scale.deliveries, scale.crowd = []int{100, 500}, 4000, 1000
		scale.big, scale.bulk = 10_000, 1000
		scale.groups, scale.single, scale.large, scale.period = 100, 50, 20_000, time.Second/2
	}
	if options.Large != 0 {
		scale.large = options.Large
	}
	if options.Rounds < 1 || scale.large < 100 || scale.large%100 != 0 {
		fatal("--rounds must be 1 or more, and --large a multiple of 100")
	}
	cases := slices.DeleteFunc(comparisons(), func(c comparison) bool {
		return !chosen(options.Workloads, c.workload) || !matches(c.name)
	})
	// alone is for the workloads that have no peer.
	alone := func(workload string) bool {
		return chosen(options.Systems, "seatwarden") && chosen(options.Workloads, workload)
	}
	if options.Needs {
		if slices.ContainsFunc(cases, comparison.needsNode) || alone("clients") || alone("browser") {
			fmt.Println("node")
		}
		if alone("browser") {
			fmt.Println("chromium")
		}
		return
	}
	defer stopProcesses()

	if alone("browser") {
		measureBrowser()
	}
	if alone("sandbox") {
		measureSandbox()
	}
	compare(cases)
	if product := systemNamed("seatwarden"); chosen(options.Systems, product.name) {
		if chosen(options.Workloads, "memory") {
			measureMemory(product)
		}
		if chosen(options.Workloads, "hostile") {
			measureHostile(product)
		}
		measureDesk()
		measureGrowth(product)
		product.stop()
		if chosen(options.Workloads, "clients") {
			measureClients()
		}
	}
	progress("done")
}

// chosen reports whether a selection includes name. An empty one includes everything.
func chosen(selection []string, name string) bool {
	return len(selection) == 0 || slices.Contains(selection, name)
}

func matches(name string) bool { return options.Only == nil || options.Only.MatchString(name) }

var began = time.Now()

func progress(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "%4.0fs %s\n", time.Since(began).Seconds(), fmt.Sprintf(format, args...))
}

// fatal ends the run: after one wrong answer or lost event, no figure is worth printing.
func fatal(format string, args ...any) {
	progress("FAILED: "+format, args...)
	stopProcesses()
	os.Exit(1)
}

func check(err error) {
	if err != nil {
		fatal("%v", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

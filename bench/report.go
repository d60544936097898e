package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const docsPage, readme = "docs/internals/performance.md", "README.md"

func quantile[T cmp.Ordered](values []T, q float64) T {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(q*float64(len(values))))-1]
}

func columnMedians(rows [][]float64) []float64 {
	return each(0, len(rows[0]), func(column int) float64 {
		return quantile(each(0, len(rows), func(row int) float64 { return rows[row][column] }), 0.5)
	})
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// figure shows an int whole, and any other number to about three digits.
func figure[T int | float64](value T) string {
	decimals := 0
	if v, measured := any(value).(float64); measured && v < 10 {
		decimals = 2
	} else if measured && v < 100 {
		decimals = 1
	}
	return message.NewPrinter(language.English).Sprintf("%.*f", decimals, float64(value))
}

func times(ratio float64) string {
	if math.IsNaN(ratio) || math.IsInf(ratio, 0) {
		return ""
	}
	return figure(ratio) + "×"
}

func verdict(met bool) string {
	if met {
		return "yes"
	}
	return "**no**"
}

// result is one metric's median for each system that ran.
type result struct {
	comparison comparison
	metric     metric
	values     map[string]float64
}

// lead is how many times better a is than b, and NaN if either did not run.
func (r result) lead(a, b string) float64 {
	x, y := r.values[a], r.values[b]
	switch {
	case x <= 0 || y <= 0:
		return math.NaN()
	case r.metric.higher:
		return x / y
	}
	return y / x
}

func (r result) bestPeer() (best string) {
	for _, peer := range r.comparison.peers {
		if _, ran := r.values[peer]; ran && (best == "" || r.lead(peer, best) > 1) {
			best = peer
		}
	}
	return best
}

// met is empty when a system that the target needs did not run.
func (r result) met() string {
	m := r.metric
	lead, ofBaseline := r.lead("seatwarden", r.bestPeer()), r.lead("seatwarden", r.comparison.baseline)
	if m.target > 0 && math.IsNaN(lead) || m.andBaseline > 0 && math.IsNaN(ofBaseline) {
		return ""
	}
	ahead := m.target == 0 || lead >= m.target || m.orBaseline*ofBaseline >= 1
	return verdict(ahead && (m.andBaseline == 0 || m.andBaseline*ofBaseline >= 1))
}

// headline puts the README's summary of a figure in place, with --write.
func headline(row ...string) {
	if options.Write && !options.Quick {
		rewriteSection(readme, "speed", func(table string) string { return withRow(table, row) })
	}
}

// withRow replaces the row that has the same first cell, so that a run of one workload leaves the others' rows.
func withRow(table string, row []string) string {
	for line := range strings.Lines(table) {
		if strings.HasPrefix(line, "| "+row[0]+" |") {
			return strings.Replace(table, line, markdownRow(row), 1)
		}
	}
	return table + markdownRow(row)
}

func (r result) summarise() {
	peer := r.bestPeer()
	if lead := r.lead("seatwarden", peer); r.metric.headline != "" && !math.IsNaN(lead) {
		headline(r.comparison.name, figure(r.values["seatwarden"])+" "+r.metric.headline,
			times(lead)+" the speed of "+peer)
	}
}

func comparisonTable(results []result) [][]string {
	rows := [][]string{{
		"Workload", "Figure", "Seatwarden", "Peers", "Baseline",
		"Against the best peer", "Against the baseline", "Target", "Met",
	}}
	for i, r := range results {
		shown := func(name string) string {
			if value, ran := r.values[name]; ran {
				return figure(value)
			}
			return ""
		}
		var peers []string
		for _, peer := range r.comparison.peers {
			if shown(peer) != "" {
				peers = append(peers, peer+" "+shown(peer))
			}
		}
		row := []string{"", r.metric.name, shown("seatwarden"), strings.Join(peers, "; "), shown(r.comparison.baseline),
			"", "", "", ""}
		if i == 0 || results[i-1].comparison.name != r.comparison.name {
			row[0] = r.comparison.name
		}
		var targets []string
		if r.metric.target > 0 {
			targets = append(targets, fmt.Sprintf("%g×", r.metric.target))
		}
		if r.metric.andBaseline > 0 {
			targets = append(targets, times(1/r.metric.andBaseline)+" the baseline")
		}
		if r.metric.orBaseline > 0 {
			targets[0] += ", or " + times(1/r.metric.orBaseline) + " the baseline"
		}
		if len(targets) > 0 {
			ofPeer, ofBaseline := r.lead("seatwarden", r.bestPeer()), r.lead("seatwarden", r.comparison.baseline)
			copy(row[5:], []string{times(ofPeer), times(ofBaseline), strings.Join(targets, ", and "), r.met()})
		}
		rows = append(rows, row)
	}
	return rows
}

func markdownRow(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

// markdown is a table whose first row is its header.
func markdown(rows [][]string) string {
	var table strings.Builder
	for _, row := range slices.Insert(rows, 1, slices.Repeat([]string{"---"}, len(rows[0]))) {
		table.WriteString(markdownRow(row))
	}
	return table.String()
}

// publish prints a table and, with --write, puts it between its markers.
func publish(section string, rows [][]string, caption string) {
	conn := connect("postgres")
	defer conn.Close(context.Background())
	version, _, _ := strings.Cut(conn.PgConn().ParameterStatus("server_version"), " ")
	if options.Quick {
		caption += " **A quick run at reduced sizes, which shows only that the benchmark works.**"
	}
	text := fmt.Sprintf("%s\n%s Measured on %s with %d cores, %s and PostgreSQL %s.\n",
		markdown(rows), caption, time.Now().Format(time.DateOnly), runtime.NumCPU(), runtime.Version(), version)
	fmt.Println("\n" + text)
	if options.Write {
		rewriteSection(docsPage, section, func(string) string { return text })
	}
}

func rewriteSection(file, section string, rewrite func(old string) string) {
	start, end := "<!-- "+section+" -->\n", "<!-- /"+section+" -->"
	before, rest, _ := strings.Cut(string(must(os.ReadFile(file))), start)
	old, after, found := strings.Cut(rest, end)
	if !found {
		fatal("%s lacks the markers of %s", file, section)
	}
	check(os.WriteFile(file, []byte(before+start+rewrite(old)+end+after), 0o644))
}

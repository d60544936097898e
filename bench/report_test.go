package main

import "testing"

func TestATargetIsMetOnlyByTheStatedRules(t *testing.T) {
	rate, wait := metric{higher: true, target: 2}, metric{target: 1, andBaseline: 1.5}
	fanout := metric{higher: true, target: 2, orBaseline: 1.1}
	for name, c := range map[string]struct {
		metric                        metric
		product, slow, fast, baseline float64
		met                           bool
	}{
		"twice the best peer":                    {rate, 200, 10, 100, 900, true},
		"twice only the worse peer":              {rate, 199, 10, 100, 900, false},
		"at a baseline that misses the target":   {rate, 150, 10, 100, 150, false},
		"fan-out within a tenth of the baseline": {fanout, 140, 10, 100, 150, true},
		"fan-out further from it":                {fanout, 130, 10, 100, 150, false},
		"ahead, and near the baseline":           {wait, 100, 5000, 110, 70, true},
		"ahead, and far from it":                 {wait, 100, 5000, 110, 60, false},
		"behind, though near it":                 {wait, 100, 5000, 90, 70, false},
	} {
		r := result{comparison{peers: []string{"slow", "fast"}, baseline: "baseline"}, c.metric,
			map[string]float64{"seatwarden": c.product, "slow": c.slow, "fast": c.fast, "baseline": c.baseline}}
		if got := r.met(); got != verdict(c.met) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestASummaryRowReplacesItsOwnAndNoOther(t *testing.T) {
	table := markdown([][]string{{"What", "Figure"}, {"A check, warm", "1"}, {"A check", "2"}})
	got := withRow(withRow(table, []string{"A check", "3"}), []string{"A page", "4"})
	want := markdown([][]string{{"What", "Figure"}, {"A check, warm", "1"}, {"A check", "3"}, {"A page", "4"}})
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

package main

import (
	"strings"
	"testing"
)

func TestATargetIsMetOnlyByTheStatedRules(t *testing.T) {
	rate, wait := metric{higher: true, target: 2}, metric{target: 10, nearLimit: 1.5}
	for name, c := range map[string]struct {
		metric                     metric
		product, slow, fast, limit float64
		met                        bool
	}{
		"twice the best peer":                  {rate, 200, 10, 100, 900, true},
		"twice only the worse peer":            {rate, 199, 10, 100, 900, false},
		"near a limit that misses the target":  {rate, 130, 10, 100, 150, true},
		"far from a limit that misses it":      {rate, 110, 10, 100, 150, false},
		"near a limit that reaches the target": {rate, 190, 10, 100, 200, false},
		"a tenth of the time, near the limit":  {wait, 100, 5000, 1000, 70, true},
		"a tenth of the time, far from it":     {wait, 100, 5000, 1000, 60, false},
		"only a fifth of the time":             {wait, 100, 5000, 500, 50, false},
	} {
		r := result{comparison{peers: []string{"slow", "fast"}, limit: "limit"}, c.metric,
			map[string]float64{"seatwarden": c.product, "slow": c.slow, "fast": c.fast, "limit": c.limit}}
		if got := r.met(); !strings.HasPrefix(got, verdict(c.met)) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

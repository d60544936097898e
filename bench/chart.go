package main

import (
	"fmt"
	"html"
	"math"
	"os"
	"slices"
	"strings"
)

const chartFile = "docs/internals/performance.svg"

// drawChart draws Seatwarden's lead over the best peer as bars on a logarithmic axis.
func drawChart(results []result) {
	const left, right, top, rowHeight = 440.0, 850.0, 64, 24
	lead := func(r result) float64 { return r.lead("seatwarden", r.bestPeer()) }
	results = slices.DeleteFunc(slices.Clone(results), func(r result) bool {
		return r.metric.target == 0 || math.IsNaN(lead(r))
	})
	low, high := 0.0, 1.0
	for _, r := range results {
		low, high = min(low, math.Floor(math.Log2(lead(r)))),
			max(high, math.Ceil(math.Log2(max(lead(r), r.metric.target))))
	}
	x := func(ratio float64) float64 { return left + (right-left)*(math.Log2(ratio)-low)/(high-low) }
	bottom := top + rowHeight*len(results)

	var svg strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 920 %d" font-family="sans-serif" font-size="13" `+
		`fill="#1f2328">`, bottom+16)
	add(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	add(`<text x="16" y="26" font-size="15" font-weight="bold">` +
		`How many times better than the best peer (the black mark is the target)</text>`)
	for power := low; power <= high; power++ {
		add(`<path d="M%.0f %dV%d" stroke="#d0d7de"/><text x="%.0[1]f" y="%[4]d" text-anchor="middle">%g×</text>`,
			x(math.Exp2(power)), top-4, bottom, top-10, math.Exp2(power))
	}
	for i, r := range results {
		y, colour := top+i*rowHeight, "#4c8ed9"
		if lead(r) < r.metric.target {
			colour = "#e8a33d"
		}
		add(`<text x="%.0f" y="%d" text-anchor="end">%s</text>`, left-10, y+16,
			html.EscapeString(r.comparison.name+": "+r.metric.name))
		add(`<rect x="%.1f" y="%d" width="%.1f" height="16" fill="%s"/>`, x(min(1, lead(r))), y+4,
			math.Abs(x(lead(r))-x(1)), colour)
		add(`<path d="M%.1f %dv20" stroke="#1f2328" stroke-width="2"/>`, x(r.metric.target), y+2)
		add(`<text x="%.1f" y="%d">%s</text>`, x(max(lead(r), r.metric.target))+6, y+16, times(lead(r)))
	}
	add(`</svg>`)
	check(os.WriteFile(chartFile, []byte(svg.String()), 0o644))
}

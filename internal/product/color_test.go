package product

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestAnyColourIsReadableInLightAndDark(t *testing.T) {
	t.Parallel()
	colors, random := []string{"", "#000", "#fff", "#ff0", "#00f", "#777"}, rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		colors = append(colors, fmt.Sprintf("#%06x", random.IntN(1<<24)))
	}
	const white, lightPage, darkPage = "#ffffff", "#f6f8f9", "#1e252d"
	for _, color := range colors {
		shades := (&Product{Color: color}).Shades()
		for use, pair := range map[string][2]string{
			"a button in light": {white, shades[7]}, "a button in dark": {white, shades[6]},
			"a link in light": {lightPage, shades[7]}, "a link in dark": {shades[4], darkPage},
			"the current page's link": {shades[0], shades[8]},
		} {
			contrast := (parseColor(pair[0]).luminance() + 0.05) / (parseColor(pair[1]).luminance() + 0.05)
			if contrast < 4.5 {
				t.Fatalf("%s: %s has a contrast of %.2f", color, use, contrast)
			}
		}
	}
	if got := (&Product{Color: "#5b3df5"}).Shades().Strong(); got != "#5b3df5" {
		t.Errorf("a colour that is dark enough became %s", got)
	}
}

package product

import "github.com/lucasb-eyer/go-colorful"

// usualShades are those of a product that gives no colour.
var usualShades = Shades{
	"#effcf9", "#d3f6ee", "#a3ecdd", "#6fdfcb", "#3ccab5", "#17ab98", "#0f7d73", "#0f766e", "#115e59", "#134e4a",
}

// Shades are ten shades of one colour, from light to dark.
type Shades [10]string

// Strong is readable on white, and under white text.
func (s Shades) Strong() string { return s[7] }

// Shades gives each shade a set luminance, which alone decides contrast, so any colour is readable.
// The strong one is the colour itself, if that is dark enough.
func (p *Product) Shades() Shades {
	if p.Color == "" {
		return usualShades
	}
	color := parseColor(p.Color)
	strong := min(color.luminance(), 0.145)
	var shades Shades
	for i, luminance := range []float64{0.94, 0.85, 0.73, 0.6, 0.45, 0.3, 0.165, strong, strong * 0.7, strong * 0.45} {
		shades[i] = color.withLuminance(luminance).hex()
	}
	return shades
}

// linearColor is red, green and blue as amounts of light, from 0 to 1. Its luminance is WCAG's.
type linearColor [3]float64

// parseColor reads a colour that checkColor has passed.
func parseColor(hex string) linearColor {
	color, _ := colorful.Hex(hex)
	red, green, blue := color.LinearRgb()
	return linearColor{red, green, blue}
}

func (c linearColor) luminance() float64 { return 0.2126*c[0] + 0.7152*c[1] + 0.0722*c[2] }

// withLuminance mixes in white or black.
func (c linearColor) withLuminance(want float64) linearColor {
	has := c.luminance()
	for i := range c {
		if want > has {
			c[i] += (1 - c[i]) * (want - has) / (1 - has)
		} else if want < has {
			c[i] *= want / has
		}
	}
	return c
}

func (c linearColor) hex() string { return colorful.LinearRgb(c[0], c[1], c[2]).Hex() }

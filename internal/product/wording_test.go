package product

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/seatwarden/seatwarden/internal/seats"
)

func TestWordsKeepTheirGrammar(t *testing.T) {
	t.Parallel()
	const usual = "A project belongs to a group. Top-level groups hold subgroups and projects. " +
		"Add a subgroup or project."
	for words, want := range map[Words]string{
		{"group", "subgroup", "project"}: usual,
		{"workspace", "team", "board"}: "A board belongs to a workspace. Workspaces hold teams and boards. " +
			"Add a team or board.",
		{"organization", "unit", "repository"}: "A repository belongs to an organization. " +
			"Organizations hold units and repositories. Add a unit or repository.",
		{"company", "", "app"}: "An app belongs to a company. Companies hold apps. Add an app.",
		{"project", "group", "an SLA/SLAs"}: "An SLA belongs to a project. Projects hold groups and SLAs. " +
			"Add a group or SLA.",
	} {
		if got := seats.NewWording(words.phrases()).Apply(usual); got != want {
			t.Errorf("%v: got %q, want %q", words, got, want)
		}
	}
}

func TestOwnersGoByTheNameOfTheLastRole(t *testing.T) {
	t.Parallel()
	const usual = "Owners may. Ask an owner, or give ownerId."
	for name, want := range map[string]string{
		"Owner": usual, "OWNER": usual,
		"Admin":     "Admins may. Ask an Admin, or give ownerId.",
		"Team lead": "Team leads may. Ask a Team lead, or give ownerId.",
	} {
		p := Default()
		p.Roles.List = []seats.RoleDefinition{{Key: "TOP", Name: name}}
		if got := seats.NewWording(p.Phrases()).Apply(usual); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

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

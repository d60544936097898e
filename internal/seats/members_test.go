package seats

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func TestWhatEndsASuspension(t *testing.T) {
	cy := []string{"cy"}
	for name, test := range map[string]struct {
		change func(*acme) error
		ends   bool
	}{
		"a maintainer removes": {change: func(g *acme) error { return g.Remove(g.as("bo", g.app), cy, false) }},
		"eng's owner removes":  {change: func(g *acme) error { return g.Remove(g.as("dee", g.eng), cy, false) }},
		"deleting the project": {change: func(g *acme) error { return g.DeleteChild(g.as("dee", g.app)) }},
		"expiry":               {change: func(g *acme) error { g.pass(2); return nil }},
		"an owner removes":     {func(g *acme) error { return g.Remove(g.as("ana", g.top), cy, false) }, true},
		"the host removes":     {func(g *acme) error { return g.Remove(g.host(), cy, false) }, true},
		"reinstating":          {func(g *acme) error { return g.SetSuspended(g.host(), cy, false) }, true},
		"reinstating after expiry": {
			func(g *acme) error { g.pass(2); return g.SetSuspended(g.as("ana", g.top), cy, false) }, true,
		},
	} {
		g := newAcme(t)
		g.join(g.app, Maintainer, "bo", "")
		g.join(g.eng, Owner, "dee", "")
		g.join(g.app, Developer, "cy", day(2))
		g.must(g.SetSuspended(g.as("ana", g.top), cy, true))
		g.must(test.change(g))
		g.join(g.eng, Developer, "cy", "")
		wantEqual(t, name+": cy's access", g.as("cy", g.eng).Sees(), test.ends)
	}
}

func TestWhoMayRemoveWhom(t *testing.T) {
	for _, test := range []struct {
		by, whom string
		want     refusal.Code
	}{
		{"maintainer", "developer", ""},
		{"maintainer", "owner", refusal.Forbidden},
		{"developer", "maintainer", refusal.Forbidden},
		{"developer", "developer", ""},
		{"owner", "maintainer", ""},
		{"outsider", "outsider", refusal.NotFound},
	} {
		g := newAcme(t)
		for id, role := range map[string]Role{"developer": Developer, "maintainer": Maintainer, "owner": Owner} {
			g.join(g.app, role, id, "")
		}
		refused := refusal.CodeOf(g.Remove(g.as(test.by, g.app), []string{test.whom}, false))
		wantEqual(t, test.by+" removing "+test.whom, refused, test.want)
	}
}

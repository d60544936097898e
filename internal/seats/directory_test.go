package seats

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func TestWhatARecordGivesItsPerson(t *testing.T) {
	type outcome struct {
		boundTo           string
		offered           bool
		reserved, members int
	}
	for name, c := range map[string]struct {
		domain, email string
		active        bool
		want          outcome
	}{
		"a user at the domain joins":       {"example.com", "bo@example.com", true, outcome{"bo", true, 0, 2}},
		"an address there awaits its user": {"example.com", "cy@example.com", true, outcome{"", false, 0, 1}},
		"a user elsewhere is invited":      {"acme.example", "bo@example.com", true, outcome{"", true, 1, 1}},
		"so is an address without one":     {"acme.example", "cy@example.com", true, outcome{"", true, 1, 1}},
		"a subdomain is elsewhere":         {"example.com", "cy@eu.example.com", true, outcome{"", true, 1, 1}},
		"a member is bound as they are":    {"acme.example", "ana@example.com", true, outcome{"ana", true, 0, 1}},
		"an inactive record adds nobody":   {"example.com", "bo@example.com", false, outcome{"bo", false, 0, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			g := newAcme(t)
			g.user("bo")
			g.must(g.SetDomains(g.host(), []string{c.domain}))
			profile := UserProfile{Profile: Profile{Name: "x", Key: "x"}, Emails: []string{c.email}, Active: c.active}
			u, err := g.PutUserRecord(0, profile)
			g.must(err)
			wantEqual(t, "the outcome", outcome{u.UserID, u.Offered, g.Root.Usage().Reserved, g.Root.Size()}, c.want)
		})
	}
}

func TestTheLeastRoleWithinAnotherGivesNothingMore(t *testing.T) {
	roles := &Roles{List: []RoleDefinition{
		{Key: "MEMBER"}, {Key: "BILLING", Free: true, Can: []Ability{ManageSeats}}, {Key: "AUDITOR", Free: true},
		{Key: "OWNER", Can: Abilities},
	}}
	for top, want := range map[string]string{
		"MEMBER": "MEMBER", "BILLING": "BILLING", "AUDITOR": "AUDITOR", "OWNER": "MEMBER",
	} {
		wantEqual(t, "the role within "+top, roles.Of(roles.leastWithin(roles.WithKey(top))).Key, want)
	}
}

func TestOnlyOwnersAndTheServiceKeyMakeScimTokens(t *testing.T) {
	g := newAcme(t)
	g.join(g.top, Maintainer, "bo", "")
	g.join(g.eng, Owner, "cy", "")
	for by, want := range map[Caller]refusal.Code{
		ServiceKey: "", {UserID: "ana"}: "", {UserID: "bo"}: refusal.Forbidden, {UserID: "cy"}: refusal.Forbidden,
		{UserID: "di"}: refusal.NotFound, Staff("Sam", true): refusal.Forbidden,
		NamedKey("k", "Web", ScopeMembers): refusal.Forbidden,
	} {
		wantEqual(t, "the refusal of "+by.UserID+by.Via,
			refusal.CodeOf(g.AddDirectoryToken(g.Access(by, g.eng), []byte{1}, "")),
			want)
	}
}

package seats

import (
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// invite has a user, or the host for an empty id, invite name at example.com.
func (g *acme) invite(inviterID string, group Group, role Role, name string) Invitation {
	g.t.Helper()
	by := Invitation{InvitedBy: inviterID}.Inviter()
	call := Invite{Entries: []Entry{AddressEntry(name + "@example.com")}, Role: role}
	result, err := g.Invite(g.Access(by, group), call)
	g.must(err)
	return *result.Outcomes[0].Invitation
}

func (g *acme) stillPending(invitation Invitation) bool {
	return g.invited(invitation.Email).has(invitation.ID)
}

func TestAnInvitationLastsWhileItsInviterCouldMakeIt(t *testing.T) {
	bo := []string{"bo"}
	demote := func(role Role) func(*acme) error {
		return func(g *acme) error { return g.UpdateMembers(g.host(), bo, role, Optional[Date]{}) }
	}
	// The fields say which of bo's invitations are left.
	type left struct{ groupOwner, groupGuest, projectOwner, projectMaintainer bool }
	for name, test := range map[string]struct {
		change func(*acme) error
		want   left
	}{
		"removed":           {change: func(g *acme) error { return g.Remove(g.host(), bo, false) }},
		"leaving":           {change: func(g *acme) error { return g.Remove(g.as("bo", g.top), bo, false) }},
		"suspended":         {change: func(g *acme) error { return g.SetSuspended(g.host(), bo, true) }},
		"deleted":           {change: func(g *acme) error { return g.Erase(ServiceKey, "bo") }},
		"expired":           {change: func(g *acme) error { g.pass(2); return nil }},
		"not yet expired":   {func(g *acme) error { g.pass(1); return nil }, left{true, true, true, true}},
		"made a developer":  {change: demote(Developer)},
		"made a maintainer": {demote(Maintainer), left{projectMaintainer: true}},
		"kept on in a project": {
			func(g *acme) error {
				g.join(g.app, Owner, "bo", "")
				return g.Remove(g.host(), bo, true)
			},
			left{projectOwner: true, projectMaintainer: true},
		},
	} {
		g := newAcme(t)
		g.join(g.top, Owner, "bo", day(2))
		made := []Invitation{
			g.invite("bo", g.top, Owner, "cy"), g.invite("bo", g.eng, Guest, "dee"),
			g.invite("bo", g.app, Owner, "eli"), g.invite("bo", g.app, Maintainer, "fay"),
		}
		byAna, byHost := g.invite("ana", g.top, Owner, "gus"), g.invite("", g.top, Owner, "hal")
		g.must(test.change(g))
		got := left{g.stillPending(made[0]), g.stillPending(made[1]), g.stillPending(made[2]), g.stillPending(made[3])}
		wantEqual(t, name, got, test.want)
		wantEqual(t, name+": others' invitations left", g.stillPending(byAna) && g.stillPending(byHost), true)
	}
}

func TestOnlyManagersWhoLoseARoleHaveTheirInvitationsRead(t *testing.T) {
	g := newAcme(t)
	g.join(g.top, Developer, "bo", "")
	g.join(g.eng, Owner, "ana", "")
	g.join(g.eng, Owner, "cy", "")
	var read []string
	g.source = func(n Needs) (Found, error) {
		read = append(read, n.OffersBy...)
		return Found{}, nil
	}
	g.must(g.Remove(g.host(), []string{"bo", "cy"}, false))
	wantEqual(t, "whose were read", strings.Join(read, " "), "cy")
}

func TestWhoeverResendsAnInvitationTakesItOver(t *testing.T) {
	g := newAcme(t)
	g.join(g.top, Owner, "bo", "")
	invitation := g.invite("bo", g.top, Owner, "cy")
	g.must(g.Resend(g.as("ana", g.top), &invitation))
	g.must(g.Remove(g.host(), []string{"bo"}, false))
	wantEqual(t, "pending", g.stillPending(invitation), true)
}

func TestWhoMayAcceptAnInvitation(t *testing.T) {
	for name, test := range map[string]struct {
		by        Caller
		userID    string
		daysLater int
		want      refusal.Code
	}{
		"its addressee":                 {by: Caller{UserID: "cy"}, userID: "cy"},
		"someone else":                  {by: Caller{UserID: "dee"}, userID: "dee", want: refusal.Forbidden},
		"the host, for someone else":    {by: ServiceKey, userID: "dee"},
		"once the inviter has expired":  {by: Caller{UserID: "cy"}, userID: "cy", daysLater: 2, want: refusal.NotFound},
		"the host, at that time":        {by: ServiceKey, userID: "cy", daysLater: 2, want: refusal.NotFound},
		"once its own 30 days are over": {by: ServiceKey, userID: "cy", daysLater: 30, want: refusal.InvitationExpired},
	} {
		g := newAcme(t)
		g.join(g.top, Owner, "bo", day(2))
		invitation := g.invite("bo", g.top, Owner, "cy")
		g.user(test.userID)
		g.pass(test.daysLater)
		wantEqual(t, name, refusal.CodeOf(g.Accept(test.by, g.top, invitation, test.userID)), test.want)
	}
}

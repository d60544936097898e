package seats

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// grantWaiting does the seat job's work on requests.
func (g *acme) grantWaiting() {
	for next := g.Root.Grantable(g.Today); next.Count > 0; next = g.Root.Grantable(g.Today) {
		var waiting []*Request
		for _, r := range g.requests {
			if r.State == WaitingForSeat && r.AddOn == next.AddOn && (next.Roles == nil || next.Roles[0] == r.Role) {
				waiting = append(waiting, r)
			}
		}
		g.GrantWaiting(oldestFirst(waiting)[:next.Count])
	}
}

// capAt gives the group a plan that blocks overages.
func (g *acme) capAt(total int) {
	g.applyAsServer(func() { g.Root.Plan = &Plan{Seats: total, SeatControl: BlockOverages, BillableFrom: Guest} })
}

func (g *acme) joinBy(link JoinLink, userID string, removals ...Removal) (*Request, error) {
	for _, removal := range removals {
		removal.UserID = userID
		g.Admit(Needs{}, Found{Removals: []Removal{removal}})
	}
	return g.Join(g.as(g.user(userID).ID, link.group()), Join{Link: &link})
}

// openLink is a link of the host's to the top-level group that needs no approval.
func (g *acme) openLink(role Role) JoinLink {
	link, err := g.CreateJoinLink(g.host(), JoinLinkInput{Role: role, MaxUses: new(9)}, 0)
	g.must(err)
	return link
}

func (g *acme) asked(link JoinLink, userID string) *Request {
	g.t.Helper()
	r, err := g.joinBy(link, userID)
	g.must(err)
	return r
}

func TestARequestWaitsOnlyForASeatThatItNeeds(t *testing.T) {
	inviteBo := func(g *acme) {
		_, err := g.Invite(g.as("ana", g.eng), Invite{Entries: []Entry{{Email: "bo@example.com"}}, Role: Developer})
		g.must(err)
	}
	for name, c := range map[string]struct {
		seats  int
		role   Role
		before func(*acme)
		want   RequestState
	}{
		"a free seat":             {2, Developer, nil, RequestGranted},
		"a full plan":             {1, Developer, nil, WaitingForSeat},
		"a role that is free":     {1, MinimalAccess, nil, RequestGranted},
		"billable elsewhere":      {2, Developer, func(g *acme) { g.join(g.app, Guest, "bo", "") }, RequestGranted},
		"a seat reserved for bo":  {2, Developer, inviteBo, RequestGranted},
		"reserved and not bought": {2, Developer, func(g *acme) { inviteBo(g); g.capAt(1) }, WaitingForSeat},
		"a free seat that an older request waits for": {1, Developer, func(g *acme) {
			g.asked(g.openLink(Developer), "cy")
			g.capAt(2)
		}, WaitingForSeat},
	} {
		t.Run(name, func(t *testing.T) {
			g := newAcme(t)
			if g.capAt(c.seats); c.before != nil {
				c.before(g)
			}
			wantEqual(t, "the state", g.asked(g.openLink(c.role), "bo").State, c.want)
			wantEqual(t, "bo's membership", g.Person("bo").DirectIn(Top) != nil, c.want == RequestGranted)
		})
	}
}

func TestWaitingRequestsAreGrantedOldestFirst(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*acme)
		bo, cy RequestState
	}{
		"nothing":          {func(*acme) {}, WaitingForSeat, WaitingForSeat},
		"one more seat":    {func(g *acme) { g.capAt(2) }, RequestGranted, WaitingForSeat},
		"overages allowed": {func(g *acme) { g.Root.Plan.SeatControl = FollowUse }, RequestGranted, RequestGranted},
		"guests unbilled":  {func(g *acme) { g.Root.Plan.BillableFrom = Developer }, WaitingForSeat, RequestGranted},
		"bo added, then removed from elsewhere": {func(g *acme) {
			g.join(g.app, MinimalAccess, "bo", "")
			g.must(g.Remove(g.host(), []string{"bo"}, false))
			g.capAt(2)
		}, RequestWithdrawn, RequestGranted},
	} {
		t.Run(name, func(t *testing.T) {
			g := newAcme(t)
			g.capAt(1)
			bo, cy := g.asked(g.openLink(Developer), "bo"), g.asked(g.openLink(Guest), "cy")
			c.change(g)
			g.grantWaiting()
			wantEqual(t, "bo's request", bo.State, c.bo)
			wantEqual(t, "cy's request", cy.State, c.cy)
		})
	}
}

func TestWhoMayMakeALink(t *testing.T) {
	for name, c := range map[string]struct {
		maker  string
		capped bool
		in     JoinLinkInput
		want   refusal.Code
	}{
		"with approval":                 {"max", false, JoinLinkInput{NeedsApproval: true}, ""},
		"for an owner":                  {"ana", true, JoinLinkInput{Role: Owner}, refusal.InvalidInput},
		"by a developer":                {"dev", true, JoinLinkInput{}, refusal.Forbidden},
		"expiring today":                {"ana", true, JoinLinkInput{ExpiresOn: day(0)}, refusal.InvalidInput},
		"with no use":                   {"ana", true, JoinLinkInput{MaxUses: new(0)}, refusal.InvalidInput},
		"open, under a cap":             {"max", true, JoinLinkInput{}, ""},
		"open, uncapped and unbounded":  {"ana", false, JoinLinkInput{}, refusal.InvalidInput},
		"open, uncapped and bounded":    {"ana", false, JoinLinkInput{MaxUses: new(3)}, ""},
		"open, by who manages no seats": {"max", false, JoinLinkInput{MaxUses: new(3)}, refusal.Forbidden},
	} {
		t.Run(name, func(t *testing.T) {
			g := newAcme(t)
			g.join(g.eng, Owner, "max", "")
			g.join(g.eng, Developer, "dev", "")
			if c.capped {
				g.capAt(9)
			}
			_, err := g.CreateJoinLink(g.as(c.maker, g.eng), c.in, 0)
			wantEqual(t, "the refusal", refusal.CodeOf(err), c.want)
		})
	}
}

func TestWhoComesInByAnOpenLink(t *testing.T) {
	for name, c := range map[string]struct {
		removal *Removal
		change  func(*acme, *JoinLink)
		want    string
	}{
		"anyone":                 {want: "GRANTED"},
		"removed from above":     {removal: &Removal{Trail: Top}, want: "PENDING"},
		"removed from below":     {removal: &Removal{Trail: "1.2."}, want: "PENDING"},
		"removed from elsewhere": {removal: &Removal{Trail: "3."}, want: "GRANTED"},
		"removed by a directory": {removal: &Removal{ByDirectory: true}, want: "FORBIDDEN"},
		"the cap has gone":       {change: func(g *acme, _ *JoinLink) { g.Root.Plan = nil }, want: "PENDING"},
		"used up":                {change: func(_ *acme, k *JoinLink) { k.MaxUses, k.Uses = 1, 1 }, want: "NOT_FOUND"},
		"expired":                {change: func(g *acme, _ *JoinLink) { g.pass(30) }, want: "INVITATION_EXPIRED"},
		"suspended":              {nil, func(g *acme, _ *JoinLink) { g.user("bo").Suspended = true }, "NOT_FOUND"},
		"its maker has no right": {nil, func(g *acme, k *JoinLink) { k.CreatedBy = g.user("x").ID }, "NOT_FOUND"},
	} {
		t.Run(name, func(t *testing.T) {
			g := newAcme(t)
			g.capAt(9)
			link, err := g.CreateJoinLink(g.as("ana", g.eng), JoinLinkInput{}, 0)
			if g.must(err); c.change != nil {
				c.change(g, &link)
			}
			var removals Removals
			if c.removal != nil {
				removals = append(removals, *c.removal)
			}
			r, err := g.joinBy(link, "bo", removals...)
			got := string(refusal.CodeOf(err))
			if err == nil {
				got = string(r.State)
			}
			wantEqual(t, "the outcome", got, c.want)
		})
	}
}

func TestADomainAdmitsExactlyItsAddresses(t *testing.T) {
	names, err := ParseDomains([]string{" @Acme.Example", "xn--bcher-kva.example"})
	if err != nil {
		t.Fatal(err)
	}
	for email, want := range map[string]bool{
		"bo@acme.example": true, "bo@bücher.example": true,
		"bo@eu.acme.example": false, "bo@notacme.example": false, "acme.example@evil.example": false, "": false,
	} {
		wantEqual(t, email, Domains{Names: names, Join: DomainJoinOpen}.Admits(email), want)
		wantEqual(t, email+" before an owner has chosen", Domains{Names: names}.Admits(email), false)
	}
}

func TestProvisioningAddsOrInvitesOrWaits(t *testing.T) {
	g := newAcme(t)
	g.capAt(2)
	provision := func(asker Asker, want RequestState) {
		t.Helper()
		asked := g.directoryRequest(JoinRequest, g.top)
		asked.Asker, asked.Role = asker, Developer
		g.must(g.apply(DirectoryCaller, func() { g.provide(asked) }))
		wantEqual(t, asker.UserID+asker.Email+" is in", g.fulfilled(&asked), want == RequestGranted)
		wantEqual(t, asker.UserID+asker.Email+" waits", g.openLike(asked) != nil, want == WaitingForSeat)
	}
	bo, cy, di := Asker{UserID: g.user("bo").ID}, Asker{Email: "cy@example.com"}, Asker{UserID: g.user("di").ID}
	for range 2 {
		provision(bo, RequestGranted)
		provision(cy, WaitingForSeat)
		provision(di, WaitingForSeat)
	}
	wantEqual(t, "those waiting", g.Root.Requests.WaitingForPlan(), 2)
	g.must(g.applyOrRefuse(ServiceKey, func() error {
		g.endRequests(g.openRequestsOf(di), RequestWithdrawn, UserLeft)
		return nil
	}))
	g.capAt(9)
	g.grantWaiting()
	wantEqual(t, "the seats", g.Root.Usage(), Usage{HasPlan: true, Purchased: 9, Used: 2, Reserved: 1})
	wantEqual(t, "the open requests", g.Root.Requests.Open(), 0)
}

func TestOwnersAreMailedAtMostOnceADay(t *testing.T) {
	g := newAcme(t)
	g.capAt(1)
	link := g.openLink(Developer)
	for _, id := range []string{"bo", "cy", "di"} {
		g.asked(link, id)
	}
	wantEqual(t, "the number of mails", len(g.Mails), 2)
	wantEqual(t, "the first", g.Mails[0], Mail{Kind: OpenRequestsMail, DueAt: g.Now})
	wantEqual(t, "the second", g.Mails[1], Mail{Kind: OpenRequestsMail, DueAt: g.Now.Add(Day)})
}

package delivery

import (
	"fmt"
	"regexp"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

// mailNode is a node with a mail server.
type mailNode struct {
	*apitest.Node
	t    *testing.T
	smtp *mailtest.Server
}

func newMailNode(t *testing.T, flags ...string) mailNode {
	t.Parallel()
	smtp := mailtest.New(t)
	return mailNode{apitest.Start(t, append(flags, "--smtp-url="+smtp.URL())...), t, smtp}
}

func named(outcome gjson.Result) V {
	return V{"groupId": "acme", "invitationId": outcome.Get("invitation.id").String()}
}

var linkToken = regexp.MustCompile(`/invitations/accept\?token=([\w-]+)`)

// next is the next mail, which must be to this address, and the token in it.
func (p mailNode) next(to string) (message mailtest.Message, token string) {
	p.t.Helper()
	message = p.smtp.Next()
	apitest.Equal(p.t, message.To, to)
	if found := linkToken.FindStringSubmatch(message.Text); found != nil {
		token = found[1]
	}
	return message, token
}

func (p mailNode) wantNoMore() {
	p.t.Helper()
	awaitIdle(p.Host, "SEND_MAIL")
	apitest.Equal(p.t, len(p.smtp.Messages), 0)
}

func (p mailNode) wantLink(token, code string) {
	p.t.Helper()
	const preview = `query($token: String!) { invitation(token: $token) { email } }`
	apitest.Equal(p.t, p.Host.Try(preview, V{"token": token}).Code(), code)
}

func (p mailNode) mailError(email string) string {
	p.t.Helper()
	return p.Host.Group("acme", `invitations(search: "`+email+`") { nodes { mailError } }`).
		Get("invitations.nodes.0.mailError").String()
}

func TestTheLinkInAnInvitationMailWorks(t *testing.T) {
	p := newMailNode(t)
	ana := p.Host.NewGroup("acme", "ana")
	ana.Mutate("updateGroup", V{"groupId": "acme", "name": "<b>Acme</b> & Söhne"}, "id")
	ana.Invite("acme", "bo@example.com")

	message, token := p.next("bo@example.com")
	apitest.Contains(t, message.Subject, "<b>Acme</b> & Söhne")
	apitest.Contains(t, message.Text, "ana invited you", p.URL+"/invitations/accept")
	apitest.Contains(t, message.HTML, "&lt;b&gt;Acme&lt;/b&gt; &amp; Söhne", token)
	p.Host.Users("bo")
	apitest.Want(t, p.Host.As("bo").Mutate("acceptInvitation", V{"token": token}, "role"), `{"role":"DEVELOPER"}`)

	p.wantNoMore()
	p.Clock.Advance(24 * day)
	p.wantNoMore()
}

func TestAnInvitationGetsExactlyOneReminder(t *testing.T) {
	p := newMailNode(t)
	p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com")
	_, first := p.next("bo@example.com")
	p.wantNoMore()
	p.Clock.Advance(22 * day)
	p.wantNoMore()

	p.Clock.Advance(day)
	reminder, second := p.next("bo@example.com")
	apitest.Contains(t, reminder.Text, "still waiting")
	p.wantLink(first, "")
	p.wantLink(second, "")
	for range 8 {
		p.wantNoMore()
		p.Clock.Advance(day)
	}
	p.wantNoMore()
}

func TestARefusedAddressShowsToTheOwnerAndStopsNoOther(t *testing.T) {
	p := newMailNode(t)
	ana := p.Host.NewGroup("acme", "ana")
	p.smtp.Refuse("bo@example.com")
	bo := ana.Invite("acme", "bo@example.com", "cy@example.com")
	p.next("cy@example.com")
	p.wantNoMore()
	shown := ana.Group("acme", "invitations { nodes { email mailError } }").Get("invitations.nodes")
	apitest.Equal(t, shown.Get(`#(email=="bo@example.com").mailError`).String(), "550 5.1.1 No such user")
	apitest.Equal(t, shown.Get(`#(email=="cy@example.com").mailError`).Raw, "null")
	p.wantLink(bo.Get("token").String(), "")
}

func TestMailWaitsForItsServerAndRetriesCostNoLink(t *testing.T) {
	p := newMailNode(t)
	p.smtp.SetDown(true)
	bo := p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com")
	for attempt := range 11 {
		apitest.Equal(t, p.Host.AwaitFailure(attempt+1).Get("kind").String(), "SEND_MAIL")
		p.Clock.Advance(time.Hour)
	}
	p.Host.AwaitFailure(12)
	p.smtp.SetDown(false)
	apitest.Equal(t, p.Host.Mutate("retryJob", V{"groupId": "acme", "kind": "SEND_MAIL"}, "").Bool(), true)

	_, mailed := p.next("bo@example.com")
	p.wantNoMore()
	p.Host.Mutate("createInvitationLink", named(bo), "token")
	p.wantLink(mailed, "")
	p.wantLink(bo.Get("token").String(), "")
	apitest.Want(t, p.Host.Do(`{ failedJobs { kind } }`, nil), `[]`)
}

func TestADeferredMailWaitsAndHoldsUpNoOther(t *testing.T) {
	p := newMailNode(t)
	p.smtp.FailNext(1)
	p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com", "cy@example.com")
	p.next("cy@example.com")
	p.wantNoMore()
	apitest.Equal(t, p.smtp.Connections(), 1)
	p.Clock.Advance(time.Minute)
	p.next("bo@example.com")
	p.wantNoMore()
}

func TestMailPastTheDailyLimitWaitsForTheNextDay(t *testing.T) {
	p := newMailNode(t, "--max-daily-mails=70")
	emails := make([]string, 150)
	for i := range emails {
		emails[i] = fmt.Sprintf("p%d@example.com", i)
	}
	p.Host.NewGroup("acme", "ana").Invite("acme", emails...)
	for i, email := range emails {
		if i == 70 || i == 140 {
			p.wantNoMore()
			apitest.Contains(t, p.mailError("p149@example.com"), "as many as it may today")
			p.Clock.Advance(day)
		}
		p.next(email)
	}
	p.wantNoMore()
}

func TestResendingReplacesTheLinkAndMovesTheReminder(t *testing.T) {
	p := newMailNode(t)
	bo := p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com")
	_, old := p.next("bo@example.com")
	p.wantNoMore()
	p.Clock.Advance(20 * day)
	p.Host.Mutate("resendInvitation", named(bo), "token")
	_, fresh := p.next("bo@example.com")
	p.wantLink(old, "NOT_FOUND")
	p.wantLink(fresh, "")

	p.wantNoMore()
	p.Clock.Advance(22 * day)
	p.wantNoMore()
	p.Clock.Advance(day)
	p.next("bo@example.com")
}

func TestARevokedInvitationIsNeverMailed(t *testing.T) {
	p := newMailNode(t)
	p.smtp.SetDown(true)
	bo := p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com", "cy@example.com")
	p.Host.AwaitFailure(1)
	p.Host.Mutate("revokeInvitation", named(bo), "id")
	p.smtp.SetDown(false)
	p.next("cy@example.com")
	p.wantNoMore()
}

func TestTwoNodesSendEachMailOnce(t *testing.T) {
	p := newMailNode(t)
	hosts := []*apitest.Client{p.Host, apitest.StartWith(t, p.Setup).Host}
	p.Host.NewGroup("acme", "ana")
	for i := range 40 {
		hosts[i%2].Invite("acme", fmt.Sprintf("p%d@example.com", i))
	}
	for i := range 40 {
		p.next(fmt.Sprintf("p%d@example.com", i))
	}
	p.wantNoMore()
}

func TestMailGoesToTheDomainsPunycode(t *testing.T) {
	p := newMailNode(t)
	p.Host.NewGroup("acme", "ana").Invite("acme", "Ida@Bücher.example")
	p.next("ida@xn--bcher-kva.example")
}

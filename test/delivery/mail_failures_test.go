package delivery

import (
	"crypto/tls"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

const senderUnverified = "Message rejected: Email address is not verified. Account 4711 is in the sandbox"

func TestAProviderThatRefusesTheSenderLosesNoMailAndTellsOnlyTheOperator(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux reads SSL_CERT_FILE")
	}
	t.Parallel()
	web := httptest.NewTLSServer(nil)
	web.Close()
	authority := filepath.Join(t.TempDir(), "authority.pem")
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: web.Certificate().Raw})
	apitest.Must(t, os.WriteFile(authority, certificate, 0o600))
	smtp := mailtest.NewWith(t, mailtest.Options{
		User: "seats", Password: "right",
		TLS: &tls.Config{Certificates: web.TLS.Certificates, MinVersion: tls.VersionTLS12},
	})
	smtp.AfterBody(func() error { return mailtest.Answer(554, senderUnverified) })
	server := apitest.ServeOn(t, pgtest.NewDatabase(t), []string{"SSL_CERT_FILE=" + authority},
		"--service-key="+apitest.ServiceKey,
		"--smtp-url=smtp://seats:right@"+smtp.Addr()+"?tls=starttls&from=seats@example.com")
	p := mailNode{&apitest.Node{Host: apitest.NewClient(t, server.URL, apitest.ServiceKey)}, t, smtp}

	p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com")
	apitest.Contains(t, p.Host.AwaitFailure(1).Get("error").String(), "554", "Account 4711")
	apitest.Equal(t, p.mailError("bo@example.com"), "The mail is delayed, and will be tried again.")
	declined, token := p.next("bo@example.com")
	apitest.Equal(t, declined.Encrypted, true)
	p.wantLink(token, "")

	smtp.AfterBody(nil)
	apitest.Until(t, "the mail is accepted", func() bool {
		return !p.Host.Mutate("retryJob", V{"groupId": "acme", "kind": "SEND_MAIL"}, "").Bool()
	})
	_, token = p.next("bo@example.com")
	p.wantLink(token, "")
	apitest.Equal(t, p.mailError("bo@example.com"), "")
}

func TestMailThatKeepsFailingHoldsUpNoNewMailAndPushesOutNoLink(t *testing.T) {
	p := newMailNode(t)
	ana := p.Host.NewGroup("acme", "ana")
	p.smtp.AfterBody(func() error { return mailtest.Answer(554, senderUnverified) })
	bo := ana.Invite("acme", "bo@example.com")
	for attempt := range 11 {
		p.Host.AwaitFailure(attempt + 1)
		p.Clock.Advance(time.Hour)
	}
	p.Host.AwaitFailure(12)
	p.Host.Mutate("createInvitationLink", named(bo), "token")
	p.wantLink(bo.Get("token").String(), "")

	for len(p.smtp.Messages) > 0 {
		p.next("bo@example.com")
	}
	p.smtp.AfterBody(nil)
	ana.Invite("acme", "cy@example.com")
	p.next("cy@example.com")
	p.next("bo@example.com")
}

func TestAMailThatGetsNoAnswerKeepsItsLinkAndCountsAgainstItsAddress(t *testing.T) {
	p := newMailNode(t)
	p.smtp.AfterBody(func() error {
		p.smtp.SetDown(true)
		p.smtp.SetDown(false)
		return nil
	})
	p.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com")
	for attempt := range 3 {
		_, token := p.next("bo@example.com")
		p.Host.AwaitFailure(attempt + 1)
		p.wantLink(token, "")
		p.Clock.Advance(time.Minute)
	}
	p.wantNoMore()
}

func TestOneAddressGetsThreeMailsADayHoweverTheyAreAskedFor(t *testing.T) {
	p := newMailNode(t)
	ana := p.Host.NewGroup("acme", "ana")
	bo := ana.Invite("acme", "bo@example.com")
	var token string
	for mails := 1; mails <= 3; mails++ {
		_, token = p.next("bo@example.com")
		if mails < 3 {
			ana.Mutate("resendInvitation", named(bo), "token")
		}
	}
	refusal := ana.Refused("LIMIT_EXCEEDED", "resendInvitation", named(bo))
	apitest.Contains(t, refusal.Raw, "bo@example.com has had 3 mails", "mails-per-address")
	p.wantLink(token, "")

	ana.Mutate("revokeInvitation", named(bo), "id")
	apitest.Contains(t, ana.Invite("acme", "Bo@Example.com").Get("message").String(), "at most 3 mails a day")
	p.wantNoMore()
	apitest.Contains(t, p.mailError("bo@example.com"), "at most 3 mails a day")

	p.Host.NewGroup("other", "cy").Mutate("inviteMembers",
		V{"groupId": "other", "emails": []string{"bo@example.com"}}, "seatsNeeded")
	message, _ := p.next("bo@example.com")
	apitest.Contains(t, message.Subject, "join other")

	p.wantNoMore()
	p.Clock.Advance(day)
	message, _ = p.next("bo@example.com")
	apitest.Contains(t, message.Subject, "join acme")
	p.wantNoMore()
	apitest.Equal(t, p.mailError("bo@example.com"), "")
	p.Clock.Advance(day)
	p.wantNoMore()
	apitest.Equal(t, apitest.NewSession(t, p.Database).Number(`SELECT count(*) FROM mail_recipients`), 0)
}

func TestInvitationsToManySubgroupsShareTheAddressesThreeMails(t *testing.T) {
	p := newMailNode(t)
	p.Host.NewGroup("acme", "ana")
	for id := range strings.FieldsSeq("a b c d e") {
		p.Host.NewChild("acme", id, "GROUP")
		p.Host.Mutate("inviteMembers", V{"groupId": id, "emails": []string{"bo@example.com"}}, "seatsNeeded")
	}
	for _, mails := range []int{3, 2} {
		for range mails {
			p.next("bo@example.com")
		}
		p.wantNoMore()
		p.Clock.Advance(day)
	}
}

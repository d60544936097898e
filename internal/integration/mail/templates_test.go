package mail

import (
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

var plain = NewWriter(product.Default(), "")

func received(t *testing.T, message Message) mailtest.Message {
	t.Helper()
	server := mailtest.New(t)
	if err := sender(t, server.URL()).Send(t.Context(), []Message{message})[0]; err != nil {
		t.Fatal(err)
	}
	return server.Next()
}

func TestEachMailSaysTheSameInTextAndHTML(t *testing.T) {
	at := time.Date(2030, 3, 1, 0, 30, 0, 0, time.FixedZone("", 3600))
	invitation := InvitationData{
		To: "bo@example.com", GroupName: "Café", Role: "Minimal access",
		AcceptURL: "https://example.com/i?token=a-b", ExpiresAt: at,
	}
	named, reminder := invitation, invitation
	named.InviterName, reminder.Reminder = "Zoë", true
	idle := IdleData{To: "bo@example.com", Name: "Bo", GroupName: "Café", AddOnName: "Duo Pro", ReclaimAt: at}
	for _, c := range []struct {
		message Message
		subject string
		phrases []string
	}{
		{plain.Invitation(invitation), "You are invited to join Café",
			[]string{"You are invited", "Minimal access", invitation.AcceptURL}},
		{plain.Invitation(named), "Zoë invited you to join Café", []string{"Zoë invited you"}},
		{plain.Invitation(reminder), "Reminder: your invitation to join Café",
			[]string{"still waiting", invitation.AcceptURL}},
		{plain.IdleNotice(idle), "Use your Duo Pro seat in Café to keep it",
			[]string{"Hello Bo,", "use Duo Pro before"}},
	} {
		got := received(t, c.message)
		if got.Subject != c.subject || got.To != "bo@example.com" {
			t.Errorf("got %q to %s, want %q", got.Subject, got.To, c.subject)
		}
		for _, phrase := range append(c.phrases, "Café", "28 February 2030 at 23:30 UTC") {
			if !strings.Contains(got.Text, phrase) || !strings.Contains(got.HTML, phrase) {
				t.Errorf("%q is missing from\n%s\nor\n%s", phrase, got.Text, got.HTML)
			}
		}
	}
}

func TestNamesCannotAlterHeadersOrMarkup(t *testing.T) {
	const name = "Eve\r\nBcc: eve@example.com\r\n\r\n<img src=x>\u202E =?utf-8?q?=0Aboo?="
	for _, message := range []Message{
		plain.Invitation(InvitationData{To: "bo@example.com", GroupName: name, InviterName: name, Role: name}),
		plain.IdleNotice(IdleData{To: "bo@example.com", Name: name, GroupName: name, AddOnName: name}),
		{To: "bo@example.com", Subject: name},
	} {
		got := received(t, message)
		if got.Header.Has("Bcc") || strings.Contains(got.HTML, "<img") || strings.Contains(got.Text, "\nBcc") ||
			!strings.Contains(got.Subject, "Eve Bcc: eve@example") ||
			strings.ContainsAny(got.Subject, "\n\u202E") {
			t.Errorf("a name changed the mail: %+v", got)
		}
	}
}

func TestANameIsNeverALink(t *testing.T) {
	for name, want := range map[string]string{
		"https://pay.example/now": "https: //pay. example/now",
		"www.pay.example":         "www. pay. example",
		"Go to pay.example!":      "Go to pay. example!",
		"a.b.c.example":           "a. b. c. example",
		"pay。example":             "pay。 example",
		"пример.рф":               "пример. рф",
		"help@pay.example":        "help@pay. example",
		"tel:5550100":             "tel: 5550100",
		"x:y://host":              "x: y: //host",
		"192.0.2.1/pay":           "192. 0. 2. 1/pay",
		`\\host\share`:            `\ \ host\share`,
		"Acme, Inc. (v2.5): 9:30": "Acme, Inc. (v2.5): 9:30",
	} {
		if got := plainName(name); got != want {
			t.Errorf("%q is written as %q, want %q", name, got, want)
		}
	}
	const link = "https://pay.example"
	for _, m := range []Message{
		plain.Invitation(InvitationData{GroupName: link, InviterName: link}),
		plain.Invitation(InvitationData{GroupName: link, Reminder: true}),
		plain.IdleNotice(IdleData{Name: link, GroupName: link, AddOnName: link}),
	} {
		if all := m.Subject + m.Text + m.HTML; strings.Contains(all, "pay.example") || strings.Contains(all, "://") {
			t.Errorf("a link is left in %s", all)
		}
	}
}

func TestMailCarriesTheProductsBrand(t *testing.T) {
	p := product.Default()
	p.Name, p.Color, p.HomeURL = "Café, Inc.", "#5b3df5", "https://cafe.example"
	p.Logo = product.Logo{Bytes: []byte("png"), ContentType: "image/png"}
	p.Languages, _ = messages.NewLanguages(messages.Host{Product: p.Name})
	got := NewWriter(p, "https://seats.cafe.example/logo").Invitation(InvitationData{GroupName: "Rocket"})
	if want := "You are invited to join Rocket on Café, Inc."; got.Subject != want {
		t.Errorf("the subject is %q, want %q", got.Subject, want)
	}
	for _, part := range []string{
		"background:#5b3df5", `src="https://seats.cafe.example/logo"`, `href="https://cafe.example"`,
	} {
		if !strings.Contains(got.HTML, part) {
			t.Errorf("%s is missing from\n%s", part, got.HTML)
		}
	}
	if !strings.HasSuffix(got.Text, "\nCafé, Inc.\nhttps://cafe.example\n") {
		t.Errorf("the text is not signed:\n%s", got.Text)
	}
	if _, err := NewSMTP("smtp://127.0.0.1", DefaultSender(p, "seats.cafe.example")); err != nil {
		t.Errorf("the default sender is refused: %v", err)
	}
}

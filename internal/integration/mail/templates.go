package mail

import (
	"embed"
	htmltemplate "html/template"
	netmail "net/mail"
	"strings"
	texttemplate "text/template"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/product"
)

//go:embed templates
var templateFiles embed.FS

// A Writer writes mail in the product's name, look and words.
type Writer struct {
	languages *messages.Languages
	brand     brand
	text      *texttemplate.Template
	html      *htmltemplate.Template
}

// brand is what the templates know of the product. Name is empty unless the host gave one.
type brand struct{ Name, Color, LogoURL, HomeURL string }

// NewWriter takes the address at which the server shows the product's logo.
func NewWriter(p *product.Product, logoURL string) *Writer {
	b := brand{Color: p.Shades().Strong(), HomeURL: p.HomeURL}
	if p.Named() {
		b.Name = p.Name
	}
	// Most mail programs show an SVG as a broken image.
	if p.Logo.Bytes != nil && !strings.Contains(p.Logo.ContentType, "svg") {
		b.LogoURL = logoURL
	}
	funcs := map[string]any{"brand": func() brand { return b }, "line": oneLine}
	return &Writer{
		brand: b, languages: p.Languages,
		text: texttemplate.Must(texttemplate.New("").Funcs(funcs).ParseFS(templateFiles, "templates/*.txt")),
		html: htmltemplate.Must(htmltemplate.New("").Funcs(funcs).ParseFS(templateFiles, "templates/*.html")),
	}
}

// DefaultSender is the sender of mail when the settings name none.
func DefaultSender(p *product.Product, host string) string {
	mailbox := "seatwarden"
	if p.Named() {
		mailbox = "no-reply"
	}
	return (&netmail.Address{Name: p.Name, Address: mailbox + "@" + strings.ReplaceAll(host, ":", "-")}).String()
}

// InvitationData fills an invitation or its reminder.
type InvitationData struct {
	To, GroupName string
	// InviterName is empty when a service key invited.
	InviterName string
	// Role is the role's English name.
	Role      string
	AcceptURL string
	ExpiresAt time.Time
	Reminder  bool
	// Locales are those that the mail may be in, the best first.
	Locales []string
}

// Invitation returns the mail that invites an address to a group.
func (w *Writer) Invitation(data InvitationData) Message {
	language, inviter := w.languages.Match(data.Locales...), plainName(data.InviterName)
	l := letter{Language: language, Data: data, subject: "mail.invitation.subject", Body: "mail.invitation.invited"}
	if inviter != "" {
		l.subject, l.Body = "mail.invitation.subjectFromInviter", "mail.invitation.invitedByInviter"
	}
	if data.Reminder {
		l.subject = "mail.invitation.reminderSubject"
	}
	l.args = []any{
		"groupName", plainName(data.GroupName), "inviterName", inviter, "productNamed", w.brand.Name != "",
		"roleName", plainName(language.RoleName(data.Role)), "address", oneLine(data.To), "expiresAt", data.ExpiresAt,
	}
	return w.render("invitation", data.To, l)
}

// IdleData fills the notice that comes before an idle seat is reclaimed.
type IdleData struct {
	To, Name, GroupName, AddOnName string
	ReclaimAt                      time.Time
	Locales                        []string
}

// IdleNotice returns the mail that tells a holder how to keep their seat.
func (w *Writer) IdleNotice(data IdleData) Message {
	return w.render("idle", data.To, letter{
		Language: w.languages.Match(data.Locales...), subject: "mail.idle.subject",
		args: memberArgs(data.Name, data.GroupName,
			"addOnName", plainName(data.AddOnName), "reclaimAt", data.ReclaimAt),
	})
}

// memberArgs adds to args those of every mail to a user.
func memberArgs(name, groupName string, args ...any) []any {
	name = plainName(name)
	return append(args, "name", name, "named", name != "", "groupName", plainName(groupName))
}

// A letter is what a template is given.
type letter struct {
	Language *messages.Language
	Data     any
	// subject and Body are ids of messages. A template whose text is always the same needs no Body.
	subject, Body string
	// args are for all of the letter's messages.
	args []any
}

// Say words one of the letter's messages.
func (l letter) Say(id string) string { return l.Language.Say(messages.New(id, l.args...)) }

type htmlLetter struct{ letter }

// Say is safe to insert as it is, since Language.HTML has escaped both the message and its arguments.
func (l htmlLetter) Say(id string) htmltemplate.HTML {
	return htmltemplate.HTML(l.Language.HTML(messages.New(id, l.args...)))
}

// render panics on an error, which only a mistake in an embedded template can cause.
func (w *Writer) render(name, to string, l letter) Message {
	var text, html strings.Builder
	if err := w.text.ExecuteTemplate(&text, name+".txt", l); err != nil {
		panic(err)
	}
	if err := w.html.ExecuteTemplate(&html, name+".html", htmlLetter{l}); err != nil {
		panic(err)
	}
	if signature := strings.TrimSpace(w.brand.Name + "\n" + w.brand.HomeURL); signature != "" {
		text.WriteString("\n" + signature + "\n")
	}
	return Message{To: to, Subject: oneLine(l.Say(l.subject)), Text: text.String(), HTML: html.String()}
}

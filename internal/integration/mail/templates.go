package mail

import (
	"embed"
	"fmt"
	htmltemplate "html/template"
	netmail "net/mail"
	"strings"
	texttemplate "text/template"
	"time"

	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/seats"
)

//go:embed templates
var templateFiles embed.FS

// A Writer writes mail in the product's name, look and words.
type Writer struct {
	brand brand
	text  *texttemplate.Template
	html  *htmltemplate.Template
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
	funcs := map[string]any{
		"brand": func() brand { return b },
		// say is for a template's own phrases: {{say "a group"}}.
		"say":  seats.NewWording(p.Phrases()).Apply,
		"line": oneLine,
		"name": plainName,
		"when": func(t time.Time) string { return t.UTC().Format("2 January 2006 at 15:04 UTC") },
	}
	return &Writer{
		brand: b,
		text:  texttemplate.Must(texttemplate.New("").Funcs(funcs).ParseFS(templateFiles, "templates/*.txt")),
		html:  htmltemplate.Must(htmltemplate.New("").Funcs(funcs).ParseFS(templateFiles, "templates/*.html")),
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
	// Role is the role's name as people know it.
	Role      string
	AcceptURL string
	ExpiresAt time.Time
	Reminder  bool
}

// Invitation returns the mail that invites an address to a group.
func (w *Writer) Invitation(data InvitationData) Message {
	group, inviter := plainName(data.GroupName), plainName(data.InviterName)
	subject := "You are invited to join " + group
	switch {
	case data.Reminder:
		subject = "Reminder: your invitation to join " + group
	case inviter != "":
		subject = inviter + " invited you to join " + group
	}
	if w.brand.Name != "" {
		subject += " on " + w.brand.Name
	}
	return w.render("invitation", data.To, subject, data)
}

// IdleData fills the notice that comes before an idle seat is reclaimed.
type IdleData struct {
	To, Name, GroupName, AddOnName string
	ReclaimAt                      time.Time
}

// IdleNotice returns the mail that tells a holder how to keep their seat.
func (w *Writer) IdleNotice(data IdleData) Message {
	subject := fmt.Sprintf("Use your %s seat in %s to keep it", plainName(data.AddOnName), plainName(data.GroupName))
	return w.render("idle", data.To, subject, data)
}

// render panics on an error, which only a mistake in an embedded template can cause.
func (w *Writer) render(name, to, subject string, data any) Message {
	var text, html strings.Builder
	if err := w.text.ExecuteTemplate(&text, name+".txt", data); err != nil {
		panic(err)
	}
	if err := w.html.ExecuteTemplate(&html, name+".html", data); err != nil {
		panic(err)
	}
	if signature := strings.TrimSpace(w.brand.Name + "\n" + w.brand.HomeURL); signature != "" {
		text.WriteString("\n" + signature + "\n")
	}
	return Message{To: to, Subject: oneLine(subject), Text: text.String(), HTML: html.String()}
}

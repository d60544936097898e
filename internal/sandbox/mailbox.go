package sandbox

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/integration/mail"
)

const mailsKept = 1000

// Mailbox is a mail.Sender that keeps the latest messages in memory.
type Mailbox struct {
	Clock *Clock

	mu   sync.Mutex
	kept []keptMail
}

type keptMail struct {
	To      string    `json:"to"`
	Subject string    `json:"subject"`
	Text    string    `json:"text"`
	At      time.Time `json:"at"`
}

// Send keeps the messages and never fails.
func (b *Mailbox) Send(_ context.Context, messages []mail.Message) []error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, m := range messages {
		b.kept = append(b.kept, keptMail{To: m.To, Subject: m.Subject, Text: m.Text, At: b.Clock.Now().UTC()})
	}
	b.kept = b.kept[max(0, len(b.kept)-mailsKept):]
	return make([]error, len(messages))
}

// List answers with the messages, newest first. They hold invitation links, so whoever mounts it checks the caller.
func (b *Mailbox) List(w http.ResponseWriter, _ *http.Request) error {
	b.mu.Lock()
	list := append([]keptMail{}, b.kept...)
	b.mu.Unlock()
	slices.Reverse(list)
	return answer(w, list)
}

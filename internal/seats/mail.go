package seats

import (
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

const (
	// AddressDailyMails is the most mails, of all kinds, that one group sends to one address in a day.
	AddressDailyMails = 3
	// remindBefore is how long before an invitation expires its one reminder goes out.
	remindBefore = 7 * Day
)

// MailKind says which message a Mail is.
type MailKind string

// The kinds of mail.
const (
	InvitationMail MailKind = "INVITATION"
	ReminderMail   MailKind = "REMINDER"
	IdleMail       MailKind = "IDLE_NOTICE"
	// RequestResultMail goes to an asker, and OpenRequestsMail to an owner or, without a user, to each of them.
	RequestResultMail MailKind = "REQUEST_RESULT"
	OpenRequestsMail  MailKind = "OPEN_REQUESTS"
)

// Mail is a message to be sent: about an invitation, a request, or a user's seat of an add-on.
type Mail struct {
	Kind         MailKind
	InvitationID int64
	UserID       string
	AddOn        string
	RequestID    int64
	// DueAt is zero in the journal for a mail that goes out at once.
	DueAt time.Time
}

// RemindAt is when the invitation's reminder is due.
func (i Invitation) RemindAt() time.Time { return i.ExpiresAt.Add(-remindBefore) }

// Wants reports whether a mail that has come due should still go out. It should not once the
// invitation has ended, nor a reminder once a resend has put off the expiry.
func (i Invitation) Wants(kind MailKind, now time.Time) bool {
	return i.Open(now) == nil && (kind == InvitationMail || Passed(i.RemindAt(), now))
}

// MailOutcome is what became of one attempt to send a mail.
type MailOutcome int

// The outcomes.
const (
	// MailUnsent failed before its body was sent.
	MailUnsent MailOutcome = iota
	// MailDeclined was sent, and answered with an error that is not about the recipient.
	MailDeclined
	// MailUnanswered was sent, and may or may not have been accepted.
	MailUnanswered
	// MailRefused will never be taken for this recipient.
	MailRefused
	MailAccepted
)

// Final reports whether the mail needs no further attempt.
func (o MailOutcome) Final() bool { return o == MailAccepted || o == MailRefused }

// MayHaveArrived reports whether the attempt counts against the address's mails for the day.
func (o MailOutcome) MayHaveArrived() bool { return o == MailAccepted || o == MailUnanswered }

// MailCounts is how many mails a group has sent today to each of some addresses.
type MailCounts map[string]int

// Full reports whether the address gets no more mail today.
func (c MailCounts) Full(address string) bool { return c[address] >= AddressDailyMails }

// CheckResend refuses a resend that would end the links already mailed, and send no new one today.
func (c MailCounts) CheckResend(address string) error {
	if !c.Full(address) {
		return nil
	}
	return refusal.Exceeded("mails-per-address", "refusal.invitation.resentTooOften", "address", address,
		"max", AddressDailyMails)
}

// ExplainDelays gives a message to each invited entry whose mail has to wait for the next day.
func (c MailCounts) ExplainDelays(outcomes []Entry) {
	for i, entry := range outcomes {
		if entry.Status == Invited && c.Full(entry.Email) {
			outcomes[i].Message = addressFullMessage
		}
	}
}

// addressFullMessage tells the inviter why a mail waits for the next day.
var addressFullMessage = messages.New("outcome.mailDelayed.addressFull", "max", AddressDailyMails)

// Unsendable is the reason for a refusal that never got as far as the mail server.
var Unsendable = messages.New("outcome.mailRefused.badAddress")

// MailRefusal is the stored reason for a refused mail. The mail server's own words can't be translated.
func MailRefusal(reason string) messages.Message {
	switch {
	case reason == "":
		return messages.Message{}
	case reason == Unsendable.String():
		return Unsendable
	}
	return messages.Verbatim(reason)
}

// MailDelay is what may hold back a mail that has not gone out.
type MailDelay struct {
	AddressFull, GroupFull, ServerFailing bool
}

// Message explains the delay, and is empty for a mail that is only waiting its turn. It never repeats
// the mail server's words, which may describe the operator's account.
func (d MailDelay) Message() messages.Message {
	switch {
	case d.AddressFull:
		return addressFullMessage
	case d.GroupFull:
		return messages.New("outcome.mailDelayed.groupFull")
	case d.ServerFailing:
		return messages.New("outcome.mailDelayed.serverFailing")
	}
	return messages.Message{}
}

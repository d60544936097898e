package seats

// MailKind says which message a Mail is.
type MailKind string

// The kinds of mail.
const (
	InvitationMail MailKind = "INVITATION"
	ReminderMail   MailKind = "REMINDER"
	IdleMail       MailKind = "IDLE_NOTICE"
)

// Mail is a message to be sent: about an invitation, or about a user's seat of an add-on.
type Mail struct {
	Kind         MailKind
	InvitationID int64
	UserID       string
	AddOn        string
}

package seats

import (
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func TestWhichMailsAnInvitationStillWants(t *testing.T) {
	now := time.Date(2030, 6, 1, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		state                InvitationState
		daysLeft             int
		invitation, reminder bool
	}{
		{Pending, 30, true, false},
		{Pending, 8, true, false},
		{Pending, 7, true, true},
		{Pending, 0, false, false},
		{Accepted, 5, false, false},
		{Ended, 5, false, false},
	} {
		i := Invitation{State: c.state, ExpiresAt: now.AddDate(0, 0, c.daysLeft)}
		if i.Wants(InvitationMail, now) != c.invitation || i.Wants(ReminderMail, now) != c.reminder {
			t.Errorf("%+v does not hold", c)
		}
	}
}

func TestTheFourthMailToAnAddressIsRefusedOrExplained(t *testing.T) {
	for sent, want := range []refusal.Code{"", "", "", refusal.LimitExceeded} {
		counts := MailCounts{"bo@example.com": sent}
		outcomes := []Entry{{Email: "bo@example.com", Status: Invited}, {Email: "bo@example.com", Status: Added}}
		counts.ExplainDelays(outcomes)
		got := refusal.CodeOf(counts.CheckResend("bo@example.com"))
		if got != want || outcomes[0].Message.IsZero() != (want == "") || !outcomes[1].Message.IsZero() {
			t.Errorf("after %d mails: got %q and %+v, want %q", sent, got, outcomes, want)
		}
	}
}

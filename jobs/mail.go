package jobs

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/integration/mail"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/outbox"
)

// deferPause is how long a mail waits that the server put off while it took others.
const deferPause = 30 * time.Second

// Mail is the job that sends a group's invitations, reminders, idle notices and mail about requests.
func Mail(s *store.Store, sender mail.Sender, writer *mail.Writer, links auth.Links) map[seats.JobKind]Handler {
	return leased(s, seats.SendMail, func(ctx context.Context, rootID int64) error {
		mails, err := s.Outbox.StartMails(ctx, rootID)
		if err != nil {
			return err
		}
		messages := make([]mail.Message, len(mails))
		for i, m := range mails {
			messages[i] = compose(writer, m, s.Settings, links)
		}
		failure := noteOutcomes(mails, sender.Send(ctx, messages))
		// Where the server took some, the others wait by themselves. Where it took none, the job fails
		// and its backoff is their pause.
		var pause time.Duration
		if slices.ContainsFunc(mails, func(m *outbox.Mail) bool { return m.Outcome.Final() }) {
			failure, pause = nil, deferPause
		}
		// What has gone out is recorded even at shutdown, or it would go out again.
		if err := errors.Join(s.Outbox.FinishMails(context.WithoutCancel(ctx), rootID, mails, pause),
			failure); err != nil {
			return err
		}
		return s.Outbox.ScheduleMail(ctx, rootID)
	})
}

// noteOutcomes gives each mail the outcome of sending it, and returns the first failure that is to be tried again.
func noteOutcomes(mails []*outbox.Mail, results []error) (failure error) {
	for i, err := range results {
		mails[i].Outcome, mails[i].Refusal = outcomeOf(err)
		if !mails[i].Outcome.Final() {
			failure = cmp.Or(failure, err)
		}
	}
	return failure
}

func outcomeOf(err error) (outcome seats.MailOutcome, refusal string) {
	if refused, ok := errors.AsType[*mail.RefusedError](err); ok {
		return seats.MailRefused, refused.Reason
	}
	switch unaccepted, sent := errors.AsType[*mail.UnacceptedError](err); {
	case err == nil:
		return seats.MailAccepted, ""
	case !sent:
		return seats.MailUnsent, ""
	case unaccepted.Declined:
		return seats.MailDeclined, ""
	default:
		return seats.MailUnanswered, ""
	}
}

func compose(writer *mail.Writer, m *outbox.Mail, settings seats.Settings, links auth.Links) mail.Message {
	to, roles := address.Punycode(m.To), settings.Roles
	if m.Kind == seats.IdleMail {
		return writer.IdleNotice(mail.IdleData{
			To: to, Name: m.Name, GroupName: m.GroupName, AddOnName: m.AddOnName, ReclaimAt: m.ReclaimAt,
			Locales: m.Locales,
		})
	}
	if m.Kind == seats.OpenRequestsMail {
		return writer.OpenRequests(mail.OpenRequestsData{
			To: to, Name: m.Name, GroupName: m.GroupName, URL: links.Requests(m.GroupPath),
			Pending: m.Requests.Pending, Waiting: m.Requests.Open() - m.Requests.Pending, Locales: m.Locales,
		})
	}
	if r := m.Request; m.Kind == seats.RequestResultMail {
		url := cmp.Or(settings.GroupURL.For(r.GroupID, m.GroupPath), links.Group(m.GroupPath))
		if r.AddOn != "" {
			url = links.OwnSeats(m.GroupPath)
		}
		return writer.RequestResult(mail.RequestResultData{
			To: to, Name: m.Name, GroupName: m.GroupName, AddOnName: m.AddOnName, Role: roles.Of(r.Role).Name,
			ForRole: r.Kind == seats.RoleRequest, Locales: m.Locales,
			Granted: r.State == seats.RequestGranted, Declined: r.State == seats.RequestDeclined, URL: url,
		})
	}
	return writer.Invitation(mail.InvitationData{
		To: to, GroupName: m.GroupName, InviterName: m.Name, Role: roles.Of(m.Invitation.Role).Name,
		AcceptURL: links.Accept(m.Token), ExpiresAt: m.Invitation.ExpiresAt, Reminder: m.Kind == seats.ReminderMail,
		Locales: m.Locales,
	})
}

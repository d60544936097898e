package outbox

import (
	"context"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// maxDeclinedLinks bounds an invitation's links while a server declines its mail again and again. Few of
// those mails arrive, and many links would push out the ones that people have.
const maxDeclinedLinks = 5

// FinishMails records the outcomes of a batch. Mails that need another attempt wait for pause.
func (s *Store) FinishMails(ctx context.Context, rootID int64, mails []*Mail, pause time.Duration) error {
	if len(mails) == 0 {
		return nil
	}
	defer s.writer.NoteUnlogged(rootID)
	return s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
		if tx.Root.Deleted {
			return nil
		}
		var notices []*Mail
		invitations := 0
		for _, m := range mails {
			if !m.Outcome.MayHaveArrived() {
				countMail(tx, m, -1)
			}
			if m.InvitationID != 0 {
				finishInvitation(tx, m)
			}
			if !m.Outcome.Final() {
				postponeMail(tx, m, tx.Now.Add(pause), true)
				continue
			}
			deleteMail(tx, m)
			if m.Kind == seats.IdleMail {
				notices = append(notices, m)
			} else {
				invitations++
			}
		}
		countGroupMails(tx, invitations)
		return s.finishNotices(ctx, tx, notices)
	})
}

// finishInvitation takes back a link that nobody got, and has a reminder follow a first mail.
func finishInvitation(tx *write.Tx, m *Mail) {
	takeBack := updateInvitationOf(tx, m).Set("token_hashes = array_remove(token_hashes, ?)", rows.Hash(m.Token))
	switch m.Outcome {
	case seats.MailUnsent:
		tx.AfterSave(takeBack)
	case seats.MailDeclined:
		tx.AfterSave(takeBack.Where("cardinality(token_hashes) > ?", maxDeclinedLinks))
	case seats.MailRefused:
		tx.AfterSave(takeBack.Set("mail_error = ?", rows.Storable(m.Refusal)))
	case seats.MailUnanswered:
	case seats.MailAccepted:
		if at := m.Invitation.RemindAt(); m.Kind == seats.InvitationMail && at.After(tx.Now) {
			reminder := seats.Mail{Kind: seats.ReminderMail, InvitationID: m.InvitationID, DueAt: at}
			tx.AfterSave(tx.DB.NewInsert().Model(&mailRow{Mail: reminder, RootID: tx.Root.ID}).
				On("CONFLICT ON CONSTRAINT mails_subject_unique DO UPDATE").
				Set("due_at = excluded.due_at, number = excluded.number, failed = false"))
		}
	}
}

// finishNotices tells the ledger which notices were accepted and which refused.
func (s *Store) finishNotices(ctx context.Context, tx *write.Tx, notices []*Mail) error {
	type ending struct {
		addOn    string
		accepted bool
	}
	userIDs := map[ending][]string{}
	for _, m := range notices {
		key := ending{m.AddOn, m.Outcome == seats.MailAccepted}
		userIDs[key] = append(userIDs[key], m.UserID)
	}
	for key, ids := range userIDs {
		holders, err := tx.LoadMembers(ctx, ids)
		if err != nil {
			return err
		}
		tx.SaveNotices(key.addOn, tx.IdleMailsEnded(tx.Root.Slot(key.addOn), holders, key.accepted, tx.Channels()))
	}
	return nil
}

// ScheduleMail ends a successful run of the mail job: it is next due when a mail is, and the daily
// limit allows. It takes the group's lock, so that no mail slips in before the job goes.
func (s *Store) ScheduleMail(ctx context.Context, rootID int64) error {
	return s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
		left, err := s.mailsLeft(ctx, tx.DB, rootID, tx.Today)
		if err != nil {
			return err
		}
		next, err := expireMailCounts(ctx, tx)
		if err != nil {
			return err
		}
		for _, queue := range mailQueues {
			var first []mailRow
			if err := selectQueue(tx, queue).Limit(1).Scan(ctx, &first); err != nil {
				return err
			}
			for _, m := range first {
				if queue != noticeQueue && left <= 0 && m.DueAt.Before(tomorrow(tx.Today)) {
					m.DueAt = tomorrow(tx.Today)
				}
				next = seats.Earliest(next, m.DueAt)
			}
		}
		tx.Reschedule(seats.SendMail, next)
		return nil
	})
}

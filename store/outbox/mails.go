package outbox

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// mailBatch is the most invitations, and the most idle notices, that one run sends. A crash can make
// them go out twice.
const mailBatch = 50

// The values of the column queue, which the database derives. Mail about requests goes with
// invitations, and retries are any of these that have failed before.
const (
	noticeQueue     = "NOTICES"
	invitationQueue = "INVITATIONS"
	retryQueue      = "RETRIES"
)

var mailQueues = []string{noticeQueue, invitationQueue, retryQueue}

type mailRow struct {
	bun.BaseModel `bun:"table:mails,alias:m"`
	seats.Mail

	// Number changes when the same mail is asked for again, so that sending the first doesn't drop the second.
	Number int64 `bun:",pk,autoincrement"`
	RootID int64
	Failed bool
}

// Mail is a mail to be sent now, with what its text needs.
type Mail struct {
	mailRow

	To string
	// Name is the inviter's, or else the recipient's.
	Name      string
	GroupName string
	// Locales are the reader's and then, for an invitation, its own and the inviter's. Any may be empty.
	Locales []string

	Invitation seats.Invitation
	// Token is a new link to the invitation. Only hashes are stored, so each attempt gets its own.
	Token string

	AddOnName string
	ReclaimAt time.Time

	// Request is the one whose result this tells, and Requests the counts that an owner is told.
	Request   seats.Request
	Requests  seats.RequestCounts
	GroupPath string

	// Outcome is set by the sender, and Refusal to the reason for a refusal.
	Outcome seats.MailOutcome
	Refusal string

	// countedOn is the day among whose mails to the address this one is counted.
	countedOn seats.Date
}

// StartMails returns the next batch of a group's mail. Before any is sent its link works and it is
// counted against its address, so both hold even if the node dies.
func (s *Store) StartMails(ctx context.Context, rootID int64) (mails []*Mail, err error) {
	err = s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
		due, err := s.dueMails(ctx, tx)
		if err != nil {
			return err
		}
		counts, err := mailCounts(ctx, tx.DB, rootID, tx.Today, rows.Each(due, func(m *Mail) string { return m.To }))
		mails = nil
		for _, m := range due {
			switch {
			case m.To == "":
				dropMail(tx, m)
			case counts.Full(m.To):
				postponeMail(tx, m, tomorrow(tx.Today), false)
			default:
				counts[m.To]++
				startMail(tx, m)
				mails = append(mails, m)
			}
		}
		return err
	})
	return mails, err
}

// dueMails leaves To empty on those that are no longer wanted. Idle notices don't count against the
// group's daily limit.
func (s *Store) dueMails(ctx context.Context, tx *write.Tx) ([]*Mail, error) {
	notices, err := dueIn(ctx, tx, noticeQueue, mailBatch)
	if err != nil {
		return nil, err
	}
	left, err := s.mailsLeft(ctx, tx.DB, tx.Root.ID, tx.Today)
	if err != nil {
		return nil, err
	}
	var invitations []*Mail
	for _, queue := range []string{invitationQueue, retryQueue} {
		more, err := dueIn(ctx, tx, queue, min(left, mailBatch)-len(invitations))
		if err != nil {
			return nil, err
		}
		invitations = append(invitations, more...)
	}
	err = cmp.Or(describeNotices(ctx, tx, notices), describeInvitations(ctx, tx, invitations),
		describeRequestMails(ctx, tx, invitations))
	return slices.Concat(notices, invitations), err
}

func selectQueue(tx *write.Tx, queue string) *bun.SelectQuery {
	return tx.DB.NewSelect().Model((*mailRow)(nil)).
		Where("root_id = ? AND queue = ?", tx.Root.ID, queue).Order("due_at", "number")
}

func dueIn(ctx context.Context, tx *write.Tx, queue string, limit int) ([]*Mail, error) {
	if limit <= 0 {
		return nil, nil
	}
	var found []mailRow
	err := selectQueue(tx, queue).Where("due_at <= ?", tx.Now).Limit(int64(limit)).Scan(ctx, &found)
	return rows.Each(found, func(row mailRow) *Mail { return &Mail{mailRow: row} }), err
}

func startMail(tx *write.Tx, m *Mail) {
	m.countedOn = tx.Today
	countMail(tx, m, +1)
	if m.InvitationID != 0 {
		// The link replaces no other, since the mail may not go.
		m.Token = rows.NewInvitationToken(tx.Root.ID, m.InvitationID)
		tx.AfterSave(updateInvitationOf(tx, m).Set("token_hashes = token_hashes || ?::bytea", rows.Hash(m.Token)))
	}
}

// dropMail removes a mail that is no longer wanted. If its holder is still idle, the next check sees to them.
func dropMail(tx *write.Tx, m *Mail) {
	deleteMail(tx, m)
	if m.Kind == seats.IdleMail {
		tx.AfterSave(tx.UpdateNotices(m.AddOn, []string{m.UserID}, seats.NoNotice).
			Where("notice = ?", seats.NoticeMailing))
	}
}

func deleteMail(tx *write.Tx, m *Mail) {
	tx.AfterSave(tx.DB.NewDelete().Model(&m.mailRow).WherePK())
}

func postponeMail(tx *write.Tx, m *Mail, until time.Time, failed bool) {
	tx.AfterSave(tx.DB.NewUpdate().Model(&m.mailRow).WherePK().Set("due_at = ?, failed = ?", until, failed))
}

func updateInvitationOf(tx *write.Tx, m *Mail) *bun.UpdateQuery {
	return tx.DB.NewUpdate().Model((*rows.Invitation)(nil)).Where("root_id = ? AND id = ?", tx.Root.ID, m.InvitationID)
}

// DropMails deletes all the mail of a group that is being deleted.
func DropMails(tx *write.Tx) {
	tx.AfterSave(tx.DB.NewDelete().Model((*mailRow)(nil)).
		Where("queue IN (?) AND root_id = ?", bun.List(mailQueues), tx.Root.ID))
	tx.Reschedule(seats.SendMail, time.Time{})
}

package outbox

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// mailDayRow counts a group's invitations and reminders on the last day that it sent any.
type mailDayRow struct {
	bun.BaseModel `bun:"table:mail_days,alias:d"`

	RootID int64
	Day    seats.Date
	Sent   int
}

// mailRecipientRow counts a day's mails to one address. It has only a hash, so that it needs no erasing.
type mailRecipientRow struct {
	bun.BaseModel `bun:"table:mail_recipients,alias:mr"`

	RootID      int64
	Day         seats.Date
	AddressHash []byte
	Sent        int
}

func tomorrow(today seats.Date) time.Time { return today.Start().Add(seats.Day) }

// mailsLeft is how many more invitations and reminders the group may send today.
func (s *Store) mailsLeft(ctx context.Context, db bun.IDB, rootID int64, today seats.Date) (int, error) {
	var sent int
	err := db.NewSelect().Model((*mailDayRow)(nil)).ColumnExpr("coalesce(max(sent), 0)").
		Where("root_id = ? AND day = ?", rootID, today).Scan(ctx, &sent)
	return s.writer.Limits.DailyMails - sent, err
}

func countGroupMails(tx *write.Tx, sent int) {
	tx.AfterSave(tx.DB.NewInsert().Model(&mailDayRow{RootID: tx.Root.ID, Day: tx.Today, Sent: sent}).
		On("CONFLICT (root_id) DO UPDATE").
		Set("day = excluded.day, sent = excluded.sent + CASE WHEN d.day = excluded.day THEN d.sent ELSE 0 END"))
}

func mailCounts(
	ctx context.Context, db bun.IDB, rootID int64, today seats.Date, addresses []string,
) (seats.MailCounts, error) {
	counts := seats.MailCounts{}
	if len(addresses) == 0 {
		return counts, nil
	}
	var found []mailRecipientRow
	hashes := rows.Each(addresses, rows.Hash)
	count := db.NewSelect().Model((*mailRecipientRow)(nil)).
		Where("root_id = ? AND day = ? AND address_hash = key", rootID, today)
	err := rows.LookUpEach(db, "bytea", hashes, count).Scan(ctx, &found)
	sent := make(map[string]int, len(found))
	for _, row := range found {
		sent[string(row.AddressHash)] = row.Sent
	}
	for i, address := range addresses {
		counts[address] = sent[string(hashes[i])]
	}
	return counts, err
}

func countMail(tx *write.Tx, m *Mail, change int) {
	row := &mailRecipientRow{RootID: tx.Root.ID, Day: m.countedOn, AddressHash: rows.Hash(m.To), Sent: change}
	tx.AfterSave(tx.DB.NewInsert().Model(row).
		On("CONFLICT (root_id, day, address_hash) DO UPDATE").Set("sent = mr.sent + excluded.sent"))
}

// expireMailCounts deletes the counts of earlier days, and returns when today's can go: zero without any.
func expireMailCounts(ctx context.Context, tx *write.Tx) (time.Time, error) {
	tx.AfterSave(tx.DB.NewDelete().Model((*mailRecipientRow)(nil)).
		Where("root_id = ? AND day < ?", tx.Root.ID, tx.Today))
	counted, err := tx.DB.NewSelect().Model((*mailRecipientRow)(nil)).
		Where("root_id = ? AND day >= ?", tx.Root.ID, tx.Today).Exists(ctx)
	if !counted {
		return time.Time{}, err
	}
	return tomorrow(tx.Today), err
}

// CheckResend refuses to resend to an address that gets no more mail today.
func CheckResend(ctx context.Context, tx *write.Tx, address string) error {
	counts, err := mailCounts(ctx, tx.DB, tx.Root.ID, tx.Today, []string{address})
	if err != nil {
		return err
	}
	return counts.CheckResend(address)
}

// MailedToday counts the mails to addresses. It is read before they are invited,
// since afterwards their own mail may already be counted.
func (s *Store) MailedToday(ctx context.Context, groupID string, addresses []string) (seats.MailCounts, error) {
	if !s.writer.Mail || len(addresses) == 0 {
		return seats.MailCounts{}, nil
	}
	var rootID int64
	err := s.db.Lookups.NewSelect().Model((*rows.Group)(nil)).ColumnExpr("coalesce(max(root_id), 0)").
		Where("id = ?", groupID).Scan(ctx, &rootID)
	if err != nil {
		return nil, err
	}
	return mailCounts(ctx, s.db.Lists, rootID, seats.DateOf(s.writer.Now()), addresses)
}

// ExplainDelays sets MailDelay on the invitations whose mail is held back. It is worked out on reading,
// so that it covers mail that has not been tried yet, and ends when the delay does.
func (s *Store) ExplainDelays(ctx context.Context, rootID int64, invitations []rows.PendingInvitation) error {
	if !s.writer.Mail || len(invitations) == 0 {
		return nil
	}
	var waiting []mailRow
	ids := rows.Each(invitations, func(i rows.PendingInvitation) int64 { return i.ID })
	mail := s.db.Lists.NewSelect().Model((*mailRow)(nil)).
		Where("root_id = ? AND kind = ?", rootID, seats.InvitationMail).
		Where("invitation_id = key AND user_id = '' AND add_on = ''")
	err := rows.LookUpEach(s.db.Lists, "bigint", ids, mail).Scan(ctx, &waiting)
	if err != nil || len(waiting) == 0 {
		return err
	}
	today := seats.DateOf(s.writer.Now())
	left, err := s.mailsLeft(ctx, s.db.Lists, rootID, today)
	if err != nil {
		return err
	}
	failing, err := s.db.Lists.NewSelect().Model((*rows.Job)(nil)).
		Where(rows.IsJob, rootID, seats.SendMail).Where("attempts > 0").Exists(ctx)
	delays := make(map[int64]seats.MailDelay, len(waiting))
	for _, m := range waiting {
		delays[m.InvitationID] = seats.MailDelay{
			AddressFull:   !m.Failed && !m.DueAt.Before(tomorrow(today)),
			GroupFull:     left <= 0,
			ServerFailing: m.Failed || failing,
		}
	}
	for i, invitation := range invitations {
		invitations[i].MailDelay = delays[invitation.ID]
	}
	return err
}

package store

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	// mailBatch is the most mails that one run sends. A crash can make them go out twice.
	mailBatch = 50
	// remindBefore is how long before an invitation expires its one reminder goes out.
	remindBefore = 7 * seats.Day

	insertMails = `INSERT INTO mails (root_id, kind, invitation_id, user_id, add_on, due_at)
		SELECT * FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::text[], $5::text[], $6::timestamptz[])
		ON CONFLICT (root_id, kind, invitation_id, user_id, add_on) DO UPDATE SET due_at = excluded.due_at, number = excluded.number`
)

// Letter is a mail that is due, with what its text needs.
type Letter struct {
	seats.Mail
	Number int64
	// To is empty when the mail has been overtaken, and is only to be dropped.
	To string
	// Name is the inviter's, or the idle holder's.
	Name      string
	GroupName string
	AddOnName string
	Role      seats.Role
	// Deadline is when the invitation expires or the seat goes.
	Deadline time.Time
	// Token is a new link to the invitation. Only hashes are stored, so each mail gets its own.
	Token string

	// Refusal is set by the sender when the mail server won't ever take it, and Retry when it may later.
	Refusal string
	Retry   bool
}

// mailsLeft is how many more invitation mails the group may send today.
func (s *Store) mailsLeft(ctx context.Context, rootID int64) (int, error) {
	var sent int
	err := s.db.NewSelect().Table("mail_days").ColumnExpr("coalesce(max(sent), 0)").
		Where("root_id = ? AND day = ?", rootID, seats.DateOf(s.now())).Scan(ctx, &sent)
	return max(0, s.Limits.DailyMails-sent), err
}

// DueLetters is the next batch of a group's mail, within its daily limit.
func (s *Store) DueLetters(ctx context.Context, rootID int64) ([]Letter, error) {
	left, err := s.mailsLeft(ctx, rootID)
	if err != nil {
		return nil, err
	}
	var letters []Letter
	err = s.db.NewRaw(`(SELECT m.kind, m.invitation_id, m.user_id, m.add_on, m.number, i.email AS "to", coalesce(nullif(u.name, ''), u.username) AS name,
			g.name AS group_name, '' AS add_on_name, i.role, i.expires_at AS deadline
		FROM (SELECT * FROM mails WHERE root_id = ?0 AND due_at <= ?1 AND kind <> 'IDLE_NOTICE' ORDER BY due_at, number LIMIT ?2) m
		LEFT JOIN invitations i ON i.root_id = ?0 AND i.id = m.invitation_id AND i.state = 'PENDING' AND i.expires_at > ?1
		LEFT JOIN groups g ON g.id = i.group_id LEFT JOIN users u ON u.id = i.invited_by ORDER BY m.due_at, m.number)
		UNION ALL
		SELECT m.kind, m.invitation_id, m.user_id, m.add_on, m.number, u.email, coalesce(nullif(u.name, ''), u.username), r.state ->> 'name',
			(SELECT p ->> 'name' FROM jsonb_array_elements(r.state -> 'purchases') p WHERE p ->> 'addOn' = m.add_on), 0, s.noticed_at + make_interval(secs => ?4)
		FROM (SELECT * FROM mails WHERE root_id = ?0 AND kind = 'IDLE_NOTICE' AND due_at <= ?1 ORDER BY due_at LIMIT ?3) m JOIN roots r ON r.id = ?0
		LEFT JOIN seats s ON s.root_id = ?0 AND s.user_id = m.user_id AND s.add_on = m.add_on AND s.state = 'ASSIGNED' AND s.noticed_at > greatest(s.since, s.last_used_at)
		LEFT JOIN users u ON u.id = s.user_id`,
		rootID, s.now(), min(left, mailBatch), mailBatch, seats.IdleNotice.Seconds()).Scan(ctx, &letters)
	for i := 0; i < len(letters) && err == nil; i++ {
		if letter := &letters[i]; letter.Kind != seats.IdleMail && letter.To != "" {
			letter.Token = makeLink(rootID, letter.InvitationID)
			_, err = s.db.NewUpdate().Table("invitations").Where("root_id = ? AND id = ?", rootID, letter.InvitationID).
				Set(keepLinks+"?::bytea", Hash(letter.Token)).Exec(ctx)
		}
	}
	return letters, err
}

// FinishLetters records what became of a batch.
func (s *Store) FinishLetters(ctx context.Context, rootID int64, letters []Letter) error {
	now := s.now()
	return s.db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		if _, err := tx.ExecContext(ctx, `SELECT FROM roots WHERE id = ? FOR NO KEY UPDATE`, rootID); err != nil {
			return err
		}
		sent := 0
		for _, letter := range letters {
			if letter.Token != "" && !letter.Retry {
				sent++
			}
			if err := finishLetter(ctx, tx, rootID, letter, now); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO mail_days AS d SELECT ?0, ?1, ?2 WHERE ?2 > 0
			ON CONFLICT (root_id) DO UPDATE SET day = ?1, sent = ?2 + CASE WHEN d.day = ?1 THEN d.sent ELSE 0 END`, rootID, seats.DateOf(now), sent)
		return err
	})
}

func finishLetter(ctx context.Context, tx bun.Tx, rootID int64, letter Letter, now time.Time) error {
	const same = ` WHERE root_id = ?0 AND kind = ?1 AND invitation_id = ?2 AND user_id = ?3 AND add_on = ?4 AND number = ?5`
	const invitation = ` WHERE root_id = ?0 AND id = ?2`
	sql := `DELETE FROM mails` + same
	switch remindAt := letter.Deadline.Add(-remindBefore); {
	case letter.Retry:
		// To the back of the queue, so that one slow mailbox holds up no other; its link never went out.
		sql = `UPDATE mails SET due_at = ?6` + same + `; UPDATE invitations SET token_hashes = array_remove(token_hashes, ?8::bytea)` + invitation
	case letter.Refusal != "":
		sql += `; UPDATE invitations SET mail_error = ?7` + invitation
	case letter.Kind == seats.InvitationMail && remindAt.After(now):
		now = remindAt
		sql += `; INSERT INTO mails (root_id, kind, invitation_id, user_id, add_on, due_at) VALUES (?0, 'REMINDER', ?2, '', '', ?6)
			ON CONFLICT (root_id, kind, invitation_id, user_id, add_on) DO UPDATE SET due_at = excluded.due_at, number = excluded.number`
	}
	_, err := tx.ExecContext(ctx, sql, rootID, letter.Kind, letter.InvitationID, letter.UserID, letter.AddOn, letter.Number, now, storable(letter.Refusal), Hash(letter.Token))
	return err
}

// ScheduleMail ends a successful run of the mail job: it is next due when a mail is, and the daily
// limit allows.
func (s *Store) ScheduleMail(ctx context.Context, rootID int64) error {
	left, err := s.mailsLeft(ctx, rootID)
	if err != nil {
		return err
	}
	return s.changeRoot(ctx, rootID, func(ctx context.Context, tx *rootTx) error {
		var first, notice *time.Time
		err := tx.query(ctx, into(&first, &notice), `SELECT (SELECT min(due_at) FROM mails WHERE root_id = $1),
			(SELECT min(due_at + interval '0') FROM mails WHERE root_id = $1 AND kind = 'IDLE_NOTICE')`, rootID)
		next := orZero(first)
		if tomorrow := tx.Today.Start().Add(seats.Day); left == 0 && first != nil && next.Before(tomorrow) {
			next = seats.Earliest(tomorrow, orZero(notice))
		}
		tx.reschedule(seats.SendMail, next)
		return err
	})
}

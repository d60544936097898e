package outbox

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// describeInvitations addresses the invitations and reminders that are still wanted, and fills them in.
func describeInvitations(ctx context.Context, tx *write.Tx, mails []*Mail) error {
	if len(mails) == 0 {
		return nil
	}
	var found []struct {
		seats.Invitation
		GroupName, ReaderLocale string
	}
	ids := rows.Each(mails, func(m *Mail) int64 { return m.InvitationID })
	invitation := tx.DB.NewSelect().Model((*rows.Invitation)(nil)).
		ColumnExpr("?TableColumns, (SELECT name FROM groups WHERE id = i.group_id) AS group_name").
		ColumnExpr("(SELECT locale FROM users WHERE email = i.email) AS reader_locale").
		Where("root_id = ? AND id = key", tx.Root.ID)
	if err := rows.LookUpEach(tx.DB, "bigint", ids, invitation).Scan(ctx, &found); err != nil {
		return err
	}
	for _, m := range mails {
		for _, row := range found {
			if row.ID == m.InvitationID && row.Wants(m.Kind, tx.Now) {
				m.To, m.GroupName, m.Invitation = row.Email, row.GroupName, row.Invitation
				m.Locales = []string{row.ReaderLocale, row.Locale}
			}
		}
	}
	inviters,
		err := rows.UsersByID(ctx, tx.DB, rows.Each(mails, func(m *Mail) string { return m.Invitation.InvitedBy }))
	for _, m := range mails {
		inviter := inviters[m.Invitation.InvitedBy]
		m.Name, m.Locales = inviter.DisplayName(), append(m.Locales, inviter.Locale)
	}
	return err
}

// describeNotices addresses the idle notices that are still wanted, and fills them in.
func describeNotices(ctx context.Context, tx *write.Tx, mails []*Mail) error {
	if len(mails) == 0 {
		return nil
	}
	users, err := rows.UsersByID(ctx, tx.DB, rows.Each(mails, func(m *Mail) string { return m.UserID }))
	if err != nil {
		return err
	}
	for _, m := range mails {
		var found []struct {
			seats.Holder
			State seats.SeatState
		}
		err := rows.AsHolders(tx.DB.NewSelect().Model((*rows.Seat)(nil))).Column("state").
			Where("root_id = ? AND user_id = ? AND add_on = ?", tx.Root.ID, m.UserID, m.AddOn).Scan(ctx, &found)
		if err != nil {
			return err
		}
		slot, user := tx.Root.Slot(m.AddOn), users[m.UserID]
		if len(found) > 0 && found[0].State == seats.Assigned && tx.WantsIdleMail(slot, found[0].Holder) {
			m.To, m.Name, m.GroupName, m.Locales = user.Email, user.DisplayName(), tx.Root.Name, []string{user.Locale}
			m.AddOnName, m.ReclaimAt = tx.Root.Purchases[slot].Name, tx.Now.Add(seats.IdleNotice)
		}
	}
	return nil
}

package store

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// describeInvitations addresses the invitations and reminders that are still wanted, and fills them in.
func describeInvitations(ctx context.Context, tx *write.Tx, mails []*OutgoingMail) error {
	if len(mails) == 0 {
		return nil
	}
	var rows []struct {
		seats.Invitation
		GroupName string
	}
	ids := each(mails, func(m *OutgoingMail) int64 { return m.InvitationID })
	invitation := tx.DB.NewSelect().Model((*invitationRow)(nil)).
		ColumnExpr("?TableColumns, (SELECT name FROM groups WHERE id = i.group_id) AS group_name").
		Where("root_id = ? AND id = key", tx.Root.ID)
	if err := lookUpEach(tx.DB, "bigint", ids, invitation).Scan(ctx, &rows); err != nil {
		return err
	}
	for _, m := range mails {
		for _, row := range rows {
			if row.ID == m.InvitationID && row.Wants(m.Kind, tx.Now) {
				m.To, m.GroupName, m.Invitation = row.Email, row.GroupName, row.Invitation
			}
		}
	}
	inviters, err := usersByID(ctx, tx.DB, each(mails, func(m *OutgoingMail) string { return m.Invitation.InvitedBy }))
	for _, m := range mails {
		m.Name = inviters[m.Invitation.InvitedBy].DisplayName()
	}
	return err
}

// describeNotices addresses the idle notices that are still wanted, and fills them in.
func describeNotices(ctx context.Context, tx *write.Tx, mails []*OutgoingMail) error {
	if len(mails) == 0 {
		return nil
	}
	users, err := usersByID(ctx, tx.DB, each(mails, func(m *OutgoingMail) string { return m.UserID }))
	if err != nil {
		return err
	}
	for _, m := range mails {
		var found []struct {
			seats.Holder
			State seats.SeatState
		}
		err := asHolders(tx.DB.NewSelect().Model((*seatRow)(nil))).Column("state").
			Where("root_id = ? AND user_id = ? AND add_on = ?", tx.Root.ID, m.UserID, m.AddOn).Scan(ctx, &found)
		if err != nil {
			return err
		}
		slot, user := tx.Root.Slot(m.AddOn), users[m.UserID]
		if len(found) > 0 && found[0].State == seats.Assigned && tx.WantsIdleMail(slot, found[0].Holder) {
			m.To, m.Name, m.GroupName = user.Email, user.DisplayName(), tx.Root.Name
			m.AddOnName, m.ReclaimAt = tx.Root.Purchases[slot].Name, tx.Now.Add(seats.IdleNotice)
		}
	}
	return nil
}

func usersByID(ctx context.Context, db bun.IDB, ids []string) (map[string]seats.User, error) {
	var rows []userRow
	err := db.NewSelect().Model(&rows).Where("id IN (?)", bun.List(ids)).Scan(ctx)
	users := make(map[string]seats.User, len(rows))
	for _, row := range rows {
		users[row.ID] = row.User
	}
	return users, err
}

// lookUpEach runs lookup, which finds one row by the column "key", for each of keys. Given an IN list
// instead, PostgreSQL 15 reads all the rows of a group that its statistics take for a small one.
func lookUpEach[Key any](db bun.IDB, keyType string, keys []Key, lookup *bun.SelectQuery) *bun.SelectQuery {
	return db.NewSelect().ColumnExpr("found.*").
		TableExpr("unnest(?::?[]) AS key", pgdialect.Array(keys), bun.Safe(keyType)).
		TableExpr("LATERAL (?) AS found", lookup.Limit(1))
}

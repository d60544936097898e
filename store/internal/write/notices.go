package write

import (
	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// UpdateNotices moves these users' notices to a state, as of now.
func (tx *Tx) UpdateNotices(addOn string, userIDs []string, state seats.NoticeState) *bun.UpdateQuery {
	return tx.DB.NewUpdate().Model((*rows.Seat)(nil)).Set("notice = ?, noticed_at = ?", state, tx.Now).
		Where("root_id = ? AND add_on = ? AND user_id IN (?)", tx.Root.ID, addOn, bun.List(userIDs))
}

// SaveNotices stores the notices that the rules have moved.
func (tx *Tx) SaveNotices(addOn string, notices seats.Notices) {
	for state, userIDs := range notices {
		if len(userIDs) > 0 {
			tx.AfterSave(tx.UpdateNotices(addOn, userIDs, state))
		}
	}
}

// Channels says how the node can reach people.
func (t *Transaction) Channels() seats.Channels {
	return seats.Channels{Mail: t.writer.Mail, Webhooks: t.writer.Webhooks}
}

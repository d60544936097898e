package outbox

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// ownersMailed is the most owners of one group who get the mail about open requests.
const ownersMailed = 100

// describeRequestMails addresses the mails about requests that are still wanted, and fills them in.
func describeRequestMails(ctx context.Context, tx *write.Tx, mails []*Mail) error {
	for _, m := range mails {
		var err error
		switch {
		case m.Kind == seats.RequestResultMail:
			err = describeResult(ctx, tx, m)
		case m.Kind != seats.OpenRequestsMail || tx.Root.Requests.Open() == 0:
		case m.UserID == "":
			err = mailEachOwner(ctx, tx)
		default:
			err = describeOpenRequests(ctx, tx, m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func describeResult(ctx context.Context, tx *write.Tx, m *Mail) error {
	request, err := rows.SelectOne[seats.Request](ctx,
		rows.SelectRequests(tx.DB, tx.Root.ID).Where("id = ?", m.RequestID))
	if request == nil {
		return err
	}
	m.Request = *request
	if m.Request.AddOn != "" {
		m.AddOnName = tx.Root.Purchases[tx.Root.Slot(m.Request.AddOn)].Name
	}
	return addressTo(ctx, tx, m, m.Request.UserID, m.Request.GroupID)
}

// mailEachOwner turns the group's one mail, which goes to nobody, into one for each of its present owners.
func mailEachOwner(ctx context.Context, tx *write.Tx) error {
	var ownerIDs []string
	err := tx.DB.NewSelect().Model((*rows.Person)(nil)).Column("user_id").
		Where("top_role = ? AND root_id = ? AND NOT suspended", tx.Roles.Owner(), tx.Root.ID).
		Where("paid_role IN (?)", bun.List(append(tx.Roles.All(), seats.NoRole))).
		Order("join_seq").Limit(ownersMailed).Scan(ctx, &ownerIDs)
	for _, id := range ownerIDs {
		tx.Mails = append(tx.Mails, seats.Mail{Kind: seats.OpenRequestsMail, UserID: id})
	}
	return err
}

func describeOpenRequests(ctx context.Context, tx *write.Tx, m *Mail) error {
	tx.Load(seats.Needs{UserIDs: []string{m.UserID}})
	if !tx.Access(seats.Caller{UserID: m.UserID}, seats.Group{}).Administers() {
		return nil
	}
	m.Requests = tx.Root.Requests
	return addressTo(ctx, tx, m, m.UserID, tx.Root.GroupID)
}

// addressTo leaves To empty if the user has no address, or the group has gone.
func addressTo(ctx context.Context, tx *write.Tx, m *Mail, userID, groupID string) error {
	group, err := rows.SelectOne[seats.Group](ctx,
		rows.SelectGroups(tx.DB).Where("id = ? AND root_id = ?", groupID, tx.Root.ID))
	if group == nil {
		return err
	}
	users, err := rows.UsersByID(ctx, tx.DB, []string{userID})
	m.To, m.Name, m.Locales = users[userID].Email, users[userID].DisplayName(), []string{users[userID].Locale}
	m.GroupName, m.GroupPath = group.Name, group.FullPath
	return err
}

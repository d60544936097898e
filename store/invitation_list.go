package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// PendingInvitation is a row of a group's list of invitations.
type PendingInvitation = rows.PendingInvitation

var pendingColumns = []string{
	"id", "email", "role", "invited_by", "created_at", "expires_at", "expires_on", "mail_error",
}

// Invitations lists a group's pending invitations, newest first, for those who may invite. A search
// matches the start of the address, and ids, unless nil, keeps only those.
func (s *Store) Invitations(
	ctx context.Context, g *Group, text string, ids []string, request PageRequest,
) (Page[PendingInvitation], error) {
	const list = "invitations"
	page := newPage[PendingInvitation](request)
	after, err := s.start(request, list)
	err = cmp.Or(err, s.Limits.CheckLength("search", text), s.Limits.CheckPeople(len(ids)))
	if err != nil || g.Access.ManagesUpTo() == seats.NoRole {
		return page, err
	}

	pending := s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).Where("state = 'PENDING'").
		Column(pendingColumns...).Apply(onlyIDs(g, ids))
	q := pending
	if prefix := address.Prefix(text); prefix != "" {
		pending.Column("root_id").
			Where("group_id = ? AND email >= ? AND email < ?", g.ID, prefix, prefix+search.LastRune)
		// The offset leaves the choice of index to the address. By root_id or in the list's order, it would
		// walk all invitations looking for the matches.
		q = s.db.Lists.NewSelect().TableExpr("(? OFFSET 0) AS i", pending).Column(pendingColumns...).
			Where("root_id = ?", g.RootID)
		page.Total, err = request.count(ctx, q)
	} else if ids != nil {
		page.Total, err = request.count(ctx, pending.Where("root_id = ? AND trail = ?", g.RootID, g.Trail))
	} else {
		pending.Where("root_id = ? AND trail = ?", g.RootID, g.Trail)
		err = s.db.Lists.NewSelect().Model((*rows.Group)(nil)).ColumnExpr("coalesce(max(invitations), 0)").
			Where("id = ? AND root_id = ?", g.ID, g.RootID).Scan(ctx, &page.Total)
	}
	if after != nil {
		q.Where("id < ?", after.Number)
	}
	var found []PendingInvitation
	err = cmp.Or(err, q.Order("id DESC").Limit(int64(request.First)+1).Scan(ctx, &found))
	err = cmp.Or(err, s.Outbox.ExplainDelays(ctx, g.RootID, found))
	for _, row := range found {
		page.add(request, row, keyset{List: list, Number: row.ID}.String)
	}
	return page, err
}

// HasInvitationsFrom reports whether any of these users has sent a pending invitation to g or below. It is
// false for a caller who manages no members there.
func (s *Store) HasInvitationsFrom(ctx context.Context, g *Group, userIDs []string) (bool, error) {
	err := s.Limits.CheckPeople(len(userIDs))
	if err != nil || len(userIDs) == 0 || g.Access.ManagesUpTo() == seats.NoRole {
		return false, err
	}
	return s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).
		Where("state = 'PENDING' AND invited_by IN (?)", bun.List(userIDs)).
		ApplyQueryBuilder(rows.Within(g.Group)).Exists(ctx)
}

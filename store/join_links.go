package store

import (
	"context"
	"crypto/rand"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

func unexpiredLinks(db bun.IDB, g seats.Group, today seats.Date) *bun.SelectQuery {
	return rows.SelectJoinLinks(db).Where("group_id = ? AND expires_on > ? AND root_id = ?", g.ID, today, g.RootID)
}

func joinLinkByToken(ctx context.Context, db bun.IDB, token string) (*seats.JoinLink, error) {
	return rows.NeedOne[seats.JoinLink](ctx, rows.SelectJoinLinks(db).Where("token_hash = ?", rows.Hash(token)),
		seats.ErrNoJoinLink)
}

// JoinLinks lists a group's links that have not expired, newest first, for those who may invite.
func (s *Store) JoinLinks(ctx context.Context, g *Group) (links []seats.JoinLink, err error) {
	if g.Access.ManagesUpTo() == seats.NoRole {
		return nil, nil
	}
	err = unexpiredLinks(s.db.Lists, g.Group, g.Today()).Order("id DESC").Scan(ctx, &links)
	return links, err
}

// CreateJoinLink makes a link, and returns its token this once.
func (s *Store) CreateJoinLink(
	ctx context.Context, by seats.Caller, groupID string, in seats.JoinLinkInput,
) (group *Group, link seats.JoinLink, token string, err error) {
	token = rand.Text()
	create := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		existing, err := unexpiredLinks(tx.DB, a.Group, tx.Today).Count(ctx)
		if err != nil {
			return err
		}
		if link, err = tx.CreateJoinLink(a, in, int(existing)); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewInsert().
			Model(&rows.JoinLink{JoinLink: link, RootID: tx.Root.ID, TokenHash: rows.Hash(token)}))
		return nil
	}
	group, err = s.change(ctx, write.Change{By: by, GroupID: groupID, Run: create})
	return group, link, token, err
}

// RevokeJoinLink ends a link and its open requests. Revoking one that has ended is not an error.
func (s *Store) RevokeJoinLink(ctx context.Context, by seats.Caller, groupID, id string) (*Group, error) {
	revoke := func(_ context.Context, tx *write.Tx, a seats.Access) error {
		return tx.RevokeJoinLink(a, seats.NumberOf(tx.Root.ID, id))
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: revoke})
}

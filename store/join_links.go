package store

import (
	"cmp"
	"context"
	"crypto/rand"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

type joinLinkRow struct {
	bun.BaseModel `bun:"table:join_links,alias:k"`
	seats.JoinLink

	RootID    int64
	TokenHash []byte
}

func selectJoinLinks(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().Model((*joinLinkRow)(nil)).ExcludeColumn("root_id", "token_hash")
}

func unexpiredLinks(db bun.IDB, g seats.Group, today seats.Date) *bun.SelectQuery {
	return selectJoinLinks(db).Where("group_id = ? AND expires_on > ? AND root_id = ?", g.ID, today, g.RootID)
}

func joinLinkByToken(ctx context.Context, db bun.IDB, token string) (*seats.JoinLink, error) {
	return needOne[seats.JoinLink](ctx, selectJoinLinks(db).Where("token_hash = ?", Hash(token)), seats.ErrNoJoinLink)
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
		tx.AfterSave(tx.DB.NewInsert().Model(&joinLinkRow{JoinLink: link, RootID: tx.Root.ID, TokenHash: Hash(token)}))
		return nil
	}
	group, err = s.change(ctx, write.Change{By: by, GroupID: groupID, Run: create})
	return group, link, token, err
}

// RevokeJoinLink ends a link and its open requests. Revoking one that has ended is not an error.
func (s *Store) RevokeJoinLink(ctx context.Context, by seats.Caller, groupID, id string) (*Group, error) {
	revoke := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		number := seats.NumberOf(tx.Root.ID, id)
		var links []seats.JoinLink
		err := selectJoinLinks(tx.DB).Where("root_id = ? AND id = ?", tx.Root.ID, number).Scan(ctx, &links)
		switch err = cmp.Or(a.MayManage(seats.NoRole), err); {
		case err != nil:
			return err
		case number <= 0 || number > tx.Root.LastJoinLink || len(links) > 0 && links[0].Trail != a.Group.Trail:
			return seats.ErrNoJoinLink
		case len(links) == 0:
			return nil
		}
		if err := a.MayManage(links[0].Role); err != nil {
			return err
		}
		return tx.EndLinks(ctx, by, links, seats.Revocation)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: revoke})
}

// endLinksWithin ends the links to a subgroup that is being deleted, and to those below it. Every open
// request to join one of them came by such a link.
func endLinksWithin(ctx context.Context, tx *write.Tx, a seats.Access) error {
	if tx.Root.LastJoinLink == 0 {
		return nil
	}
	var links []seats.JoinLink
	if err := selectJoinLinks(tx.DB).ApplyQueryBuilder(within(a.Group)).Order("id").Scan(ctx, &links); err != nil {
		return err
	}
	return tx.EndLinks(ctx, a.Caller, links, seats.GroupGone)
}

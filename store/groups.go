package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/search"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// groupTables are the tables whose rows go with their top-level group. The log goes later.
var groupTables = []string{
	"memberships", "seats", "add_on_uses", "invitations", "terms", "seat_days", "dismissals",
	"mail_days", "mail_recipients",
	"billing_histories", "suspensions", "requests", "join_links",
	"scim_users", "scim_groups", "scim_members", "scim_calls",
}

func newGroupRow(g seats.Group, parentID string) *groupRow {
	return &groupRow{
		Group: g, ParentID: parentID, SortName: search.SortName(g.Name),
		Words: search.Join(search.Words("", g.Name+" "+g.Path())),
	}
}

// saveName stores a group's new name, with what sorts and finds it.
func saveName(tx *write.Tx, g seats.Group) {
	tx.AfterSave(tx.DB.NewUpdate().Model(newGroupRow(g, "")).Column("name", "sort_name", "words").Where("id = ?", g.ID))
}

func pathTaken(err error) error {
	if pg.Violates(err, "groups_path_unique") {
		return refusal.New(refusal.AlreadyExists, "That path is taken. Choose another.")
	}
	return err
}

// within keeps the rows at or below a group.
func within(g seats.Group) func(bun.QueryBuilder) bun.QueryBuilder {
	return func(q bun.QueryBuilder) bun.QueryBuilder {
		return q.Where("root_id = ? AND trail >= ? AND trail < ?", g.RootID, g.Trail, g.Trail.End())
	}
}

// UpdateGroup changes a group's name or path; nil keeps it.
func (s *Store) UpdateGroup(ctx context.Context, by seats.Caller, groupID string, name, path *string) (*Group, error) {
	var renamed seats.Group
	rename := func(_ context.Context, tx *write.Tx, a seats.Access) error {
		var badPath error
		renamed = a.Group
		if name != nil {
			renamed.Name = strings.TrimSpace(*name)
		}
		if path != nil {
			segment := strings.TrimSpace(*path)
			renamed.FullPath = renamed.WithPath(segment)
			badPath = s.Limits.CheckPath(segment)
		}
		if err := cmp.Or(tx.Rename(a, renamed), s.Limits.CheckText("name", renamed.Name), badPath); err != nil {
			return err
		}
		saveName(tx, renamed)
		if renamed.FullPath != a.Group.FullPath {
			tx.AfterSave(tx.DB.NewUpdate().Model((*groupRow)(nil)).ApplyQueryBuilder(within(renamed)).
				Set("full_path = ? || substr(full_path, ?)", renamed.FullPath, len(a.Group.FullPath)+1))
		}
		return nil
	}
	group, err := s.change(ctx, write.Change{By: by, GroupID: groupID, Run: rename})
	if err != nil {
		return nil, pathTaken(err)
	}
	return group.at(renamed), nil
}

// DeleteGroup deletes a group with everything under it.
func (s *Store) DeleteGroup(ctx context.Context, by seats.Caller, groupID string) error {
	_, err := s.change(ctx, write.Change{By: by, GroupID: groupID, Run: deleteGroup})
	return err
}

func deleteGroup(ctx context.Context, tx *write.Tx, a seats.Access) error {
	if err := a.MayDelete(tx.Root); err != nil {
		return err
	}
	below := within(a.Group)
	tx.AfterSave(
		tx.DB.NewDelete().Model((*groupRow)(nil)).ApplyQueryBuilder(below),
		tx.DB.NewDelete().Table("member_counts").ApplyQueryBuilder(below))
	if a.Group.Trail == seats.Top {
		return deleteTop(tx, a)
	}
	deleteScimGroup(tx, a.Group.Trail)
	if err := endLinksWithin(ctx, tx, a); err != nil {
		return err
	}
	err := loadSelected(ctx, tx,
		tx.DB.NewSelect().Model((*membershipRow)(nil)).ApplyQueryBuilder(below).Where("trail <> ?", seats.Top),
		tx.DB.NewSelect().Model((*invitationRow)(nil)).ApplyQueryBuilder(below).Where("state = ?", seats.Pending))
	if err != nil {
		return err
	}
	return tx.DeleteChild(a)
}

// deleteTop leaves the log to the job that prunes it, which waits for the group's last webhooks.
func deleteTop(tx *write.Tx, a seats.Access) error {
	members := tx.DB.NewSelect().Model((*membershipRow)(nil)).Column("user_id").Where("root_id = ?", tx.Root.ID)
	tx.AfterSave(tx.DB.NewDelete().Model((*personRow)(nil)).
		Where("root_id = ? AND user_id = ANY(ARRAY(?))", tx.Root.ID, members))
	for _, table := range groupTables {
		tx.AfterSave(tx.DB.NewDelete().Table(table).Where("root_id = ?", tx.Root.ID))
	}
	tx.AfterSave(tx.DB.NewDelete().Model((*mailRow)(nil)).
		Where("queue IN (?) AND root_id = ?", bun.List(mailQueues), tx.Root.ID))
	tx.AfterSave(tx.DB.NewDelete().Table("removals").Where("by_directory IN (true, false) AND root_id = ?", tx.Root.ID))
	forgetDomains(tx)
	reschedule(tx, seats.SendMail, time.Time{})
	reschedule(tx, seats.PruneEvents, tx.Now.Add(tombstoneLife))
	return tx.DeleteTop(a)
}

package store

import (
	"cmp"
	"context"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
	"github.com/seatwarden/seatwarden/store/outbox"
)

// groupTables are the tables whose rows go with their top-level group. The log goes later.
var groupTables = []string{
	"memberships", "seats", "add_on_uses", "invitations", "terms", "seat_days", "dismissals",
	"mail_days", "mail_recipients",
	"billing_histories", "suspensions", "requests", "join_links",
	"scim_users", "scim_groups", "scim_members", "scim_calls", "erased_removals",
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
		tx.SaveName(renamed)
		if renamed.FullPath != a.Group.FullPath {
			tx.AfterSave(tx.DB.NewUpdate().Model((*rows.Group)(nil)).ApplyQueryBuilder(rows.Within(renamed)).
				Set("full_path = ? || substr(full_path, ?)", renamed.FullPath, len(a.Group.FullPath)+1))
		}
		return nil
	}
	group, err := s.change(ctx, write.Change{By: by, GroupID: groupID, Run: rename})
	if err != nil {
		return nil, rows.PathTaken(err)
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
	if a.Group.Trail == seats.Top {
		return deleteTop(tx, a)
	}
	return tx.DeleteSubgroup(ctx, a)
}

// deleteTop leaves the log to the job that prunes it, which waits for the group's last webhooks.
func deleteTop(tx *write.Tx, a seats.Access) error {
	tx.DeleteGroupRows(a.Group)
	members := tx.DB.NewSelect().Model((*rows.Membership)(nil)).Column("user_id").Where("root_id = ?", tx.Root.ID)
	tx.AfterSave(tx.DB.NewDelete().Model((*rows.Person)(nil)).
		Where("root_id = ? AND user_id = ANY(ARRAY(?))", tx.Root.ID, members))
	for _, table := range groupTables {
		tx.AfterSave(tx.DB.NewDelete().Table(table).Where("root_id = ?", tx.Root.ID))
	}
	outbox.DropMails(tx)
	tx.AfterSave(tx.DB.NewDelete().Table("removals").Where("by_directory IN (true, false) AND root_id = ?", tx.Root.ID))
	forgetDomains(tx)
	tx.Reschedule(seats.PruneEvents, tx.Now.Add(tombstoneLife))
	return tx.DeleteTop(a)
}

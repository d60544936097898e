package directory

import (
	"context"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// Members is a change to the members of one of the directory's groups.
type Members struct {
	// In says, by a user's id, whether they are to be in the group.
	In map[string]bool
	// Only takes out everyone whom In doesn't name.
	Only bool
}

// changeMembers passes over a record that has been deleted, since a directory may go on listing it.
func changeMembers(ctx context.Context, tx *write.Tx, subgroup seats.Group, change Members) error {
	rootID, groupID := tx.Root.ID, subgroup.Trail.PushedNumber()
	wanted, err := wantedMembers(ctx, tx, groupID, change)
	if err != nil || len(wanted) == 0 {
		return err
	}
	var ids []int64
	err = tx.DB.NewSelect().Table("scim_users").Column("id").
		Where("root_id = ? AND id IN (?)", rootID, bun.List(slices.Collect(maps.Keys(wanted)))).Order("id").
		Scan(ctx, &ids)
	if err != nil {
		return err
	}
	joining := slices.DeleteFunc(slices.Clone(ids), func(id int64) bool { return !wanted[id] })
	removed := slices.DeleteFunc(ids, func(id int64) bool { return wanted[id] })
	added := rows.Each(joining, func(id int64) Member { return Member{RootID: rootID, GroupID: groupID, UserID: id} })
	if len(added) > 0 {
		if err := checkRoomForMembers(ctx, tx, added); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewInsert().Model(&added).On("CONFLICT DO NOTHING"))
	}
	if len(removed) > 0 {
		tx.AfterSave(tx.DB.NewDelete().Model((*Member)(nil)).
			Where("root_id = ? AND scim_group_id = ? AND scim_user_id IN (?)", rootID, groupID, bun.List(removed)))
	}
	return tx.MovePushedMembers(seats.Place{GroupID: subgroup.ID, Trail: subgroup.Trail}, joining, removed)
}

// checkRoomForMembers refuses new members of one group if any is in too many others.
func checkRoomForMembers(ctx context.Context, tx *write.Tx, added []Member) error {
	var full []int64
	err := tx.DB.NewSelect().Model((*Member)(nil)).Column("scim_user_id").
		Where("scim_user_id IN (?)", bun.List(rows.Each(added, func(m Member) int64 { return m.UserID }))).
		Where("root_id = ? AND scim_group_id <> ?", tx.Root.ID, added[0].GroupID).
		Group("scim_user_id").Having("count(*) >= ?", seats.MaxGroupsOfRecord).Limit(1).Scan(ctx, &full)
	if len(full) > 0 {
		return refusal.Exceeded("scim-groups-of-user", "host.scim.userInTooManyGroups",
			"id", seats.UserRecords.ID(tx.Root.ID, full[0]), "max", seats.MaxGroupsOfRecord)
	}
	return err
}

// wantedMembers says of each record that the change may move whether it is to be in the group.
func wantedMembers(ctx context.Context, tx *write.Tx, groupID int64, change Members) (map[int64]bool, error) {
	wanted := map[int64]bool{}
	for id, in := range change.In {
		number := seats.UserRecords.Number(tx.Root.ID, id)
		if in && (number == 0 || number > tx.Root.Directory.LastUser) {
			return nil,
				refusal.Invalid("members", "host.scim.unknownMember")
		}
		wanted[number] = in
	}
	var present []int64
	if change.Only {
		err := tx.DB.NewSelect().Model((*Member)(nil)).Column("scim_user_id").
			Where("root_id = ? AND scim_group_id = ?", tx.Root.ID, groupID).Scan(ctx, &present)
		if err != nil {
			return nil, err
		}
	}
	// A whole list may be longer than the limit on people, as long as it adds no more than that.
	named := len(wanted)
	for _, number := range present {
		if wanted[number] {
			delete(wanted, number)
			named--
		} else {
			wanted[number] = false
		}
	}
	return wanted, tx.Limits.CheckPeople(named)
}

// Members lists at most limit members of these groups of the directory's.
func (d *Directory) Members(ctx context.Context, groups []seats.Record, limit int) (members []Member, err error) {
	if len(groups) == 0 {
		return nil, nil
	}
	ids := rows.Each(groups, func(group seats.Record) int64 { return group.ID })
	err = d.store.db.Lists.NewSelect().Model(&members).
		Where("root_id = ? AND scim_group_id IN (?)", d.Top.RootID, bun.List(ids)).
		Order("scim_group_id", "scim_user_id").Limit(int64(limit)).Scan(ctx)
	return members, err
}

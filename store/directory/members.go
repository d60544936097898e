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

// changeScimMembers passes over a record that has been deleted, since a directory may go on listing it.
func changeScimMembers(ctx context.Context, tx *write.Tx, subgroup seats.Group, change Members) error {
	rootID, groupID := tx.Root.ID, subgroup.Trail.PushedNumber()
	wanted, err := wantedScimMembers(ctx, tx, groupID, change)
	if err != nil || len(wanted) == 0 {
		return err
	}
	var records []scimUserRow
	err = tx.DB.NewSelect().Model(&records).Column("id", "active", "user_id").
		Where("root_id = ? AND id IN (?)", rootID, bun.List(slices.Collect(maps.Keys(wanted)))).Order("id").Scan(ctx)
	if err != nil {
		return err
	}
	var added []Member
	var removed []int64
	userIDs := map[bool][]string{}
	for _, r := range records {
		if wanted[r.ID] {
			added = append(added, Member{RootID: rootID, GroupID: groupID, UserID: r.ID})
		} else {
			removed = append(removed, r.ID)
		}
		if r.Active && r.UserID != "" {
			userIDs[wanted[r.ID]] = append(userIDs[wanted[r.ID]], r.UserID)
		}
	}
	if len(added) > 0 {
		if err := checkRoomForScimMembers(ctx, tx, added); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewInsert().Model(&added).On("CONFLICT DO NOTHING"))
	}
	if len(removed) > 0 {
		tx.AfterSave(tx.DB.NewDelete().Model((*Member)(nil)).
			Where("root_id = ? AND scim_group_id = ? AND scim_user_id IN (?)", rootID, groupID, bun.List(removed)))
	}
	if err := tx.Load(ctx, slices.Concat(userIDs[true], userIDs[false]), nil); err != nil {
		return err
	}
	return tx.MoveScimMembers(seats.Place{GroupID: subgroup.ID, Trail: subgroup.Trail}, userIDs[true], userIDs[false])
}

// checkRoomForScimMembers refuses new members of one group if any is in too many others.
func checkRoomForScimMembers(ctx context.Context, tx *write.Tx, added []Member) error {
	var full []int64
	err := tx.DB.NewSelect().Model((*Member)(nil)).Column("scim_user_id").
		Where("scim_user_id IN (?)", bun.List(rows.Each(added, func(m Member) int64 { return m.UserID }))).
		Where("root_id = ? AND scim_group_id <> ?", tx.Root.ID, added[0].GroupID).
		Group("scim_user_id").Having("count(*) >= ?", seats.MaxScimGroupsOfUser).Limit(1).Scan(ctx, &full)
	if len(full) > 0 {
		return refusal.Exceeded("scim-groups-of-user", "The user %s is in %d groups already, which is the most. "+
			"Take them out of one first.", seats.ScimUsers.ID(tx.Root.ID, full[0]), seats.MaxScimGroupsOfUser)
	}
	return err
}

// wantedScimMembers says of each record that the change may move whether it is to be in the group.
func wantedScimMembers(ctx context.Context, tx *write.Tx, groupID int64, change Members) (map[int64]bool, error) {
	wanted := map[int64]bool{}
	for id, in := range change.In {
		number := seats.ScimUsers.Number(tx.Root.ID, id)
		if in && (number == 0 || number > tx.Root.Scim.LastUser) {
			return nil,
				refusal.Invalid("members", "A value in members is not the id of one of this directory's users. "+
					"Create the user first. A group can't hold another group.")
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
func (d *Directory) Members(ctx context.Context, groups []seats.ScimRecord, limit int) (members []Member, err error) {
	if len(groups) == 0 {
		return nil, nil
	}
	ids := rows.Each(groups, func(group seats.ScimRecord) int64 { return group.ID })
	err = d.store.db.Lists.NewSelect().Model(&members).
		Where("root_id = ? AND scim_group_id IN (?)", d.Top.RootID, bun.List(ids)).
		Order("scim_group_id", "scim_user_id").Limit(int64(limit)).Scan(ctx)
	return members, err
}

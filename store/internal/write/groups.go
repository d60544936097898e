package write

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// SaveName stores a group's new name, with what sorts and finds it.
func (tx *Tx) SaveName(g seats.Group) {
	tx.AfterSave(tx.DB.NewUpdate().Model(rows.NewGroup(g, "")).Column("name", "sort_name", "words").
		Where("id = ?", g.ID))
}

// DeleteSubgroup deletes a's subgroup or project, with everything under it.
func (tx *Tx) DeleteSubgroup(ctx context.Context, a seats.Access) error {
	below := rows.Within(a.Group)
	tx.DeleteGroupRows(a.Group)
	if trail := a.Group.Trail; trail.Pushed() {
		tx.AfterSave(
			tx.DB.NewDelete().Table("scim_groups").Where("root_id = ? AND id = ?", tx.Root.ID, trail.PushedNumber()),
			tx.DB.NewDelete().Table("scim_members").
				Where("root_id = ? AND scim_group_id = ?", tx.Root.ID, trail.PushedNumber()))
	}
	err := tx.LoadSelected(ctx,
		tx.DB.NewSelect().Model((*rows.Membership)(nil)).ApplyQueryBuilder(below).Where("trail <> ?", seats.Top),
		tx.DB.NewSelect().Model((*rows.Invitation)(nil)).ApplyQueryBuilder(below).Where("state = ?", seats.Pending))
	if err != nil {
		return err
	}
	return tx.DeleteChild(a)
}

// DeleteGroupRows deletes the rows and counts of a group and of those below it.
func (tx *Tx) DeleteGroupRows(g seats.Group) {
	tx.AfterSave(
		tx.DB.NewDelete().Model((*rows.Group)(nil)).ApplyQueryBuilder(rows.Within(g)),
		tx.DB.NewDelete().Table("member_counts").ApplyQueryBuilder(rows.Within(g)))
}

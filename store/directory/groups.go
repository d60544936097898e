package directory

import (
	"cmp"
	"context"
	"crypto/rand"
	"regexp"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// PutGroup creates a group, if id is empty, or edits one, and changes its members. edit makes the new profile
// of the stored one.
func (d *Directory) PutGroup(
	ctx context.Context, id string, members Members, edit func(seats.ScimProfile) (seats.ScimProfile, error),
) (record seats.ScimRecord, err error) {
	err = d.change(ctx, nil, func(ctx context.Context, tx *write.Tx, top seats.Access) (err error) {
		var subgroup seats.Group
		if record = (seats.ScimRecord{}); id != "" {
			if record, subgroup, err = scimGroupByID(ctx, tx, id); err != nil {
				return err
			}
		}
		nameKey := record.Name
		if record.ScimProfile, err = edit(record.ScimProfile); err != nil {
			return err
		}
		if err := putScimGroup(ctx, tx, top.Group, &record, &subgroup, nameKey); err != nil {
			return err
		}
		return changeScimMembers(ctx, tx, subgroup, members)
	})
	return record, err
}

// DeleteGroup deletes a group and its subgroup. Its people stay in the top-level group.
func (d *Directory) DeleteGroup(ctx context.Context, id string) error {
	return d.change(ctx, nil, func(ctx context.Context, tx *write.Tx, _ seats.Access) error {
		_, subgroup, err := scimGroupByID(ctx, tx, id)
		if err != nil {
			return err
		}
		return tx.DeleteSubgroup(ctx, tx.Access(seats.ScimCaller, subgroup))
	})
}

func scimGroupByID(ctx context.Context, tx *write.Tx, id string) (_ seats.ScimRecord, subgroup seats.Group, _ error) {
	var found []scimGroupRow
	err := tx.DB.NewSelect().Model(&found).
		Where("root_id = ? AND id = ?", tx.Root.ID, seats.ScimGroups.Number(tx.Root.ID, id)).Scan(ctx)
	if err != nil || len(found) == 0 {
		return seats.ScimRecord{}, subgroup, cmp.Or[error](err, seats.ErrNoScimRecord)
	}
	err = rows.SelectGroups(tx.DB).Where("id = ?", found[0].SubgroupID).Scan(ctx, &subgroup)
	return found[0].record(), subgroup, err
}

// putScimGroup saves a record, whose name had this key, and its subgroup. It makes both if they are new.
func putScimGroup(
	ctx context.Context, tx *write.Tx, top seats.Group, record *seats.ScimRecord, subgroup *seats.Group, oldKey string,
) (err error) {
	isNew, oldName := record.ID == 0, subgroup.Name
	var takenBy int64
	if key := scimNameKey(record.Name); key != oldKey {
		err = tx.DB.NewSelect().Model((*scimGroupRow)(nil)).ColumnExpr("coalesce(max(id), 0)").
			Where("name_key = ? AND root_id = ?", key, tx.Root.ID).Scan(ctx, &takenBy)
	}
	if isNew && takenBy == 0 && err == nil {
		err = checkRoomForScimGroup(ctx, tx)
	}
	if isNew && err == nil {
		subgroup.ID = strings.ToLower(rand.Text())
		subgroup.FullPath, err = freePath(ctx, tx, top, record.Name)
	}
	if err != nil {
		return err
	}
	if err := tx.PutScimGroup(record, subgroup, takenBy); err != nil {
		return err
	}
	row := &scimGroupRow{Columns: newScimColumns(*record), SubgroupID: subgroup.ID}
	if isNew {
		tx.AfterSave(tx.DB.NewInsert().Model(row).Returning(""),
			tx.DB.NewInsert().Model(rows.NewGroup(*subgroup, top.ID)))
		return nil
	}
	tx.AfterSave(tx.DB.NewUpdate().Model(row).WherePK().Returning(""))
	if subgroup.Name != oldName {
		tx.SaveName(*subgroup)
	}
	return nil
}

func checkRoomForScimGroup(ctx context.Context, tx *write.Tx) error {
	existing, err := tx.DB.NewSelect().Model((*scimGroupRow)(nil)).Where("root_id = ?", tx.Root.ID).Count(ctx)
	return cmp.Or(err, tx.Limits.CheckScimGroups(int(existing)))
}

var pathWords = regexp.MustCompile(`[a-z0-9]{1,20}`)

// freePath is a full path under top that recalls a name, and that no group has.
func freePath(ctx context.Context, tx *write.Tx, top seats.Group, name string) (string, error) {
	path := top.FullPath + "/" + cmp.Or(strings.Join(pathWords.FindAllString(search.SortName(name), 5), "-"), "group")
	taken, err := tx.DB.NewSelect().Model((*rows.Group)(nil)).Where("md5(lower(full_path)) = md5(lower(?))", path).
		Exists(ctx)
	if taken {
		path += "-" + strings.ToLower(rand.Text()[:8])
	}
	return path, err
}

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
	ctx context.Context, id string, members Members, edit func(seats.Profile) (seats.Profile, error),
) (record seats.Record, err error) {
	err = d.change(ctx, func(ctx context.Context, tx *write.Tx, top seats.Access) (err error) {
		var subgroup seats.Group
		if record = (seats.Record{}); id != "" {
			if record, subgroup, err = groupByID(ctx, tx, id); err != nil {
				return err
			}
		}
		nameKey := record.Name
		if record.Profile, err = edit(record.Profile); err != nil {
			return err
		}
		if err := putGroup(ctx, tx, top.Group, &record, &subgroup, nameKey); err != nil {
			return err
		}
		return changeMembers(ctx, tx, subgroup, members)
	})
	return record, err
}

// DeleteGroup deletes a group and its subgroup. Its people stay in the top-level group.
func (d *Directory) DeleteGroup(ctx context.Context, id string) error {
	return d.change(ctx, func(ctx context.Context, tx *write.Tx, _ seats.Access) error {
		_, subgroup, err := groupByID(ctx, tx, id)
		if err != nil {
			return err
		}
		return tx.DeleteSubgroup(ctx, tx.Access(seats.DirectoryCaller, subgroup))
	})
}

func groupByID(ctx context.Context, tx *write.Tx, id string) (_ seats.Record, subgroup seats.Group, _ error) {
	var found []groupRow
	err := tx.DB.NewSelect().Model(&found).
		Where("root_id = ? AND id = ?", tx.Root.ID, seats.GroupRecords.Number(tx.Root.ID, id)).Scan(ctx)
	if err != nil || len(found) == 0 {
		return seats.Record{}, subgroup, cmp.Or[error](err, seats.ErrNoRecord)
	}
	err = rows.SelectGroups(tx.DB).Where("id = ?", found[0].SubgroupID).Scan(ctx, &subgroup)
	return found[0].record(), subgroup, err
}

// putGroup saves a record, whose name had this key, and its subgroup. It makes both if they are new.
func putGroup(
	ctx context.Context, tx *write.Tx, top seats.Group, record *seats.Record, subgroup *seats.Group, oldKey string,
) (err error) {
	isNew, oldName := record.ID == 0, subgroup.Name
	var takenBy int64
	if record.Key = NameKey(record.Name); record.Key != oldKey {
		takenBy, err = groupNamed(ctx, tx, record.Key)
	}
	if isNew && takenBy == 0 && err == nil {
		err = checkRoomForGroup(ctx, tx)
	}
	if isNew && err == nil {
		subgroup.ID = strings.ToLower(rand.Text())
		subgroup.FullPath, err = freePath(ctx, tx, top, record.Name)
	}
	if err != nil {
		return err
	}
	if err := tx.PutPushedGroup(record, subgroup, takenBy); err != nil {
		return err
	}
	row := &groupRow{Columns: newColumns(*record), SubgroupID: subgroup.ID}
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

func checkRoomForGroup(ctx context.Context, tx *write.Tx) error {
	existing, err := tx.DB.NewSelect().Model((*groupRow)(nil)).Where("root_id = ?", tx.Root.ID).Count(ctx)
	return cmp.Or(err, tx.Limits.CheckPushedGroups(int(existing)))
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

// groupNamed is the number of the pushed group whose name has this key, or zero.
func groupNamed(ctx context.Context, tx *write.Tx, key string) (id int64, err error) {
	err = tx.DB.NewSelect().Model((*groupRow)(nil)).ColumnExpr("coalesce(max(id), 0)").
		Where("name_key = ? AND root_id = ?", key, tx.Root.ID).Scan(ctx, &id)
	return id, err
}

// PushedAs is the place of the pushed group whose name has this key, and empty if there is none.
func PushedAs(ctx context.Context, tx *write.Tx, key string) (seats.Trail, error) {
	id, err := groupNamed(ctx, tx, key)
	if id == 0 {
		return "", err
	}
	return seats.PushedTrail(id), nil
}

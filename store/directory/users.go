package directory

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// UserEdit makes a user's new profile of the stored one. It runs under the group's lock, perhaps again.
type UserEdit func(seats.ScimUserProfile) (seats.ScimUserProfile, error)

// CreateUser stores a new record, and lets its person in.
func (d *Directory) CreateUser(ctx context.Context, profile seats.ScimUserProfile) (seats.ScimRecord, error) {
	var u *seats.ScimUser
	email := profile.Emails[:min(1, len(profile.Emails))]
	err := d.change(ctx, email, func(ctx context.Context, tx *write.Tx, _ seats.Access) error {
		u = withProfile(seats.ScimUser{}, profile)
		if err := putScimUser(ctx, tx, seats.ScimUser{}, u); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewInsert().Model(newScimUserRow(u)).Returning(""))
		return nil
	})
	return d.matchAfterCommit(ctx, u, err)
}

// ChangeUser edits a record, and follows the change through to its person.
func (d *Directory) ChangeUser(ctx context.Context, id string, edit UserEdit) (seats.ScimRecord, error) {
	var u *seats.ScimUser
	err := d.change(ctx, nil, func(ctx context.Context, tx *write.Tx, _ seats.Access) error {
		before, err := scimUserByID(ctx, tx, id)
		if err != nil {
			return err
		}
		profile, err := edit(seats.ScimUserProfile{ScimProfile: before.ScimProfile, Active: before.Active})
		if err != nil {
			return err
		}
		u = withProfile(*before, profile)
		if err := loadScimPeople(ctx, tx, before, u); err != nil {
			return err
		}
		if err := putScimUser(ctx, tx, *before, u); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewUpdate().Model(newScimUserRow(u)).WherePK().Returning(""))
		return nil
	})
	return d.matchAfterCommit(ctx, u, err)
}

// DeleteUser deletes a record, and removes its person.
func (d *Directory) DeleteUser(ctx context.Context, id string) error {
	return d.change(ctx, nil, func(ctx context.Context, tx *write.Tx, _ seats.Access) error {
		u, err := scimUserByID(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := loadScimPeople(ctx, tx, u); err != nil {
			return err
		}
		conflicts, err := prepareScimUser(ctx, tx, u)
		if err != nil {
			return err
		}
		deleteScimUser(tx, u.ID)
		return tx.DeleteScimUser(u, conflicts)
	})
}

// matchAfterCommit looks once more for the user whom a record awaits. A user who was created while it was written
// and the record can't have seen each other, so each side looks again after its commit.
func (d *Directory) matchAfterCommit(ctx context.Context, u *seats.ScimUser, err error) (seats.ScimRecord, error) {
	if err != nil {
		return seats.ScimRecord{}, err
	}
	if u.AwaitsUser {
		// The record is stored, so the call has succeeded. The host's next report of the user matches it too.
		if err := d.store.MatchUsers(context.WithoutCancel(ctx), []string{u.Email()}); err != nil {
			d.store.log.WarnContext(ctx, "a SCIM user could not be matched", "error", err)
		}
	}
	return u.ScimRecord, nil
}

func withProfile(u seats.ScimUser, profile seats.ScimUserProfile) *seats.ScimUser {
	u.ScimProfile, u.Active, u.Emails = profile.ScimProfile, profile.Active, profile.Emails
	return &u
}

func scanScimUsers(ctx context.Context, q *bun.SelectQuery) ([]*seats.ScimUser, error) {
	var found []scimUserRow
	err := q.Scan(ctx, &found)
	return rows.Each(found, scimUserRow.user), err
}

func scimUserByID(ctx context.Context, tx *write.Tx, id string) (*seats.ScimUser, error) {
	q := selectScimUsers(tx.DB, tx.Root.ID).Where("r.id = ?", seats.ScimUsers.Number(tx.Root.ID, id))
	row, err := rows.NeedOne[scimUserRow](ctx, q, seats.ErrNoScimRecord)
	if err != nil {
		return nil, err
	}
	return row.user(), nil
}

func loadScimPeople(ctx context.Context, tx *write.Tx, records ...*seats.ScimUser) error {
	var userIDs, emails []string
	for _, u := range records {
		if emails = append(emails, u.Addresses()...); u.UserID != "" {
			userIDs = append(userIDs, u.UserID)
		}
	}
	return tx.Load(ctx, slices.Compact(userIDs), slices.Compact(emails))
}

func putScimUser(ctx context.Context, tx *write.Tx, before seats.ScimUser, u *seats.ScimUser) error {
	conflicts, err := prepareScimUser(ctx, tx, u, before.Email())
	if err != nil {
		return err
	}
	return tx.PutScimUser(before, u, conflicts)
}

// prepareScimUser loads the open requests that a change to a record may touch, and finds the record's conflicts.
func prepareScimUser(
	ctx context.Context, tx *write.Tx, u *seats.ScimUser, former ...string,
) (seats.ScimConflicts, error) {
	askers := rows.Each(append(u.Addresses(), former...), func(email string) seats.Asker {
		return seats.Asker{Email: email}
	})
	if p := tx.ScimPerson(u); p != nil {
		askers = append(askers, seats.Asker{UserID: p.ID, Email: p.Email})
	}
	if err := tx.LoadRequestsOf(ctx, askers...); err != nil {
		return seats.ScimConflicts{}, err
	}
	return scimConflicts(ctx, tx, u)
}

// scimConflicts finds the other records with a record's name, addresses or person, who is loaded.
func scimConflicts(ctx context.Context, tx *write.Tx, u *seats.ScimUser) (seats.ScimConflicts, error) {
	others := func() *bun.SelectQuery {
		return tx.DB.NewSelect().Model((*scimUserRow)(nil)).
			Column("id", "name_key", "active", "emails", "user_id").Where("root_id = ?", tx.Root.ID)
	}
	nameKey, emails, userID := scimNameKey(u.Name), u.Addresses(), ""
	q := others().Where("name_key = ?", nameKey)
	if p := tx.ScimPerson(u); p != nil {
		userID, emails = p.ID, append(emails, p.Email)
		q.UnionAll(others().Where("user_id = ?", userID))
	}
	if len(emails) > 0 {
		q.UnionAll(others().Where("email IN (?)", bun.List(slices.Compact(emails))))
	}
	found, err := scanScimUsers(ctx, q)
	conflicts := seats.ScimConflicts{Emails: map[string]int64{}}
	for _, other := range slices.DeleteFunc(found, func(other *seats.ScimUser) bool { return other.ID == u.ID }) {
		if other.Name == nameKey {
			conflicts.Name = other.ID
		}
		if other.Active && other.Email() != "" {
			conflicts.Emails[other.Email()] = other.ID
		}
		if other.Active && userID != "" && other.UserID == userID {
			conflicts.Person = other.ID
		}
	}
	return conflicts, err
}

func deleteScimUser(tx *write.Tx, id int64) {
	tx.AfterSave(
		tx.DB.NewDelete().Model((*scimUserRow)(nil)).Where("root_id = ? AND id = ?", tx.Root.ID, id),
		tx.DB.NewDelete().Model((*Member)(nil)).Where("scim_user_id = ? AND root_id = ?", id, tx.Root.ID))
}

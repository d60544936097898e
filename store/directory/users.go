package directory

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// UserEdit makes a user's new profile of the stored one. It runs under the group's lock, perhaps again.
type UserEdit func(seats.UserProfile) (seats.UserProfile, error)

// PutUser creates a record, if id is empty, or edits one, and does to its person what follows from that.
func (d *Directory) PutUser(ctx context.Context, id string, edit UserEdit) (record seats.Record, err error) {
	err = d.change(ctx, func(ctx context.Context, tx *write.Tx, _ seats.Access) (err error) {
		var profile seats.UserProfile
		number := seats.UserRecords.Number(tx.Root.ID, id)
		if id != "" {
			if profile, err = tx.LoadRecord(ctx, number); err != nil {
				return err
			}
		}
		if profile, err = edit(profile); err != nil {
			return err
		}
		if profile.Key = NameKey(profile.Name); len(profile.Emails) > 0 {
			if err := tx.HoldAddress(ctx, profile.Emails[0]); err != nil {
				return err
			}
		}
		u, err := tx.PutUserRecord(number, profile)
		if err == nil {
			record = u.Record
		}
		return err
	})
	return record, err
}

// DeleteUser deletes a record, and removes its person.
func (d *Directory) DeleteUser(ctx context.Context, id string) error {
	return d.change(ctx, func(ctx context.Context, tx *write.Tx, _ seats.Access) error {
		number := seats.UserRecords.Number(tx.Root.ID, id)
		if _, err := tx.LoadRecord(ctx, number); err != nil {
			return err
		}
		return tx.DeleteUserRecord(number)
	})
}

package store

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// deletedUserRow keeps a group's past from being told about whoever has the id next.
type deletedUserRow struct {
	bun.BaseModel `bun:"table:deleted_users"`

	ID        string `bun:",pk"`
	DeletedAt time.Time
}

// DeleteUser removes a user from every group, and erases their name and address. Deleting a user who
// doesn't exist changes nothing.
func (s *Store) DeleteUser(ctx context.Context, by seats.Caller, userID string) error {
	if err := by.MayAsHost("deleteUser"); err != nil {
		return err
	}
	var user seats.User
	change := write.UserChange{IDs: []string{userID}, Invited: true}
	change.Plan = func(stored map[string]seats.User) ([]string, error) {
		user = stored[userID]
		return change.IDs, nil
	}
	change.Apply = func(ctx context.Context, t *write.Transaction, members map[*write.Tx][]string) error {
		if user.ID == "" {
			return nil
		}
		if err := t.LoadUsers(ctx, members); err != nil {
			return err
		}
		// First, so that no record offers the user a place again.
		if err := directory.EraseUser(ctx, t, user); err != nil {
			return err
		}
		var ownerless []string
		for tx := range members {
			if tx.Erase(by, userID) != nil {
				ownerless = append(ownerless, tx.Root.Name+" ("+tx.Root.GroupID+")")
			}
		}
		slices.Sort(ownerless)
		if len(ownerless) > 0 {
			return refusal.New(refusal.LastOwner, "host.user.lastOwner", "username", user.Handle(),
				"groupPaths", strings.Join(ownerless, ", "))
		}
		t.AfterSave(t.DB.NewInsert().Model(&deletedUserRow{ID: userID, DeletedAt: s.now()}).
			On("CONFLICT (id) DO UPDATE"))
		for _, erase := range s.erasures(t.DB, user) {
			t.AfterSave(erase)
		}
		return t.ForgetWords(ctx, userID)
	}
	return s.writer.ChangeUsers(ctx, change)
}

// EraseEmail ends the invitations and requests for an address that has no user, erases it, and reports whether it was
// stored anywhere. Each group's invitations end under its own lock, so a call that fails is to be repeated.
func (s *Store) EraseEmail(ctx context.Context, by seats.Caller, email string) (erased bool, err error) {
	if err := by.MayAsHost("eraseEmail"); err != nil {
		return false, err
	}
	invitee, err := s.userByAddress(ctx, email)
	if err != nil {
		return false, err
	}
	if invitee.ID != "" {
		return false, refusal.Invalid("email", "host.user.addressHasUser", "userId", messages.Quoted(invitee.ID))
	}
	// First, so that no record can invite the address again.
	if erased, err = s.Directories.EraseAddress(ctx, invitee.Email); err != nil {
		return false, err
	}
	var rootIDs []int64
	waiting := s.db.Lists.NewSelect().Model((*rows.Request)(nil)).Column("root_id").
		Where("user_id = '' AND email = ? AND open_in IS NOT NULL", invitee.Email)
	if err := s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).Column("root_id").
		Where("email = ? AND state = ?", invitee.Email, seats.Pending).Union(waiting).Scan(ctx, &rootIDs); err != nil {
		return false, err
	}
	for _, rootID := range rootIDs {
		if err := s.writer.ChangeRoot(ctx, rootID, func(_ context.Context, tx *write.Tx) error {
			return tx.EraseAddress(by, invitee.Email)
		}); err != nil {
			return false, err
		}
	}
	err = s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		for _, erase := range s.erasures(tx, invitee) {
			found, err := rows.Affected(erase.Exec(ctx))
			if err != nil {
				return err
			}
			erased = erased || found
		}
		return nil
	})
	return erased, err
}

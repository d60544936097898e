package store

import (
	"context"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// DeleteUser removes a user from every group, and erases their name and address. Deleting a user who
// doesn't exist changes nothing.
func (s *Store) DeleteUser(ctx context.Context, by seats.Caller, userID string) error {
	if err := by.MustBeService(); err != nil {
		return err
	}
	ids := []string{userID}
	return s.changeUsers(ctx, userChange{ids: ids, rootsSQL: memberRoots + invitedRoots,
		plan: func(map[string]seats.User) ([]string, error) { return ids, nil },
		apply: func(ctx context.Context, t *txn, stored map[string]seats.User, members map[int64][]string) error {
			user, exists := stored[userID]
			if !exists {
				return nil
			}
			var wanted wants
			for rootID := range members {
				wanted.add(rootID, []string{userID}, nil)
			}
			if err := t.loadAll(ctx, wanted); err != nil {
				return err
			}
			var ownerless []string
			for rootID := range members {
				if tx := t.roots[rootID]; tx.Erase(userID) != nil {
					ownerless = append(ownerless, tx.Root.Name+" ("+tx.Root.GroupID+")")
				}
			}
			slices.Sort(ownerless)
			if len(ownerless) > 0 {
				return seats.Refuse(seats.LastOwner, "%s is the last owner of %s. Make someone else an owner first.",
					user.Username, strings.Join(ownerless, ", "))
			}
			t.forgetWords([]seats.User{user})
			t.last.Queue(`DELETE FROM users WHERE id = $1`, userID)
			t.last.Queue(`INSERT INTO deleted_users VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET deleted_at = $2`, userID, t.store.now())
			t.last.Queue(`DELETE FROM user_tokens WHERE user_id = $1`, userID)
			t.last.Queue(`DELETE FROM invitations WHERE accepted_by = $1`, userID)
			t.last.Queue(`DELETE FROM invitations WHERE email = $1 AND state <> 'PENDING'`, user.Email)
			return nil
		}})
}

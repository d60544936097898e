package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// These list (root_id, user_id) for the users in $1.
const (
	memberRoots  = `SELECT root_id, user_id FROM people WHERE user_id = ANY($1)`
	invitedRoots = ` UNION SELECT i.root_id, u.id FROM users u,
		LATERAL (SELECT root_id FROM invitations WHERE email = u.email AND state || '' = 'PENDING' OFFSET 0) i WHERE u.id = ANY($1)`
)

// userChange is a write to users, which reaches into every top-level group that they are in.
type userChange struct {
	ids []string
	// plan says which of the users, given them as stored, concern their groups.
	plan func(stored map[string]seats.User) ([]string, error)
	// rootsSQL lists those users' groups.
	rootsSQL string
	apply    func(ctx context.Context, t *txn, stored map[string]seats.User, members map[int64][]string) error
}

// changeUsers keeps to the rule that groups are locked first. It can know which groups only once the
// users are locked, so when it finds one that it doesn't hold, it starts again with that one too.
func (s *Store) changeUsers(ctx context.Context, change userChange) error {
	var locks []*write
	body := func(ctx context.Context, t *txn) error {
		t.lockWait = glance
		if err := t.begin(ctx, locks, false); err != nil {
			return err
		}
		stored := make(map[string]seats.User, len(change.ids))
		const lockUsers = `SELECT ` + userColumns + ` FROM users WHERE id = ANY($1) ORDER BY id FOR UPDATE`
		if err := t.query(ctx, collectUsers(stored), lockUsers, change.ids); err != nil {
			return err
		}
		concerned, err := change.plan(stored)
		if err != nil {
			return err
		}
		members, held := map[int64][]string{}, len(locks)
		if err := t.query(ctx, func(rows pgx.Rows) error {
			var rootID int64
			var userID string
			err := rows.Scan(&rootID, &userID)
			members[rootID] = append(members[rootID], userID)
			return err
		}, change.rootsSQL, concerned); err != nil {
			return err
		}
		for rootID := range members {
			if t.roots[rootID] == nil {
				locks = append(locks, &write{rootID: rootID})
			}
		}
		if len(locks) > held {
			return errRestart
		}
		return change.apply(ctx, t, stored, members)
	}
	return whenUnlocked(ctx, func() error { return s.transact(ctx, body) })
}

func collectUsers(users map[string]seats.User) func(pgx.Rows) error {
	var user seats.User
	targets := userTargets(&user)
	return func(rows pgx.Rows) error {
		err := rows.Scan(targets...)
		users[user.ID] = user
		return err
	}
}

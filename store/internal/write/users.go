package write

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// briefLockWait is how long a call outside the queue may hold a connection to wait for a lock.
const briefLockWait = 20 * time.Millisecond

// These list (root_id, user_id) for the users in $1.
const (
	memberRoots  = `SELECT root_id, user_id FROM people WHERE user_id = ANY($1)`
	invitedRoots = ` UNION SELECT i.root_id, u.id FROM users u, LATERAL (
		SELECT root_id FROM invitations WHERE email = u.email GROUP BY root_id HAVING bool_or(state = 'PENDING')) i
		WHERE u.id = ANY($1)
		UNION SELECT r.root_id, u.id FROM users u, LATERAL (VALUES (u.id, ''), ('', u.email)) w(user_id, email),
		LATERAL (SELECT open_in FROM requests WHERE user_id = w.user_id AND email = w.email AND open_in IS NOT NULL
			OFFSET 0) r(root_id)
		WHERE u.id = ANY($1)
		UNION SELECT root_id, user_id FROM scim_users WHERE user_id = ANY($1)
		UNION SELECT s.root_id, u.id FROM users u, LATERAL (
			SELECT root_id, user_id FROM scim_users WHERE emails @> ARRAY[u.email] OFFSET 0) s
		WHERE u.id = ANY($1) AND s.user_id IS NULL`
)

// UserChange is a write to users, which may need the lock of every top-level group that they are in.
type UserChange struct {
	IDs []string
	// Plan is given the users as stored, and says which of them change in a way that can move their
	// groups' counts. Only those users' groups are locked.
	Plan func(stored map[string]seats.User) ([]string, error)
	// Invited says that the groups which have invited those users, or have their open requests, are concerned too.
	Invited bool
	// Apply is given each concerned group, with the ids of its concerned users.
	Apply func(ctx context.Context, t *Transaction, members map[*Tx][]string) error
}

// ChangeUsers locks groups before users, as every write does. It can know which groups only once the
// users are locked, so when it finds one that it doesn't hold, it starts again with that one too.
func (w *Writer) ChangeUsers(ctx context.Context, change UserChange) error {
	body := func(ctx context.Context, t *Transaction) error {
		t.lockWait = briefLockWait
		if err := t.begin(ctx, nil, false); err != nil {
			return err
		}
		concerned, err := t.planUsers(ctx, change)
		if err != nil {
			return err
		}
		members, err := Locked(t, concerned)
		if err != nil {
			return err
		}
		return change.Apply(ctx, t, members)
	}
	return whenUnlocked(ctx, func() error { return w.transact(ctx, body) })
}

const selectUsers = `SELECT ` + people.UserColumns + ` FROM users u WHERE id = ANY($1)`

func scanUsers(byID map[string]seats.User) pg.EachRow {
	return func(rows pgx.Rows) error {
		var u seats.User
		err := rows.Scan(people.UserTargets(&u)...)
		byID[u.ID] = u
		return err
	}
}

// ReadUsers returns those of the users that exist, and waits for no lock.
func (w *Writer) ReadUsers(ctx context.Context, ids []string) (map[string]seats.User, error) {
	stored := make(map[string]seats.User, len(ids))
	return stored, w.db.Writes.Prepared(ctx, scanUsers(stored), selectUsers, ids)
}

// LoadUsers adds users to the ledgers of their groups.
func (t *Transaction) LoadUsers(ctx context.Context, members map[*Tx][]string) error {
	var wanted wants
	for tx, ids := range members {
		wanted.add(tx.Root.ID, ids, nil)
	}
	return t.loadAll(ctx, wanted)
}

// planUsers locks the users, and lists by top-level group those whose change concerns it.
func (t *Transaction) planUsers(ctx context.Context, change UserChange) (map[int64][]string, error) {
	stored := make(map[string]seats.User, len(change.IDs))
	err := t.query(ctx, scanUsers(stored), selectUsers+` ORDER BY id FOR UPDATE`, change.IDs)
	if err != nil {
		return nil, err
	}
	ids, err := change.Plan(stored)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	roots, concerned := memberRoots, map[int64][]string{}
	if change.Invited {
		roots += invitedRoots
	}
	return concerned, t.query(ctx, scanByRoot(concerned), roots, ids)
}

package write

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// found is what was read for each top-level group's ledger.
type found struct {
	people  map[int64][]*seats.Person
	pending map[int64][]seats.Invitation
	// asked has the users and addresses that were asked for.
	asked map[int64]seats.Needs
}

func newFound() found {
	return found{people: map[int64][]*seats.Person{}, pending: map[int64][]seats.Invitation{}}
}

// lockedUser finds the user u whose column is w.key if there is one, and their row p in the group if they have one.
// The user can't change or go before the commit.
func lockedUser(column string) string {
	return `LEFT JOIN LATERAL (SELECT * FROM users WHERE ` + column + ` = w.key LIMIT 1 FOR SHARE) u ON true
		LEFT JOIN LATERAL (SELECT * FROM people WHERE user_id = u.id AND root_id = w.root_id LIMIT 1) p ON true`
}

// member finds the person p whose id is w.key, and their user u. The group's own lock keeps them still.
const member = `, LATERAL (SELECT * FROM people WHERE user_id = w.key AND root_id = w.root_id LIMIT 1) p, ` +
	people.CopiedUser

// queue loads, in order, those whom find finds for each (root_id, key) of source, and the pending invitations to
// the address in the column email.
func (f found) queue(batch *pgx.Batch, source, find, email string, args ...any) {
	var rootID int64
	var pending []seats.Invitation
	var leftSuspended bool
	scan := people.Scanner(&rootID, &pending, &leftSuspended)
	pg.Queue(batch, func(rows pgx.Rows) error {
		pending = nil
		person, err := scan(rows)
		if person != nil {
			person.Suspended = person.Suspended || leftSuspended
			f.people[rootID] = append(f.people[rootID], person)
		}
		if len(pending) > 0 {
			f.pending[rootID] = append(f.pending[rootID], pending...)
		}
		return err
	}, `SELECT `+people.Columns+`, w.root_id, `+pendingFor(email)+`, `+hasLeftSuspended+`
		FROM (`+source+`) w(root_id, key) `+find, args...)
}

// pendingFor reads an address's invitations in the top-level group w.root_id, and keeps the pending ones.
func pendingFor(email string) string {
	return `(SELECT json_agg(i) FILTER (WHERE state = 'PENDING') FROM (
		SELECT id, email, group_id, trail, role, expires_on, state, invited_by, accepted_by, created_at, expires_at,
			add_ons, locale
		FROM invitations WHERE email = ` + email + ` AND root_id = w.root_id) i)`
}

func (f found) admit(t *Transaction) {
	for _, tx := range t.order {
		id := tx.Root.ID
		tx.Admit(f.asked[id], seats.Found{People: f.people[id], Pending: f.pending[id]})
	}
}

// wants lists users to load, by id and by address.
type wants struct {
	ids, emails pg.Columns
	asked       map[int64]seats.Needs
}

func (w *wants) add(rootID int64, userIDs, emails []string) {
	if w.asked == nil {
		w.asked = map[int64]seats.Needs{}
	}
	earlier := w.asked[rootID]
	w.asked[rootID] = seats.Needs{UserIDs: append(earlier.UserIDs, userIDs...),
		Emails: append(earlier.Emails, emails...)}
	for _, id := range userIDs {
		w.ids.Add(rootID, id)
	}
	for _, email := range emails {
		w.emails.Add(rootID, email)
	}
}

func (w *wants) queue(batch *pgx.Batch) found {
	const listed = `SELECT * FROM unnest($1::bigint[], $2::text[])`
	f := newFound()
	f.asked = w.asked
	if w.ids != nil {
		f.queue(batch, listed, lockedUser("id"), "u.email", w.ids.Args()...)
	}
	if w.emails != nil {
		f.queue(batch, listed, lockedUser("email"), "w.key", w.emails.Args()...)
	}
	return f
}

func (t *Transaction) loadAll(ctx context.Context, wanted wants) error {
	batch := &pgx.Batch{}
	f := wanted.queue(batch)
	if err := t.send(ctx, batch); err != nil {
		return err
	}
	f.admit(t)
	return nil
}

// loadListed adds the members that source lists as (root_id, user_id), and returns them in its order.
func (t *Transaction) loadListed(ctx context.Context, source string, args ...any) (map[int64][]*seats.Person, error) {
	batch, f := &pgx.Batch{}, newFound()
	f.queue(batch, source, member, "u.email", args...)
	if err := t.send(ctx, batch); err != nil {
		return nil, err
	}
	f.admit(t)
	// A ledger that had someone already keeps its own copy.
	for rootID, listed := range f.people {
		for i, p := range listed {
			listed[i] = t.roots[rootID].Person(p.ID)
		}
	}
	return f.people, nil
}

// LoadMembers adds people who are in the group to the ledger, and returns them in the order of their ids.
func (tx *Tx) LoadMembers(ctx context.Context, userIDs []string) ([]*seats.Person, error) {
	loaded, err := tx.loadListed(ctx, `SELECT $1::bigint, unnest($2::text[])`, tx.Root.ID, userIDs)
	return loaded[tx.Root.ID], err
}

// LoadSelected loads the users of some memberships and the addresses of some invitations.
func (tx *Tx) LoadSelected(ctx context.Context, memberships, invitations *bun.SelectQuery) error {
	var userIDs, emails []string
	if err := memberships.Column("user_id").Scan(ctx, &userIDs); err != nil {
		return err
	}
	if err := invitations.Column("email").Scan(ctx, &emails); err != nil {
		return err
	}
	tx.Load(seats.Needs{UserIDs: userIDs, Emails: emails})
	return tx.Err()
}

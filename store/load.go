package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// personColumns reads a person, given their people row as p and their users row as u.
const (
	withoutSeats  = `u.id, u.username, u.name, u.email, u.bot, u.sort_name, p.join_seq, p.joined_at, p.last_active_at, p.suspended, p.memberships`
	personColumns = withoutSeats + `, CASE WHEN p.user_id IS NOT NULL THEN (SELECT json_agg(s) FROM (
		SELECT add_on, state, since, last_used_at, noticed_at FROM seats WHERE root_id = p.root_id AND user_id = p.user_id) s) END`

	invitationJSON = `SELECT id, email, group_id, trail, role, expires_on, state, invited_by, accepted_by, created_at, expires_at FROM invitations`
)

// personRow scans personColumns, any of which may be null.
type personRow struct {
	id, username, name, email, sortName pgtype.Text
	bot, suspended                      pgtype.Bool
	joinSeq                             pgtype.Int8
	joinedAt, lastActiveAt              pgtype.Timestamptz
	memberships                         []seats.Membership
	seats                               []seats.Seat
}

// scanner returns a function that reads a row: personColumns, and then extra.
func (r *personRow) scanner(extra ...any) func(pgx.Rows) (*seats.Person, error) {
	targets := append([]any{&r.id, &r.username, &r.name, &r.email, &r.bot, &r.sortName,
		&r.joinSeq, &r.joinedAt, &r.lastActiveAt, &r.suspended, &r.memberships, &r.seats}, extra...)
	return func(rows pgx.Rows) (*seats.Person, error) {
		*r = personRow{}
		if err := rows.Scan(targets...); err != nil || !r.id.Valid {
			return nil, err
		}
		return &seats.Person{
			User:     seats.User{ID: r.id.String, Username: r.username.String, Name: r.name.String, Email: r.email.String, Bot: r.bot.Bool},
			SortName: r.sortName.String, JoinSeq: r.joinSeq.Int64, Suspended: r.suspended.Bool,
			JoinedAt: r.joinedAt.Time.In(time.UTC), LastActiveAt: r.lastActiveAt.Time.In(time.UTC),
			Memberships: r.memberships, Seats: r.seats,
		}, nil
	}
}

// found is what was read for each top-level group's ledger.
type found struct {
	people  map[int64][]*seats.Person
	pending map[int64][]seats.Invitation
}

func newFound() found {
	return found{people: map[int64][]*seats.Person{}, pending: map[int64][]seats.Invitation{}}
}

// queue loads, in order, the users whose key column matches those that source lists as (root_id, key),
// each with the pending invitations to their address. With lock, their rows can't change or go
// before the commit; people already in the group are kept still by the group's own lock.
func (f found) queue(batch *pgx.Batch, source, column, lock string, args ...any) {
	var rootID int64
	var pending []seats.Invitation
	scan := new(personRow).scanner(&rootID, &pending)
	queue(batch, func(rows pgx.Rows) error {
		pending = nil
		person, err := scan(rows)
		f.people[rootID], f.pending[rootID] = append(f.people[rootID], person), append(f.pending[rootID], pending...)
		return err
	}, `SELECT `+personColumns+`, w.root_id, `+pendingFor("u.email")+` FROM (`+source+`) w(root_id, key)
		JOIN LATERAL (SELECT * FROM users WHERE `+column+` = w.key LIMIT 1 `+lock+`) u ON true
		LEFT JOIN LATERAL (SELECT * FROM people WHERE user_id = u.id AND root_id = w.root_id LIMIT 1) p ON true`, args...)
}

// The "+ 0" keeps the planner to the index on the address.
func pendingFor(email string) string {
	return `(SELECT json_agg(i) FROM (` + invitationJSON + ` WHERE email = ` + email + ` AND root_id + 0 = w.root_id AND state || '' = 'PENDING') i)`
}

func (f found) admit(t *txn) {
	for _, tx := range t.order {
		tx.Admit(f.people[tx.Root.ID], f.pending[tx.Root.ID])
	}
}

// wants lists users to load, by id and by address.
type wants struct{ ids, emails columns }

func (w *wants) add(rootID int64, userIDs, emails []string) {
	for _, id := range userIDs {
		w.ids.add(rootID, id)
	}
	for _, email := range emails {
		w.emails.add(rootID, email)
	}
}

func (w *wants) queue(batch *pgx.Batch) found {
	const listed = `SELECT * FROM unnest($1::bigint[], $2::text[])`
	f := newFound()
	if w.ids != nil {
		f.queue(batch, listed, "id", "FOR SHARE", w.ids.args()...)
	}
	if w.emails != nil {
		f.queue(batch, listed, "email", "FOR SHARE", w.emails.args()...)
		queue(batch, func(rows pgx.Rows) error {
			var rootID int64
			var pending []seats.Invitation
			err := rows.Scan(&rootID, &pending)
			f.pending[rootID] = append(f.pending[rootID], pending...)
			return err
		}, `SELECT w.root_id, `+pendingFor("w.email")+` FROM (`+listed+`) w(root_id, email)`, w.emails.args()...)
	}
	return f
}

func (t *txn) loadAll(ctx context.Context, wanted wants) error {
	batch := &pgx.Batch{}
	f := wanted.queue(batch)
	if err := t.send(ctx, batch); err != nil {
		return err
	}
	f.admit(t)
	return nil
}

// load adds more users and addresses to the ledger.
func (tx *rootTx) load(ctx context.Context, userIDs, emails []string) error {
	var wanted wants
	wanted.add(tx.Root.ID, userIDs, emails)
	return tx.loadAll(ctx, wanted)
}

// loadListed adds the members that source lists as (root_id, user_id), and returns them in its order.
func (t *txn) loadListed(ctx context.Context, source string, args ...any) (map[int64][]*seats.Person, error) {
	batch, f := &pgx.Batch{}, newFound()
	f.queue(batch, source, "id", "", args...)
	if err := t.send(ctx, batch); err != nil {
		return nil, err
	}
	f.admit(t)
	for rootID, people := range f.people {
		t.roots[rootID].own(people)
	}
	return f.people, nil
}

// own swaps each admitted person for the ledger's copy, which is another if it had them already.
func (tx *rootTx) own(people []*seats.Person) []*seats.Person {
	for i, p := range people {
		people[i] = tx.Person(p.ID)
	}
	return people
}

// loadMatching loads the users and the addresses that two queries list. Their arguments are the
// top-level group's id and then those given.
func (tx *rootTx) loadMatching(ctx context.Context, usersSQL string, userArgs []any, emailsSQL string, emailArgs []any) error {
	var userIDs, emails []string
	batch := &pgx.Batch{}
	queue(batch, appendTo(&userIDs), usersSQL, append([]any{tx.Root.ID}, userArgs...)...)
	queue(batch, appendTo(&emails), emailsSQL, append([]any{tx.Root.ID}, emailArgs...)...)
	if err := tx.send(ctx, batch); err != nil {
		return err
	}
	return tx.load(ctx, userIDs, emails)
}

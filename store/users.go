package store

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// UserInput creates or updates one user. Email has been parsed; an empty value clears a field.
type UserInput struct {
	ID, Username string
	Name, Email  seats.Optional[string]
	Bot          *bool
}

const userColumns = `id, username, name, coalesce(email, '') AS email, bot`

// UpsertUsers creates or updates users, and follows new names and addresses into their groups.
func (s *Store) UpsertUsers(ctx context.Context, by seats.Caller, inputs []UserInput) (users []seats.User, err error) {
	if err := cmp.Or(by.MustBeService(), s.Limits.CheckPeople(len(inputs))); err != nil {
		return nil, err
	}
	ids, listed := make([]string, len(inputs)), make(map[string]bool, len(inputs))
	for i, in := range inputs {
		if err := cmp.Or(s.Limits.CheckText("id", in.ID), s.Limits.CheckText("username", in.Username),
			s.Limits.CheckText("name", cmp.Or(in.Name.Value, in.Username))); err != nil {
			return nil, err
		}
		if listed[in.ID] {
			return nil, seats.Invalid("id", "The id %q is listed twice. List each user once.", in.ID)
		}
		ids[i], listed[in.ID] = in.ID, true
	}
	var changed []*seats.Person
	change := userChange{ids: ids, rootsSQL: memberRoots}
	change.plan = func(stored map[string]seats.User) (concerned []string, err error) {
		users, changed = make([]seats.User, len(inputs)), nil
		for i, in := range inputs {
			before, exists := stored[in.ID]
			if users[i], err = in.applyTo(before, exists); err != nil {
				return nil, err
			}
			if users[i] != before {
				changed = append(changed, &seats.Person{User: users[i], SortName: sortName(users[i].DisplayName())})
			}
			if users[i] != before && exists {
				concerned = append(concerned, in.ID)
			}
		}
		return concerned, nil
	}
	change.apply = func(ctx context.Context, t *txn, stored map[string]seats.User, members map[int64][]string) error {
		return t.saveUsers(ctx, stored, changed, members)
	}
	err = s.changeUsers(ctx, change)
	return users, identityTaken(err)
}

func (in UserInput) applyTo(user seats.User, exists bool) (seats.User, error) {
	if in.Bot != nil {
		if exists && *in.Bot != user.Bot {
			return user, seats.Invalid("bot", "bot can't change, and %q was created with the other value. Create another user.", in.ID)
		}
		user.Bot = *in.Bot
	}
	user.ID, user.Username = in.ID, in.Username
	user.Name = in.Name.Or(user.Name)
	user.Email = in.Email.Or(user.Email)
	return user, nil
}

func identityTaken(err error) error {
	pgErr, _ := errors.AsType[*pgconn.PgError](err)
	for _, field := range []string{"username", "email"} {
		if violates(err, "users_"+field+"_unique") {
			_, value, _ := strings.Cut(pgErr.Detail, "=(")
			value = value[:max(0, strings.LastIndexByte(value, ')'))]
			taken := seats.Refuse(seats.AlreadyExists, "Two users can't share the %s %q. Change or delete the other user first.",
				field, value)
			taken.Details = map[string]any{"field": field}
			return taken
		}
	}
	return err
}

func (t *txn) saveUsers(ctx context.Context, stored map[string]seats.User, changed []*seats.Person, members map[int64][]string) error {
	var created, updated, words, moved columns
	var former []seats.User
	byID := make(map[string]*seats.Person, len(changed))
	for _, p := range changed {
		byID[p.ID] = p
		own := searchWords(p.Username, p.Name)
		rows := &created
		if before, exists := stored[p.ID]; exists {
			rows = &updated
			former = append(former, before)
			if before.Email != "" && before.Email != p.Email {
				moved.add(p.ID, before.Email)
			}
		}
		rows.add(p.ID, p.Username, caseless(p.Username), p.Name, textOrNull(p.Email), p.Bot, p.SortName, joinWords(own))
		for _, word := range own {
			words.add(word, p.ID)
		}
	}
	var wanted wants
	for rootID, ids := range members {
		for _, id := range ids {
			wanted.add(rootID, []string{id}, []string{byID[id].Email})
		}
	}
	if err := t.loadAll(ctx, wanted); err != nil {
		return err
	}
	for rootID, ids := range members {
		people := make([]*seats.Person, len(ids))
		for i, id := range ids {
			people[i] = byID[id]
		}
		t.roots[rootID].Reidentify(people)
	}

	const insert = `INSERT INTO users (id, username, username_key, name, email, bot, sort_name, words)
		SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::bool[], $7::text[], $8::text[])`
	t.forgetWords(former)
	updated.queue(&t.last, insert+` ON CONFLICT (id) DO UPDATE SET username = excluded.username, username_key = excluded.username_key,
		name = excluded.name, email = excluded.email, sort_name = excluded.sort_name, words = excluded.words`)
	created.queue(&t.last, insert)
	// Ended invitations to a former address are marked as the user's, so that DeleteUser still finds them.
	moved.queue(&t.last, `UPDATE invitations i SET accepted_by = w.id FROM unnest($1::text[], $2::text[]) w(id, email)
		WHERE i.email = w.email AND i.email = ANY($2::text[]) AND state <> 'PENDING' AND accepted_by IS NULL`)
	words.queue(&t.last, `INSERT INTO user_words (word, user_id) SELECT * FROM unnest($1::text[], $2::text[])`)
	return nil
}

// forgetWords deletes the words that these users, whose rows are locked, have now.
func (t *txn) forgetWords(users []seats.User) {
	var ids columns
	for _, user := range users {
		ids.add(user.ID)
	}
	ids.queue(&t.last, `DELETE FROM user_words WHERE ctid = ANY(ARRAY(
		SELECT w.ctid FROM users u, string_to_table(u.words, ' ') own,
		LATERAL (SELECT ctid FROM user_words WHERE word = own AND user_id = u.id LIMIT 1) w
		WHERE u.id = ANY($1::text[])))`)
}

package write

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// SaveUsers stores new and changed users, given those that were stored. The groups in members are locked, and those
// of them to which an address matters learn of it. So do the groups whose directory lists a new address.
func (t *Transaction) SaveUsers(
	ctx context.Context, stored map[string]seats.User, changed []seats.User, members map[*Tx][]string,
) error {
	readdressed := slices.DeleteFunc(slices.Clone(changed),
		func(u seats.User) bool { return u.Email == stored[u.ID].Email })
	concerned, err := t.concernedWith(ctx, stored, readdressed, members)
	if err != nil {
		return err
	}
	var wanted wants
	for tx, users := range concerned {
		for _, u := range users {
			wanted.add(tx.Root.ID, []string{u.ID}, []string{u.Email})
		}
	}
	if err := cmp.Or(t.loadAll(ctx, wanted), t.saveUsers(ctx, stored, changed)); err != nil {
		return err
	}
	for tx, users := range concerned {
		tx.UpdateUsers(rows.Each(users, func(u seats.User) *seats.Person {
			return &seats.Person{User: u, SortName: search.SortName(u.DisplayName())}
		}))
	}
	return nil
}

// ImportUsers stores new users. A customer whose directory lists one gets a job row, since an import may run beside
// the server, and knows nothing of its mail and webhooks.
func (t *Transaction) ImportUsers(ctx context.Context, users []seats.User) error {
	listed, err := t.listedAddresses(ctx, rows.Each(users, func(u seats.User) string { return u.Email }))
	for _, rootID := range slices.Sorted(maps.Keys(listed)) {
		t.AfterSave(t.DB.NewInsert().
			Model(&rows.Job{RootID: rootID, Kind: seats.ReviewDirectory, RunAt: t.writer.Now()}).
			On("CONFLICT (root_id, kind) DO UPDATE").Set("run_at = excluded.run_at"))
	}
	if err != nil {
		return err
	}
	return t.saveUsers(ctx, nil, users)
}

func (t *Transaction) saveUsers(ctx context.Context, stored map[string]seats.User, changed []seats.User) error {
	var created, updated, formerAddresses pg.Columns
	var ids, updatedIDs, renamedIDs []string
	for _, u := range changed {
		ids = append(ids, u.ID)
		into := &created
		if before, exists := stored[u.ID]; exists {
			into, updatedIDs = &updated, append(updatedIDs, u.ID)
			if before.DisplayName() != u.DisplayName() {
				renamedIDs = append(renamedIDs, u.ID)
			}
			if before.Email != "" && before.Email != u.Email {
				formerAddresses.Add(u.ID, before.Email)
			}
		}
		into.Add(u.ID, u.Username, pg.TextOrNull(search.Caseless(u.Username)), u.Name, pg.TextOrNull(u.Email),
			u.Bot, search.SortName(u.DisplayName()), search.Join(search.Words(u.Username, u.Name)), u.Locale)
	}

	const insert = `INSERT INTO users (id, username, username_key, name, email, bot, sort_name, words, locale)
		SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::bool[],
			$7::text[], $8::text[], $9::text[])`
	batch := &pgx.Batch{}
	queueForgetWords(batch, updatedIDs)
	updated.Queue(batch, insert+` ON CONFLICT (id) DO UPDATE SET username = excluded.username,
		username_key = excluded.username_key, name = excluded.name, email = excluded.email,
		sort_name = excluded.sort_name, words = excluded.words, locale = excluded.locale`)
	created.Queue(batch, insert)
	queueCopies(batch, updatedIDs, renamedIDs)
	// Ended invitations to a former address are marked as the user's, so that deleting the user finds them.
	formerAddresses.Queue(batch, `UPDATE invitations i SET accepted_by = w.id
		FROM unnest($1::text[], $2::text[]) w(id, email)
		WHERE i.email = w.email AND i.email = ANY($2::text[]) AND state <> 'PENDING' AND accepted_by IS NULL`)
	batch.Queue(`INSERT INTO user_words SELECT * FROM words_of_users WHERE user_id = ANY($1)`, ids)
	return t.send(ctx, batch)
}

// queueCopies copies updated users to their rows in every group, and the sort names of those who were renamed. No
// count depends on a name, so this locks those rows and no group. People go first, as in every write.
func queueCopies(batch *pgx.Batch, updatedIDs, renamedIDs []string) {
	if len(updatedIDs) > 0 {
		batch.Queue(`UPDATE people p SET (username, name, email, locale, sort_name) =
			(SELECT username, name, email, locale, sort_name FROM users WHERE id = p.user_id)
			WHERE user_id = ANY($1)`, updatedIDs)
	}
	if len(renamedIDs) == 0 {
		return
	}
	for _, table := range []string{"memberships", "seats"} {
		batch.Queue(`UPDATE `+table+` t SET sort_name = (SELECT sort_name FROM users WHERE id = t.user_id)
			WHERE ctid = ANY(ARRAY(
				SELECT unnest(ARRAY(SELECT ctid FROM `+table+` WHERE root_id = p.root_id AND user_id = p.user_id))
				FROM people p WHERE p.user_id = ANY($1)))`, renamedIDs)
	}
}

// concernedWith lists, for each ledger, the users whose new address matters to it: its own people if it has invited
// one of the addresses, old or new, or has a directory, and anyone at an address that its directory lists. The other
// groups in members are locked only so that they can't invite meanwhile.
func (t *Transaction) concernedWith(
	ctx context.Context, stored map[string]seats.User, readdressed []seats.User, members map[*Tx][]string,
) (map[*Tx][]seats.User, error) {
	byID, byEmail := map[string]seats.User{}, map[string]seats.User{}
	var addresses []string
	for _, u := range readdressed {
		byID[u.ID], byEmail[u.Email], addresses = u, u, append(addresses, stored[u.ID].Email, u.Email)
	}
	delete(byEmail, "")
	byRoot, err := t.listedAddresses(ctx, slices.Collect(maps.Keys(byEmail)))
	var inviting []int64
	if err == nil && len(members) > 0 {
		err = t.query(ctx, pg.AppendTo(&inviting), `SELECT DISTINCT root_id FROM unnest($1::text[]) w(email),
			LATERAL (SELECT root_id FROM invitations WHERE email = w.email
				GROUP BY root_id HAVING bool_or(state = 'PENDING')) i`, addresses)
	}
	if err != nil {
		return nil, err
	}
	listed, err := Locked(t, byRoot)
	concerned := map[*Tx][]seats.User{}
	for tx, ids := range members {
		if tx.Root.Directory.Users > 0 || slices.Contains(inviting, tx.Root.ID) {
			concerned[tx] = rows.Each(ids, func(id string) seats.User { return byID[id] })
		}
	}
	for tx, emails := range listed {
		concerned[tx] = append(concerned[tx],
			rows.Each(emails, func(email string) seats.User { return byEmail[email] })...)
	}
	return concerned, err
}

// ForgetWords takes a locked user out of the index for searches.
func (t *Transaction) ForgetWords(ctx context.Context, userID string) error {
	batch := &pgx.Batch{}
	queueForgetWords(batch, []string{userID})
	return t.send(ctx, batch)
}

func queueForgetWords(batch *pgx.Batch, userIDs []string) {
	if len(userIDs) > 0 {
		batch.Queue(`DELETE FROM user_words WHERE user_id = ANY($1)`, userIDs)
	}
}

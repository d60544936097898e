package write

import (
	"context"
	"encoding/json"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// save queues the statements that store what the ledgers did: one or two for each table, however many
// groups the transaction has changed.
func (t *Transaction) save(ctx context.Context, batch *pgx.Batch) error {
	if err := t.saveRoots(batch); err != nil {
		return err
	}
	if err := t.saveMembers(ctx, batch); err != nil {
		return err
	}
	t.saveHistory(batch)
	t.saveJobs(batch)
	return t.saveEvents(batch)
}

// saveMembers saves who is in, who is on their way, and who is kept out.
func (t *Transaction) saveMembers(ctx context.Context, batch *pgx.Batch) error {
	if err := t.savePeople(ctx, batch); err != nil {
		return err
	}
	t.saveSuspensions(batch)
	t.saveInvitations(batch)
	t.saveRequests(batch)
	t.saveRemovals(batch)
	t.saveRecords(batch)
	return nil
}

func (t *Transaction) saveRoots(batch *pgx.Batch) error {
	var roots pg.Columns
	for _, tx := range t.order {
		if tx.Root == tx.Stored {
			continue
		}
		state, err := json.Marshal(tx.Root)
		if err != nil {
			return err
		}
		usage := tx.Root.Usage()
		roots.Add(tx.Root.ID, tx.Root.Version, usage.Used, usage.Reserved, string(state), tx.Root.GroupID)
	}
	// Every change to what a seat check reads comes with a new version of its group, so this misses none.
	roots.Queue(batch, `WITH noted AS (INSERT INTO access_changes (group_ids) VALUES ($6::text[]))
		INSERT INTO roots (id, version, used, reserved, state)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::int[], $4::int[], $5::jsonb[])
		ON CONFLICT (id) DO UPDATE SET version = excluded.version, used = excluded.used,
			reserved = excluded.reserved, state = excluded.state`)
	return nil
}

func (t *Transaction) saveEvents(batch *pgx.Batch) error {
	var events, subjects pg.Columns
	for _, tx := range t.order {
		for _, event := range tx.Events {
			ids := event.UserIDs()
			userIDs, _ := json.Marshal(ids)
			detail, err := json.Marshal(event.Detail)
			if err != nil {
				return err
			}
			events.Add(tx.Root.ID, event.Seq, event.At, len(ids)+len(event.InvitationIDs),
				string(event.Kind), event.ActorID, string(userIDs), string(detail))
			for _, id := range ids {
				subjects.Add(tx.Root.ID, event.Seq, id)
			}
		}
	}
	events.Queue(batch, `INSERT INTO events (root_id, seq, at, size, kind, actor_id, user_ids, detail)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::timestamptz[], $4::smallint[],
			$5::text[], $6::text[], $7::jsonb[], $8::json[])`)
	subjects.Queue(batch, `INSERT INTO event_users (root_id, seq, user_id)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::text[])`)
	return nil
}

func (t *Transaction) saveHistory(batch *pgx.Batch) {
	var terms, days pg.Columns
	for _, tx := range t.order {
		for _, term := range tx.EndedTerms {
			terms.Add(tx.Root.ID, term.StartsOn.Start(), term.EndsOn.Start(), term.Seats, term.Peak, term.Owed,
				string(term.SettledAs))
		}
		for _, day := range tx.EndedDays {
			days.Add(tx.Root.ID, day.Day.Start(), day.Used, day.Closing, day.Purchased)
		}
		for _, history := range tx.Histories {
			batch.Queue(`INSERT INTO billing_histories (root_id, add_on, history) VALUES ($1, $2, $3)
				ON CONFLICT (root_id, add_on) DO UPDATE SET history = excluded.history`,
				tx.Root.ID, history.AddOn, history)
		}
		for _, dismissal := range tx.Dismissals {
			batch.Queue(`INSERT INTO dismissals (root_id, user_id, feature, round) VALUES ($1, $2, $3, $4)
				ON CONFLICT (root_id, user_id, feature) DO UPDATE SET round = excluded.round`,
				tx.Root.ID, dismissal.UserID, string(dismissal.Feature), dismissal.Round)
		}
	}
	terms.Queue(batch, `INSERT INTO terms (root_id, starts_on, ends_on, seats, peak, owed, settled_as)
		SELECT * FROM unnest($1::bigint[], $2::date[], $3::date[], $4::int[], $5::int[], $6::int[], $7::text[])`)
	// Around midnight, nodes whose clocks differ can end the same day twice.
	days.Queue(batch, `INSERT INTO seat_days AS d (root_id, day, used, closing, purchased)
		SELECT * FROM unnest($1::bigint[], $2::date[], $3::int[], $4::int[], $5::int[])
		ON CONFLICT (root_id, day) DO UPDATE SET used = greatest(d.used, excluded.used),
			closing = excluded.closing, purchased = excluded.purchased`)
}

// ReplaceTokens makes the token with this hash the only one of an invitation that the ledger has changed.
func (tx *Tx) ReplaceTokens(invitationID int64, hash []byte) {
	if tx.tokenHashes == nil {
		tx.tokenHashes = map[int64][]byte{}
	}
	tx.tokenHashes[invitationID] = hash
}

func jsonOrNull(list []string) any {
	if len(list) == 0 {
		return nil
	}
	encoded, _ := json.Marshal(list)
	return string(encoded)
}

func (t *Transaction) saveInvitations(batch *pgx.Batch) {
	var rows pg.Columns
	pending := map[string]int{}
	for _, tx := range t.order {
		latest := make(map[int64]int, len(tx.Invitations))
		for i, invitation := range tx.Invitations {
			latest[invitation.ID] = i
		}
		for i, v := range tx.Invitations {
			if latest[v.ID] != i {
				continue
			}
			// Only a pending invitation ever changes, so a stored one was counted.
			if v.ID <= tx.Stored.LastInvitation {
				pending[v.GroupID]--
			}
			if v.State == seats.Pending {
				pending[v.GroupID]++
			}
			rows.Add(tx.Root.ID, v.ID, v.GroupID, string(v.Trail), v.Email, int16(v.Role),
				pg.TimeOrNull(v.ExpiresOn.Start()), string(v.State), pg.TextOrNull(v.InvitedBy),
				pg.TextOrNull(v.AcceptedBy), v.CreatedAt, v.ExpiresAt, tx.tokenHashes[v.ID], jsonOrNull(v.AddOns),
				v.Locale)
		}
	}
	rows.Queue(batch, `INSERT INTO invitations AS i (root_id, id, group_id, trail, email, role, expires_on,
			state, invited_by, accepted_by, created_at, expires_at, token_hashes, add_ons, locale)
		SELECT root_id, id, group_id, trail, email, role, expires_on,
			state, invited_by, accepted_by, created_at, expires_at, array_remove(ARRAY[token_hash], NULL), add_ons,
			locale
		FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::text[], $6::smallint[], $7::date[],
			$8::text[], $9::text[], $10::text[], $11::timestamptz[], $12::timestamptz[], $13::bytea[], $14::jsonb[],
			$15::text[])
			w(root_id, id, group_id, trail, email, role, expires_on,
				state, invited_by, accepted_by, created_at, expires_at, token_hash, add_ons, locale)
		ON CONFLICT (root_id, id) DO UPDATE SET state = excluded.state, accepted_by = excluded.accepted_by,
			invited_by = excluded.invited_by, expires_at = excluded.expires_at, mail_error = NULL,
			token_hashes = CASE WHEN excluded.token_hashes = '{}' THEN i.token_hashes ELSE excluded.token_hashes END`)
	for groupID, change := range pending {
		batch.Queue(`UPDATE groups SET invitations = invitations + $2 WHERE id = $1`, groupID, change)
	}
}

// NewToken makes a token that replaces the invitation's others when the ledger is saved.
func (tx *Tx) NewToken(invitationID int64) string {
	token := rows.NewInvitationToken(tx.Root.ID, invitationID)
	tx.ReplaceTokens(invitationID, rows.Hash(token))
	return token
}

// Reopen lets the seat job's queries see what the ledger has done, and gives the transaction a new one. It saves only
// the rows that they read, and none that takes a number from a sequence, so the transaction must not commit.
func (tx *Tx) Reopen(ctx context.Context) error {
	batch := &pgx.Batch{}
	if err := tx.saveMembers(ctx, batch); err != nil {
		return err
	}
	if err := tx.send(ctx, batch); err != nil {
		return err
	}
	if err := tx.runAfterSave(ctx); err != nil {
		return err
	}
	tx.Stored = tx.Root
	tx.openLedger(ctx, tx.Now)
	return nil
}

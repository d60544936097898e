package store

import (
	"encoding/json"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// save queues the statements that store what the ledgers did: at most one or two for each table,
// however many groups and people the transaction has changed.
func (t *txn) save(batch *pgx.Batch) error {
	if err := t.saveRoots(batch); err != nil {
		return err
	}
	t.savePeople(batch)
	t.saveInvitations(batch)
	t.saveHistory(batch)
	t.saveJobs(batch)
	return t.saveEvents(batch)
}

func (t *txn) saveRoots(batch *pgx.Batch) error {
	var roots columns
	for _, tx := range t.order {
		if tx.Root == tx.stored {
			continue
		}
		state, err := json.Marshal(tx.Root)
		if err != nil {
			return err
		}
		usage := tx.Root.Usage()
		roots.add(tx.Root.ID, tx.Root.Version, usage.Used, usage.Reserved, string(state))
	}
	roots.queue(batch, `INSERT INTO roots (id, version, used, reserved, state)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::int[], $4::int[], $5::jsonb[])
		ON CONFLICT (id) DO UPDATE SET version = excluded.version, used = excluded.used, reserved = excluded.reserved, state = excluded.state`)
	return nil
}

func (t *txn) saveEvents(batch *pgx.Batch) error {
	var events, subjects columns
	for _, tx := range t.order {
		for _, event := range tx.Events {
			ids := event.UserIDs()
			userIDs, _ := json.Marshal(ids)
			detail, err := json.Marshal(event.Detail)
			if err != nil {
				return err
			}
			events.add(tx.Root.ID, event.Seq, event.At, len(ids)+len(event.InvitationIDs), string(event.Kind), event.ActorID, string(userIDs), string(detail))
			for _, id := range ids {
				subjects.add(tx.Root.ID, event.Seq, id)
			}
		}
	}
	events.queue(batch, `INSERT INTO events (root_id, seq, at, size, kind, actor_id, user_ids, detail)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::timestamptz[], $4::smallint[], $5::text[], $6::text[], $7::jsonb[], $8::json[])`)
	subjects.queue(batch, `INSERT INTO event_users (root_id, seq, user_id) SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::text[])`)
	return nil
}

func (t *txn) saveHistory(batch *pgx.Batch) {
	var terms, days columns
	for _, tx := range t.order {
		for _, term := range tx.EndedTerms {
			terms.add(tx.Root.ID, term.StartsOn.Start(), term.EndsOn.Start(), term.Seats, term.Peak)
		}
		for _, day := range tx.EndedDays {
			days.add(tx.Root.ID, day.Day.Start(), day.Used, day.Closing, day.Purchased)
		}
		for _, dismissal := range tx.Dismissals {
			batch.Queue(`INSERT INTO dismissals (root_id, user_id, feature, round) VALUES ($1, $2, $3, $4)
				ON CONFLICT (root_id, user_id, feature) DO UPDATE SET round = excluded.round`,
				tx.Root.ID, dismissal.UserID, string(dismissal.Feature), dismissal.Round)
		}
	}
	terms.queue(batch, `INSERT INTO terms (root_id, starts_on, ends_on, seats, peak)
		SELECT * FROM unnest($1::bigint[], $2::date[], $3::date[], $4::int[], $5::int[])`)
	// Around midnight, nodes whose clocks differ can end the same day twice.
	days.queue(batch, `INSERT INTO seat_days AS d (root_id, day, used, closing, purchased)
		SELECT * FROM unnest($1::bigint[], $2::date[], $3::int[], $4::int[], $5::int[])
		ON CONFLICT (root_id, day) DO UPDATE SET used = greatest(d.used, excluded.used), closing = excluded.closing, purchased = excluded.purchased`)
}

func (t *txn) saveInvitations(batch *pgx.Batch) {
	var rows columns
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
			if v.ID <= tx.stored.LastInvitation {
				pending[v.GroupID]--
			}
			if v.State == seats.Pending {
				pending[v.GroupID]++
			}
			rows.add(tx.Root.ID, v.ID, v.GroupID, string(v.Trail), v.Email, int16(v.Role), dateOrNull(v.ExpiresOn), string(v.State),
				textOrNull(v.InvitedBy), textOrNull(v.AcceptedBy), v.CreatedAt, v.ExpiresAt, tx.tokens[v.ID])
		}
	}
	rows.queue(batch, `INSERT INTO invitations AS i (root_id, id, group_id, trail, email, role, expires_on,
			state, invited_by, accepted_by, created_at, expires_at, token_hashes)
		SELECT a, b, c, d, e, f, g, h, i, j, k, l, array_remove(ARRAY[hash], NULL)
		FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::text[], $6::smallint[], $7::date[], $8::text[], $9::text[], $10::text[],
			$11::timestamptz[], $12::timestamptz[], $13::bytea[]) w(a, b, c, d, e, f, g, h, i, j, k, l, hash)
		ON CONFLICT (root_id, id) DO UPDATE SET state = excluded.state, accepted_by = excluded.accepted_by,
			expires_at = excluded.expires_at, mail_error = NULL,
			token_hashes = CASE WHEN excluded.token_hashes = '{}' THEN i.token_hashes ELSE excluded.token_hashes END`)
	for groupID, change := range pending {
		batch.Queue(`UPDATE groups SET invitations = invitations + $2 WHERE id = $1`, groupID, change)
	}
}

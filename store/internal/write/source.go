package write

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// read is the ledger's Source. All that it is asked for takes one round trip, and nothing takes none.
func (tx *Tx) read(ctx context.Context, n seats.Needs, now time.Time) (found seats.Found, err error) {
	batch, rootID := &pgx.Batch{}, tx.Stored.ID
	var wanted wants
	wanted.add(rootID, n.UserIDs, n.Emails)
	people := wanted.queue(batch)
	queueGroups(batch, &found, rootID, n)
	if tx.Stored.LastJoinLink > 0 {
		queueLinks(batch, &found, rootID, n)
	}
	queueRequests(batch, &found, rootID, n)
	queueRemovals(batch, &found, rootID, n.RemovalsOf, now)
	queueRecords(batch, &found, rootID, n)
	err = tx.send(ctx, batch)
	found.People, found.Pending = people.people[rootID], people.pending[rootID]
	return found, err
}

// queueEach reads, for each of keys, the rows of a table that pass a test, which knows the key as key and the
// top-level group as $1. The offset keeps the rest of the statement out of the choice of index.
func queueEach[Key, Row any](batch *pgx.Batch, into *[]Row, rootID int64, keys []Key, keyType, from string) {
	if len(keys) > 0 {
		pg.Queue(batch, pg.AppendTo(into),
			`SELECT to_json(t) FROM unnest($2::`+keyType+`[]) key, LATERAL (`+from+` OFFSET 0) t`, rootID, keys)
	}
}

func queueGroups(batch *pgx.Batch, found *seats.Found, rootID int64, n seats.Needs) {
	queueEach(batch, &found.Groups, rootID, n.GroupIDs, "text",
		`SELECT * FROM (SELECT * FROM groups WHERE id = key OFFSET 0) g WHERE root_id = $1`)
	queueEach(batch, &found.Offers, rootID, n.OffersBy, "text",
		`SELECT (SELECT to_json(g) FROM groups g WHERE id = group_id) AS "group", key AS "inviterId", role,
			array_agg(email) AS emails
		FROM invitations WHERE invited_by = key AND root_id = $1 AND state = 'PENDING' GROUP BY group_id, role`)
}

func queueLinks(batch *pgx.Batch, found *seats.Found, rootID int64, n seats.Needs) {
	const links = `SELECT * FROM join_links WHERE root_id = $1 AND `
	queueEach(batch, &found.Links, rootID, n.LinkIDs, "bigint", links+`id = key`)
	queueEach(batch, &found.Links, rootID, n.OffersBy, "text", links+`created_by = key`)
	queueEach(batch, &found.Links, rootID, within(n), "text", links+`starts_with(trail, key)`)
}

func within(n seats.Needs) []string {
	if n.Within == seats.Top {
		return nil
	}
	return []string{string(n.Within)}
}

func queueRequests(batch *pgx.Batch, found *seats.Found, rootID int64, n seats.Needs) {
	const open = `SELECT * FROM requests WHERE root_id = $1 AND state IN ('PENDING', 'WAITING_FOR_SEAT') AND `
	userIDs, emails := split(n.RequestsOf)
	queueEach(batch, &found.Requests, rootID, userIDs, "text", openOf(`key`, `''`))
	queueEach(batch, &found.Requests, rootID, emails, "text", openOf(`''`, `key`))
	queueEach(batch, &found.Requests, rootID, n.RequestsByLink, "bigint", open+`link_id = key AND domain = ''`)
	queueEach(batch, &found.Requests, rootID, n.RequestsByDomain, "text", open+`link_id = 0 AND domain = key`)
	queueEach(batch, &found.Requests, rootID, within(n), "text", open+`starts_with(trail, key)`)
}

// openOf selects one asker's open requests, however many ended ones they have.
func openOf(userID, email string) string {
	return `SELECT * FROM requests WHERE open_in = $1 AND user_id = ` + userID + ` AND email = ` + email
}

// split parts askers, each of whom is either a user or an address.
func split(askers []seats.Asker) (userIDs, emails []string) {
	for _, asker := range askers {
		if asker.UserID != "" {
			userIDs = append(userIDs, asker.UserID)
		} else {
			emails = append(emails, asker.Email)
		}
	}
	return userIDs, emails
}

func queueRemovals(batch *pgx.Batch, found *seats.Found, rootID int64, askers []seats.Asker, now time.Time) {
	const removals = `SELECT * FROM removals WHERE root_id = $1 AND `
	userIDs, emails := split(askers)
	queueEach(batch, &found.Removals, rootID, userIDs, "text", removals+`user_id = key AND email = ''`)
	queueEach(batch, &found.Removals, rootID, emails, "text", removals+`user_id = '' AND email = key`)
	if len(emails) > 0 {
		pg.Queue(batch, pg.AppendTo(&found.Removals), `SELECT json_build_object('email', email, 'erased', true)
			FROM unnest($2::text[]) email
			WHERE (SELECT kept_until FROM erased_removals WHERE hash = erased_address_hash($1, email)) > $3`,
			rootID, emails, now)
	}
}

// ReadRemovals reads the records about a user and their address, without the group's lock.
func (w *Writer) ReadRemovals(ctx context.Context, rootID int64, who seats.Asker) (seats.Removals, error) {
	var found seats.Found
	batch := &pgx.Batch{}
	queueRemovals(batch, &found, rootID, who.Each(), w.Now())
	if batch.Len() == 0 {
		return nil, nil
	}
	err := w.db.Lookups.Send(ctx, batch)
	return found.Removals, err
}

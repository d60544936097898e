package write

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// selectRecords selects what a seats.UserRecord has, but for its attributes.
var selectRecords = `SELECT root_id AS "rootId", id, name_key AS "key", external_id AS "externalId",
		created_at AS "createdAt", updated_at AS "updatedAt", active, emails, user_id AS "userId",
		matched_email AS "matchedEmail", offered, left_out AS "leftOut", role, mapped_groups AS "mappedGroups",
		departure, (SELECT json_agg(json_build_object('trail', 's' || scim_group_id || '.', 'groupId',
				(SELECT subgroup_id FROM scim_groups WHERE root_id = m.root_id AND id = scim_group_id)))
			FROM scim_members m WHERE ` + inRoot(`scim_user_id`, `r.id`) + `) AS groups
	FROM scim_users r WHERE `

// inRoot is "column = value AND root_id = $1" in a form that only an index on those two can serve. A statement that is
// planned while the table is tiny might otherwise take the primary key, and read the whole directory ever after.
func inRoot(column, value string) string {
	return fmt.Sprintf(`%[1]s = %[2]s AND (%[1]s, root_id) BETWEEN (%[2]s, $1::bigint) AND (%[2]s, $1::bigint)`, column,
		value)
}

func queueRecords(batch *pgx.Batch, found *seats.Found, rootID int64, n seats.Needs) {
	userIDs, emails := split(n.RecordsOf)
	queueEach(batch, &found.Records, rootID, n.RecordIDs, "bigint", selectRecords+`root_id = $1 AND id = key`)
	queueEach(batch, &found.Records, rootID, userIDs, "text", selectRecords+inRoot(`user_id`, `key`))
	queueEach(batch, &found.Records, rootID, emails, "text", selectRecords+inRoot(`email`, `key`))
	queueEach(batch, &found.Records, rootID, n.RecordNames, "text", selectRecords+inRoot(`name_key`, `key`))
}

// LoadRecord adds one of the directory's records to the ledger, and returns what the directory has said of its user.
func (tx *Tx) LoadRecord(ctx context.Context, id int64) (profile seats.UserProfile, err error) {
	var found seats.Found
	batch := &pgx.Batch{}
	queueRecords(batch, &found, tx.Root.ID, seats.Needs{RecordIDs: []int64{id}})
	pg.Queue(batch, pg.Into(&profile.Attributes),
		`SELECT attributes FROM scim_users WHERE root_id = $1 AND id = $2`, tx.Root.ID, id)
	if err := tx.send(ctx, batch); err != nil || len(found.Records) == 0 {
		return profile, cmp.Or[error](err, seats.ErrNoRecord)
	}
	u := found.Records[0]
	profile.Name, profile.Key, profile.ExternalID, profile.Active, profile.Emails = u.Key, u.Key, u.ExternalID,
		u.Active, u.Emails
	tx.Admit(seats.Needs{}, found)
	return profile, nil
}

// saveRecords updates through a conflict, which always finds its row by the key.
func (t *Transaction) saveRecords(batch *pgx.Batch) {
	var rows pg.Columns
	for _, tx := range t.order {
		saved := make(map[*seats.UserRecord]bool, len(tx.RecordEdits))
		for _, edit := range tx.RecordEdits {
			switch u := edit.After; {
			case saved[u]:
			case u.Deleted:
				batch.Queue(`DELETE FROM scim_users WHERE root_id = $1 AND id = $2`, tx.Root.ID, u.ID)
				batch.Queue(`DELETE FROM scim_members WHERE `+inRoot(`scim_user_id`, `$2`), tx.Root.ID, u.ID)
			default:
				departure, _ := json.Marshal(u.Departure)
				rows.Add(tx.Root.ID, u.ID, u.Key, u.ExternalID, cmp.Or(string(u.Attributes), "null"), u.CreatedAt,
					u.UpdatedAt, u.Active, strings.Join(u.Emails, " "), u.UserID, u.MatchedEmail, u.Offered, u.LeftOut,
					int16(u.Role), u.MappedGroups, string(departure))
			}
			saved[edit.After] = true
		}
	}
	rows.Queue(batch, `INSERT INTO scim_users AS r (root_id, id, name_key, external_id, attributes, created_at,
			updated_at, active, emails, user_id, matched_email, offered, left_out, role, mapped_groups, departure)
		SELECT root_id, id, name_key, nullif(external_id, ''), attributes, created_at, updated_at, active,
			string_to_array(emails, ' '), nullif(user_id, ''), nullif(matched_email, ''), offered, left_out, role,
			mapped_groups, nullif(departure, 'null')
		FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::jsonb[], $6::timestamptz[],
			$7::timestamptz[], $8::bool[], $9::text[], $10::text[], $11::text[], $12::bool[], $13::bool[],
			$14::smallint[], $15::text[], $16::jsonb[])
			w(root_id, id, name_key, external_id, attributes, created_at, updated_at, active, emails, user_id,
				matched_email, offered, left_out, role, mapped_groups, departure)
		ON CONFLICT (root_id, id) DO UPDATE SET name_key = excluded.name_key, external_id = excluded.external_id,
			attributes = coalesce(nullif(excluded.attributes, 'null'), r.attributes), updated_at = excluded.updated_at,
			active = excluded.active, emails = excluded.emails, user_id = excluded.user_id,
			matched_email = excluded.matched_email, offered = excluded.offered, left_out = excluded.left_out,
			role = excluded.role, mapped_groups = excluded.mapped_groups, departure = excluded.departure`)
}

// addressLock is the arguments of one of a few locks that addresses share. A record that awaits a user and that user
// may be written at the same moment. The lock makes one of them wait until it can see the other.
const addressLock = `hashtext('seatwarden addresses'), hashtext(email) & 31`

// HoldAddress keeps any user from getting an address until the commit. It comes before the address is loaded.
func (t *Transaction) HoldAddress(ctx context.Context, email string) error {
	return t.query(ctx, pg.Ignore, `SELECT pg_advisory_xact_lock(`+addressLock+`) FROM (SELECT $1::text) w(email)`,
		email)
}

// listedAddresses finds, by top-level group, those of some users' new addresses that its directory has a record for.
func (t *Transaction) listedAddresses(ctx context.Context, emails []string) (map[int64][]string, error) {
	listed, batch := map[int64][]string{}, &pgx.Batch{}
	if len(emails) == 0 {
		return nil, nil
	}
	batch.Queue(`SELECT pg_advisory_xact_lock_shared(space, part)
		FROM (SELECT DISTINCT `+addressLock+` FROM unnest($1::text[]) email ORDER BY 2) locks(space, part)`, emails)
	pg.Queue(batch, scanByRoot(listed), `SELECT r.root_id, w.email FROM unnest($1::text[]) w(email),
		LATERAL (SELECT root_id, user_id FROM scim_users WHERE email = w.email OFFSET 0) r
		WHERE r.user_id IS NULL`, emails)
	return listed, t.send(ctx, batch)
}

// scanByRoot reads rows of a top-level group and a text.
func scanByRoot(into map[int64][]string) pg.EachRow {
	return func(row pgx.Rows) error {
		var rootID int64
		var text string
		err := row.Scan(&rootID, &text)
		into[rootID] = append(into[rootID], text)
		return err
	}
}

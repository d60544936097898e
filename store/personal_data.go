package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// personalTable is one table that holds something about a person. Its statements may use the arguments
// of personArgs, and either of ?id and ?email may be null.
type personalTable struct {
	// name is the table's, and that of its section of the download.
	name string
	// read selects the person's rows. It leaves out secrets, and whatever is about other people.
	read string
	// erase runs last in deleteUser and eraseEmail. Rows that a group counts must first go through its ledger,
	// in seats.Ledger.Erase and EraseAddress; erase is empty where that leaves none.
	erase string
}

const (
	// customer is the id of the top-level group of a row t.
	customer = `(SELECT group_id FROM roots WHERE id = t.root_id) AS customer`
	roleKey  = `?roles::jsonb ->> role::text AS role`
	// inTheirGroups is the condition on a table whose key begins with root_id and user_id.
	inTheirGroups = ` t WHERE user_id = ?id AND root_id = ANY(ARRAY(SELECT root_id FROM people WHERE user_id = ?id))`
	// toThem holds for the invitations that the person got, at any address that they have had.
	toThem = `(email = ?email OR accepted_by = ?id)`
	// theirRequests is askedByThem for requests, as two lookups in the index by asker.
	theirRequests = `ctid = ANY(ARRAY(SELECT found.ctid FROM (VALUES (?id, ''), ('', ?email)) asker(id, address),
		LATERAL (SELECT ctid FROM requests WHERE kind IN ('JOIN', 'SEAT', 'ROLE')
			AND user_id = asker.id AND email = address OFFSET 0) found))`
	// askedByThem is the condition on a table that names a seats.Asker.
	askedByThem = `(user_id = ?id AND email = '' OR user_id = '' AND email = ?email)`
)

// personalTables is all that is stored about a person. A table with a user's id or an address needs an
// entry, which test/access checks.
var personalTables = []personalTable{
	{"users", `SELECT id, username, name, email, bot, nullif(locale, '') AS locale, tokens_revoked_at
		FROM users WHERE id = ?id`,
		`DELETE FROM users WHERE id = ?id`},
	{"people", `SELECT ` + customer + `, joined_at, nullif(last_active_at, ` + neverActive + `) AS last_active_at,
		suspended, dormant FROM people t WHERE user_id = ?id`, ""},
	{"memberships",
		`SELECT ` + customer + `, group_id, ` + roleKey + `, expires_on FROM memberships` + inTheirGroups, ""},
	{"seats", `SELECT ` + customer + `, add_on, state, since, last_used_at, nullif(notice, '') AS notice, noticed_at
		FROM seats` + inTheirGroups, ""},
	{"dismissals", `SELECT ` + customer + `, feature FROM dismissals` + inTheirGroups, ""},
	{"suspensions", `SELECT ` + customer + ` FROM suspensions t WHERE user_id = ?id`,
		`DELETE FROM suspensions WHERE user_id = ?id`},
	{"user_tokens", `SELECT expires_at, return_to FROM user_tokens WHERE user_id = ?id`,
		`DELETE FROM user_tokens WHERE user_id = ?id`},
	{"invitations", `SELECT ` + customer + `, group_id, email, ` + roleKey + `, add_ons, state, created_at, expires_at,
		expires_on, nullif(locale, '') AS locale, mail_error FROM invitations t WHERE ` + toThem,
		`DELETE FROM invitations WHERE state <> 'PENDING' AND ` + toThem},
	{"requests", `SELECT ` + customer + `, group_id, kind, ` + roleKey + `, nullif(add_on, '') AS add_on, source,
		nullif(note, '') AS note, state, created_at, changed_at FROM requests t WHERE ` + theirRequests,
		`DELETE FROM requests WHERE state NOT IN ('PENDING', 'WAITING_FOR_SEAT') AND ` + theirRequests},
	{"removals",
		`SELECT ` + customer + `, (SELECT id FROM groups WHERE root_id = t.root_id AND trail = t.trail) AS group_id,
		by_directory FROM removals t WHERE ` + askedByThem,
		`WITH erased AS (DELETE FROM removals WHERE ` + askedByThem + ` RETURNING root_id, by_directory)
		INSERT INTO erased_removals SELECT DISTINCT erased_address_hash(root_id, ?email), root_id,
			?kept_until::timestamptz
		FROM erased WHERE by_directory AND ?email IS NOT NULL
		ON CONFLICT (hash) DO UPDATE SET kept_until = excluded.kept_until`},
	{"join_links", `SELECT ` + customer + `, group_id, ` + roleKey + `, created_at, expires_on FROM join_links t
		WHERE created_by = ?id`, ""},
	{"scim_users", `SELECT ` + customer + `, attributes, created_at, updated_at, departure, (
			SELECT json_agg(subgroup_id) FROM scim_members m
			JOIN scim_groups g ON g.root_id = m.root_id AND g.id = scim_group_id
			WHERE scim_user_id = t.id AND m.root_id = t.root_id) AS group_ids
		FROM scim_users t WHERE user_id = ?id OR user_id IS NULL AND emails @> ARRAY[?email::text]`, ""},
	{"mails", `SELECT ` + customer + `, kind, nullif(add_on, '') AS add_on, due_at FROM mails t
		WHERE user_id = ?id
			OR (root_id, invitation_id) IN (SELECT root_id, id FROM invitations WHERE ` + toThem + `)`, ""},
	// The log has no index by user alone, so each customer's is asked whether it names them. It holds only
	// their id, and what it says from before a deletion is about whoever had the id then.
	{"events", `SELECT r.group_id AS customer, at, kind, actor_id = ?id AS by_them,
			user_ids @> to_jsonb(?id::text) AS about_them,
			detail ->> 'groupId' AS group_id, ?roles::jsonb ->> (detail ->> 'role') AS role,
			detail ->> 'addOn' AS add_on, detail ->> 'reason' AS reason
		FROM roots r JOIN events e ON e.root_id = r.id
		WHERE r.id = ANY(ARRAY(
				SELECT root_id FROM people WHERE user_id = ?id UNION
				SELECT id FROM roots WHERE (SELECT true FROM event_users WHERE root_id = id AND user_id = ?id LIMIT 1)))
			AND (actor_id = ?id OR user_ids @> to_jsonb(?id::text))
			AND at > coalesce((SELECT deleted_at FROM deleted_users WHERE id = ?id), '-infinity')
		ORDER BY at, seq`, ""},
}

type personArgs struct {
	ID    string `bun:",nullzero"`
	Email string `bun:",nullzero"`
	// Roles has the key of each role by its stored number.
	Roles map[seats.Role]string `bun:"type:jsonb"`
	// KeptUntil is when the hash of an address that a directory deactivated goes too.
	KeptUntil time.Time
}

func (s *Store) personArgs(user seats.User) *personArgs {
	args := &personArgs{ID: user.ID, Email: user.Email, Roles: map[seats.Role]string{},
		KeptUntil: s.now().Add(seats.ErasedRemovalLife)}
	for role := -seats.Role(len(s.Roles.Retired)); role <= s.Roles.Owner(); role++ {
		args.Roles[role] = s.Roles.Of(role).Key
	}
	return args
}

// erasures lists the statements that erase a user, or an address that has none.
func (s *Store) erasures(db bun.IDB, user seats.User) (statements []*bun.RawQuery) {
	for _, table := range personalTables {
		if table.erase != "" {
			statements = append(statements, db.NewRaw(table.erase, s.personArgs(user)))
		}
	}
	return statements
}

// PersonalData is all that is stored about a user, or about an address that has none: a JSON list of rows
// for each table.
func (s *Store) PersonalData(
	ctx context.Context, by seats.Caller, id, email string,
) (map[string]json.RawMessage, error) {
	user, err := s.FindUser(ctx, by, id, email)
	if err == nil && user == (seats.User{}) {
		err = refusal.New(refusal.NotFound, "host.user.notFound", "userId", messages.Quoted(id))
	}
	if err != nil {
		return nil, err
	}
	sections := map[string]json.RawMessage{}
	for _, table := range personalTables {
		var found string
		list := `SELECT coalesce(json_agg(found), '[]') FROM (` + table.read + `) found`
		if err := s.db.Lists.NewRaw(list, s.personArgs(user)).Scan(ctx, &found); err != nil {
			return nil, err
		}
		sections[table.name] = json.RawMessage(found)
	}
	return sections, nil
}

package exporter

// args is the arguments of every query.
type args struct {
	// IDs are those of the customers to export, unless Everyone is set.
	IDs      []string `bun:"ids,array"`
	Everyone bool
	// Roles has the roles' keys, from the lowest.
	Roles []string `bun:",array"`
}

// Each list comes customer by customer, in an order that an import keeps. Columns are named as the fields of its items.
const (
	customers = `(SELECT id, root_id, full_path FROM groups
		WHERE parent_id IS NULL AND (?everyone OR id = ANY(?ids::text[]))) c`
	customersOf = ` JOIN ` + customers + ` USING (root_id) `
	// groupID is empty for the top-level group.
	groupID = `nullif(t.group_id, c.id) AS group_id`
	roleKey = `(?roles::text[])[t.role] AS role`
	// seatOwner tells one person in one customer from every other.
	seatOwner = `p.root_id || ' ' || p.user_id`
	// byJoining is the order that an import gives people.
	byJoining = ` ORDER BY c.id, p.joined_at, p.join_seq`
	// movableRequests leaves out those that rest on a join link or a directory's record, which stay behind.
	movableRequests = `(SELECT * FROM requests WHERE open_in IS NOT NULL AND source IN ('MEMBER', 'DOMAIN'))`

	// exportedUsers has no one who has left a chosen customer: their name and address are no longer its business.
	exportedUsers = ` FROM (SELECT * FROM users WHERE ?everyone UNION ALL SELECT * FROM users WHERE NOT ?everyone
		AND id IN (SELECT user_id FROM people` + customersOf + `
			UNION ALL SELECT user_id FROM ` + movableRequests + ` t` + customersOf + `)) u`
	countRows = `SELECT (SELECT count(*)` + exportedUsers + `) + (SELECT count(*) FROM memberships` + customersOf + `)`

	selectUsers     = `SELECT id, username, name, email, bot, locale` + exportedUsers + ` ORDER BY id`
	selectCustomers = `SELECT full_path, state FROM ` + customers + ` JOIN roots r ON r.id = root_id ORDER BY c.id`
	selectSubgroups = `SELECT c.id AS owner, t.id, t.name, split_part(t.full_path, '/', -1) AS path, t.kind,
			nullif(t.parent_id, c.id) AS parent_id
		FROM groups t` + customersOf + `WHERE t.parent_id IS NOT NULL ORDER BY c.id, t.id`
	selectMembers = `SELECT c.id AS owner, ` + seatOwner + ` AS seat_owner, user_id, ` + roleKey + `, ` + groupID + `,
			p.joined_at, p.last_active_at, t.expires_on, p.suspended, p.dormant
		FROM people p JOIN memberships t USING (root_id, user_id)` + customersOf +
		byJoining + `, t.trail <> '', t.group_id`
	// Whether someone without a seat belongs in line is worked out again by the import.
	selectSeats = `SELECT ` + seatOwner + ` AS owner, add_on, last_used_at, automatic, named,
			CASE WHEN has_state THEN state END AS state, CASE WHEN has_state THEN since END AS since
		FROM people p JOIN (SELECT *, state NOT IN ('UNASSIGNED', 'OUTSIDE') AS has_state FROM seats) t
			USING (root_id, user_id)` + customersOf + `
		WHERE has_state OR last_used_at IS NOT NULL` + byJoining + `, add_on`
	// An import leaves out an invitation to someone who is a member there.
	selectInvitations = `SELECT c.id AS owner, email, ` + roleKey + `, ` + groupID + `, invited_by AS invited_by_id,
			created_at, expires_at, expires_on, add_ons, locale
		FROM invitations t` + customersOf + `
		WHERE state = 'PENDING' AND NOT EXISTS (SELECT FROM users u JOIN memberships m ON m.user_id = u.id
			WHERE u.email = t.email AND m.root_id = t.root_id AND m.trail = t.trail)
		ORDER BY c.id, t.id`
	selectRequests = `SELECT c.id AS owner, t.kind, t.user_id, ` + groupID + `, ` + roleKey + `, t.add_on, note,
			t.state, approved, created_at, changed_at,
			replace(before_request, 'OUTSIDE', 'UNASSIGNED') AS seat_before
		FROM ` + movableRequests + ` t LEFT JOIN seats USING (root_id, user_id, add_on)` + customersOf + `
		ORDER BY c.id, t.id`
	// A removal from a group that has been deleted counts for the nearest one above it.
	selectRemovals = `SELECT DISTINCT c.id AS owner, user_id, email,
			CASE WHEN t.trail <> '' THEN (
				SELECT nullif(id, c.id) FROM groups
				WHERE root_id = t.root_id
					AND trail = ANY(ARRAY(SELECT left(t.trail, n) FROM generate_series(0, length(t.trail)) n))
				ORDER BY trail DESC LIMIT 1) END AS group_id,
			by_directory
		FROM removals t` + customersOf + `ORDER BY 1, 2, 3, 4, 5`
	selectSuspensions = `SELECT c.id AS owner, user_id FROM suspensions` + customersOf + `ORDER BY 1, 2`
	selectTerms       = `SELECT c.id AS owner, starts_on, ends_on, seats, peak, owed, settled_as
		FROM terms` + customersOf + `ORDER BY c.id, number`
	selectDays = `SELECT c.id AS owner, day, used, closing, purchased FROM seat_days` + customersOf + `ORDER BY 1, 2`
)

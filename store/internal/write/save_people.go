package write

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// place is one group of one top-level group.
type place struct {
	rootID int64
	trail  seats.Trail
}

// memberCount is the key of a row of member_counts.
type memberCount struct {
	place
	role, inherited seats.Role
}

// peopleChanges is the difference between people as stored and as they are now.
type peopleChanges struct {
	gone   map[int64][]string
	left   map[place][]string
	counts map[memberCount]int
	// leaving is those of gone, to be locked first.
	joined, changed, leaving           pg.Columns
	firstMemberships, laterMemberships pg.Columns
	seats                              pg.Columns
	// Most people have the same memberships as the one before, which are then not encoded again.
	lastMemberships []seats.Membership
	lastEncoded     string
}

// savePeople locks people's rows before it writes their memberships and seats. RecordUse and renames lock in
// the same order. They don't hold the group's lock, and only they change times of use and the copy of a user.
//
// A large change is sent in parts, which keeps its encoded rows few. The last part is left in batch.
func (t *Transaction) savePeople(ctx context.Context, batch *pgx.Batch) error {
	c, size := newPeopleChanges(), 0
	for _, tx := range t.order {
		for _, edit := range tx.Edits {
			if size++; size > SettleBatch {
				part := &pgx.Batch{}
				c.queue(part)
				if err := t.send(ctx, part); err != nil {
					return err
				}
				c, size = newPeopleChanges(), 1
			}
			c.add(tx, edit.Before, edit.After)
		}
	}
	c.queue(batch)
	return nil
}

func newPeopleChanges() *peopleChanges {
	return &peopleChanges{gone: map[int64][]string{}, left: map[place][]string{}, counts: map[memberCount]int{}}
}

func (c *peopleChanges) queue(batch *pgx.Batch) {
	c.queuePeople(batch)
	c.queueMemberships(batch)
	// This takes the lock for a person whose own row has not changed, and any name given since they were loaded.
	// Only an import brings a time of use with a new seat.
	c.seats.Queue(batch, `INSERT INTO seats
			(root_id, user_id, add_on, state, since, join_seq, named, automatic, before_request, last_used_at,
			sort_name)
		SELECT w.*, (SELECT sort_name FROM people WHERE user_id = w.user_id AND root_id = w.root_id FOR NO KEY UPDATE)
		FROM unnest($1::bigint[], $2::text[], $3::text[], $4::text[], $5::timestamptz[], $6::bigint[], $7::bool[],
			$8::bool[], $9::text[], $10::timestamptz[]) w(root_id, user_id)
		ON CONFLICT (root_id, user_id, add_on) DO UPDATE
		SET state = excluded.state, since = excluded.since, named = excluded.named, automatic = excluded.automatic,
			before_request = excluded.before_request`)
}

// rowsOfPeople is a condition on table, for those rows of the users $2 in the top-level group $1 that pass a test.
// With "user_id = ANY($2)", a statement that is planned while the table is tiny reads the whole group ever
// after. The people must have been locked by an earlier statement, since a row that is updated gets a new ctid.
func rowsOfPeople(table, test string) string {
	return `ctid = ANY(ARRAY(SELECT unnest(ARRAY(
		SELECT ctid FROM ` + table + ` WHERE root_id = $1 AND user_id = w.id AND ` + test + `))
		FROM unnest($2::text[]) w(id)))`
}

func (c *peopleChanges) queuePeople(batch *pgx.Batch) {
	c.leaving.Queue(batch, `SELECT count(*) FROM unnest($1::bigint[], $2::text[]) w(root_id, user_id),
		LATERAL (SELECT FROM people WHERE user_id = w.user_id AND root_id = w.root_id FOR NO KEY UPDATE) p`)
	for rootID, ids := range c.gone {
		for _, table := range []string{"people", "memberships", "seats", "dismissals"} {
			batch.Queue(`DELETE FROM `+table+` WHERE `+rowsOfPeople(table, "true"), rootID, ids)
		}
	}
	// Only an import brings a time of use with a new person.
	const insert = `INSERT INTO people (root_id, user_id, top_role, paid_role, sort_name, join_seq, joined_at,
			suspended, memberships, dormant, last_active_at, daily_active_at, username, name, email, bot, locale)
		SELECT * FROM unnest($1::bigint[], $2::text[], $3::smallint[], $4::smallint[], $5::text[], $6::bigint[],
			$7::timestamptz[], $8::bool[], $9::json[], $10::bool[], $11::timestamptz[], $11::timestamptz[],
			$12::text[], $13::text[], $14::text[], $15::bool[], $16::text[])`
	c.joined.Queue(batch, insert)
	c.changed.Queue(batch, insert+` ON CONFLICT (user_id, root_id) DO UPDATE
		SET top_role = excluded.top_role, paid_role = excluded.paid_role,
			suspended = excluded.suspended, memberships = excluded.memberships, dormant = excluded.dormant`)
}

func (c *peopleChanges) queueMemberships(batch *pgx.Batch) {
	for from, ids := range c.left {
		batch.Queue(`DELETE FROM memberships WHERE `+rowsOfPeople("memberships", "trail = $3"),
			from.rootID, ids, string(from.trail))
	}
	const (
		insert = `INSERT INTO memberships
			(root_id, user_id, trail, group_id, role, expires_on, join_seq, sort_name, last_active_at) `
		columns = `$1::bigint[], $2::text[], $3::text[], $4::text[], $5::smallint[], $6::date[], $7::bigint[],
			$8::text[]`
	)
	c.firstMemberships.Queue(batch, insert+`SELECT * FROM unnest(`+columns+`, $9::timestamptz[])`)
	// A use may have been recorded since the person was loaded.
	c.laterMemberships.Queue(batch, insert+`
		SELECT w.*, (SELECT daily_active_at FROM people WHERE user_id = w.user_id AND root_id = w.root_id)
		FROM unnest(`+columns+`) w(root_id, user_id)
		ON CONFLICT (root_id, user_id, trail) DO UPDATE
		SET role = excluded.role, expires_on = excluded.expires_on`)

	var counts pg.Columns
	for key, change := range c.counts {
		if change != 0 {
			counts.Add(key.rootID, string(key.trail), int16(key.role), int16(key.inherited), change)
		}
	}
	counts.Queue(batch, `INSERT INTO member_counts AS c (root_id, trail, role, inherited, size)
		SELECT * FROM unnest($1::bigint[], $2::text[], $3::smallint[], $4::smallint[], $5::int[])
		ON CONFLICT (root_id, trail, role, inherited) DO UPDATE SET size = c.size + excluded.size`)
}

func (c *peopleChanges) add(tx *Tx, before, after *seats.Person) {
	rootID, sameMemberships := tx.Root.ID, slices.Equal(before.Memberships, after.Memberships)
	if !sameMemberships {
		c.count(rootID, before, -1)
		c.count(rootID, after, +1)
	}
	if before.Joined() && before.JoinSeq != after.JoinSeq {
		c.gone[rootID] = append(c.gone[rootID], before.ID)
		c.leaving.Add(rootID, before.ID)
		before = &seats.Person{}
	}
	if !after.Joined() {
		return
	}
	if !before.Joined() || !sameMemberships || before.Suspended != after.Suspended || before.Dormant != after.Dormant {
		c.addPerson(tx, before, after)
		c.addMemberships(rootID, before, after)
	}
	for _, seat := range after.Seats {
		if seat != before.Seat(seat.AddOn) {
			c.seats.Add(rootID, after.ID, seat.AddOn, string(seat.State), seat.Since, after.JoinSeq,
				seat.Named, seat.Automatic, string(seat.BeforeRequest), pg.TimeOrNull(seat.LastUsedAt))
		}
	}
}

func (c *peopleChanges) addPerson(tx *Tx, before, after *seats.Person) {
	rows, class := &c.changed, tx.Roles.ClassOf(after)
	if !before.Joined() {
		rows = &c.joined
	}
	if !slices.Equal(after.Memberships, c.lastMemberships) {
		encoded, _ := json.Marshal(after.Memberships)
		c.lastMemberships, c.lastEncoded = after.Memberships, string(encoded)
	}
	rows.Add(tx.Root.ID, after.ID, int16(class.Role), int16(class.Paid), after.SortName, after.JoinSeq, after.JoinedAt,
		after.Suspended, c.lastEncoded, after.Dormant, after.LastActiveAt,
		after.Username, after.Name, pg.TextOrNull(after.Email), after.Bot, after.Locale)
}

func (c *peopleChanges) addMemberships(rootID int64, before, after *seats.Person) {
	stored := make(map[seats.Trail]seats.Membership, len(before.Memberships))
	for _, m := range before.Memberships {
		stored[m.Trail] = m
	}
	for _, m := range after.Memberships {
		if stored[m.Trail] != m {
			row := []any{rootID, after.ID, string(m.Trail), m.GroupID, int16(m.Role),
				pg.TimeOrNull(m.ExpiresOn.Start()),
				after.JoinSeq, after.SortName}
			if before.Joined() {
				c.laterMemberships.Add(row...)
			} else {
				c.firstMemberships.Add(append(row, after.LastActiveAt)...)
			}
		}
		delete(stored, m.Trail)
	}
	for trail := range stored {
		from := place{rootID, trail}
		c.left[from] = append(c.left[from], after.ID)
	}
}

// count counts a person's memberships below the top in, with a change of 1, or out, with -1.
func (c *peopleChanges) count(rootID int64, p *seats.Person, change int) {
	roles := make(map[seats.Trail]seats.Role, len(p.Memberships))
	for _, m := range p.Memberships {
		roles[m.Trail] = m.Role
	}
	for trail, role := range roles {
		if trail == seats.Top {
			continue
		}
		inherited := roles[seats.Top]
		for _, above := range trail.Parent().Path() {
			inherited = max(inherited, roles[above])
		}
		c.counts[memberCount{place{rootID, trail}, role, inherited}] += change
	}
}

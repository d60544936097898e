// Package people reads pages of people and the facts of seat checks, in prepared statements.
package people

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

const (
	withoutSeats = `u.id, u.username, u.name, u.email, u.bot, u.locale, u.sort_name,
		p.join_seq, p.joined_at, p.last_active_at, p.suspended, p.dormant, p.memberships`
	// Columns reads a person, given their people row as p and their users row as u.
	Columns = withoutSeats + `, CASE WHEN p.user_id IS NOT NULL THEN ARRAY(
		SELECT (add_on, state, since, last_used_at, named, automatic, before_request, notice, noticed_at) FROM seats
		WHERE root_id = p.root_id AND user_id = p.user_id) END`
	// CopiedUser stands in for the users row u of the person p, whose own row has a copy.
	CopiedUser = `LATERAL (SELECT p.user_id AS id, p.username, p.name, p.email, p.bot, p.locale, p.sort_name) u`
)

// personRow holds Columns, any of which may be null.
type personRow struct {
	id, username, name, email, locale, sortName pgtype.Text
	bot, suspended, dormant                     pgtype.Bool
	joinSeq                                     pgtype.Int8
	joinedAt, lastActiveAt                      pgtype.Timestamptz
	seats                                       []seatRecord
}

// seatRecord is one of the seats in Columns.
type seatRecord struct {
	addOn, state, beforeRequest string
	since, lastUsedAt           pgtype.Timestamptz
	named, automatic            bool
	notice                      pgtype.Text
	noticedAt                   pgtype.Timestamptz
}

// ScanIndex is where pgx puts each field of the record.
func (r *seatRecord) ScanIndex(i int) any {
	return [...]any{
		&r.addOn, &r.state, &r.since, &r.lastUsedAt, &r.named, &r.automatic, &r.beforeRequest, &r.notice, &r.noticedAt,
	}[i]
}

// ScanNull is never called, since the records are rows.
func (r *seatRecord) ScanNull() error { return nil }

func seatsOf(records []seatRecord) []seats.Seat {
	held := make([]seats.Seat, len(records))
	for i, r := range records {
		held[i] = seats.Seat{
			AddOn: r.addOn, State: seats.SeatState(r.state), BeforeRequest: seats.SeatState(r.beforeRequest),
			Since: r.since.Time.UTC(), LastUsedAt: r.lastUsedAt.Time.UTC(), Named: r.named, Automatic: r.automatic,
			Notice: seats.NoticeState(r.notice.String), NoticedAt: r.noticedAt.Time.UTC(),
		}
	}
	return held
}

// Scanner returns a function that reads a row: Columns, and then extra. A row without a user is nil.
func Scanner(extra ...any) func(pgx.Rows) (*seats.Person, error) {
	r, memberships := new(personRow), new(membershipsColumn)
	targets := append([]any{&r.id, &r.username, &r.name, &r.email, &r.bot, &r.locale, &r.sortName,
		&r.joinSeq, &r.joinedAt, &r.lastActiveAt, &r.suspended, &r.dormant, memberships, &r.seats}, extra...)
	return func(rows pgx.Rows) (*seats.Person, error) {
		*r = personRow{}
		if err := rows.Scan(targets...); err != nil || !r.id.Valid {
			return nil, err
		}
		return &seats.Person{
			User: seats.User{
				ID: r.id.String, Username: r.username.String, Name: r.name.String, Email: r.email.String,
				Bot: r.bot.Bool, Locale: r.locale.String,
			},
			SortName: r.sortName.String, JoinSeq: r.joinSeq.Int64, Suspended: r.suspended.Bool, Dormant: r.dormant.Bool,
			JoinedAt: r.joinedAt.Time.In(time.UTC), LastActiveAt: r.lastActiveAt.Time.In(time.UTC),
			Memberships: memberships.value(), Seats: seatsOf(r.seats),
		}, nil
	}
}

// ByID reads these people of a top-level group, in the order given.
func ByID(ctx context.Context, pool *pg.Pool, rootID int64, userIDs []string) (found []*seats.Person, err error) {
	scan := Scanner()
	err = pool.Prepared(ctx, func(rows pgx.Rows) error {
		p, err := scan(rows)
		found = append(found, p)
		return err
	}, `SELECT `+Columns+` FROM unnest($2::text[]) w(user_id),
		LATERAL (SELECT * FROM people WHERE user_id = w.user_id AND root_id = $1 LIMIT 1) p, `+CopiedUser,
		rootID, userIDs)
	return found, err
}

package people

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Question asks about one user in one group, and about an add-on unless that is empty.
type Question struct {
	GroupID, UserID, AddOn string
	// AllSeats also reads which add-ons the user holds. An answer's AddOns and ChangesOn need that.
	AllSeats bool
}

// Each group's row is looked at once, however many questions name it.
const selectChecks = `SELECT w.position, g.trail, p.suspended, p.paid_role, p.memberships,
		(SELECT state FROM seats
			WHERE w.add_on <> '' AND root_id = g.root_id AND user_id = w.user_id AND add_on = w.add_on),
		(SELECT array_agg(add_on) FILTER (WHERE state = 'ASSIGNED') FROM seats
			WHERE w.all_seats AND root_id = g.root_id AND user_id = w.user_id),
		r.stamp, CASE WHEN r.stamp <> w.stamp THEN r.state END
	FROM unnest($1::text[], $2::text[], $3::text[], $4::bool[], $5::bool[], $6::text[])
		WITH ORDINALITY w(group_id, user_id, add_on, all_seats, first, stamp, position)
	JOIN LATERAL (SELECT root_id, trail FROM groups WHERE id = w.group_id LIMIT 1) g ON true
	LEFT JOIN LATERAL (SELECT * FROM people WHERE user_id = w.user_id AND root_id = g.root_id LIMIT 1) p ON true
	LEFT JOIN LATERAL (SELECT ` + rootStamp + ` AS stamp, state FROM roots
		WHERE w.first AND id = g.root_id LIMIT 1) r ON true`

func (l *Lookups) fetchChecks(ctx context.Context, questions []Question, answers []seats.CheckFacts) error {
	count := len(questions)
	groupIDs, userIDs, addOns := make([]string, count), make([]string, count), make([]string, count)
	allSeats, first, stamps := make([]bool, count), make([]bool, count), make([]string, count)
	roots := map[string]stampedRoot{}
	for i, q := range questions {
		groupIDs[i], userIDs[i], addOns[i], allSeats[i] = q.GroupID, q.UserID, q.AddOn, q.AllSeats
		if _, seen := roots[q.GroupID]; !seen {
			known := l.recall(q.GroupID)
			roots[q.GroupID], first[i], stamps[i] = known, true, known.stamp
		}
	}
	var (
		position           int
		suspended          pgtype.Bool
		paidRole           pgtype.Int2
		trail, seat, stamp pgtype.Text
		memberships        membershipsColumn
		held               []string
		changed            *seats.Root
	)
	return l.pool.Prepared(ctx, func(rows pgx.Rows) error {
		held, changed = nil, nil
		err := rows.Scan(&position, &trail, &suspended, &paidRole, &memberships, &seat, &held, &stamp, &changed)
		if err != nil {
			return err
		}
		groupID := groupIDs[position-1]
		if changed != nil {
			roots[groupID] = stampedRoot{stamp.String, changed}
			l.remember(groupID, roots[groupID])
		}
		root := roots[groupID].root
		answers[position-1] = seats.CheckFacts{
			CustomerFacts: root.CustomerFacts(), Trail: seats.Trail(trail.String),
			Billable:  seats.Role(paidRole.Int16) >= root.BillableFrom(),
			Suspended: suspended.Bool, Memberships: memberships.value(), Seat: seats.SeatState(seat.String), Held: held,
		}
		return nil
	}, selectChecks, groupIDs, userIDs, addOns, allSeats, first, stamps)
}

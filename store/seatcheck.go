package store

import (
	"context"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/seatwarden/seatwarden/internal/seats"
)

type checkQuestion struct{ groupID, userID string }

// SeatCheck says whether a user may use the plan or, when addOn is not empty, that add-on. It reads
// the database every time, so it sees every write that has returned on any node.
func (s *Store) SeatCheck(ctx context.Context, by seats.Caller, groupID, userID, addOn string) (seats.CheckReason, error) {
	if !by.Service {
		g, err := s.GroupByID(ctx, by, groupID)
		if err != nil || g == nil {
			return seats.CheckNotAMember, err
		}
		if err := g.Access.MayManageSeats(); err != nil && userID != by.UserID {
			return "", err
		}
	}
	facts, err := s.checks.ask(ctx, checkQuestion{groupID, userID})
	return facts.Check(addOn, seats.DateOf(s.Now())), err
}

// fetchChecks reads each group's plan and purchases once, however many questions name it.
func (s *Store) fetchChecks(ctx context.Context, questions []checkQuestion, answers []seats.CheckFacts) error {
	groupIDs, userIDs := make([]string, len(questions)), make([]string, len(questions))
	first := make([]bool, len(questions))
	firstOf := make(map[string]int, len(questions))
	for i, question := range questions {
		groupIDs[i], userIDs[i] = question.groupID, question.userID
		if _, seen := firstOf[question.groupID]; !seen {
			firstOf[question.groupID], first[i] = i, true
		}
	}
	var (
		position    int
		class       pgtype.Text
		memberships []seats.Membership
		planActive  pgtype.Bool
		purchases   pgtype.DriverBytes
	)
	return s.read(ctx, func(rows pgx.Rows) error {
		if err := rows.Scan(&position, &class, &memberships, &planActive, &purchases); err != nil {
			return err
		}
		i := position - 1
		facts := &answers[i]
		*facts = answers[firstOf[groupIDs[i]]]
		facts.Class, facts.Memberships, memberships = seats.Class(class.String), memberships, nil
		if planActive.Valid {
			facts.PlanActive = new(planActive.Bool)
		}
		if purchases == nil {
			return nil
		}
		return json.Unmarshal(purchases, &facts.Purchases)
	}, `SELECT w.position, p.class, p.memberships, (r.state -> 'plan' -> 'active')::bool, r.state ->> 'purchases'
		FROM unnest($1::text[], $2::text[], $3::bool[]) WITH ORDINALITY w(group_id, user_id, first, position)
		JOIN LATERAL (SELECT root_id FROM groups WHERE id = w.group_id LIMIT 1) g ON true
		LEFT JOIN LATERAL (SELECT class, memberships FROM people WHERE user_id = w.user_id AND root_id = g.root_id LIMIT 1) p ON true
		LEFT JOIN LATERAL (SELECT state FROM roots WHERE w.first AND id = g.root_id LIMIT 1) r ON true`,
		groupIDs, userIDs, first)
}

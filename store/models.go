package store

import (
	"cmp"
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// These are the tables that several subjects use. The others stand beside their queries. A model has
// the columns that bun reads or writes, which is not always all.

type rootRow struct {
	bun.BaseModel `bun:"table:roots,alias:r"`

	ID    int64       `bun:",pk"`
	State *seats.Root `bun:"type:jsonb"`
}

type groupRow struct {
	bun.BaseModel `bun:"table:groups,alias:g"`
	seats.Group

	ParentID string `bun:",nullzero"`
	SortName string
	Words    string
}

type userRow struct {
	bun.BaseModel `bun:"table:users,alias:u"`
	seats.User
}

type personRow struct {
	bun.BaseModel `bun:"table:people,alias:p"`

	RootID int64  `bun:",pk"`
	UserID string `bun:",pk"`
}

type membershipRow struct {
	bun.BaseModel `bun:"table:memberships,alias:m"`
	seats.Membership

	RootID int64
	UserID string
}

type seatRow struct {
	bun.BaseModel `bun:"table:seats,alias:s"`
	seats.Seat

	RootID    int64
	UserID    string
	JoinSeq   int64
	Notice    seats.NoticeState
	NoticedAt time.Time
}

type invitationRow struct {
	bun.BaseModel `bun:"table:invitations,alias:i"`
	seats.Invitation
}

type eventRow struct {
	bun.BaseModel `bun:"table:events,alias:e"`

	Seq     int64
	At      time.Time
	Size    int
	Kind    seats.EventKind
	ActorID string
	UserIDs []string     `bun:"user_ids,type:jsonb"`
	Detail  seats.Detail `bun:"type:json"`
	// PreviousAt is the time of the event before, where a query selects it.
	PreviousAt time.Time `bun:",scanonly"`
}

// eventUserRow finds the events that name a user.
type eventUserRow struct {
	bun.BaseModel `bun:"table:event_users,alias:eu"`

	Seq    int64
	UserID string
}

// selectOne is the first row that q selects, or nil if there is none.
func selectOne[Row any](ctx context.Context, q *bun.SelectQuery) (*Row, error) {
	var rows []Row
	if err := q.Scan(ctx, &rows); err != nil || len(rows) == 0 {
		return nil, err
	}
	return &rows[0], nil
}

// needOne is selectOne for a row that must exist. Without one, its error is missing.
func needOne[Row any](ctx context.Context, q *bun.SelectQuery, missing error) (*Row, error) {
	row, err := selectOne[Row](ctx, q)
	if row == nil {
		return nil, cmp.Or(err, missing)
	}
	return row, nil
}

func each[In, Out any](items []In, convert func(In) Out) []Out {
	converted := make([]Out, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

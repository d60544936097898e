// Package eventlog reads a group's log, with the present names of the users in it.
package eventlog

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// A read of the log stops after this many events, or once it has this many people.
const (
	logPageEvents = 200
	logPagePeople = 1000
)

// Events looks up the users and actors that the rows name, and returns them too.
func Events(ctx context.Context, db bun.IDB, rootID int64, found []rows.Event) ([]seats.Event, PastUsers, error) {
	var ids []string
	for _, row := range found {
		ids = append(append(ids, row.ActorID), row.UserIDs...)
	}
	users, err := ReadUsers(ctx, db, rootID, ids)
	if err != nil {
		return nil, nil, err
	}
	events := make([]seats.Event, len(found))
	for i, row := range found {
		events[i] = seats.Event{
			Seq: row.Seq, At: row.At.UTC(), PreviousAt: row.PreviousAt, Kind: row.Kind, ActorID: row.ActorID,
			Detail: row.Detail, Users: make([]seats.User, len(row.UserIDs)),
		}
		for j, id := range row.UserIDs {
			events[i].Users[j], _ = users.At(id, row.At)
		}
	}
	return events, users, nil
}

// After reads the next page of a group's log, up to the event numbered until. It fails rather
// than skip events that have been pruned.
func After(ctx context.Context, db bun.IDB, rootID, after, until int64) ([]seats.Event, error) {
	if after >= until {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, pg.BackgroundLimit)
	defer cancel()
	next := db.NewSelect().Model((*rows.Event)(nil)).
		ColumnExpr("*, sum(size) OVER (ORDER BY seq) - size AS earlier").
		Where("root_id = ? AND seq > ? AND seq <= ?", rootID, after, min(until, after+logPageEvents))
	var found []rows.Event
	err := db.NewSelect().Model(&found).ModelTableExpr("(?) AS e", next).ColumnExpr("?TableColumns").
		ColumnExpr("(SELECT at FROM events WHERE root_id = e.root_id AND seq = e.seq - 1) AS previous_at").
		Where("earlier < ?", logPagePeople).Order("seq").Scan(ctx)
	if err != nil {
		return nil, err
	}
	events, _, err := Events(ctx, db, rootID, found)
	if err == nil && (len(events) == 0 || events[0].Seq != after+1) {
		return nil, seats.ErrCursorExpired
	}
	return events, err
}

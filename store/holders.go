package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// timeUnused grows the longer ago a seat was last used, and is greatest for one that never was.
const timeUnused = `(timestamptz 'epoch' - coalesce(last_used_at, 'epoch'))`

// holdersByLoss selects the holders of the purchase in slot, in the order of seats.LosesFirst.
func holdersByLoss(db bun.IDB, root *seats.Root, slot int) *bun.SelectQuery {
	return db.NewSelect().Model((*rows.Seat)(nil)).
		Where("root_id = ? AND add_on = ? AND state = ?", root.ID, root.Purchases[slot].AddOn, seats.Assigned).
		OrderExpr(timeUnused + " DESC, since DESC, join_seq DESC")
}

// WouldLoseSeat lists who would lose a seat of the purchase in slot at this quantity, in the order in
// which the job would take them.
func (s *Store) WouldLoseSeat(
	ctx context.Context, g *Group, slot, quantity int, request PageRequest,
) (PeoplePage, error) {
	const list = "losers"
	after, err := s.start(request, list)
	if err := cmp.Or(g.Access.MayManageSeats(), seats.CheckSeats("quantity", quantity), err); err != nil {
		return PeoplePage{}, err
	}
	page, place := newPage[*seats.Person](request), keyset{List: list}
	page.Total = max(0, g.Root.InState(slot, seats.Assigned)-quantity)
	q := holdersByLoss(s.db.Lists, g.Root, slot).Column("user_id")
	if after != nil {
		place = *after
		q.Where("("+timeUnused+", since, join_seq) < (timestamptz 'epoch' - coalesce(?::timestamptz, 'epoch'), ?, ?)",
			bun.NullTime{Time: after.Used}, after.Since, after.Number)
	}
	var userIDs []string
	if limit := min(request.First+1, page.Total-int(place.Skipped)); limit > 0 {
		if err := q.Limit(int64(limit)).Scan(ctx, &userIDs); err != nil {
			return PeoplePage{}, err
		}
	}
	losers, err := people.ByID(ctx, s.db.Lists, g.RootID, userIDs)
	if err != nil {
		return PeoplePage{}, err
	}
	for _, p := range losers {
		seat := p.Seat(g.Root.Purchases[slot].AddOn)
		place.Used, place.Since, place.Number, place.Skipped = seat.LastUsedAt, seat.Since, p.JoinSeq, place.Skipped+1
		page.add(request, p, place.String)
	}
	return s.withSources(ctx, g, page)
}

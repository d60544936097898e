package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// Explain says why someone may or may not use a group's plan or, unless it is empty, an add-on. who has an id or an
// address, or neither for the caller.
func (s *Store) Explain(
	ctx context.Context, by seats.Caller, groupID string, who seats.Asker, addOn string,
) (e seats.Explanation, err error) {
	user, err := s.userToExplain(ctx, by, who)
	if err != nil {
		return e, err
	}
	self := user.ID != "" && user.ID == by.UserID
	g, err := s.GroupByID(ctx, by, groupID)
	hidden := g == nil
	switch {
	case err != nil:
	case self && hidden:
		g, err = s.GroupByID(ctx, seats.ServiceKey, groupID)
	case hidden:
		err = seats.ErrNoGroup
	case !self:
		err = cmp.Or(by.Within(seats.Readers, "explain"), g.Access.MayManageSeats())
	}
	stranger := seats.Explanation{Cause: seats.Stranger, Self: self}
	if err != nil || g == nil {
		return stranger, err
	}

	standing, err := s.standingOf(ctx, g, user, addOn)
	// A customer learns whose an address is only from a member or from someone who is asking to be one.
	known := standing.Person.Joined() || slices.ContainsFunc(standing.Requests, func(r seats.Request) bool {
		return r.Open() && r.UserID != ""
	})
	if err == nil && !known && !self && !by.ForHost {
		if who.UserID != "" {
			user.Email = ""
		} else {
			user = seats.User{Email: user.Email}
		}
		standing, err = s.standingOf(ctx, g, user, addOn)
	}
	if err != nil || hidden && !standing.HasOwnWayIn(g.Now) {
		return stranger, err
	}
	e = standing.Explain(s.Roles, addOn, g.Now)
	e.Self = self
	e.Place, err = s.placeInLine(ctx, g.RootID, e, &standing.Person, addOn)
	return e, err
}

// userToExplain has only an address, or only an id, where there is no such user.
func (s *Store) userToExplain(ctx context.Context, by seats.Caller, who seats.Asker) (seats.User, error) {
	switch id := cmp.Or(who.UserID, by.UserID); {
	case who.UserID != "" && who.Email != "", id == "" && who.Email == "":
		return seats.User{}, refusal.Invalid("userId", "refusal.explain.userIdOrEmail")
	case who.Email != "":
		return s.userByAddress(ctx, who.Email)
	default:
		user, err := s.UserByID(ctx, id)
		user.ID = id
		return user, cmp.Or(s.Limits.CheckLength("userId", id), err)
	}
}

func (s *Store) standingOf(
	ctx context.Context, g *Group, user seats.User, addOn string,
) (standing seats.Standing, err error) {
	standing = seats.Standing{Root: g.Root, Trail: g.Trail, Person: seats.Person{User: user}}
	who, db := seats.Asker{UserID: user.ID, Email: user.Email}, s.db.Lists
	found, err := people.ByID(ctx, db, g.RootID, []string{user.ID})
	if err != nil {
		return standing, err
	}
	if len(found) > 0 {
		standing.Person = *found[0]
	}
	if standing.Requests, err = s.requestsToExplain(ctx, g, who, addOn); err != nil {
		return standing, err
	}
	// The rest only says why someone is not a member here.
	if m := standing.Person.EffectiveIn(g.Trail); m.Role != seats.NoRole && !m.ExpiresOn.Reached(g.Today()) {
		return standing, nil
	}
	if standing.Removals, err = s.writer.ReadRemovals(ctx, g.RootID, who); err != nil {
		return standing, err
	}
	err = db.NewSelect().Model((*rows.Invitation)(nil)).
		Where("email = ? AND root_id = ? AND state = ?", user.Email, g.RootID, seats.Pending).
		Scan(ctx, &standing.Invitations)
	if err != nil || len(found) > 0 {
		return standing, err
	}
	// Someone who has left is named by few events after the one that says so.
	const recent = 50
	var removedAt bun.NullTime
	named := s.seqsOf(g, (*rows.EventUser)(nil)).Where("user_id = ?", user.ID).Order("seq DESC").Limit(recent)
	err = db.NewRaw("SELECT EXISTS (?), (?)",
		db.NewSelect().Table("suspensions").Where("root_id = ? AND user_id = ?", g.RootID, user.ID),
		db.NewSelect().Model((*rows.Event)(nil)).ColumnExpr("max(at)").
			Where("root_id = ? AND seq = ANY(ARRAY(?)) AND kind = ?", g.RootID, named, seats.MembersRemoved).
			Where("at > coalesce((SELECT deleted_at FROM deleted_users WHERE id = ?), '-infinity')", user.ID)).
		Scan(ctx, &standing.Person.Suspended, &removedAt)
	standing.RemovedAt = removedAt.Time
	return standing, err
}

func (s *Store) requestsToExplain(
	ctx context.Context, g *Group, who seats.Asker, addOn string,
) (requests []seats.Request, err error) {
	if g.Root.Requests.Last == 0 {
		return nil, nil
	}
	var parts []*bun.SelectQuery
	for _, asker := range who.Each() {
		parts = append(parts, openRequests(s.db.Lists, g.RootID, asker),
			latestRequest(s.db.Lists, seats.Group{RootID: g.RootID}, asker, seats.SeatRequest, addOn))
		for _, trail := range g.lineage() {
			parts = append(parts,
				latestRequest(s.db.Lists, seats.Group{RootID: g.RootID, Trail: trail}, asker, seats.JoinRequest, ""))
		}
	}
	err = s.unionOf(parts).Scan(ctx, &requests)
	return requests, err
}

// placeInLine is zero for someone who doesn't wait for a seat, and for anyone past seats.MaxPlace.
func (s *Store) placeInLine(
	ctx context.Context, rootID int64, e seats.Explanation, p *seats.Person, addOn string,
) (place int, err error) {
	var upToThem *bun.SelectQuery
	switch r := e.Request; {
	case r != nil && r.State == seats.WaitingForSeat:
		upToThem = waitingRequests(s.db.Lists, rootID, r.AddOn, 0).Where("(add_on, id) <= (?, ?)", r.AddOn, r.ID)
	case e.Cause == seats.WaitsForSeat:
		upToThem = s.selectLine(rootID, addOn, &keyset{}, seats.MaxPlace+1).Where("(part, number) <= (1, ?)", p.JoinSeq)
	default:
		return 0, nil
	}
	if place, err = (PageRequest{CountUpTo: seats.MaxPlace + 1}).count(ctx, upToThem); place > seats.MaxPlace {
		return 0, err
	}
	return place, err
}

package store

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// searchEvents may read the whole of the group's log. Indexes for it would slow every write.
func (s *Store) searchEvents(g *Group, text string) *bun.SelectQuery {
	users := s.usersMatching(g, text)
	byUser := s.seqsOf(g, (*rows.EventUser)(nil)).Where("user_id IN (?)", users)
	byActor := s.seqsOf(g, (*rows.Event)(nil)).Where("actor_id IN (?)", users)
	byAddress := s.seqsOf(g, (*rows.Event)(nil)).
		Join("CROSS JOIN json_array_elements_text(detail -> 'invitationIds') AS invited (id)").
		Where("starts_with(kind, 'invitations.') AND invited.id::bigint IN (?)", s.invitationsMatching(g, text))
	return s.db.Lists.NewSelect().Column("seq").
		TableExpr("((?) UNION (?) UNION (?)) AS found", byUser, byActor, byAddress)
}

// usersMatching selects the ids of the users with such a name, and of g's people with such an address. The
// address of someone who has left is no longer the group's to know.
func (s *Store) usersMatching(g *Group, text string) *bun.SelectQuery {
	ids := func() *bun.SelectQuery { return s.selectUsers().ExcludeColumn("*").Column("id") }
	byAddress := ids().Where("starts_with(email, ?)", address.Prefix(text)).
		Where("EXISTS (SELECT FROM people WHERE user_id = u.id AND root_id = ?)", g.RootID)
	return ids().Apply(search.Parse(text).Filter).UnionAll(byAddress)
}

func (s *Store) invitationsMatching(g *Group, text string) *bun.SelectQuery {
	return s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).Column("id").
		Where("root_id = ? AND starts_with(email, ?)", g.RootID, address.Prefix(text))
}

// A match is what a search has found among those whom one event names. Either field may be unset.
type match struct {
	userID       string
	invitationID int64
}

// matchesIn has a match for each of the events, for its sentence to name first.
func (s *Store) matchesIn(ctx context.Context, g *Group, text string, events []rows.Event) ([]match, error) {
	matches := make([]match, len(events))
	if len(events) == 0 || len(search.Parse(text)) == 0 {
		return matches, nil
	}
	var named []rows.EventUser
	err := s.seqsOf(g, (*rows.EventUser)(nil)).ColumnExpr("min(user_id) AS user_id").
		Where("seq IN (?)", bun.List(rows.Each(events, func(e rows.Event) int64 { return e.Seq }))).
		Where("user_id IN (?)", s.usersMatching(g, text)).Group("seq").Scan(ctx, &named)
	var listed, invited []int64
	for _, event := range events {
		listed = append(listed, event.Detail.InvitationIDs...)
	}
	if err == nil && len(listed) > 0 {
		err = s.invitationsMatching(g, text).Where("id IN (?)", bun.List(listed)).Order("id").Scan(ctx, &invited)
	}
	for i, event := range events {
		if at := slices.IndexFunc(named, func(n rows.EventUser) bool { return n.Seq == event.Seq }); at >= 0 {
			matches[i].userID = named[at].UserID
		}
		for _, id := range event.Detail.InvitationIDs {
			if _, found := slices.BinarySearch(invited, id); found {
				matches[i].invitationID = id
				break
			}
		}
	}
	return matches, err
}

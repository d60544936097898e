package store

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/eventlog"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

func (s *Store) selectEvents(g *Group, everyone bool) *bun.SelectQuery {
	q := s.db.Lists.NewSelect().Model((*rows.Event)(nil)).Where("root_id = ?", g.RootID)
	if everyone {
		return q
	}
	return q.ExcludeColumn("user_ids").
		ColumnExpr("jsonb_path_query_array(user_ids, '$[0 to ?]') AS user_ids", seats.NamesShown-1)
}

// readStories looks up the present names of what q's events refer to. The filter's user or match is in every one.
func (s *Store) readStories(
	ctx context.Context, g *Group, q *bun.SelectQuery, filter TimelineFilter,
) ([]seats.Story, error) {
	var found []rows.Event
	if err := q.Scan(ctx, &found); err != nil {
		return nil, err
	}
	matches, err := s.matchesIn(ctx, g, filter.Search, found)
	if err != nil {
		return nil, err
	}
	for i, row := range found {
		if filter.UserID != nil {
			matches[i].userID = *filter.UserID
		}
		if id := matches[i].userID; id != "" && !slices.Contains(row.UserIDs, id) {
			found[i].UserIDs = append(found[i].UserIDs, id)
		}
	}
	events, users, err := eventlog.Events(ctx, s.db.Lists, g.RootID, found)
	if err != nil {
		return nil, err
	}
	var trails []seats.Trail
	var invitationIDs []int64
	for i, event := range events {
		trails = append(trails, event.Trail)
		wanted := event.InvitationIDs
		if !filter.Everyone {
			wanted = wanted[:min(len(wanted), seats.NamesShown)]
		}
		invitationIDs = append(invitationIDs, wanted...)
		if id := matches[i].invitationID; id != 0 {
			invitationIDs = append(invitationIDs, id)
		}
	}
	groups, err := s.GroupsAt(ctx, g, trails...)
	if err != nil {
		return nil, err
	}
	addresses, err := s.InvitedAddresses(ctx, g.RootID, invitationIDs)
	if err != nil {
		return nil, err
	}
	stories := make([]seats.Story, len(events))
	for i, event := range events {
		story := &stories[i]
		story.Event, story.Size = event, found[i].Size
		story.SoughtUserID, story.SoughtAddress = matches[i].userID, addresses[matches[i].invitationID]
		story.RoleName = s.Roles.Of(event.Role).Name
		if event.ActorID != "" {
			actor, _ := users.At(event.ActorID, event.At)
			story.Actor = &actor
		}
		if group := groups[event.Trail]; group != nil {
			story.GroupPath = group.FullPath
		}
		for _, id := range event.InvitationIDs {
			if address, known := addresses[id]; known {
				story.Addresses = append(story.Addresses, address)
			}
		}
	}
	return stories, s.nameInviters(ctx, g.RootID, stories)
}

// nameInviters finds who invited the user of each acceptance. The log doesn't say, and the invitations do.
func (s *Store) nameInviters(ctx context.Context, rootID int64, stories []seats.Story) error {
	var userIDs []string
	for _, story := range stories {
		if story.Reason == seats.Acceptance {
			userIDs = append(userIDs, story.UserIDs()...)
		}
	}
	if len(userIDs) == 0 {
		return nil
	}
	var accepted []seats.Invitation
	err := s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).
		Where("root_id = ? AND state = ? AND accepted_by IN (?)", rootID, seats.Accepted, bun.List(userIDs)).
		Order("id DESC").Scan(ctx, &accepted)
	if err != nil {
		return err
	}
	inviterIDs := rows.Each(accepted, func(i seats.Invitation) string { return i.InvitedBy })
	inviters, err := eventlog.ReadUsers(ctx, s.db.Lists, rootID, inviterIDs)
	for i, story := range stories {
		if at := slices.IndexFunc(accepted, story.IsAcceptanceOf); at >= 0 && accepted[at].InvitedBy != "" {
			inviter, _ := inviters.At(accepted[at].InvitedBy, accepted[at].CreatedAt)
			stories[i].Inviter = &inviter
		}
	}
	return err
}

// InvitedAddresses reads the addresses of those invitations that have not been erased.
func (s *Store) InvitedAddresses(ctx context.Context, rootID int64, ids []int64) (map[int64]string, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var found []PendingInvitation
	err := s.db.Lists.NewSelect().Model((*rows.Invitation)(nil)).Column("id", "email").
		Where("root_id = ? AND id IN (?)", rootID, bun.List(ids)).Scan(ctx, &found)
	addresses := make(map[int64]string, len(found))
	for _, row := range found {
		addresses[row.ID] = row.Email
	}
	return addresses, err
}

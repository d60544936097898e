package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// TimelineFilter narrows a timeline, and says how much of it to read.
type TimelineFilter struct {
	UserID *string
	// Search matches the entries whose users or actor have such a name or address, or that invite such an address.
	Search string
	// Everyone reads all of each entry's users and addresses, and not only those that its sentence names.
	Everyone bool
}

// Timeline lists what happened under g's top-level group, newest first.
func (s *Store) Timeline(
	ctx context.Context, g *Group, filter TimelineFilter, request PageRequest,
) (Page[seats.Story], error) {
	page := newPage[seats.Story](request)
	before := g.Root.LastSeq + 1
	words, err := s.parseSearch(filter.Search)
	err = cmp.Or(g.Access.MayManageSeats(), s.Limits.CheckPage(request.First), err)
	if err == nil && request.After != "" {
		var after seats.Position
		after, err = g.Root.ReadCursor(request.After)
		before = after.Seq
	}
	if err != nil {
		return page, err
	}
	before = min(before, g.Root.LastSeq+1)
	limit := int64(request.First) + 1
	q := s.selectEvents(g, filter.Everyone).Order("seq DESC")
	if matches := s.matchingEvents(g, filter, words); matches == nil {
		// The numbers have no gaps.
		page.Total = int(g.Root.LastSeq - g.Root.PrunedSeq)
		q.Where("seq < ? AND seq >= ?", before, before-limit)
	} else {
		if page.Total, err = request.count(ctx, matches); err != nil {
			return page, err
		}
		q.Where("seq = ANY(ARRAY(?))", matches.Where("seq < ?", before).Order("seq DESC").Limit(limit))
	}
	stories, err := s.readStories(ctx, g, q, filter)
	for _, story := range stories {
		page.add(request, story, func() string { return g.Root.CursorAt(story.Position()) })
	}
	return page, err
}

// matchingEvents selects the numbers of the events that the filter keeps. It is nil when that is all of them.
func (s *Store) matchingEvents(g *Group, filter TimelineFilter, words search.Query) *bun.SelectQuery {
	var q *bun.SelectQuery
	switch {
	case filter.UserID != nil:
		q = s.seqsOf(g, (*rows.EventUser)(nil)).Where("user_id = ?", *filter.UserID)
		if len(words) > 0 {
			q.Where("seq IN (?)", s.searchEvents(g, filter.Search))
		}
	case len(words) > 0:
		q = s.searchEvents(g, filter.Search)
	default:
		return nil
	}
	return q.Where("seq <= ?", g.Root.LastSeq)
}

func (s *Store) seqsOf(g *Group, model any) *bun.SelectQuery {
	return s.db.Lists.NewSelect().Model(model).Column("seq").Where("root_id = ?", g.RootID)
}

// PeakStory is the event that set this term's peak, or nil. everyone is as in TimelineFilter.
func (s *Store) PeakStory(ctx context.Context, g *Group, everyone bool) (*seats.Story, error) {
	return s.StoryAt(ctx, g, g.Root.CursorAt(seats.Position{Seq: g.Root.PeakSeq}), everyone)
}

// StoryAt is the event with this cursor, or nil. everyone is as in TimelineFilter.
func (s *Store) StoryAt(ctx context.Context, g *Group, cursor string, everyone bool) (*seats.Story, error) {
	position, err := g.Root.ReadCursor(cursor)
	if err != nil {
		err = refusal.Invalid("cursor", "refusal.cursor.notInTimeline")
	}
	if err := cmp.Or(g.Access.MayManageSeats(), err); err != nil {
		return nil, err
	}
	q := s.selectEvents(g, everyone).Where("seq = ?", position.Seq)
	if !position.At.IsZero() {
		q.Where("at = ?", position.At)
	}
	stories, err := s.readStories(ctx, g, q, TimelineFilter{Everyone: everyone})
	if len(stories) == 0 {
		return nil, err
	}
	return &stories[0], err
}

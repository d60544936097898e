package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func showStory(
	language *messages.Language, root *seats.Root, story *seats.Story, subjectID string,
) *model.TimelineEntry {
	if story == nil {
		return nil
	}
	show := func(user *seats.User) *model.User {
		shown := showOptionalUser(user, true)
		if shown != nil && user.IsDeleted() {
			shown.Name = language.Say(seats.DeletedUserName())
		}
		return shown
	}
	return &model.TimelineEntry{
		Cursor: root.CursorAt(story.Position()), At: story.At, Summary: language.Say(story.Summary(subjectID)),
		Actor: show(story.Actor), InvitedBy: show(story.Inviter), Via: model.OrNull(story.Via),
		Users:     each(story.Users, func(user seats.User) *model.User { return show(&user) }),
		Addresses: story.Addresses, Unnamed: max(0, story.Size-seats.NamesShown),
	}
}

// listsEveryone reports whether the query lists the users or addresses of the entries at this path.
func listsEveryone(ctx context.Context, path string) bool {
	return graphql.AnyFieldRequested(ctx, path+"users", path+"addresses")
}

func (r groupResolver) Timeline(
	ctx context.Context, g *model.Group, userID, search *string, first *int, after *string,
) (*model.TimelineConnection, error) {
	page, err := r.Store.Timeline(ctx, g.Stored, store.TimelineFilter{
		UserID: userID, Search: orZero(search),
		Everyone: listsEveryone(ctx, "nodes.") || listsEveryone(ctx, "edges.node."),
	}, countedPage(ctx, first, after))
	language := r.Language(ctx)
	show := func(story seats.Story) *model.TimelineEntry {
		return showStory(language, g.Stored.Root, &story, orZero(userID))
	}
	return (*model.TimelineConnection)(connect[model.TimelineEdge](ctx, page, show)), err
}

func (r groupResolver) TimelineEntry(ctx context.Context, g *model.Group, cursor string) (*model.TimelineEntry, error) {
	story, err := r.Store.StoryAt(ctx, g.Stored, cursor, listsEveryone(ctx, ""))
	return showStory(r.Language(ctx), g.Stored.Root, story, ""), err
}

func (r groupResolver) PeakEntry(ctx context.Context, g *model.Group) (*model.TimelineEntry, error) {
	story, err := r.Store.PeakStory(ctx, g.Stored, listsEveryone(ctx, ""))
	return showStory(r.Language(ctx), g.Stored.Root, story, ""), err
}

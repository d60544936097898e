package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
)

// banner is a callout in one language. It is visible when it has a text.
type banner struct {
	feature seats.Feature
	text    string
}

func wordCallout(language *messages.Language, c seats.Callout) banner {
	return banner{c.Feature, language.Say(c.Message)}
}

func (b banner) show() *model.Callout {
	return &model.Callout{
		Feature: model.CalloutFeature(b.feature), Visible: b.text != "", Message: model.OrNull(b.text),
	}
}

func (r groupResolver) Callouts(ctx context.Context, g *model.Group) ([]*model.Callout, error) {
	a, language := g.Stored.Access, r.Language(ctx)
	root, dismissals, err := r.Store.Dismissals(ctx, g.Stored.Root, a)
	return each(seats.Features, func(feature seats.Feature) *model.Callout {
		return wordCallout(language, root.Callout(a, feature, dismissals, g.Stored.Today())).show()
	}), err
}

func (r mutationResolver) DismissCallout(ctx context.Context, in model.DismissCalloutInput) (*model.Callout, error) {
	err := r.Store.DismissCallout(ctx, caller(ctx), in.GroupID, seats.Feature(in.Feature))
	return &model.Callout{Feature: in.Feature}, err
}

func (r subscriptionResolver) CalloutVisibility(
	ctx context.Context, groupID string, feature *model.CalloutFeature,
) (<-chan *model.Callout, error) {
	w := &calloutWatch{features: seats.Features, readAt: -1, language: r.Language(ctx)}
	if feature != nil {
		w.features = []seats.Feature{seats.Feature(*feature)}
	}
	return subscribe[*model.Callout](ctx, r.Resolver, topic{groupID: groupID, onState: w.next,
		may: func(a seats.Access) error { return cmp.Or(a.Caller.MustBeUser(), a.MaySee()) }})
}

// calloutWatch sends each callout whenever it differs from what was last sent.
type calloutWatch struct {
	features []seats.Feature
	language *messages.Language
	sent     []banner
	// dismissals were read when the group had had readAt of them.
	dismissals []seats.Dismissal
	readAt     int64
}

func (w *calloutWatch) next(ctx context.Context, s *subscriber, state *live.State) (*transport.Event, error) {
	if s.access.ManagesSeats() && state.Root.Dismissals > w.readAt {
		latest, dismissals, err := s.store.Dismissals(ctx, state.Root, s.access)
		if err != nil {
			return nil, err
		}
		w.dismissals, w.readAt = dismissals, latest.Dismissals
		if latest.Version > state.Root.Version {
			// These dismissals go with the newer state, which wakes this subscriber again.
			s.reader.Learn(latest)
			return nil, nil
		}
	}
	for _, feature := range w.features {
		today := seats.DateOf(s.store.Now())
		callout := wordCallout(w.language, state.Root.Callout(s.access, feature, w.dismissals, today))
		if !slices.Contains(w.sent, callout) {
			w.sent = slices.DeleteFunc(w.sent, func(b banner) bool { return b.feature == feature })
			w.sent = append(w.sent, callout)
			return shared(&state.Memo, callout, callout.show), nil
		}
	}
	return nil, nil
}

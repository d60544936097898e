package graph

import (
	"context"
	"slices"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
	"github.com/seatwarden/seatwarden/store"
)

var requestStates = map[seats.EventKind]model.RequestState{
	seats.RequestsMade:      model.RequestStatePending,
	seats.RequestsPending:   model.RequestStatePending,
	seats.RequestsWaiting:   model.RequestStateWaitingForSeat,
	seats.RequestsGranted:   model.RequestStateGranted,
	seats.RequestsDeclined:  model.RequestStateDeclined,
	seats.RequestsWithdrawn: model.RequestStateWithdrawn,
}

func (r subscriptionResolver) RequestsChanged(
	ctx context.Context, groupID string, after *string,
) (<-chan *model.RequestEvent, error) {
	// only is empty for those who decide, and otherwise the one asker.
	type audience struct{ only string }
	return subscribe[*model.RequestEvent](ctx, r.Resolver, topic{
		groupID: groupID, after: after, may: seats.Access.MayRead,
		onEntry: func(s *subscriber, e *live.Entry) *transport.Event {
			a, to := s.access, audience{}
			if e.RequestIDs == nil || e.AddOn == "" && a.Group.Trail != seats.Top && a.Group.Trail != e.Trail {
				return nil
			}
			if !a.Decides(e.AddOn) {
				if to.only = a.Caller.UserID; !e.Names(to.only) {
					return nil
				}
			}
			return shared(&e.Memo, to, func() *model.RequestEvent {
				shown := &model.RequestEvent{Cursor: e.Cursor, State: requestStates[e.Kind]}
				for i, number := range e.RequestIDs {
					if to.only == "" || e.Users[i].ID == to.only {
						shown.RequestIds = append(shown.RequestIds, seats.PublicID(e.RootID, number))
					}
				}
				return shown
			})
		}})
}

func (r subscriptionResolver) ViewerRequestChanged(
	ctx context.Context, requestID string,
) (<-chan *model.Request, error) {
	by, changed := caller(ctx), true
	var number int64
	return subscribe[*model.Request](ctx, r.Resolver, topic{
		// The asker may not see the group, and is sent nothing of it but their own request.
		find: func() (*store.Group, error) {
			request, err := r.Store.OwnRequest(ctx, by, requestID)
			if err != nil {
				return nil, err
			}
			number = request.ID
			return r.Store.NeedGroup(ctx, seats.ServiceKey, request.GroupID)
		},
		may:     func(seats.Access) error { return nil },
		observe: func(_ *subscriber, e *live.Entry) { changed = changed || slices.Contains(e.RequestIDs, number) },
		onState: func(ctx context.Context, _ *subscriber, _ *live.State) (*transport.Event, error) {
			if !changed {
				return nil, nil
			}
			request, err := r.Store.OwnRequest(ctx, by, requestID)
			if err != nil {
				return nil, err
			}
			changed = false
			return &transport.Event{Value: showRequest(*request)}, nil
		}})
}

func (r subscriptionResolver) ViewerSeatsChanged(
	ctx context.Context, groupID string, after *string,
) (<-chan *model.ViewerSeatEvent, error) {
	type viewers struct{}
	return subscribe[*model.ViewerSeatEvent](ctx, r.Resolver, topic{
		groupID: groupID, after: after, may: seats.Access.MayRead,
		onEntry: func(s *subscriber, e *live.Entry) *transport.Event {
			if e.AddOn == "" || e.Kind != seats.PurchaseChanged && !e.Names(s.access.Caller.UserID) {
				return nil
			}
			return shared(&e.Memo, viewers{}, func() *model.ViewerSeatEvent {
				return &model.ViewerSeatEvent{Cursor: e.Cursor, AddOn: e.AddOn}
			})
		}})
}

func (r subscriptionResolver) JoiningChanged(
	ctx context.Context, groupID string, after *string,
) (<-chan *model.JoiningEvent, error) {
	type managers struct{}
	return subscribe[*model.JoiningEvent](ctx, r.Resolver, topic{
		groupID: groupID, after: after, may: func(a seats.Access) error { return a.MayManage(seats.NoRole) },
		onEntry: func(s *subscriber, e *live.Entry) *transport.Event {
			ofLink := e.JoinLinkID != 0 || e.Kind == seats.RequestsMade && e.Source == seats.FromLink
			ofSettings := e.Kind == seats.DomainsChanged || e.Kind == seats.JoinPolicyChanged
			ofSettings = ofSettings || e.Kind == seats.DirectoryTokensChanged
			if ofLink && e.Trail == s.access.Group.Trail || ofSettings && s.access.ManagesSeats() {
				return shared(&e.Memo, managers{}, func() *model.JoiningEvent {
					return &model.JoiningEvent{Cursor: e.Cursor}
				})
			}
			return nil
		}})
}

package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
	"github.com/seatwarden/seatwarden/store"
)

func (r queryResolver) SeatCheck(ctx context.Context, groupID, userID string, addOn *string) (*model.SeatCheck, error) {
	key, err := addOnKey(addOn)
	if err != nil {
		return nil, err
	}
	answer, err := r.Store.SeatCheck(ctx, caller(ctx), store.SeatQuestion{
		GroupID: groupID, UserID: userID, AddOn: key, AllSeats: selectsAllSeats(ctx),
	})
	shown := &model.SeatCheck{
		Allowed: answer.Reason == seats.CheckOK, Reason: model.SeatCheckReason(answer.Reason),
		AddOns: answer.AddOns, OverLimit: answer.OverLimit, Roles: answer.Roles,
	}
	if answer.Role != seats.NoRole {
		shown.Role = &answer.Role
	}
	if answer.Plan != "" {
		shown.Plan = &answer.Plan
	}
	if answer.ChangesOn != "" {
		shown.ValidUntil = new(answer.ChangesOn.Start())
	}
	if answer.RootGroupID != "" {
		shown.RootGroupID = &answer.RootGroupID
	}
	return shown, err
}

// selectsAllSeats reports whether a seat check selects a field that depends on all of the person's seats.
func selectsAllSeats(ctx context.Context) bool {
	for _, field := range graphql.CollectFieldsCtx(ctx, []string{"SeatCheck"}) {
		if field.Name == "addOns" || field.Name == "validUntil" {
			return true
		}
	}
	return false
}

func (r subscriptionResolver) AccessChanged(ctx context.Context) (<-chan *model.AccessChange, error) {
	return transport.Subscribe[*model.AccessChange](ctx, func(wake func()) (transport.Source, error) {
		if err := caller(ctx).MustHave(seats.ScopeCheck); err != nil {
			return nil, err
		}
		return accessSource{r.Hub.WatchAccess(wake)}, nil
	})
}

type accessSource struct{ reader *live.AccessReader }

func (s accessSource) Next(context.Context) (*transport.Event, error) {
	change := s.reader.Next()
	if change == nil {
		return nil, nil
	}
	type keys struct{}
	return shared(&change.Memo, keys{}, func() *model.AccessChange {
		return &model.AccessChange{All: change.All, RootGroupIds: change.RootGroupIDs}
	}), nil
}

// Position is empty, since a subscriber that comes back is told to forget everything.
func (accessSource) Position() string { return "" }

func (s accessSource) Close() { s.reader.Leave() }

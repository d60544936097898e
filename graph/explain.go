package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
)

func (r queryResolver) Explain(
	ctx context.Context, groupID string, userID, email, addOn *string,
) (*model.Explanation, error) {
	key, err := addOnKey(addOn)
	if err != nil {
		return nil, err
	}
	e, err := r.Store.Explain(ctx, caller(ctx), groupID, seats.Asker{UserID: orZero(userID), Email: orZero(email)}, key)
	return &model.Explanation{
		Allowed: e.Cause == seats.HasAccess, Cause: model.Cause(e.Cause), Place: model.OrNull(e.Place),
		Summary: r.Language(ctx).Say(e.Summary()),
	}, err
}

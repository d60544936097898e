package graph

import (
	"context"
	"math"
	"time"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/credentials"
)

const defaultTokenSeconds = 3600

func showKey(key credentials.APIKey) *model.APIKey {
	return &model.APIKey{
		ID: key.ID, Name: key.Name, CreatedAt: key.CreatedAt.UTC(), LastUsedAt: model.TimeOrNull(key.LastUsedAt),
		Scopes: each(key.Scopes, func(name string) model.KeyScope { return model.KeyScope(name) }),
	}
}

func (r queryResolver) APIKeys(ctx context.Context) ([]*model.APIKey, error) {
	keys, err := r.Store.Credentials.APIKeys(ctx, caller(ctx))
	return each(keys, showKey), err
}

func (r mutationResolver) CreateAPIKey(ctx context.Context, in model.CreateAPIKeyInput) (*model.NewAPIKey, error) {
	key, secret,
		err := r.Store.Credentials.CreateAPIKey(ctx, caller(ctx), in.Name, each(in.Scopes, model.KeyScope.String))
	return &model.NewAPIKey{APIKey: showKey(key), Secret: secret}, err
}

func (r mutationResolver) RevokeAPIKey(ctx context.Context, in model.RevokeAPIKeyInput) (string, error) {
	return in.APIKeyID, r.Store.Credentials.RevokeAPIKey(ctx, caller(ctx), in.APIKeyID)
}

func tokenLife(seconds *int) time.Duration {
	return time.Duration(min(max(or(seconds, defaultTokenSeconds), 0), math.MaxInt32)) * time.Second
}

func (r *Resolver) showToken(issued credentials.UserToken, err error) (*model.UserToken, error) {
	return &model.UserToken{
		Token: issued.Token, SignInURL: r.Links.SignIn(issued.Link), ExpiresAt: issued.ExpiresAt,
	}, err
}

func (r mutationResolver) CreateUserToken(
	ctx context.Context, in model.CreateUserTokenInput,
) (*model.UserToken, error) {
	life := tokenLife(in.TTLSeconds)
	return r.showToken(r.Store.Credentials.CreateUserToken(ctx, caller(ctx), in.UserID, life, orZero(in.ReturnTo)))
}

func (r mutationResolver) RevokeUserTokens(ctx context.Context, in model.RevokeUserTokensInput) (string, error) {
	return in.UserID, r.Store.Credentials.RevokeUserTokens(ctx, caller(ctx), in.UserID)
}

func (r mutationResolver) CreateStaffToken(
	ctx context.Context, in model.CreateStaffTokenInput,
) (*model.UserToken, error) {
	writes, life := !or(in.ReadOnly, true), tokenLife(in.TTLSeconds)
	return r.showToken(r.Store.Credentials.CreateStaffToken(ctx, caller(ctx), in.Name, writes, life,
		orZero(in.ReturnTo)))
}

func (r mutationResolver) RevokeStaffTokens(ctx context.Context, in model.RevokeStaffTokensInput) (bool, error) {
	return r.Store.Credentials.RevokeStaffTokens(ctx, caller(ctx), in.Name)
}

func (r queryResolver) Staff(ctx context.Context) (*model.Staff, error) {
	by := caller(ctx)
	if !by.IsStaff() {
		return nil, nil
	}
	return &model.Staff{Name: by.Via, ReadOnly: !by.Reaches(seats.StaffWrites)}, nil
}

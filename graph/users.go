package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// showUser is the one place where a user enters a response, so the one place that can show an address.
// The locale, which can tell where someone is from, goes with it.
func showUser(user seats.User, withEmail bool) *model.User {
	shown := &model.User{ID: user.ID, Username: user.Username, Name: user.DisplayName(), Bot: user.Bot}
	if withEmail {
		shown.Email, shown.Locale = model.OrNull(user.Email), model.OrNull(user.Locale)
	}
	return shown
}

func showUsers(users []seats.User, withEmail bool) []*model.User {
	return each(users, func(user seats.User) *model.User { return showUser(user, withEmail) })
}

func showOptionalUser(user *seats.User, withEmail bool) *model.User {
	if user == nil || user.ID == "" {
		return nil
	}
	return showUser(*user, withEmail)
}

func (r queryResolver) Viewer(ctx context.Context) (*model.User, error) {
	user, err := r.Store.UserByID(ctx, caller(ctx).UserID)
	return showOptionalUser(&user, true), err
}

func (r queryResolver) Users(ctx context.Context, search string, groupID *string, first *int) ([]*model.User, error) {
	users, err := r.Store.SearchUsers(ctx, caller(ctx), search, groupID, or(first, defaultPage))
	return showUsers(users, caller(ctx).ForHost), err
}

func (r mutationResolver) UpsertUsers(ctx context.Context, in model.UpsertUsersInput) ([]*model.User, error) {
	inputs := make([]seats.UserInput, len(in.Users))
	for i, user := range in.Users {
		inputs[i] = seats.UserInput{
			ID: user.ID, Username: clearable(user.Username), Name: clearable(user.Name),
			Email: clearable(user.Email), Bot: user.Bot, Locale: clearable(user.Locale),
		}
	}
	users, err := r.Store.UpsertUsers(ctx, caller(ctx), inputs)
	return showUsers(users, true), err
}

func (r mutationResolver) DeleteUser(ctx context.Context, in model.DeleteUserInput) (string, error) {
	return in.UserID, r.Store.DeleteUser(ctx, caller(ctx), in.UserID)
}

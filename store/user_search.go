package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

func (s *Store) selectUsers() *bun.SelectQuery {
	return s.db.Lists.NewSelect().Model((*rows.User)(nil))
}

// UserByID is the zero User when there is no such user. Whoever calls it decides who may see them.
func (s *Store) UserByID(ctx context.Context, id string) (seats.User, error) {
	return people.UserByID(ctx, s.db.Lookups, id)
}

// SearchUsers finds users whom the caller may add, to groupID or else anywhere: the one with exactly this
// username or address first, then those whose words match, by name.
func (s *Store) SearchUsers(
	ctx context.Context, by seats.Caller, text string, groupID *string, first int,
) ([]seats.User, error) {
	words, err := s.parseSearch(text)
	if err := cmp.Or(err, s.Limits.CheckPage(first)); err != nil || first == 0 {
		return nil, err
	}
	searcher := people.Searcher{UserID: by.UserID}
	if groupID != nil {
		g, err := s.NeedGroup(ctx, by, *groupID)
		if err != nil {
			return nil, err
		}
		searcher.RootID = g.RootID
	}
	text = address.Trim(text)
	// Text that is no address finds none.
	address, _ := address.Parse(text)
	var byUsername, byAddress, matches []seats.User
	usernames := []string{search.Caseless(text), search.Caseless(strings.TrimPrefix(text, "@"))}
	err = s.selectUsers().Where("username_key IN (?)", bun.List(usernames)).Order("username_key").Scan(ctx, &byUsername)
	if err == nil && address != "" {
		err = s.selectUsers().Where("email = ?", address).Scan(ctx, &byAddress)
	}
	if err != nil {
		return nil, err
	}
	if by.ForHost || s.PublicUsers {
		matches, err = people.Users(ctx, s.db.Lists, people.Searcher{}, words, first)
	} else {
		var usernameErr, addressErr error
		byUsername, usernameErr = s.visibleTo(ctx, searcher, byUsername, seats.SeesName)
		byAddress, addressErr = s.visibleTo(ctx, searcher, byAddress, seats.SeesAddress)
		matches, err = s.searchVisible(ctx, searcher, words, first)
		err = cmp.Or(usernameErr, addressErr, err)
	}
	var found []seats.User
	for _, user := range slices.Concat(byUsername, byAddress, matches) {
		if len(found) < first && !slices.ContainsFunc(found, func(u seats.User) bool { return u.ID == user.ID }) {
			found = append(found, user)
		}
	}
	return found, err
}

// fewColleagues is how many people are quicker to test one by one than to look for among all users' matches.
const fewColleagues = 2000

// searchVisible searches the searcher's top-level groups at once. Not all who are found need be
// visible, as when a membership has just expired, so it asks for more until enough are.
func (s *Store) searchVisible(
	ctx context.Context, by people.Searcher, words search.Query, first int,
) ([]seats.User, error) {
	for limit := first; ; limit *= 4 {
		matches, all, err := people.Colleagues(ctx, s.db.Lists, by, words, max(fewColleagues, 4*limit))
		if err == nil && !all {
			matches, err = people.Users(ctx, s.db.Lists, by, words, limit)
			all = len(matches) < limit
		}
		if err != nil {
			return nil, err
		}
		if matches, err = s.visibleTo(ctx, by, matches, seats.SeesName); err != nil || all || len(matches) >= first {
			return matches, err
		}
	}
}

// visibleTo keeps the users of whom the caller may see this much.
func (s *Store) visibleTo(
	ctx context.Context, by people.Searcher, users []seats.User, least seats.Visibility,
) ([]seats.User, error) {
	if len(users) == 0 {
		return nil, nil
	}
	shared, err := people.SharedWith(ctx, s.db.Lists, by,
		rows.Each(users, func(u seats.User) string { return u.ID }))
	today := seats.DateOf(s.now())
	return slices.DeleteFunc(users, func(user seats.User) bool {
		return !slices.ContainsFunc(shared[user.ID], func(group people.Shared) bool {
			return s.Roles.VisibilityOf(group.Self, group.Other, today) >= least
		})
	}), err
}

package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

func (s *Store) selectUsers() *bun.SelectQuery {
	return s.db.NewSelect().TableExpr("users AS u").ColumnExpr(userColumns)
}

// UsersByID reads the users that exist. Whoever calls it decides who may see them.
func (s *Store) UsersByID(ctx context.Context, ids ...string) (map[string]seats.User, error) {
	ids = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id string) bool { return id == "" })
	if len(ids) == 0 {
		return nil, nil
	}
	var rows []seats.User
	err := s.selectUsers().Where("id IN (?)", bun.List(ids)).Scan(ctx, &rows)
	users := make(map[string]seats.User, len(rows))
	for _, user := range rows {
		users[user.ID] = user
	}
	return users, err
}

// SearchUsers finds users whom the caller may add: the one with exactly this username or address
// first, then those whose words match, by name.
func (s *Store) SearchUsers(ctx context.Context, by seats.Caller, text string, first int) ([]seats.User, error) {
	words, err := s.parseSearch(text)
	if err := cmp.Or(err, s.Limits.CheckPage(first)); err != nil || first == 0 {
		return nil, err
	}
	text = strings.TrimSpace(text)
	byUsername := s.selectUsers().Where("username_key = ?", caseless(text))
	byAddress := s.selectUsers().Where("email = ?", strings.ToLower(text))
	byWords := s.selectUsers().Apply(words.filter).Order("sort_name", "id").Limit(int64(first))
	if len(words) > 0 {
		byWords.Where("id IN (SELECT user_id FROM user_words WHERE word >= ? AND word < ?)", words[0], words[0]+lastRune)
	}
	if !by.Service && !s.OpenDirectory {
		theirs := func(condition string) *bun.SelectQuery {
			return s.ownMemberships(by).Join("JOIN memberships AS theirs USING (root_id)").Where("theirs.user_id = u.id").Where(condition)
		}
		// A group's list has its own members and those from above; a member sees the lists below too.
		inSight := theirs("starts_with(theirs.trail, mine.trail) OR starts_with(mine.trail, theirs.trail)")
		byUsername.Where("EXISTS (?)", inSight)
		byWords.Where("EXISTS (?)", inSight)
		byAddress.Where("EXISTS (?)", theirs("theirs.user_id = me.user_id OR mine.trail = '' AND mine.role = 7"))
	}
	var found []seats.User
	err = s.db.NewRaw("(?) UNION ALL (?) UNION ALL (?)", byUsername, byAddress, byWords).Scan(ctx, &found)
	seen := map[string]bool{}
	found = slices.DeleteFunc(found, func(user seats.User) bool {
		repeated := seen[user.ID]
		seen[user.ID] = true
		return repeated
	})
	return found[:min(first, len(found))], err
}

// UsersOf is UsersByID for a write's response, which needs no query when it names only the caller. A
// failed query there would hide tokens that are shown just once.
func (s *Store) UsersOf(ctx context.Context, g *Group, ids ...string) (map[string]seats.User, error) {
	if g.self == nil || slices.ContainsFunc(ids, func(id string) bool { return id != g.self.ID }) {
		return s.UsersByID(ctx, ids...)
	}
	return map[string]seats.User{g.self.ID: g.self.User}, nil
}

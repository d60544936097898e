package people

import (
	"context"
	"math"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// A Searcher is the user whose colleagues are searched: in one top-level group or, if RootID is zero, in all.
type Searcher struct {
	UserID string
	RootID int64
}

// readUsers reads the first @limit, by name, of the users whom a query selects.
func readUsers(ctx context.Context, pool *pg.Pool, users string, args pg.Args) (found []seats.User, err error) {
	err = pool.PreparedInOrder(ctx, func(rows pgx.Rows) error {
		user, err := pgx.RowToStructByPos[seats.User](rows)
		found = append(found, user)
		return err
	}, `SELECT `+UserColumns+` FROM (`+users+`) u ORDER BY sort_name, id LIMIT @limit`, args)
	return found, err
}

// usersAmong selects the matches among those whom a query lists as user_id.
func usersAmong(ids string) string {
	return `SELECT u.* FROM (SELECT DISTINCT user_id FROM (` + ids + `) ids) found,
		LATERAL (SELECT * FROM users WHERE id = found.user_id LIMIT 1) u WHERE ` + isFound
}

// isFound holds for a user u who matches and, if @colleague is set, may be visible to that user. The rule
// decides who is. This only spares reading all of a large group for someone who sees little of it.
const isFound = `CASE WHEN ` + hasWords + ` THEN @colleague::text = '' OR (
	SELECT true FROM people p WHERE user_id = u.id AND CASE
		WHEN root_id IN (SELECT root_id FROM people WHERE user_id = @colleague AND NOT suspended)
			AND @root::bigint IN (0, root_id)
		THEN ` + sharesList + ` END LIMIT 1) END`

// sharesList holds for a person p who is a member above, at or below a place where @colleague is.
const sharesList = `(SELECT true FROM memberships mine WHERE root_id = p.root_id AND user_id = @colleague AND (
	SELECT true FROM memberships WHERE root_id = p.root_id AND user_id = p.user_id
		AND (starts_with(trail, mine.trail) OR starts_with(mine.trail, trail)) LIMIT 1) LIMIT 1)`

// Users searches names and usernames, and reads the first matches by name: among all users or, given a
// searcher, those who share a list of members with them. Like a list's search, it looks up matches
// that are few and walks through names when they are many.
func Users(ctx context.Context, pool *pg.Pool, by Searcher, words []string, limit int) ([]seats.User, error) {
	args := pg.Args{"colleague": by.UserID, "root": by.RootID, "words": words, "addresses": false, "limit": limit}
	const walk = `SELECT * FROM (SELECT * FROM users ORDER BY sort_name, id LIMIT @most * 4) u WHERE ` + isFound
	if len(words) == 0 {
		return readUsers(ctx, pool, `SELECT * FROM users u WHERE `+isFound, args)
	}
	for most := 1000 + limit; ; most *= 4 {
		few, err := chooseWord(ctx, pool, args, "", laterWords("typed"), most)
		if err != nil {
			return nil, err
		}
		if few {
			args["most"] = math.MaxInt32
			return readUsers(ctx, pool, usersAmong(laterWords("@word"))+` UNION (SELECT * FROM users u
				WHERE `+startsWith("sort_name", "@word")+` AND `+isFound+` ORDER BY sort_name, id LIMIT @limit)`, args)
		}
		if found, err := readUsers(ctx, pool, walk, args); err != nil || len(found) == limit {
			return found, err
		}
	}
}

// Colleagues reads all the matches among the people of a user's top-level groups, at a cost that doesn't
// depend on other customers. It reports false, and reads none, if those groups have most memberships or more.
func Colleagues(
	ctx context.Context, pool *pg.Pool, by Searcher, words []string, most int,
) (found []seats.User, few bool, err error) {
	args := pg.Args{
		"user": by.UserID, "root": by.RootID, "colleague": "", "words": words, "addresses": false,
		"most": most, "limit": most,
	}
	const members = `SELECT m.user_id FROM people mine,
		LATERAL (SELECT user_id FROM memberships WHERE root_id = mine.root_id LIMIT @most) m
		WHERE mine.user_id = @user AND @root::bigint IN (0, mine.root_id) LIMIT @most`
	err = pool.Prepared(ctx, pg.Into(&few), `SELECT count(*) < @most FROM (`+members+`) counted`, args)
	if err == nil && few {
		found, err = readUsers(ctx, pool, usersAmong(members), args)
	}
	return found, few, err
}

// Shared is a top-level group that the caller and another user are both under. Only memberships and
// suspension are read.
type Shared struct{ Self, Other *seats.Person }

// SharedWith reads, for each of the users, every top-level group that they share with the caller.
func SharedWith(
	ctx context.Context, pool *pg.Pool, by Searcher, userIDs []string,
) (map[string][]Shared, error) {
	shared := map[string][]Shared{}
	err := pool.Prepared(ctx, func(rows pgx.Rows) error {
		self := &seats.Person{User: seats.User{ID: by.UserID}}
		var others map[string][]seats.Membership
		err := rows.Scan(&self.Suspended, &self.Memberships, &others)
		for id, memberships := range others {
			other := &seats.Person{User: seats.User{ID: id}, Memberships: memberships}
			shared[id] = append(shared[id], Shared{self, other})
		}
		return err
	}, `SELECT mine.suspended, mine.memberships, theirs.others FROM (
			SELECT root_id, json_object_agg(user_id, memberships) AS others
			FROM people WHERE user_id = ANY($2) AND $3::bigint IN (0, root_id) GROUP BY root_id) theirs,
		LATERAL (SELECT * FROM people WHERE user_id = $1 AND root_id = theirs.root_id LIMIT 1) mine`,
		by.UserID, userIDs, by.RootID)
	return shared, err
}

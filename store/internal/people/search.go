package people

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

const (
	// firstStretch is how many people a search looks at first, when it walks a list. Each stretch is twice the last.
	firstStretch = 128
	// For the cost of walking past one person, this many matches can be looked up, or sorted by name.
	lookupsPerPerson, namesPerPerson = 3, 25
)

// search reads a page of matches. When there are few, it looks them all up and sorts them. When there are
// many, it walks the list in order until the page is full. A walk that finds too few is given up once
// looking them up seems cheaper, since the matches may all be at the far end.
func (q query) search(ctx context.Context, limit int) (page []Listed, err error) {
	perPerson := lookupsPerPerson
	if q.seeksNames() {
		perPerson = namesPerPerson
	}
	// With this many matches, evenly spread, both ways cost the same.
	breakEven := int(math.Sqrt(float64(perPerson * limit * q.Root.Size())))
	counted, walked := 0, 0
	for stretch := max(firstStretch, limit); len(page) < limit; stretch *= 2 {
		// At its pace so far, the walk has this far to go. The bound limits the cost of a wrong guess.
		ahead := min(walked*limit/(len(page)+1)-walked, 4*walked)
		if most := min(max(breakEven, perPerson*ahead), q.Root.Size()) + 1; most > counted {
			counted = most
			few, err := chooseWord(ctx, q.pool, q.args, q.census(), q.candidates("typed", !q.seeksNames()), most)
			if err != nil {
				return nil, err
			}
			if few {
				rest, err := q.lookUp(ctx)
				return extend(page, rest, limit), err
			}
		}
		found, last, err := q.walk(ctx, stretch)
		if page = extend(page, found, limit); err != nil || last == nil {
			return page, err
		}
		q.startAfter(*last)
		walked += stretch
	}
	return page, nil
}

// extend adds people to a page, but nobody who has moved along the list since they were added.
func extend(page, more []Listed, limit int) []Listed {
	more = slices.DeleteFunc(more, func(p Listed) bool {
		return slices.ContainsFunc(page, func(other Listed) bool { return other.ID == p.ID })
	})
	return append(page, more[:min(len(more), limit-len(page))]...)
}

// matches holds for a person x whom every word finds.
const matches = `(SELECT ` + hasWords + ` FROM users u WHERE id = x.user_id)`

// walk reads the matches among the list's next people. last is the place of the last of those, or nil if
// the list has ended.
func (q query) walk(ctx context.Context, stretch int) (found []Listed, last *Key, err error) {
	q.args["stretch"] = stretch
	long := q
	long.limit = "@stretch"
	inOrder := `SELECT * FROM walked ORDER BY ` + q.Sort.order()
	var (
		name   *string
		used   *time.Time
		number *int64
	)
	found, err = q.read(ctx, `, walked AS MATERIALIZED (`+long.ranges()+`)`,
		q.withPeople(`SELECT * FROM (`+inOrder+` LIMIT @stretch) x WHERE `+matches+`
			ORDER BY `+q.Sort.order()+` LIMIT @limit`),
		`SELECT max(sort_name), max(active_at), max(join_seq) FROM (`+inOrder+` OFFSET @stretch - 1) last`,
		&name, &used, &number)
	if err != nil || number == nil {
		return found, nil, err
	}
	return found, &Key{Name: *name, Used: *used, Number: *number}, nil
}

// seeksNames reports whether those whose name starts with the word are one stretch of the list, and all match.
func (q query) seeksNames() bool { return q.Sort.byName() && len(q.Words) == 1 }

// candidates has a row for each time that a word finds a user, with or without those whose name starts with it.
func (q query) candidates(word string, byName bool) string {
	if !byName {
		return laterWords(word)
	}
	return laterWords(word) + ` UNION ALL
		SELECT NULL, p.* FROM census c, LATERAL (` + namesInClass("sort_name", word) + `) p`
}

// matching selects columns of the people x who are in the list and match, from those whom @word finds.
// Nobody is found both by their name's start and in user_words.
func (q query) matching(columns string) string {
	condition := q.listed()
	if len(q.Words) > 1 {
		condition += ` AND ` + matches
	}
	return `SELECT ` + columns + ` FROM census c, LATERAL (` + namesInClass("*", "@word") + `) x WHERE ` + condition + `
		UNION ALL SELECT ` + columns + ` FROM (SELECT DISTINCT user_id FROM (` + laterWords("@word") + `) u) found,
		` + foundPerson + ` WHERE ` + condition
}

// namesInClass selects columns of the people of the class c whose name starts with a word.
func namesInClass(columns, word string) string {
	return `SELECT ` + columns + ` FROM ` + inClass + ` AND ` + startsWith("sort_name", word) + `
		ORDER BY sort_name LIMIT @most`
}

// foundPerson is the person x of the user found.
const foundPerson = `LATERAL (SELECT * FROM people WHERE user_id = found.user_id AND root_id = @root LIMIT 1) x`

// lookUp reads the page from everyone whom @word finds.
func (q query) lookUp(ctx context.Context) ([]Listed, error) {
	q.args["most"] = math.MaxInt32
	rows := q.head(q.matching(q.Sort.columns(q.activity())))
	if q.seeksNames() {
		rows = q.merged(q.namesThatStart(), q.otherNames())
	}
	return q.read(ctx, "", q.withPeople(rows), `SELECT`)
}

// otherNames is the head of those whom user_words finds. They are sorted first, so that only as many people
// are read as fill the page.
func (q query) otherNames() string {
	order, onward := "found_name", "found_name >= @name"
	if q.Sort.descends() {
		order, onward = "found_name DESC", "found_name <= @name"
	}
	if q.after == nil {
		onward = "true"
	}
	return `SELECT ` + q.Sort.columns(never) + ` FROM (
			SELECT DISTINCT found_name, user_id FROM (` + laterWords("@word") + `) w(user_id, found_name)
			WHERE ` + onward + ` ORDER BY ` + order + `) found, ` + foundPerson + `
		WHERE ` + q.listed() + ` AND ` + q.from + ` ORDER BY ` + order + ` FETCH FIRST (@limit) ROWS WITH TIES`
}

// namesThatStart is the head of the stretch of names that start with the word. It has one bound for each
// end, since an index scan that is given two may start from the wrong one.
func (q query) namesThatStart() string {
	start, end := Key{Name: q.Words[0]}, `sort_name < @word::text || chr(1114111)`
	if q.Sort.descends() {
		start, end = Key{Name: q.Words[0] + search.LastRune}, `sort_name >= @word`
	}
	if q.after != nil && (q.after.Name >= start.Name) != q.Sort.descends() {
		start = *q.after
	}
	q.args["startName"], q.args["startNumber"] = start.Name, start.Number
	q.from = q.Sort.beyond("@startName", "@startNumber") + ` AND ` + end
	return q.ranges()
}

// countMatches counts no further than upTo. It reads more and more of those whom a word finds on the whole
// server, until they are enough, or are all, or outnumber the group's own people.
func (q query) countMatches(ctx context.Context, upTo int) (total int, err error) {
	q.args["upTo"] = upTo
	for most, all := upTo+upTo/4, false; total < upTo && !all; most *= 4 {
		most = min(most, q.Root.Size()+1)
		if all, err = chooseWord(ctx, q.pool, q.args, q.census(), q.candidates("typed", true), most); err != nil {
			return 0, err
		}
		rows := q.matching("true")
		if !all && most > q.Root.Size() {
			all, rows = true, `SELECT FROM census c, LATERAL (SELECT * FROM `+inClass+` ORDER BY join_seq) x
				WHERE `+q.listed()+` AND `+matches
		}
		count := q.census() + ` SELECT count(*) FROM (` + rows + ` LIMIT @upTo) counted`
		if err := q.pool.PreparedInOrder(ctx, pg.Into(&total), count, q.args); err != nil {
			return 0, err
		}
	}
	return total, nil
}

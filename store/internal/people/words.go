package people

import (
	"context"

	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// Whoever has a word that starts with some letters is found in one of two places. If their name starts
// with those letters, they are in one range of an index of names. Otherwise they have a row in user_words.

// startsWith is a condition that an index of the column can answer.
func startsWith(column, word string) string {
	return column + ` >= ` + word + `::text AND ` + column + ` < ` + word + `::text || chr(1114111)`
}

// laterWords selects the users whom word finds in user_words, with their sort_name. It may repeat one.
func laterWords(word string) string {
	return `SELECT w.* FROM generate_series(0, @addresses::bool::int) kind,
		generate_series(0, length(` + word + `::text) - 1) letters, LATERAL (
			SELECT user_id, sort_name FROM user_words
			WHERE is_address = kind::bool AND shared = letters AND ` + startsWith("word", word) + ` LIMIT @most) w`
}

// hasWords holds for a user u whom every word finds.
const hasWords = `NOT EXISTS (SELECT FROM unnest(@words::text[]) word WHERE strpos(u.words, ' ' || word) = 0
	AND (@addresses AND starts_with(translate(u.email, '''’‘ʼʻ` + "`" + `′', ''), word)) IS NOT TRUE)`

// chooseWord sets @word to the one of @words for which found has the fewest rows, and reports whether those
// are fewer than most. found calls the word "typed", and with is a WITH clause for it.
func chooseWord(
	ctx context.Context, pool *pg.Pool, args pg.Args, with, found string, most int,
) (few bool, err error) {
	var word string
	args["most"] = most
	err = pool.PreparedInOrder(ctx, pg.Into(&word, &few), with+` SELECT typed, size < @most
		FROM unnest(@words::text[]) WITH ORDINALITY t(typed, place),
			LATERAL (SELECT count(*) FROM (`+found+` LIMIT @most) found) counted(size)
		ORDER BY size, place LIMIT 1`, args)
	args["word"] = word
	return few, err
}

package store

import (
	"slices"
	"strings"
	"unicode"

	"github.com/uptrace/bun"
	"golang.org/x/text/cases"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	// keyLength keeps sort keys and words well within an index entry.
	keyLength = 100
	// lastRune sorts after every character, and so ends a prefix range.
	lastRune = string(unicode.MaxRune)
)

// struckLetters are accented letters that Unicode doesn't decompose.
var struckLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe")

// fold drops case and accents.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	folded, _, _ := transform.String(transform.Chain(cases.Fold(), norm.NFKD, runes.Remove(runes.In(unicode.Mn)), norm.NFC), text)
	return struckLetters.Replace(folded)
}

// caseless is the same for texts that differ only in case.
func caseless(text string) string { return norm.NFC.String(cases.Fold().String(text)) }

func shorten(text string, length int) string {
	if letters := []rune(text); len(letters) > length {
		return string(letters[:length])
	}
	return text
}

func sortName(name string) string { return shorten(fold(name), keyLength) }

// searchWords is what a search may match the start of: the username, and each word of the name,
// where "Jean-Luc" has the words "jean-luc" and "luc".
func searchWords(username, name string) []string {
	words := strings.Fields(fold(username))
	for word := range strings.FieldsSeq(fold(name)) {
		inWord := true
		for i, r := range word {
			letter := unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
			if i == 0 || letter && !inWord {
				words = append(words, word[i:])
			}
			inWord = letter
		}
	}
	for i := range words {
		words[i] = shorten(words[i], keyLength)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func joinWords(words []string) string { return " " + strings.Join(words, " ") }

// search is the words that a caller typed, longest first. Each must start one of a row's words.
type search []string

func (s *Store) parseSearch(text string) (search, error) {
	if err := s.Limits.CheckLength("search", text); err != nil {
		return nil, err
	}
	words := strings.Fields(fold(text))
	for i := range words {
		words[i] = shorten(words[i], keyLength)
	}
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	return words, nil
}

// filter keeps the rows whose words column matches.
func (s search) filter(q *bun.SelectQuery) *bun.SelectQuery {
	for _, word := range s {
		q = q.Where("strpos(words, ?) > 0", " "+word)
	}
	return q
}

// storable makes another system's message safe and short enough to keep.
func storable(message string) string {
	return shorten(strings.ReplaceAll(strings.ToValidUTF8(message, "?"), "\x00", ""), 1000)
}

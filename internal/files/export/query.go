package export

import (
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// maxNamePart keeps a long search from making a file name that can't be saved.
const maxNamePart = 24

// A query reads a list's arguments from a URL, and describes them for the file's name.
type query struct {
	values url.Values
	words  []string
	err    error
}

func (q *query) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return q.values.Get(name) != "" })
}

// isText is false for bytes that the database can't even compare.
func isText(value string) bool { return utf8.ValidString(value) && !strings.ContainsRune(value, 0) }

// text reads a parameter, and adds it to the file's name after prefix.
func (q *query) text(name, prefix string) string {
	value := q.values.Get(name)
	if name != "addOn" && !isText(value) {
		q.err = refusal.Invalid(name, "refusal.export.unreadableParameter", "parameter", name)
	}
	if value != "" {
		words := strings.FieldsFunc(prefix+" "+strings.ToLower(value), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		part := []rune(strings.Join(words, "-"))
		q.words = append(q.words, string(part[:min(len(part), maxNamePart)]))
	}
	return value
}

func (q *query) choice(name string, choices ...string) string {
	value := q.text(name, "")
	if value != "" && !slices.Contains(choices, value) {
		q.err = refusal.Invalid(name, "refusal.export.parameterChoices", "parameter", name,
			"choices", strings.Join(choices, ", "))
	}
	return value
}

// flag is nil when the parameter is left out. It adds ifTrue or ifFalse to the file's name.
func (q *query) flag(name, ifTrue, ifFalse string) *bool {
	switch q.values.Get(name) {
	case "":
		return nil
	case "true":
		q.words = append(q.words, ifTrue)
		return new(true)
	case "false":
		q.words = append(q.words, ifFalse)
		return new(false)
	}
	q.err = refusal.Invalid(name, "refusal.export.parameterNotBoolean", "parameter", name)
	return nil
}

func (q *query) role(roles *seats.Roles) (role seats.Role) {
	if key := q.text("role", ""); key != "" {
		var err error
		if role, err = roles.Parse(key); err != nil {
			q.err = err
		}
	}
	return role
}

func (q *query) sort() store.Sort {
	switch sort := q.values.Get("sort"); sort {
	case "":
		return store.ByJoin
	case string(store.ByName): // as the lists are unless asked otherwise, so the name needn't say it
		return store.ByName
	}
	return store.Sort(q.choice("sort",
		"NAME_ASC", "NAME_DESC", "JOINED_ASC", "JOINED_DESC", "LAST_ACTIVE_ASC", "LAST_ACTIVE_DESC"))
}

// fileName is "acme-web-members-maintainer.csv" for the Maintainers of acme/web.
func (q *query) fileName(fullPath, file string) string {
	list, extension, _ := strings.Cut(file, ".")
	words := append([]string{strings.ReplaceAll(fullPath, "/", "-"), list}, q.words...)
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), "-") + "." + extension
}

package roster

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// maxRoleValues is how many different values of a role column are offered for mapping.
const maxRoleValues = 50

// A roleReader knows the product's roles and the owner's mapping, by folded text.
type roleReader struct {
	roles map[string]seats.Role
	keys  string
}

// foldRole lets "Minimal access" be MINIMAL_ACCESS, and keeps "C++" apart from "C#".
func foldRole(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(roleSpaces.Replace(norm.NFKC.String(text))), " "))
}

var roleSpaces = strings.NewReplacer("_", " ", "-", " ", ".", " ")

func newRoleReader(o Options) roleReader {
	roles, keys := map[string]seats.Role{}, make([]string, len(o.Roles))
	// What is listed later wins.
	for _, role := range o.Roles {
		roles[foldRole(o.Language.RoleName(role.Name))] = role.Role
	}
	for _, role := range o.Roles {
		roles[foldRole(role.Name)] = role.Role
	}
	for i, role := range o.Roles {
		roles[foldRole(role.Key)], keys[i] = role.Role, role.Key
	}
	for _, mapped := range o.Mapping {
		roles[foldRole(mapped.Value)] = mapped.Role
	}
	delete(roles, "")
	return roleReader{roles, strings.Join(keys, ", ")}
}

func (r roleReader) knows(cell string) bool {
	return r.roles[foldRole(cell)] != seats.NoRole || plainMemberWords.has(cell)
}

// read returns NoRole for a cell that leaves the role to the import.
func (r roleReader) read(cell string) (role seats.Role, problem messages.Message) {
	if cell != "" && !r.knows(cell) {
		problem = messages.New("outcome.import.unknownRole", "value", messages.Excerpt(cell, 40), "choices", r.keys)
	}
	return r.roles[foldRole(cell)], problem
}

func (r roleReader) values(records []record, column []column) (values []RoleValue) {
	seen := map[string]bool{"": true}
	for _, record := range records {
		if cell := record.first(column); !seen[foldRole(cell)] && len(values) < maxRoleValues {
			seen[foldRole(cell)] = true
			values = append(values, RoleValue{cell, r.roles[foldRole(cell)]})
		}
	}
	return values
}

// A status is what a cell says of whether an account works.
type status int

const (
	unknown status = iota
	enabled
	disabled
)

// statusReaderOf returns nil for a name that says nothing of whether an account works.
func statusReaderOf(name string) func(cell string) status {
	switch {
	case statusNames.has(name):
		return statusWord
	case enabledNames.has(name):
		return func(cell string) status { return answer(cell, enabled, disabled) }
	case disabledNames.has(name):
		return func(cell string) status { return answer(cell, disabled, enabled) }
	case disabledSinceNames.has(name):
		return func(cell string) status {
			if strings.ContainsAny(cell, "23456789") { // as any date of our time does
				return disabled
			}
			return answer(cell, disabled, enabled)
		}
	case typeNames.has(name):
		return func(cell string) status { return max(enabled, statusWord(cell)) }
	}
	return nil
}

func readStatus(name, cell string) status {
	if !hasContent(cell) {
		return enabled
	}
	if read := statusReaderOf(name); read != nil {
		return read(cell)
	}
	return statusWord(cell)
}

func statusWord(cell string) status {
	switch {
	case disabledWords.has(cell):
		return disabled
	case enabledWords.has(cell), workingWords.has(cell):
		return enabled
	}
	return unknown
}

func answer(cell string, yes, no status) status {
	switch {
	case yesWords.has(cell):
		return yes
	case noWords.has(cell):
		return no
	}
	return statusWord(cell)
}

// dateLayouts has both orders of day and month, and a cell counts only if they agree.
var dateLayouts = []string{
	"2006-1-2", "2006/1/2", "2006-01-02 15:04:05", time.RFC3339, "2.1.2006", "2/1/2006", "1/2/2006", "2-1-2006",
	"1-2-2006", "Jan 2, 2006", "January 2, 2006", "2 Jan 2006", "2 January 2006", "2-Jan-2006",
}

// readDate also reads a number of days from epoch, unless that is zero.
func readDate(cell string, epoch time.Time) (date seats.Date, problem messages.Message) {
	if !hasContent(cell) || neverWords.has(cell) {
		return "", problem
	}
	cell = norm.NFKC.String(cell)
	var readings []seats.Date
	if days, err := strconv.ParseFloat(cell, 64); err == nil && !epoch.IsZero() && days > 20_000 && days < 2_900_000 {
		readings = append(readings, seats.DateOf(epoch.AddDate(0, 0, int(days))))
	}
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, cell); err == nil {
			readings = append(readings, seats.DateOf(day))
		}
	}
	if len(slices.Compact(readings)) != 1 {
		return "", messages.New("outcome.import.badExpiry", "value", messages.Excerpt(cell, 40))
	}
	return readings[0], problem
}

package roster

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// A column has the name that the header gives it, if any, and a label that no other column has.
type column struct {
	index       int
	name, label string
	// englishLabel names it too, for programs that ask in no particular language.
	englishLabel string
	// filled counts its cells with anything in them, and addresses those with an @.
	filled, addresses int
}

// columns returns those that have a name or a value.
func (l layout) columns(language *messages.Language) (columns []column) {
	all := make([]column, len(l.labels.cells))
	for _, r := range l.body {
		all = append(all, make([]column, max(0, len(r.cells)-len(all)))...)
		for i, cell := range r.cells {
			all[i].filled += min(1, len(cell))
			if hasAt(cell) {
				all[i].addresses++
			}
		}
	}
	for i, c := range all {
		c.index, c.name, c.label = i, l.header.cell(i), l.labels.cell(i)
		c.englishLabel = c.label
		if c.label == "" || count(l.labels.cells, func(other string) bool { return sameText(other, c.label) }) > 1 {
			numbered := messages.New("outcome.import.numberedColumn", "header", c.label, "number", strconv.Itoa(i+1))
			c.label, c.englishLabel = strings.TrimSpace(language.Say(numbered)), strings.TrimSpace(numbered.String())
		}
		if c.filled > 0 || c.name != "" {
			columns = append(columns, c)
		}
	}
	return columns
}

// chosen finds the column that the owner named. An empty name chooses none.
func chosen(columns []column, name string) ([]column, *refusal.Error) {
	found := keep(columns, func(c column) bool { return sameText(c.label, name) || sameText(c.englishLabel, name) })
	if len(found) == 0 && name != "" {
		return nil, refusal.Invalid("columns", "refusal.import.noSuchColumn",
			append(describe(columns), "name", messages.Excerpt(name, 60))...)
	}
	return found, nil
}

// emailColumns returns the column of addresses, then those that stand in where it is blank.
func (t *table) emailColumns(l layout, columns []column) ([]column, *refusal.Error) {
	if t.Email != nil && *t.Email != "" {
		return chosen(columns, *t.Email)
	}
	filled := keep(columns, func(c column) bool { return c.addresses > 0 })
	// A column called "email" is the one even when it is blank or wrong throughout: the addresses in
	// some other column may be anybody's.
	best, work := named(columns, emailNames), named(filled, workEmailNames)
	standIns := slices.Concat(work, named(filled, loginNames))
	if len(best) == 0 {
		best = work
	}
	if len(best) == 0 {
		best = filled
	}
	switch {
	case len(best) == 0:
		return nil, errNoAddress()
	case l.disagree(best):
		return nil, invalid("refusal.import.severalAddressColumns", describe(best)...)
	case len(named(best, others))+len(named(best, othersNames)) == len(best):
		return nil, invalid("refusal.import.othersAddresses", describe(best)...)
	}
	best = append(best, standIns...)
	if !slices.ContainsFunc(best, func(c column) bool { return c.filled > 0 }) {
		return nil, invalid("refusal.import.noAddressInColumn", describe(best)...)
	}
	return best, nil
}

// disagree is false for columns that repeat one another, as a login and an address often do.
func (l layout) disagree(columns []column) bool {
	return slices.ContainsFunc(l.body, func(r record) bool {
		return slices.ContainsFunc(columns[1:], func(c column) bool {
			return hasAt(r.cell(c.index)) && !strings.EqualFold(r.cell(c.index), r.cell(columns[0].index))
		})
	})
}

// roleColumn returns one column at most.
func (t *table) roleColumn(l layout, columns []column, roles roleReader) ([]column, *refusal.Error) {
	if t.Role != nil {
		return chosen(columns, *t.Role)
	}
	found := keep(columns, func(c column) bool {
		return c.filled > 0 && roleNames.has(c.name) || c.name == "" && l.count(c, roles.knows)*2 >= c.filled
	})
	if len(found) > 1 {
		return nil, invalid("refusal.import.severalRoleColumns", describe(found)...)
	}
	return found, nil
}

// expiryColumn returns one column at most.
func (t *table) expiryColumn(columns []column) ([]column, *refusal.Error) {
	if t.Expiry != nil {
		return chosen(columns, *t.Expiry)
	}
	found := keep(named(columns, expiryNames), func(c column) bool { return c.filled > 0 })
	if len(found) > 1 {
		return nil, invalid("refusal.import.severalExpiryColumns", describe(found)...)
	}
	return found, nil
}

func (t *table) statusColumns(l layout, columns []column) ([]column, *refusal.Error) {
	if t.Status != nil {
		return chosen(columns, *t.Status)
	}
	return keep(columns, func(c column) bool {
		switch {
		case c.name == "":
			return l.count(c, disabledWords.has) > 0 || l.count(c, enabledWords.has)*2 >= c.filled
		case stateNames.has(c.name):
			return l.count(c, disabledWords.has)+l.count(c, enabledWords.has) > 0
		}
		return statusReaderOf(c.name) != nil
	}), nil
}

func (l layout) count(c column, match func(cell string) bool) int {
	return count(l.body, func(r record) bool { return r.cell(c.index) != "" && match(r.cell(c.index)) })
}

func named(columns []column, names wordSet) []column {
	return keep(columns, func(c column) bool { return names.has(c.name) })
}

func labels(columns []column) []string {
	labels := make([]string, len(columns))
	for i, c := range columns {
		labels[i] = c.label
	}
	return labels
}

// describe gives the arguments of a message that names the first of these columns.
func describe(columns []column) []any {
	var names messages.And
	for _, c := range columns[:min(len(columns), 10)] {
		names = append(names, messages.Quoted(c.label))
	}
	return []any{"columns", names, "columnCount", max(1, len(names))}
}

package roster

import (
	"regexp"
	"slices"
	"strings"
)

// A layout divides a table at its header.
type layout struct {
	above, body []record
	// header has no cells when no row has a name that is known or was chosen.
	header record
	// labels is the header or else a row of unknown names. Such a row may as well be a person without
	// an address, so it stays in the body, and only helps the owner to choose a column.
	labels record
}

func (t *table) layout() layout {
	start := t.records[:min(len(t.records), maxPreamble)]
	at, people := -1, 0
	for i, r := range start {
		if r.hasAt() {
			// One or two may be details of the export, such as "Exported by,admin@example.com".
			if people++; at >= 0 && start[at].filled() >= min(2, r.filled()) || people > 2 {
				break
			}
			continue
		}
		names := t.knownNames(r)
		if people > 0 && !slices.ContainsFunc(r.cells, emailNames.has) {
			continue
		}
		// A title may be a known name too, but it comes earlier and has fewer.
		if names > 0 && (at < 0 || names >= t.knownNames(start[at])) {
			at = i
		}
	}
	if at >= 0 {
		return layout{above: start[:at], header: start[at], labels: start[at], body: t.records[at+1:]}
	}
	l := layout{body: t.records}
	if first := slices.IndexFunc(start, record.hasAt); first > 0 {
		if above := start[first-1]; above.filled() > 1 && len(above.cells) >= len(start[first].cells) {
			l.labels = above
		}
	}
	return l
}

func (t *table) knownNames(r record) int {
	return count(r.cells, func(cell string) bool {
		chosen := slices.ContainsFunc([]*string{t.Email, t.Role, t.Status, t.Expiry}, func(name *string) bool {
			return name != nil && cell != "" && sameText(*name, cell)
		})
		return chosen || slices.ContainsFunc(headerNames, func(names wordSet) bool { return names.has(cell) })
	})
}

func sameText(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b)) }

// otherScript matches what a word in Japanese or Russian looks like when read as Windows-1252.
var otherScript = regexp.MustCompile(`[^\x00-\x7f]{3}`)

// unreadable is true when a column of roles or statuses could go unnoticed.
func (t *table) unreadable(l layout) bool {
	first := l.labels
	if first.cells == nil {
		first = t.records[0]
	}
	return t.codePage && slices.ContainsFunc(first.cells, otherScript.MatchString)
}

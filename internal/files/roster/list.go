package roster

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// isList tells addresses that were pasted one after another from a table, which has names above its
// columns or a column of something else beside the addresses.
func (l layout) isList(separator rune) bool {
	rows := keep(l.body, record.hasAt)
	if l.labels.filled() > 1 || len(rows) == 0 && l.header.cells == nil {
		return false
	}
	// The commas of Lindqvist, Bo <bo@example.com> belong to the name.
	rows = keep(rows, func(r record) bool {
		return separator != ',' || !strings.HasSuffix(r.cells[len(r.cells)-1], ">")
	})
	several := slices.ContainsFunc(rows, func(r record) bool { return count(r.cells, hasAt) > 1 })
	for _, c := range (layout{body: rows}).columns(nil) {
		// In one line of many addresses, a word is a bad entry and not a column.
		if c.addresses*10 < c.filled && (!several || c.filled > max(1, len(rows)/2) || separator == '\t') {
			return false
		}
	}
	// Under a name, a line with two addresses is a bad cell, unless such lines are the rule.
	crowded := count(l.body, func(r record) bool { return strings.Count(strings.Join(r.cells, ""), "@") > 1 })
	return l.header.cells == nil || crowded*2 > len(l.body)
}

var (
	// leadIn is a bullet, a number or the name of a mail header before the entries of a line.
	leadIn        = regexp.MustCompile(`^(?i)(?:[-*•–·][\s\p{Zs}]+|\d{1,6}[.)][\s\p{Zs}]+|(?:to|cc|bcc) ?:\s*)`)
	parenthesised = regexp.MustCompile(`^([^@]*)\(([^()\s]+@[^()\s]+)\)$`)
	wideMarks     = strings.NewReplacer("，", ",", "、", ",", "；", ";", "\u2028", ";", "\v", ";")
)

// readList reads every entry below line headerLine. Entries on one line share its number.
func (t *table) readList(text string, headerLine int) (Roster, error) {
	var entries []seats.Entry
	number := 0
	for line := range strings.Lines(text) {
		if number++; number <= headerLine {
			continue
		}
		line = address.Trim(line)
		for group := range splitOutsideQuotes(wideMarks.Replace(line[len(leadIn.FindString(line)):]), ";\t") {
			for piece := range commaSeparated(group) {
				for entry := range spaced(piece) {
					if len(entries) == t.Rows {
						return Roster{}, t.tooManyRows()
					}
					entries = append(entries, t.newEntry(number, clip(entry)))
				}
			}
		}
	}
	return Roster{Entries: entries}, nil
}

// nameWithCommas is an unquoted "Lindqvist, Bo, PhD <bo@example.com>" at the start of a text.
var nameWithCommas = regexp.MustCompile(`^(?:[^,@<"]{1,80},){1,3}[^,@<"]{0,80}[^,@<"\s] ?<[^<>]{1,300}>`)

// commaSeparated cuts at the commas that are neither in quotes nor in a name.
func commaSeparated(group string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for group != "" {
			piece := ""
			for piece = range splitOutsideQuotes(group, ",") {
				break
			}
			if !strings.Contains(piece, "@") && hasContent(piece) {
				piece = cmp.Or(nameWithCommas.FindString(group), piece)
			}
			group = strings.TrimPrefix(group[len(piece):], ",")
			if piece = address.Trim(unquote(piece)); hasContent(piece) && !yield(piece) {
				return
			}
		}
	}
}

// spaced cuts a piece at spaces only when every part is meant as an address, so that the typo
// "bo smith@example.com" never invites smith@example.com.
func spaced(piece string) iter.Seq[string] {
	if strings.Count(piece, "@") < 2 || isAddress(clip(piece)) {
		if strings.HasSuffix(piece, ")") {
			piece = parenthesised.ReplaceAllString(clip(piece), "$1<$2>")
		}
		return slices.Values([]string{piece})
	}
	parts := strings.FieldsSeq
	if strings.HasSuffix(piece, ">") {
		parts = func(s string) iter.Seq[string] { return strings.SplitAfterSeq(s, "> ") }
	}
	for part := range parts(piece) {
		if !strings.Contains(part, "@") {
			return slices.Values([]string{piece})
		}
	}
	return parts(piece)
}

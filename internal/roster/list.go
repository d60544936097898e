package roster

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/address"
)

// isList tells addresses that were pasted one after another from a table without a header, which
// has a column of something else beside them.
func isList(records []record, separator rune) bool {
	var (
		rows, bracketed  int
		severalInRow     bool
		addresses, other = map[int]int{}, map[int]int{}
	)
	for _, r := range records {
		n := count(r.cells, meantAsAddress)
		if n == 0 || !r.hasAddress() {
			continue
		}
		rows, severalInRow = rows+1, severalInRow || n > 1
		if separator == ',' && strings.HasSuffix(r.cells[len(r.cells)-1], ">") {
			bracketed++ // its commas belong to names, as in Lindqvist, Bo <bo@example.com>
		}
		for column, cell := range r.cells {
			if meantAsAddress(cell) {
				addresses[column]++
			} else if cell != "" {
				other[column]++
			}
		}
	}
	for column, filled := range other {
		if addresses[column]*10 < filled && bracketed < rows && (!severalInRow || filled > max(1, rows/2)) {
			return false
		}
	}
	return true
}

// readList reads every entry below line headerLine. Entries on one line share its number.
func readList(text string, headerLine int, limits Limits) ([]Row, error) {
	var rows []Row
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = address.Trim(line)
		if number <= headerLine || headerLine == 0 && len(rows) == 0 && number <= maxPreamble && isTitle(line) {
			continue
		}
		for entry := range entries(line) {
			if len(rows)-maxPreamble > limits.Rows {
				return nil, limits.tooManyRows()
			}
			rows = append(rows, newRow(number, entry))
		}
	}
	for len(rows) > 0 && rows[len(rows)-1].Address == "" && isFooter(rows[len(rows)-1].Entry) {
		rows = rows[:len(rows)-1]
	}
	if len(rows) == 0 || headerLine == 0 && !slices.ContainsFunc(rows, func(r Row) bool { return strings.Contains(r.Entry, "@") }) {
		return nil, errNoAddress
	}
	return rows, nil
}

var (
	bareWord = regexp.MustCompile(`^\p{Ll}[\p{Ll}\d._-]*$`)
	// leadIn is a bullet, a number or the name of a mail header before the entries of a line.
	leadIn        = regexp.MustCompile(`^(?i)(?:[-*•–·][\s\p{Zs}]+|\d{1,6}[.)][\s\p{Zs}]+|(?:to|cc|bcc|an|à|para) ?:\s*)`)
	parenthesised = regexp.MustCompile(`^([^@]*)\(([^()\s]+@[^()\s]+)\)$`)
	wideMarks     = strings.NewReplacer("，", ",", "、", ",", "；", ";", "\u2028", ";", "\u2029", ";", "\u0085", ";", "\v", ";")
)

// isTitle judges a line above the first entry. One lower-case word is taken for a username.
func isTitle(line string) bool {
	return !meantAsAddress(line) && !bareWord.MatchString(line)
}

// entries cuts a line at semicolons, tabs and commas, and at the spaces between addresses.
func entries(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		line = wideMarks.Replace(line[len(leadIn.FindString(line)):])
		for group := range splitOutsideQuotes(line, ";\t") {
			for piece := range commaSeparated(group) {
				for entry := range spaced(piece) {
					if !yield(entry) {
						return
					}
				}
			}
		}
	}
}

// commaSeparated keeps together the parts of an unquoted "Lindqvist, Bo <bo@example.com>".
func commaSeparated(group string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var name []string // pieces that may yet turn out to start a name
		release := func(keep int) bool {
			for ; len(name) > keep; name = name[1:] {
				if !yield(name[0]) {
					return false
				}
			}
			return true
		}
		for piece := range splitOutsideQuotes(group, ",") {
			piece = address.Trim(unquote(piece))
			if !hasContent(piece) {
				continue
			}
			if strings.Index(piece, "<") > 0 {
				piece, name = strings.Join(append(name, piece), ", "), nil
			}
			keep := 0
			if name = append(name, piece); !meantAsAddress(piece) {
				keep = maxCommasInName
			}
			if !release(keep) {
				return
			}
		}
		release(0)
	}
}

const maxCommasInName = 3

// spaced cuts a piece at spaces only when every part is meant as an address, so that the typo
// "bo smith@example.com" never invites smith@example.com.
func spaced(piece string) iter.Seq[string] {
	whole := slices.Values([]string{piece})
	if strings.Count(piece, "@") < 2 || isAddress(piece) {
		if strings.HasSuffix(piece, ")") {
			return slices.Values([]string{parenthesised.ReplaceAllString(piece, "$1<$2>")})
		}
		return whole
	}
	parts := strings.FieldsSeq
	if strings.HasSuffix(piece, ">") {
		parts = func(s string) iter.Seq[string] { return strings.SplitAfterSeq(s, "> ") }
	}
	for part := range parts(piece) {
		if !strings.Contains(part, "@") {
			return whole
		}
	}
	return func(yield func(string) bool) {
		for part := range parts(piece) {
			if !yield(address.Trim(part)) {
				return
			}
		}
	}
}

package roster

import (
	"regexp"
	"slices"
	"strings"
)

// A rank says how surely a column's name means the person's own address.
type rank int

const (
	rankOthers    rank = iota // a manager's or a recovery address: never used
	rankSecondary             // the person's, but not the one for work
	rankUnknown
	rankLogin     // a sign-in name, which often is the address
	rankMentioned // any other name with a word for mail in it
	rankPrimary   // "work email" and the like
	rankEmail
)

func rankOf(name string) rank {
	whole, bare := key(name), bareName(name)
	mail := mailWords.within(whole)
	switch {
	case othersWords.within(whole):
		return rankOthers
	case mail && secondaryWords.within(whole):
		return rankSecondary
	case emailNames.has(bare):
		return rankEmail
	case mail && primaryWords.within(whole):
		return rankPrimary
	case mail:
		return rankMentioned
	case loginNames.has(bare):
		return rankLogin
	}
	return rankUnknown
}

var (
	note = regexp.MustCompile(`[(\[（].*`)
	// owner is the "user." of Okta's "user.status", and the "Account" of "Account enabled".
	owner = regexp.MustCompile(`^(?:user|profile|account|employee|employment|worker|member(?:ship)?|` +
		`benutzer|konto|mitarbeiter|compte|cuenta|conta|アカウントの?|ユーサーの?)?(?:is)?(..+)`)
)

// bareName is the key of a column's name without a note such as "[Required]" or whose it is.
func bareName(name string) string {
	bare := key(note.ReplaceAllString(name, ""))
	if loginNames.has(bare) {
		return bare
	}
	return owner.ReplaceAllString(bare, "$1")
}

// maxNameBytes keeps prose, and lines cut by the wrong separator, from being taken for names.
const maxNameBytes = 120

func (r record) bestRank() rank {
	best := rankUnknown
	for _, name := range r.cells {
		if name != "" && len(name) <= maxNameBytes {
			best = max(best, rankOf(name))
		}
	}
	return best
}

// splitHeader finds the row of column names among the titles and export details above the people.
// Without one, the header has no cells and the body is every record.
func splitHeader(records []record) (header record, body []record) {
	body = records
	var bestScore []int
	details := 0 // rows such as "Exported by,admin@example.com"
	for i, r := range records[:min(len(records), maxPreamble)] {
		if slices.ContainsFunc(r.cells, meantAsAddress) {
			if details++; details > 3 || isAddress(r.first()) || header.bestRank() > rankUnknown && fits(header, r) {
				break
			}
			continue
		}
		best := r.bestRank()
		named := best == rankEmail || best > rankUnknown && r.filled() > 1 && details == 0
		if !named && (details > 0 || !couldBeHeader(r, records[i+1:])) {
			continue
		}
		// A title may speak of mail too, but it has fewer names and comes earlier.
		if score := []int{min(2, r.filled()), int(best), count(r.cells, isKnownName)}; slices.Compare(score, bestScore) >= 0 {
			header, body, bestScore = r, records[i+1:], score
		}
	}
	return header, body
}

// fits reports whether r has an address, good or bad, under one of the header's names.
func fits(header, r record) bool {
	for column, cell := range r.cells {
		if meantAsAddress(cell) && header.cell(column) != "" {
			return true
		}
	}
	return false
}

// couldBeHeader accepts names that we don't know, when they stand above the first addresses.
func couldBeHeader(r record, below []record) bool {
	first := slices.IndexFunc(below[:min(len(below), maxPreamble)], record.hasAddress)
	return first >= 0 && r.filled() > 1 && fits(r, below[first]) &&
		!slices.ContainsFunc(r.cells[1:], isRole) && !strings.HasSuffix(r.cells[0], ":")
}

func isKnownName(name string) bool {
	if name == "" || len(name) > maxNameBytes {
		return false
	}
	return rankOf(name) != rankUnknown || roleNames.has(bareName(name)) || disabledTest(name) != nil
}

package product

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/jinzhu/inflection"

	"github.com/seatwarden/seatwarden/internal/messages"
)

var (
	// englishForm is a word with, where English can't be guessed, its article and its plural: "an SLA/SLAs".
	englishForm = regexp.MustCompile(`^(?:(an?) )?([^/]*)(?:/(.*))?$`)
	// foreignForm is a word with its plural and its gender, if it has them: "Bereich/Bereiche/masculine".
	foreignForm = regexp.MustCompile(`^([^/]*)(?:/([^/]*))?(?:/(.*))?$`)
	vowelSound  = regexp.MustCompile(`(?i)^(?:[aio]|e[^u]|u[^nst]|un[^i]|hour)`)
	genders     = regexp.MustCompile(`^(masculine|feminine|neuter|common|)$`)
)

func regularEnglishNoun(one string) messages.Noun {
	n := messages.Noun{Article: "a", One: one, Many: inflection.Plural(one)}
	if vowelSound.MatchString(one) {
		n.Article = "an"
	}
	return n
}

func englishNoun(word string) messages.Noun {
	parts := englishForm.FindStringSubmatch(word)
	if parts == nil {
		return messages.Noun{}
	}
	n := regularEnglishNoun(strings.TrimSpace(parts[2]))
	n.Article, n.Many = cmp.Or(parts[1], n.Article), cmp.Or(strings.TrimSpace(parts[3]), n.Many)
	return n
}

func foreignNoun(word string) messages.Noun {
	parts := foreignForm.FindStringSubmatch(word)
	if parts == nil {
		return messages.Noun{}
	}
	one := strings.TrimSpace(parts[1])
	return messages.Noun{One: one, Many: cmp.Or(strings.TrimSpace(parts[2]), one), Gender: strings.TrimSpace(parts[3])}
}

// checkNoun checks a word that the file gives for one language.
func checkNoun(word string, n messages.Noun) error {
	if n.One == "" || strings.EqualFold(word, "false") || !genders.MatchString(n.Gender) {
		return fmt.Errorf(`%q must be a word with its plural and gender, such as "Team/Teams/neuter". `+
			`The genders are masculine, feminine, neuter and common`, word)
	}
	return checkName(word)
}

package product

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jinzhu/inflection"
)

// Phrases maps the usual phrases that name an owner or a kind of group to the product's own. The default
// product has none.
func (p *Product) Phrases() map[string]string {
	phrases := p.Words.phrases()
	if name := p.Roles.Of(p.Roles.Owner()).Name; !strings.EqualFold(name, "owner") {
		phrases.add([]noun{regularNoun("owner")}, regularNoun(name))
	}
	return phrases
}

func (w Words) phrases() phrases {
	phrases := phrases{}
	if w == (Words{"group", "subgroup", "project"}) {
		return phrases
	}
	group, subgroup, project := regularNoun("group"), regularNoun("subgroup"), regularNoun("project")
	own := map[noun]noun{group: parseNoun(w.Group), subgroup: parseNoun(w.Subgroup), project: parseNoun(w.Project)}
	for _, usual := range [][]noun{{group}, {subgroup}, {project}, {subgroup, project}, {group, subgroup, project}} {
		var nouns []noun
		for _, n := range usual {
			if own[n].one != "" {
				nouns = append(nouns, own[n])
			}
		}
		phrases.add(usual, nouns...)
	}
	if own[group].one != "group" {
		phrases.add([]noun{regularNoun("top-level group")}, own[group])
	}
	return phrases
}

type phrases map[string]string

// add maps every form of a list of usual nouns to that of the product's, if it has any of them.
func (p phrases) add(usual []noun, nouns ...noun) {
	if len(nouns) == 0 {
		return
	}
	for _, joint := range []string{" and ", " or "} {
		ours := formsOf(nouns, joint)
		for i, from := range formsOf(usual, joint) {
			p[from], p[capitalize(from)] = ours[i], capitalize(ours[i])
		}
	}
}

// formsOf writes a list of nouns bare, with an article, and in the plural.
func formsOf(nouns []noun, lastJoint string) [3]string {
	one, many := nouns[0].one, nouns[0].many
	for i, n := range nouns[1:] {
		joint := ", "
		if i == len(nouns)-2 {
			joint = lastJoint
		}
		one, many = one+joint+n.one, many+joint+n.many
	}
	return [3]string{one, nouns[0].article + " " + one, many}
}

type noun struct{ article, one, many string }

var (
	// nounForm is a word with, where English can't be guessed, its article and its plural: "an SLA/SLAs".
	nounForm   = regexp.MustCompile(`^(?:(an?) )?([^/]*)(?:/(.*))?$`)
	vowelSound = regexp.MustCompile(`(?i)^(?:[aio]|e[^u]|u[^nst]|un[^i]|hour)`)
)

func regularNoun(one string) noun {
	if vowelSound.MatchString(one) {
		return noun{"an", one, inflection.Plural(one)}
	}
	return noun{"a", one, inflection.Plural(one)}
}

func parseNoun(word string) noun {
	parts := nounForm.FindStringSubmatch(word)
	n := regularNoun(strings.TrimSpace(parts[2]))
	return noun{cmp.Or(parts[1], n.article), n.one, cmp.Or(strings.TrimSpace(parts[3]), n.many)}
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

package messages

import (
	"cmp"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
)

// The things that a host has its own words for.
const (
	Group    = "group"
	Subgroup = "subgroup"
	Project  = "project"
	Owner    = "owner"
	// topGroup is the host's word for Group, if it has one.
	topGroup = "topGroup"
)

// A Noun is one of the host's words. Only English has an Article, and only other languages a Gender.
type Noun struct{ Article, One, Many, Gender string }

// nounLists are the lists of kinds that sentences name, by the arguments for their singular and plural.
// A list leaves out the kinds that the product lacks.
var nounLists = []struct {
	one, many, joint string
	kinds            []string
}{
	{"subgroupOrProject", "subgroupsOrProjects", listOr, []string{Subgroup, Project}},
	{"subgroupAndProject", "subgroupsAndProjects", listAnd, []string{Subgroup, Project}},
	{"groupSubgroupOrProject", "groupsSubgroupsOrProjects", listOr, []string{Group, Subgroup, Project}},
	{"groupSubgroupAndProject", "groupsSubgroupsAndProjects", listAnd, []string{Group, Subgroup, Project}},
}

// Words are the arguments that every message may use: the product's name, and each form of the host's words.
func (l *Language) Words() map[string]string { return maps.Clone(l.words) }

// RoleName is what this language calls the role with that English name.
func (l *Language) RoleName(name string) string { return cmp.Or(l.orUsual().roles[name], name) }

// learnWords works out the roles' names and the words. given has the host's words in this language.
func (l *Language) learnWords(host Host, given map[string]Noun) {
	for id, p := range serverCatalogs()[english] {
		if strings.HasPrefix(id, "role.") && l.roles[p.source] == "" {
			l.roles[p.source] = l.Say(New(id))
		}
	}
	nouns := l.nouns(host, given)
	words := map[string]string{"product": host.Product}
	add := func(one, many string, n Noun) {
		withArticle := "a" + capitalize(one)
		if one == Owner {
			withArticle = "anOwner"
		}
		forms := map[string]string{one: n.One, many: n.Many, withArticle: n.Article + " " + n.One}
		if !sameBase(l.tag, language.English) {
			// Only a message that falls back to English has a use for it.
			forms[withArticle] = l.fallback.words[withArticle]
		}
		for name, form := range forms {
			words[name], words[capitalize(name)] = form, capitalize(form)
		}
	}
	for kind, n := range nouns {
		add(kind, kind+"s", n)
		words[kind+"Gender"] = cmp.Or(n.Gender, "other")
	}
	for _, list := range nounLists {
		var ones, manies []string
		article := ""
		for _, kind := range list.kinds {
			if !host.lacks(kind) || host.lacks(Subgroup) && host.lacks(Project) && list.kinds[0] != Group {
				n := nouns[kind]
				ones, manies, article = append(ones, n.One), append(manies, n.Many), cmp.Or(article, n.Article)
			}
		}
		one, many := l.join(list.joint, ones), l.join(list.joint, manies)
		add(list.one, list.many, Noun{Article: article, One: one, Many: many})
	}
	l.words = words
}

func (h Host) lacks(kind string) bool {
	n, differs := h.Words[kind]
	return differs && n == Noun{}
}

// nouns takes each word from the host in this language, else from the host in English, else from the catalog.
func (l *Language) nouns(host Host, given map[string]Noun) map[string]Noun {
	nouns := map[string]Noun{}
	for _, kind := range []string{Group, topGroup, Subgroup, Project, Owner} {
		source := kind
		if kind == topGroup {
			source = Group
		}
		own := host.Words[source]
		if name := l.RoleName(host.OwnerRole); kind == Owner && own.One != "" && name != host.OwnerRole {
			own = Noun{Article: own.Article, One: name, Many: name}
		}
		form := func(name string) string { return l.Say(New("word." + kind + "." + name)) }
		fromCatalog := Noun{"a", form("one"), form("many"), form("gender")}
		if kind == Owner {
			fromCatalog.Article = "an"
		}
		nouns[kind] = cmp.Or(given[source], own, fromCatalog)
	}
	return nouns
}

// hasArticle reports whether the name of a word is that of a form with an English article, such as aGroup.
func hasArticle(word string) bool { return word[0] == 'a' || word[0] == 'A' }

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

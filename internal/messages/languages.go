package messages

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Shipped lists the languages that are built in. English is first, since the matcher falls back to the first.
var Shipped = []string{english, "de", "fr", "es", "pt-BR", "ja"}

const english = "en"

// maxPreferenceLength bounds the work that an Accept-Language header can cause.
const maxPreferenceLength = 500

// Host is what the product file says about wording.
type Host struct {
	// Product is the product's name.
	Product string
	// Words has, in English, those of Group, Subgroup, Project and Owner that the product calls otherwise.
	// The zero Noun stands for a kind that the product lacks.
	Words map[string]Noun
	// OwnerRole is the English name of the role that owns.
	OwnerRole string
	// Translations are by language tag.
	Translations map[string]Translation
}

// A Translation is what the host gives for one language.
type Translation struct {
	Words map[string]Noun
	// Roles maps a role's English name to its name in this language.
	Roles map[string]string
	// Messages replace or supply those of the server and the pages, by id.
	Messages map[string]string
}

// Languages are all that a product speaks. A nil Languages is those of the default product.
type Languages struct {
	list    []*Language
	matcher language.Matcher
	pseudo  func() *Language
}

// A Language words messages. A nil Language is English in the usual words.
type Language struct {
	tag           language.Tag
	server, pages catalog
	words, roles  map[string]string
	numbers       *message.Printer
	// fallback words the messages that this language lacks. It is nil for English.
	fallback *Language
}

// usual has the languages of the default product.
func usual() *Languages {
	usualOnce.Do(func() { usualLanguages = build(Host{Product: "Seatwarden"}) })
	return usualLanguages
}

var (
	usualOnce      sync.Once
	usualLanguages *Languages
)

// NewLanguages lays the host's translations over the shipped ones. It refuses a message that could not be worded.
func NewLanguages(host Host) (*Languages, error) {
	var mistakes []error
	for _, name := range slices.Sorted(maps.Keys(host.Translations)) {
		own := host.Translations[name].Messages
		for _, id := range slices.Sorted(maps.Keys(own)) {
			if err := checkReplacement(language.Make(name), id, own[id]); err != nil {
				mistakes = append(mistakes, fmt.Errorf("the message %s in %s: %w", id, name, err))
			}
		}
	}
	if len(mistakes) > 0 {
		return nil, errors.Join(mistakes...)
	}
	return build(host), nil
}

func build(host Host) *Languages {
	ls := &Languages{}
	var tags []language.Tag
	for _, name := range slices.Concat(Shipped, slices.Sorted(maps.Keys(host.Translations))) {
		if tag := language.Make(name); !slices.Contains(tags, tag) {
			ls.list, tags = append(ls.list, ls.newLanguage(tag, host)), append(tags, tag)
		}
	}
	ls.matcher = language.NewMatcher(tags)
	ls.pseudo = sync.OnceValue(func() *Language { return newPseudoLanguage(ls.English(), host) })
	return ls
}

// newLanguage starts from the shipped language of the same base, so that de-CH need only say how it differs from de.
func (ls *Languages) newLanguage(tag language.Tag, host Host) *Language {
	l := &Language{
		tag: tag, numbers: message.NewPrinter(tag), server: catalog{}, pages: catalog{}, roles: map[string]string{},
	}
	if len(ls.list) > 0 {
		l.fallback = ls.English()
		// A list or a paragraph that fell back to English would take all of its items with it.
		for id, p := range l.fallback.server {
			if strings.HasPrefix(id, "format.") {
				l.server[id] = p
			}
		}
	}
	layers := []Translation{host.Translations[tag.String()]}
	if at := slices.IndexFunc(Shipped, func(name string) bool { return sameBase(language.Make(name), tag) }); at >= 0 {
		maps.Copy(l.server, serverCatalogs()[Shipped[at]])
		maps.Copy(l.pages, pageCatalogs()[Shipped[at]])
		layers = slices.Insert(layers, 0, host.Translations[Shipped[at]])
	}
	nouns := map[string]Noun{}
	for _, layer := range layers {
		maps.Copy(nouns, layer.Words)
		maps.Copy(l.roles, layer.Roles)
		for id, source := range layer.Messages {
			if serverCatalogs()[english][id] != nil {
				l.server[id] = newPattern(source)
			} else {
				l.pages[id] = newPattern(source)
			}
		}
	}
	l.learnWords(host, nouns)
	return l
}

func sameBase(a, b language.Tag) bool {
	first, _ := a.Base()
	second, _ := b.Base()
	return first == second
}

// English is for staff, programs and anyone whose language is unknown. It has the host's words.
func (ls *Languages) English() *Language {
	if ls == nil {
		ls = usual()
	}
	return ls.list[0]
}

// Match is the language for the first preference that the product can meet, or else English. Each is a
// locale, the value of an Accept-Language header, or empty.
func (ls *Languages) Match(preferences ...string) *Language {
	if ls == nil {
		ls = usual()
	}
	for _, preference := range preferences {
		if len(preference) > maxPreferenceLength {
			continue
		}
		wanted, _, _ := language.ParseAcceptLanguage(preference)
		if len(wanted) == 0 {
			continue
		}
		if wanted[0] == pseudoTag {
			return ls.pseudo()
		}
		if _, at, confidence := ls.matcher.Match(wanted...); confidence != language.No {
			return ls.list[at]
		}
	}
	return ls.English()
}

// All lists the shipped languages and then the host's own, without the pseudo-language.
func (ls *Languages) All() []*Language { return ls.list }

// Tag is the language's BCP 47 tag.
func (l *Language) Tag() string { return l.orUsual().tag.String() }

func (l *Language) orUsual() *Language {
	if l == nil {
		return usual().English()
	}
	return l
}

// PageMessages is the ICU source of every message of the pages, in English where this language lacks it.
func (l *Language) PageMessages() map[string]string {
	sources := map[string]string{}
	if l.fallback != nil {
		sources = l.fallback.PageMessages()
	}
	for id, p := range l.pages {
		sources[id] = p.source
	}
	return sources
}

package messages

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

// translated is the catalogs of the server and of the pages, without the messages that stay in English.
func translated() map[string]map[string]catalog {
	return map[string]map[string]catalog{"server": readCatalogs("server"), "pages": readCatalogs("pages")}
}

func TestAShippedLanguageHasEveryMessageAndNoOther(t *testing.T) {
	t.Parallel()
	for folder, catalogs := range translated() {
		if tags := slices.Sorted(maps.Keys(catalogs)); !slices.Equal(tags, slices.Sorted(slices.Values(Shipped))) {
			t.Errorf("%s has the languages %v, and Shipped lists %v", folder, tags, Shipped)
		}
		for tag, c := range catalogs {
			for id := range catalogs[english] {
				if c[id] == nil {
					t.Errorf("%s/%s.json lacks %s", folder, tag, id)
				}
			}
			for id := range c {
				if catalogs[english][id] == nil {
					t.Errorf("%s/%s.json has %s, which English has not", folder, tag, id)
				}
			}
		}
	}
}

func TestATranslationHasThePlaceholdersOfItsEnglish(t *testing.T) {
	t.Parallel()
	all := translated()
	all["."] = map[string]catalog{english: readCatalog("english-only.json")}
	for folder, catalogs := range all {
		for tag, c := range catalogs {
			for id, p := range c {
				if err := checkReplacement(language.Make(tag), id, p.source); err != nil {
					t.Errorf("%s/%s.json, %s: %v", folder, tag, id, err)
					continue
				}
				needed, _ := offered(id)
				optional := extras(id, needed)
				used, _ := p.placeholders()
				for name := range needed {
					_, isUsed := used[name]
					if _, isOptional := optional[name]; !isUsed && !isOptional && !onlyCounts(id, name) {
						t.Errorf("%s/%s.json, %s: it leaves out %s", folder, tag, id, name)
					}
				}
			}
		}
	}
}

// onlyCounts reports whether English chooses a plural form by a number that it never shows. A language without
// plurals has no use for that number.
func onlyCounts(id, placeholder string) bool {
	original := serverCatalogs()[english][id]
	if original == nil {
		original = pageCatalogs()[english][id]
	}
	name := strings.TrimSuffix(placeholder, "}")
	return strings.Contains(original.source, name+", plural") && !strings.Contains(original.source, "#") &&
		!strings.Contains(original.source, name+", number") && !strings.Contains(original.source, "=")
}

func TestAnIDNamesOneMessage(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, name := range []string{"server/en.json", "pages/en.json", "english-only.json"} {
		for id := range readCatalog(name) {
			if seen[id] {
				t.Errorf("%s has %s, which another catalog has too", name, id)
			}
			seen[id] = true
		}
	}
}

func TestThePseudoLanguageIsEnglishAccentedAndAThirdLonger(t *testing.T) {
	t.Parallel()
	pseudo, plain := usual().Match("en-XA"), usual().English()
	for _, pair := range [][2]catalog{{pseudo.server, plain.server}, {pseudo.pages, plain.pages}} {
		for id, p := range pair[1] {
			want, _ := p.placeholders()
			if got, err := pair[0][id].placeholders(); err != nil || !maps.Equal(got, want) {
				t.Errorf("%s became %q: %v", id, pair[0][id].source, err)
			}
		}
	}
	m := New("refusal.join.alreadyMember", "groupName", "Acme")
	got, length := pseudo.Say(m), len(plain.Say(m))
	if grown := len([]rune(got)) - length; !strings.HasSuffix(got, " Acme.") || grown < length/4 || grown > length/2 ||
		strings.ContainsAny(strings.TrimSuffix(got, "Acme."), plainLetters) {
		t.Errorf("got %q", got)
	}
}

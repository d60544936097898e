package messages

import (
	"fmt"
	"strings"
	"unicode"

	icu "github.com/kaptinlin/messageformat-go/v1"
	"golang.org/x/text/language"
)

// pseudoTag names English with accents and a third more letters, in which untranslated and clipped text stands out.
var pseudoTag = language.MustParse("en-XA")

const plainLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var accentedLetters = []rune("åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")

func newPseudoLanguage(from *Language, host Host) *Language {
	l := &Language{
		tag: pseudoTag, numbers: from.numbers, fallback: from, roles: map[string]string{},
		server: pseudoCatalog(from.server), pages: pseudoCatalog(from.pages),
	}
	l.learnWords(host, nil)
	return l
}

func pseudoCatalog(from catalog) catalog {
	c := catalog{}
	for id, p := range from {
		tokens, _ := p.parsed()
		c[id] = newPattern(pseudoSource(tokens))
	}
	return c
}

// pseudoSource writes a message out again with only its text changed.
func pseudoSource(tokens []icu.Token) string {
	var source strings.Builder
	for _, token := range tokens {
		switch token := token.(type) {
		case *icu.Content:
			source.WriteString(pseudoText(token.Ctx.Text))
		case *icu.FunctionArg:
			source.WriteString("{" + token.Arg + ", " + token.Key)
			for _, style := range token.Param {
				source.WriteString("," + style.GetContext().Text)
			}
			source.WriteString("}")
		case *icu.Select:
			fmt.Fprintf(&source, "{%s, %s,", token.Arg, token.Type)
			if token.PluralOffset != nil {
				fmt.Fprintf(&source, " offset:%d", *token.PluralOffset)
			}
			for _, c := range token.Cases {
				fmt.Fprintf(&source, " %s {%s}", c.Key, pseudoSource(c.Tokens))
			}
			source.WriteString("}")
		default:
			source.WriteString(token.GetContext().Text)
		}
	}
	return source.String()
}

// pseudoText accents every letter outside tags, and doubles one for every three characters.
func pseudoText(text string) string {
	var out strings.Builder
	tags, owed := tagPattern.FindAllStringIndex(text, -1), 1
	for i, r := range text {
		if len(tags) > 0 && i >= tags[0][1] {
			tags = tags[1:]
		}
		at := strings.IndexRune(plainLetters, r)
		switch {
		case len(tags) > 0 && i >= tags[0][0]:
			out.WriteRune(r)
		case at < 0:
			out.WriteRune(r)
			owed++
		default:
			out.WriteRune(accentedLetters[at])
			if owed++; owed >= 3 {
				out.WriteRune(unicode.ToLower(accentedLetters[at]))
				owed -= 3
			}
		}
	}
	return out.String()
}

package messages

import (
	"fmt"
	"html"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	icu "github.com/kaptinlin/messageformat-go/v1"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var (
	withoutTags = strings.NewReplacer("<b>", "", "</b>", "")
	escapedTags = strings.NewReplacer("&lt;b&gt;", "<strong>", "&lt;/b&gt;", "</strong>")
	pluralForms = map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
	}
)

// Say words a message as plain text.
func (l *Language) Say(s Sayer) string { return l.orUsual().say(s.Says(), false) }

// HTML words a message with everything escaped, but for the catalog's own <b>.
func (l *Language) HTML(s Sayer) string { return l.orUsual().say(s.Says(), true) }

func (l *Language) say(m Message, asHTML bool) string {
	p := l.server[m.ID]
	if p == nil {
		if l.fallback != nil {
			return l.fallback.say(m, asHTML)
		}
		return m.ID
	}
	// Tests have parsed the shipped messages, and NewLanguages the host's.
	tokens, _ := p.parsed()
	w := writer{language: l, args: m.Args, asHTML: asHTML}
	w.write(tokens, 0)
	return w.text.String()
}

// A writer fills in a parsed message. The library's own formatter writes numbers alike in every language.
type writer struct {
	language *Language
	args     []any
	asHTML   bool
	text     strings.Builder
}

// write takes the count that # stands for.
func (w *writer) write(tokens []icu.Token, count int) {
	for _, token := range tokens {
		switch token := token.(type) {
		case *icu.Content:
			w.writeContent(token.Value)
		case *icu.PlainArg:
			w.writeValue(w.arg(token.Arg))
		case *icu.FunctionArg:
			value := w.arg(token.Arg)
			// A style, as in {rows, number, integer}, has English group the digits too.
			if number, ok := wholeNumber(value); ok && len(token.Param) > 0 {
				value = w.language.numbers.Sprint(number)
			}
			w.writeValue(value)
		case *icu.Octothorpe:
			w.writeValue(count)
		case *icu.Select:
			w.writeChoice(token, count)
		}
	}
}

func (w *writer) writeContent(content string) {
	switch {
	case w.asHTML:
		content = escapedTags.Replace(html.EscapeString(content))
	case strings.Contains(content, "<"):
		content = withoutTags.Replace(content)
	}
	w.text.WriteString(content)
}

func (w *writer) writeValue(value any) {
	text := w.language.format(value)
	if w.asHTML {
		text = html.EscapeString(text)
	}
	w.text.WriteString(text)
}

func (w *writer) writeChoice(choice *icu.Select, count int) {
	value := w.arg(choice.Arg)
	var keys []string
	if choice.Type == "select" {
		keys = []string{fmt.Sprint(value), "other"}
	} else {
		count, _ = wholeNumber(value)
		exact, rules := "="+strconv.Itoa(count), plural.Cardinal
		if choice.PluralOffset != nil {
			count -= *choice.PluralOffset
		}
		if choice.Type == "selectordinal" {
			rules = plural.Ordinal
		}
		keys = []string{exact, pluralForms[rules.MatchPlural(w.language.tag, max(count, -count), 0, 0, 0, 0)], "other"}
	}
	for _, key := range keys {
		if at := slices.IndexFunc(choice.Cases, func(c icu.SelectCase) bool { return c.Key == key }); at >= 0 {
			w.write(choice.Cases[at].Tokens, count)
			return
		}
	}
}

func (w *writer) arg(name string) any {
	for i := 0; i+1 < len(w.args); i += 2 {
		if w.args[i] == name {
			return w.args[i+1]
		}
	}
	return w.language.words[name]
}

func (l *Language) format(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case Role:
		return l.RoleName(string(value))
	case Quoted:
		escaped := strconv.Quote(string(value))
		return l.Say(New("format.quoted", "text", escaped[1:len(escaped)-1]))
	case time.Time:
		return l.Say(instantMessage(value))
	case And:
		return l.formatList(listAnd, value)
	case Or:
		return l.formatList(listOr, value)
	case Commas:
		return l.formatList(listComma, value)
	case Sentences:
		return l.formatList(listSentences, value)
	case Sayer:
		return l.Say(value)
	}
	// Programs and logs read the English too, so its digits are not grouped.
	if number, ok := wholeNumber(value); ok && l.tag != language.English {
		return l.numbers.Sprint(number)
	}
	return fmt.Sprint(value)
}

func wholeNumber(value any) (int, bool) {
	if v := reflect.ValueOf(value); v.CanInt() {
		return int(v.Int()), true
	}
	return 0, false
}

func (l *Language) formatList(joint string, values []any) string {
	var items []string
	for _, value := range values {
		if item := l.format(value); item != "" {
			items = append(items, item)
		}
	}
	return l.join(joint, items)
}

// join puts joint before the last item, and a comma between the others unless they are sentences.
func (l *Language) join(joint string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	text := items[0]
	for i, item := range items[1:] {
		id := joint
		if i < len(items)-2 && joint != listSentences {
			id = listComma
		}
		text = l.Say(New(id, "first", text, "last", item))
	}
	return text
}

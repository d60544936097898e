package messages

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	icu "github.com/kaptinlin/messageformat-go/v1"
	"golang.org/x/text/language"
)

// placeholders are a message's arguments and tags, such as {name} and <b>, each with what it is used as.
type placeholders map[string]usage

type usage string

const (
	asText   usage = ""
	asNumber usage = "number"
	asDate   usage = "date"
)

var (
	tagPattern = regexp.MustCompile(`<(/?)([A-Za-z][\w-]*)>`)
	// partOfWords matches the ids of the messages from which the host's words are worked out.
	partOfWords = regexp.MustCompile(`^(word|role|format)\.`)
)

// dateParts are there for a format of dates to choose from.
var dateParts = []string{"year", "month", "day", "paddedMonth", "paddedDay", "hour", "minute", "monthName"}

func (p *pattern) placeholders() (placeholders, error) {
	tokens, err := p.parsed()
	if err != nil {
		return nil, err
	}
	found := placeholders{}
	return found, found.collect(tokens)
}

func (found placeholders) collect(tokens []icu.Token) error {
	use := func(name string, as usage) { found["{"+name+"}"] = cmp.Or(as, found["{"+name+"}"]) }
	var openTags []string
	for _, token := range tokens {
		switch token := token.(type) {
		case *icu.Content:
			for _, tag := range tagPattern.FindAllStringSubmatch(token.Value, -1) {
				switch last := len(openTags) - 1; {
				case tag[1] == "":
					openTags, found[tag[0]] = append(openTags, tag[2]), asText
				case last < 0 || openTags[last] != tag[2]:
					return fmt.Errorf("%s closes nothing", tag[0])
				default:
					openTags = openTags[:last]
				}
			}
		case *icu.PlainArg:
			use(token.Arg, asText)
		case *icu.FunctionArg:
			as, known := map[string]usage{"number": asNumber, "date": asDate, "time": asDate}[token.Key]
			if !known {
				return fmt.Errorf("{%s, %s} must be a number, date or time", token.Arg, token.Key)
			}
			use(token.Arg, as)
		case *icu.Select:
			if token.Type == "select" {
				use(token.Arg, asText)
			} else {
				use(token.Arg, asNumber)
			}
			if !slices.ContainsFunc(token.Cases, func(c icu.SelectCase) bool { return c.Key == "other" }) {
				return fmt.Errorf("{%s, %s} needs the case other", token.Arg, token.Type)
			}
			for _, c := range token.Cases {
				if err := found.collect(c.Tokens); err != nil {
					return err
				}
			}
		}
	}
	if len(openTags) > 0 {
		return fmt.Errorf("<%s> is never closed", openTags[0])
	}
	return nil
}

// offered is what a translation of the message may use, apart from the host's words.
func offered(id string) (placeholders, error) {
	original := cmp.Or(serverCatalogs()[english][id], pageCatalogs()[english][id])
	if original == nil {
		return nil, errors.New("there is no such message")
	}
	found, err := original.placeholders()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(found, func(name string, _ usage) bool { return isWord(name) })
	maps.Copy(found, extras(id, found))
	return found, nil
}

// extras are the placeholders that a message is given for the sake of other languages, which may leave them out.
func extras(id string, used placeholders) placeholders {
	extra := placeholders{}
	if id == "format.day" || id == "format.instant" {
		for _, part := range dateParts {
			extra["{"+part+"}"] = asText
		}
	}
	if _, names := used["{people}"]; names && pageCatalogs()[english][id] == nil {
		extra["{peopleCount}"] = asNumber
	}
	return extra
}

func isWord(placeholder string) bool {
	_, found := usual().English().words[strings.Trim(placeholder, "{}")]
	return found
}

// checkReplacement refuses a message that asks for something that it won't be given. It may leave things out.
func checkReplacement(tag language.Tag, id, source string) error {
	available, err := offered(id)
	if err != nil {
		return err
	}
	if source == "" {
		return errors.New("it is empty; leave it out to keep the usual one")
	}
	used, err := newPattern(source).placeholders()
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(used)) {
		as, given := available[name]
		switch {
		case isWord(name) && partOfWords.MatchString(id):
			return fmt.Errorf("words, roles and formats can't use %s", name)
		case isWord(name) && hasArticle(name[1:]) && !sameBase(tag, language.English):
			return fmt.Errorf("%s has an English article, so only English can use it", name)
		case !given && !isWord(name):
			return fmt.Errorf("%s is not one of its placeholders, which are the product's words and %v",
				name, slices.Sorted(maps.Keys(available)))
		case used[name] != asText && used[name] != as:
			return fmt.Errorf("%s is not a %s", name, used[name])
		}
	}
	return nil
}

package messages

import (
	"errors"
	"fmt"
	"time"
)

// A Message is a sentence that has yet to be put in a language. The zero Message says nothing.
type Message struct {
	ID string
	// Args alternates names and values. A value is a string, a whole number, a bool, a time.Time, one of this
	// file's types, or a Sayer.
	Args []any
}

// New names a message of the server's catalogs, with the names and values of its arguments in turn.
func New(id string, args ...any) Message { return Message{id, args} }

// A Sayer has a Message to tell.
type Sayer interface{ Says() Message }

// Says is the message itself.
func (m Message) Says() Message { return m }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.ID == "" }

// Of is what an error says. One that is no Sayer has the same text in every language.
func Of(err error) Message {
	if sayer, ok := errors.AsType[sayingError](err); ok {
		return sayer.Says()
	}
	return Verbatim(err.Error())
}

// Verbatim is the same text in every language.
func Verbatim(text string) Message { return New("format.verbatim", "text", text) }

type sayingError interface {
	error
	Sayer
}

// String is the message in English and the usual words.
func (m Message) String() string { return usual().English().Say(m) }

// Role is the English name of a role, which each language may have its own for.
type Role string

// Quoted is text that a user wrote, to be shown between the language's quotation marks.
type Quoted string

// Excerpt is the first characters of text, quoted.
func Excerpt(text string, characters int) Quoted {
	return Quoted(fmt.Sprintf("%.*s", characters, text))
}

// Day is a calendar day, as 2027-01-31.
type Day string

// And, Or and Commas are lists of values: "a, b and c", "a, b or c" and "a, b, c". Sentences follow one another.
type (
	And       []any
	Or        []any
	Commas    []any
	Sentences []any
)

// The messages that join two items of a list.
const (
	listAnd       = "format.list.and"
	listOr        = "format.list.or"
	listComma     = "format.list.comma"
	listSentences = "format.list.sentences"
)

// Says is the sentences as one message.
func (s Sentences) Says() Message {
	if len(s) == 0 {
		return Message{}
	}
	return New("format.verbatim", "text", s)
}

// Items makes the values of a list.
func Items[T any](values []T) []any {
	items := make([]any, len(values))
	for i, value := range values {
		items[i] = value
	}
	return items
}

// Says is the day as its language writes it. Go has no calendar data, so each catalog spells out its own dates.
func (day Day) Says() Message {
	t, err := time.Parse(time.DateOnly, string(day))
	if err != nil {
		return Message{}
	}
	return New("format.day", dateArgs(t)...)
}

func instantMessage(t time.Time) Message { return New("format.instant", dateArgs(t.UTC())...) }

func dateArgs(t time.Time) []any {
	return []any{
		"year", t.Format("2006"), "month", t.Format("1"), "day", t.Format("2"),
		"paddedMonth", t.Format("01"), "paddedDay", t.Format("02"), "hour", t.Format("15"), "minute", t.Format("04"),
		"monthName", New("format.monthName", "month", t.Format("1")),
	}
}

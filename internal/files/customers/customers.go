// Package customers reads and writes the file of `seatwarden import` and `export`: JSON Lines, with one customer
// on each.
package customers

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// maxLine has room for a customer of a million people.
const maxLine = 512 << 20

// Line is a customer, or else the Problem that keeps the line from being read.
type Line struct {
	Number   int
	Customer seats.GroupImport
	Problem  string
}

// Read yields each line that isn't blank, and holds only that one in memory. An error ends it.
func Read(file io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, maxLine)
		number, begun := 1, false
		for ; lines.Scan(); number++ {
			text := bytes.TrimSpace(lines.Bytes())
			if len(text) == 0 {
				continue
			}
			if !begun {
				if err := checkFormat(text); err != nil {
					yield(Line{}, err)
					return
				}
			}
			if begun = true; !yield(parse(number, text), nil) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(Line{}, fmt.Errorf("line %d can't be read: %w", number, err))
		}
	}
}

var options = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(json.JoinUnmarshalers(
	json.UnmarshalFromFunc(readNumberAsText), json.UnmarshalFromFunc(readDate), json.UnmarshalFromFunc(readTime))))

// readNumberAsText takes a whole number for an id, as GraphQL does.
func readNumberAsText(in *jsontext.Decoder, text *string) error {
	if in.PeekKind() != '0' {
		return errors.ErrUnsupported
	}
	number, err := in.ReadValue()
	if *text = string(number); bytes.ContainsAny(number, ".eE") {
		return refusal.New(refusal.InvalidInput, "host.import.notTextOrNumber", "value", number)
	}
	return err
}

func readDate(in *jsontext.Decoder, date *seats.Date) error {
	var value any
	if err := json.UnmarshalDecode(in, &value); err != nil || value == nil {
		return err
	}
	return date.UnmarshalGQL(value)
}

// zones are the ways in which RFC 3339, Python and PostgreSQL write one.
var zones = []string{"Z07:00", "Z0700", "Z07"}

var errNoTime = refusal.New(refusal.InvalidInput, "host.import.timeWithoutZone")

// readTime needs a zone, since any other would be a guess.
func readTime(in *jsontext.Decoder, at *time.Time) (err error) {
	var text *string
	if err := json.UnmarshalDecode(in, &text); err != nil || text == nil {
		return err
	}
	for _, zone := range zones {
		if *at, err = time.Parse("2006-01-02T15:04:05"+zone, strings.Replace(*text, " ", "T", 1)); err == nil {
			return nil
		}
	}
	return errNoTime
}

func parse(number int, text []byte) Line {
	line := Line{Number: number}
	if err := json.Unmarshal(text, &line.Customer, options); err != nil {
		line.Problem = explain(err)
	}
	return line
}

var expected = map[reflect.Kind]string{
	reflect.String: "text", reflect.Int: "a whole number, with no quotes or point", reflect.Bool: "true or false",
	reflect.Slice: "a list", reflect.Struct: "an object",
}

// explain speaks of the file, where the decoder's errors speak of Go's types.
func explain(err error) string {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Sprintf("This is not JSON, at byte %d: %v. Write each customer as one object on one line, in UTF-8.",
			syntax.ByteOffset+1, syntax.Err)
	}
	wrong, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err.Error()
	case wrong.JSONPointer == "":
		return "This is not an object. Write each customer as one object on one line."
	case errors.Is(err, json.ErrUnknownName):
		return fmt.Sprintf("%s is not a field of an import.", wrong.JSONPointer)
	case refusal.CodeOf(wrong.Err) != "":
		return fmt.Sprintf("%s: %v", wrong.JSONPointer, wrong.Err)
	}
	return fmt.Sprintf("%s must be %s.", wrong.JSONPointer, expected[wrong.GoType.Kind()])
}

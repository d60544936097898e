package transport

import (
	jsonv1 "encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/99designs/gqlgen/graphql"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	// maxNesting is far beyond any input type, and keeps decoding off a deep stack.
	maxNesting = 32
	// A decoded value takes tens of bytes however short its JSON, so their number is bounded
	// too: by minValues, or by one for every bytesPerValue of a request that is larger still.
	minValues     = 250_000
	bytesPerValue = 12
)

var errNoQuery = errors.New("query is missing")

// uncounted decodes a request that is too short to hold too many values.
var uncounted = json.UnmarshalFromFunc(decodeValue)

// decodeRequest is the package's, once there is memory for the result.
func (c *claim) decodeRequest(data []byte) (*graphql.RawParams, error) {
	if refusal := c.decoding(data); refusal != nil {
		return nil, refusal
	}
	return decodeRequest(data)
}

// decodeRequest reads a GraphQL request. A *gqlerror.Error refuses the content of a well-formed
// request; any other error means that data is not a GraphQL request.
func decodeRequest(data []byte) (*graphql.RawParams, error) {
	var params graphql.RawParams
	if err := decodeJSON(data, &params); err != nil {
		return nil, err
	}
	if lacksQuery(&params) {
		return nil, errNoQuery
	}
	return &params, nil
}

func lacksQuery(params *graphql.RawParams) bool {
	return params.Query == "" && params.Extensions["persistedQuery"] == nil
}

// decodeJSON is json.Unmarshal within the limits, with errors in the request's terms rather than Go's.
func decodeJSON(data []byte, into any) error {
	unmarshalers := uncounted
	if values := max(minValues, len(data)/bytesPerValue); len(data) > values {
		unmarshalers = json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, value *any) error {
			if values--; values < 0 {
				return tooManyValues()
			}
			return decodeValue(decoder, value)
		})
	}
	err := json.Unmarshal(data, into, json.WithUnmarshalers(unmarshalers))
	if refusal, ok := errors.AsType[*gqlerror.Error](err); ok {
		return refusal
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if jsontext.Value(data).IsValid(jsontext.AllowInvalidUTF8(true)) {
			return badText(fieldAt(syntax.JSONPointer))
		}
		return fmt.Errorf("invalid JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("the JSON at %q has the wrong type", "/"+semantic.JSONPointer.LastToken())
	}
	return err
}

func tooManyValues() *gqlerror.Error {
	return Exceeded("max-values", "The request holds too many values. Split it into several.")
}

// decodeValue checks text, and gives a whole number as the int64 that gqlgen coerces. A json.Number
// would not do: gqlparser accepts one where a String is wanted.
func decodeValue(decoder *jsontext.Decoder, value *any) error {
	if decoder.StackDepth() > maxNesting {
		return Exceeded("max-depth", "The request's values are nested more than %d deep.", maxNesting)
	}
	if kind := decoder.PeekKind(); kind != '"' && kind != '0' {
		return errors.ErrUnsupported // the library decodes it
	}
	token, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	text := token.String()
	if token.Kind() == '"' {
		if *value = text; strings.Contains(text, "\x00") {
			return badText(fieldAt(decoder.StackPointer()))
		}
		return nil
	}
	if *value, err = strconv.ParseInt(text, 10, 64); err == nil {
		return nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return Invalid(fieldAt(decoder.StackPointer()), "The number %s is out of range.", text)
	}
	if *value = number; number == math.Trunc(number) && math.Abs(number) < 1<<53 {
		*value = int64(number)
	}
	return nil
}

// fieldAt is the last name on the way to a value, or "" for the document itself.
func fieldAt(pointer jsontext.Pointer) (field string) {
	for token := range pointer.Tokens() {
		if _, err := strconv.Atoi(token); err != nil && pointer != "/query" {
			field = token
		}
	}
	return field
}

// checkText refuses what PostgreSQL can't store as text.
func checkText(field, value string) *gqlerror.Error {
	if strings.Contains(value, "\x00") || !utf8.ValidString(value) {
		return badText(field)
	}
	return nil
}

func badText(field string) *gqlerror.Error {
	return Invalid(field, "Text must be valid UTF-8 and hold no NUL character.")
}

// appendResponse appends the response as JSON. Its data is already JSON and is copied unread;
// a request that was refused before execution has no data entry.
func appendResponse(dst []byte, response *graphql.Response) []byte {
	dst = append(dst, '{')
	if len(response.Errors) > 0 {
		dst = appendErrors(append(dst, `"errors":`...), response.Errors)
		if len(response.Data) == 0 {
			return append(dst, '}')
		}
		dst = append(dst, ',')
	}
	return append(append(append(dst, `"data":`...), response.Data...), '}')
}

func appendErrors(dst []byte, errs gqlerror.List) []byte {
	encoded, err := jsonv1.Marshal(errs)
	if err != nil {
		return appendErrors(dst, gqlerror.List{Errorf(Internal, "The error could not be encoded.")})
	}
	return append(dst, encoded...)
}

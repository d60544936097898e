package scim

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	scimerrors "github.com/elimity-com/scim/errors"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// An object is a JSON object: a request's body, a resource, or a complex value.
type object = map[string]any

func (c *call) readBody(w http.ResponseWriter, turn *shares.Turn) error {
	asked, control := time.Now(), http.NewResponseController(w)
	_ = control.SetReadDeadline(asked.Add(transferTimeout))
	raw, err := io.ReadAll(http.MaxBytesReader(w, c.memory.Meter(c.request.Body), c.MaxBodyBytes))
	turn.Waited(asked)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "",
			"A request may have at most %d bytes (max-body-bytes). Send a group's members in parts.", c.MaxBodyBytes)
	} else if shares.IsRefusal(err) || errors.Is(err, shares.ErrNoMemory) {
		return err
	} else if err != nil {
		return bad(scimerrors.ScimTypeInvalidSyntax, "The request's body did not arrive whole. Send it again.")
	}
	_ = control.SetReadDeadline(time.Time{})
	raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
	if !utf8.Valid(raw) {
		return bad(scimerrors.ScimTypeInvalidSyntax, "The body is not in UTF-8.")
	}
	if err := c.memory.Add(shares.DecodedSize(raw)); errors.Is(err, shares.ErrTooLarge) {
		return refuse(http.StatusRequestEntityTooLarge, "", "The body holds too many values. Send it in parts.")
	} else if err != nil {
		return err
	}
	if c.body, err = decode(raw); err != nil || c.body == nil {
		return bad(scimerrors.ScimTypeInvalidSyntax, "The body must be one JSON object%s.", whereBroken(err))
	}
	return nil
}

// memberBytes is what one member of a group takes in memory on the way into an answer.
const memberBytes = 200

// holdAnswer takes the memory for showing records. After a write it is too late to refuse, and there is only one.
func (c *call) holdAnswer(records []seats.Record, members map[int64][]member) error {
	if c.request.Method != http.MethodGet {
		return nil
	}
	var size int64
	for _, record := range records {
		size += shares.DecodedSize(record.Attributes) + shares.CopiesOfText*int64(len(record.Attributes))
		size += memberBytes * int64(len(members[record.ID]))
	}
	err := c.memory.Add(size)
	if errors.Is(err, shares.ErrTooLarge) {
		return bad(scimerrors.ScimTypeTooMany, "The answer would be too large. Ask with a smaller count.")
	}
	return err
}

// roomAfter is what is left of room once a value is written as JSON, at the least. It stops counting below zero,
// since one operation can put one long value in many places.
func roomAfter(value any, room int) int {
	switch value := value.(type) {
	case string:
		room -= len(value)
	case json.Number:
		room -= len(value) - 1
	case []any:
		for i := 0; i < len(value) && room >= 0; i++ {
			room = roomAfter(value[i], room)
		}
	case object:
		for key, item := range value {
			if room = roomAfter(item, room-len(key)); room < 0 {
				break
			}
		}
	}
	return room - 1
}

// decode keeps numbers as they were written.
func decode(raw []byte) (decoded object, err error) {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err = decoder.Decode(&decoded); err == nil && decoder.More() {
		err = errors.New("more than one value")
	}
	return decoded, err
}

func whereBroken(err error) string {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return ": " + syntax.Error()
	}
	return ""
}

// keyOf is the spelling that name has among an object's keys, or else name. SCIM's names have no case.
func keyOf(in object, name string) string {
	if _, exact := in[name]; !exact {
		for key := range in {
			if strings.EqualFold(key, name) {
				return key
			}
		}
	}
	return name
}

func field(in object, name string) any { return in[keyOf(in, name)] }

// text is empty for anything but a string.
func text(value any) string {
	s, _ := value.(string)
	return s
}

// listOf takes a single value for a list of one, as OneLogin sends emails.
func listOf(value any) []any {
	if list, ok := value.([]any); ok || value == nil {
		return list
	}
	return []any{value}
}

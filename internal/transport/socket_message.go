package transport

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	typeInit      = "connection_init"
	typePing      = "ping"
	typePong      = "pong"
	typeSubscribe = "subscribe"
	typeNext      = "next"
	typeError     = "error"
	typeComplete  = "complete"
)

// A socket keeps its credential, its language and its operations' ids, so all are bounded.
const (
	maxLanguageBytes   = 255
	maxIDBytes         = 255
	maxCredentialBytes = 16 << 10
)

// message is what a client sent.
type message struct {
	Type    string         `json:"type"`
	ID      string         `json:"id"`
	Payload jsontext.Value `json:"payload"`

	credential, acceptLanguage string // of connection_init

	params  *graphql.RawParams // of subscribe, unless refusal is set
	refusal *gqlerror.Error
}

// parseMessage fails for whatever the protocol answers with CloseBadRequest.
func parseMessage(data []byte, decode func([]byte) (*graphql.RawParams, error)) (*message, error) {
	m := &message{}
	// Bad text in a payload fails its operation, not the socket.
	if json.Unmarshal(data, m, jsontext.AllowInvalidUTF8(true)) != nil {
		return nil, errors.New("expected a JSON object with a type")
	}
	if m.Payload.Kind() == 'n' {
		m.Payload = nil
	}
	switch m.Type {
	case typeInit, typePing, typePong:
		if m.Payload != nil && (m.Payload.Kind() != '{' || !m.Payload.IsValid()) {
			return nil, errors.New("payload must be an object")
		}
		if m.Type == typeInit && m.Payload != nil {
			return m, m.parseInit()
		}
		return m, nil
	case typeSubscribe, typeComplete:
		if m.ID == "" || len(m.ID) > maxIDBytes {
			return nil, errors.New("id must have 1 to 255 bytes")
		}
		if m.Type == typeSubscribe {
			return m, m.parseRequest(decode)
		}
		return m, nil
	}
	return nil, errors.New("unexpected type")
}

func (m *message) parseInit() error {
	var payload struct {
		Authorization string `json:"authorization,case:ignore"`
		// AcceptLanguage is ignored unless it is a string.
		AcceptLanguage any `json:"accept-language,case:ignore"`
	}
	if json.Unmarshal(m.Payload, &payload) != nil || len(payload.Authorization) > maxCredentialBytes {
		return errors.New("authorization must be one string of at most 16 KB")
	}
	m.credential = strings.TrimSpace(payload.Authorization)
	if text, ok := payload.AcceptLanguage.(string); ok && len(text) <= maxLanguageBytes {
		m.acceptLanguage = text
	}
	return nil
}

func (m *message) parseRequest(decode func([]byte) (*graphql.RawParams, error)) error {
	if m.Payload == nil {
		return errors.New("payload is missing")
	}
	var err error
	m.params, err = decode(m.Payload)
	m.Payload = nil
	if errors.As(err, &m.refusal) {
		return nil
	}
	return err
}

// quoteID encodes an id once for all the messages of its operation.
func quoteID(id string) string {
	quoted, _ := jsontext.AppendQuote(nil, id) // decoding has made it valid UTF-8
	return string(quoted)
}

// appendMessage appends a whole websocket frame. Framing here, rather than in gorilla, lets many
// messages leave in one system call. quotedID and payload may be empty.
func appendMessage(dst []byte, kind, quotedID string, payload []byte) []byte {
	const typeKey, idKey, payloadKey = `{"type":"`, `,"id":`, `,"payload":`
	size := len(typeKey) + len(kind) + len(`"}`)
	if quotedID != "" {
		size += len(idKey) + len(quotedID)
	}
	if len(payload) > 0 {
		size += len(payloadKey) + len(payload)
	}

	// RFC 6455, section 5.2.
	dst = append(dst, finalFrame|websocket.TextMessage)
	switch {
	case size < 126:
		dst = append(dst, byte(size))
	case size <= math.MaxUint16:
		dst = binary.BigEndian.AppendUint16(append(dst, 126), uint16(size))
	default:
		dst = binary.BigEndian.AppendUint64(append(dst, 127), uint64(size))
	}

	dst = append(append(append(dst, typeKey...), kind...), '"')
	if quotedID != "" {
		dst = append(append(dst, idKey...), quotedID...)
	}
	if len(payload) > 0 {
		dst = append(append(dst, payloadKey...), payload...)
	}
	return append(dst, '}')
}

const finalFrame = 0x80

package transport

import (
	"encoding/json"
	"testing"
	"unicode/utf8"
)

func FuzzParseMessage(f *testing.F) {
	for _, seed := range []string{
		`{"type":"connection_init","payload":{"Authorization":"Bearer x"}}`,
		`{"type":"ping","payload":{"a":"\ud800"}}`,
		`{"type":"pong","payload":null}`,
		`{"type":"complete","id":"\"\u0000\ud800"}`,
		`{"id":"1","type":"subscribe","payload":{"query":"{a}","variables":{"a":[1,2.5,null,{"b":"\u0000"}]}}}`,
		`{"type":"subscribe","id":"1","payload":{"query":"{a}","operationName":null,"extensions":{"a":1e999}}}`,
		`{"type":"subscribe","type":"ping"}`, `null`, ``,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := parseMessage(data, decodeRequest)
		if err != nil {
			return
		}
		if !json.Valid(data) {
			t.Fatal("accepted what is not JSON")
		}
		if m.Type == typeSubscribe && (m.params == nil) == (m.refusal == nil) {
			t.Fatalf("subscribe has request %v and refusal %v", m.params, m.refusal)
		}

		// What is echoed to the client must make a valid text frame with the same id.
		var payload []byte
		if m.Type == typePing {
			payload = m.Payload
		}
		frame := appendMessage(nil, typePong, quoteID(m.ID), payload)
		body := frame[2+map[byte]int{126: 2, 127: 8}[frame[1]]:]
		var echo struct{ ID string }
		if err := json.Unmarshal(body, &echo); err != nil || !utf8.Valid(body) || echo.ID != m.ID {
			t.Fatalf("echoed %q for id %q: %v", body, m.ID, err)
		}
	})
}

package apitest

import (
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

// Stream is one subscription on a websocket of its own. Nothing is read until the test asks.
type Stream struct {
	client *Client
	Conn   *websocket.Conn
}

// Subscribe starts a subscription. The protocol doesn't say when one has begun, so to be sure of an
// event, subscribe with a cursor or wait for the first state.
func (c *Client) Subscribe(query string, variables V) *Stream {
	c.T.Helper()
	dialer := websocket.Dialer{Subprotocols: []string{"graphql-transport-ws"}, HandshakeTimeout: Patience}
	conn, response, err := dialer.Dial("ws"+strings.TrimPrefix(c.URL, "http")+"/graphql", nil)
	if err != nil {
		c.T.Fatal(err)
	}
	_ = response.Body.Close()
	c.T.Cleanup(func() { _ = conn.Close() })
	s := &Stream{client: c, Conn: conn}
	parameters := V{"authorization": "Bearer " + c.Token}
	if c.Language != "" {
		parameters["Accept-Language"] = c.Language
	}
	s.send(V{"type": "connection_init", "payload": parameters})
	s.expect("connection_ack")
	s.send(V{"type": "subscribe", "id": "1", "payload": V{"query": query, "variables": variables}})
	return s
}

// Watch subscribes to seatAssignmentChanged or membershipChanged from the group's present cursor.
func (c *Client) Watch(field, groupID, selection string) *Stream {
	c.T.Helper()
	return c.Resume(field, groupID, c.Cursor(groupID), selection)
}

// Resume is Watch from an earlier cursor.
func (c *Client) Resume(field, groupID, after, selection string) *Stream {
	c.T.Helper()
	return c.Subscribe(`subscription($id: ID!, $after: String) { `+field+`(groupId: $id, after: $after) {`+
		selection+`} }`,
		V{"id": groupID, "after": after})
}

func (s *Stream) send(message V) {
	s.client.T.Helper()
	if err := s.Conn.WriteJSON(message); err != nil {
		s.client.T.Fatal(err)
	}
}

// Read is the next message that isn't a ping, and is safe to call from one other goroutine.
func (s *Stream) Read() (gjson.Result, error) {
	for {
		_ = s.Conn.SetReadDeadline(time.Now().Add(Patience))
		_, raw, err := s.Conn.ReadMessage()
		if message := gjson.ParseBytes(raw); err != nil || message.Get("type").String() != "ping" {
			return message, err
		}
	}
}

func (s *Stream) expect(kind string) gjson.Result {
	s.client.T.Helper()
	message, err := s.Read()
	if err != nil || message.Get("type").String() != kind || message.Get("payload.errors").Exists() {
		s.client.T.Fatalf("got %s, %v; want a message of type %s", message.Raw, err, kind)
	}
	return message.Get("payload")
}

// Next is the next event.
func (s *Stream) Next() gjson.Result {
	s.client.T.Helper()
	return s.expect("next").Get("data.@values.0")
}

// Want fails the test unless the next event is this JSON.
func (s *Stream) Want(event string) {
	s.client.T.Helper()
	Want(s.client.T, s.Next(), event)
}

// WantClosed fails the test unless the socket is closed with this code before any other message.
func (s *Stream) WantClosed(code int) {
	s.client.T.Helper()
	if message, err := s.Read(); !websocket.IsCloseError(err, code) {
		s.client.T.Fatalf("got %s, %v; want the close code %d", message.Raw, err, code)
	}
}

// WantEnd fails the test unless the next message ends the subscription with this code.
func (s *Stream) WantEnd(code string) {
	s.client.T.Helper()
	if failure := s.expect("error"); failure.Get("0.extensions.code").String() != code {
		s.client.T.Fatalf("the subscription ended with %s, want %s", failure.Raw, code)
	}
}

package seatwarden

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// server stands in for Seatwarden where a test must choose the order of replies and events. The tests in
// test/clients use the real one. Everyone is allowed, and each group is its own customer but "unknown".
type server struct {
	*Client
	t      *testing.T
	events chan string
	// calls counts those for checks, and each waits for gate.
	calls  atomic.Int64
	gate   sync.Mutex
	status atomic.Int64
	// used gets the input of each recordUse.
	used chan string
}

// roles are everyone's.
var roles = []string{"VIEWER", "BILLING"}

func start(t *testing.T, options Options) *server {
	s := &server{t: t, events: make(chan string), used: make(chan string, 1000)}
	listener := httptest.NewServer(s)
	t.Cleanup(listener.Close)
	options.URL, options.Key = listener.URL, "key"
	if options.OnError == nil {
		options.OnError = func(error) {}
	}
	if options.Timeout == 0 {
		options.Timeout = time.Minute
	}
	var err error
	if s.Client, err = New(options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	s.send(`{"all": true}`)
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Query     string
		Variables map[string]json.RawMessage
	}
	body, _ := io.ReadAll(r.Body)
	_ = json.Unmarshal(body, &request)
	data := object{}
	switch {
	case s.status.Load() != 0:
		w.WriteHeader(int(s.status.Load()))
		return
	case strings.HasPrefix(request.Query, "subscription"):
		s.stream(w, r)
		return
	case strings.HasPrefix(request.Query, "mutation"):
		s.used <- string(request.Variables["input"])
	case strings.HasPrefix(request.Query, "query Roles"):
		data["roles"] = []object{{"key": "VIEWER"}, {"key": "EDITOR"}, {"key": "BILLING"}}
	default:
		s.calls.Add(1)
		s.gate.Lock()
		defer s.gate.Unlock()
	}
	for name, group := range request.Variables {
		if number, isGroup := strings.CutPrefix(name, "g"); isGroup {
			answer := object{"allowed": true, "reason": OK, "rootGroupId": group, "roles": roles, "plan": "Pro"}
			if string(group) == `"unknown"` {
				answer = object{"allowed": false, "reason": NotAMember}
			}
			data["c"+number] = answer
		}
	}
	_ = json.NewEncoder(w).Encode(object{"data": data})
}

func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", eventStream)
	for s.status.Load() == 0 && r.Context().Err() == nil {
		event := "{}"
		select {
		case event = <-s.events:
		case <-time.After(20 * time.Millisecond):
		}
		fmt.Fprintf(w, "event: next\ndata: {\"data\": {\"accessChanged\":\ndata: %s}}\n\n", event)
		w.(http.Flusher).Flush()
	}
}

// send returns once the client has applied an event.
func (s *server) send(event string) {
	marker := Question{GroupID: "marker"}
	s.cache.mu.Lock()
	s.cache.add(marker, &entry{answer: Answer{RootGroupID: marker.GroupID}})
	s.cache.mu.Unlock()
	s.events <- event
	s.events <- `{"rootGroupIds": ["marker"]}`
	s.until("the event arrives", func() bool { return !s.holds(marker) })
}

func (s *server) holds(q Question) bool { return s.cache.last(q, time.Now(), time.Hour) != nil }

func (s *server) until(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("gave up waiting until " + what)
		}
	}
}

func (s *server) check(q Question) Answer {
	s.t.Helper()
	answer, err := s.Check(s.t.Context(), q)
	if err != nil {
		s.t.Error(err)
	}
	return answer
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

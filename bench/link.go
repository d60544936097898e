package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"
)

// link stands between a browser and its servers, as a network with a delay and a limited rate would.
type link struct {
	bitsPerSecond int

	mutex     sync.Mutex
	roundTrip time.Duration
	// freeAt is when the last answer in the queue will have been sent.
	freeAt    time.Time
	exchanges []exchange
}

// exchange is a request that has had its answer.
type exchange struct {
	method, path   string
	sent, answered time.Time
	// bytes counts the answer's headers, and its body as it was packed.
	bytes int
}

// before puts the link in front of a server. A WebSocket passes untouched.
func (l *link) before(server http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") != "" {
			server.ServeHTTP(w, r)
			return
		}
		e, answer := exchange{method: r.Method, path: r.URL.Path, sent: time.Now()}, httptest.NewRecorder()
		l.travel()
		server.ServeHTTP(answer, r)
		for name, values := range answer.Header() {
			w.Header()[name] = values
			for _, value := range values {
				e.bytes += len(name + ": " + value + "\r\n")
			}
		}
		e.bytes += answer.Body.Len()
		l.transmit(e.bytes)
		l.travel()
		e.answered = time.Now()
		l.mutex.Lock()
		l.exchanges = append(l.exchanges, e)
		l.mutex.Unlock()
		w.WriteHeader(answer.Code)
		_, _ = io.Copy(w, answer.Body) // the browser may have left the page
	})
}

func (l *link) setRoundTrip(delay time.Duration) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.roundTrip = delay
}

// travel takes as long as the way there, or the way back.
func (l *link) travel() {
	l.mutex.Lock()
	oneWay := l.roundTrip / 2
	l.mutex.Unlock()
	time.Sleep(oneWay)
}

// transmit takes as long as sending does. Answers that are under way together take turns, in pieces.
func (l *link) transmit(bytes int) {
	const piece = 8 << 10
	for at := time.Now(); bytes > 0; bytes -= piece {
		l.mutex.Lock()
		if l.freeAt.After(at) {
			at = l.freeAt
		}
		at = at.Add(time.Duration(8*min(bytes, piece)) * time.Second / time.Duration(l.bitsPerSecond))
		l.freeAt = at
		l.mutex.Unlock()
		time.Sleep(time.Until(at))
	}
}

// between lists the exchanges that began and ended within a time, in the order of their answers.
func (l *link) between(from, to time.Time) []exchange {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(l.exchanges), func(e exchange) bool {
		return e.sent.Before(from) || e.answered.After(to)
	})
}

// roundTrips is the longest chain of requests in which each was sent after the last had its answer.
// A preflight and the request that it clears count as one, which begins with the preflight.
func roundTrips(exchanges []exchange) (most int) {
	place, asked := make([]int, len(exchanges)), map[string]time.Time{}
	for i, e := range exchanges {
		if e.method == http.MethodOptions {
			asked[e.path] = e.sent
			continue
		}
		if at, cleared := asked[e.path]; cleared && at.Before(e.sent) {
			e.sent = at
			delete(asked, e.path)
		}
		place[i] = 1
		for j, earlier := range exchanges[:i] {
			if earlier.answered.Before(e.sent) {
				place[i] = max(place[i], place[j]+1)
			}
		}
		most = max(most, place[i])
	}
	return most
}

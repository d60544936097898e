package main

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestALinkDelaysAnswersAndSharesItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &link{roundTrip: 100 * time.Millisecond, bitsPerSecond: 8_000_000}
		server := l.before(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusOK)
			must(w.Write(make([]byte, 100_000)))
		}))
		start := time.Now()
		var browser sync.WaitGroup
		for range 2 {
			request := httptest.NewRequest(http.MethodGet, "/", nil)
			browser.Go(func() { server.ServeHTTP(httptest.NewRecorder(), request) })
		}
		browser.Wait()
		if took := time.Since(start); took != 300*time.Millisecond {
			t.Errorf("two answers of 100 kB took %v", took)
		}
		if seen := l.between(start, time.Now()); len(seen) != 2 || seen[0].bytes != 100_000 {
			t.Errorf("the link saw %+v", seen)
		}
	})
}

func TestRoundTripsAreTheLongestChain(t *testing.T) {
	at := func(method, path string, sent, answered int64) exchange {
		return exchange{method: method, path: path, sent: time.UnixMilli(sent), answered: time.UnixMilli(answered)}
	}
	for name, c := range map[string]struct {
		exchanges []exchange
		want      int
	}{
		"side by side":      {[]exchange{at("GET", "/a", 0, 10), at("GET", "/b", 5, 15)}, 1},
		"one after another": {[]exchange{at("GET", "/a", 0, 10), at("GET", "/b", 5, 15), at("GET", "/c", 11, 21)}, 2},
		"a file that comes during a preflight": {
			[]exchange{at("GET", "/a", 0, 10), at("OPTIONS", "/q", 5, 15), at("POST", "/q", 16, 26)}, 1,
		},
		"a second query": {
			[]exchange{at("OPTIONS", "/q", 0, 10), at("POST", "/q", 11, 21), at("POST", "/q", 22, 32)}, 2,
		},
	} {
		if got := roundTrips(c.exchanges); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

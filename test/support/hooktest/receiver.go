// Package hooktest is a host's receiver of webhooks, on loopback.
package hooktest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// Secret signs the webhooks.
const Secret = "whsec_c2VhdHdhcmRlbi10ZXN0LXNlY3JldC0wMTIzNDU2Nzg5"

// Besides a status, a receiver can answer in these ways.
const (
	HangUp = -1
	Stall  = -2
)

// Delivery is one attempt to deliver an event.
type Delivery struct {
	gjson.Result
	ID     string
	Header http.Header
}

// Receiver verifies webhooks with the Standard Webhooks library.
type Receiver struct {
	t *testing.T
	// Flags point a server at it.
	Flags []string
	// Answer is the status that it gives, or HangUp or Stall.
	Answer atomic.Int64
	// Taken has what was answered with 204, and Failed the rest.
	Taken, Failed chan Delivery
}

// New runs a receiver until the test ends.
func New(t *testing.T, answer int64) *Receiver {
	r := &Receiver{t: t, Taken: make(chan Delivery, 10_000), Failed: make(chan Delivery, 10_000)}
	r.Answer.Store(answer)
	verifier, err := standardwebhooks.NewWebhook(Secret)
	apitest.Must(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err != nil {
			return
		}
		if err := verifier.Verify(body, request.Header); err != nil {
			t.Errorf("%s is not signed: %v", body, err)
		}
		answer, outcome := r.Answer.Load(), r.Failed
		if answer == http.StatusNoContent {
			outcome = r.Taken
		}
		outcome <- Delivery{gjson.ParseBytes(body), request.Header.Get("Webhook-Id"), request.Header}
		switch answer {
		case Stall:
			<-request.Context().Done()
		case HangUp:
			panic(http.ErrAbortHandler)
		case http.StatusTooManyRequests:
			w.Header().Set("Retry-After", "7200")
			w.WriteHeader(int(answer))
		default:
			w.WriteHeader(int(answer))
		}
	}))
	t.Cleanup(server.Close)
	r.Flags = []string{
		"--webhook-url=" + server.URL + "/hook?token=receiver-secret", "--webhook-secret=" + Secret,
	}
	return r
}

// Until returns the next delivery of this type.
func (r *Receiver) Until(kind string) Delivery {
	r.t.Helper()
	for {
		if d := apitest.Receive(r.t, r.Taken); d.Get("type").String() == kind {
			return d
		}
	}
}

// WantTypes fails unless the next deliveries are one group's whole log, of these types.
func (r *Receiver) WantTypes(kinds ...string) (first Delivery) {
	r.t.Helper()
	for i, kind := range kinds {
		d := apitest.Receive(r.t, r.Taken)
		apitest.Equal(r.t, d.Get("type").String(), kind)
		apitest.Equal(r.t, d.Get("data.sequence").Int(), int64(i+1))
		if i == 0 {
			first = d
		}
	}
	return first
}

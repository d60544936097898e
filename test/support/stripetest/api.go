package stripetest

import (
	"encoding/json"
	"net/http"
)

type object = map[string]any

// Fault is what goes wrong with one request.
type Fault int

// The faults. A request that hangs is answered by nothing until its sender gives up.
const (
	NoFault Fault = iota
	RateLimited
	Down
	HangsBefore
	HangsAfter
	// DropsAfter does what was asked, and answers as a proxy does that has lost Stripe.
	DropsAfter
)

// Fail has choose decide each request's fault; nil for none. It is called for one request at a time.
func (a *Account) Fail(choose func(*http.Request) Fault) (previous func(*http.Request) Fault) {
	defer a.lock()()
	previous, a.fault = a.fault, choose
	return previous
}

// Before has run called as each request arrives; nil for nothing. It may wait, while other requests are answered.
func (a *Account) Before(run func(*http.Request)) {
	defer a.lock()()
	a.before = run
}

type handler func(*http.Request) (status int, body object)

func (a *Account) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range map[string]handler{
		"GET /v1/subscriptions":            a.list,
		"GET /v1/subscriptions/{id}":       a.retrieve,
		"POST /v1/subscriptions/{id}":      a.update,
		"POST /v1/invoices/create_preview": a.preview,
		"POST /v1/invoices/{id}/void":      a.void,
		"GET /v1/subscription_items":       a.listItems,
		"GET /v1/products/{id}":            a.product,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			_ = r.ParseForm()
			unlock := a.lock()
			before := a.before
			unlock()
			if before != nil {
				before(r)
			}
			status, body := a.answer(r, handle)
			if status == 0 {
				<-r.Context().Done()
				return
			}
			w.WriteHeader(status)
			_ = json.NewEncoder(w).Encode(body)
		})
	}
	return mux
}

// answer has no status for a request that hangs.
func (a *Account) answer(r *http.Request, handle handler) (int, object) {
	defer a.lock()()
	a.requests = append(a.requests, request{r.Method, r.URL.RequestURI(), r.PostForm.Encode()})
	fault := NoFault
	if a.fault != nil {
		fault = a.fault(r)
	}
	switch {
	case r.Header.Get("Authorization") != "Bearer "+Key:
		return failure(http.StatusUnauthorized, "Invalid API Key provided: "+r.Header.Get("Authorization"))
	case fault == RateLimited:
		return failure(http.StatusTooManyRequests, "Too many requests.")
	case fault == Down:
		return failure(http.StatusInternalServerError, "Something went wrong.")
	case fault == HangsAfter:
		handle(r)
		return 0, nil
	case fault == DropsAfter:
		handle(r)
		return failure(http.StatusBadGateway, "Bad gateway.")
	case fault == HangsBefore:
		return 0, nil
	}
	return handle(r)
}

func failure(status int, message string) (int, object) { return coded(status, "", message) }

func coded(status int, code, message string) (int, object) {
	kind := "invalid_request_error"
	if status == http.StatusPaymentRequired {
		kind = "card_error"
	}
	return status, object{"error": object{"type": kind, "code": code, "message": message}}
}

// denial repeats the key, of which Stripe's own message has a part.
func denial(permission string) (int, object) {
	return failure(http.StatusForbidden, "The provided key '"+Key+"' does not have the required permissions. "+
		"Having the '"+permission+"' permission would allow this request to continue.")
}

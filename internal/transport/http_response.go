package transport

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/munnerz/goautoneg"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	mediaJSON    = "application/json"
	mediaGraphQL = "application/graphql-response+json"
	mediaStream  = "text/event-stream"
	// drainTime is how long the rest of a refused body is read and dropped. Closing at once would
	// reset the connection, and a client that is still sending would never see the refusal.
	drainTime = 5 * time.Second
)

// acceptance is what a request's Accept header allows.
type acceptance struct {
	best   string // empty when nothing that the server makes is acceptable
	json   string // the type for a response that is not a stream
	stream bool
}

func negotiate(r *http.Request) (accepted acceptance) {
	header := strings.ToLower(strings.Join(r.Header["Accept"], ","))
	for _, entry := range goautoneg.ParseAccept(cmp.Or(header, mediaJSON)) {
		mediaType := entry.Type + "/" + entry.SubType
		if mediaType == "*/*" || mediaType == "application/*" {
			mediaType = mediaJSON
		}
		if entry.Q > 0 && mediaType == mediaStream {
			accepted.best, accepted.stream = cmp.Or(accepted.best, mediaType), true
		} else if entry.Q > 0 && (mediaType == mediaJSON || mediaType == mediaGraphQL) {
			accepted.best, accepted.json = cmp.Or(accepted.best, mediaType), cmp.Or(accepted.json, mediaType)
		}
	}
	accepted.json = cmp.Or(accepted.json, mediaJSON)
	return accepted
}

var statuses = map[string]int{
	Unauthenticated: http.StatusUnauthorized,
	Forbidden:       http.StatusForbidden,
	Unavailable:     http.StatusServiceUnavailable,
	Internal:        http.StatusInternalServerError,
}

// refuse answers a request that did not run, and whose body may be unread.
func (x *exchange) refuse(errs ...*gqlerror.Error) {
	own, _ := errs[0].Err.(presentable) //nolint:errorlint // Only withStatus sets one, and wraps nothing.
	// GraphQL over HTTP wants 200 for a bad document under application/json, whose older clients read
	// no other response. Nor does an EventSource.
	status := http.StatusOK
	if x.accepted.best == mediaGraphQL {
		status = http.StatusBadRequest
	}
	switch status = cmp.Or(own.status, statuses[Code(errs)], status); status {
	case http.StatusUnauthorized:
		x.w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusServiceUnavailable:
		x.w.Header().Set("Retry-After", "1")
	case http.StatusTooManyRequests:
		x.w.Header().Set("Retry-After", fmt.Sprint(errs[0].Extensions["retryAfter"]))
	}
	drain := !x.bodyRead && x.r.ContentLength != 0 && x.control.EnableFullDuplex() == nil
	if drain {
		x.w.Header().Set("Connection", "close")
	}
	x.respond(status, &graphql.Response{Errors: errs})
	if drain && x.control.Flush() == nil && x.control.SetReadDeadline(time.Now().Add(drainTime)) == nil {
		_, _ = io.Copy(io.Discard, x.r.Body)
	}
}

func (x *exchange) respond(status int, response *graphql.Response) {
	response.Errors = x.server.inLanguage(x.ctx, response.Errors)
	mediaType, body := x.accepted.json, appendResponse(nil, response)
	if x.accepted.best == mediaStream && status == http.StatusOK {
		mediaType, body = mediaStream, appendLastEvent(nil, body)
	}
	x.setHeaders(mediaType).Set("Content-Length", strconv.Itoa(len(body)))
	x.w.WriteHeader(status)
	_ = x.write(body) // the client has gone, and there is nobody to tell
}

func (x *exchange) setHeaders(mediaType string) http.Header {
	header := x.w.Header()
	header.Set("Content-Type", mediaType+"; charset=utf-8")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	return header
}

// write gives each piece its own deadline, so that a long response can take a slow client any time.
func (x *exchange) write(data []byte) error {
	for piece := range slices.Chunk(data, batchBytes) {
		_ = x.control.SetWriteDeadline(time.Now().Add(x.server.WriteTimeout))
		if _, err := x.w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}

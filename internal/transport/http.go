package transport

import (
	"cmp"
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// readTimeout is how long a request body may take to arrive.
const readTimeout = 2 * time.Minute

// exchange is one HTTP request and its response.
type exchange struct {
	server   *Server
	w        http.ResponseWriter
	r        *http.Request
	control  *http.ResponseController
	accepted acceptance
	claim    claim
	bodyRead bool
	// ctx is the request's, with its language and, once known, its caller.
	ctx context.Context
}

// serve answers the request, or returns the errors that refuse it.
func (x *exchange) serve() gqlerror.List {
	s := x.server
	caller, err := s.Authenticate(x.ctx, s.Credential(x.r))
	if err != nil {
		return s.present(x.ctx, err)
	}
	x.ctx, x.claim = caller, s.newClaim(caller)
	defer x.claim.release()
	params, err := x.read()
	if err != nil {
		return gqlerror.List{unreadable(err)}
	}
	params.Headers = x.r.Header
	op, errs := s.prepare(&x.claim, params)
	switch {
	case errs != nil:
		return errs
	case op.kind() == ast.Subscription:
		return x.subscribe(op)
	case op.kind() == ast.Mutation && x.r.Method == http.MethodGet:
		// Any page or link scanner can send a GET.
		x.w.Header().Set("Allow", http.MethodPost)
		return gqlerror.List{withStatus(http.StatusMethodNotAllowed, Invalid("", "A mutation needs POST."))}
	}
	if err := x.claim.run(); err != nil {
		return gqlerror.List{err}
	}
	response := op.execute(op.ctx, op.request, &x.claim.memory)
	x.claim.sending(response)
	if len(response.Data) == 0 {
		return response.Errors
	}
	x.respond(http.StatusOK, response)
	return nil
}

func (x *exchange) read() (*graphql.RawParams, error) {
	mediaType, parameters, _ := mime.ParseMediaType(x.r.Header.Get("Content-Type"))
	inUTF8 := slices.Contains([]string{"", "utf-8", "utf8"}, strings.ToLower(parameters["charset"]))
	switch {
	case x.accepted.best == "":
		return nil, withStatus(http.StatusNotAcceptable,
			Invalid("", "Accept must allow %s, %s or %s.", mediaGraphQL, mediaJSON, mediaStream))
	case x.r.Method == http.MethodGet:
		return x.readURL()
	case x.r.Method != http.MethodPost:
		x.w.Header().Set("Allow", "GET, POST")
		return nil, withStatus(http.StatusMethodNotAllowed, Invalid("", "Use GET or POST."))
	case mediaType == "multipart/form-data" && inUTF8:
		return x.readUpload(parameters["boundary"])
	case mediaType != mediaJSON || !inUTF8:
		return nil, withStatus(http.StatusUnsupportedMediaType,
			Invalid("", "Content-Type must be application/json or multipart/form-data, in UTF-8."))
	}
	return x.readBody(x.server.MaxBodyBytes, x.server.bodyTooLarge, x.claim.decodeRequest)
}

func (x *exchange) readBody(
	limit int64, tooLarge func() *gqlerror.Error, decode func([]byte) (*graphql.RawParams, error),
) (*graphql.RawParams, error) {
	if x.r.ContentLength > limit {
		return nil, tooLarge()
	}
	// Deadlines are a safeguard that a ResponseWriter need not support.
	_ = x.control.SetReadDeadline(time.Now().Add(readTimeout))
	body, err := io.ReadAll(&claimingReader{from: x.r.Body, claim: &x.claim, limit: limit, tooLarge: tooLarge})
	if err != nil {
		return nil, err
	}
	x.bodyRead = true
	_ = x.control.SetReadDeadline(time.Time{})
	turn, refusal := x.claim.parse()
	if refusal != nil {
		return nil, refusal
	}
	defer turn.Done()
	return decode(body)
}

func (x *exchange) readURL() (*graphql.RawParams, error) {
	if int64(len(x.r.URL.RawQuery)) > x.server.MaxBodyBytes {
		return nil, x.server.bodyTooLarge()
	}
	if err := x.claim.grow(len(x.r.URL.RawQuery)); err != nil {
		return nil, err
	}
	query, err := url.ParseQuery(x.r.URL.RawQuery)
	if refusal := cmp.Or(
		x.claim.decoding([]byte(query.Get("variables"))), x.claim.decoding([]byte(query.Get("extensions"))),
	); refusal != nil {
		return nil, refusal
	}
	params := &graphql.RawParams{Query: query.Get("query"), OperationName: query.Get("operationName")}
	if variables := query.Get("variables"); variables != "" && err == nil {
		err = decodeJSON([]byte(variables), &params.Variables)
	}
	if extensions := query.Get("extensions"); extensions != "" && err == nil {
		err = decodeJSON([]byte(extensions), &params.Extensions)
	}
	if err == nil && lacksQuery(params) {
		err = errNoQuery
	}
	return params, err
}

func (s *Server) bodyTooLarge() *gqlerror.Error {
	return withStatus(http.StatusRequestEntityTooLarge,
		overLimit("max-body-bytes", messages.New("refusal.server.requestTooLarge", "bytes", s.MaxBodyBytes)))
}

// unreadable is the refusal for an error in reading or decoding a request.
func unreadable(err error) *gqlerror.Error {
	if coded, ok := errors.AsType[*gqlerror.Error](err); ok {
		return coded
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return withStatus(http.StatusRequestTimeout, saying(Unavailable, messages.New("refusal.server.requestTooSlow")))
	}
	return withStatus(http.StatusBadRequest, Invalid("", "This is not a GraphQL request: %s.", err))
}

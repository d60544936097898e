package seatwarden

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

var isKey = regexp.MustCompile(`^[!-~]+$`)

// Error is a refusal by the server.
type Error struct {
	// Code is one of the schema's ErrorCode values, such as UNAUTHENTICATED for a revoked key. It is empty
	// when something other than Seatwarden answered.
	Code    string
	Message string
}

func (e *Error) Error() string { return "seatwarden: " + e.Message }

func hasCode(err error, codes ...string) bool {
	var refusal *Error
	return errors.As(err, &refusal) && slices.Contains(codes, refusal.Code)
}

func refusesKey(err error) bool { return hasCode(err, "UNAUTHENTICATED", "FORBIDDEN") }

var errOutage = errors.New("seatwarden: the server can't be reached")

func outage(cause error) error { return fmt.Errorf("%w: %w", errOutage, cause) }

func isOutage(err error) bool { return errors.Is(err, errOutage) }

type object = map[string]any

// api makes GraphQL calls.
type api struct {
	endpoint, authorization string
	timeout                 time.Duration
	http                    *http.Client
	close                   func()
}

func newAPI(address *url.URL, options Options) *api {
	a := &api{
		endpoint:      strings.TrimSuffix(strings.TrimRight(address.String(), "/"), "/graphql") + "/graphql",
		authorization: "Bearer " + options.Key, timeout: options.Timeout, close: func() {},
		http: &http.Client{
			Transport: options.Transport,
			// Following a redirect would turn the POST into a GET.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	if options.Transport == nil {
		// HTTP/1.1, where a call that times out takes its dead connection with it.
		own := &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: 30 * time.Second}
		a.http.Transport, a.close = own, own.CloseIdleConnections
	}
	return a
}

func (a *api) post(ctx context.Context, accept, query string, variables object) (*http.Response, error) {
	body, err := json.Marshal(object{"query": query, "variables": variables})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{
		"Authorization": {a.authorization}, "Content-Type": {"application/json"}, "Accept": {accept},
		"User-Agent": {"seatwarden-go/" + Version},
	}
	response, err := a.http.Do(request)
	if err != nil {
		return nil, outage(err)
	}
	return response, nil
}

// call tries twice within its timeout, since one closed connection or one stopped node is no outage.
func call[T any](ctx context.Context, a *api, query string, variables object) (*T, error) {
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	attempt := func() (*T, error) {
		response, err := a.post(ctx, "application/json", query, variables)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		return read[T](response)
	}
	if data, err := attempt(); !isOutage(err) || ctx.Err() != nil {
		return data, err
	}
	return attempt()
}

func read[T any](response *http.Response) (*T, error) {
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, outage(err)
	}
	return decode[T](response.StatusCode, body)
}

// decode returns the data of a GraphQL response, or its error.
func decode[T any](status int, body []byte) (*T, error) {
	var result struct {
		Data   *T
		Errors []struct {
			Message    string
			Extensions struct{ Code string }
		}
	}
	readable := json.Unmarshal(body, &result) == nil
	if readable && len(result.Errors) == 0 && status == http.StatusOK && result.Data != nil {
		return result.Data, nil
	}
	refusal := &Error{Message: fmt.Sprintf("The URL answered with status %d and no GraphQL response.", status)}
	if readable && len(result.Errors) > 0 {
		refusal = &Error{Code: result.Errors[0].Extensions.Code, Message: result.Errors[0].Message}
	} else if status == http.StatusRequestEntityTooLarge {
		refusal.Code = "LIMIT_EXCEEDED"
	}
	if status >= http.StatusInternalServerError || status == http.StatusTooManyRequests ||
		hasCode(refusal, "UNAVAILABLE", "INTERNAL") {
		return nil, outage(errors.New(refusal.Message))
	}
	return nil, refusal
}

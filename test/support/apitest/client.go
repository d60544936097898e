package apitest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/tidwall/gjson"
)

// V is GraphQL variables, or an input object.
type V = map[string]any

// Client is one caller of the API.
type Client struct {
	T     testing.TB
	URL   string
	Token string
	// ID is the user's id; empty for the host.
	ID   string
	HTTP *http.Client
	// Language is sent as Accept-Language, unless it is empty.
	Language string
}

// Response is a GraphQL response.
type Response struct{ gjson.Result }

// Code is the first error's code, or empty.
func (r Response) Code() string { return r.Get("errors.0.extensions.code").String() }

// Texts is the values of a JSON list.
func Texts(list gjson.Result) (values []string) {
	for _, value := range list.Array() {
		values = append(values, value.String())
	}
	return values
}

// Send makes a request, and is safe to call from any goroutine.
func (c *Client) Send(query string, variables V) (Response, error) {
	body, err := json.Marshal(V{"query": query, "variables": variables})
	if err != nil {
		return Response{}, err
	}
	request, err := http.NewRequestWithContext(context.Background(), http.MethodPost, c.URL+"/graphql",
		bytes.NewReader(body))
	if err != nil {
		return Response{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Language != "" {
		request.Header.Set("Accept-Language", c.Language)
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer func() { _ = response.Body.Close() }()
	raw, err := io.ReadAll(response.Body)
	return Response{gjson.ParseBytes(raw)}, err
}

// Try makes a request that may be refused.
func (c *Client) Try(query string, variables V) Response {
	c.T.Helper()
	response, err := c.Send(query, variables)
	if err != nil {
		c.T.Fatal(err)
	}
	return response
}

// Do makes a request that must succeed, and returns the value of its first field.
func (c *Client) Do(query string, variables V) gjson.Result {
	c.T.Helper()
	response := c.Try(query, variables)
	if response.Get("errors").Exists() || !response.Get("data").Exists() {
		c.T.Fatalf("%s\nwith %.500s\nfailed: %s", query, fmt.Sprint(variables), response.Raw)
	}
	return response.Get("data.@values.0")
}

// Mutation is the document that calls a mutation with $input and selects these fields, if any.
func Mutation(name, selection string) string {
	if selection != "" {
		selection = "{" + selection + "}"
	}
	return fmt.Sprintf(`mutation($input: %s) { %s(input: $input) %s }`,
		schema.Mutation.Fields.ForName(name).Arguments[0].Type, name, selection)
}

// Mutate calls a mutation that must succeed.
func (c *Client) Mutate(name string, input V, selection string) gjson.Result {
	c.T.Helper()
	return c.Do(Mutation(name, selection), V{"input": input})
}

// Refused calls a mutation that must fail with this code, and returns the error.
func (c *Client) Refused(code, name string, input V) gjson.Result {
	c.T.Helper()
	selection := "__typename"
	if schema.Types[schema.Mutation.Fields.ForName(name).Type.Name()].IsLeafType() {
		selection = ""
	}
	response := c.Try(Mutation(name, selection), V{"input": input})
	if response.Code() != code {
		c.T.Fatalf("%s(%v) gave %s, want %s", name, input, response.Raw, code)
	}
	return response.Get("errors.0")
}

// Group selects fields of a group.
func (c *Client) Group(id, selection string) gjson.Result {
	c.T.Helper()
	return c.Do(`query($id: ID!) { group(id: $id) {`+selection+`} }`, V{"id": id})
}

// Cursor is the group's present position in its log.
func (c *Client) Cursor(groupID string) string {
	c.T.Helper()
	return c.Group(groupID, "cursor").Get("cursor").String()
}

// Settle waits until the group says that its jobs are done.
func (c *Client) Settle(groupID string) {
	c.T.Helper()
	Until(c.T, groupID+" has settled", func() bool { return c.Group(groupID, "settled").Get("settled").Bool() })
}

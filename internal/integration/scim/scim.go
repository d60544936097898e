// Package scim lets a customer's directory, such as Okta or Entra ID, manage its people over SCIM 2.0.
// It only translates: the rules are in internal/seats.
//
// The library supplies the schemas, the checks of values, the filter grammar, errors and discovery. Its
// routes for resources aren't used, since they refuse some of what directories send and never say why.
package scim

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"time"

	library "github.com/elimity-com/scim"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/directory"
)

// transferTimeout ends a call whose client has stopped sending or reading.
const transferTimeout = time.Minute

// Server answers everything under auth.ScimPath. The token says whose directory is calling.
type Server struct {
	Store        *store.Store
	Shares       *shares.Shares
	BaseURL      string
	MaxBodyBytes int64
}

// A call is one request of a directory whose token works.
type call struct {
	*Server
	request   *http.Request
	query     url.Values
	directory *directory.Directory
	// resourceType and id are those in the path. A collection's path has no id.
	resourceType resourceType
	id           string
	body         object
	memory       shares.Hold
}

// An answer without a body is 204 No Content.
type answer struct {
	status int
	body   object
}

type endpoint func(*call, context.Context) (answer, error)

// endpoints is keyed by method and path.
var endpoints = map[string]endpoint{
	"GET Users": (*call).list, "POST Users": (*call).putUser,
	"GET Users/id": (*call).get, "PUT Users/id": (*call).putUser,
	"PATCH Users/id": (*call).patchUser, "DELETE Users/id": (*call).deleteUser,

	"GET Groups": (*call).list, "POST Groups": (*call).putGroup,
	"GET Groups/id": (*call).get, "PUT Groups/id": (*call).putGroup,
	"PATCH Groups/id": (*call).patchGroup, "DELETE Groups/id": (*call).deleteGroup,
}

// Handler serves the endpoints and discovery.
func (s *Server) Handler() (http.Handler, error) {
	discovery, err := newDiscovery(s.BaseURL)
	return http.StripPrefix(auth.ScimPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.serve(w, r, discovery)
	})), err
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request, discovery library.Server) {
	w.Header().Set("Content-Type", "application/scim+json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	_, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	opened, err := s.Store.Directories.Open(r.Context(), strings.TrimSpace(token))
	if err != nil {
		s.present(r.Context(), w, err).write(w)
		return
	}
	ctx := auth.WithDirectory(r.Context(), opened.Top.RootID)
	collection, id, _ := strings.Cut(strings.Trim(r.URL.Path, "/"), "/")
	// Discovery takes no filter (RFC 7644, section 4), so each answer is small and needs no share.
	if r.Method == http.MethodGet && isDiscovery(collection) {
		r.URL.RawQuery = ""
		discovery.ServeHTTP(w, r)
		return
	}
	turn, err := s.Shares.Take(ctx, shares.Provision)
	if err != nil {
		s.present(ctx, w, err).write(w)
		return
	}
	defer turn.Done()

	c := &call{Server: s, request: r, directory: opened, resourceType: resourceTypes[collection], id: id}
	c.memory = s.Shares.Hold(ctx)
	defer c.memory.Release()
	result, err := c.run(ctx, w, turn, collection)
	noted := directory.Call{Method: r.Method, Path: c.pathToShow(collection), Status: result.status}
	if err != nil {
		failed := s.present(ctx, w, err)
		result, noted.Status, noted.Error = failed.answer(), failed.Status, failed.Detail
	}
	if err := opened.NoteCall(ctx, noted); err != nil && !store.Unavailable(err) {
		s.Store.Log.WarnContext(ctx, "a SCIM call could not be noted", "error", err)
	}
	defer turn.Waited(time.Now())
	result.write(w)
}

func (c *call) run(ctx context.Context, w http.ResponseWriter, turn *shares.Turn, collection string) (answer, error) {
	method, route := c.request.Method, collection
	if c.id != "" {
		route += "/id"
	}
	run, exists := endpoints[method+" "+route]
	if !exists {
		return answer{}, noEndpoint(collection, c.id)
	}
	var err error
	// A filter that was dropped for a bad escape would match everyone.
	if c.query, err = url.ParseQuery(strings.ReplaceAll(c.request.URL.RawQuery, ";", "%3B")); err != nil {
		return answer{}, badValue("The query is not properly percent-encoded.")
	}
	if method != http.MethodGet && method != http.MethodDelete {
		if err := c.readBody(w, turn); err != nil {
			return answer{}, err
		}
	}
	if method != http.MethodGet {
		return run(c, ctx)
	}
	var result answer
	err = c.Shares.List(ctx, turn, shares.Customer{ID: c.directory.Top.RootID, Path: c.directory.Top.FullPath},
		func() (err error) {
			result, err = run(c, ctx)
			return err
		})
	return result, err
}

// pathToShow leaves out whatever could be someone's name or address, since the last calls are stored.
func (c *call) pathToShow(collection string) string {
	switch kind := c.resourceType.kind; {
	case kind == "":
		return "/…"
	case c.id == "":
		return "/" + collection
	case kind.Number(c.directory.Top.RootID, c.id) == 0:
		return "/" + collection + "/…"
	}
	return "/" + collection + "/" + c.id
}

func (a answer) write(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTimeout))
	if a.status == http.StatusCreated {
		meta, _ := a.body["meta"].(object)
		w.Header().Set("Location", text(meta["location"]))
	}
	w.WriteHeader(a.status)
	if a.body != nil {
		_ = json.NewEncoder(w).Encode(a.body)
	}
}

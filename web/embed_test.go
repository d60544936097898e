package web_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/web"
)

func get(t *testing.T, path string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	nobody := func(*http.Request) (string, bool) { return "", true }
	web.Handler(product.Default(), nobody).ServeHTTP(response, request)
	return response
}

func TestOnlyPagesAreFound(t *testing.T) {
	t.Parallel()
	for path, want := range map[string]int{
		"/":                             http.StatusOK,
		"/sign-in?token=t":              http.StatusOK,
		"/invitations/accept?token=t":   http.StatusOK,
		"/graphiql":                     http.StatusOK,
		"/groups/a/-/group_members":     http.StatusOK,
		"/groups/a/b.js/-/usage_quotas": http.StatusOK,
		"/groups/a":                     http.StatusOK,
		"/groups/a/b/":                  http.StatusOK,
		"/groups/a/-/group_members/":    http.StatusOK,
		"/groups/a/-/other":             http.StatusNotFound,
		"/index.html":                   http.StatusNotFound,
		"/assets/":                      http.StatusNotFound,
		"/assets/gone.js":               http.StatusNotFound,
	} {
		response := get(t, path)
		if response.Code != want {
			t.Errorf("%s: status %d, want %d", path, response.Code, want)
		}
		if caching := response.Header().Get("Cache-Control"); strings.Contains(caching, "immutable") {
			t.Errorf("%s is cached for good: %s", path, caching)
		}
		if policy := response.Header().Get("Referrer-Policy"); policy != "no-referrer" {
			t.Errorf("%s: Referrer-Policy %q", path, policy)
		}
	}
}

func TestEachPageHasItsOwnNonce(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, path := range []string{"/", "/", "/graphiql", "/nowhere"} {
		response := get(t, path)
		policy := response.Header().Get("Content-Security-Policy")
		match := regexp.MustCompile(`script-src 'self'; style-src 'self' 'nonce-(\w+)';`).FindStringSubmatch(policy)
		if match == nil || strings.Contains(policy, "unsafe") {
			t.Fatalf("%s: policy %q", path, policy)
		}
		nonce := match[1]
		if seen[nonce] || !strings.Contains(response.Body.String(), `nonce="`+nonce+`"`) {
			t.Errorf("%s: nonce %s is repeated, or missing from the page", path, nonce)
		}
		seen[nonce] = true
	}
}

func TestScriptsAreCompressedAndCachedForGood(t *testing.T) {
	t.Parallel()
	script := regexp.MustCompile(`/assets/[^"]+\.js`).FindString(get(t, "/").Body.String())
	for accepted, want := range map[string]string{
		"gzip, deflate, br, zstd": "br", "br;q=0.5": "br", "gzip, br;q=0": "gzip", "gzip": "gzip", "identity": "",
	} {
		header := get(t, script, "Accept-Encoding", accepted).Header()
		if got := header.Get("Content-Encoding"); got != want {
			t.Errorf("accepting %s: encoding %q, want %q", accepted, got, want)
		}
		if !strings.Contains(header.Get("Cache-Control"), "immutable") || header.Get("Vary") != "Accept-Encoding" ||
			!strings.Contains(header.Get("Content-Type"), "javascript") {
			t.Errorf("accepting %s: headers %v", accepted, header)
		}
	}
}

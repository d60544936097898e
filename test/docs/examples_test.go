package docs

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// A page's examples run in order, as its reader would run them, against a server of their own.
// A JSON block that holds only "data" is the next event of the page's latest subscription or, on a page
// without one, the answer to its latest call.
func TestExamplesWork(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		r := &reader{t: t, dir: t.TempDir()}
		if strings.Contains(p.text, "continue from [Integrating]") {
			r.follow(parse(t, "docs/guides/integrating.md"))
		}
		r.follow(p)
	})
}

func (r *reader) follow(p page) {
	for _, b := range p.blocks {
		switch b.language {
		case "graphql":
			r.call(b.text)
		case "sh":
			r.typeIn(b.text)
		case "json":
			r.compare(b.text)
		case "yaml":
			r.saveProduct(b.text)
		case "js", "html":
			// test/conformance runs the recipes of docs/reference/clients.md.
			// Other fragments are what examples/host does.
			r.saveProgram(b.text)
		case "go":
			if !r.saveProgram(b.text) {
				r.t.Error("nothing checks a block of Go that doesn't start with its file's name")
			}
		case "", "text", "csv", "nginx", "ini":
			// Diagrams, output, sample data, and the configuration of other programs.
		default:
			r.t.Errorf("nothing checks a block of %s", b.language)
		}
	}
}

// reader follows one page.
type reader struct {
	t   *testing.T
	dir string
	// exports are the page's export commands so far.
	exports string
	host    *apitest.Client
	streams []*apitest.Stream
	answer  gjson.Result
}

// server is the one that the page has started with "&", or else a demo.
func (r *reader) server() *apitest.Client {
	if r.host == nil {
		server := apitest.Serve(r.t, nil, "demo", "--data-dir", r.t.TempDir(), "--service-key", apitest.ServiceKey)
		r.t.Cleanup(func() { server.Stop(syscall.SIGTERM) })
		r.host = apitest.NewClient(r.t, server.URL, apitest.ServiceKey)
	}
	return r.host
}

func (r *reader) call(document string) {
	// A reader is slower than the jobs that the last example caused.
	for _, id := range r.server().Do(`{ groups { nodes { id } } }`, nil).Get("nodes.#.id").Array() {
		r.host.Settle(id.Str)
	}
	if !strings.HasPrefix(document, "subscription") {
		r.answer = gjson.Parse(r.server().Try(document, nil).Raw)
		if r.answer.Get("errors").Exists() {
			r.t.Fatalf("%s got %s", document, r.answer.Raw)
		}
		return
	}
	r.streams = append(r.streams, r.server().Subscribe(document, nil))
	apitest.Until(r.t, "this is open: "+document, func() bool {
		return strings.Contains(r.metrics(), fmt.Sprintf("\nseatwarden_subscribers %d\n", len(r.streams)))
	})
}

func (r *reader) metrics() string { return r.host.Fetch(http.MethodGet, "/metrics", "").Text }

func (r *reader) compare(example string) {
	if !gjson.Valid(example) {
		r.t.Errorf("this is not JSON: %s", example)
	}
	switch {
	case gjson.Get(example, "@keys").Raw != `["data"]`:
	case len(r.streams) > 0:
		r.streams[len(r.streams)-1].Want(gjson.Get(example, "data.@values.0").Raw)
	default:
		apitest.Want(r.t, r.answer, example)
	}
}

var namesItsFile = regexp.MustCompile(`^// ([\w.]+\.(?:go|mjs))\n`)

// saveProgram writes a block whose first line names its file, for the page's commands to run.
func (r *reader) saveProgram(text string) (saved bool) {
	name := namesItsFile.FindStringSubmatch(text)
	if name != nil {
		apitest.Must(r.t, os.WriteFile(filepath.Join(r.dir, name[1]), []byte(text), 0o600))
	}
	return name != nil
}

// saveProduct writes a block to product.yaml, beside a logo, and loads it as a start would.
func (r *reader) saveProduct(text string) {
	for name, content := range map[string]string{"product.yaml": text, "logo.svg": "<svg/>"} {
		if err := os.WriteFile(filepath.Join(r.dir, name), []byte(content), 0o600); err != nil {
			r.t.Fatal(err)
		}
	}
	if _, err := product.Load(filepath.Join(r.dir, "product.yaml")); err != nil {
		r.t.Errorf("%v, in:\n%s", err, text)
	}
}

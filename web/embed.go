// Package web serves the pages, which are built from src into dist and embedded in the binary.
package web

import (
	"bytes"
	"crypto/rand"
	"embed"
	"html"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/seatwarden/seatwarden/internal/product"
)

//go:embed dist
var dist embed.FS

var (
	//go:embed dist/index.html
	appPage []byte
	//go:embed dist/graphiql.html
	graphiqlPage []byte
)

// noncePlaceholder is html.cspNonce in vite.config.ts.
const noncePlaceholder = "__CSP_NONCE__"

// namePlaceholder is in the titles of index.html and graphiql.html.
const namePlaceholder = "__PRODUCT_NAME__"

// pagePath matches the routes of src/App.tsx.
var pagePath = regexp.MustCompile(
	`^/(|sign-in|invitations/accept|join|demo|customers(/person)?|` +
		`groups((/[^-/][^/]*)+(/-/(group_members|usage_quotas|my_seats|settings))?)?)/?$`)

// compress packs what has no Brotli copy. It uses gzip alone: at the library's default levels, the
// scripts are larger with zstd. NewWrapper fails only on options out of range.
var compress, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false))

// Handler serves the pages, GraphiQL and their assets. A path that is none of these gets the
// app's own "not found" page, with status 404.
func Handler(p *product.Product, readersLocale ReadersLocale) http.Handler {
	named := func(page []byte) []byte {
		return bytes.ReplaceAll(page, []byte(namePlaceholder), []byte(html.EscapeString(p.Name)))
	}
	appPage, graphiqlPage := named(appPage), named(graphiqlPage)
	mux := http.NewServeMux()
	mux.Handle("GET /product.json", serveProduct(p, readersLocale))
	mux.Handle("GET /logo", serveLogo(p))
	mux.HandleFunc("GET /embed.js", serveEmbed)
	mux.HandleFunc("GET /assets/{name}", serveAsset)
	mux.HandleFunc("GET /graphiql", func(w http.ResponseWriter, _ *http.Request) {
		servePage(w, graphiqlPage, http.StatusOK)
	})
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		status := http.StatusNotFound
		if pagePath.MatchString(r.URL.Path) {
			status = http.StatusOK
		}
		servePage(w, appPage, status)
	})
	return compress(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Sign-in and invitation links carry their token in the address.
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, r)
	}))
}

// serveAsset lets browsers keep a file for good, since its name holds a hash of its content.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := "dist/assets/" + r.PathValue("name")
	if _, err := fs.Stat(dist, name); err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	// The build makes a Brotli copy of the files that a page needs first.
	if _, err := fs.Stat(dist, name+".br"); err == nil && acceptsBrotli(r) {
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Content-Encoding", "br")
		name += ".br"
	}
	http.ServeFileFS(w, r, dist, name)
}

func acceptsBrotli(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, parameters, _ := mime.ParseMediaType(coding); name == "br" {
			weight, err := strconv.ParseFloat(parameters["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}

// serveEmbed answers with the script that hosts load. It names the assets of this version, so it is not kept.
func serveEmbed(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeFileFS(w, r, dist, "dist/embed.js")
}

// servePage gives each response a nonce, which admits the style elements that the component
// library writes for the theme. Scripts get no such exception.
func servePage(w http.ResponseWriter, page []byte, status int) {
	nonce := rand.Text()
	w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; "+
		"style-src 'self' 'nonce-"+nonce+"'; img-src 'self' data:; font-src 'self' data:; "+
		"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(bytes.ReplaceAll(page, []byte(noncePlaceholder), []byte(nonce)))
}

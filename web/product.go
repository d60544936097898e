package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/product"
)

//go:embed logo.svg
var usualLogo []byte

type role struct {
	Key  string `json:"key"`
	Free bool   `json:"free"`
}

// productFile is the Product and the Catalog of src/api/product.ts, in one language.
type productFile struct {
	body []byte
	hash string
}

// edition says which productFile a request wants.
type edition struct {
	language *messages.Language
	// forBanners leaves out the messages that the banners element, which is on every page of the host, never shows.
	forBanners bool
}

func newProductFile(p *product.Product, e edition) productFile {
	l := e.language
	catalog := l.PageMessages()
	if e.forBanners {
		maps.DeleteFunc(catalog, func(id, _ string) bool {
			return !strings.HasPrefix(id, "callout.") && !strings.HasPrefix(id, "buy.")
		})
	}
	roles, roleNames := []role{}, map[string]string{}
	for _, r := range p.Roles.List {
		roles, roleNames[r.Key] = append(roles, role{r.Key, r.Free}), l.RoleName(r.Name)
	}
	body, _ := json.Marshal(map[string]any{
		"name": p.Name, "homeUrl": p.HomeURL, "shades": p.Shades(),
		"hasSubgroups": p.Words.Subgroup != "", "hasProjects": p.Words.Project != "",
		"roles": roles, "defaultRole": p.Roles.Of(p.Roles.Default).Key,
		"messages": catalog, "words": l.Words(), "roleNames": roleNames,
	})
	return productFile{body, fmt.Sprintf("%.12x", sha256.Sum256(body))}
}

// ReadersLocale is the locale of whoever is signed in, or "". With ok false, the request's token doesn't work.
type ReadersLocale func(*http.Request) (locale string, ok bool)

// serveProduct answers in the language of the lang parameter. Without one it is the reader's, else the browser's.
// Pages need the file before anyone is signed in.
func serveProduct(p *product.Product, readersLocale ReadersLocale) http.HandlerFunc {
	var files sync.Map // edition to productFile
	return func(w http.ResponseWriter, r *http.Request) {
		preferences := []string{r.URL.Query().Get("lang")}
		if preferences[0] == "" {
			locale, ok := readersLocale(r)
			if !ok {
				w.Header().Set("WWW-Authenticate", "Bearer")
				http.Error(w, http.StatusText(http.StatusUnauthorized), http.StatusUnauthorized)
				return
			}
			preferences = []string{locale, r.Header.Get("Accept-Language")}
		}
		wanted := edition{p.Languages.Match(preferences...), r.URL.Query().Get("part") == "banners"}
		kept, ok := files.Load(wanted)
		if !ok {
			kept, _ = files.LoadOrStore(wanted, newProductFile(p, wanted))
		}
		file, locale := kept.(productFile), p.Languages.Locale(preferences...)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Language", locale)
		w.Header().Set("Cache-Control", "private, no-cache")
		w.Header().Set("ETag", `W/"`+file.hash+"-"+locale+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.body))
	}
}

const initialLogo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">` +
	`<rect width="32" height="32" rx="8" fill="%s"/><text x="16" y="23" text-anchor="middle" fill="#fff" ` +
	`font-family="system-ui, sans-serif" font-size="20" font-weight="700">%s</text></svg>`

// serveLogo answers with the product's logo or, for one that has only a name, with its initial.
func serveLogo(p *product.Product) http.HandlerFunc {
	logo := p.Logo
	if logo.Bytes == nil {
		logo = product.Logo{Bytes: usualLogo, ContentType: "image/svg+xml"}
		if p.Named() {
			initial := string([]rune(strings.TrimSpace(p.Name))[0])
			logo.Bytes = fmt.Appendf(nil, initialLogo, p.Shades().Strong(), html.EscapeString(initial))
		}
	}
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", logo.ContentType)
		w.Header().Set("Cache-Control", "public, max-age=300")
		// An SVG that is opened by itself could run a script.
		w.Header().Set("Content-Security-Policy",
			"default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
		_, _ = w.Write(logo.Bytes)
	}
}

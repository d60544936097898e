package web

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/seatwarden/seatwarden/internal/product"
)

//go:embed logo.svg
var usualLogo []byte

type role struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	Free bool   `json:"free"`
}

// serveProduct answers with the Product of src/api/product.ts. Pages need it before anyone is signed in.
func serveProduct(p *product.Product) http.HandlerFunc {
	var roles []role
	for _, r := range p.Roles.List {
		roles = append(roles, role{r.Key, r.Name, r.Free})
	}
	description := map[string]any{
		"name": p.Name, "homeUrl": p.HomeURL, "shades": p.Shades(), "phrases": p.Phrases(),
		"hasSubgroups": p.Words.Subgroup != "", "hasProjects": p.Words.Project != "",
		"roles": roles, "defaultRole": p.Roles.Of(p.Roles.Default).Key,
	}
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-cache")
		_ = json.NewEncoder(w).Encode(description)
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

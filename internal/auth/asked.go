package auth

import (
	"crypto/rand"
	"net/http"
	"regexp"
	"strings"
)

// A browser that is sent to the host gets a random value twice: in a cookie, and at the end of return_to,
// which the host copies into the sign-in link. A link with the cookie's value was made for this browser.
// The cookie alone would not show that: a stranger could send it to the host first, then to their own link.
const (
	askedCookie  = "seatwarden_asked"
	askedSeconds = 3600
)

var askedSuffix = regexp.MustCompile(`[?&]asked=(\w+)$`)

// SendToSignIn sends a visitor who has no session to the host, and back to this page afterwards.
func (b *Browser) SendToSignIn(page http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if sessionOf(r) != "" || b.SignInURL == nil || SignedOut(r) {
			page.ServeHTTP(w, r)
		} else {
			b.sendToHost(w, r, r.URL.RequestURI())
		}
	})
}

// StartSignIn sends the browser to the host, for a page that has found its session gone.
func (b *Browser) StartSignIn(w http.ResponseWriter, r *http.Request) {
	returnTo := r.URL.Query().Get("return_to")
	if b.SignInURL == nil || !strings.HasPrefix(returnTo, "/") || strings.IndexAny(returnTo[1:], `/\`) == 0 {
		http.NotFound(w, r)
		return
	}
	b.sendToHost(w, r, returnTo)
}

func (b *Browser) sendToHost(w http.ResponseWriter, r *http.Request, returnTo string) {
	// Several tabs may be on their way at once.
	value := cookieOf(r, askedCookie)
	if value == "" {
		value = rand.Text()
	}
	b.setCookie(w, askedCookie, value, askedSeconds)
	joint := "?"
	if strings.Contains(returnTo, "?") {
		joint = "&"
	}
	target := *b.SignInURL
	query := target.Query()
	query.Set("return_to", returnTo+joint+"asked="+value)
	target.RawQuery = query.Encode()
	http.Redirect(w, r, target.String(), http.StatusFound)
}

// askedFor reports whether this browser asked for the sign-in link.
func (b *Browser) askedFor(r *http.Request, link string) (bool, error) {
	value := cookieOf(r, askedCookie)
	if value == "" {
		return false, nil
	}
	returnTo, err := b.Store.Credentials.LinkReturnTo(r.Context(), link)
	found := askedSuffix.FindStringSubmatch(returnTo)
	return found != nil && found[1] == value, err
}

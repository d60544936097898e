package auth

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
)

const (
	cookieName = "seatwarden_session"
	// signedOutCookie lasts from signing out until the next sign-in. While it is there no page leads to the
	// host by itself, since the host would sign the user straight back in.
	signedOutCookie  = "seatwarden_signed_out"
	signedOutSeconds = 365 * 24 * 3600
)

// Browser is sessions in a cookie, which a sign-in link begins.
type Browser struct {
	*Authenticator
	Links Links
	// Origins knows which origins may use the cookie.
	Origins *http.CrossOriginProtection
	// CrossSite lets pages on other sites send the cookie, for Origins to judge.
	CrossSite bool
	// SignInURL is the host's page for signed-out visitors, or nil.
	SignInURL *url.URL
}

// Credential is the request's Authorization header or else, from a trusted origin, its session.
func (b *Browser) Credential(r *http.Request) string {
	if header := r.Header.Get("Authorization"); header != "" {
		return header
	}
	// Checked as a POST, since a GET can read data here, and a websocket begins as one.
	asPost := &http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}
	if token := sessionOf(r); token != "" && b.Origins.Check(asPost) == nil {
		return "Bearer " + token
	}
	return ""
}

// sessionOf is the token in the request's cookie, or "".
func sessionOf(r *http.Request) string { return cookieOf(r, cookieName) }

func cookieOf(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// Require serves only requests with valid credentials, and puts their caller in the context. A named key
// or staff member needs one of the scopes.
func (b *Browser) Require(anyOf seats.Scopes, next func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, err := b.Authenticate(withPreference(r), b.Credential(r))
		if err == nil && CallerOf(ctx) == (seats.Caller{}) {
			err = errUnknown
		}
		if err == nil {
			err = CallerOf(ctx).Within(anyOf, "This address")
		}
		if err == nil {
			err = b.whileValid(ctx, func(ctx context.Context) error { return next(w, r.WithContext(ctx)) })
		}
		if err != nil {
			b.refuse(w, r.WithContext(ctx), err)
		}
	})
}

// whileValid cancels run when its credential expires or is revoked, since a reader can draw a download out for hours.
func (b *Browser) whileValid(ctx context.Context, run func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer b.Watch(ctx, func() { cancel(errUnknown) })()
	err := run(ctx)
	if err != nil && errors.Is(context.Cause(ctx), errUnknown) {
		return errUnknown
	}
	return err
}

var statuses = map[refusal.Code]int{
	refusal.Unauthenticated: http.StatusUnauthorized,
	refusal.Forbidden:       http.StatusForbidden,
	refusal.NotFound:        http.StatusNotFound,
	refusal.InvalidInput:    http.StatusBadRequest,
	refusal.LimitExceeded:   http.StatusBadRequest,
	refusal.Unavailable:     http.StatusServiceUnavailable,
}

func (b *Browser) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refused, limited := errors.AsType[*shares.Refusal](err)
	switch status := statuses[refusal.CodeOf(err)]; {
	case limited:
		w.Header().Set("Retry-After", strconv.Itoa(refused.Seconds()))
		b.sayError(w, r, http.StatusTooManyRequests, refused.Says())
	case status != 0:
		if status == http.StatusUnauthorized {
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		b.sayError(w, r, status, messages.Of(err))
	case store.Unavailable(err):
		b.sayError(w, r, http.StatusServiceUnavailable, messages.New("refusal.server.databaseAwayForPage"))
	default:
		b.Store.Log.ErrorContext(r.Context(), "a request failed", "path", r.URL.Path, "error", err)
		b.sayError(w, r, http.StatusInternalServerError, messages.New("refusal.server.internal"))
	}
}

func (b *Browser) sayError(w http.ResponseWriter, r *http.Request, status int, m messages.Message) {
	// The text depends on the caller and their language, and a cache may keep a 404 or a 410 unasked.
	w.Header().Set("Cache-Control", "no-store")
	http.Error(w, LanguageOf(withPreference(r), b.Store.Languages).Say(m), status)
}

func withPreference(r *http.Request) context.Context {
	return messages.WithPreference(r.Context(), r.Header.Get("Accept-Language"))
}

// SignIn spends a sign-in link, and ends the session that the browser had. It is a POST, because mail
// scanners open links.
func (b *Browser) SignIn(w http.ResponseWriter, r *http.Request) {
	var body struct {
		Token string
		// IfAsked leaves unspent, with status 204, a link that this browser did not ask for.
		IfAsked bool
	}
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<10)).Decode(&body); err != nil {
		b.sayError(w, r, http.StatusBadRequest, messages.New("host.signIn.badBody"))
		return
	}
	if body.IfAsked {
		if asked, err := b.askedFor(r, body.Token); err != nil {
			b.refuse(w, r, err)
			return
		} else if !asked {
			w.WriteHeader(http.StatusNoContent)
			return
		}
	}
	session, err := b.Store.Credentials.SpendLink(r.Context(), body.Token, sessionOf(r))
	switch {
	case err != nil:
		b.refuse(w, r, err)
	case session == nil:
		b.sayError(w, r, http.StatusGone, messages.New("refusal.signIn.linkSpent"))
	default:
		b.setCookie(w, cookieName, session.Token, max(1, int(session.ExpiresAt.Sub(b.Store.Now()).Seconds())))
		if SignedOut(r) {
			b.setCookie(w, signedOutCookie, "", -1)
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]string{"returnTo": askedSuffix.ReplaceAllString(session.ReturnTo, "")})
	}
}

// SignOut ends the browser's session.
func (b *Browser) SignOut(w http.ResponseWriter, r *http.Request) {
	if err := b.Store.Credentials.RevokeToken(r.Context(), sessionOf(r)); err != nil {
		b.refuse(w, r, err)
		return
	}
	b.setCookie(w, cookieName, "", -1)
	// Back may lead to the host's sign-in page, whose new link must then wait for a click.
	b.setCookie(w, askedCookie, "", -1)
	b.setCookie(w, signedOutCookie, "1", signedOutSeconds)
	w.WriteHeader(http.StatusNoContent)
}

// SignedOut reports whether the browser has signed out, and has not signed in since.
func SignedOut(r *http.Request) bool { return cookieOf(r, signedOutCookie) != "" }

func (b *Browser) setCookie(w http.ResponseWriter, name, value string, maxAge int) {
	w.Header().Set("Cache-Control", "no-store")
	cookie := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(string(b.Links), "https:"),
	}
	// Browsers drop a SameSite=None cookie that isn't Secure.
	if b.CrossSite && cookie.Secure {
		cookie.SameSite = http.SameSiteNoneMode
	}
	http.SetCookie(w, cookie)
}

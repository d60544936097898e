package auth

import (
	"net/http"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// ReadersLocale is the locale that a page's reader has, or "". Staff read English. It reports false for an
// Authorization header that doesn't work, so that an element gets a new token. A session that has ended is none.
func (b *Browser) ReadersLocale(r *http.Request) (locale string, ok bool) {
	ctx, err := b.Authenticate(r.Context(), b.Credential(r))
	if CallerOf(ctx).IsStaff() {
		return "en", true
	}
	return identityOf(ctx).locale, refusal.CodeOf(err) != refusal.Unauthenticated || r.Header.Get("Authorization") == ""
}

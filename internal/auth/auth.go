// Package auth finds out who is calling. Seatwarden keeps no passwords: callers hold the service key,
// a named key, a token that it issued, or a JWT of the host's.
package auth

import (
	"context"
	"crypto/subtle"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/integration/hosttoken"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/credentials"
)

var errUnknown = refusal.New(refusal.Unauthenticated, "refusal.signIn.unknownToken")

// Authenticator turns credentials into callers.
type Authenticator struct {
	Store *store.Store
	// KeyHashes are those of the service keys, of which there are several during a rotation.
	KeyHashes [][]byte
	// HostTokens is nil unless the host's JWTs are accepted.
	HostTokens *hosttoken.Verifier

	watches watches
}

// identity is what a key or token proves.
type identity struct {
	caller seats.Caller
	token  string
	// keyID is that of a named key, or of the one that made the token.
	keyID string
	// expires is by the real clock, and zero for a key.
	expires time.Time
	locale  string
}

type identityKey struct{}

func identityOf(ctx context.Context) identity {
	who, _ := ctx.Value(identityKey{}).(identity)
	return who
}

// CallerOf is the caller that Authenticate put in ctx; without one, the zero Caller.
func CallerOf(ctx context.Context) seats.Caller { return identityOf(ctx).caller }

// LanguageOf is the language that the request asked for, else the calling user's, else English. A list
// that begins with * puts the user's first, which an element asks for before it knows whether they have one.
func LanguageOf(ctx context.Context, languages *messages.Languages) *messages.Language {
	asked, own := messages.PreferenceOf(ctx), identityOf(ctx).locale
	if others, ok := strings.CutPrefix(asked, "*,"); ok {
		return languages.Match(own, others)
	}
	return languages.Match(asked, own)
}

// Authenticate checks the value of an Authorization header, and adds its caller to ctx. No credential
// is no error: that caller may only introspect.
func (a *Authenticator) Authenticate(ctx context.Context, credential string) (context.Context, error) {
	if credential == "" {
		return ctx, nil
	}
	scheme, token, _ := strings.Cut(strings.TrimSpace(credential), " ")
	token = strings.TrimSpace(token)
	if !strings.EqualFold(scheme, "Bearer") || token == "" {
		return ctx, errUnknown
	}
	who, err := a.identify(ctx, token)
	if err != nil {
		return ctx, err
	}
	who.token = token
	return context.WithValue(ctx, identityKey{}, who), nil
}

// identify knows every kind of credential. It decides about new requests and open connections alike.
func (a *Authenticator) identify(ctx context.Context, token string) (identity, error) {
	hash := credentials.Hash(token)
	if slices.ContainsFunc(a.KeyHashes, func(key []byte) bool { return subtle.ConstantTimeCompare(key, hash) == 1 }) {
		return identity{caller: seats.ServiceKey}, nil
	}
	if a.HostTokens != nil && strings.Count(token, ".") == 2 {
		return a.identifyJWT(ctx, token)
	}
	if strings.HasPrefix(token, credentials.KeyPrefix) {
		key, err := a.Store.Credentials.KeyCaller(ctx, token)
		if err == nil && key.KeyID == "" {
			err = errUnknown
		}
		return identity{caller: key, keyID: key.KeyID}, err
	}
	session, err := a.Store.Credentials.SessionOf(ctx, token)
	if err == nil && session == (credentials.Session{}) {
		err = errUnknown
	}
	expires := time.Now().Add(session.ExpiresAt.Sub(a.Store.Now()))
	return identity{caller: session.Caller(), keyID: session.KeyID, expires: expires, locale: session.Locale}, err
}

func (a *Authenticator) identifyJWT(ctx context.Context, token string) (identity, error) {
	claims, err := a.HostTokens.Verify(ctx, token)
	if errors.Is(err, hosttoken.ErrUnavailable) {
		return identity{}, refusal.New(refusal.Unavailable, "refusal.signIn.keysUnavailable")
	} else if err != nil {
		return identity{}, refusal.New(refusal.Unauthenticated, "refusal.signIn.jwtRefused", "cause", err)
	}
	user, err := a.Store.Credentials.HolderOf(ctx, claims.Subject)
	switch {
	case err != nil:
	case !user.Exists:
		err = refusal.New(refusal.Unauthenticated, "refusal.signIn.jwtUnknownUser")
	case user.TokensRevokedAt != nil && !claims.IssuedAt.After(*user.TokensRevokedAt):
		err = refusal.New(refusal.Unauthenticated, "refusal.signIn.jwtRevoked")
	}
	return identity{caller: seats.Caller{UserID: claims.Subject}, expires: claims.Expires, locale: user.Locale}, err
}

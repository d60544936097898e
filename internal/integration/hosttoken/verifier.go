// Package hosttoken verifies the JWTs that the host issues to its own users.
package hosttoken

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// ErrUnavailable means that a token could not be judged, because its key is not among those
// already known and the host's endpoint is failing. The same token may work later.
var ErrUnavailable = errors.New("the host's signing keys can't be fetched")

var errSignature = errors.New("the token is not signed by any of the host's keys")

// With a symmetric algorithm, anyone who can read the published keys could sign.
var algorithms = []jose.SignatureAlgorithm{
	jose.RS256, jose.RS384, jose.RS512, jose.PS256, jose.PS384, jose.PS512,
	jose.ES256, jose.ES384, jose.ES512, jose.EdDSA, algEd25519,
}

// clockSkew is how far the host's clock may run ahead before its fresh tokens are refused.
const clockSkew = time.Minute

// A Verifier checks tokens against the keys that the host publishes. It is safe for concurrent use.
type Verifier struct {
	keys     *keyCache
	expected jwt.Expected
}

// New returns a Verifier that keeps its keys fresh until ctx ends. It does not wait for the
// endpoint, so the server can start before the host does.
func New(ctx context.Context, jwksURL, issuer, audience string, log *slog.Logger) (*Verifier, error) {
	return newVerifier(ctx, jwksURL, issuer, audience, defaultPace, log)
}

func newVerifier(
	ctx context.Context, jwksURL, issuer, audience string, pace pace, log *slog.Logger,
) (*Verifier, error) {
	if !seats.IsWebURL(jwksURL) {
		return nil, errors.New("the JWKS URL must look like https://host/.well-known/jwks.json")
	}
	if issuer == "" || audience == "" {
		return nil, errors.New("a JWKS URL needs both a JWT issuer and a JWT audience")
	}
	return &Verifier{
		keys:     watchKeys(ctx, jwksURL, pace, log),
		expected: jwt.Expected{Issuer: issuer, AnyAudience: jwt.Audience{audience}},
	}, nil
}

// Claims is what a good token says.
type Claims struct {
	Subject string
	// IssuedAt is zero for a token without iat.
	IssuedAt, Expires time.Time
}

// Verify returns the token's claims. An error that is not ErrUnavailable means that the token is bad.
func (v *Verifier) Verify(ctx context.Context, token string) (Claims, error) {
	parsed, err := jwt.ParseSigned(token, algorithms)
	if err != nil {
		return Claims{}, errors.New("the token is not a JWT signed with an RSA, ECDSA or Ed25519 key")
	}
	claims, err := signedClaims(parsed, v.keys.current())
	if errors.Is(err, errSignature) {
		keys, fetchErr := v.keys.refreshed(ctx)
		claims, err = signedClaims(parsed, keys)
		if errors.Is(err, errSignature) && fetchErr != nil {
			err = fmt.Errorf("%w: %w", ErrUnavailable, fetchErr)
		}
	}
	if err == nil {
		err = v.check(claims)
	}
	if err != nil {
		return Claims{}, err
	}
	return Claims{Subject: claims.Subject, IssuedAt: claims.IssuedAt.Time(), Expires: claims.Expiry.Time()}, nil
}

// tokenClaims are the registered claims, and those of some providers.
type tokenClaims struct {
	jwt.Claims
	ClientID        any `json:"client_id"`
	AuthorizedParty any `json:"azp"`
	// SessionStatus is Clerk's, and "pending" while the user still has a step of signing in to do.
	SessionStatus any `json:"sts"`
}

// audience is aud or, only without one, the application: Cognito's access tokens have just client_id,
// and Clerk's session tokens just azp.
func (c tokenClaims) audience() (audience jwt.Audience) {
	if len(c.Audience) > 0 {
		return c.Audience
	}
	for _, claim := range []any{c.ClientID, c.AuthorizedParty} {
		if application, ok := claim.(string); ok {
			audience = append(audience, application)
		}
	}
	return audience
}

func signedClaims(token *jwt.JSONWebToken, keys []jose.JSONWebKey) (tokenClaims, error) {
	header := token.Headers[0]
	var claims tokenClaims
	for _, key := range keys {
		named := header.KeyID == "" || key.KeyID == header.KeyID
		suited := key.Algorithm == "" || sameAlgorithm(key.Algorithm, header.Algorithm)
		if !named || !suited || token.Claims(verificationKey(key)) != nil {
			continue
		}
		if token.UnsafeClaimsWithoutVerification(&claims) != nil {
			return claims, errors.New("the token's claims are malformed")
		}
		return claims, nil
	}
	return claims, errSignature
}

func (v *Verifier) check(claims tokenClaims) error {
	switch {
	case claims.Expiry == nil:
		return errors.New("the token has no exp claim")
	case !time.Now().Before(claims.Expiry.Time()):
		return errors.New("the token has expired")
	case claims.SessionStatus == "pending":
		return errors.New("the token's session is pending, so its user has not finished signing in")
	case claims.Subject == "":
		return errors.New("the token has no sub claim")
	case strings.ContainsRune(claims.Subject, 0):
		return errors.New("the token's sub claim has a NUL in it")
	}
	claims.Audience = claims.audience()
	return claims.ValidateWithLeeway(v.expected, clockSkew)
}

package hosttoken

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"go.uber.org/goleak"

	"github.com/seatwarden/seatwarden/test/support/issuertest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	eager   = pace{poll: time.Hour, timeout: time.Minute}
	patient = pace{poll: time.Hour, cooldown: time.Hour, timeout: time.Minute}
)

func trust(t *testing.T, host *issuertest.Issuer, pace pace) *Verifier {
	t.Helper()
	v, err := newVerifier(t.Context(), host.JWKSURL, host.Name, host.Audience, pace, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func verdict(ctx context.Context, v *Verifier, token string) string {
	switch claims, err := v.Verify(ctx, token); {
	case errors.Is(err, ErrUnavailable):
		return "unavailable"
	case err != nil:
		return "refused"
	default:
		return claims.Subject
	}
}

func want(t *testing.T, v *Verifier, token, wanted string) {
	t.Helper()
	if got := verdict(t.Context(), v, token); got != wanted {
		t.Errorf("got %s, want %s", got, wanted)
	}
}

func TestEachKindOfPublicKeyGivesTheSubjectAndExpiry(t *testing.T) {
	host := issuertest.New(t)
	rsaKey, _ := rsa.GenerateKey(rand.Reader, 2048)
	_, edKey, _ := ed25519.GenerateKey(rand.Reader)
	claims := host.Claims("ana")
	claims["aud"], claims["iat"] = []string{"other", host.Audience}, time.Now().Add(20*time.Second).Unix()
	tokens := []string{host.Sign(claims)}
	for _, key := range []jose.JSONWebKey{
		{Key: rsaKey, KeyID: "r", Algorithm: "RS256"}, {Key: edKey, Algorithm: "EdDSA"},
	} {
		host.Use(key)
		tokens = append(tokens, host.Sign(claims))
	}
	v, err := New(t.Context(), host.JWKSURL, host.Name, host.Audience, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	for _, token := range tokens {
		got, err := v.Verify(t.Context(), token)
		if got.Subject != "ana" || got.Expires.Unix() != claims["exp"] {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestAWrongOrMissingClaimIsRefused(t *testing.T) {
	host := issuertest.New(t)
	v := trust(t, host, patient)
	for name, values := range map[string][]any{
		"exp": {nil, time.Now().Unix() - 1, "soon"}, "nbf": {time.Now().Unix() + 600},
		"iss": {nil, "other"}, "aud": {nil, "other"}, "sub": {nil, "", 7}, "sts": {"pending"},
	} {
		for _, value := range values {
			t.Run(fmt.Sprint(name, "=", value), func(t *testing.T) {
				claims := host.Claims("ana")
				claims[name] = value
				if value == nil {
					delete(claims, name)
				}
				want(t, v, host.Sign(claims), "refused")
			})
		}
	}
}

func TestAnActiveSessionOfClerksIsAccepted(t *testing.T) {
	host := issuertest.New(t)
	claims := host.Claims("ana")
	claims["sts"] = "active"
	want(t, trust(t, host, patient), host.Sign(claims), "ana")
}

func TestTheApplicationStandsInOnlyForAMissingAudience(t *testing.T) {
	host := issuertest.New(t)
	v, ours := trust(t, host, patient), host.Audience
	for _, c := range []struct {
		claims map[string]any
		want   string
	}{
		{map[string]any{"client_id": ours, "token_use": "access"}, "ana"},
		{map[string]any{"azp": ours}, "ana"},
		{map[string]any{"aud": ours, "azp": "other", "client_id": 7}, "ana"},
		{map[string]any{"client_id": "other", "azp": "other"}, "refused"},
		{map[string]any{"aud": "other", "client_id": ours, "azp": ours}, "refused"},
	} {
		t.Run(fmt.Sprint(c.claims), func(t *testing.T) {
			claims := host.Claims("ana")
			delete(claims, "aud")
			maps.Copy(claims, c.claims)
			want(t, v, host.Sign(claims), c.want)
		})
	}
}

func TestAnEd25519KeySignsUnderEitherName(t *testing.T) {
	_, key, _ := ed25519.GenerateKey(rand.Reader)
	_, strangers, _ := ed25519.GenerateKey(rand.Reader)
	for _, published := range []string{"", "EdDSA", "Ed25519"} {
		host := issuertest.New(t)
		host.Use(jose.JSONWebKey{Key: key, Algorithm: published})
		v, encode := trust(t, host, patient), base64.RawURLEncoding.EncodeToString
		sign := func(key ed25519.PrivateKey, alg string) string {
			claims, _ := json.Marshal(host.Claims("ana"))
			signed := encode([]byte(`{"alg":"`+alg+`"}`)) + "." + encode(claims)
			return signed + "." + encode(ed25519.Sign(key, []byte(signed)))
		}
		want(t, v, sign(key, "Ed25519"), "ana")
		want(t, v, sign(key, "EdDSA"), "ana")
		want(t, v, sign(key, "ES256"), "refused")
		want(t, v, sign(strangers, "Ed25519"), "refused")
	}
}

func TestOnlyTheHostsOwnSignatureCounts(t *testing.T) {
	host := issuertest.New(t)
	v := trust(t, host, eager)
	ana, bo := strings.Split(host.Token("ana"), "."), strings.Split(host.Token("bo"), ".")
	for _, token := range []string{
		"", "a.b.c", ana[0] + "." + bo[1] + "." + ana[2],
		base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"none"}`)) + "." + ana[1] + ".",
		issuertest.SignWith(t, jose.JSONWebKey{Key: make([]byte, 32), Algorithm: "HS256"}, host.Claims("ana")),
		issuertest.New(t).Token("ana"),
	} {
		want(t, v, token, "refused")
	}
}

func TestANewKeyWorksAtOnceForEveryCaller(t *testing.T) {
	host := issuertest.New(t)
	v := trust(t, host, patient)
	want(t, v, host.Token("ana"), "ana")
	host.Rotate()
	var callers sync.WaitGroup
	for range 20 {
		callers.Go(func() { want(t, v, host.Token("ana"), "ana") })
	}
	callers.Wait()
}

func TestAWithdrawnKeyStopsWorkingByItself(t *testing.T) {
	host := issuertest.New(t)
	v := trust(t, host, pace{poll: time.Millisecond, cooldown: time.Hour, timeout: time.Minute})
	old := host.Token("ana")
	want(t, v, old, "ana")
	host.Rotate()
	host.WithdrawOldKeys()
	// Fetches follow one another, so once a second has begun the first has been applied.
	for seen := host.Fetches(); host.Fetches() < seen+2; {
		<-time.After(time.Millisecond)
	}
	want(t, v, old, "refused")
}

func TestUnknownKeysCannotHammerTheEndpoint(t *testing.T) {
	host, stranger := issuertest.New(t), issuertest.New(t)
	v := trust(t, host, patient)
	for range 100 {
		stranger.Rotate()
		want(t, v, stranger.Token("ana"), "refused")
	}
	if got := host.Fetches(); got > 2 {
		t.Errorf("%d fetches, want the first and one more", got)
	}
}

func TestAnOutageStopsOnlyKeysNotYetKnown(t *testing.T) {
	host := issuertest.New(t)
	host.SetDown(true)
	v, old := trust(t, host, eager), host.Token("ana")
	want(t, v, old, "unavailable")
	host.SetDown(false)
	want(t, v, old, "ana")

	host.SetDown(true)
	host.Rotate()
	want(t, v, host.Token("bo"), "unavailable")
	want(t, v, old, "ana")
}

func TestAnEndpointThatGivesNoKeySetIsUnavailable(t *testing.T) {
	host := issuertest.New(t)
	for _, handler := range []http.HandlerFunc{
		func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>")) },
		func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(`{"error":"busy"}`)) },
	} {
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		host.JWKSURL = server.URL + "?key=hunter2"
		v := trust(t, host, pace{poll: time.Hour, timeout: 100 * time.Millisecond})
		if _, err := v.Verify(t.Context(), host.Token("ana")); !errors.Is(err, ErrUnavailable) ||
			strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}

func TestIncompleteSettingsAreRefused(t *testing.T) {
	for _, s := range [][3]string{
		{"keys.json", "i", "a"}, {"http://127.0.0.1", "", "a"}, {"http://127.0.0.1", "i", ""},
	} {
		if _, err := New(t.Context(), s[0], s[1], s[2], slog.Default()); err == nil {
			t.Errorf("%q was accepted", s)
		}
	}
}

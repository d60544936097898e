package signin

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/issuertest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

const usage = `subscription { seatUsageChanged(groupId: "acme") { used } }`

func trusting(t *testing.T, issuer *issuertest.Issuer) *apitest.Node {
	node := apitest.Start(t, "--jwks-url="+issuer.JWKSURL, "--jwt-issuer="+issuer.Name,
		"--jwt-audience="+issuer.Audience)
	node.Host.NewGroup("acme", "ana")
	return node
}

// whoIs is the id of the token's user, an error code, or empty for a service key.
func whoIs(t *testing.T, url, token string) string {
	t.Helper()
	response := apitest.NewClient(t, url, token).Try(`{ viewer { id } }`, nil)
	return response.Get("data.viewer.id").String() + response.Code()
}

func TestAJWTWorksWhereverAUserTokenDoes(t *testing.T) {
	t.Parallel()
	issuer := issuertest.New(t)
	node := trusting(t, issuer)
	ana := apitest.NewClient(t, node.URL, issuer.Token("ana"))
	apitest.Equal(t, whoIs(t, node.URL, ana.Token), "ana")
	apitest.Equal(t, whoIs(t, node.URL, node.Host.As("ana").Token), "ana")
	apitest.Contains(t, ana.Fetch("GET", "/groups/acme/-/members.csv", "").Text, "ana@example.com")
	ana.Refused("FORBIDDEN", "setPlan", V{"groupId": "acme", "name": "Free", "seats": 9})

	stream := ana.Subscribe(usage, nil)
	stream.Want(`{"used":1}`)
	node.Host.Add("acme", "GUEST", "bo")
	stream.Want(`{"used":2}`)
}

func TestASubscriptionEndsWithItsJWT(t *testing.T) {
	t.Parallel()
	issuer := issuertest.New(t)
	node := trusting(t, issuer)
	claims := issuer.Claims("ana")
	claims["exp"] = time.Now().Add(8 * time.Second).Unix()
	stream := apitest.NewClient(t, node.URL, issuer.Sign(claims)).Subscribe(usage, nil)
	stream.Want(`{"used":1}`)
	stream.WantClosed(4403)
}

func TestRevokingAUsersTokensRefusesTheJWTsIssuedBefore(t *testing.T) {
	t.Parallel()
	issuer := issuertest.New(t)
	node := trusting(t, issuer)
	issuedAt := func(at any) string {
		claims := issuer.Claims("ana")
		claims["iat"] = at
		return issuer.Sign(claims)
	}
	earlier := issuedAt(time.Now().Unix())
	stream := apitest.NewClient(t, node.URL, earlier).Subscribe(usage, nil)
	stream.Want(`{"used":1}`)
	node.Host.Mutate("revokeUserTokens", V{"userId": "ana"}, "")
	stream.WantClosed(4403)
	apitest.Equal(t, whoIs(t, node.URL, earlier), "UNAUTHENTICATED")
	apitest.Equal(t, whoIs(t, node.URL, issuedAt(nil)), "UNAUTHENTICATED")
	apitest.Equal(t, whoIs(t, node.URL, issuedAt(time.Now().Unix()+2)), "ana")
}

func TestABadJWTIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	issuer := issuertest.New(t)
	node := trusting(t, issuer)
	node.Host.Users("bo")
	apitest.Equal(t, whoIs(t, node.URL, issuer.Token("bo")), "bo")
	node.Host.Mutate("deleteUser", V{"userId": "bo"}, "")
	with := func(claim string, value any) string {
		claims := issuer.Claims("ana")
		claims[claim] = value
		return issuer.Sign(claims)
	}
	for token, cause := range map[string]string{
		issuer.Token("bo"): "upsertUsers", issuer.Token("nobody"): "upsertUsers", issuer.Token("an\x00a"): "NUL",
		with("aud", "other"): "aud", with("iss", "other"): "iss", with("exp", 1): "expired",
		issuertest.New(t).Token("ana"): "not signed", "a.b.c": "not a JWT",
	} {
		apitest.Contains(t, apitest.NewClient(t, node.URL, token).Try(`{ viewer { id } }`, nil).Raw, "UNAUTHENTICATED",
			cause)
	}
}

func TestKeysRotateAndOutliveTheirEndpoint(t *testing.T) {
	t.Parallel()
	issuer := issuertest.New(t)
	node := trusting(t, issuer)
	old := issuer.Token("ana")
	apitest.Equal(t, whoIs(t, node.URL, old), "ana")

	issuer.SetDown(true)
	issuer.Rotate()
	fresh := issuer.Token("ana")
	apitest.Until(t, "the outage is seen", func() bool { return whoIs(t, node.URL, fresh) == "UNAVAILABLE" })
	apitest.Equal(t, whoIs(t, node.URL, old), "ana")

	issuer.WithdrawOldKeys()
	issuer.SetDown(false)
	apitest.Until(t, "the new key works", func() bool { return whoIs(t, node.URL, fresh) == "ana" })
	apitest.Equal(t, whoIs(t, node.URL, old), "UNAUTHENTICATED")
}

func TestTheServiceKeyRotatesWithNoDowntime(t *testing.T) {
	t.Parallel()
	database, old, fresh := pgtest.NewDatabase(t), strings.Repeat("o", 32), strings.Repeat("n", 32)
	during := apitest.ServeOn(t, database, []string{"SEATWARDEN_SERVICE_KEY=" + fresh + "," + old})
	apitest.Equal(t, whoIs(t, during.URL, old), "")
	apitest.Equal(t, whoIs(t, during.URL, fresh), "")
	ana := apitest.NewClient(t, during.URL, old).NewGroup("acme", "ana")

	after := apitest.ServeOn(t, database, []string{"SEATWARDEN_SERVICE_KEY=" + fresh})
	apitest.Equal(t, whoIs(t, after.URL, old), "UNAUTHENTICATED")
	apitest.Equal(t, whoIs(t, after.URL, fresh), "")
	apitest.Equal(t, whoIs(t, after.URL, ana.Token), "ana")
}

func TestAGeneratedKeyIsShownOnceAndWorksUntilOneIsSet(t *testing.T) {
	t.Parallel()
	database, shown := pgtest.NewDatabase(t), regexp.MustCompile(`swk_\w+`)
	keys := shown.FindAllString(apitest.ServeOn(t, database, nil).Out.String(), -1)
	apitest.Equal(t, len(keys), 1)

	second := apitest.ServeOn(t, database, nil)
	apitest.Equal(t, shown.MatchString(second.Out.String()), false)
	apitest.Equal(t, whoIs(t, second.URL, keys[0]), "")
	apitest.Equal(t, whoIs(t, apitest.StartWith(t, apitest.Setup{Database: database}).URL, keys[0]), "UNAUTHENTICATED")
}

package signin

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const (
	signInFlag = "--sign-in-url=https://app.example.com/login?from=seats"
	viewer     = `{"query":"{ viewer { id } }"}`
)

func cookieOf(a apitest.Answer) string { return a.Cookies()[0].Name + "=" + a.Cookies()[0].Value }

func TestAnInviteeWithNoAccountSignsUpAtTheHostAndComesBack(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, signInFlag)
	browser := apitest.NewClient(t, node.URL, "")
	invited := node.Host.NewGroup("acme", "ana").Invite("acme", "bo@example.com")
	acceptURL := invited.Get("acceptUrl").String()

	atHost, err := browser.Fetch("GET", acceptURL, "").Location()
	apitest.Must(t, err)
	apitest.Equal(t, atHost.Host+atHost.Path+" "+atHost.Query().Get("from"), "app.example.com/login seats")
	node.Host.Users("bo")
	session := browser.SignIn(node.Host.SignInLink(V{"userId": "bo", "returnTo": atHost.Query().Get("return_to")}))
	apitest.Equal(t, node.URL+session.JSON("returnTo").String(), acceptURL)

	apitest.Equal(t, browser.Fetch("GET", acceptURL, "", "Cookie", cookieOf(session)).StatusCode, http.StatusOK)
	accept := `{"query":"mutation { acceptInvitation(input: {token: \"` + invited.Get("token").String() +
		`\"}) { user { id } } }"}`
	apitest.Equal(t,
		browser.Post(accept, "Cookie", cookieOf(session)).JSON("data.acceptInvitation.user.id").String(), "bo")
}

func TestASignInLinkSurvivesGETAndWorksOnceAndInTime(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, signInFlag, "--public-url=https://seats.example.com")
	browser := apitest.NewClient(t, node.URL, "")
	node.Host.Users("ana")
	link, local := strings.CutPrefix(node.Host.SignInLink(V{"userId": "ana"}), "https://seats.example.com")
	late := node.Host.SignInLink(V{"userId": "ana"})
	apitest.Equal(t, local, true)
	opened := browser.Fetch("GET", link, "")
	apitest.Equal(t, opened.StatusCode, http.StatusOK)
	apitest.Equal(t, len(opened.Cookies()), 0)
	apitest.Equal(t, whoIs(t, node.URL, strings.TrimPrefix(link, "/sign-in?token=")), "UNAUTHENTICATED")
	apitest.Equal(t, browser.SignIn("token="+node.Host.As("ana").Token).StatusCode, http.StatusGone)
	apitest.Equal(t, browser.SignIn(link, "Origin", "https://other.example.com").StatusCode, http.StatusForbidden)

	session := browser.SignIn(link)
	apitest.Contains(t, session.Header.Get("Set-Cookie"), "HttpOnly", "Secure", "SameSite=Lax")
	apitest.Equal(t, browser.SignIn(link).StatusCode, http.StatusGone)
	node.Clock.Advance(time.Hour)
	apitest.Equal(t, browser.SignIn(late).StatusCode, http.StatusGone)
	apitest.Contains(t, browser.Post(viewer, "Cookie", cookieOf(session)).Text, "UNAUTHENTICATED")
}

func TestReturnToCannotLeadOffSite(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.Users("ana")
	for _, path := range []string{
		"https://example.com", "//example.com", `/\example.com`, "/\t/example.com",
		"/\n/example.com", " //example.com", "javascript:1", "example.com",
	} {
		refusal := host.Refused("INVALID_INPUT", "createUserToken", V{"userId": "ana", "returnTo": path})
		apitest.Equal(t, refusal.Get("extensions.field").String(), "returnTo")
	}
}

// usageOverSocket is the first answer to a subscription that has only these headers for credentials.
func usageOverSocket(t *testing.T, node *apitest.Node, header http.Header) string {
	dialer := websocket.Dialer{Subprotocols: []string{"graphql-transport-ws"}}
	conn, _, err := dialer.Dial("ws"+strings.TrimPrefix(node.URL, "http")+"/graphql", header)
	if err != nil {
		return err.Error()
	}
	defer conn.Close()
	stream := apitest.Stream{Conn: conn}
	var message gjson.Result
	for _, request := range []V{{"type": "connection_init"},
		{"type": "subscribe", "id": "1", "payload": V{"query": usage}}} {
		apitest.Must(t, conn.WriteJSON(request))
		if message, err = stream.Read(); err != nil {
			return err.Error()
		}
	}
	return message.Raw
}

func TestTheCookieWorksOnlyFromThisOriginAndAllowedOnes(t *testing.T) {
	t.Parallel()
	const allowed = "https://app.example.com"
	node := apitest.Start(t, "--allowed-origins="+allowed)
	browser := apitest.NewClient(t, node.URL, "")
	node.Host.NewGroup("acme", "ana")
	cookie := cookieOf(browser.SignIn(node.Host.SignInLink(V{"userId": "ana"})))
	for _, from := range []struct {
		origin, site string
		trusted      bool
	}{
		{node.URL, "same-origin", true}, {node.URL, "", true}, {allowed, "same-site", true}, {allowed, "", true},
		{"https://blog.example.com", "same-site", false}, {"https://example.org", "", false},
		{"null", "", false}, {"", "cross-site", false},
	} {
		headers := []string{"Cookie", cookie, "Origin", from.origin, "Sec-Fetch-Site", from.site}
		posted := browser.Post(viewer, headers...)
		for transport, body := range map[string]string{
			"POST":   posted.Text,
			"GET":    browser.Fetch("GET", "/graphql?query="+url.QueryEscape("{ viewer { id } }"), "", headers...).Text,
			"export": browser.Fetch("GET", "/groups/acme/-/members.csv", "", headers...).Text,
			"socket": usageOverSocket(t, node, http.Header{
				"Cookie": {cookie}, "Origin": {from.origin}, "Sec-Fetch-Site": {from.site},
			}),
		} {
			answered := strings.Contains(body, "ana") || strings.Contains(body, `"used":1`)
			if answered != from.trusted {
				t.Errorf("%s from %v gave %s", transport, from, body)
			}
		}
		apitest.Equal(t, posted.Header.Get("Access-Control-Allow-Origin") != "", from.origin == allowed)
	}
	asked := browser.Fetch("OPTIONS", "/graphql", "", "Origin", allowed,
		"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type")
	apitest.Equal(t, asked.Header.Get("Access-Control-Allow-Credentials"), "true")
	apitest.Equal(t, asked.Header.Get("Access-Control-Allow-Headers"), "authorization,content-type")
}

func TestSigningOutEndsTheSessionAndStaysAwayFromTheHost(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, signInFlag)
	browser := apitest.NewClient(t, node.URL, "")
	node.Host.Users("ana")
	cookie := cookieOf(browser.SignIn(node.Host.SignInLink(V{"userId": "ana"})))
	foreign := browser.Fetch("POST", "/auth/sign-out", "", "Cookie", cookie, "Origin", "https://example.org")
	apitest.Equal(t, foreign.StatusCode, http.StatusForbidden)
	apitest.Contains(t, browser.Post(viewer, "Cookie", cookie).Text, "ana")

	left := browser.Fetch("POST", "/auth/sign-out", "", "Cookie", cookie).Cookies()
	apitest.Equal(t, left[0].MaxAge, -1)
	signedOut := left[2].Name + "=" + left[2].Value
	apitest.Contains(t, browser.Post(viewer, "Cookie", cookie).Text, "UNAUTHENTICATED")
	apitest.Equal(t, browser.Fetch("GET", "/groups/acme", "", "Cookie", signedOut).StatusCode, http.StatusOK)
	apitest.Equal(t, browser.Fetch("GET", "/", "").StatusCode, http.StatusFound)
}

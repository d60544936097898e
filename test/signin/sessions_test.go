package signin

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/seatwarden/seatwarden/store/credentials"
	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/issuertest"
)

// openStream is an event stream whose subscription has begun.
func openStream(t *testing.T, browser *apitest.Client, query string, headers ...string) io.Reader {
	t.Helper()
	address := browser.URL + "/graphql?query=" + url.QueryEscape(query)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	apitest.Must(t, err)
	request.Header.Set("Accept", "text/event-stream")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := browser.HTTP.Do(request)
	apitest.Must(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return response.Body
}

func watchUsage(t *testing.T, url, token string) *apitest.Stream {
	t.Helper()
	stream := apitest.NewClient(t, url, token).Subscribe(usage, nil)
	stream.Want(`{"used":1}`)
	return stream
}

func TestASessionThatEndsTakesItsSubscriptionsOnEveryNodeAndNoOthers(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	other := apitest.StartWith(t, node.Setup)
	browser := apitest.NewClient(t, node.URL, "")
	node.Host.NewGroup("acme", "ana")
	signIn := func(headers ...string) apitest.Answer {
		return browser.SignIn(node.Host.SignInLink(V{"userId": "ana"}), headers...)
	}
	elsewhere := watchUsage(t, other.URL, signIn().Cookies()[0].Value)

	for _, end := range []func(cookie string){
		func(cookie string) { browser.Fetch("POST", "/auth/sign-out", "", "Cookie", cookie) },
		func(cookie string) { signIn("Cookie", cookie) },
	} {
		session := signIn()
		token, cookie := session.Cookies()[0].Value, cookieOf(session)
		apitest.Equal(t, browser.SignIn("token=used", "Cookie", cookie).StatusCode, http.StatusGone)
		here, there := watchUsage(t, node.URL, token), watchUsage(t, other.URL, token)
		stream := openStream(t, apitest.NewClient(t, other.URL, ""), usage, "Cookie", cookie)

		end(cookie)
		here.WantClosed(4403)
		there.WantClosed(4403)
		events, err := io.ReadAll(stream)
		apitest.Must(t, err)
		apitest.Contains(t, string(events), "UNAUTHENTICATED", "event: complete")
		apitest.Equal(t, whoIs(t, other.URL, token), "UNAUTHENTICATED")
	}
	node.Host.Add("acme", "GUEST", "bo")
	elsewhere.Want(`{"used":2}`)
}

func TestARevocationOfAUserEndsOnlyTheCredentialsThatNoLongerWork(t *testing.T) {
	t.Parallel()
	issuer := issuertest.New(t)
	node := trusting(t, issuer)
	revoked, valid := watchUsage(t, node.URL, node.Host.As("ana").Token), watchUsage(t, node.URL, issuer.Token("ana"))
	apitest.NewSession(t, node.Database).Exec(
		`WITH gone AS (DELETE FROM user_tokens) INSERT INTO revocations VALUES ($1)`, credentials.UserSubject("ana"))
	revoked.WantClosed(4403)
	node.Host.Add("acme", "GUEST", "bo")
	valid.Want(`{"used":2}`)
}

func TestAStreamThatBreaksBeforeItsFirstEventResumesFromItsStart(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	bearer := "Bearer " + node.Host.NewGroup("acme", "ana").Token
	const query = `subscription { membershipChanged(groupId: "acme") { users { id } } }`
	first, err := bufio.NewReader(openStream(t, node.Host, query, "Authorization", bearer)).ReadString('\n')
	apitest.Must(t, err)
	apitest.Equal(t, first, "id: "+node.Host.Cursor("acme")+"\n")

	node.Host.Add("acme", "GUEST", "bo")
	resumed := openStream(t, node.Host, query, "Authorization", bearer, "Last-Event-ID", strings.Fields(first)[1])
	event, err := bufio.NewReader(resumed).ReadString('}')
	apitest.Must(t, err)
	apitest.Contains(t, event, `"id":"bo"`)
}

func TestSignInWorksOverHTTPSBehindAProxy(t *testing.T) {
	t.Parallel()
	const app = "https://app.example.org"
	front := httptest.NewUnstartedServer(nil)
	node := apitest.Start(t, "--public-url=https://"+front.Listener.Addr().String(), "--allowed-origins="+app)
	behind, err := url.Parse(node.URL)
	apitest.Must(t, err)
	// Like nginx by default, this proxy replaces the Host header.
	front.Config.Handler = &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(behind) }}
	front.StartTLS()
	t.Cleanup(front.Close)
	browser := &apitest.Client{T: t, URL: front.URL, HTTP: front.Client()}
	browser.HTTP.Jar, err = cookiejar.New(nil)
	apitest.Must(t, err)
	node.Host.NewGroup("acme", "ana")

	link := node.Host.SignInLink(V{"userId": "ana"})
	apitest.Equal(t, strings.HasPrefix(link, front.URL+"/sign-in?"), true)
	apitest.Contains(t, browser.SignIn(link, "Origin", front.URL).Header.Get("Set-Cookie"), "Secure", "SameSite=None")
	for origin, want := range map[string]string{front.URL: "ana", app: "ana", "https://example.net": ""} {
		answer := browser.Post(viewer, "Origin", origin, "Sec-Fetch-Site", "cross-site")
		apitest.Equal(t, answer.JSON("data.viewer.id").String(), want)
	}
	first, err := bufio.NewReader(openStream(t, browser, usage)).ReadString('}')
	apitest.Must(t, err)
	apitest.Contains(t, first, `"used":1`)

	dialer := websocket.Dialer{
		Subprotocols: []string{"graphql-transport-ws"}, Jar: browser.HTTP.Jar,
		TLSClientConfig: browser.HTTP.Transport.(*http.Transport).TLSClientConfig,
	}
	conn, _, err := dialer.Dial("wss://"+front.Listener.Addr().String()+"/graphql", http.Header{"Origin": {front.URL}})
	apitest.Must(t, err)
	defer conn.Close()
	apitest.Must(t, conn.WriteJSON(V{"type": "connection_init"}))
	socket := apitest.Stream{Conn: conn}
	_, err = socket.Read()
	apitest.Must(t, err)

	apitest.Equal(t, browser.Fetch("POST", "/auth/sign-out", "", "Origin", front.URL).StatusCode, http.StatusNoContent)
	_, err = socket.Read()
	apitest.Equal(t, websocket.IsCloseError(err, 4403), true)
	apitest.Contains(t, browser.Post(viewer, "Origin", front.URL).Text, "UNAUTHENTICATED")
}

package signin

import (
	"net/http"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestOnlyALinkThatThisBrowserAskedForNeedsNoClick(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, signInFlag)
	node.Host.Users("ana", "eve")
	browser := apitest.NewClient(t, node.URL, "")
	ask := func(path, userID string) (link, cookie string) {
		sent := browser.Fetch("GET", path, "")
		atHost, err := sent.Location()
		apitest.Must(t, err)
		return node.Host.SignInLink(V{"userId": userID, "returnTo": atHost.Query().Get("return_to")}), cookieOf(sent)
	}
	open := func(link string, headers ...string) apitest.Answer {
		_, token, _ := strings.Cut(link, "token=")
		return browser.Fetch("POST", "/auth/sign-in", `{"ifAsked":true,"token":"`+token+`"}`, headers...)
	}

	for path, want := range map[string]string{"/groups/a?tab=b": "/groups/a?tab=b", "/auth/start?return_to=/c": "/c"} {
		own, cookie := ask(path, "ana")
		strangers, _ := ask(path, "eve")
		mailed := node.Host.SignInLink(V{"userId": "ana"})
		for _, unasked := range []apitest.Answer{
			open(own), open(strangers, "Cookie", cookie), open(mailed, "Cookie", cookie),
		} {
			apitest.Equal(t, unasked.StatusCode, http.StatusNoContent)
			apitest.Equal(t, len(unasked.Cookies()), 0)
		}
		apitest.Equal(t, open(own, "Cookie", cookie).JSON("returnTo").Str, want)
		apitest.Equal(t, browser.SignIn(mailed).StatusCode, http.StatusOK)
	}
	apitest.Equal(t, browser.Fetch("GET", "/auth/start?return_to=//other.example", "").StatusCode, http.StatusNotFound)
}

package access

import (
	"net/http"
	"testing"

	"github.com/seatwarden/seatwarden/store/credentials"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestRevokingAStaffMembersTokensEndsThemOnEveryNode(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host, other := node.Host, apitest.StartWith(t, node.Setup)
	host.NewGroup("acme", "ana")
	newLink := func() string {
		return linkBody(host.Mutate("createStaffToken", V{"name": "Sam"}, "signInUrl").Get("signInUrl").Str)
	}
	browser, unspent := apitest.NewClient(t, other.URL, ""), newLink()
	session := browser.Fetch(http.MethodPost, "/auth/sign-in", newLink()).Cookies()[0].Value
	callers := []*apitest.Client{other.Host.Staff("Sam", true), apitest.NewClient(t, other.URL, session)}
	colleague := other.Host.Staff("Kim", false)
	var streams []*apitest.Stream
	for _, by := range append(callers, colleague) {
		stream := by.Subscribe(usage, nil)
		stream.Want(`{"used": 1}`)
		streams = append(streams, stream)
	}

	apitest.Want(t, host.Mutate("revokeStaffTokens", V{"name": " Sam "}, ""), `true`)
	for i, by := range callers {
		streams[i].WantClosed(unauthorized)
		apitest.Equal(t, by.Try(`{ staff { name } }`, nil).Code(), "UNAUTHENTICATED")
	}
	apitest.Equal(t, browser.Fetch(http.MethodPost, "/auth/sign-in", unspent).StatusCode, http.StatusGone)
	host.Add("acme", "GUEST", "bo")
	streams[2].Want(`{"used": 2}`)
	apitest.Want(t, host.Mutate("revokeStaffTokens", V{"name": "Sam"}, ""), `false`)
	apitest.Want(t, host.Staff("Sam", false).Do(`{ staff { name } }`, nil), `{"name": "Sam"}`)
	host.Refused("INVALID_INPUT", "revokeStaffTokens", V{"name": " "})
}

func TestAStaffLinkThatIsBeingSpentDoesNotEscapeARevocation(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	node.Host.Staff("Sam", false)
	// This is a sign-in that has yet to commit.
	db := apitest.NewSession(t, node.Database)
	db.Exec(`BEGIN`)
	db.Exec(`WITH spent AS (DELETE FROM user_tokens WHERE return_to IS NOT NULL RETURNING *)
		INSERT INTO user_tokens (hash, staff_name, expires_at) SELECT $1, staff_name, expires_at FROM spent`,
		credentials.Hash("sw_session"))
	revoked := make(chan string)
	go func() {
		revoked <- node.Host.Try(`mutation { revokeStaffTokens(input: {name: "Sam"}) }`, nil).Code()
	}()
	db.AwaitBlocked()
	db.Exec(`COMMIT`)
	apitest.Equal(t, <-revoked, "")
	apitest.Equal(t, apitest.NewClient(t, node.URL, "sw_session").Try(`{ staff { name } }`, nil).Code(),
		"UNAUTHENTICATED")
}

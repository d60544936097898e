package files

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// download returns one column of an export of acme, without its header.
func download(c *apitest.Client, file, column string) (cells []string) {
	c.T.Helper()
	got := c.Fetch("GET", "/groups/acme/-/"+file, "")
	apitest.Equal(c.T, got.Header.Get("Content-Type"), "text/csv; charset=utf-8")
	text, marked := strings.CutPrefix(got.Text, "\uFEFF")
	apitest.Equal(c.T, marked, true)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	apitest.Must(c.T, err)
	for i, name := range rows[0] {
		for _, row := range rows[1:] {
			if name == column {
				cells = append(cells, row[i])
			}
		}
	}
	return cells
}

func TestAnExportNeedsWhatItsQueryNeeds(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host := node.Host
	ana, stranger := host.NewGroup("acme", "ana"), host.NewGroup("other", "zoe")
	nobody := apitest.NewClient(t, node.URL, "")
	host.Add("acme", "DEVELOPER", "bo")
	host.NewChild("acme", "web", "PROJECT")
	host.Add("web", "GUEST", "cy")
	bo, cy := host.As("bo"), host.As("cy")
	const ok, forbidden, notFound = http.StatusOK, http.StatusForbidden, http.StatusNotFound
	for file, want := range map[string]struct{ owner, developer, projectGuest int }{
		"members.csv":          {owner: ok, developer: ok, projectGuest: forbidden},
		"seats.csv":            {owner: ok, developer: forbidden, projectGuest: forbidden},
		"timeline.csv":         {owner: ok, developer: forbidden, projectGuest: forbidden},
		"seats.csv?addOn=none": {owner: notFound, developer: forbidden, projectGuest: forbidden},
		"other.csv":            {owner: notFound, developer: notFound, projectGuest: notFound},
	} {
		wantStatus := func(who string, c *apitest.Client, status int) {
			if got := c.Fetch("GET", "/groups/acme/-/"+file, "").StatusCode; got != status {
				t.Errorf("%s gave %s %d, want %d", file, who, got, status)
			}
		}
		wantStatus("the host", host, want.owner)
		wantStatus("an owner", ana, want.owner)
		wantStatus("a developer", bo, want.developer)
		wantStatus("a project's guest", cy, want.projectGuest)
		wantStatus("a stranger", stranger, notFound)
		wantStatus("someone signed out", nobody, http.StatusUnauthorized)
	}
	apitest.Equal(t, strings.Join(download(ana, "members.csv", "email"), " "), "ana@example.com bo@example.com")
	apitest.Equal(t, strings.Join(download(bo, "members.csv", "email"), " "), " ")
	apitest.Contains(t, cy.Fetch("GET", "/groups/acme/web/-/members.csv", "").Header.Get("Content-Disposition"),
		"attachment", "acme-web-members.csv")
	for _, odd := range []string{
		"/groups/ac%00me/-/members.csv", "/groups/ac%ffme/-/members.csv",
		"/groups/acme/-/seats.csv?addOn=%00", "/groups/x.csv",
	} {
		apitest.Equal(t, ana.Fetch("GET", odd, "").StatusCode, http.StatusNotFound)
	}
}

func TestNoExportedCellRunsAsAFormula(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.Mutate("upsertUsers", V{"users": []V{{"id": "ana", "username": "ana", "name": `=SUM(1,"2")`}}}, "id")
	host.NewChild("acme", "web", "PROJECT")
	host.As("ana").Mutate("inviteMembers", V{"groupId": "web", "userIds": []string{"ana"}}, "seatsNeeded")
	for _, file := range []string{"members.csv", "seats.csv"} {
		apitest.Equal(t, download(host, file, "name")[0], `'=SUM(1,"2")`)
	}
	apitest.Equal(t, download(host, "timeline.csv", "actor")[0], "ana")
	apitest.Contains(t, download(host, "timeline.csv", "summary")[0], `'=SUM`)
}

func TestAnExportOfManyPagesHasEveryRowOnceAndImportsAgain(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t, "--max-page-size=20").Host
	host.NewGroup("acme", "ana")
	everyone := []string{"ana"}
	for i := range 45 {
		everyone = append(everyone, fmt.Sprint("p", i))
		host.Add("acme", []string{"GUEST", "MINIMAL_ACCESS", "MAINTAINER"}[i%3], everyone[i+1])
	}
	host.Buy("acme", 25)
	apitest.Equal(t, fmt.Sprint(download(host, "members.csv", "username")), fmt.Sprint(everyone))
	apitest.Equal(t, len(download(host, "seats.csv", "username")), 31)
	for _, file := range []string{"members.csv", "seats.csv", "seats.csv?addOn=" + apitest.AddOn} {
		apitest.Equal(t, fmt.Sprint(download(host, file, "user_id")), fmt.Sprint(download(host, file, "username")))
	}
	apitest.Equal(t, len(download(host, "seats.csv?addOn="+apitest.AddOn, "assigned_at")), 25)
	apitest.Equal(t, int64(len(download(host, "timeline.csv", "event"))),
		host.Group("acme", "timeline { totalCount }").Get("timeline.totalCount").Int())

	host.Mutate("updateMembers", V{"groupId": "acme", "userIds": []string{"p0"}, "expiresOn": "2091-01-31"}, "id")
	file, roles := host.Fetch("GET", "/groups/acme/-/members.csv", "").Text, download(host, "members.csv", "role")
	host.Mutate("deleteGroup", V{"groupId": "acme"}, "")
	host.NewGroup("acme", "ana")
	upload(host, file, false, preflight)
	apitest.Equal(t, fmt.Sprint(download(host, "members.csv", "username")), fmt.Sprint(everyone))
	apitest.Equal(t, fmt.Sprint(download(host, "members.csv", "role")), fmt.Sprint(roles))
	apitest.Equal(t, fmt.Sprint(download(host, "members.csv", "expires_on")[:3]), "[ 2091-01-31 ]")
}

func TestAnExportFollowsItsListsArguments(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t, "--max-page-size=2").Host
	host.NewGroup("acme", "ana")
	host.Add("acme", "MAINTAINER", "dee", "bo", "dan")
	host.Add("acme", "MINIMAL_ACCESS", "cy")
	host.NewChild("acme", "web", "PROJECT")
	host.Add("web", "GUEST", "bo")
	host.Buy("acme", 1)
	const addOn = "seats.csv?addOn=" + apitest.AddOn
	for file, want := range map[string]struct{ usernames, name string }{
		"members.csv": {"ana dee bo dan cy", "acme-members.csv"},
		"members.csv?role=MAINTAINER&sort=NAME_DESC": {"dee dan bo", "acme-members-maintainer-name-desc.csv"},
		"members.csv?search=D&sort=NAME_ASC":         {"dan dee", "acme-members-search-d.csv"},
		"members.csv?search=nobody":                  {"", "acme-members-search-nobody.csv"},
		"seats.csv":                                  {"ana dee bo dan", "acme-seats.csv"},
		"seats.csv?sort=NAME_ASC":                    {"ana bo cy dan dee", "acme-seats.csv"},
		"seats.csv?billable=false":                   {"cy", "acme-seats-not-billable.csv"},
		addOn:                                        {"ana", "acme-seats-code-suggestions.csv"},
		addOn + "&seatState=WAITING":                 {"dee bo dan", "acme-seats-code-suggestions-waiting.csv"},
	} {
		if got := strings.Join(download(host, file, "username"), " "); got != want.usernames {
			t.Errorf("%s has %q, want %q", file, got, want.usernames)
		}
		apitest.Contains(t, host.Fetch("GET", "/groups/acme/-/"+file, "").Header.Get("Content-Disposition"), want.name)
	}
	apitest.Equal(t, download(host, addOn+"&seatState=WAITING", "assigned_at")[0], "")
	apitest.Equal(t, strings.Join(download(host, "timeline.csv?userId=cy", "users"), " "), "cy")
	apitest.Equal(t, strings.Join(download(host, "timeline.csv?search=cy", "users"), " "), "cy")

	direct := host.Fetch("GET", "/groups/acme/web/-/members.csv?directOnly=true", "").Text
	apitest.Contains(t, direct, "bo@example.com,GUEST,acme/web")
	apitest.Equal(t, strings.Count(direct, "\n"), 2)

	for file, cause := range map[string]string{
		"members.csv?role=WIZARD": "not a role", "members.csv?sort=up": "sort must be one of",
		"members.csv?directOnly=1": "true or false", "members.csv?search=%00": "can't be read",
		"seats.csv?seatState=WAITING": "needs addOn", "timeline.csv?userId=%ff": "can't be read",
	} {
		refused := host.Fetch("GET", "/groups/acme/-/"+file, "")
		apitest.Equal(t, refused.StatusCode, http.StatusBadRequest)
		apitest.Contains(t, refused.Text, cause)
	}
}

func TestADownloadWithTooLongASearchIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	for _, file := range []string{
		"/customers.csv", "/groups/acme/-/members.csv", "/groups/acme/-/seats.csv", "/groups/acme/-/timeline.csv",
	} {
		refused := host.Fetch("GET", file+"?search="+strings.Repeat("a", 300), "")
		apitest.Equal(t, refused.StatusCode, http.StatusBadRequest)
		apitest.Contains(t, refused.Text, "255")
	}
}

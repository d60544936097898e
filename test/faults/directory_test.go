package faults

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// The directory lists more people than the plan of the group listed has seats.
const listedSeats, listedPeople = 5, 12

// directory is a customer's identity provider. It keeps what the cluster has acknowledged.
type directory struct {
	token string
	// leadsID is its group whose members are mapped to MAINTAINER.
	leadsID string
	records [listedPeople]struct {
		id           string
		active, lead bool
	}
	calls int
}

func listedUser(i int) string { return fmt.Sprint("listed-", i) }

func newDirectory(ctx context.Context, c *cluster, host *apitest.Client) *directory {
	host.NewGroup("listed", "ana")
	host.Plan("listed", listedSeats)
	for i := range listedPeople {
		host.Users(listedUser(i))
	}
	host.Mutate("setDomains", V{"groupId": "listed", "domains": "example.com"}, "id")
	host.Mutate("mapDirectoryGroup", V{"groupId": "listed", "directoryGroup": "Leads", "role": "MAINTAINER"}, "id")
	d := &directory{token: host.Mutate("createScimToken", V{"groupId": "listed"}, "token").Get("token").Str}
	d.leadsID = d.send(ctx, c, http.MethodPost, "/Groups", `{"displayName": "Leads"}`).Get("id").Str
	return d
}

// send repeats a call until its outcome is known. A repeated POST may find that it has been made.
func (d *directory) send(ctx context.Context, c *cluster, method, path, body string) (answer gjson.Result) {
	c.anyNode(ctx, func(host *apitest.Client) bool {
		request, _ := http.NewRequestWithContext(ctx, method, host.URL+"/scim/v2"+path, strings.NewReader(body))
		request.Header = http.Header{"Content-Type": {"application/scim+json"}, "Authorization": {"Bearer " + d.token}}
		response, err := host.HTTP.Do(request)
		if err != nil {
			return false
		}
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		switch status := response.StatusCode; {
		case err != nil, status == http.StatusServiceUnavailable, status == http.StatusTooManyRequests:
			return false
		case status >= http.StatusBadRequest && (status != http.StatusConflict || method != http.MethodPost):
			c.t.Errorf("%s %s %s gave %s", method, path, body, text)
		}
		answer = gjson.ParseBytes(text)
		d.calls++
		return true
	})
	return answer
}

// step creates, deactivates or reactivates someone, or moves them into or out of the mapped group.
func (d *directory) step(ctx context.Context, c *cluster, random *rand.Rand) {
	patch := func(path, operation string, args ...any) {
		d.send(ctx, c, http.MethodPatch, path, `{"Operations": [{`+fmt.Sprintf(operation, args...)+`}]}`)
	}
	i := random.IntN(listedPeople)
	switch r, address := &d.records[i], listedUser(i)+"@example.com"; {
	case r.id == "":
		d.send(ctx, c, http.MethodPost, "/Users", fmt.Sprintf(`{"userName": %q}`, address))
		found := d.send(ctx, c, http.MethodGet, "/Users?filter="+url.QueryEscape(`userName eq "`+address+`"`), "")
		r.id, r.active = found.Get("Resources.0.id").Str, true
	case r.active && random.IntN(2) == 0:
		r.lead = !r.lead
		patch("/Groups/"+d.leadsID, `"op": %q, "path": "members", "value": [{"value": %q}]`,
			map[bool]string{true: "add", false: "remove"}[r.lead], r.id)
	default:
		r.active = !r.active
		patch("/Users/"+r.id, `"op": "replace", "value": {"active": %t}`, r.active)
		check := c.send(ctx, `query($id: ID!) { seatCheck(groupId: "listed", userId: $id) { allowed } }`,
			V{"id": listedUser(i)})
		if !r.active && check.Get("data.seatCheck.allowed").Bool() {
			c.t.Errorf("%s has access after their deactivation", listedUser(i))
		}
	}
}

// check wants those who are active, and nobody else, to be members or waiting with the role that they are mapped to.
func (d *directory) check(ctx context.Context, c *cluster) {
	c.t.Helper()
	c.awaitSettled(ctx, "listed")
	group := c.send(ctx, `{ group(id: "listed") { seatUsage { used peak }
		members { nodes { user { id } role } } requests { nodes { user { id } role } } } }`, nil).Get("data.group")
	want, got := []string{"ana OWNER"}, []string{}
	for i, r := range d.records {
		if r.active {
			want = append(want, listedUser(i)+map[bool]string{true: " MAINTAINER", false: " DEVELOPER"}[r.lead])
		}
	}
	for _, m := range append(group.Get("members.nodes").Array(), group.Get("requests.nodes").Array()...) {
		got = append(got, m.Get("user.id").Str+" "+m.Get("role").Str)
	}
	wantSame(c.t, "those whom the directory lists", got, want)
	apitest.Equal(c.t, int(group.Get("seatUsage.used").Int()), min(listedSeats, len(want)))
	if peak := group.Get("seatUsage.peak").Int(); peak > listedSeats {
		c.t.Errorf("the directory took the peak to %d of %d seats", peak, listedSeats)
	}
	c.t.Logf("%d calls of the directory", d.calls)
}

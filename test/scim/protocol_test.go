package scim

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestFiltersAndPages(t *testing.T) {
	c := newCustomer(t)
	bo := c.send(201, "POST /Users", `{"userName": "ACME\\o'bö \"?\"", "title": "Chief 100%", "externalId": "Ab",
		"name": {"familyName": "Berg"},
		"emails": [{"value": "bo@example.com"}, {"value": "b@home.example"}]}`).Get("id").Str
	cy, di := c.create("cy@example.com"), c.create("di@example.com")
	c.setActive(di, false)
	for filter, want := range map[string][]string{
		`userName eq "acme\\O'BÖ \"?\""`:                         {bo},
		userSchema + `:USERNAME sw "C"`:                          {cy},
		`externalId eq "ab"`:                                     nil,
		`title ew "0%" and name.familyName co "ER"`:              {bo},
		`emails eq "B@home.example" or active eq false`:          {bo, di},
		`emails.value co "home"`:                                 {bo},
		`not (title pr) AND (active eq true)`:                    {cy},
		`title ne "x"`:                                           {bo, cy, di},
		`meta.lastModified gt "2030-01-01T00:00:00Z"`:            {bo, cy, di},
		`meta.created lt "2030-01-01T00:00:00Z" or emails pr`:    {bo},
		`userName eq "x\"].value eq \"y" or title eq "' OR 1=1"`: nil,
	} {
		c.wantFound("/Users", filter, want...)
	}
	for query, want := range map[string]string{
		"startIndex=2&count=1":                `[3, 2, ["` + cy + `"]]`,
		"startIndex=-1&count=1":               `[3, 1, ["` + bo + `"]]`,
		"startIndex=9":                        `[3, 9, []]`,
		"count=0":                             `[3, 1, []]`,
		"count=1&filter=active%20eq%20true":   `[2, 1, ["` + bo + `"]]`,
		"startIndex=3&count=9999999999999999": `[3, 3, ["` + di + `"]]`,
	} {
		apitest.Want(t, c.send(200, "GET /Users?"+query, "").Get("[totalResults,startIndex,Resources.#.id]"), want)
	}
	apitest.Want(t, c.send(200, "GET /Users/"+bo+"?attributes=title", "").Get("@keys"),
		`["id", "meta", "schemas", "title"]`)
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	c := newCustomer(t, "--max-body-bytes=100000", "--max-people=2")
	bo := c.create("bo@example.com")
	before := c.send(200, "GET /Users/"+bo, "").Raw
	for body, cause := range map[string]string{
		`{"userName": `:                   "one JSON object",
		`[]`:                              "one JSON object",
		`{"userName": "a"} {}`:            "one JSON object",
		"{\"userName\": \"\xff\"}":        "UTF-8",
		`{"userName": "a", "x": 1e99999}`: "exponent",
		`{"userName": "a", "x": [[[[[[[[[[[1]]]]]]]]]]]}`: "nested at most",
		`{"name": {}}`:                                                       "userName is required",
		`{"userName": 5}`:                                                    "userName must be of the type string",
		`{"userName": "a", "active": "perhaps"}`:                             "active must be of the type boolean",
		`{"userName": "a", "name": "A"}`:                                     "name must be an object",
		`{"userName": "a", "title": "\u0000"}`:                               "U+0000",
		`{"userName": "a", "emails": [{"value": "a"}]}`:                      "Value 1 of emails is not valid",
		`{"userName": "` + strings.Repeat("a", 256) + `"}`:                   "at most 255 characters",
		`{"userName": "a", "x": "` + strings.Repeat("a", 40000) + `"}`:       "at most 32768 bytes",
		`{"userName": "a", "roles": [` + strings.Repeat("{},", 200) + `{}]}`: "at most 200 values",
	} {
		wantIn(t, c.send(400, "POST /Users", body).Get("detail"), cause)
	}
	const first = `{"op": "add", "path": "title", "value": "x"},`
	for operation, cause := range map[string]string{
		`{"op": "move"}`:                                                          "Operation 2: op must be",
		`{"op": "remove"}`:                                                        "needs a path",
		`{"op": "add", "path": "title"}`:                                          "needs a value",
		`{"op": "replace", "path": "activ", "value": false}`:                      `no attribute "activ"`,
		`{"op": "replace", "path": "emails[", "value": "x"}`:                      "path can't be read",
		`{"op": "replace", "path": "name.nick", "value": "x"}`:                    `no sub-attribute "nick"`,
		`{"op": "replace", "path": "emails[type co \"w\"].display", "value": ""}`: "matches no value",
		`{"op": "remove", "path": "userName"}`:                                    "userName is required",
	} {
		wantIn(t, c.patch(400, "/Users/"+bo, first+operation).Get("detail"), cause)
	}
	for filter, cause := range map[string]string{
		`userName = "x"`: "can't be read", `shoe eq "9"`: `no attribute "shoe"`, `active gt true`: "can't be compared",
		`userName eq 5`: "of the type string", strings.Repeat("(", 3000): "at most 2000 bytes",
		strings.Repeat("(", 1900): "can't be read", `userName eq "\u0000"`: "of the type string",
	} {
		wantIn(t, c.send(400, "GET /Users?filter="+url.QueryEscape(filter), "").Get("detail"), cause)
	}
	wantIn(t, c.send(400, "GET /Users?filter=%zz", "").Get("detail"), "percent-encoded")
	wantIn(t, c.send(400, "GET /Users?count=many", "").Get("detail"), "count must be")
	wantIn(t, c.send(413, "POST /Users", strings.Repeat(" ", 100001)).Get("detail"), "max-body-bytes")
	wantIn(t, c.send(400, "POST /Groups", `{"displayName": "All", "members": %s}`,
		values(bo, c.create("cy@example.com"), c.create("di@example.com"))).Get("detail"), "at most 2 people")
	c.send(501, "POST /Bulk", "{}")
	c.send(405, "DELETE /Users", "")
	c.send(404, "GET /Users/bo@example.com", "")

	apitest.Equal(t, c.send(200, "GET /Users/"+bo, "").Raw, before)
	c.wantFound("/Groups", "displayName pr")
	calls := c.owner.Group("acme", "scim { userCount calls { path error } }").Get("scim")
	apitest.Equal(t, calls.Get("userCount").Int(), 3)
	apitest.Equal(t, len(calls.Get(`calls.#(error%"?*")#`).Array()), 10)
	apitest.Equal(t, strings.Contains(calls.Raw, "@"), false)
}

func TestADirectoryPastItsShareIsToldWhenToRetry(t *testing.T) {
	c := newCustomer(t, "--max-customer-time=1ms")
	rival := c.another("rival", "zed")
	var refused apitest.Answer
	apitest.Until(t, "the directory is refused", func() bool {
		refused = c.directory.Fetch("GET", "/Users?filter=title+pr", "")
		return refused.StatusCode != http.StatusOK
	})
	apitest.Equal(t, fmt.Sprint(refused.StatusCode, refused.Header.Get("Retry-After") != ""), "429 true")
	rival.send(200, "GET /Users", "")
}

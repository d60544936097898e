package cli

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

func TestDataOfEveryEarlierVersionOpensWhole(t *testing.T) {
	if *record > 0 {
		recordFixture(t)
	}
	dumps, _ := filepath.Glob("testdata/format-*.sql")
	if len(dumps) == 0 {
		t.Fatal("there is no fixture")
	}
	for _, dump := range dumps {
		t.Run(filepath.Base(dump), func(t *testing.T) { openFixture(t, strings.TrimSuffix(dump, ".sql")) })
	}
}

func openFixture(t *testing.T, name string) {
	database, fresh := pgtest.NewDatabase(t), pgtest.NewDatabase(t)
	apitest.NewSession(t, database).Exec(read(t, name+".sql"))
	succeed(t, "check", "--database-url", database)
	succeed(t, "check", "--database-url", fresh)
	if shapeOf(t, database) != shapeOf(t, fresh) {
		t.Fatal("migrated data has other columns, indexes or constraints than a new database: " +
			"a migration was edited; see CONTRIBUTING.md")
	}

	then, peers := gjson.Parse(read(t, name+".json")), newPeers(t)
	clock := apitest.NewClock()
	// Late enough for every retry to be due, and still on the same day.
	clock.Advance(then.Get("at").Time().Add(2 * time.Hour).Sub(clock.Now()))
	node := apitest.StartWith(t, apitest.Setup{Database: database, Clock: clock, Flags: peers.flags()})
	host := node.Host
	apitest.Until(t, "the mail and webhooks that were waiting have gone out", func() bool {
		return len(peers.mail.Messages) > 0 && peers.delivered.Load() > 0 &&
			len(host.Do(`{ failedJobs { kind } }`, nil).Array()) == 0
	})
	answer := host.Try(then.Get("query").String(), nil).Raw
	wantSameAnswer(t, answer, then.Get("answer").Raw, changedAnswers[filepath.Base(name)])
	wantSecretsToWork(t, node, then)
	oldCursor := then.Get(`answer.data.groups.nodes.#(id=="acme").cursor`).String()
	resumed := host.Resume("membershipChanged", "acme", oldCursor, "action")
	ana := apitest.NewClient(t, node.URL, then.Get("ownerToken").String())
	const visible = "callouts.#(visible==true)#.feature"
	apitest.Want(t, ana.Group("acme", "callouts { feature visible }").Get(visible),
		then.Get("ownerCallouts."+visible).Raw)

	host.Users("newcomer")
	host.Mutate("acceptInvitation", V{"token": then.Get("invitationToken").String(), "userId": "newcomer"}, "role")
	resumed.Want(`{"action": "ADDED"}`)
	host.Buy("acme", 20)
	apitest.Want(t,
		host.Do(`{ seatCheck(groupId: "acme", userId: "newcomer", addOn: "code_suggestions") { reason } }`, nil),
		`{"reason": "OK"}`)
	apitest.Must(t, node.Stop())
	succeed(t, "check", "--database-url", database)

	generated := apitest.Serve(t, nil, "--database-url", database)
	apitest.NewClient(t, generated.URL, then.Get("serviceKey").String()).Group("acme", "id")
}

// changedAnswers has, for a fixture, the values that its query now gives on purpose instead of the recorded
// ones, as JSON by their path. Each needs an upgrade step in the changelog.
var changedAnswers = map[string]map[string]string{
	"format-2": {
		// Two approved requests for an add-on now wait in its line.
		"data.groups.nodes.4.addOnPurchases.1.waiting":      "6",
		"data.groups.nodes.4.people.nodes.9.seats.1.state":  `"WAITING"`,
		"data.groups.nodes.4.people.nodes.11.seats.1.state": `"WAITING"`,
	},
}

// wantSameAnswer compares value by value. A cursor may be spelled anew, so long as the old spelling still works.
func wantSameAnswer(t *testing.T, answer, recorded string, changed map[string]string) {
	t.Helper()
	got, want := map[string]string{}, map[string]string{}
	flatten(gjson.Parse(answer), "", got)
	flatten(gjson.Parse(recorded), "", want)
	maps.Copy(want, changed)
	paths := maps.Clone(got)
	maps.Copy(paths, want)
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		if got[path] != want[path] && (!strings.HasSuffix(path, ".cursor") || got[path] == "" || want[path] == "") {
			t.Errorf("%s: got %q, want %q", path, got[path], want[path])
		}
	}
}

func flatten(value gjson.Result, path string, into map[string]string) {
	if value.Type != gjson.JSON {
		into[strings.TrimPrefix(path, ".")] = value.Raw
		return
	}
	for key, inner := range value.ForEach {
		flatten(inner, path+"."+key.String(), into)
	}
}

// wantSecretsToWork tries the keys, tokens and links that a fixture has from format 2 on.
func wantSecretsToWork(t *testing.T, node *apitest.Node, then gjson.Result) {
	if !then.Get("apiKey").Exists() {
		return
	}
	with := func(secret string) *apitest.Client { return apitest.NewClient(t, node.URL, then.Get(secret).Str) }
	for _, secret := range []string{"apiKey", "staffToken", "readOnlyStaffToken", "keyMadeToken"} {
		apitest.Want(t, with(secret).Group("globex", "id"), `{"id": "globex"}`)
	}
	apitest.Equal(t, with("revokedToken").Try(`{ viewer { id } }`, nil).Code(), "UNAUTHENTICATED")
	listed := with("scimToken").Fetch("GET", "/scim/v2/Users", "").JSON("Resources.#.{id,userName,active}")
	apitest.Want(t, listed, then.Get("scimUsers").Raw)
	apitest.Want(t, node.Host.Do(`query($token: String!) { invitation(token: $token) { email } }`,
		V{"token": then.Get("importedToken").Str}), `{"email": "moved@example.com"}`)
	apitest.Want(t, with("ownerToken").Do(`query($token: String!) { joinOffer(token: $token) { groupId } }`,
		V{"token": then.Get("joinToken").Str}), `{"groupId": "hooli"}`)
}

// shapeOf is a hash of the database's columns, indexes and constraints.
func shapeOf(t *testing.T, database string) int64 {
	return apitest.NewSession(t, database).Number(`SELECT hashtextextended(string_agg(part, ';' ORDER BY part), 0)
	FROM (
		SELECT concat_ws(' ', table_name, column_name, udt_name, collation_name, is_nullable, column_default)
			FROM information_schema.columns WHERE table_schema = 'public'
		UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
		UNION ALL SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
	) parts(part)`)
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	apitest.Must(t, err)
	return string(text)
}

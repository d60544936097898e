package plans

import (
	"net/http"
	"testing"

	"github.com/seatwarden/seatwarden/internal/app"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestADirectorysWritesReadOnlyTheirOwnRecords(t *testing.T) {
	node := apitest.StartWith(t, apitest.Setup{Options: app.Options{SQL: flusher{}}})
	host, db := node.Host, apitest.NewSession(t, node.Database)
	host.NewGroup("acme", "ana")
	host.Mutate("setDomains", V{"groupId": "acme", "domains": "example.com"}, "id")
	made := host.Mutate("createScimToken", V{"groupId": "acme"}, "token baseUrl")
	directory := apitest.NewClient(t, made.Get("baseUrl").Str, made.Get("token").Str)
	live := func(name string) {
		id := directory.Fetch("POST", "/Users", `{"userName": "`+name+`@example.com"}`).JSON("id").Str
		host.Users(name)
		host.Mutate("updateMembers", V{"groupId": "acme", "userIds": name, "role": "GUEST"}, "id")
		for _, active := range []string{"false", "true"} {
			answer := directory.Fetch("PATCH", "/Users/"+id,
				`{"Operations": [{"op": "replace", "value": {"active": `+active+`}}]}`)
			apitest.Equal(t, answer.StatusCode, http.StatusOK)
		}
	}
	live("bo")
	freezeStatistics(db)
	live("cy")
	db.Exec(`WITH root AS (
			UPDATE roots SET state = jsonb_set(state, '{scim}',
				state -> 'scim' || jsonb_build_object('users', $1 + 2, 'lastUser', $1 + 2)) RETURNING id),
		barred AS (INSERT INTO removals SELECT '', n || '@example.com', id, '', true
			FROM root, generate_series(1, $1) n)
		INSERT INTO scim_users (root_id, id, name_key, attributes, created_at, updated_at, active, emails)
		SELECT id, n + 2, n, '{}', now(), now(), false, ARRAY[n || '@example.com'] FROM root, generate_series(1, $1) n`,
		crowdSize)
	db.Exec(`SELECT pg_stat_force_next_flush()`)
	before, _ := readSoFar(db)
	live("di")
	if after, _ := readSoFar(db); after-before > mostRows {
		t.Errorf("%d rows were read among %d records: %s", after-before, crowdSize, db.Text(`
			SELECT string_agg(name, ', ')
			FROM (SELECT indexrelname::text FROM pg_stat_user_indexes WHERE idx_tup_read > $1
				UNION SELECT relname FROM pg_stat_user_tables WHERE seq_tup_read > $1) scanned(name)`, crowdSize))
	}
}

package joins

import (
	"fmt"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// Statements are first planned while the table is tiny, and its statistics may or may not catch up.
func TestNothingReadsAllOfAGroupsRequests(t *testing.T) {
	const crowd = 20_000
	for name, statistics := range map[string]string{"stale": "SELECT", "fresh": "ANALYZE requests"} {
		t.Run(name, func(t *testing.T) {
			tm := newTeam(t, 1)
			db := apitest.NewSession(t, tm.Database)
			db.Exec(`ALTER TABLE requests SET (autovacuum_enabled = false)`)
			tm.buy(9)
			tm.Host.NewChild("acme", "eng", "GROUP")
			everything := func(seats int) {
				bo, cy := fmt.Sprint("bo", seats), fmt.Sprint("cy", seats)
				k := makeLink(tm.ana, V{"groupId": "eng"})
				tm.decide(true, tm.ask(bo, k.input(), "PENDING"))
				tm.ask(cy, k.input(), "PENDING")
				tm.Host.Plan("acme", seats)
				tm.Host.Settle("acme")
				tm.ana.Group("acme", "requests { nodes { id } }")
				tm.ana.Group("eng", "requests { totalCount nodes { id } }")
				tm.decide(false, tm.askSeat("ana"))
				tm.ana.Group("acme", "viewerSeats { request { id } } viewerRoleRequest { id }")
				tm.ana.Do(`{ viewerRequests { id } explain(groupId: "acme", addOn: "code_suggestions") { cause } }`,
					nil)
				tm.Host.Add("acme", "MINIMAL_ACCESS", cy)
				tm.user(cy).Group("acme", "requests { totalCount } viewerSeats { request { id } }")
				tm.user(cy).Do(`{ viewerRequests { id } }`, nil)
				tm.ana.Mutate("revokeJoinLink", V{"groupId": "eng", "joinLinkId": k.id}, "id")
				tm.Host.Mutate("deleteUser", V{"userId": cy}, "")
			}
			everything(2)
			db.Exec(`ANALYZE requests`)
			db.Exec(fmt.Sprintf(`WITH root AS (
				UPDATE roots SET state = jsonb_set(state, '{requests}', state -> 'requests' ||
					'{"last": %[1]d, "waiting": [{"role": 5, "paid": 5, "size": %[2]d}]}') RETURNING id)
				INSERT INTO requests SELECT root.id, n, '', n || '@example.com', 'acme', 'GROUP', '', 5, '',
					'DIRECTORY', 0, '', '', 'WAITING_FOR_SEAT', now(), now(), 'JOIN'
				FROM root, generate_series(101, %[1]d) n
				UNION ALL
				SELECT root.id, -n, 'ana', '', 'acme', 'GROUP', '', 0, 'code_suggestions',
					'MEMBER', 0, '', '', 'DECLINED', now(), now(), 'SEAT'
				FROM root, generate_series(1, %[2]d) n`, crowd+100, crowd))
			db.Exec(statistics)
			everything(3)
			apitest.Want(t, tm.ana.Group("acme", "invitations { nodes { email } }").Get("invitations.nodes"),
				`[{"email": "101@example.com"}]`)

			// A connection reports what it read when it closes.
			apitest.Must(t, tm.Stop())
			apitest.Until(t, "the node's connections have closed", func() bool {
				return db.Number(`SELECT count(*) FROM pg_stat_activity
					WHERE datname = current_database() AND application_name = 'seatwarden'`) == 0
			})
			read := db.Number(`SELECT (seq_tup_read + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes i
				WHERE i.relid = t.relid))::bigint FROM pg_stat_user_tables t WHERE relname = 'requests'`)
			if t.Logf("%d rows read", read); read > crowd/20 {
				t.Errorf("%d rows were read among %d requests", read, crowd)
			}
		})
	}
}

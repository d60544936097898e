// Package plans tests that statements which were planned while the tables were tiny stay cheap once they are large.
package plans

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/app"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }

const (
	crowdSize = 6000
	// An operation that reads half of the crowd from any table or index passes one of these bounds.
	mostRows, mostBuffers = crowdSize/2 - 1, crowdSize
)

// flusher has PostgreSQL publish what each batch of prepared statements has read, before it answers.
type flusher struct{}

func (flusher) TraceBatchStart(ctx context.Context, _ *pgx.Conn, data pgx.TraceBatchStartData) context.Context {
	data.Batch.Queue(`SELECT pg_stat_force_next_flush()`)
	return ctx
}

func (flusher) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	return ctx
}

func (flusher) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData)     {}
func (flusher) TraceBatchQuery(context.Context, *pgx.Conn, pgx.TraceBatchQueryData) {}
func (flusher) TraceBatchEnd(context.Context, *pgx.Conn, pgx.TraceBatchEndData)     {}

func readSoFar(db *apitest.Session) (rows, buffers int64) {
	rows = db.Number(`SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables)
		+ (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)`)
	return rows, db.Number(`SELECT sum(heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read)
		FROM pg_statio_user_tables`)
}

func TestHotPlansReadOnlyWhatTheyNeed(t *testing.T) {
	node := apitest.StartWith(t, apitest.Setup{Options: app.Options{SQL: flusher{}}})
	host, db := node.Host, apitest.NewSession(t, node.Database)
	ana := host.NewGroup("acme", "ana")
	host.NewChild("acme", "eng", "GROUP")
	host.Add("eng", "DEVELOPER", "bo")
	host.Buy("acme", 2*crowdSize)
	host.Mutate("purchaseAddOn", V{"groupId": "acme", "addOn": "scarce", "quantity": 0}, "quantity")
	rex := host.NewGroup("rival", "rex")
	freezeStatistics(db)
	all := operations(host, ana, rex)
	for _, o := range all {
		o.run()
	}

	addCrowd(t, node, db)
	for _, o := range all {
		rowsBefore, buffersBefore := readSoFar(db)
		o.run()
		host.Settle("acme")
		rows, buffers := readSoFar(db)
		rows, buffers = rows-rowsBefore, buffers-buffersBefore
		t.Logf("%5d rows, %5d buffers: %s", rows, buffers, o.name)
		if rows == 0 || rows > mostRows || buffers > mostBuffers {
			t.Errorf("%s read %d rows and %d buffers among %d people", o.name, rows, buffers, crowdSize)
		}
	}
}

// addCrowd uses a node of its own, whose connections have published what they read once they have closed.
func addCrowd(t *testing.T, node *apitest.Node, db *apitest.Session) {
	setup := node.Setup
	setup.Database += "&application_name=crowd"
	other := apitest.StartWith(t, setup)
	ids := apitest.Numbered("u", crowdSize)
	users, addresses := make([]V, len(ids)), make([]string, len(ids))
	for i, id := range ids {
		name := fmt.Sprintf("%s %x", strings.Fields("Ada Chen Hana Zoe")[i%4], uint32(i)*2654435761)
		users[i] = V{"id": id, "username": id, "name": name, "email": id + "@example.com"}
		addresses[i] = "invited-" + id + "@example.com"
	}
	other.Host.Mutate("upsertUsers", V{"users": users}, "id")
	for _, input := range []V{
		{"groupId": "acme", "userIds": ids},
		{"groupId": "eng", "userIds": ids[:crowdSize/2]},
		{"groupId": "acme", "emails": addresses[:crowdSize/2]},
	} {
		other.Host.Mutate("inviteMembers", input, "seatsNeeded")
	}
	other.Host.Settle("acme")
	apitest.Must(t, other.Stop())
	apitest.Until(t, "the other node's connections have closed", func() bool {
		return db.Number(`SELECT count(*) FROM pg_stat_activity WHERE application_name = 'crowd'`) == 0
	})
}

// freezeStatistics has the planner learn that the tables are tiny, and never be told otherwise.
func freezeStatistics(db *apitest.Session) {
	db.Exec(`DO $$ DECLARE name text; BEGIN
		FOR name IN SELECT relid::regclass FROM pg_stat_user_tables LOOP
			EXECUTE format('ALTER TABLE %1$s SET (autovacuum_enabled = false); ANALYZE %1$s', name);
		END LOOP; END $$`)
}

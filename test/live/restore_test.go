package live

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// goBack undoes the events since the table backup was made, as a restore does. It leaves the version,
// as if the log had grown again before any node looked.
const goBack = `UPDATE roots SET state = backup.state || jsonb_build_object('version', roots.version) FROM backup;
	DELETE FROM events WHERE seq > (SELECT (state ->> 'lastSeq')::bigint FROM backup)`

func TestALostEventsCursorExpiresHoweverFarTheLogHasGrownAgain(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host, db := node.Host, apitest.NewSession(t, node.Database)
	buy := func(quantity int) {
		input := V{"groupId": "acme", "addOn": "chat", "quantity": quantity, "autoAssign": false}
		host.Mutate("purchaseAddOn", input, "quantity")
	}
	resume := func(cursor string) *apitest.Stream {
		return host.Resume("seatAssignmentChanged", "acme", cursor, "seatsPurchased")
	}
	host.NewGroup("acme", "ana")
	kept := host.Cursor("acme")
	db.Exec(`CREATE TABLE backup AS SELECT * FROM roots`)
	open := resume(kept)
	buy(1)
	open.Want(`{"seatsPurchased": 1}`)
	lost := host.Cursor("acme")
	db.Exec(goBack)

	buy(2)
	resume(lost).WantEnd("CURSOR_EXPIRED")
	buy(3)
	resume(lost).WantEnd("CURSOR_EXPIRED")
	open.WantEnd("CURSOR_EXPIRED")

	whole := resume(kept)
	whole.Want(`{"seatsPurchased": 2}`)
	whole.Want(`{"seatsPurchased": 3}`)
}

func TestARestoreUnderARunningNodeSaysThatAnyAccessMayHaveChanged(t *testing.T) {
	for _, how := range [][]string{{"--single-transaction"}, {"--jobs=2"}} {
		t.Run(how[0], func(t *testing.T) {
			t.Parallel()
			node := apitest.Start(t, "--log-level=error")
			host, dump := node.Host, filepath.Join(t.TempDir(), "dump")
			host.NewGroup("acme", "ana")
			host.Plan("acme", 5)
			runTool(t, node.Database, "pg_dump", "--format=custom", "--file="+dump)
			host.Add("acme", "DEVELOPER", "bo")
			access := host.Subscribe(`subscription { accessChanged { all } }`, nil)
			access.Want(`{"all": true}`)

			runTool(t, node.Database, "pg_restore", append(how, "--clean", dump)...)
			const checks = `{ ana: seatCheck(groupId: "acme", userId: "ana") { reason }
				bo: seatCheck(groupId: "acme", userId: "bo") { reason } }`
			for beats := 0; !access.Next().Get("all").Bool(); beats++ {
				if beats == 40 {
					t.Fatal("the feed goes on as if nothing had happened")
				}
			}
			apitest.Want(t, host.Try(checks, nil).Get("data"),
				`{"ana": {"reason": "OK"}, "bo": {"reason": "NOT_A_MEMBER"}}`)
		})
	}
}

// runTool runs one of PostgreSQL's programs, of the same version as the database.
func runTool(t *testing.T, database, tool string, args ...string) {
	conn, err := pgx.Connect(t.Context(), database)
	apitest.Must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	var dir string
	apitest.Must(t, conn.QueryRow(t.Context(), `SELECT setting FROM pg_config WHERE name = 'BINDIR'`).Scan(&dir))
	cmd := exec.Command(filepath.Join(dir, tool), append([]string{"--dbname=" + database}, args...)...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, out)
	}
}

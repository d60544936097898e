package cli

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

func TestASearchPathKeepsAnInstallationToItsOwnSchema(t *testing.T) {
	t.Parallel()
	database := pgtest.NewDatabase(t)
	db := apitest.NewSession(t, database)
	db.Exec(`CREATE TABLE users AS SELECT 'the host''s own' AS id; CREATE SCHEMA live; CREATE SCHEMA staging`)

	for seats, schema := range []string{"live", "staging"} {
		node := apitest.StartWith(t, apitest.Setup{Database: database + "&search_path=" + schema})
		node.Host.NewGroup("acme", "ana")
		node.Host.Add("acme", "GUEST", "bo")
		node.Host.Buy("acme", seats+1)
		assigned := node.Host.Group("acme", "addOnPurchases { assigned }").Get("addOnPurchases.0.assigned")
		apitest.Equal(t, assigned.Int(), int64(seats+1))
		apitest.WantConsistent(t, node.Database)
	}
	apitest.Equal(t, db.Number(`SELECT count(*) FROM live.seats WHERE state = 'ASSIGNED'`), 1)
	apitest.Equal(t, db.Number(`SELECT count(*) FROM public.users`), 1)
	apitest.Equal(t, db.Number(`SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`), 1)
}

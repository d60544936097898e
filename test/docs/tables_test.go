package docs

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestThePlanForCitusPlacesEveryTable(t *testing.T) {
	t.Parallel()
	conn, err := pgx.Connect(t.Context(), apitest.Start(t).Database)
	apitest.Must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	rows, _ := conn.Query(t.Context(), `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	apitest.Must(t, err)

	_, plan, _ := strings.Cut(read(t, "docs/internals/scaling.md"), "## The plan for Citus")
	plan, _, _ = strings.Cut(plan, "\n#")
	for _, table := range tables {
		if !strings.Contains(plan, "`"+table+"`") {
			t.Errorf("the plan for Citus in docs/internals/scaling.md lacks the table %s", table)
		}
	}
}

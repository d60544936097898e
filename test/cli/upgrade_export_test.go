package cli

import (
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/movetest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

func TestAnExportOfEarlierDataImportsWhole(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"testdata/format-1", "testdata/format-2"} {
		from := apitest.Setup{Database: pgtest.NewDatabase(t), Clock: apitest.NewClock()}
		apitest.NewSession(t, from.Database).Exec(read(t, name+".sql"))
		from.Clock.Advance(gjson.Get(read(t, name+".json"), "at").Time().Sub(from.Clock.Now()))
		file, to := movetest.Export(t, from), apitest.Setup{Database: pgtest.NewDatabase(t), Clock: from.Clock}
		apitest.Contains(t, file, `{"id":"acme"`)
		apitest.Equal(t, movetest.Import(t, to, file), "")
		apitest.WantConsistent(t, to.Database)
		movetest.WantSame(t, movetest.Export(t, to), file)
	}
}

package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

var record = flag.Int("record", 0, "write the fixture of today's data format, under this number; needs pg_dump")

// peers are a mail server and a webhook receiver, which can go down together.
type peers struct {
	mail      *mailtest.Server
	receiver  *httptest.Server
	down      atomic.Bool
	delivered atomic.Int64
}

func newPeers(t *testing.T) *peers {
	p := &peers{mail: mailtest.New(t)}
	p.receiver = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if p.down.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			p.delivered.Add(1)
		}
	}))
	t.Cleanup(p.receiver.Close)
	return p
}

func (p *peers) flags() []string {
	return []string{"--smtp-url=" + p.mail.URL(), "--webhook-url=" + p.receiver.URL,
		"--webhook-secret=whsec_" + strings.Repeat("A", 32)}
}

func (p *peers) goDown() {
	p.mail.SetDown(true)
	p.down.Store(true)
}

// recordFixture writes a dump with rows in every table, and beside it what the API said of them.
func recordFixture(t *testing.T) {
	database, peers := pgtest.NewDatabase(t), newPeers(t)
	first := apitest.Serve(t, nil, "--database-url", database)
	first.Stop(syscall.SIGTERM)

	life := &life{t: t, peers: peers, db: apitest.NewSession(t, database), facts: V{}}
	life.liveALittle(database)
	node := life.Node
	life.wantEveryKindOfEvent()
	query := read(t, "testdata/everything.graphql")
	node.Host.Do(query, nil)
	maps.Copy(life.facts, V{
		"at": node.Clock.Now().UTC(), "serviceKey": regexp.MustCompile(`swk_\w+`).FindString(first.Out.String()),
		"query": query, "answer": json.RawMessage(node.Host.Try(query, nil).Raw),
	})
	facts, err := json.MarshalIndent(life.facts, "", " ")
	apitest.Must(t, err)

	dump, err := exec.Command("pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=1000",
		"--dbname="+database).Output()
	apitest.Must(t, err)
	for _, table := range regexp.MustCompile(`CREATE TABLE (\S+)`).FindAllSubmatch(dump, -1) {
		if !strings.Contains(string(dump), fmt.Sprintf("INSERT INTO %s ", table[1])) {
			t.Fatalf("%s is empty; give it rows in liveALittle", table[1])
		}
	}
	// Without psql's commands and the settings of newer versions, any client loads it into any PostgreSQL.
	dump = regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*|SET \w+_timeout .*|)\n`).ReplaceAll(dump, nil)
	name := fmt.Sprintf("testdata/format-%d", *record)
	apitest.Must(t, os.WriteFile(name+".sql", dump, 0o644))
	apitest.Must(t, os.WriteFile(name+".json", append(facts, '\n'), 0o644))
}

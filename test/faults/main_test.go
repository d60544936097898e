// Package faults tests real Seatwarden processes while they, PostgreSQL and the network between fail.
package faults

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"go.uber.org/goleak"

	"github.com/seatwarden/seatwarden/internal/apitest"
	"github.com/seatwarden/seatwarden/internal/localdb"
	"github.com/seatwarden/seatwarden/internal/pgtest"
)

type V = apitest.V

// binary is the program that SEATWARDEN_BIN names, if there is one, or else one built for the tests.
var binary = os.Getenv("SEATWARDEN_BIN")

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	if _, err := os.Stat(binary); err != nil {
		dir, err := os.MkdirTemp("", "seatwarden-faults-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		binary = filepath.Join(dir, "seatwarden")
		if out, err := exec.Command("go", "build", "-o", binary, "../..").CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, out)
		}
	}
	if code := pgtest.Main(m); code != 0 {
		return fmt.Errorf("the tests ended with status %d", code)
	}
	return goleak.Find()
}

// postgres is a PostgreSQL of one test's own, which it may crash.
type postgres struct {
	*localdb.Server
	t *testing.T
}

func startPostgres(t *testing.T) postgres {
	t.Helper()
	// PostgreSQL may run as another user, who can't enter the test's own folder.
	dir, err := os.MkdirTemp("", "seatwarden-faults-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	server, err := localdb.Start(t.Context(), localdb.Options{Dir: dir})
	must(t, err)
	t.Cleanup(func() { must(t, server.Stop()) })
	return postgres{server, t}
}

func (p postgres) crash()   { must(p.t, p.Crash()) }
func (p postgres) restart() { must(p.t, p.Restart(p.t.Context())) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantCheckClean(t *testing.T, database string) {
	t.Helper()
	if out, err := exec.Command(binary, "check", "--database-url="+database).CombinedOutput(); err != nil {
		t.Errorf("seatwarden check: %v\n%s", err, out)
	}
}

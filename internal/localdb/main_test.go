package localdb

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"go.uber.org/goleak"
)

const ownerDirVariable = "LOCALDB_TEST_OWNER_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(ownerDirVariable); dir != "" {
		if err := own(dir); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		return
	}
	goleak.VerifyTestMain(m)
}

// own stands in for a server: it prints the URL, and drains from Ctrl-C until its input ends.
func own(dir string) error {
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt)
	s, err := Start(context.Background(), Options{Dir: dir})
	if err != nil {
		return err
	}
	fmt.Println(s.URL())
	<-interrupt
	fmt.Println("draining")
	_, _ = io.Copy(io.Discard, os.Stdin)
	return s.Stop()
}

// owner is another process that runs the database, in its own process group as under a shell.
type owner struct {
	*exec.Cmd
	url    string
	input  io.Closer
	output *bufio.Scanner
}

func startOwner(t *testing.T, dir string) *owner {
	t.Helper()
	return startOwnerAs(t, dir, os.Args[0], nil)
}

func startOwnerAs(t *testing.T, dir, program string, as *syscall.Credential) *owner {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program)
	cmd.Env = append(os.Environ(), ownerDirVariable+"="+dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: as}
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })

	o := &owner{Cmd: cmd, input: input, output: bufio.NewScanner(output)}
	o.output.Scan()
	o.url = o.output.Text()
	if !strings.HasPrefix(o.url, "postgres://") {
		t.Fatalf("the owner said %q", o.url)
	}
	return o
}

func (o *owner) pressCtrlC(t *testing.T) {
	t.Helper()
	must(t, syscall.Kill(-o.Process.Pid, syscall.SIGINT))
	o.output.Scan()
}

func (o *owner) finishDraining(t *testing.T) {
	t.Helper()
	must(t, o.input.Close())
	must(t, o.Wait())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantOneLine(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got %v, want an error of one line", err)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Fatalf("%q does not say %q", err, part)
		}
	}
}

func startIn(t *testing.T, dir string) *Server {
	t.Helper()
	s, err := Start(t.Context(), Options{Dir: dir})
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	return s
}

// ask runs SQL on a new connection and returns the last statement's first value, if it has one.
func ask(t *testing.T, url, sql string) string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	must(t, err)
	if rows := results[len(results)-1].Rows; len(rows) > 0 {
		return string(rows[0][0])
	}
	return ""
}

func wantAnswer(t *testing.T, url, sql, want string) {
	t.Helper()
	if got := ask(t, url, sql); got != want {
		t.Fatalf("%s: got %q, want %q", sql, got, want)
	}
}

func writeNote(t *testing.T, url string) {
	t.Helper()
	ask(t, url, "CREATE TABLE notes (body text); INSERT INTO notes VALUES ('Zoë 席')")
}

func wantNote(t *testing.T, url string) {
	t.Helper()
	wantAnswer(t, url, "SELECT body FROM notes", "Zoë 席")
}

func wantUnreachable(t *testing.T, url string) {
	t.Helper()
	if conn, err := pgx.Connect(t.Context(), url); err == nil {
		conn.Close(t.Context())
		t.Fatal("PostgreSQL still answers")
	}
}

func folderOf(t *testing.T, dir string) folder {
	t.Helper()
	f, err := folderIn(dir)
	must(t, err)
	return f
}

func awaitPostgresExit(t *testing.T, dir string) {
	t.Helper()
	lock, err := lockDir(t.Context(), folderOf(t, dir).data(), func() error { return nil })
	must(t, err)
	must(t, lock.Close())
}

// shortcutOf is the temporary directory that a killed owner leaves behind, if it needed one.
func shortcutOf(url string) string {
	config, err := pgx.ParseConfig(url)
	if err != nil || filepath.Base(config.Host) != "db" {
		return ""
	}
	return filepath.Dir(config.Host)
}

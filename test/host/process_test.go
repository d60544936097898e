package host

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/seatwarden/seatwarden/internal/apitest"
	"github.com/seatwarden/seatwarden/internal/app"
)

// asServer makes the test binary run the server, for tests that kill it or give it an environment.
const asServer = "TEST_AS_SERVER"

func serve() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	parser, err := app.NewParser(new(app.Commands))
	if err != nil {
		panic(err)
	}
	command, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)
	command.BindTo(ctx, (*context.Context)(nil))
	parser.FatalIfErrorf(command.Run())
}

// output collects what a server writes, and may be read meanwhile.
type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

type process struct {
	command *exec.Cmd
	out     output
	url     string
}

var listening = regexp.MustCompile(`listening on (\S+)\n`)

func startProcess(t *testing.T, database string, env []string, flags ...string) *process {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	p := &process{command: exec.CommandContext(t.Context(), self, append(flags, "--addr=127.0.0.1:0")...)}
	p.command.Env = append([]string{asServer + "=1", "DATABASE_URL=" + database}, env...)
	p.command.Stdout, p.command.Stderr = &p.out, &p.out
	must(t, p.command.Start())
	t.Cleanup(func() {
		if p.kill(); t.Failed() {
			fmt.Fprint(t.Output(), p.out.String())
		}
	})
	apitest.Until(t, "the server listens", func() bool { return listening.MatchString(p.out.String()) })
	p.url = listening.FindStringSubmatch(p.out.String())[1]
	return p
}

func (p *process) kill() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
}

func (p *process) stop() error {
	_ = p.command.Process.Signal(syscall.SIGTERM)
	return p.command.Wait()
}

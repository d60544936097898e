package faults

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/seatwarden/seatwarden/internal/apitest"
)

// process is a node that can be killed and started again.
type process struct {
	t    *testing.T
	args []string
	cmd  *exec.Cmd
	// host calls it with the service key, and is nil while it is down.
	host atomic.Pointer[apitest.Client]
}

func startProcess(t *testing.T, database string, flags ...string) *process {
	t.Helper()
	p := &process{t: t, args: append([]string{"--addr=127.0.0.1:0", "--log-level=warn", "--service-key=" + apitest.ServiceKey, "--database-url=" + database}, flags...)}
	t.Cleanup(p.kill)
	p.start()
	return p
}

func (p *process) start() {
	p.t.Helper()
	cmd := exec.Command(binary, p.args...)
	// None of the developer's own settings may reach it.
	cmd.Env, cmd.Stderr = []string{}, p.t.Output()
	out, err := cmd.StdoutPipe()
	must(p.t, err)
	must(p.t, cmd.Start())
	p.cmd = cmd
	line, err := bufio.NewReader(out).ReadString('\n')
	_, url, listening := strings.Cut(strings.TrimSpace(line), "listening on ")
	if !listening {
		p.t.Fatalf("the server printed %q, %v", line, err)
	}
	p.host.Store(apitest.NewClient(p.t, url, apitest.ServiceKey))
}

func (p *process) signal(signal os.Signal) {
	p.host.Store(nil)
	_ = p.cmd.Process.Signal(signal)
}

// wait returns an error unless the process exits with status 0.
func (p *process) wait() error {
	defer func() { p.cmd = nil }()
	return p.cmd.Wait()
}

// kill is kill -9.
func (p *process) kill() {
	if p.cmd != nil {
		p.signal(os.Kill)
		_ = p.wait()
	}
}

func (p *process) status(path string) int {
	p.t.Helper()
	host := p.host.Load()
	response, err := host.HTTP.Get(host.URL + path)
	must(p.t, err)
	_ = response.Body.Close()
	return response.StatusCode
}

func (p *process) awaitReady() {
	p.t.Helper()
	apitest.Until(p.t, "the node is ready", func() bool { return p.status("/readyz") == http.StatusOK })
}

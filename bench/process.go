package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/procfs"
)

const (
	toolsDir = ".tools/bench"
	// patience is how long any one answer or event may take.
	patience = 3 * time.Minute
	megabyte = 1e6
)

// process is a running server.
type process struct {
	addr   string
	cmd    *exec.Cmd
	exited chan struct{}
}

var running sync.Map

// budgets lifts Seatwarden's, which no peer has: one token stands for many users in most workloads.
var budgets = []string{"SEATWARDEN_MAX_USER_TIME=1m", "SEATWARDEN_MAX_CUSTOMER_TIME=1m"}

// launch returns once the server is ready. Its output goes to a file named after it in toolsDir.
func launch(name, databaseURL string, command ...string) *process {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	p := &process{
		addr: listener.Addr().String(), cmd: exec.Command(command[0], command[1:]...), exited: make(chan struct{}),
	}
	check(listener.Close())
	logPath := filepath.Join(toolsDir, name+".log")
	log := must(os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o600))
	defer log.Close()
	p.cmd.Stdout, p.cmd.Stderr = log, log
	// No peer logs its requests, so Seatwarden doesn't either.
	p.cmd.Env = append(slices.Concat([]string{"SEATWARDEN_LOG_LEVEL=warn"}, budgets, os.Environ()),
		"DATABASE_URL="+databaseURL,
		"ADDR="+p.addr, "SEATWARDEN_ADDR="+p.addr, "SERVICE_KEY="+serviceKey, "SEATWARDEN_SERVICE_KEY="+serviceKey,
		"NODE_ENV=production", "GRAPHILE_ENV=production")
	check(p.cmd.Start())
	running.Store(p, nil)
	go func() {
		err := p.cmd.Wait()
		close(p.exited)
		if _, unasked := running.LoadAndDelete(p); unasked {
			fatal("%s ended (%v); see %s", name, err, log.Name())
		}
	}()
	await(name+" to be ready", func() bool {
		response, err := http.Get("http://" + p.addr + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
	return p
}

// await polls, more slowly as time passes, which adds a millisecond or 2% to what it waits for.
func await(what string, done func() bool) {
	for start := time.Now(); !done(); time.Sleep(time.Millisecond + time.Since(start)/50) {
		if time.Since(start) > patience {
			fatal("gave up waiting for %s", what)
		}
	}
}

func (p *process) stop() { p.end(os.Kill) }

func (p *process) end(signal os.Signal) {
	running.Delete(p)
	_ = p.cmd.Process.Signal(signal)
	<-p.exited
}

func stopProcesses() {
	for p := range running.Range {
		p.(*process).stop()
	}
}

func (p *process) proc() procfs.Proc { return must(procfs.NewProc(p.cmd.Process.Pid)) }

func (p *process) cpuSeconds() float64 { return must(p.proc().Stat()).CPUTime() }

// memory is the resident bytes now.
func (p *process) memory() float64 { return float64(must(p.proc().NewStatus()).VmRSS) }

// memoryAdded is the most resident bytes during work, beyond those before it.
func (p *process) memoryAdded(work func()) float64 {
	const resetPeak = "5"
	check(os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p.cmd.Process.Pid), []byte(resetPeak), 0))
	before := p.memory()
	work()
	return float64(must(p.proc().NewStatus()).VmHWM) - before
}

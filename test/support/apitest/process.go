package apitest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// build keeps one binary for each test package under .tools, where Go leaves it alone while it is current.
var build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("SEATWARDEN_BIN"); path != "" {
		return path, nil
	}
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	root := filepath.Join(here, "..", "..")
	path := filepath.Join(root, ".tools", "test", filepath.Base(here), "seatwarden")
	if out, err := exec.Command("go", "build", "-C", root, "-o", path, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
})

// Binary is the program that SEATWARDEN_BIN names, or else a fresh build, for a package in test/.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Output collects what a server writes, and may be read meanwhile.
type Output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// Process is a program that a test has started. It is killed when the test ends.
type Process struct {
	// URL is where it listens; empty if it ended without listening.
	URL string
	// Out has both its standard output and its standard error.
	Out Output

	cmd    *exec.Cmd
	exited chan struct{}
}

var listening = regexp.MustCompile(`(?:listening on|is running\. Open) (http\S+)\n`)

// Launch starts cmd, and waits until it ends or says that Seatwarden is listening.
func Launch(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = &p.Out, &p.Out, &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(p.exited)
		_ = cmd.Wait()
	}()
	t.Cleanup(func() {
		p.Stop(syscall.SIGKILL)
		if t.Failed() {
			t.Logf("%s printed:\n%s", cmd, &p.Out)
		}
	})
	Until(t, cmd.String()+" listens or ends", func() bool {
		if match := listening.FindStringSubmatch(p.Out.String()); match != nil {
			p.URL = match[1]
		}
		return p.URL != "" || p.ended()
	})
	return p
}

// Run launches the binary on a free port. Of the developer's environment it gets only the means to
// find PostgreSQL.
func Run(t testing.TB, env []string, args ...string) *Process {
	t.Helper()
	cmd := exec.Command(Binary(t), args...)
	cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME"), "SEATWARDEN_ADDR=127.0.0.1:0",
	}, env...)
	return Launch(t, cmd)
}

// Serve is Run for a command that must come to listen.
func Serve(t testing.TB, env []string, args ...string) *Process {
	t.Helper()
	p := Run(t, env, args...)
	if p.URL == "" {
		t.Fatalf("seatwarden %q ended with status %d", args, p.Wait())
	}
	return p
}

// ServeOn is Serve on a database, for tests that kill the server or give it an environment.
func ServeOn(t testing.TB, database string, env []string, flags ...string) *Process {
	t.Helper()
	return Serve(t, append(env, "DATABASE_URL="+database), flags...)
}

func (p *Process) ended() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// ID is the process id.
func (p *Process) ID() int { return p.cmd.Process.Pid }

// Signal reaches the process and its children, as a terminal's would.
func (p *Process) Signal(signal syscall.Signal) {
	if !p.ended() {
		_ = syscall.Kill(-p.cmd.Process.Pid, signal)
	}
}

// Wait returns the exit status, which is -1 after a fatal signal.
func (p *Process) Wait() int {
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// Stop is Signal and then Wait.
func (p *Process) Stop(signal syscall.Signal) int {
	p.Signal(signal)
	return p.Wait()
}

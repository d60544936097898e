package localdb

import (
	"context"
	"fmt"
	"io"
	"os/exec"
)

// watchdog shuts PostgreSQL down when this process ends without doing so. It reads a pipe that
// only this process can write to, which the kernel closes even after kill -9. Linux's parent-death
// signal would not do: macOS lacks it, and it follows a thread rather than the process.
type watchdog struct {
	cmd  *exec.Cmd
	pipe io.Writer
}

func startWatchdog(ctx context.Context, as account) (*watchdog, error) {
	return startScript(ctx, as, `read -r pid || exit; read -r _; kill -INT "$pid"`)
}

// startScript runs a shell script whose input is such a pipe.
func startScript(ctx context.Context, as account, script string, args ...string) (*watchdog, error) {
	cmd := as.command(ctx, "/bin/sh", append([]string{"-c", script, "sh"}, args...)...)
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &watchdog{cmd: cmd, pipe: pipe}, cmd.Start()
}

func (w *watchdog) watch(pid int) error {
	_, err := fmt.Fprintln(w.pipe, pid)
	return err
}

// stop ends the watchdog without letting it signal an id that may be reused.
func (w *watchdog) stop() {
	_ = w.cmd.Process.Kill()
	_ = w.cmd.Wait()
}

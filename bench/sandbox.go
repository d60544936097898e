package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

// measureSandbox times the sandbox's start beside that of a new PostgreSQL alone.
func measureSandbox() {
	m := medianOf(sandboxStart, postgresStart)
	publish("sandbox", [][]string{
		boundsHeader,
		bound("The sandbox's start, against PostgreSQL's own `initdb` and start", against(m[0], m[1], "ms"),
			m[0]/m[1], 2, "×"),
	}, fmt.Sprintf("Medians of %d.", options.Rounds))
	headline("Your tests start a sandbox", figure(m[0])+" ms", "a new PostgreSQL alone: "+figure(m[1])+" ms")
}

func sandboxStart() float64 {
	start := time.Now()
	sandbox := launch("sandbox", "", options.Binary, "sandbox")
	took := time.Since(start)
	// Killed, it would leave its database behind.
	sandbox.end(os.Interrupt)
	return milliseconds(took)
}

// postgresStart lasts until the first connection. Like the sandbox's, the database waits for no disk.
func postgresStart() float64 {
	dir := must(os.MkdirTemp("", "seatwarden-bench"))
	defer os.RemoveAll(dir)
	// PostgreSQL refuses to run as root, so this one runs as whoever owns the benchmark's own.
	owner := must(os.Stat(options.Postgres)).Sys().(*syscall.Stat_t)
	check(os.Chown(dir, int(owner.Uid), -1))
	program := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(options.Programs, name), append(args, "-D", filepath.Join(dir, "data"))...)
		if cmd.Dir = dir; os.Geteuid() == 0 {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}}
		}
		return cmd
	}
	ctx, start := context.Background(), time.Now()
	check(program("initdb", "-U", "bench", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync").Run())
	server := program("postgres", "-k", dir, "-c", "listen_addresses=", "-c", "fsync=off")
	check(server.Start())
	await("a new PostgreSQL", func() bool {
		conn, err := pgx.Connect(ctx, "postgres://bench@/postgres?host="+dir)
		return err == nil && conn.Close(ctx) == nil
	})
	took := time.Since(start)
	check(server.Process.Signal(os.Interrupt))
	check(server.Wait())
	return milliseconds(took)
}

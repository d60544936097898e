package localdb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const superuser = "seatwarden"

// tuning goes into postgresql.conf, where ALTER SYSTEM can override it.
// Statements stay out of the log because they carry people's names and addresses.
const tuning = `
# Seatwarden's defaults
max_connections = 300
shared_buffers = 256MB
work_mem = 16MB
max_wal_size = 2GB
random_page_cost = 1.1
jit = off
log_checkpoints = off
log_min_error_statement = panic
log_error_verbosity = terse
`

// cluster is an initialised data directory that this process owns, and the means to run it.
type cluster struct {
	folder
	claim    *os.File
	account  account
	binaries binaries
}

func claimCluster(ctx context.Context, opts Options, maxWait time.Duration) (*cluster, error) {
	f, err := folderIn(opts.Dir)
	if err != nil {
		return nil, err
	}
	claim, err := f.claim(ctx, maxWait)
	if err != nil {
		return nil, err
	}
	c := &cluster{folder: f, claim: claim}
	if err := c.prepare(ctx, opts); err != nil {
		return nil, errors.Join(err, c.release())
	}
	return c, nil
}

func (c *cluster) release() error { return c.claim.Close() }

func (c *cluster) prepare(ctx context.Context, opts Options) error {
	major, err := c.major()
	if err != nil {
		return err
	}
	if c.account, err = accountFor(c.folder); err != nil {
		return err
	}
	if c.binaries, err = findBinaries(ctx, opts, c.account, cmp.Or(major, opts.Major)); err != nil {
		return err
	}
	if major != 0 {
		return c.account.takeOwnership(c.data())
	}
	if err := c.initialise(ctx, opts.noSync); err != nil {
		return fmt.Errorf("create the private database in %s: %w", c.parent(), err)
	}
	return nil
}

// initialise builds the cluster beside its final place and renames it, so that a data
// directory is either whole or absent.
func (c *cluster) initialise(ctx context.Context, noSync bool) error {
	staging, err := c.emptyStaging(ctx)
	if err != nil {
		return err
	}
	defer staging.Close()

	// Byte order keeps indexes valid across upgrades of the C library.
	cmd := c.command(ctx, "initdb", staging, "--username="+superuser, "--auth-local=trust",
		"--auth-host=reject", "--encoding=UTF8", "--locale=C", "--lc-ctype="+utf8Locale, "--data-checksums")
	settings := tuning
	if noSync {
		cmd.Args, settings = append(cmd.Args, "--no-sync"), settings+"fsync = off\n"
	}
	if err := run(ctx, cmd); err != nil {
		return err
	}
	confPath := filepath.Join(c.staging(), "postgresql.conf")
	conf, err := os.OpenFile(confPath, os.O_WRONLY|os.O_APPEND|syscall.O_NOFOLLOW, 0)
	if err != nil {
		return err
	}
	_, err = conf.WriteString(settings)
	if err := errors.Join(err, conf.Sync(), conf.Close()); err != nil {
		return err
	}
	if err := os.Rename(c.staging(), c.data()); err != nil {
		return err
	}
	return c.claim.Sync()
}

func (c *cluster) emptyStaging(ctx context.Context) (*os.File, error) {
	wait := func() error { return nil }
	// The initdb of a first start that was killed may still be writing here.
	if abandoned, err := lockDir(ctx, c.staging(), wait); err == nil {
		_ = abandoned.Close()
	}
	if err := errors.Join(ctx.Err(), os.RemoveAll(c.staging())); err != nil {
		return nil, err
	}
	if err := os.Mkdir(c.staging(), 0o700); err != nil {
		return nil, err
	}
	if err := c.account.takeOwnership(c.staging()); err != nil {
		return nil, err
	}
	return lockDir(ctx, c.staging(), wait)
}

// command runs a server program on a locked directory. The program and all its children
// inherit the descriptor, so the lock lasts exactly as long as any of them does.
func (c *cluster) command(ctx context.Context, program string, dir *os.File, args ...string) *exec.Cmd {
	cmd := c.account.command(ctx, c.binaries.path(program), append([]string{"-D", inheritedPath(dir)}, args...)...)
	cmd.ExtraFiles = []*os.File{dir}
	return cmd
}

// run waits for a PostgreSQL tool and turns its complaint into a one-line error.
func run(ctx context.Context, cmd *exec.Cmd) error {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	err := cmd.Run()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case stderr.Len() > 0:
		return errors.New(oneLine(stderr.String()))
	default:
		return fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

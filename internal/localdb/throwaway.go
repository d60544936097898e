package localdb

import (
	"context"
	"errors"
	"fmt"
	"os"
)

// removeAfterOwner runs when a pipe from this process closes, which the kernel does even after kill -9. It gives
// the watchdog ten seconds to end PostgreSQL, and tries twice in case an initdb was still writing.
const removeAfterOwner = `read -r _; i=0
while [ -e "$1/postgres/data/postmaster.pid" ] && [ $((i += 1)) -le 100 ]; do sleep 0.1; done
rm -rf "$1" || { sleep 1; rm -rf "$1"; }`

// StartThrowaway starts a new database in a temporary folder, in place of opts.Dir. Nothing is flushed to disk,
// and the folder is removed by stop or else after the end of this process.
func StartThrowaway(ctx context.Context, opts Options) (url string, stop func() error, err error) {
	if opts.Dir, err = os.MkdirTemp("", "seatwarden-sandbox-"); err != nil {
		return "", nil, fmt.Errorf("make a temporary folder for the database: %w", err)
	}
	opts.noSync = true
	remover, err := startScript(context.WithoutCancel(ctx), account{}, removeAfterOwner, opts.Dir)
	if err != nil {
		return "", nil, errors.Join(err, os.Remove(opts.Dir))
	}
	remove := func() error {
		defer remover.stop()
		return os.RemoveAll(opts.Dir)
	}
	server, err := Start(ctx, opts)
	if err != nil {
		return "", nil, errors.Join(err, remove())
	}
	return server.URL(), func() error { return errors.Join(server.Crash(), server.Stop(), remove()) }, nil
}

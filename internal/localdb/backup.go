package localdb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/wholefile"
)

// Backup writes a consistent pg_dump archive of the database, whether or not a server is running
// on it. The file is readable by this user only, and is replaced only once the archive is whole.
func Backup(ctx context.Context, opts Options, file string) error {
	return wholefile.Write(file, func(partial io.Writer) (err error) {
		tools, err := toolsFor(ctx, opts)
		if err != nil {
			return err
		}
		url, stop, err := Open(ctx, opts)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, stop()) }()

		dump := account{}.command(ctx, tools.path("pg_dump"), "--format=custom", "--dbname="+url)
		dump.Stdout = partial
		if err := run(ctx, dump); err != nil {
			return fmt.Errorf("back up to %s: %w", file, err)
		}
		return nil
	})
}

// toolsFor finds the binaries that match existing data, without claiming it.
func toolsFor(ctx context.Context, opts Options) (binaries, error) {
	f, err := folderIn(opts.Dir)
	if err != nil {
		return "", err
	}
	major, err := f.major()
	if err != nil {
		return "", err
	}
	if major == 0 {
		return "", fmt.Errorf("there is no private database in %s to back up", f.parent())
	}
	return findBinaries(ctx, opts, account{}, major)
}

// Restore loads an archive made by Backup, in one transaction. It refuses while a server is
// running on the folder (ErrRunning) and when the database already holds tables.
func Restore(ctx context.Context, opts Options, file string) (err error) {
	archive, err := os.Open(file)
	if err != nil {
		return fmt.Errorf("read the backup: %w", err)
	}
	defer archive.Close()

	s, err := Start(ctx, opts)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Stop()) }()
	conn, err := pgx.Connect(ctx, s.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)

	var used bool
	if err := conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_stat_user_tables)`).Scan(&used); err != nil {
		return err
	}
	if used {
		return fmt.Errorf("the database in %s already holds tables; restore into a new data folder", s.cluster.parent())
	}

	load := account{}.command(ctx, s.cluster.binaries.path("pg_restore"),
		"--single-transaction", "--no-owner", "--no-privileges", "--dbname="+s.URL())
	load.Stdin = archive
	if err := run(ctx, load); err != nil {
		return fmt.Errorf("nothing was restored from %s: %w", file, err)
	}
	// An archive has no planner statistics, and the first queries would be slow without them.
	_, err = conn.Exec(ctx, "ANALYZE")
	return err
}

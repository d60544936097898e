package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"
)

// Unavailable reports whether err means that the database was away or too busy, so that the same
// call may work later.
func Unavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if code := sqlState(err); code != "" {
		// Connection trouble, a read-only standby or idle timeout, rollback, resources, locks, shutdown.
		return slices.Contains([]string{"08", "25", "40", "53", "55", "57"}, code[:2])
	}
	_, network := errors.AsType[net.Error](err)
	return network || pgconn.SafeToRetry(err) || slices.ContainsFunc(
		[]error{errAway, io.EOF, io.ErrUnexpectedEOF, driver.ErrBadConn, pgconn.ErrConnClosed, context.Canceled},
		func(kind error) bool { return errors.Is(err, kind) })
}

func sqlState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// violates reports whether err is a breach of the named constraint.
func violates(err error, constraint string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.ConstraintName == constraint
}

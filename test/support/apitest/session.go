package apitest

import (
	"context"
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Session is a connection to a node's database, for causing what the API can't.
type Session struct {
	t    testing.TB
	conn *pgx.Conn
}

// NewSession connects until the test ends.
func NewSession(t testing.TB, database string) *Session {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return &Session{t, conn}
}

// Exec runs SQL that must succeed.
func (s *Session) Exec(sql string, args ...any) {
	s.t.Helper()
	if _, err := s.conn.Exec(s.t.Context(), sql, args...); err != nil {
		s.t.Fatalf("%s: %v", sql, err)
	}
}

// Number runs a query of one number.
func (s *Session) Number(sql string, args ...any) (number int64) {
	s.t.Helper()
	if err := s.conn.QueryRow(s.t.Context(), sql, args...).Scan(&number); err != nil {
		s.t.Fatalf("%s: %v", sql, err)
	}
	return number
}

// OnSeatEvent runs a PL/pgSQL statement inside every transaction that logs a change to the group's
// add-on seats, until undo.
func (s *Session) OnSeatEvent(groupID, statement string) (undo func()) {
	s.t.Helper()
	const define = `CREATE OR REPLACE FUNCTION on_seat_event() RETURNS trigger LANGUAGE plpgsql
		AS $$ BEGIN %s; RETURN NEW; END $$`
	s.Exec(fmt.Sprintf(define, statement))
	s.Exec(fmt.Sprintf(`CREATE TRIGGER on_seat_event BEFORE INSERT ON events FOR EACH ROW
		WHEN (NEW.root_id = %d AND NEW.kind LIKE 'seats.%%') EXECUTE FUNCTION on_seat_event()`,
		s.Number(`SELECT root_id FROM groups WHERE id = $1`, groupID)))
	return func() { s.Exec(fmt.Sprintf(define, "NULL")) }
}

// HoldSeatJob makes the group's seat job wait just short of its commit, until release.
func (s *Session) HoldSeatJob(groupID string) (release func()) {
	s.t.Helper()
	s.Exec(`SELECT pg_advisory_lock(1)`)
	s.OnSeatEvent(groupID, `PERFORM set_config('lock_timeout', '0', true), pg_advisory_xact_lock_shared(1)`)
	return func() { s.Exec(`SELECT pg_advisory_unlock(1)`) }
}

// AwaitBlocked waits until a connection waits for a lock of this session's, and returns its process id.
func (s *Session) AwaitBlocked() (pid int64) {
	s.t.Helper()
	Until(s.t, "a connection waits for the lock", func() bool {
		pid = s.Number(`SELECT coalesce(max(pid), 0) FROM pg_locks
			WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`)
		return pid != 0
	})
	return pid
}

// Text runs a query that gives one text.
func (s *Session) Text(sql string, args ...any) (text string) {
	s.t.Helper()
	if err := s.conn.QueryRow(s.t.Context(), sql, args...).Scan(&text); err != nil {
		s.t.Fatalf("%s: %v", sql, err)
	}
	return text
}

// Package credentials stores what callers prove themselves with: keys, tokens, sessions and their revocations.
package credentials

import (
	"log/slog"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// Store keeps keys, tokens and sessions. Each exported method checks that its caller is allowed.
type Store struct {
	db     *pg.DB
	limits *seats.Limits
	now    func() time.Time
	log    *slog.Logger

	sessions *pg.Batcher[[]byte, Session]
	keys     *pg.Batcher[string, seats.Caller]
	// knownKeys holds a knownKey for the hash of each named key in use.
	knownKeys sync.Map
}

// New makes a Store whose tokens expire by the clock now.
func New(db *pg.DB, limits *seats.Limits, now func() time.Time, log *slog.Logger) *Store {
	s := &Store{db: db, limits: limits, now: now, log: log}
	s.sessions = &pg.Batcher[[]byte, Session]{Fetch: s.fetchSessions}
	s.keys = &pg.Batcher[string, seats.Caller]{Fetch: s.fetchKeys}
	return s
}

// Hash is all that is kept of a key or token.
func Hash(token string) []byte { return rows.Hash(token) }

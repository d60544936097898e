// Package directory keeps the users and groups that a customer's directory sends.
package directory

import (
	"log/slog"

	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// Store opens the directories of all customers.
type Store struct {
	db     *pg.DB
	writer *write.Writer
	log    *slog.Logger
	// directories looks up a top-level group's tokens.
	directories *pg.Batcher[int64, Directory]
}

// New makes a Store that changes groups through writer.
func New(db *pg.DB, writer *write.Writer, log *slog.Logger) *Store {
	s := &Store{db: db, writer: writer, log: log}
	s.directories = &pg.Batcher[int64, Directory]{Fetch: s.fetchDirectories}
	return s
}

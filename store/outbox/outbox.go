// Package outbox hands the jobs the mail and webhooks that changes have left, and records what became of them.
package outbox

import (
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// Store keeps the mail and webhooks that have yet to go out.
type Store struct {
	db     *pg.DB
	writer *write.Writer
}

// New makes a Store that locks groups through writer.
func New(db *pg.DB, writer *write.Writer) *Store { return &Store{db: db, writer: writer} }

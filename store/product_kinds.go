package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// SaveKinds stores which kinds of group the product lacks, for commands, which have no product file.
func (s *Store) SaveKinds(ctx context.Context) error {
	value, err := json.Marshal(s.Kinds)
	if err == nil {
		_, err = s.db.Writes.NewRaw(`INSERT INTO settings VALUES ('kinds', ?)
			ON CONFLICT (name) DO UPDATE SET value = excluded.value`, value).Exec(ctx)
	}
	return err
}

// UseSavedKinds takes on what SaveKinds last stored, if anything. It comes before any write.
func (s *Store) UseSavedKinds(ctx context.Context) error {
	var value []byte
	err := s.db.Lookups.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = 'kinds'`).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	err = json.Unmarshal(value, &s.Kinds)
	s.writer.Kinds = s.Kinds
	return err
}

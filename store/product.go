package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// savedProduct is the part of the product that commands need, which have no product file.
type savedProduct struct {
	seats.Kinds
	FreePlan *seats.FreePlan `json:"freePlan,omitempty"`
}

// giveFreePlan gives each top-level group the free plan ?0, or none. Only the seat job can tell what follows, so it
// runs for the groups in which a request waits for a plan seat or a banner is dismissed.
const giveFreePlan = `WITH changed AS (
		UPDATE roots SET version = version + 1, state = jsonb_build_object('freePlanSince', ?1::text)
			|| (state - 'freePlan') || jsonb_strip_nulls(jsonb_build_object(
				'version', version + 1, 'freePlan', ?0::jsonb,
				'settleAt', CASE WHEN state #> '{requests,waiting,0}' IS NOT NULL OR state -> 'callouts' IS NOT NULL
					THEN ?2::timestamptz END))
		WHERE coalesce(state -> 'freePlan', 'null') <> ?0::jsonb AND state -> 'deleted' IS NULL
		RETURNING id, group_id, (state ->> 'settleAt')::timestamptz AS settle_at),
	noted AS (INSERT INTO access_changes (group_ids) SELECT array_agg(group_id) FROM changed HAVING count(*) > 0)
	INSERT INTO jobs (root_id, kind, run_at) SELECT id, 'SETTLE_SEATS', settle_at FROM changed WHERE settle_at <= ?2
	ON CONFLICT (root_id, kind) DO UPDATE SET run_at = excluded.run_at`

// SaveProduct stores the product's kinds of group and its free plan, and gives that plan to every customer.
func (s *Store) SaveProduct(ctx context.Context) error {
	saved, err := s.readProduct(ctx)
	if err != nil {
		return err
	}
	value, _ := json.Marshal(savedProduct{s.Kinds, s.FreePlan})
	freePlan, _ := json.Marshal(s.FreePlan)
	return s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		_, err := tx.NewRaw(`INSERT INTO settings VALUES ('kinds', ?)
			ON CONFLICT (name) DO UPDATE SET value = excluded.value`, value).Exec(ctx)
		// Even an unchanged plan is given again, to customers whom a node with an older file has made since.
		if err != nil || saved.FreePlan == nil && s.FreePlan == nil {
			return err
		}
		if saved.FreePlan == nil || s.FreePlan == nil || *saved.FreePlan != *s.FreePlan {
			// Locking every row in turn could deadlock with the writes of nodes that are serving.
			if _, err := tx.ExecContext(ctx, "LOCK roots IN EXCLUSIVE MODE"); err != nil {
				return err
			}
		}
		_, err = tx.NewRaw(giveFreePlan, string(freePlan), seats.DateOf(s.now()), s.now()).Exec(ctx)
		return err
	})
}

// UseSavedProduct takes on what SaveProduct last stored, if anything. It comes before any write.
func (s *Store) UseSavedProduct(ctx context.Context) error {
	saved, err := s.readProduct(ctx)
	s.Kinds, s.FreePlan = saved.Kinds, saved.FreePlan
	s.writer.Kinds, s.writer.FreePlan = saved.Kinds, saved.FreePlan
	return err
}

func (s *Store) readProduct(ctx context.Context) (saved savedProduct, err error) {
	var value []byte
	err = s.db.Lookups.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = 'kinds'`).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return saved, nil
	} else if err != nil {
		return saved, err
	}
	return saved, json.Unmarshal(value, &saved)
}

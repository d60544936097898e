// Package roles keeps the stored numbers of roles in step with the product's roles, and all nodes on the
// same ones.
package roles

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	// beatEvery is how often a serving node says so, and nodeLife how long it is believed.
	beatEvery = 2 * time.Second
	nodeLife  = 3 * beatEvery
)

// ErrChanged stops a node that was away while another changed the roles.
var ErrChanged = errors.New("another node has changed the product's roles: start this one with the same product file")

var errRunning = errors.New("a running node has other roles than this product file: " +
	"use the same file, or stop every node before changing the roles")

// Stored is the roles that the data's numbers stand for.
type Stored struct {
	bun.BaseModel `bun:"table:roles"`

	Version    int64
	Definition *seats.Roles `bun:"type:jsonb"`
}

type nodeRow struct {
	bun.BaseModel `bun:"table:nodes"`

	ID string `bun:",pk"`
}

// Read reads the stored roles. Data that has none stored has the first ones.
func Read(ctx context.Context, q *bun.SelectQuery, first *seats.Roles) (Stored, error) {
	var stored Stored
	err := q.Model(&stored).Scan(ctx)
	if stored.Definition == nil {
		stored.Definition = first
	}
	return stored, err
}

// Adopt makes wanted the stored roles, and notes that the node serves with them. If other nodes have been
// serving with others, it waits to see whether they still are.
func Adopt(ctx context.Context, db *bun.DB, node string, first, wanted *seats.Roles, now time.Time) (Stored, error) {
	var stored Stored
	adopt := func(ctx context.Context, tx bun.Tx) (err error) {
		if stored, err = Read(ctx, tx.NewSelect().For("UPDATE"), first); err != nil {
			return err
		}
		if !stored.Definition.Same(wanted) {
			if err := awaitOthers(ctx, tx); err != nil {
				return err
			}
			if stored.Definition, err = change(ctx, tx, stored.Definition, wanted, now); err != nil {
				return err
			}
			stored.Version++
			if _, err := tx.NewUpdate().Model(&stored).Where("true").Exec(ctx); err != nil {
				return err
			}
		}
		return beat(ctx, tx, node)
	}
	err := db.RunInTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, adopt)
	return stored, err
}

// awaitOthers returns once no node has been heard from for a nodeLife, and fails as soon as one is.
func awaitOthers(ctx context.Context, tx bun.Tx) error {
	for {
		var beating, believed bool
		err := tx.NewSelect().Model((*nodeRow)(nil)).
			ColumnExpr("coalesce(max(seen_at) > now(), false)").
			ColumnExpr("coalesce(max(seen_at) > clock_timestamp() - make_interval(secs => ?), false)",
				nodeLife.Seconds()).
			Scan(ctx, &beating, &believed)
		switch {
		case err != nil || !believed:
			return err
		case beating:
			return errRunning
		}
		time.Sleep(beatEvery / 10)
	}
}

func beat(ctx context.Context, db bun.IDB, node string) error {
	_, err := db.NewInsert().Model(&nodeRow{ID: node}).Value("seen_at", "clock_timestamp()").
		On("CONFLICT (id) DO UPDATE").Set("seen_at = excluded.seen_at").Exec(ctx)
	return err
}

// Keep says that the node is serving until ctx ends, and then that it has stopped. It returns ErrChanged
// if the roles are no longer those of this version.
func Keep(ctx context.Context, db *bun.DB, node string, version int64) error {
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), beatEvery)
		defer cancel()
		_, _ = db.NewDelete().Model((*nodeRow)(nil)).
			Where("id = ? OR seen_at < now() - interval '1 day'", node).Exec(ctx)
	}()
	for sleep.For(ctx, beatEvery) {
		// A database that is away is reported elsewhere.
		attempt, cancel := context.WithTimeout(ctx, nodeLife)
		stored, err := Read(attempt, db.NewSelect(), nil)
		if err == nil && stored.Version == version {
			_ = beat(attempt, db, node)
		}
		cancel()
		if err == nil && stored.Version != version {
			return ErrChanged
		}
	}
	return nil
}

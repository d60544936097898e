package store

import (
	"context"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// hintBatch is how many subscriptions one call of PassOnHints handles.
const hintBatch = 500

// rootOfHint is the top-level group that a hint names, or NULL.
const rootOfHint = "(SELECT root_id FROM groups WHERE id = h.group_id AND parent_id IS NULL)"

// SubscriptionHint says that one of the billing provider's subscriptions names a group, and may have changed.
type SubscriptionHint struct {
	bun.BaseModel `bun:"table:subscription_hints,alias:h"`

	GroupID string    `bun:",pk"`
	ID      string    `bun:",pk"`
	DueAt   time.Time `bun:",nullzero"`
	// RootID is zero for a group that is yet to be created.
	RootID int64 `bun:",scanonly"`
}

// NoteHints keeps hints, each until its time has come and its group exists.
func (s *Store) NoteHints(ctx context.Context, hints []SubscriptionHint) error {
	if len(hints) == 0 {
		return nil
	}
	_, err := s.db.Writes.NewInsert().Model(&hints).On("CONFLICT (group_id, id) DO UPDATE").
		Set("due_at = excluded.due_at").Where("excluded.due_at < coalesce(h.due_at, 'infinity')").
		Returning("NULL").Exec(ctx)
	return err
}

// HearOfSubscription leaves a job for the group that a subscription is said to name, unless that is empty,
// and for each that it named before. It reports whether any of those exists.
func (s *Store) HearOfSubscription(ctx context.Context, id, groupID string) (told bool, err error) {
	if groupID != "" {
		if err := s.NoteHints(ctx, []SubscriptionHint{{GroupID: groupID, ID: id, DueAt: s.now()}}); err != nil {
			return false, err
		}
	}
	var hints []SubscriptionHint
	err = s.db.Writes.NewUpdate().Model((*SubscriptionHint)(nil)).Set("due_at = ?", s.now()).
		Where("id = ?", id).Returning("*, "+rootOfHint+" AS root_id").Scan(ctx, &hints)
	for _, hint := range hints {
		if hint.RootID != 0 {
			told, err = true, errors.Join(err, s.passOn(ctx, hint))
		}
	}
	return told, err
}

// PassOnHints leaves a job for each existing group that has a hint whose time has come.
func (s *Store) PassOnHints(ctx context.Context) error {
	var hints []SubscriptionHint
	err := s.db.Lookups.NewSelect().Model(&hints).ColumnExpr("?TableColumns, "+rootOfHint+" AS root_id").
		Where("due_at <= ? AND "+rootOfHint+" IS NOT NULL", s.now()).Order("due_at").Limit(hintBatch).Scan(ctx)
	for _, hint := range hints {
		err = errors.Join(err, s.passOn(ctx, hint))
	}
	return err
}

// passOn puts the group's job in the backlog, where renewals come by the thousand, unless someone waits for it.
func (s *Store) passOn(ctx context.Context, hint SubscriptionHint) error {
	change, err := s.changeBilling(ctx, hint.RootID, func(_ context.Context, tx *write.Tx) (bool, error) {
		tx.HearFromProvider()
		tx.AfterSave(tx.DB.NewUpdate().Model(&hint).Set("due_at = NULL").WherePK().Where("due_at = ?", hint.DueAt))
		return true, nil
	})
	if err == nil && change.Root != nil && change.Root.Billing.AwaitsNewsOf(hint.ID) {
		s.Hooks.Due(DueJob{Job: seats.Job{RootID: hint.RootID, Kind: seats.SyncBilling}, Awaited: true})
	}
	return err
}

// EachHint gives visit every known subscription, a page at a time.
func (s *Store) EachHint(ctx context.Context, visit func([]SubscriptionHint) error) error {
	var after SubscriptionHint
	for {
		var hints []SubscriptionHint
		err := s.db.Lists.NewSelect().Model(&hints).Where("(group_id, id) > (?, ?)", after.GroupID, after.ID).
			Order("group_id", "id").Limit(hintBatch).Scan(ctx)
		if err != nil || len(hints) == 0 {
			return err
		}
		after = hints[len(hints)-1]
		if err := visit(hints); err != nil {
			return err
		}
	}
}

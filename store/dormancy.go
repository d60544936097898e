package store

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

const (
	// neverActive is last_active_at before a first use.
	neverActive = "timestamptz '0001-01-01 00:00:00+00'"
	// quietSince is seats.Person.QuietSince, as the index of dormant people has it.
	quietSince = "coalesce(nullif(last_active_at, " + neverActive + "), joined_at)"
)

// reviewDormancy handles one batch of the people who have to wake or to turn dormant. It reads the ends
// of each class's range of an index, and then only those people, whatever the size of the group.
func reviewDormancy(ctx context.Context, tx *write.Tx) error {
	since := tx.Root.DormantSince(tx.Now)
	facts, quietest, err := readUseFacts(ctx, tx)
	if err != nil {
		return err
	}
	toWake := peopleOf(tx).Column("user_id").Where("dormant AND "+quietSince+" > ?", sinceOrEver(since))
	userIDs, err := lockDue(ctx, tx, toWake)
	if err == nil && len(userIDs) == 0 && facts.AnyoneDue(since) {
		userIDs, err = lockQuiet(ctx, tx, quietest, since)
	}
	if err != nil {
		return err
	}
	people, err := tx.LoadMembers(ctx, userIDs)
	tx.ReviewDormancy(people, facts)
	return err
}

// sinceOrEver is needed because bun writes the zero time as NULL.
func sinceOrEver(since time.Time) any {
	if since.IsZero() {
		return bun.Safe(neverActive)
	}
	return since
}

func peopleOf(tx *write.Tx) *bun.SelectQuery {
	return tx.DB.NewSelect().Model((*rows.Person)(nil)).Where("root_id = ?", tx.Root.ID)
}

func inClass(tx *write.Tx, class seats.Class) *bun.SelectQuery {
	return peopleOf(tx).Where("top_role = ? AND paid_role = ?", class.Role, class.Paid)
}

// everActive is a class's people who have a use, the least recent first.
func everActive(tx *write.Tx, class seats.Class) *bun.SelectQuery {
	return inClass(tx, class).Where("last_active_at > "+neverActive).Order("last_active_at", "join_seq")
}

// neverSeen is a class's people who have no use, the first to join first. With "=", the planner could
// take the index by joining, and pass over everyone who has one.
func neverSeen(tx *write.Tx, class seats.Class) *bun.SelectQuery {
	return inClass(tx, class).Where("last_active_at <= "+neverActive).Order("last_active_at", "join_seq")
}

// readUseFacts also gives the class of the person who has been quiet for longest.
func readUseFacts(ctx context.Context, tx *write.Tx) (facts seats.UseFacts, quietest seats.Class, err error) {
	for _, class := range tx.Root.People {
		var latest, oldest bun.NullTime
		err := tx.DB.NewRaw("SELECT (?), least((?), (?))",
			inClass(tx, class.Class).Column("last_active_at").Order("last_active_at DESC").Limit(1),
			everActive(tx, class.Class).Column("last_active_at").Limit(1),
			neverSeen(tx, class.Class).Column("joined_at").Limit(1)).Scan(ctx, &latest, &oldest)
		if err != nil {
			return facts, quietest, err
		}
		if latest.After(facts.Latest) {
			facts.Latest = latest.Time
		}
		if class.Paid != seats.NoRole && (facts.Oldest.IsZero() || oldest.Before(facts.Oldest)) {
			facts.Oldest, quietest = oldest.Time, class.Class
		}
	}
	return facts, quietest, nil
}

func lockQuiet(ctx context.Context, tx *write.Tx, class seats.Class, since time.Time) ([]string, error) {
	userIDs, err := lockDue(ctx, tx, everActive(tx, class).Column("user_id").Where("last_active_at <= ?", since))
	if err != nil || len(userIDs) > 0 {
		return userIDs, err
	}
	// Only the front of the order of joining is read, or every recent joiner would be.
	front := neverSeen(tx, class).Column("user_id", "joined_at").Limit(write.SettleBatch)
	return lockDue(ctx, tx, tx.DB.NewSelect().TableExpr("(?) AS front", front).Column("user_id").
		Where("joined_at <= ?", since))
}

// lockDue locks a batch of the people whom due selects, so that a use which is being recorded now is
// either seen or comes afterwards.
func lockDue(ctx context.Context, tx *write.Tx, due *bun.SelectQuery) (userIDs []string, err error) {
	err = peopleOf(tx).Column("user_id").Where("user_id = ANY(ARRAY(?))", due.Limit(write.SettleBatch)).
		For("NO KEY UPDATE").Scan(ctx, &userIDs)
	return userIDs, err
}

package store

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// change runs a change under its group's lock, and returns that group as the change left it.
func (s *Store) change(ctx context.Context, change write.Change) (changed *Group, err error) {
	if err := s.Limits.CheckLength("groupId", change.GroupID); err != nil {
		return nil, err
	}
	if s.preview != nil {
		return nil, s.previewChange(ctx, change)
	}
	// expiringRoot is the top-level group, if it has expiries that the seat job has yet to end.
	var expiringRoot int64
	run := change.Run
	change.Run = func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		if expiryIsDue(tx) {
			expiringRoot = tx.Root.ID
		}
		if err := run(ctx, tx, a); err != nil {
			return err
		}
		changed = written(tx, change.By, a.Group)
		return nil
	}
	err = s.writer.Change(ctx, change)
	if expiringRoot != 0 && refusal.CodeOf(err) == refusal.NotEnoughSeats {
		if err = s.repeat(ctx, expiringRoot, expire, expiryIsDue); err == nil {
			err = s.writer.Change(ctx, change)
		}
	}
	if err != nil {
		return nil, err
	}
	return changed, nil
}

// repeat does a batch of the seat job's work in each transaction, for as long as it is due, without waiting for the
// job.
func (s *Store) repeat(
	ctx context.Context, rootID int64, batch func(context.Context, *write.Tx) error, due func(*write.Tx) bool,
) error {
	for more := true; more; {
		// This stays false for a group that has been deleted meanwhile.
		more = false
		err := s.writer.ChangeRoot(ctx, rootID, func(ctx context.Context, tx *write.Tx) error {
			if more = due(tx); more {
				return batch(ctx, tx)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func expiryIsDue(tx *write.Tx) bool { return seats.Passed(tx.Root.NextExpiry, tx.Now) }

// rule is a change that needs no query of its own.
type rule func(*seats.Ledger, seats.Access) error

// applyRule is change for a rule that needs only the named users.
func (s *Store) applyRule(
	ctx context.Context, by seats.Caller, groupID string, userIDs []string, apply rule,
) (*Group, error) {
	if err := s.Limits.CheckPeople(len(userIDs)); err != nil {
		return nil, err
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, UserIDs: userIDs, Shared: true,
		Run: func(_ context.Context, tx *write.Tx, a seats.Access) error { return apply(tx.Ledger, a) }})
}

// written is group as the caller finds it after the changes so far.
func written(tx *write.Tx, by seats.Caller, group seats.Group) *Group {
	snapshot := &Snapshot{
		Root: tx.Root, Now: tx.Now, Roles: tx.Roles, Written: true, caller: by, self: tx.Person(by.UserID).Clone(),
	}
	return snapshot.at(group)
}

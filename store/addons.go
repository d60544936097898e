package store

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// maxPolicyGroups keeps the list small enough to live on the row that every write reads.
const maxPolicyGroups = 500

// AssignSeats gives every listed user a seat, or none of them.
func (s *Store) AssignSeats(
	ctx context.Context, by seats.Caller, groupID, addOn string, userIDs []string,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error {
		return l.Assign(a, addOn, userIDs)
	})
}

// UnassignSeats releases the listed users' seats.
func (s *Store) UnassignSeats(
	ctx context.Context, by seats.Caller, groupID, addOn string, userIDs []string,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error {
		return l.Unassign(a, addOn, userIDs)
	})
}

// TransferSeat moves one seat in one step. With mustMove, it refuses to only release or only assign.
func (s *Store) TransferSeat(
	ctx context.Context, by seats.Caller, groupID, addOn, fromID, toID string, mustMove bool,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, []string{fromID, toID}, func(l *seats.Ledger, a seats.Access) error {
		if mustMove {
			if err := l.ExpectMove(a, addOn, fromID, toID); err != nil {
				return err
			}
		}
		return l.Transfer(a, addOn, fromID, toID)
	})
}

// UpdatePolicy changes an add-on's policy. in.AssignTo is filled in from groupIDs.
func (s *Store) UpdatePolicy(
	ctx context.Context, by seats.Caller, groupID string, in seats.PolicyInput,
	groupIDs seats.Optional[[]string],
) (*Group, error) {
	if len(groupIDs.Value) > maxPolicyGroups {
		return nil, refusal.Exceeded("autoAssignGroupIds", "refusal.policy.tooManyGroups", "max", maxPolicyGroups)
	}
	update := func(ctx context.Context, tx *write.Tx, a seats.Access) (err error) {
		if err := a.MayManageSeats(); err != nil {
			return err
		}
		in.AssignTo.Set = groupIDs.Set
		if in.AssignTo.Value, err = placesOf(ctx, tx, groupIDs.Value); err != nil {
			return err
		}
		return tx.UpdatePolicy(a, in)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: update})
}

// placesOf finds groups under the locked top-level group, once each and in the order given.
func placesOf(ctx context.Context, tx *write.Tx, groupIDs []string) (places []seats.Place, err error) {
	var found []rows.Group
	err = tx.DB.NewSelect().Model(&found).Where("id IN (?) AND root_id = ?", bun.List(groupIDs), tx.Root.ID).Scan(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range groupIDs {
		i := slices.IndexFunc(found, func(row rows.Group) bool { return row.ID == id })
		if i < 0 {
			return nil, refusal.New(refusal.NotFound, "refusal.policy.unknownGroup", "groupName", tx.Root.Name,
				"id", messages.Quoted(id))
		}
		if place := (seats.Place{GroupID: id, Trail: found[i].Trail}); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places, nil
}

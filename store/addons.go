package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// maxPolicyGroups keeps the list small enough to live on the row that every write reads.
const maxPolicyGroups = 500

// AssignSeats gives every listed user a seat, or none of them.
func (s *Store) AssignSeats(ctx context.Context, by seats.Caller, groupID, addOn string, userIDs []string) (*Group, error) {
	return s.changeLedger(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error { return l.Assign(a, addOn, userIDs) })
}

// UnassignSeats releases the listed users' seats.
func (s *Store) UnassignSeats(ctx context.Context, by seats.Caller, groupID, addOn string, userIDs []string) (*Group, error) {
	return s.changeLedger(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error { return l.Unassign(a, addOn, userIDs) })
}

// TransferSeat moves one seat in one step.
func (s *Store) TransferSeat(ctx context.Context, by seats.Caller, groupID, addOn, fromID, toID string) (*Group, error) {
	return s.changeLedger(ctx, by, groupID, []string{fromID, toID}, func(l *seats.Ledger, a seats.Access) error {
		return l.Transfer(a, addOn, fromID, toID)
	})
}

// UpdatePolicy changes an add-on's policy. in.AssignTo is filled in from groupIDs.
func (s *Store) UpdatePolicy(
	ctx context.Context, by seats.Caller, groupID string, in seats.PolicyInput, groupIDs seats.Optional[[]string],
) (*Group, error) {
	if len(groupIDs.Value) > maxPolicyGroups {
		return nil, seats.Exceeded("autoAssignGroupIds", "A policy may list at most %d groups. List a group that holds them instead.",
			maxPolicyGroups)
	}
	return s.change(ctx, write{by: by, groupID: groupID, run: func(ctx context.Context, tx *rootTx, a seats.Access) error {
		if err := a.MayManageSeats(); err != nil {
			return err
		}
		batch := &pgx.Batch{}
		tx.queueGroups(batch, groupIDs.Value)
		if err := tx.send(ctx, batch); err != nil {
			return err
		}
		in.AssignTo = seats.Optional[[]seats.Place]{Set: groupIDs.Set}
		for _, id := range groupIDs.Value {
			group := tx.groups[id]
			if group.RootID != tx.Root.ID {
				return seats.Refuse(seats.NotFound, "%s has no group or project with the id %q.", tx.Root.Name, id)
			}
			if listed := (seats.Place{GroupID: id, Trail: group.Trail}); !slices.Contains(in.AssignTo.Value, listed) {
				in.AssignTo.Value = append(in.AssignTo.Value, listed)
			}
		}
		return tx.UpdatePolicy(a, in)
	}})
}

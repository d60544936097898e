package store

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// Invite adds users and invites addresses. The caller has checked the number of entries, whose limit
// depends on where they came from.
func (s *Store) Invite(
	ctx context.Context, by seats.Caller, groupID string, call seats.Invite,
) (*Group, seats.InviteResult, error) {
	var result seats.InviteResult
	w := write.Change{By: by, GroupID: groupID, Shared: true}
	w.Run = func(_ context.Context, tx *write.Tx, a seats.Access) (err error) {
		if result, err = tx.Invite(a, call); err != nil {
			return err
		}
		for i, outcome := range result.Outcomes {
			if outcome.Status == seats.Invited && outcome.Invitation != nil {
				result.Outcomes[i].Token = tx.NewToken(outcome.Invitation.ID)
			}
		}
		return nil
	}
	for _, entry := range call.Entries {
		switch {
		case entry.Status != "":
		case entry.Email != "":
			w.Emails = append(w.Emails, entry.Email)
		default:
			w.UserIDs = append(w.UserIDs, entry.UserID)
		}
	}
	mailed, err := s.Outbox.MailedToday(ctx, groupID, w.Emails)
	if err != nil {
		return nil, result, err
	}
	group, err := s.change(ctx, w)
	mailed.ExplainDelays(result.Outcomes)
	return group, result, err
}

// UpdateMembers changes direct members' role, unless it is NoRole, and their expiry.
func (s *Store) UpdateMembers(
	ctx context.Context, by seats.Caller, groupID string, userIDs []string, role seats.Role,
	expiresOn seats.Optional[seats.Date],
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error {
		return l.UpdateMembers(a, userIDs, role, expiresOn)
	})
}

// RemoveMembers takes users out of a group and, unless keepBelow, out of those below it.
func (s *Store) RemoveMembers(
	ctx context.Context, by seats.Caller, groupID string, userIDs []string, keepBelow bool,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error {
		return l.Remove(a, userIDs, keepBelow)
	})
}

// SetSuspended suspends or reinstates people.
func (s *Store) SetSuspended(
	ctx context.Context, by seats.Caller, groupID string, userIDs []string, suspended bool,
) (*Group, error) {
	return s.applyRule(ctx, by, groupID, userIDs, func(l *seats.Ledger, a seats.Access) error {
		return l.SetSuspended(a, userIDs, suspended)
	})
}

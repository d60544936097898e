package store

import (
	"cmp"
	"context"
	"errors"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// InvitationPreview is what the holder of a token may know.
type InvitationPreview struct {
	seats.Invitation
	GroupName string
	// RootName is empty for an invitation to the top-level group, and InviterName for one that the host made.
	RootName, InviterName string
}

// PreviewInvitation tells what a token is for, without spending it.
func (s *Store) PreviewInvitation(ctx context.Context, token string) (*InvitationPreview, error) {
	invitation, err := rows.InvitationByToken(ctx, s.db.Lookups, token)
	if err != nil {
		return nil, err
	}
	if err := invitation.Open(s.now()); err != nil {
		return nil, err
	}
	// The inviter's membership may have expired since the last job ran.
	group, err := s.GroupByID(ctx, invitation.Inviter(), invitation.GroupID)
	if group == nil || !group.Access.Grants(invitation.Role) {
		return nil, cmp.Or[error](err, seats.ErrNoInvitation)
	}
	preview := &InvitationPreview{Invitation: *invitation, GroupName: group.Name}
	if group.Trail != seats.Top {
		preview.RootName = group.Root.Name
	}
	inviters, err := s.Inviters(ctx, group, []string{invitation.InvitedBy})
	if inviter, exists := inviters.At(invitation.InvitedBy, invitation.CreatedAt); exists {
		preview.InviterName = inviter.DisplayName()
	}
	return preview, err
}

// InvitationGroup is the group that a token leads to, spent or not, or nil unless the caller is a member of it.
func (s *Store) InvitationGroup(ctx context.Context, by seats.Caller, token string) (*Group, error) {
	invitation, err := rows.InvitationByToken(ctx, s.db.Lookups, token)
	if errors.Is(err, seats.ErrNoInvitation) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	group, err := s.GroupByID(ctx, by, invitation.GroupID)
	if group == nil || group.Access.Role == seats.NoRole {
		return nil, err
	}
	return group, err
}

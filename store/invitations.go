package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/eventlog"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
	"github.com/seatwarden/seatwarden/store/outbox"
)

// AcceptInvitation makes the caller, or the user whom the host names, a member.
func (s *Store) AcceptInvitation(
	ctx context.Context, by seats.Caller, token, userID string,
) (group *Group, member *seats.Person, err error) {
	userID = cmp.Or(userID, by.UserID)
	switch {
	case userID == "":
		return nil, nil, refusal.Invalid("userId", "host.invitation.needsUserId")
	case !by.ForHost && userID != by.UserID:
		return nil, nil, refusal.New(refusal.Forbidden, "refusal.invitation.acceptForAnother")
	}
	seen, err := rows.InvitationByToken(ctx, s.db.Lookups, token)
	if err != nil {
		return nil, nil, err
	}
	accept := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		invitation, err := rows.InvitationByToken(ctx, tx.DB, token)
		if err != nil {
			return err
		}
		// It may have been resent by someone else meanwhile.
		tx.Load(seats.Needs{UserIDs: []string{invitation.InvitedBy}})
		err = tx.Accept(by, a.Group, *invitation, userID)
		member = tx.Person(userID).Clone()
		return err
	}
	group, err = s.change(ctx, write.Change{
		By: by, GroupID: seen.GroupID, Run: accept,
		UserIDs: []string{userID, seen.InvitedBy}, Emails: []string{seen.Email},
	})
	if errors.Is(err, seats.ErrNoGroup) {
		err = seats.ErrNoInvitation
	}
	return group, member, err
}

// changeInvitation runs change on an invitation to this group that the caller may handle.
func (s *Store) changeInvitation(
	ctx context.Context, by seats.Caller, groupID, id string,
	change func(*write.Tx, seats.Access, *seats.Invitation) error,
) (*Group, error) {
	run := func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		number := seats.NumberOf(tx.Root.ID, id)
		invitation, err := rows.SelectOne[seats.Invitation](ctx, rows.SelectInvitation(tx.DB, tx.Root.ID, number))
		if err != nil {
			return err
		}
		if err := a.MayHandle(invitation); err != nil {
			return err
		}
		tx.Load(seats.Needs{Emails: []string{invitation.Email}})
		return change(tx, a, invitation)
	}
	return s.change(ctx, write.Change{By: by, GroupID: groupID, Run: run})
}

func invitedEntry(invitation *seats.Invitation, token string) seats.Entry {
	return seats.Entry{Text: invitation.Email, Status: seats.Invited, Invitation: invitation, Token: token}
}

// ResendInvitation gives an invitation a new expiry and a link that replaces the others.
func (s *Store) ResendInvitation(
	ctx context.Context, by seats.Caller, groupID, id string,
) (group *Group, outcome seats.Entry, err error) {
	resend := func(tx *write.Tx, a seats.Access, invitation *seats.Invitation) error {
		outcome = invitedEntry(invitation, tx.NewToken(invitation.ID))
		if err := tx.Resend(a, invitation); err != nil {
			return err
		}
		return outbox.CheckResend(ctx, tx, invitation.Email)
	}
	group, err = s.changeInvitation(ctx, by, groupID, id, resend)
	return group, outcome, err
}

// CreateInvitationLink gives an invitation one more link.
func (s *Store) CreateInvitationLink(
	ctx context.Context, by seats.Caller, groupID, id string,
) (group *Group, outcome seats.Entry, err error) {
	addToken := func(tx *write.Tx, a seats.Access, invitation *seats.Invitation) error {
		outcome = invitedEntry(invitation, rows.NewInvitationToken(tx.Root.ID, invitation.ID))
		// The ten newest tokens work.
		tx.AfterSave(tx.DB.NewUpdate().Model((*rows.Invitation)(nil)).
			Set("token_hashes = token_hashes[greatest(1, cardinality(token_hashes) - 8):] || ?::bytea",
				rows.Hash(outcome.Token)).
			Where("root_id = ? AND id = ?", tx.Root.ID, invitation.ID))
		return tx.MayLink(a, *invitation)
	}
	group, err = s.changeInvitation(ctx, by, groupID, id, addToken)
	return group, outcome, err
}

// RevokeInvitation ends an invitation and frees its seat. With mustBePending, it refuses one that has ended.
func (s *Store) RevokeInvitation(
	ctx context.Context, by seats.Caller, groupID, id string, mustBePending bool,
) (*Group, error) {
	revoke := func(tx *write.Tx, a seats.Access, invitation *seats.Invitation) error {
		if err := invitation.ExpectPending(); err != nil && mustBePending {
			return err
		}
		return tx.Revoke(a, *invitation)
	}
	return s.changeInvitation(ctx, by, groupID, id, revoke)
}

// Inviters reads the users who made a group's invitations. It needs no query when a write's response
// names only its caller, where a failed one would hide tokens that are shown just once.
func (s *Store) Inviters(ctx context.Context, g *Group, ids []string) (PastUsers, error) {
	if !g.Written || g.self == nil || slices.ContainsFunc(ids, func(id string) bool { return id != g.self.ID }) {
		return eventlog.ReadUsers(ctx, s.db.Lookups, g.RootID, ids)
	}
	return PastUsers{g.self.ID: {User: g.self.User}}, nil
}

// PastUsers is the users whom a top-level group's past refers to.
type PastUsers = eventlog.PastUsers

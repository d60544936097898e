package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/binary"
	"errors"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// An invitation's token is its top-level group's id, its own id and 24 random bytes.
const linkLength = 8 + 8 + 24

// keepLinks appends a hash to an invitation's ten newest.
const keepLinks = `token_hashes = token_hashes[greatest(1, cardinality(token_hashes) - 8):] || `

func makeLink(rootID, invitationID int64) string {
	raw := make([]byte, linkLength)
	binary.BigEndian.PutUint64(raw, uint64(rootID))
	binary.BigEndian.PutUint64(raw[8:], uint64(invitationID))
	_, _ = rand.Read(raw[16:])
	return base64.RawURLEncoding.EncodeToString(raw)
}

// newLink makes a token that replaces the invitation's others when the ledger is saved.
func (tx *rootTx) newLink(invitationID int64) string {
	token := makeLink(tx.Root.ID, invitationID)
	if tx.tokens == nil {
		tx.tokens = map[int64][]byte{}
	}
	tx.tokens[invitationID] = Hash(token)
	return token
}

const (
	invitationByID    = `SELECT to_json(i) FROM (` + invitationJSON + ` WHERE root_id = $1 AND id = $2) i`
	invitationByToken = `SELECT to_json(i), (SELECT name FROM groups WHERE id = i.group_id)
		FROM (` + invitationJSON + ` WHERE root_id = $1 AND id = $2 AND $3 = ANY(token_hashes)) i`
)

// tokenKey is the arguments of invitationByToken. Those of a malformed token match nothing.
func tokenKey(token string) []any {
	raw, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || len(raw) != linkLength {
		raw = make([]byte, linkLength)
	}
	return []any{int64(binary.BigEndian.Uint64(raw)), int64(binary.BigEndian.Uint64(raw[8:])), Hash(token)}
}

func (s *Store) readInvitation(ctx context.Context, token string) (invitation *seats.Invitation, groupName *string, err error) {
	err = s.read(ctx, into(&invitation, &groupName), invitationByToken, tokenKey(token)...)
	if err == nil && groupName == nil {
		err = seats.ErrNoInvitation
	}
	return invitation, groupName, err
}

// PreviewInvitation tells what a token is for, and the name of its group, without spending it.
func (s *Store) PreviewInvitation(ctx context.Context, token string) (*seats.Invitation, string, error) {
	invitation, groupName, err := s.readInvitation(ctx, token)
	if err != nil {
		return nil, "", err
	}
	return invitation, *groupName, invitation.Open(s.now())
}

// AcceptInvitation makes the caller, or the user whom the host names, a member.
func (s *Store) AcceptInvitation(
	ctx context.Context, by seats.Caller, token, userID string,
) (group *Group, member *seats.Person, err error) {
	userID = cmp.Or(userID, by.UserID)
	switch {
	case userID == "":
		return nil, nil, seats.Invalid("userId", "A service key names the user who accepts. Give userId.")
	case !by.Service && userID != by.UserID:
		return nil, nil, seats.Refuse(seats.Forbidden, "You can accept an invitation only for yourself. Leave userId out.")
	}
	seen, _, err := s.readInvitation(ctx, token)
	if err != nil {
		return nil, nil, err
	}
	group, err = s.change(ctx, write{by: by, groupID: seen.GroupID, userIDs: []string{userID}, emails: []string{seen.Email},
		run: func(ctx context.Context, tx *rootTx, a seats.Access) error {
			var invitation *seats.Invitation
			if err := tx.query(ctx, into(&invitation, nil), invitationByToken, tokenKey(token)...); err != nil || invitation == nil {
				return cmp.Or[error](err, seats.ErrNoInvitation)
			}
			err := tx.Accept(by, a.Group, *invitation, userID)
			member = tx.Person(userID).Clone()
			return err
		}})
	if errors.Is(err, seats.ErrNoGroup) {
		err = seats.ErrNoInvitation
	}
	return group, member, err
}

// changeInvitation runs change on an invitation to this group that the caller may handle.
func (s *Store) changeInvitation(
	ctx context.Context, by seats.Caller, groupID, id string, change func(*rootTx, seats.Access, *seats.Invitation) error,
) (*Group, error) {
	return s.change(ctx, write{by: by, groupID: groupID, run: func(ctx context.Context, tx *rootTx, a seats.Access) error {
		var invitation *seats.Invitation
		if err := tx.query(ctx, into(&invitation), invitationByID, tx.Root.ID, seats.InvitationNumber(tx.Root.ID, id)); err != nil {
			return err
		}
		if err := a.MayHandle(invitation); err != nil {
			return err
		}
		if err := tx.load(ctx, nil, []string{invitation.Email}); err != nil {
			return err
		}
		return change(tx, a, invitation)
	}})
}

func invitedEntry(invitation *seats.Invitation, token string) seats.Entry {
	return seats.Entry{Text: invitation.Email, Status: seats.Invited, Invitation: invitation, Token: token}
}

// ResendInvitation gives an invitation a new expiry and a link that replaces the others.
func (s *Store) ResendInvitation(
	ctx context.Context, by seats.Caller, groupID, id string,
) (group *Group, outcome seats.Entry, err error) {
	group, err = s.changeInvitation(ctx, by, groupID, id, func(tx *rootTx, a seats.Access, invitation *seats.Invitation) error {
		outcome = invitedEntry(invitation, tx.newLink(invitation.ID))
		return tx.Resend(a, invitation)
	})
	return group, outcome, err
}

// CreateInvitationLink gives an invitation one more link.
func (s *Store) CreateInvitationLink(
	ctx context.Context, by seats.Caller, groupID, id string,
) (group *Group, outcome seats.Entry, err error) {
	group, err = s.changeInvitation(ctx, by, groupID, id, func(tx *rootTx, _ seats.Access, invitation *seats.Invitation) error {
		outcome = invitedEntry(invitation, makeLink(tx.Root.ID, invitation.ID))
		tx.last.Queue(`UPDATE invitations SET `+keepLinks+`$3::bytea WHERE root_id = $1 AND id = $2`, tx.Root.ID, invitation.ID, Hash(outcome.Token))
		return invitation.Open(tx.Now)
	})
	return group, outcome, err
}

// RevokeInvitation ends an invitation and frees its seat.
func (s *Store) RevokeInvitation(ctx context.Context, by seats.Caller, groupID, id string) (*Group, error) {
	return s.changeInvitation(ctx, by, groupID, id, func(tx *rootTx, a seats.Access, invitation *seats.Invitation) error {
		return tx.Revoke(a, *invitation)
	})
}

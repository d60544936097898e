package store

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/binary"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// An invitation's token is its top-level group's id, its own id and 24 random bytes.
const tokenLength = 8 + 8 + 24

func newInvitationToken(rootID, invitationID int64) string {
	raw := make([]byte, tokenLength)
	binary.BigEndian.PutUint64(raw, uint64(rootID))
	binary.BigEndian.PutUint64(raw[8:], uint64(invitationID))
	_, _ = rand.Read(raw[16:])
	return base64.RawURLEncoding.EncodeToString(raw)
}

// replaceTokens makes a token that replaces the invitation's others when the ledger is saved.
func replaceTokens(tx *write.Tx, invitationID int64) string {
	token := newInvitationToken(tx.Root.ID, invitationID)
	tx.ReplaceTokens(invitationID, Hash(token))
	return token
}

func invitationByOwnToken(ctx context.Context, db bun.IDB, token string) (*seats.Invitation, error) {
	raw, _ := base64.RawURLEncoding.DecodeString(token)
	if len(raw) != tokenLength {
		return nil, nil
	}
	rootID, id := int64(binary.BigEndian.Uint64(raw)), int64(binary.BigEndian.Uint64(raw[8:]))
	return selectOne[seats.Invitation](ctx,
		selectInvitation(db, rootID, id).Where("? = ANY(token_hashes)", Hash(token)))
}

func invitationByToken(ctx context.Context, db bun.IDB, token string) (*seats.Invitation, error) {
	if invitation, err := invitationByOwnToken(ctx, db, token); invitation != nil || err != nil {
		return invitation, err
	}
	return needOne[seats.Invitation](ctx, db.NewSelect().Model((*invitationRow)(nil)).
		Where("imported_hash = ? AND imported_hash = ANY(token_hashes)", Hash(token)), seats.ErrNoInvitation)
}

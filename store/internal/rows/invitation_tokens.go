package rows

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/binary"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// An invitation's token is its top-level group's id, its own id and 24 random bytes.
const tokenLength = 8 + 8 + 24

func NewInvitationToken(rootID, invitationID int64) string {
	raw := make([]byte, tokenLength)
	binary.BigEndian.PutUint64(raw, uint64(rootID))
	binary.BigEndian.PutUint64(raw[8:], uint64(invitationID))
	_, _ = rand.Read(raw[16:])
	return base64.RawURLEncoding.EncodeToString(raw)
}

func InvitationByOwnToken(ctx context.Context, db bun.IDB, token string) (*seats.Invitation, error) {
	raw, _ := base64.RawURLEncoding.DecodeString(token)
	if len(raw) != tokenLength {
		return nil, nil
	}
	rootID, id := int64(binary.BigEndian.Uint64(raw)), int64(binary.BigEndian.Uint64(raw[8:]))
	return SelectOne[seats.Invitation](ctx,
		SelectInvitation(db, rootID, id).Where("? = ANY(token_hashes)", Hash(token)))
}

func InvitationByToken(ctx context.Context, db bun.IDB, token string) (*seats.Invitation, error) {
	if invitation, err := InvitationByOwnToken(ctx, db, token); invitation != nil || err != nil {
		return invitation, err
	}
	return NeedOne[seats.Invitation](ctx, db.NewSelect().Model((*Invitation)(nil)).
		Where("imported_hash = ? AND imported_hash = ANY(token_hashes)", Hash(token)), seats.ErrNoInvitation)
}

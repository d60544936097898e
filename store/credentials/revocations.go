package credentials

import (
	"context"
	"encoding/hex"
	"time"

	"github.com/uptrace/bun"
)

// Subject names the credentials that a revocation is about.
type Subject string

// TokenSubject names the key or token that has this hash.
func TokenSubject(hash []byte) Subject { return Subject("token " + hex.EncodeToString(hash)) }

// UserSubject names all of a user's credentials, the host's JWTs among them.
func UserSubject(userID string) Subject { return Subject("user " + hex.EncodeToString(Hash(userID))) }

// StaffSubject names all the tokens under a staff member's name.
func StaffSubject(name string) Subject { return Subject("staff " + hex.EncodeToString(Hash(name))) }

// KeySubject names a named key, and the tokens that it made.
func KeySubject(keyID string) Subject { return Subject("key " + keyID) }

type revocationRow struct {
	bun.BaseModel `bun:"table:revocations"`

	Subject Subject `bun:",pk"`
	// RevokedAt is by the database's clock, the one that all nodes share.
	RevokedAt time.Time `bun:",nullzero"`
}

// announceRevocation makes every node authenticate the subject's open sockets and streams again, and
// end those that fail. Call it in the transaction that makes them fail.
func announceRevocation(ctx context.Context, tx bun.IDB, subject Subject) error {
	_, err := tx.NewInsert().Model(&revocationRow{Subject: subject}).
		On("CONFLICT (subject) DO UPDATE").Set("revoked_at = EXCLUDED.revoked_at").Exec(ctx)
	return err
}

// RevokedWithin lists the subjects of the revocations that are at most this old.
func (s *Store) RevokedWithin(ctx context.Context, age time.Duration) (subjects []Subject, err error) {
	err = s.db.Lookups.NewSelect().Model((*revocationRow)(nil)).Column("subject").
		Where("revoked_at > now() - make_interval(secs => ?)", age.Seconds()).Scan(ctx, &subjects)
	return subjects, err
}

func (s *Store) deleteOldRevocations(ctx context.Context) error {
	_, err := s.db.Writes.NewDelete().Model((*revocationRow)(nil)).
		Where("revoked_at < now() - make_interval(secs => ?)", maxTokenLife.Seconds()).Exec(ctx)
	return err
}

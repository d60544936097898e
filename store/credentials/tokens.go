package credentials

import (
	"cmp"
	"context"
	"crypto/rand"
	"regexp"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

const maxTokenLife = 30 * seats.Day

// localPath matches only what no browser can take for another site's address.
var localPath = regexp.MustCompile(`^/([^/\\\pC\s][^\\\pC]{0,1000})?$`)

type tokenRow struct {
	bun.BaseModel `bun:"table:user_tokens"`
	Session

	Hash []byte `bun:",pk"`
	// ReturnTo is set on a sign-in link, which is good only for starting a session.
	ReturnTo string `bun:",nullzero"`
}

// Session is whose a token is, a user's or a staff member's, and until when. The zero Session is nobody's.
type Session struct {
	UserID      string `bun:",nullzero"`
	StaffName   string `bun:",nullzero"`
	StaffWrites bool
	// KeyID is set on a token that a named key made.
	KeyID     string `bun:",nullzero"`
	ExpiresAt time.Time
	// Locale is the user's, as SessionOf finds it.
	Locale string `bun:"-"`
}

// Caller is who calls with the token.
func (s Session) Caller() seats.Caller {
	if s.StaffName != "" {
		return seats.Staff(s.StaffName, s.StaffWrites)
	}
	return seats.Caller{UserID: s.UserID}
}

// UserToken is a bearer token, and the one-time token of a sign-in link.
type UserToken struct {
	Token, Link string
	ExpiresAt   time.Time
}

func newUserToken() string { return "sw_" + rand.Text() }

// CreateUserToken issues a token and a sign-in link that leads to returnTo.
func (s *Store) CreateUserToken(
	ctx context.Context, by seats.Caller, userID string, life time.Duration, returnTo string,
) (UserToken, error) {
	if err := by.MayAsHost("createUserToken"); err != nil {
		return UserToken{}, err
	}
	if life < time.Second || life > maxTokenLife {
		return UserToken{}, refusal.Invalid("ttlSeconds", "host.token.badLifetime",
			"max", int(maxTokenLife/time.Second))
	}
	session := Session{UserID: userID, KeyID: by.KeyID, ExpiresAt: s.now().Add(life)}
	return s.issue(ctx, session, cmp.Or(returnTo, "/"))
}

func (s *Store) issue(ctx context.Context, session Session, returnTo string) (UserToken, error) {
	if !localPath.MatchString(returnTo) {
		return UserToken{}, refusal.Invalid("returnTo", "host.token.badReturnTo")
	}
	issued := UserToken{Token: newUserToken(), Link: rand.Text(), ExpiresAt: session.ExpiresAt}
	found := []tokenRow{
		{Session: session, Hash: Hash(issued.Token)},
		{Session: session, Hash: Hash(issued.Link), ReturnTo: returnTo},
	}
	return issued, s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		// The lock keeps a deletion of the user, or a revocation, from missing these rows.
		if session.StaffName == "" {
			if err := lockUser(ctx, tx, session.UserID, "KEY SHARE"); err != nil {
				return err
			}
		}
		_, err := tx.NewInsert().Model(&found).Returning("").Exec(ctx)
		return err
	})
}

func lockUser(ctx context.Context, tx bun.Tx, userID, strength string) error {
	found, err := rows.Affected(tx.NewSelect().Model((*rows.User)(nil)).Column("id").Where("id = ?", userID).
		For(strength).Exec(ctx))
	if err == nil && !found {
		return seats.NoUser(userID)
	}
	return err
}

// LinkReturnTo is where an unspent sign-in link leads, or "" if there is no such link.
func (s *Store) LinkReturnTo(ctx context.Context, link string) (returnTo string, err error) {
	err = s.db.Lookups.NewSelect().Model((*tokenRow)(nil)).ColumnExpr("coalesce(max(return_to), '')").
		Where("hash = ?", Hash(link)).Scan(ctx, &returnTo)
	return returnTo, err
}

// RevokeUserTokens ends a user's tokens, links and connections, and the host's JWTs issued until now.
func (s *Store) RevokeUserTokens(ctx context.Context, by seats.Caller, userID string) error {
	if err := by.MayAsHost("revokeUserTokens"); err != nil {
		return err
	}
	return s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		if err := lockUser(ctx, tx, userID, "UPDATE"); err != nil {
			return err
		}
		// JWTs go by the real clock.
		if _, err := tx.NewUpdate().Model((*rows.User)(nil)).Set("tokens_revoked_at = ?", time.Now()).
			Where("id = ?", userID).Exec(ctx); err != nil {
			return err
		}
		if _, err := tx.NewDelete().Model((*tokenRow)(nil)).Where("user_id = ?", userID).Exec(ctx); err != nil {
			return err
		}
		return announceRevocation(ctx, tx, UserSubject(userID))
	})
}

// Holder is what a JWT's check needs of its user.
type Holder struct {
	Exists bool
	// TokensRevokedAt is when their tokens were last revoked, and nil if never.
	TokensRevokedAt *time.Time
	Locale          string
}

// HolderOf looks up the user whom a JWT names.
func (s *Store) HolderOf(ctx context.Context, userID string) (h Holder, err error) {
	err = s.db.Lookups.Prepared(ctx, pg.Into(&h.TokensRevokedAt, &h.Exists, &h.Locale),
		`SELECT tokens_revoked_at, true, locale FROM users WHERE id = $1`, userID)
	return h, err
}

// DeleteExpiredTokens clears out tokens that no longer work, and revocations that every node has seen.
func (s *Store) DeleteExpiredTokens(ctx context.Context) error {
	_, err := s.db.Writes.NewDelete().Model((*tokenRow)(nil)).Where("expires_at <= ?", s.now()).Exec(ctx)
	return cmp.Or(err, s.deleteOldRevocations(ctx))
}

// EnsureServiceKey returns the hash of the key that the server made for itself. The key is returned
// too by the one call that makes it.
func (s *Store) EnsureServiceKey(ctx context.Context) (keyHash []byte, made string, err error) {
	key := "swk_" + rand.Text() + rand.Text()
	created, err := rows.Affected(s.db.Writes.NewRaw(
		`INSERT INTO settings VALUES ('service_key_hash', ?) ON CONFLICT DO NOTHING`, Hash(key)).Exec(ctx))
	if err != nil || created {
		return Hash(key), key, err
	}
	err = s.db.Writes.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = 'service_key_hash'`).Scan(&keyHash)
	return keyHash, "", err
}

package credentials

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// keyNotRevoked is true of a token unless the named key that made it has been revoked.
const keyNotRevoked = `(key_id IS NULL OR (SELECT true FROM api_keys WHERE id = key_id))`

// SignIn is a session begun by a sign-in link.
type SignIn struct {
	Token, ReturnTo string
	ExpiresAt       time.Time
}

// SpendLink turns a sign-in link into a session that ends when the link would have, and revokes the
// token that it replaces, if any. It returns nil for a link that is unknown, used or expired.
func (s *Store) SpendLink(ctx context.Context, link, replaced string) (begun *SignIn, err error) {
	err = s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		// The user is locked before the tokens, as a deletion of the user does, so it can't miss the session.
		var spent tokenRow
		owner := tx.NewSelect().Model(&spent).Column("user_id").Where("hash = ?", Hash(link))
		if _, err := tx.NewSelect().Model((*rows.User)(nil)).Column("id").Where("id = (?)", owner).
			For("KEY SHARE").Exec(ctx); err != nil {
			return err
		}
		found, err := rows.Affected(tx.NewDelete().Model(&spent).Returning("*").Where(keyNotRevoked).
			Where("hash = ? AND return_to IS NOT NULL AND expires_at > ?", Hash(link), s.now()).Exec(ctx))
		if err != nil || !found {
			return err
		}
		begun = &SignIn{Token: newUserToken(), ReturnTo: spent.ReturnTo, ExpiresAt: spent.ExpiresAt}
		session := &tokenRow{Session: spent.Session, Hash: Hash(begun.Token)}
		if _, err := tx.NewInsert().Model(session).Exec(ctx); err != nil {
			return err
		}
		return revokeToken(ctx, tx, replaced)
	})
	return begun, err
}

// RevokeToken ends a session, and its sockets and streams on every node.
func (s *Store) RevokeToken(ctx context.Context, token string) error {
	// Anyone can ask for this, so a token that isn't one takes no connection from the writes.
	if session, err := s.SessionOf(ctx, token); err != nil || session == (Session{}) {
		return err
	}
	return s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		return revokeToken(ctx, tx, token)
	})
}

func revokeToken(ctx context.Context, tx bun.Tx, token string) error {
	found, err := rows.Affected(tx.NewDelete().Model(&tokenRow{Hash: Hash(token)}).WherePK().Exec(ctx))
	if err != nil || !found {
		return err
	}
	return announceRevocation(ctx, tx, TokenSubject(Hash(token)))
}

// SessionOf looks up a bearer token.
func (s *Store) SessionOf(ctx context.Context, token string) (Session, error) {
	return s.sessions.Ask(ctx, Hash(token))
}

func (s *Store) fetchSessions(ctx context.Context, hashes [][]byte, sessions []Session) error {
	return s.db.Lookups.Prepared(ctx, func(row pg.Rows) error {
		var position int
		var found Session
		err := row.Scan(&position, &found.UserID, &found.StaffName, &found.StaffWrites, &found.KeyID,
			&found.ExpiresAt, &found.Locale)
		if err == nil && found.ExpiresAt.After(s.now()) {
			sessions[position-1] = found
		}
		return err
	}, `SELECT w.position, coalesce(user_id, ''), coalesce(staff_name, ''), staff_writes, coalesce(key_id, ''),
			expires_at, coalesce((SELECT locale FROM users WHERE id = t.user_id), '')
		FROM unnest($1::bytea[]) WITH ORDINALITY w(hash, position),
		LATERAL (SELECT * FROM user_tokens WHERE hash = w.hash AND return_to IS NULL AND `+keyNotRevoked+` LIMIT 1) t`,
		hashes)
}

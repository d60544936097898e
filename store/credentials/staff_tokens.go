package credentials

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

const maxStaffLife = 12 * time.Hour

// CreateStaffToken is CreateUserToken for one of the host's staff.
func (s *Store) CreateStaffToken(
	ctx context.Context, by seats.Caller, name string, writes bool, life time.Duration, returnTo string,
) (UserToken, error) {
	name = strings.TrimSpace(name)
	if err := cmp.Or(by.MayAsHost("createStaffToken"), s.limits.CheckText("name", name)); err != nil {
		return UserToken{}, err
	}
	if life < time.Second || life > maxStaffLife {
		return UserToken{}, refusal.Invalid("ttlSeconds", "host.staff.badLifetime",
			"max", int(maxStaffLife/time.Second))
	}
	session := Session{StaffName: name, StaffWrites: writes, ExpiresAt: s.now().Add(life)}
	return s.issue(ctx, session, cmp.Or(returnTo, "/customers"))
}

// RevokeStaffTokens ends the tokens, links and connections under a staff member's name, and reports whether
// there were any.
func (s *Store) RevokeStaffTokens(ctx context.Context, by seats.Caller, name string) (found bool, err error) {
	name = strings.TrimSpace(name)
	if err := cmp.Or(by.MayAsHost("revokeStaffTokens"), s.limits.CheckText("name", name)); err != nil {
		return false, err
	}
	err = s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		// The links go first. That waits for any that is being spent, so the second statement sees its session.
		for _, kind := range []string{"return_to IS NOT NULL", "return_to IS NULL"} {
			deleted, err := rows.Affected(tx.NewDelete().Model((*tokenRow)(nil)).
				Where("staff_name = ?", name).Where(kind).Exec(ctx))
			if err != nil {
				return err
			}
			found = found || deleted
		}
		return announceRevocation(ctx, tx, StaffSubject(name))
	})
	return found, err
}

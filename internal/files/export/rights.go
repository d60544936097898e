package export

import (
	"cmp"
	"context"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/store"
)

// whileAllowed ends a list of g's with an error once its reader may see less than when they began it.
func whileAllowed(ctx context.Context, s *store.Store, g *store.Group, all pages) pages {
	check := func() error {
		now, err := s.NeedGroup(ctx, auth.CallerOf(ctx), g.ID)
		switch {
		case err != nil:
			return err
		case g.Access.ManagesSeats():
			return cmp.Or(now.Access.MayRead(), now.Access.MayManageSeats())
		}
		return now.Access.MayRead()
	}
	return func(yield func([][]string, error) bool) {
		for rows, err := range all {
			if err == nil {
				err = check()
			}
			if err != nil {
				rows = nil
			}
			if !yield(rows, err) || err != nil {
				return
			}
		}
	}
}

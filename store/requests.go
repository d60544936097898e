package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// grantBatch is the most requests that one run of the seat job grants under the lock.
const grantBatch = 500

// Request is a request with what showing it needs.
type Request struct {
	seats.Request
	RootID int64
	// OpenIn is a column that only an index needs.
	OpenIn int64
	// User has an address only where the caller may read it. It is zero on a request for an address.
	User seats.User `bun:"-"`
	// GroupName is empty once the group has been deleted.
	GroupName string
}

// of keeps the requests of one user, or of one address.
func of(who seats.Asker) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(q *bun.SelectQuery) *bun.SelectQuery {
		return q.Where("user_id = ? AND email = ?", who.UserID, who.Email)
	}
}

// latestRequest selects an asker's newest request of a kind in a group, and for an add-on unless that is empty. With
// "trail =", the planner could walk all requests from the newest instead of taking the index by asker.
func latestRequest(db bun.IDB, g seats.Group, who seats.Asker, kind seats.RequestKind, addOn string) *bun.SelectQuery {
	return rows.SelectRequests(db, g.RootID).Apply(of(who)).Where("kind = ? AND add_on = ?", kind, addOn).
		Where("trail BETWEEN ?0 AND ?0", g.Trail).Order("trail DESC", "id DESC").Limit(1)
}

// openRequests selects an asker's open requests in a top-level group, however many ended ones they have.
func openRequests(db bun.IDB, rootID int64, who seats.Asker) *bun.SelectQuery {
	return db.NewSelect().Model((*rows.Request)(nil)).Apply(of(who)).Where("open_in = ?", rootID)
}

// loadRequests adds the requests that q selects to the ledger, and returns them oldest first.
func loadRequests(ctx context.Context, tx *write.Tx, q *bun.SelectQuery) ([]*seats.Request, error) {
	var stored []seats.Request
	if err := q.Scan(ctx, &stored); err != nil {
		return nil, err
	}
	return tx.AdmitRequests(stored), nil
}

func loadRequestsByID(ctx context.Context, tx *write.Tx, ids ...string) ([]*seats.Request, error) {
	numbers := rows.Each(ids, func(id string) int64 { return seats.NumberOf(tx.Root.ID, id) })
	return loadRequests(ctx, tx,
		rows.LookUpEach(tx.DB, "bigint", numbers, rows.SelectRequests(tx.DB, tx.Root.ID).Where("id = key")))
}

// changeRequests runs a change, and returns the requests that it names as it left them.
func (s *Store) changeRequests(
	ctx context.Context, change write.Change,
	run func(context.Context, *write.Tx, seats.Access) ([]*seats.Request, error),
) (changed []Request, err error) {
	change.Run = func(ctx context.Context, tx *write.Tx, a seats.Access) error {
		requests, err := run(ctx, tx, a)
		if err != nil {
			return err
		}
		names := map[string]string{a.Group.ID: a.Group.Name, tx.Root.GroupID: tx.Root.Name}
		changed = make([]Request, len(requests))
		for i, r := range requests {
			if _, known := names[r.GroupID]; !known {
				if names[r.GroupID], err = groupName(ctx, tx.DB, tx.Root.ID, r.GroupID); err != nil {
					return err
				}
			}
			changed[i] = Request{Request: *r, RootID: tx.Root.ID, GroupName: names[r.GroupID]}
			if p := tx.Person(r.UserID); p != nil {
				changed[i].setUser(p.User, a)
			}
		}
		return nil
	}
	if _, err := s.change(ctx, change); err != nil {
		return nil, err
	}
	return changed, nil
}

func groupName(ctx context.Context, db bun.IDB, rootID int64, id string) (name string, err error) {
	err = db.NewSelect().Model((*rows.Group)(nil)).ColumnExpr("coalesce(max(name), '')").
		Where("id = ? AND root_id = ?", id, rootID).Scan(ctx, &name)
	return name, err
}

// setUser shows the asker's address to the asker and, while the request is open, to those who manage seats.
func (r *Request) setUser(user seats.User, a seats.Access) {
	if r.User = user; user.ID != a.Caller.UserID && (!a.ManagesSeats() || !r.Open()) {
		r.User = user.Public()
	}
}

func onlyRequest(requests []Request, err error) (*Request, error) {
	if err != nil || len(requests) == 0 {
		return nil, err
	}
	return &requests[0], nil
}

// RequestSeat asks for an add-on seat for the caller. Asking again gives the same request.
func (s *Store) RequestSeat(ctx context.Context, by seats.Caller, groupID, addOn, note string) (*Request, error) {
	return s.ask(ctx, by, groupID, func(ctx context.Context, tx *write.Tx, a seats.Access) (*seats.Request, error) {
		top := seats.Group{RootID: tx.Root.ID}
		if _, err := loadRequests(ctx, tx,
			latestRequest(tx.DB, top, by.Asker(), seats.SeatRequest, addOn)); err != nil {
			return nil, err
		}
		return tx.RequestSeat(a, addOn, note)
	})
}

// RequestRole asks for a higher role for the caller. Asking again gives the same request.
func (s *Store) RequestRole(
	ctx context.Context, by seats.Caller, groupID string, role seats.Role, note string,
) (*Request, error) {
	return s.ask(ctx, by, groupID, func(ctx context.Context, tx *write.Tx, a seats.Access) (*seats.Request, error) {
		if _, err := loadRequests(ctx, tx,
			latestRequest(tx.DB, a.Group, by.Asker(), seats.RoleRequest, "")); err != nil {
			return nil, err
		}
		return tx.RequestRole(a, role, note)
	})
}

// ask is changeRequests for a member's one request.
func (s *Store) ask(
	ctx context.Context, by seats.Caller, groupID string,
	ask func(context.Context, *write.Tx, seats.Access) (*seats.Request, error),
) (*Request, error) {
	if err := by.MayAsk(); err != nil {
		return nil, err
	}
	return onlyRequest(s.changeRequests(ctx, write.Change{By: by, GroupID: groupID},
		func(ctx context.Context, tx *write.Tx, a seats.Access) ([]*seats.Request, error) {
			r, err := ask(ctx, tx, a)
			return []*seats.Request{r}, err
		}))
}

// DecideRequests approves or declines requests, and returns them oldest first.
func (s *Store) DecideRequests(
	ctx context.Context, by seats.Caller, groupID string, ids []string, approve bool,
) ([]Request, error) {
	if err := s.Limits.CheckPeople(len(ids)); err != nil {
		return nil, err
	}
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	decide := func(ctx context.Context, tx *write.Tx, a seats.Access) ([]*seats.Request, error) {
		if err := a.MayDecideRequests(); err != nil {
			return nil, err
		}
		requests, err := loadRequestsByID(ctx, tx, ids...)
		if err != nil || len(requests) < len(ids) {
			return nil, cmp.Or[error](err, seats.ErrNoRequest)
		}
		return requests, tx.Decide(a, requests, approve)
	}
	return s.changeRequests(ctx, write.Change{By: by, GroupID: groupID}, decide)
}

// WithdrawRequest ends the caller's own request. One that has ended stays as it is.
func (s *Store) WithdrawRequest(ctx context.Context, by seats.Caller, groupID, id string) (*Request, error) {
	withdraw := func(ctx context.Context, tx *write.Tx, a seats.Access) ([]*seats.Request, error) {
		requests, err := loadRequestsByID(ctx, tx, id)
		if err != nil {
			return nil, err
		}
		return requests, tx.Withdraw(a, cmp.Or(requests...))
	}
	return onlyRequest(s.changeRequests(ctx, write.Change{By: by, GroupID: groupID}, withdraw))
}

// grantWaiting grants the next batch of the requests that wait for a seat.
func grantWaiting(ctx context.Context, tx *write.Tx, next seats.Grantable) error {
	q := waitingRequests(tx.DB, tx.Root.ID, next.AddOn, 0)
	if next.Roles != nil {
		q.Where("role IN (?)", bun.List(next.Roles))
	}
	requests, err := loadRequests(ctx, tx, q.Limit(int64(min(next.Count, grantBatch))))
	tx.GrantWaiting(requests)
	return err
}

// pruneRequests deletes the requests that ended before cutoff, and the expired links that no request is open by.
func pruneRequests(tx *write.Tx, cutoff seats.Date) {
	ended := []seats.RequestState{seats.RequestGranted, seats.RequestDeclined, seats.RequestWithdrawn}
	open := rows.SelectRequests(tx.DB, tx.Root.ID).
		Where("link_id = k.id AND domain = '' AND state IN (?)", bun.List(seats.OpenRequestStates))
	tx.AfterSave(
		tx.DB.NewDelete().Model((*rows.Request)(nil)).
			Where("root_id = ? AND state IN (?) AND changed_at < ?", tx.Root.ID, bun.List(ended), cutoff.Start()),
		tx.DB.NewDelete().Model((*rows.JoinLink)(nil)).
			Where("root_id = ? AND expires_on < ? AND NOT EXISTS (?)", tx.Root.ID, cutoff, open))
}

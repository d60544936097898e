package seats

import (
	"cmp"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// mayDecide refuses a caller who could not give, or for a refusal take away, what the request asks for.
func (l *Ledger) mayDecide(a Access, r *Request, approve bool) error {
	there := l.Access(a.Caller, r.group())
	switch {
	case r.AddOn != "" && (a.ManagesSeats() || r.UserID == a.Caller.UserID):
		return a.MayManageSeats()
	case r.AddOn != "" || there.ManagesUpTo() == NoRole && r.UserID != a.Caller.UserID:
		return ErrNoRequest
	case !there.Sees():
		return refusal.New(refusal.Forbidden, "refusal.request.decideOwn")
	case approve:
		return there.MayGrant(r.Role)
	}
	return there.MayManage(r.Role)
}

// Decides reports whether the caller decides the requests for an add-on or, without one, those to join here or for a
// role.
func (a Access) Decides(addOn string) bool {
	if addOn != "" {
		return a.ManagesSeats()
	}
	return a.ManagesUpTo() != NoRole
}

// MayDecideRequests refuses a caller who manages neither members here nor seats.
func (a Access) MayDecideRequests() error {
	return a.require(a.ManagesUpTo() != NoRole || a.ManagesSeats(), "refusal.access.decideRequests")
}

// Decide approves or declines requests, which are oldest first. One that has ended stays as it is.
func (l *Ledger) Decide(a Access, requests []*Request, approve bool) error {
	if err := a.Caller.May("decideRequests"); err != nil {
		return err
	}
	for _, r := range requests {
		if err := l.mayDecide(a, r, approve); err != nil {
			return err
		}
	}
	l.loadToJudge(requests)
	return l.applyWithinSeats(a.Caller, func() error {
		open := where(requests, (*Request).Open)
		for _, r := range open {
			if approve && !r.Approved {
				l.editRequest(r, func() { r.Approved = true })
			} else if !approve && r.State == WaitingForSeat && r.Kind == JoinRequest && r.UserID != "" {
				// They could otherwise walk straight back onto the waiting list.
				l.Removals = append(l.Removals, Removal{Asker: r.Asker, Trail: r.Trail})
			}
		}
		if approve {
			l.grantOrQueue(where(l.judge(open), func(r *Request) bool { return r.State == RequestPending }))
		} else {
			l.endRequests(open, RequestDeclined, "")
		}
		return nil
	})
}

// Withdraw ends a request of the caller's own or, for the host, anyone's. r is nil if there is no such request.
func (l *Ledger) Withdraw(a Access, r *Request) error {
	switch err := a.Caller.May("withdrawRequest"); {
	case err != nil:
		return err
	case r == nil || !a.Caller.ForHost && r.UserID != a.Caller.UserID:
		return cmp.Or[error](a.MaySee(), ErrNoRequest)
	case r.Open() && r.Source == FromDirectory && !a.Caller.ForHost:
		return refusal.New(refusal.Forbidden, "refusal.request.withdrawDirectorys")
	}
	l.loadToJudge([]*Request{r})
	return l.apply(a.Caller, func() { l.endRequests([]*Request{r}, RequestWithdrawn, "") })
}

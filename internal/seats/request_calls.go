package seats

import (
	"cmp"
	"strings"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// MayAsk refuses a caller who is not a user, since a request is its maker's own.
func (c Caller) MayAsk() error {
	if c.UserID == "" {
		return refusal.New(refusal.Forbidden, "A request belongs to the user who makes it. Call with a user's token.")
	}
	return nil
}

// ReadNote is an asker's note as it is stored.
func (l Limits) ReadNote(note string) (string, error) {
	if note = strings.TrimSpace(note); note == "" {
		return "", nil
	}
	return note, l.CheckText("note", note)
}

// askedBefore is the answer to someone who asks again: their open request, or the one that gave them
// what they have. It is nil if they have to ask anew. Their latest request for the same thing is loaded.
func (l *Ledger) askedBefore(asked *Request, alreadyHas string) (*Request, error) {
	latest := l.latestLike(*asked)
	switch has := l.fulfilled(asked); {
	case latest != nil && (latest.Open() || has && latest.State == RequestGranted):
		return latest, nil
	case has:
		return nil, refusal.New(refusal.AlreadyExists, "%s", alreadyHas)
	}
	return nil, nil
}

// ask makes a new request, and takes it as far as it can go.
func (l *Ledger) ask(asked Request, needsApproval bool) *Request {
	r := l.newRequest(asked)
	if !needsApproval {
		l.approve([]*Request{r})
	}
	if r.Open() {
		l.mailOwners()
	}
	return r
}

// RequestSeat asks for an add-on seat for the caller.
func (l *Ledger) RequestSeat(a Access, addOn, note string) (r *Request, err error) {
	if err := cmp.Or(a.MaySee(), a.Caller.MayAsk()); err != nil {
		return nil, err
	}
	slot, err := l.Root.NeedSlot(addOn)
	if err != nil {
		return nil, err
	}
	purchase := l.Root.Purchases[slot]
	asked := Request{
		Asker: Asker{UserID: a.Caller.UserID}, GroupID: l.Root.GroupID, GroupKind: KindGroup,
		AddOn: addOn, Source: FromMember, Note: note,
	}
	switch r, err = l.askedBefore(&asked, "You already have a seat of "+purchase.Name+"."); {
	case r != nil || err != nil:
		return r, err
	case !purchase.Active(l.Today):
		return nil, refusal.New(refusal.PurchaseInactive,
			"%s has expired or not started, so it has no seats to ask for.", purchase.Name)
	case !l.Roles.Eligible(l.people[asked.UserID]):
		return nil, refusal.New(refusal.NotEligible, "Your role doesn't allow a seat of %s. Ask an owner to change it.",
			purchase.Name)
	}
	err = l.apply(a.Caller, func() { r = l.ask(asked, true) })
	return r, err
}

// Provision asks, with no approval and on no user's authority, for a role in the top-level group: a membership
// for asker.UserID or, without one, an invitation for asker.Email. The asker and their open requests are loaded.
// The state is GRANTED if it fits or they have it already, and otherwise WAITING_FOR_SEAT.
func (l *Ledger) Provision(by Caller, asker Asker, role Role) (state RequestState, err error) {
	if asker.UserID != "" {
		if asker.Email = ""; l.people[asker.UserID] == nil {
			return "", NoUser(asker.UserID)
		}
	}
	asked := Request{Asker: asker, GroupID: l.Root.GroupID, GroupKind: KindGroup, Role: role, Source: FromDirectory}
	err = l.applyWithinSeats(by, func() error {
		r := l.latestLike(asked)
		switch {
		case r != nil && r.Open():
			// The request keeps its place, and no longer ends with the link or domain that it came by.
			l.editRequest(r, func() { r.Role, r.Source, r.LinkID, r.Domain = role, FromDirectory, 0, "" })
			if r.State == RequestPending {
				l.approve([]*Request{r})
			}
			state = r.State
		case l.fitsNow(&asked):
			// Nobody asked and nobody waited, so there is no request to keep.
			l.give(&asked)
			state = RequestGranted
		default:
			state = l.ask(asked, false).State
		}
		return nil
	})
	return state, err
}

// Each lists the user and the address apart, as requests and removals name them.
func (a Asker) Each() []Asker {
	return where([]Asker{{UserID: a.UserID}, {Email: a.Email}}, func(one Asker) bool { return one != Asker{} })
}

// mayDecide refuses a caller who could not give, or for a refusal take away, what the request asks for.
func (l *Ledger) mayDecide(a Access, r *Request, approve bool) error {
	there := l.Access(a.Caller, r.group())
	switch {
	case r.AddOn != "" && (a.ManagesSeats() || r.UserID == a.Caller.UserID):
		return a.MayManageSeats()
	case r.AddOn != "" || there.ManagesUpTo() == NoRole && r.UserID != a.Caller.UserID:
		return ErrNoRequest
	case !there.Sees():
		return refusal.New(refusal.Forbidden, "You can't decide your own request to join.")
	case approve:
		return there.MayGrant(r.Role)
	}
	return there.MayManage(r.Role)
}

// Decides reports whether the caller decides the requests for an add-on or, without one, those to join here.
func (a Access) Decides(addOn string) bool {
	if addOn != "" {
		return a.ManagesSeats()
	}
	return a.ManagesUpTo() != NoRole
}

// MayDecideRequests refuses a caller who manages neither members here nor seats.
func (a Access) MayDecideRequests() error {
	return a.require(a.ManagesUpTo() != NoRole || a.ManagesSeats(),
		"Your role doesn't let you decide requests here. Ask an owner.")
}

// Decide approves or declines requests, which are oldest first. One that has ended stays as it is.
func (l *Ledger) Decide(a Access, requests []*Request, approve bool) error {
	for _, r := range requests {
		if err := l.mayDecide(a, r, approve); err != nil {
			return err
		}
	}
	return l.applyWithinSeats(a.Caller, func() error {
		if approve {
			l.endLapsed(requests)
			l.approve(where(requests, func(r *Request) bool { return r.State == RequestPending }))
			return nil
		}
		for _, r := range requests {
			// They could otherwise walk straight back onto the waiting list.
			if r.State == WaitingForSeat && r.AddOn == "" && r.UserID != "" {
				l.Removals = append(l.Removals, Removal{Asker: r.Asker, Trail: r.Trail})
			}
		}
		l.endRequests(requests, RequestDeclined, "")
		return nil
	})
}

// Withdraw ends a request of the caller's own or, for the host, anyone's. r is nil if there is no such request.
func (l *Ledger) Withdraw(a Access, r *Request) error {
	if r == nil || !a.Caller.Service && r.UserID != a.Caller.UserID {
		return cmp.Or[error](a.MaySee(), ErrNoRequest)
	}
	return l.apply(a.Caller, func() {
		l.endRequests([]*Request{r}, RequestWithdrawn, "")
	})
}

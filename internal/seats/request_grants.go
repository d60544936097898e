package seats

import (
	"math"
	"slices"
)

// FreeSeats is how many more requests fit: for an add-on's seats or, without one, for the plan's.
func (r *Root) FreeSeats(addOn string, today Date) int {
	if addOn != "" {
		if slot := r.Slot(addOn); r.Purchases[slot].Active(today) {
			return max(0, r.Free(slot))
		}
		return 0
	}
	if !r.CapsSeats() {
		return math.MaxInt32
	}
	return max(0, r.Usage().Available()-r.Dormancy.People)
}

// Grantable says which of the waiting requests the seat job should grant next.
type Grantable struct {
	AddOn string
	// Roles, if set, keeps the requests for these roles, which have stopped taking a seat.
	Roles []Role
	// Count is how many, from the oldest, and zero when there is nothing to grant.
	Count int
}

// Grantable is the seat job's next work on requests.
func (r *Root) Grantable(today Date) (next Grantable) {
	for _, tally := range r.Requests.Waiting {
		if tally.Paid < r.BillableFrom() {
			next.Roles, next.Count = append(next.Roles, tally.Role), next.Count+tally.Size
		}
	}
	if next.Count == 0 {
		next.Count = r.grantableFor("", today)
	}
	for i := 0; next.Count == 0 && i < len(r.Purchases); i++ {
		next.AddOn = r.Purchases[i].AddOn
		next.Count = r.grantableFor(next.AddOn, today)
	}
	return next
}

func (r *Root) grantableFor(addOn string, today Date) int {
	if waiting := r.waitingFor(addOn); waiting > 0 {
		return min(waiting, r.FreeSeats(addOn, today))
	}
	return 0
}

func (r *Root) waitingFor(addOn string) int {
	if addOn != "" {
		return r.Requests.WaitingFor[addOn]
	}
	return r.Requests.WaitingForPlan()
}

// fulfilled reports whether the asker has what the request asks for, however they came by it.
func (l *Ledger) fulfilled(r *Request) bool {
	p := l.Person(r.UserID)
	if r.UserID == "" {
		if p = l.userAt(r.Email); l.invited(r.Email).to(r.Trail) != nil {
			return true
		}
	}
	switch {
	case p == nil:
		return false
	case r.Kind == SeatRequest:
		return p.Seat(r.AddOn).State == Assigned
	case r.Kind == JoinRequest:
		return p.DirectIn(r.Trail) != nil
	case r.Source == FromDirectory:
		// A mapping can also lower a role.
		return p.EffectiveIn(r.Trail).Role == r.Role
	}
	return p.EffectiveIn(r.Trail).Role >= r.Role
}

// needsSeat reports whether granting the request would take a seat that the asker doesn't have yet.
func (l *Ledger) needsSeat(r *Request) bool {
	if l.fulfilled(r) || r.AddOn != "" {
		return !l.fulfilled(r)
	}
	from := l.Root.BillableFrom()
	if !l.Root.takesSeat(l.Roles, r.Role) {
		return false
	}
	if r.UserID == "" {
		hold := l.holdOf(l.invited(r.Email))
		return hold.Role < from && hold.Paid < from
	}
	p := l.Person(r.UserID)
	if p.Bot || p.Suspended || p.Dormant || l.Root.Billable(l.Roles, p) {
		return false
	}
	// A seat that is reserved for them will do, if it has been paid for.
	at, usage := l.addresses[p.Email], l.Root.Usage()
	return at == nil || at.hold.Role < from || usage.Used+l.Root.Dormancy.People >= usage.Purchased
}

// fitsNow reports whether a request can be granted without taking the seat of one that already waits.
func (l *Ledger) fitsNow(r *Request) bool {
	return !l.needsSeat(r) || l.Root.FreeSeats(r.AddOn, l.Today) > l.Root.waitingFor(r.AddOn)
}

// give makes the membership, invitation, role or assignment that a request asks for.
func (l *Ledger) give(r *Request) {
	p, reason := l.Person(r.UserID), Requested
	if r.Source == FromDirectory {
		reason = ""
	}
	switch {
	case l.fulfilled(r):
	case r.Kind == SeatRequest:
		l.swapOut(l.Root.Slot(r.AddOn), []*Person{p})
		l.move(l.Root.Slot(r.AddOn), []*Person{p}, Assigned, SeatsAssigned, Manual)
	case r.Kind == RoleRequest:
		l.raise(p, r, reason)
	case r.UserID == "":
		// The invitation has no inviter, so that it doesn't end when the caller loses a right.
		actor := l.actor
		l.actor = ""
		l.inviteAddresses(r.group(), []*Entry{{Email: r.Email, Role: r.Role, ExpiresOn: r.ExpiresOn}}, Invite{})
		l.actor = actor
	default:
		l.letIn(r, reason)
	}
}

// raise gives a member the role that they asked for, with the expiry of their direct or else inherited membership.
func (l *Ledger) raise(p *Person, r *Request, reason Reason) {
	m := r.membership()
	if direct := p.DirectIn(r.Trail); direct != nil {
		m.ExpiresOn = direct.ExpiresOn
		l.update([]*Person{p}, m, reason)
		return
	}
	m.ExpiresOn = p.EffectiveIn(r.Trail).ExpiresOn
	l.addMembership([]*Person{p}, m, reason)
}

// grant grants, in order, the requests that fit when their turn comes, and returns the others.
func (l *Ledger) grant(requests []*Request, fits func(*Request) bool) (left []*Request) {
	var granted []*Request
	for _, r := range requests {
		if !fits(r) {
			left = append(left, r)
			continue
		}
		l.give(r)
		l.setRequestState(r, RequestGranted)
		granted = append(granted, r)
	}
	l.recordRequests(RequestsGranted, granted, "")
	l.mailResults(granted)
	return left
}

// grantOrQueue grants the requests that fit, and has the others wait in the line for their kind of seat.
func (l *Ledger) grantOrQueue(requests []*Request) {
	left := l.grant(requests, l.fitsNow)
	for _, r := range left {
		l.setRequestState(r, WaitingForSeat)
		if r.Kind == SeatRequest {
			l.joinLineByRequest(l.Root.Slot(r.AddOn), l.Person(r.UserID))
		}
	}
	l.recordRequests(RequestsWaiting, left, "")
}

// GrantWaiting judges the requests that Grantable asked for, which are oldest first, and grants those that stand.
func (l *Ledger) GrantWaiting(requests []*Request) {
	l.loadToJudge(requests)
	l.applyAsServer(func() {
		l.grant(l.judge(requests), func(r *Request) bool {
			// Granting one request can take its asker out of the line for another of the family.
			return r.State == WaitingForSeat && l.whyLapsed(r) == "" &&
				(!l.needsSeat(r) || l.Root.FreeSeats(r.AddOn, l.Today) > 0)
		})
	})
}

// endRequests ends those of the requests that are open.
func (l *Ledger) endRequests(requests []*Request, state RequestState, reason Reason) {
	requests = where(requests, (*Request).Open)
	for _, r := range requests {
		if l.setRequestState(r, state); r.Kind == SeatRequest {
			l.leaveLineWithRequest(l.Root.Slot(r.AddOn), l.Person(r.UserID))
		}
	}
	kind := RequestsWithdrawn
	if state == RequestDeclined {
		kind = RequestsDeclined
	}
	l.recordRequests(kind, requests, reason)
	if state == RequestDeclined || slices.Contains([]Reason{LinkEnded, DomainClosed}, reason) {
		l.mailResults(requests)
	}
}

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
	return r.Requests.WaitingToJoin()
}

// fulfilled reports whether the asker has what the request asks for, however they came by it.
func (l *Ledger) fulfilled(r *Request) bool {
	p := l.people[r.UserID]
	if r.UserID == "" {
		if p = l.byEmail[r.Email]; l.invited(r.Email).to(r.Trail) != nil {
			return true
		}
	}
	if r.AddOn != "" {
		return p != nil && p.Seat(r.AddOn).State == Assigned
	}
	return p != nil && p.DirectIn(r.Trail) != nil
}

// needsSeat reports whether granting the request would take a seat that the asker doesn't have yet.
func (l *Ledger) needsSeat(r *Request) bool {
	if l.fulfilled(r) || r.AddOn != "" {
		return !l.fulfilled(r)
	}
	from := l.Root.BillableFrom()
	if !l.Roles.Paid(r.Role) || r.Role < from {
		return false
	}
	if r.UserID == "" {
		hold := l.holdOf(l.invited(r.Email))
		return hold.Role < from && hold.Paid < from
	}
	p := l.people[r.UserID]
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

// give makes the membership, invitation or assignment that a request asks for.
func (l *Ledger) give(r *Request) {
	people := []*Person{l.people[r.UserID]}
	switch {
	case l.fulfilled(r):
	case r.AddOn != "":
		l.swapOut(l.Root.Slot(r.AddOn), people)
		l.move(l.Root.Slot(r.AddOn), people, Assigned, SeatsAssigned, Manual)
	case r.UserID == "":
		// The invitation has no inviter, so that it doesn't end when the caller loses a right.
		actor := l.actor
		l.actor = ""
		l.inviteAddresses(r.group(), []*Entry{{Email: r.Email, Role: r.Role}}, nil)
		l.actor = actor
	case r.Source == FromDirectory:
		l.add(r.group(), people, r.Role, "", "")
	default:
		l.add(r.group(), people, r.Role, "", Requested)
	}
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

// approve grants the PENDING requests that fit, and has the others wait.
func (l *Ledger) approve(requests []*Request) {
	left := l.grant(requests, l.fitsNow)
	for _, r := range left {
		l.setRequestState(r, WaitingForSeat)
	}
	l.recordRequests(RequestsWaiting, left, "")
}

// GrantWaiting grants the requests that Grantable asked for, which are oldest first.
func (l *Ledger) GrantWaiting(requests []*Request) {
	l.applyAsServer(func() {
		l.endLapsed(requests)
		l.grant(where(requests, (*Request).Open), func(r *Request) bool {
			return !l.needsSeat(r) || l.Root.FreeSeats(r.AddOn, l.Today) > 0
		})
	})
}

// endRequests ends those of the requests that are open.
func (l *Ledger) endRequests(requests []*Request, state RequestState, reason Reason) {
	requests = where(requests, (*Request).Open)
	for _, r := range requests {
		l.setRequestState(r, state)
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

// mailResults tells askers how their requests ended, unless their own call did it or they never asked.
func (l *Ledger) mailResults(requests []*Request) {
	for _, r := range requests {
		if r.Source != FromDirectory && r.UserID != l.actor {
			l.Mails = append(l.Mails, Mail{Kind: RequestResultMail, RequestID: r.ID})
		}
	}
}

// mailOwners has the owners told of open requests: at once, or a day after they last were.
func (l *Ledger) mailOwners() {
	counts := &l.Root.Requests
	if counts.MailAt.After(l.Now) {
		return
	}
	if counts.MailAt = counts.MailAt.Add(Day); counts.MailAt.Before(l.Now) {
		counts.MailAt = l.Now
	}
	l.Mails = append(l.Mails, Mail{Kind: OpenRequestsMail, DueAt: counts.MailAt})
}

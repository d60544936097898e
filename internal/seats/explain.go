package seats

import (
	"cmp"
	"slices"
	"time"
)

// Cause is the schema's Cause: why someone may or may not use the plan or an add-on.
type Cause string

// The causes.
const (
	HasAccess        Cause = "HAS_ACCESS"
	Stranger         Cause = "STRANGER"
	IsInvited        Cause = "INVITED"
	AwaitsApproval   Cause = "AWAITING_APPROVAL"
	WaitsForSeat     Cause = "WAITING_FOR_SEAT"
	WasDeclined      Cause = "DECLINED"
	WasRemoved       Cause = "REMOVED"
	WasDeactivated   Cause = "DEACTIVATED"
	IsSuspended      Cause = "SUSPENDED"
	MemberElsewhere  Cause = "MEMBER_ELSEWHERE"
	NothingBought    Cause = "NO_PURCHASE"
	PurchaseInactive Cause = "PURCHASE_INACTIVE"
	IsNotEligible    Cause = "NOT_ELIGIBLE"
	HoldsAnother     Cause = "HOLDS_ANOTHER"
	WasReleased      Cause = "RELEASED"
	IsNotAssigned    Cause = "NOT_ASSIGNED"
)

// MaxPlace is the last place in a line that is counted.
const MaxPlace = 1000

// Standing is all that one top-level group has on one user or address.
type Standing struct {
	Root *Root
	// Trail is the place asked about.
	Trail Trail
	// Person has no memberships, and perhaps no id, for someone who is not in the group.
	Person      Person
	Invitations []Invitation
	// Requests has the open ones, and the latest for the place, for those above it and for the add-on.
	Requests []Request
	Removals Removals
	// RemovedAt is when they last lost a membership, as far as the log goes back.
	RemovedAt time.Time
}

// Explanation says why someone may or may not use the plan or an add-on.
type Explanation struct {
	Cause Cause
	// Request is the open one on which they wait, if any. For someone with access, it is one for a higher role.
	Request *Request
	// Place is in the line for a seat, from 1, and zero where there is none or it is past MaxPlace. The store sets it.
	Place int
	// Self is set when they ask about themselves.
	Self bool

	// addOn and other are the names of the add-on asked about, and of the one that they hold instead.
	addOn, other string
	// variant picks among the sentences of a cause.
	variant string
}

// Explain goes by the seat check, and adds what the check doesn't need to know.
func (s Standing) Explain(roles *Roles, addOn string, now time.Time) Explanation {
	p, today, slot := &s.Person, DateOf(now), s.Root.Slot(addOn)
	facts := CheckFacts{
		CustomerFacts: s.Root.CustomerFacts(), Trail: s.Trail, Suspended: p.Suspended, Memberships: p.Memberships,
		Seat: p.Seat(addOn).State, Billable: s.Root.Billable(roles, p),
	}
	e := Explanation{addOn: addOn}
	if slot >= 0 {
		e.addOn = s.Root.Purchases[slot].Name
	}
	switch reason := facts.Check(roles, addOn, today).Reason; {
	case reason == CheckOK:
		if e.Cause = HasAccess; addOn == "" {
			e.Request = s.open(RoleRequest, "")
		}
	case p.Suspended:
		e.Cause = IsSuspended
	case reason == CheckNotAMember:
		e.Cause, e.Request = s.whyNotAMember(now)
	case reason == CheckNoPurchase:
		e.Cause = NothingBought
	case reason == CheckInactive:
		if e.Cause = PurchaseInactive; addOn == "" && s.Root.FreePlan != nil {
			e.variant = "free"
		} else if addOn == "" && s.Root.Plan.Active {
			e.variant = "trial"
		}
	case reason == CheckWaiting:
		if e.Cause = WaitsForSeat; p.Seat(addOn).Requested() {
			e.Request = s.open(SeatRequest, addOn)
		}
	default:
		s.whyNoSeat(&e, roles, slot)
	}
	return e
}

// bearsOn reports whether a membership of a place would let someone into the place asked about.
func (s Standing) bearsOn(place Trail) bool { return place.Covers(s.Trail) || s.Trail.Covers(place) }

// latest is the newest of the requests of a kind that bear on the place and that match, or nil.
func (s Standing) latest(kind RequestKind, addOn string, match func(Request) bool) (latest *Request) {
	for i, r := range s.Requests {
		if r.Kind == kind && r.AddOn == addOn && s.bearsOn(r.Trail) && match(r) && (latest == nil || r.ID > latest.ID) {
			latest = &s.Requests[i]
		}
	}
	return latest
}

// open is the open request of a kind, one that waits for a seat before one that waits for approval, or nil.
func (s Standing) open(kind RequestKind, addOn string) *Request {
	return cmp.Or(s.latest(kind, addOn, func(r Request) bool { return r.State == WaitingForSeat }),
		s.latest(kind, addOn, Request.Open))
}

func (s Standing) declined(kind RequestKind, addOn string, since time.Time) bool {
	r := s.latest(kind, addOn, func(Request) bool { return true })
	return r != nil && r.State == RequestDeclined && !r.ChangedAt.Before(since)
}

func (s Standing) invited(now time.Time) bool {
	return slices.ContainsFunc(s.Invitations,
		func(i Invitation) bool { return s.bearsOn(i.Trail) && i.Open(now) == nil })
}

// HasOwnWayIn reports whether someone knows of the place by an invitation to it or by a request of theirs.
func (s Standing) HasOwnWayIn(now time.Time) bool {
	return s.invited(now) || s.latest(JoinRequest, "", func(Request) bool { return true }) != nil
}

// whyNotAMember puts a way in that is open before the reason why an earlier one closed.
func (s Standing) whyNotAMember(now time.Time) (Cause, *Request) {
	expired := func(m Membership) bool { return m.ExpiresOn.Reached(DateOf(now)) }
	switch open := s.open(JoinRequest, ""); {
	case s.invited(now):
		return IsInvited, nil
	case open != nil && open.State == WaitingForSeat:
		return WaitsForSeat, open
	case open != nil:
		return AwaitsApproval, open
	case s.Removals.Barred() && !s.Person.Joined():
		return WasDeactivated, nil
	case s.declined(JoinRequest, "", s.RemovedAt):
		return WasDeclined, nil
	case len(where(s.Person.Memberships, expired)) < len(s.Person.Memberships):
		return MemberElsewhere, nil
	case s.Person.Joined() || len(s.Removals) > 0 || !s.RemovedAt.IsZero():
		return WasRemoved, nil
	}
	return Stranger, nil
}

func (s Standing) whyNoSeat(e *Explanation, roles *Roles, slot int) {
	p, addOn := &s.Person, s.Root.Purchases[slot].AddOn
	switch seat, held := p.Seat(addOn), s.Root.heldSibling(slot, p); {
	case !roles.Eligible(p) || seat.State == Assigned || seat.State == Waiting:
		// A seat outlasts the expiry of the role that allowed it until the job has run.
		e.Cause = IsNotEligible
	case s.open(SeatRequest, addOn) != nil:
		e.Cause, e.Request = AwaitsApproval, s.open(SeatRequest, addOn)
	case held != nil:
		e.Cause, e.other = HoldsAnother, held.Name
	case s.declined(SeatRequest, addOn, p.JoinedAt):
		e.Cause = WasDeclined
	case seat.State == Reclaimed:
		e.Cause, e.variant = WasReleased, "idle"
	case seat.State == Released:
		e.Cause = WasReleased
	default:
		e.Cause = IsNotAssigned
	}
}

package seats

import (
	"maps"
	"slices"
	"time"
)

// Root is all that a top-level group has one of: its plan, purchases and counters. It is stored on
// the row that every write locks. A Root that has left the Ledger never changes.
type Root struct {
	ID int64 `json:"id"`
	// Version grows with every change, also those that log no event.
	Version int64  `json:"version"`
	GroupID string `json:"groupId"`
	Name    string `json:"name"`
	// Deleted marks a group of which only the log is left, until its webhooks have been delivered.
	Deleted bool `json:"deleted,omitempty"`

	Plan      *Plan        `json:"plan,omitempty"`
	Purchases []Purchase   `json:"purchases,omitempty"`
	Billing   BillingState `json:"billing,omitzero"`
	// FreePlan is the product's, if it has one, and FreePlanSince the first day on which this group had it.
	FreePlan      *FreePlan `json:"freePlan,omitempty"`
	FreePlanSince Date      `json:"freePlanSince,omitempty"`
	// BillableWithoutPlan is the product's billableFrom, which applies while there is no plan.
	BillableWithoutPlan Role `json:"billableWithoutPlan"`

	People Census `json:"people"`
	// Holds counts the addresses with a pending invitation.
	Holds Census `json:"holds"`
	// PermanentOwners counts the direct owners who are people, not suspended, and have no expiry.
	PermanentOwners int      `json:"permanentOwners"`
	Dormancy        Dormancy `json:"dormancy,omitzero"`
	// Seats has the counters of each add-on.
	Seats map[string]SeatCounts `json:"seats"`

	Requests RequestCounts `json:"requests,omitzero"`
	Domains  Domains       `json:"domains,omitzero"`

	Peak    int       `json:"peak"`
	PeakAt  time.Time `json:"peakAt,omitzero"`
	PeakSeq int64     `json:"peakSeq,omitempty"`
	// Overages are the instants of this term from which Owed is worked out.
	Overages []Overage `json:"overages,omitempty"`
	// UnsettledTerms counts the ended terms whose debt nobody has dealt with.
	UnsettledTerms int `json:"unsettledTerms,omitempty"`
	// TrialEndedOn is the plan's TrialEndsOn, once an event has told of that day.
	TrialEndedOn Date `json:"trialEndedOn,omitempty"`
	// LatestDay is the last day on which seats used or bought changed.
	LatestDay SeatDay `json:"latestDay"`

	// The last numbers given to an event, a joiner, a group, an invitation and a join link.
	LastSeq        int64 `json:"lastSeq"`
	LastJoin       int64 `json:"lastJoin"`
	LastGroup      int64 `json:"lastGroup,omitempty"`
	LastInvitation int64 `json:"lastInvitation,omitempty"`
	LastJoinLink   int64 `json:"lastJoinLink,omitempty"`
	// LastEventAt is the time of the event numbered LastSeq.
	LastEventAt time.Time `json:"lastEventAt,omitzero"`
	// PrunedSeq is the last event that retention has removed, and PrunedAt that event's time.
	PrunedSeq int64     `json:"prunedSeq,omitempty"`
	PrunedAt  time.Time `json:"prunedAt,omitzero"`

	Review Review `json:"review,omitzero"`

	Directory Directory `json:"scim,omitzero"`

	Callouts map[Feature]Round `json:"callouts,omitempty"`
	// Dismissals grows with each dismissal, which tells subscribers to read theirs again.
	Dismissals int64 `json:"dismissals,omitempty"`
	// ResetDue is set while ended dismissals wait to be deleted.
	ResetDue bool `json:"resetDue,omitempty"`
	// NextExpiry is no later than the first expiry of any membership or invitation.
	NextExpiry time.Time `json:"nextExpiry,omitzero"`
	// SettleAt is when the seat job next has work.
	SettleAt time.Time `json:"settleAt,omitzero"`
}

// NewRoot is the state of a top-level group that nobody has joined yet.
func NewRoot(top Group, roles *Roles) *Root {
	return &Root{
		ID: top.RootID, GroupID: top.ID, Name: top.Name, BillableWithoutPlan: roles.BillableFrom,
		People: Census{}, Holds: Census{}, Seats: map[string]SeatCounts{},
	}
}

// NewRoot is that of a top-level group made at this time, with the product's free plan.
func (s Settings) NewRoot(top Group, now time.Time) *Root {
	root := NewRoot(top, s.Roles)
	if s.FreePlan != nil {
		root.FreePlan, root.FreePlanSince = s.FreePlan, DateOf(now)
	}
	return root
}

func (r *Root) clone() *Root {
	clone := *r
	if r.Plan != nil {
		clone.Plan = new(*r.Plan)
	}
	clone.Purchases, clone.Billing = slices.Clone(r.Purchases), r.Billing.clone()
	clone.People, clone.Holds = slices.Clone(r.People), slices.Clone(r.Holds)
	clone.Seats, clone.Callouts = maps.Clone(r.Seats), maps.Clone(r.Callouts)
	clone.Requests = r.Requests.clone()
	return &clone
}

// Settled reports whether no seat or callout work is due.
func (r *Root) Settled(now time.Time) bool { return !r.ResetDue && !Passed(r.SettleAt, now) }

// Size is the number of people in the group.
func (r *Root) Size() int { return r.People.Count(func(Class) bool { return true }) }

// top is the top-level group, with all that the rules need of it.
func (r *Root) top() Group { return Group{ID: r.GroupID, RootID: r.ID, Kind: KindGroup, Name: r.Name} }

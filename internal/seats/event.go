package seats

import (
	"slices"
	"time"
)

// EventKind says what happened. The values are stored, and are the types of webhooks.
type EventKind string

// The kinds of event.
const (
	GroupCreated      EventKind = "group.created"
	GroupRenamed      EventKind = "group.renamed"
	GroupDeleted      EventKind = "group.deleted"
	MembersAdded      EventKind = "members.added"
	MembersUpdated    EventKind = "members.updated"
	MembersRemoved    EventKind = "members.removed"
	MembersSuspended  EventKind = "members.suspended"
	MembersReinstated EventKind = "members.reinstated"
	MembersDormant    EventKind = "members.turned_dormant"
	MembersWoke       EventKind = "members.turned_active"
	InvitationsMade   EventKind = "invitations.created"
	InvitationResent  EventKind = "invitations.resent"
	InvitationsEnded  EventKind = "invitations.ended"
	PlanChanged       EventKind = "plan.changed"
	PlanCancelled     EventKind = "plan.cancelled"
	TermStarted       EventKind = "plan.term_started"
	TrialEnded        EventKind = "plan.trial_ended"
	PurchaseChanged   EventKind = "purchase.changed"
	PolicyChanged     EventKind = "purchase.policy_changed"
	SeatsAssigned     EventKind = "seats.assigned"
	SeatsUnassigned   EventKind = "seats.unassigned"
	SeatsWaitlisted   EventKind = "seats.waitlisted"
	SeatsLeftLine     EventKind = "seats.left_line"
	SeatsBackInLine   EventKind = "seats.back_in_line"
	SeatsIdleNotice   EventKind = "seats.idle_notice"
	SeatsNoticeFailed EventKind = "seats.idle_notice_failed"
	RequestsMade      EventKind = "requests.created"
	RequestsPending   EventKind = "requests.need_approval"
	RequestsWaiting   EventKind = "requests.waiting_for_seat"
	RequestsGranted   EventKind = "requests.granted"
	RequestsDeclined  EventKind = "requests.declined"
	RequestsWithdrawn EventKind = "requests.withdrawn"
	JoinLinkMade      EventKind = "join_link.created"
	JoinLinkEnded     EventKind = "join_link.ended"
	DomainsChanged    EventKind = "domains.changed"
	JoinPolicyChanged EventKind = "domains.policy_changed"

	DirectoryTokensChanged EventKind = "scim.tokens_changed"
	RoleMappingChanged     EventKind = "scim.mapping_changed"

	QuantitySent         EventKind = "billing.quantity_sent"
	OverageSettled       EventKind = "billing.overage_settled"
	PaymentFellOverdue   EventKind = "billing.overdue"
	PaymentOverdueEnded  EventKind = "billing.overdue_ended"
	BillingProblemFound  EventKind = "billing.problem_found"
	BillingProblemsEnded EventKind = "billing.problems_ended"
)

// Reason says why an event happened.
type Reason string

// The schema's SeatReason values, and then the reasons of other events.
const (
	Automatic        Reason = "AUTOMATIC"
	Manual           Reason = "MANUAL"
	NoLongerEligible Reason = "NO_LONGER_ELIGIBLE"
	QuantityLowered  Reason = "QUANTITY_LOWERED"
	Idle             Reason = "IDLE"
	Billing          Reason = "BILLING"
	Swapped          Reason = "SWAPPED"

	Acceptance Reason = "ACCEPTED"
	Expiry     Reason = "EXPIRED"
	Revocation Reason = "REVOKED"
	UserAdded  Reason = "USER_ADDED"
	UserLeft   Reason = "USER_REMOVED"
	UserGone   Reason = "USER_DELETED"
	GroupGone  Reason = "GROUP_DELETED"
	// InviterLostRight ends an invitation that its inviter could no longer make.
	InviterLostRight Reason = "INVITER_LOST_RIGHT"
	// MovedIn tells that a top-level group came whole from another system.
	MovedIn Reason = "IMPORTED"
	// AddressErased ends the invitations to an address that has no user.
	AddressErased Reason = "ADDRESS_ERASED"
	// StillSuspended tells that someone has joined again under a suspension that was never lifted.
	StillSuspended Reason = "STILL_SUSPENDED"
	// Requested adds someone who asked to join.
	Requested Reason = "REQUESTED"
	// LinkEnded and DomainClosed end the requests that came by a link or a domain.
	LinkEnded    Reason = "LINK_ENDED"
	DomainClosed Reason = "DOMAIN_CLOSED"
	// Superseded ends a request that a newer choice or request has taken the place of.
	Superseded Reason = "SUPERSEDED"
	// RequestEnded takes someone out of the line in which their request had put them.
	RequestEnded Reason = "REQUEST_ENDED"
)

// Event is one entry of a top-level group's log. The log names people and addresses only by id, so
// erasing a user needs no change to it.
type Event struct {
	Seq int64
	At  time.Time
	// PreviousAt is the time of the event before, and zero if that is not known.
	PreviousAt time.Time
	Kind       EventKind
	ActorID    string
	Users      []User
	Detail
}

// Detail holds whichever facts an event's kind has.
type Detail struct {
	// Via is the Caller's.
	Via       string `json:"via,omitempty"`
	Reason    Reason `json:"reason,omitempty"`
	GroupID   string `json:"groupId,omitempty"`
	Trail     Trail  `json:"trail,omitempty"`
	Role      Role   `json:"role,omitempty"`
	ExpiresOn Date   `json:"expiresOn,omitempty"`
	// Trails has, for each user of a suspension or of dormancy, the places where they are a member.
	Trails        [][]Trail `json:"trails,omitempty"`
	InvitationIDs []int64   `json:"invitationIds,omitempty"`

	RequestIDs []int64       `json:"requestIds,omitempty"`
	Source     RequestSource `json:"source,omitempty"`
	// RequestKind is empty in events from before it was stored, where AddOn tells.
	RequestKind RequestKind `json:"requestKind,omitempty"`
	JoinLinkID  int64       `json:"joinLinkId,omitempty"`
	Domains     []string    `json:"domains,omitempty"`
	DomainJoin  DomainJoin  `json:"domainJoin,omitempty"`

	AddOn string `json:"addOn,omitempty"`
	// Name is that of the group, plan or add-on at the time.
	Name      string `json:"name,omitempty"`
	Purchased int    `json:"purchased,omitempty"`
	Assigned  int    `json:"assigned,omitempty"`
	Waiting   int    `json:"waiting,omitempty"`
	Terms     *Terms `json:"terms,omitempty"`
	// Note stands in for Terms in events that earlier versions stored.
	Note string `json:"note,omitempty"`
	// Mailed is set on an idle notice that a mail server accepted.
	Mailed bool `json:"mailed,omitempty"`
	// Peak is the new peak, on an event that raised it.
	Peak int `json:"peak,omitempty"`
	// PlanSeatsUsed is the count after the whole change, on the plan's events and those of a change that moved it.
	PlanSeatsUsed *int `json:"planSeatsUsed,omitempty"`

	SeatControl SeatControl     `json:"seatControl,omitempty"`
	Sent        *SentQuantity   `json:"sent,omitempty"`
	Settled     *SettledOverage `json:"settled,omitempty"`
	Problem     *BillingProblem `json:"problem,omitempty"`
}

// UserIDs lists the ids of the event's users.
func (e Event) UserIDs() []string {
	ids := make([]string, len(e.Users))
	for i, user := range e.Users {
		ids[i] = user.ID
	}
	return ids
}

// UsersListedIn is those of a membership event's users whom it changes in this group's list of members.
func (e Event) UsersListedIn(trail Trail) (listed []User) {
	for i, user := range e.Users {
		places := []Trail{e.Trail}
		if e.Trails != nil {
			places = e.Trails[i]
		}
		if slices.ContainsFunc(places, func(place Trail) bool { return place.Covers(trail) }) {
			listed = append(listed, user)
		}
	}
	return listed
}

// ChangesAccess reports whether the event may change what its users are allowed.
func (e Event) ChangesAccess() bool {
	return e.Kind == MembersAdded || e.Kind == MembersUpdated || e.Kind == MembersRemoved || e.Kind == MembersSuspended
}

// Replay applies to a person's memberships and suspension an event that names them and ChangesAccess.
func (p *Person) Replay(e Event) {
	if e.Kind == MembersSuspended {
		p.Suspended = true
		return
	}
	p.Memberships = slices.DeleteFunc(p.Memberships, func(m Membership) bool { return m.Trail == e.Trail })
	if e.Kind != MembersRemoved {
		given := Membership{GroupID: e.GroupID, Trail: e.Trail, Role: e.Role, ExpiresOn: e.ExpiresOn}
		p.Memberships = append(p.Memberships, given)
	}
}

func (l *Ledger) record(kind EventKind, people []*Person, detail Detail) {
	l.Root.LastSeq++
	detail.Via = l.via
	event := Event{Seq: l.Root.LastSeq, At: l.Now, Kind: kind, ActorID: l.actor, Detail: detail}
	event.PreviousAt, l.Root.LastEventAt = l.Root.LastEventAt, l.Now
	event.Users = make([]User, len(people))
	for i, p := range people {
		event.Users[i] = p.User
	}
	l.Events = append(l.Events, event)
}

// recordEach records as many events as the people need: none for nobody.
func (l *Ledger) recordEach(kind EventKind, people []*Person, detail Detail) {
	for chunk := range slices.Chunk(people, EventSize) {
		l.record(kind, chunk, detail)
	}
}

// Prune notes that the events up to last are gone.
func (l *Ledger) Prune(last Position) {
	l.applyAsServer(func() { l.Root.PrunedSeq, l.Root.PrunedAt = last.Seq, last.At })
}

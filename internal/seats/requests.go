package seats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// RequestState is where a request is in its life.
type RequestState string

// The schema's RequestState values. The first two are open.
const (
	RequestPending   RequestState = "PENDING"
	WaitingForSeat   RequestState = "WAITING_FOR_SEAT"
	RequestGranted   RequestState = "GRANTED"
	RequestDeclined  RequestState = "DECLINED"
	RequestWithdrawn RequestState = "WITHDRAWN"
)

// OpenRequestStates lists the states of a request that has not ended.
var OpenRequestStates = []RequestState{RequestPending, WaitingForSeat}

// RequestKind says what a request asks for.
type RequestKind string

// The schema's RequestKind values.
const (
	JoinRequest RequestKind = "JOIN"
	SeatRequest RequestKind = "SEAT"
	RoleRequest RequestKind = "ROLE"
)

// RequestKinds lists every kind.
var RequestKinds = []RequestKind{JoinRequest, SeatRequest, RoleRequest}

// RequestSource says how a request was made.
type RequestSource string

// The schema's RequestSource values.
const (
	FromLink      RequestSource = "LINK"
	FromDomain    RequestSource = "DOMAIN"
	FromDirectory RequestSource = "DIRECTORY"
	FromMember    RequestSource = "MEMBER"
)

// Asker is whom a request is for: a user, or else an address that is to be invited.
type Asker struct {
	UserID string `json:"user_id"`
	Email  string `json:"email"`
}

// Each lists the user and the address apart, as requests and removals name them.
func (a Asker) Each() []Asker {
	return where([]Asker{{UserID: a.UserID}, {Email: a.Email}}, func(one Asker) bool { return one != Asker{} })
}

// Request asks to join a group, for another role there, or for a seat of AddOn. Its ID counts up within the top-level
// group.
type Request struct {
	ID   int64       `json:"id"`
	Kind RequestKind `json:"kind"`
	Asker
	GroupID   string    `json:"group_id"`
	GroupKind GroupKind `json:"group_kind"`
	Trail     Trail     `json:"trail"`
	Role      Role      `json:"role"`
	AddOn     string    `json:"add_on"`
	// ExpiresOn is that of a membership which a reactivation gives back.
	ExpiresOn Date `json:"expires_on"`
	// Approved is set once someone has, which stands whatever becomes of their right.
	Approved bool `json:"approved"`

	Source RequestSource `json:"source"`
	// LinkID or Domain is what the request came by, and ends with.
	LinkID    int64        `json:"link_id"`
	Domain    string       `json:"domain"`
	Note      string       `json:"note"`
	State     RequestState `json:"state"`
	CreatedAt time.Time    `json:"created_at"`
	ChangedAt time.Time    `json:"changed_at"`
}

// ErrNoRequest answers for an unknown request and for one that the caller may not see, alike.
var ErrNoRequest = refusal.New(refusal.NotFound, "refusal.request.notFound")

// Open reports whether the request is still to be decided or granted.
func (r Request) Open() bool { return slices.Contains(OpenRequestStates, r.State) }

// group has all of the request's group that the rules need.
func (r Request) group() Group { return Group{ID: r.GroupID, Kind: r.GroupKind, Trail: r.Trail} }

// membership is what a request to join gives.
func (r Request) membership() Membership {
	return Membership{GroupID: r.GroupID, Trail: r.Trail, Role: r.Role, ExpiresOn: r.ExpiresOn}
}

// RequestCounts is what a top-level group keeps count of, so that no change has to read its requests.
type RequestCounts struct {
	// Last is the last number given to a request.
	Last    int64 `json:"last,omitempty"`
	Pending int   `json:"pending,omitempty"`
	// Waiting counts by role the requests that wait for a plan seat, and WaitingFor the others by add-on.
	Waiting    Census         `json:"waiting,omitempty"`
	WaitingFor map[string]int `json:"waitingFor,omitempty"`
	// MailAt is when the owners' latest mail about requests was, or will be, due.
	MailAt time.Time `json:"mailAt,omitzero"`
}

func (c RequestCounts) clone() RequestCounts {
	c.Waiting, c.WaitingFor = slices.Clone(c.Waiting), maps.Clone(c.WaitingFor)
	return c
}

// WaitingForPlan counts the requests that wait for a plan seat.
func (c RequestCounts) WaitingForPlan() int { return c.Waiting.Count(func(Class) bool { return true }) }

// Open counts the requests that have not ended.
func (c RequestCounts) Open() int {
	total := c.Pending + c.WaitingForPlan()
	for _, waiting := range c.WaitingFor {
		total += waiting
	}
	return total
}

// countRequest counts a request in, with a change of 1, or out, with -1.
func (l *Ledger) countRequest(r *Request, change int) {
	counts := &l.Root.Requests
	switch {
	case r.State == RequestPending:
		counts.Pending += change
	case r.State != WaitingForSeat:
	case r.AddOn != "":
		if counts.WaitingFor == nil {
			counts.WaitingFor = map[string]int{}
		}
		counts.WaitingFor[r.AddOn] += change
	case l.Roles.Paid(r.Role):
		counts.Waiting.add(Class{Role: r.Role, Paid: r.Role}, change)
	default:
		counts.Waiting.add(Class{Role: r.Role}, change)
	}
}

// RequestEdit is one change to a request.
type RequestEdit struct {
	Before Request
	After  *Request
}

// AdmitRequests adds requests read under the lock, and returns the ledger's own copies, oldest first.
func (l *Ledger) AdmitRequests(stored []Request) []*Request {
	admitted := make([]*Request, len(stored))
	for i, r := range stored {
		if l.requests[r.ID] == nil {
			l.keepRequest(&r)
		}
		admitted[i] = l.requests[r.ID]
	}
	return oldestFirst(admitted)
}

func (l *Ledger) keepRequest(r *Request) {
	put(&l.requests, r.ID, r)
	put(&l.requestsOf, r.Asker, append(l.requestsOf[r.Asker], r))
}

func oldestFirst(requests []*Request) []*Request {
	slices.SortFunc(requests, func(a, b *Request) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(requests)
}

// openRequestsOf is the loaded open requests of these users and addresses, oldest first.
func (l *Ledger) openRequestsOf(askers ...Asker) (open []*Request) {
	for _, asker := range askers {
		open = append(open, where(l.requestsOf[asker], (*Request).Open)...)
	}
	return oldestFirst(open)
}

// latestLike is the newest loaded request of the same asker for the same thing, or nil.
func (l *Ledger) latestLike(r Request) (latest *Request) {
	for _, other := range l.requestsOf[r.Asker] {
		// A request that was undone has no state.
		same := other.State != "" && other.Kind == r.Kind && other.Trail == r.Trail && other.AddOn == r.AddOn
		if same && (latest == nil || other.ID > latest.ID) {
			latest = other
		}
	}
	return latest
}

// openLike is the open request of the same asker for the same thing, or nil.
func (l *Ledger) openLike(r Request) *Request {
	if latest := l.latestLike(r); latest != nil && latest.Open() {
		return latest
	}
	return nil
}

// openRequests is the loaded open requests that match, oldest first.
func (l *Ledger) openRequests(match func(*Request) bool) []*Request {
	return oldestFirst(where(slices.Collect(maps.Values(l.requests)),
		func(r *Request) bool { return r.Open() && match(r) }))
}

// editRequest is the one way to change a request. It keeps the counts right.
func (l *Ledger) editRequest(r *Request, change func()) {
	l.RequestEdits = append(l.RequestEdits, RequestEdit{Before: *r, After: r})
	l.countRequest(r, -1)
	change()
	r.ChangedAt = l.Now
	l.countRequest(r, +1)
}

func (l *Ledger) setRequestState(r *Request, state RequestState) {
	l.editRequest(r, func() { r.State = state })
}

// newRequest numbers a request and makes it PENDING.
func (l *Ledger) newRequest(asked Request) *Request {
	l.Root.Requests.Last++
	asked.ID, asked.CreatedAt = l.Root.Requests.Last, l.Now
	l.keepRequest(&asked)
	l.setRequestState(&asked, RequestPending)
	l.recordRequests(RequestsMade, []*Request{&asked}, "")
	return &asked
}

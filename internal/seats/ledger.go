package seats

import (
	"slices"
	"time"
)

// Settings are the server's choices that the rules depend on.
type Settings struct {
	Roles  *Roles
	Limits Limits
	// PublicUsers, which --open-directory sets, lets any user find and add any other, and create top-level groups.
	PublicUsers bool
	Wording     *Wording
	Kinds       Kinds
	Provider    Provider
}

// Ledger is the loaded part of one locked top-level group. Each exported change either applies
// whole, with its counters and events, or returns an error and leaves the ledger as it was, so
// several callers' changes can share a ledger and a transaction.
type Ledger struct {
	Settings
	Root  *Root
	Now   time.Time
	Today Date
	Journal

	people      map[string]*Person
	loaded      []*Person
	byEmail     map[string]*Person
	addresses   map[string]*invitedAddress
	addressList []*invitedAddress
	requests    map[int64]*Request
	requestsOf  map[Asker][]*Request
	// scimFollowed has the people whose pushed groups have been brought up to date.
	scimFollowed map[*Person]bool

	// The state of the change being applied.
	actor, via    string
	personUndo    map[*Person]*Person
	addressUndo   map[*invitedAddress]invitedAddress
	alreadyEdited map[*Person]bool
}

// Journal is what a Ledger's changes leave for the store to save, besides the Root.
type Journal struct {
	Events []Event
	Edits  []Edit
	// Invitations has each version of each changed invitation, oldest first.
	Invitations []Invitation
	Mails       []Mail
	EndedTerms  []Term
	EndedDays   []SeatDay
	Dismissals  []Dismissal
	// Histories has the billing histories that were loaded or changed.
	Histories []BillingHistory

	RequestEdits []RequestEdit
	// ToReview lists those whose open requests the store has yet to load for ReviewRequests.
	ToReview []Asker
	Removals []Removal
	// UsedLinks has the id of a join link once for each use.
	UsedLinks, EndedLinks []int64
}

// Edit is a person as stored and as they are now.
type Edit struct{ Before, After *Person }

// NewLedger opens a ledger and applies what time alone has changed since root was saved.
func NewLedger(root *Root, settings Settings, now time.Time) *Ledger {
	l := &Ledger{
		Settings: settings, Root: root, Now: now, Today: DateOf(now),
		people: map[string]*Person{}, byEmail: map[string]*Person{}, addresses: map[string]*invitedAddress{},
		alreadyEdited: map[*Person]bool{},
	}
	if root.calendarDue(l.Today) {
		l.applyAsServer(func() {
			l.startTerm()
			l.endTrial()
			l.announcePurchaseDates()
		})
	}
	return l
}

// Admit adds people and pending invitations read under the lock, and ends those that have expired.
// A person comes with every pending invitation to their address, and an address with its user.
// What the ledger already has is newer than what was read, and stays.
func (l *Ledger) Admit(people []*Person, pending []Invitation) {
	firstPerson, firstAddress := len(l.loaded), len(l.addressList)
	for _, p := range people {
		if l.people[p.ID] == nil {
			l.people[p.ID] = p
			l.loaded = append(l.loaded, p)
			if p.Email != "" {
				l.byEmail[p.Email] = p
			}
		}
	}
	fresh := map[string]bool{}
	for _, invitation := range pending {
		if l.addresses[invitation.Email] == nil {
			fresh[invitation.Email] = true
		}
		if at := l.invited(invitation.Email); fresh[at.email] && !at.has(invitation.ID) {
			at.pending = append(at.pending, invitation)
			at.hold = l.holdOf(at)
		}
	}
	if Passed(l.Root.NextExpiry, l.Now) {
		l.applyAsServer(func() { l.expire(l.loaded[firstPerson:], l.addressList[firstAddress:]) })
	}
}

// Person is a loaded user, or nil if there is no such user.
func (l *Ledger) Person(id string) *Person { return l.people[id] }

// Access is what the caller, who is loaded, may do in group.
func (l *Ledger) Access(by Caller, group Group) Access {
	return l.Roles.AccessTo(group, by, l.people[by.UserID], l.Today)
}

// find is the loaded people with these ids, once each and in order, and the first id that has none
// whom keep accepts.
func (l *Ledger) find(ids []string, keep func(*Person) bool) (found []*Person, missing *string) {
	seen := make(map[*Person]bool, len(ids))
	for i, id := range ids {
		switch p := l.people[id]; {
		case p == nil || !keep(p):
			if missing == nil {
				missing = &ids[i]
			}
		case !seen[p]:
			seen[p] = true
			found = append(found, p)
		}
	}
	return found, missing
}

func where[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

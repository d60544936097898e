package seats

import (
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// Settings are the server's choices that the rules depend on.
type Settings struct {
	Roles  *Roles
	Limits Limits
	// PublicUsers, which --open-directory sets, lets any user find and add any other, and create top-level groups.
	PublicUsers bool
	Languages   *messages.Languages
	Kinds       Kinds
	Provider    Provider
	// FreePlan is nil for a product without one.
	FreePlan *FreePlan
	// GroupURL is where new members go, and is empty to keep them on Seatwarden's pages.
	GroupURL GroupLink
}

// Ledger is the loaded part of one locked top-level group. Each exported change either applies
// whole, with its counters, events and consequences, or returns an error and leaves the ledger as it was, so
// several callers' changes can share a ledger and a transaction.
type Ledger struct {
	Settings
	Root  *Root
	Now   time.Time
	Today Date
	Journal

	// source is nil for a ledger that has all the rows of its group. stored is the root that goes with its rows.
	source Source
	stored *Root
	err    error

	// people and byEmail have nil for what was asked for and has no user.
	people, byEmail map[string]*Person
	loaded          []*Person
	addresses       map[string]*invitedAddress
	addressList     []*invitedAddress
	groups          map[string]Group
	links           map[int64]JoinLink
	requests        map[int64]*Request
	requestsOf      map[Asker][]*Request
	removals        map[Asker][]Removal
	records         map[int64]*UserRecord
	recordsByKey    map[Asker][]*UserRecord

	askedForRequests, askedForRemovals, askedForRecords asked

	// changing is the change being applied, which the next five fields belong to.
	changing      *change
	actor, via    string
	personUndo    map[*Person]*Person
	addressUndo   map[*invitedAddress]invitedAddress
	alreadyEdited map[*Person]bool
	// awaiting has the changes whose consequences are still to be applied, oldest first.
	awaiting []*change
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
	// StaleResults lists requests whose result needs no mail any more, if it has yet to go out.
	StaleResults []int64
	RecordEdits  []RecordEdit
	// DeletedGroups has the place of each subgroup that was deleted with all below it.
	DeletedGroups []Trail
	Removals      []Removal
	// UsedLinks has the id of a join link once for each use.
	UsedLinks, EndedLinks []int64
}

// Edit is a person as stored and as they are now.
type Edit struct{ Before, After *Person }

// NewLedger opens a ledger and applies what time alone has changed since root was saved.
func NewLedger(root *Root, settings Settings, now time.Time, source Source) *Ledger {
	l := &Ledger{
		Settings: settings, Root: root, Now: now, Today: DateOf(now), source: source, stored: root,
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

// Access is what the caller, who is loaded, may do in group.
func (l *Ledger) Access(by Caller, group Group) Access {
	return l.Roles.AccessTo(group, by, l.Person(by.UserID), l.Today)
}

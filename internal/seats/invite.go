package seats

import (
	"cmp"
	"errors"
	"slices"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/messages"
)

// InviteStatus is what became of one entry.
type InviteStatus string

// The schema's InviteStatus values.
const (
	Added          InviteStatus = "ADDED"
	Invited        InviteStatus = "INVITED"
	AlreadyMember  InviteStatus = "ALREADY_MEMBER"
	AlreadyInvited InviteStatus = "ALREADY_INVITED"
	Duplicate      InviteStatus = "DUPLICATE"
	UnknownUser    InviteStatus = "UNKNOWN_USER"
	InvalidEntry   InviteStatus = "INVALID"
	Skipped        InviteStatus = "SKIPPED"
)

// Entry is one person to invite, by UserID or by Email, and then its outcome.
type Entry struct {
	// Text is the entry as given, and Row its place in an imported file.
	Text   string
	Row    int
	UserID string
	Email  string
	// Role and ExpiresOn are the call's, unless the entry has its own.
	Role      Role
	ExpiresOn Date

	// Status is set beforehand on an entry that could not be read.
	Status     InviteStatus
	Message    messages.Message
	User       *User
	Invitation *Invitation
	// Token is set by the store on a new invitation.
	Token string
}

// AddressEntry is the entry for an address as someone typed it. One that can't be read is INVALID.
func AddressEntry(text string) Entry {
	email, err := address.Parse(text)
	if err != nil {
		return Entry{Text: text, Status: InvalidEntry, Message: messages.Of(err)}
	}
	return Entry{Text: text, Email: email}
}

// Invite is one call of inviteMembers or importMembers.
type Invite struct {
	Entries []Entry
	// Role and ExpiresOn are for the entries that name none.
	Role      Role
	ExpiresOn Date
	// AddOns are those that each new member is put in line for, an invitee on accepting.
	AddOns []string
	// Locale is that of the new invitations.
	Locale string
	DryRun bool
}

// InviteResult is the outcome of each entry, and the seats as they stood.
type InviteResult struct {
	Outcomes []Entry
	Needed   int
	Before   Usage
}

var errDryRun = errors.New("dry run")

// mayAdd reports whether the caller may add this user without their consent.
func (l *Ledger) mayAdd(a Access, p *Person) bool {
	return p != nil && (l.PublicUsers || a.Caller.ForHost || p.Joined())
}

// Invite adds the users whom the caller may add and invites the other addresses.
func (l *Ledger) Invite(a Access, call Invite) (InviteResult, error) {
	if err := cmp.Or(a.Caller.May("inviteMembers"), a.MayGrant(call.Role)); err != nil {
		return InviteResult{}, err
	}
	var badLocale error
	call.Locale, badLocale = ReadLocale(call.Locale)
	if err := cmp.Or(l.checkExpiry(call.ExpiresOn), l.checkNamed(a, call.AddOns), badLocale); err != nil {
		return InviteResult{}, err
	}
	keptOut := l.keptOutOf(a, call.Entries)
	result := InviteResult{Outcomes: slices.Clone(call.Entries), Before: l.Root.Usage()}
	for _, i := range keptOut {
		result.Outcomes[i].Status, result.Outcomes[i].Message = Skipped, errKeptOut.Message
	}
	err := l.applyWithinSeats(a.Caller, func() error {
		joiners, invitees := l.classifyEntries(a, call, result.Outcomes)
		l.admitJoiners(a.Group, joiners)
		l.nameJoiners(joiners, call.AddOns)
		l.inviteAddresses(a.Group, invitees, call)
		result.Needed = max(0, l.Root.Usage().Taken()-result.Before.Taken())
		if !call.DryRun {
			return nil
		}
		for _, entry := range invitees {
			entry.Invitation = nil
		}
		return errDryRun
	})
	if errors.Is(err, errDryRun) {
		err = nil
	}
	return result, err
}

// keptOutOf lists the entries whom the directory keeps out, unless the caller may overrule it. It goes by no more
// than the caller may know: of someone whom they can't add, only by the address.
func (l *Ledger) keptOutOf(a Access, entries []Entry) (indexes []int) {
	if l.Root.Directory.LastUser == 0 || l.overrulesDirectory(a.Caller) {
		return nil
	}
	askers, people := make([]Asker, len(entries)), make([]*Person, len(entries))
	for i, entry := range entries {
		if entry.Status != "" {
			continue
		}
		if askers[i].Email, people[i] = entry.Email, l.userOf(entry); l.mayAdd(a, people[i]) {
			askers[i] = people[i].asker()
		}
	}
	l.Load(Needs{RemovalsOf: askers})
	for i, asker := range askers {
		if l.keptOut(asker, people[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// userOf is the user whom an entry names, or nil.
func (l *Ledger) userOf(entry Entry) *Person {
	if entry.Email != "" {
		return l.userAt(entry.Email)
	}
	return l.Person(entry.UserID)
}

// classifyEntries gives every entry its status, and returns those to add and those to invite.
func (l *Ledger) classifyEntries(a Access, call Invite, entries []Entry) (joiners, invitees []*Entry) {
	type identity struct{ userID, email string }
	seen := make(map[identity]bool, len(entries))
	for i := range entries {
		entry := &entries[i]
		if entry.Status != "" {
			continue
		}
		entry.Role, entry.ExpiresOn = cmp.Or(entry.Role, call.Role), cmp.Or(entry.ExpiresOn, call.ExpiresOn)
		who := identity{entry.UserID, entry.Email}
		p := l.userOf(*entry)
		known := l.mayAdd(a, p)
		if known {
			entry.User = new(p.User)
			who = identity{userID: p.ID}
		}
		switch {
		case !a.Grants(entry.Role):
			entry.Status, entry.Message = InvalidEntry, messages.Of(a.MayGrant(entry.Role))
			continue
		case seen[who]:
			entry.Status, entry.Message = Duplicate, messages.New("outcome.duplicate")
		case entry.ExpiresOn.Reached(l.Today):
			entry.Status, entry.Message = Skipped, messages.New("outcome.accessEnded", "endedOn", entry.ExpiresOn)
		case known && p.DirectIn(a.Group.Trail) != nil:
			entry.Status, entry.Message = AlreadyMember, messages.New("outcome.alreadyMember")
		case known:
			entry.Status = Added
			joiners = append(joiners, entry)
		case entry.Email == "":
			entry.Status = UnknownUser
			entry.Message = messages.New("outcome.unknownUser")
		case l.invited(entry.Email).to(a.Group.Trail) != nil:
			entry.Status = AlreadyInvited
			entry.Message = messages.New("outcome.alreadyInvited")
			entry.Invitation = new(*l.invited(entry.Email).to(a.Group.Trail))
		default:
			entry.Status = Invited
			invitees = append(invitees, entry)
		}
		seen[who] = true
	}
	return joiners, invitees
}

// A grant is what an entry gives. Entries that give the same share one event.
type grant struct {
	role      Role
	expiresOn Date
}

// admitJoiners adds people grant by grant, and gives newcomers their places in line in input order.
func (l *Ledger) admitJoiners(group Group, entries []*Entry) {
	var byGrant buckets[grant, *Person]
	var newcomers []*Person
	for _, entry := range entries {
		p := l.Person(entry.User.ID)
		byGrant.add(grant{entry.Role, entry.ExpiresOn}, p)
		if !p.Joined() {
			newcomers = append(newcomers, p)
		}
	}
	last := l.Root.LastJoin
	for _, given := range byGrant.keys {
		l.add(group, byGrant.items[given], given.role, given.expiresOn, "")
	}
	for i, p := range newcomers {
		p.JoinSeq = last + int64(i) + 1
	}
}

func (l *Ledger) inviteAddresses(group Group, entries []*Entry, call Invite) {
	var byGrant buckets[grant, int64]
	if len(entries) > 0 {
		put(&l.groups, group.ID, group)
	}
	for _, entry := range entries {
		l.Root.LastInvitation++
		entry.Invitation = &Invitation{
			ID: l.Root.LastInvitation, Email: entry.Email, State: Pending, InvitedBy: l.actor, CreatedAt: l.Now,
			Membership: Membership{GroupID: group.ID, Trail: group.Trail, Role: entry.Role, ExpiresOn: entry.ExpiresOn},
			AddOns:     call.AddOns, Locale: call.Locale,
		}
		l.offer(entry.Invitation)
		byGrant.add(grant{entry.Role, entry.ExpiresOn}, entry.Invitation.ID)
	}
	for _, given := range byGrant.keys {
		l.recordInvitations(InvitationsMade, byGrant.items[given], Detail{
			GroupID: group.ID, Trail: group.Trail, Role: given.role, ExpiresOn: given.expiresOn,
		})
	}
}

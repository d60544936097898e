package seats

import (
	"slices"
)

// Needs names rows of the ledger's top-level group.
type Needs struct {
	// A user comes with the pending invitations to their address, and an address with its user.
	UserIDs, Emails []string
	GroupIDs        []string
	// OffersBy names users, for their join links and for what they have invited anyone to.
	OffersBy []string
	LinkIDs  []int64
	// Within is a subgroup's place, for the join links and open requests there and below.
	Within Trail
	// These three are for open requests only.
	RequestsOf       []Asker
	RequestsByLink   []int64
	RequestsByDomain []string
	RemovalsOf       []Asker
	// These three are for the directory's records of users: by number, by user or address, and by key of the name.
	RecordIDs   []int64
	RecordsOf   []Asker
	RecordNames []string
}

// Found is the rows that were read for some Needs.
type Found struct {
	People   []*Person
	Pending  []Invitation
	Groups   []Group
	Offers   []Offer
	Links    []JoinLink
	Requests []Request
	Removals []Removal
	Records  []*UserRecord
}

// Source reads rows under the group's lock, as they were before the ledger's changes.
type Source func(Needs) (Found, error)

// asked is the users and addresses whose rows of one table the ledger has.
type asked map[Asker]bool

// lacking is those of the askers who have not been asked about, which they now have.
func (a *asked) lacking(askers []Asker) (lacking []Asker) {
	for _, asker := range askers {
		for _, one := range asker.Each() {
			if *a == nil {
				*a = asked{}
			}
			if !(*a)[one] {
				(*a)[one], lacking = true, append(lacking, one)
			}
		}
	}
	return lacking
}

// lackingKeys is those of the keys, once each, that are neither zero nor in loaded.
func lackingKeys[K comparable, V any](keys []K, loaded map[K]V) (lacking []K) {
	var none K
	seen := make(map[K]bool, len(keys))
	for _, key := range keys {
		if _, has := loaded[key]; !has && key != none && !seen[key] {
			seen[key], lacking = true, append(lacking, key)
		}
	}
	return lacking
}

// Load adds to the ledger the rows that it lacks, and returns those. It asks for nothing that the group's counters
// rule out. It can end what has expired, so it comes before a change and never inside one. A failure is kept for Err.
func (l *Ledger) Load(n Needs) (found Found) {
	if l.changing != nil {
		panic("rows were loaded in the middle of a change")
	}
	if l.source == nil || l.err != nil {
		return found
	}
	n.UserIDs, n.Emails = lackingKeys(n.UserIDs, l.people), lackingKeys(n.Emails, l.byEmail)
	n.GroupIDs, n.LinkIDs = lackingKeys(n.GroupIDs, l.groups), lackingKeys(n.LinkIDs, l.links)
	n.RecordIDs = lackingKeys(n.RecordIDs, l.records)
	if l.stored.Requests.Open() == 0 {
		n.RequestsOf, n.RequestsByLink, n.RequestsByDomain = nil, nil, nil
	}
	if l.stored.Directory.Users == 0 {
		n.RecordsOf, n.RecordNames = nil, nil
	}
	n.RequestsOf, n.RemovalsOf = l.askedForRequests.lacking(n.RequestsOf), l.askedForRemovals.lacking(n.RemovalsOf)
	n.RecordsOf = l.askedForRecords.lacking(n.RecordsOf)
	if found, l.err = l.source(n); l.err == nil {
		l.Admit(n, found)
	}
	return found
}

// Err is the failure of a Load, after which nothing of the ledger may be saved.
func (l *Ledger) Err() error { return l.err }

// Admit adds rows that were read for some needs, and ends the memberships and invitations among them that have
// expired. What the ledger already has is newer than what was read, and stays.
func (l *Ledger) Admit(n Needs, found Found) {
	for _, group := range found.Groups {
		put(&l.groups, group.ID, group)
	}
	for _, link := range found.Links {
		put(&l.links, link.ID, link)
	}
	for _, removal := range found.Removals {
		put(&l.removals, removal.Asker, append(l.removals[removal.Asker], removal))
	}
	l.AdmitRequests(found.Requests)
	l.admitRecords(found.Records)

	firstPerson, firstAddress := len(l.loaded), len(l.addressList)
	l.admitPeople(n, found.People)
	fresh := map[string]bool{}
	for _, invitation := range found.Pending {
		if l.addresses[invitation.Email] == nil {
			fresh[invitation.Email] = true
		}
		if at := l.invited(invitation.Email); fresh[at.email] && !at.has(invitation.ID) {
			at.pending = append(at.pending, invitation)
			at.hold = l.holdOf(at)
		}
	}
	if Passed(l.Root.NextExpiry, l.Now) && len(found.People)+len(found.Pending) > 0 {
		l.applyAsServer(func() { l.expire(l.loaded[firstPerson:], l.addressList[firstAddress:]) })
	}
}

// admitPeople keeps nil for an id or an address that was asked for and has no user.
func (l *Ledger) admitPeople(n Needs, people []*Person) {
	for _, p := range people {
		if l.people[p.ID] == nil {
			l.people[p.ID], l.loaded = p, append(l.loaded, p)
			if p.Email != "" {
				l.byEmail[p.Email] = p
			}
		}
	}
	for _, id := range n.UserIDs {
		if _, loaded := l.people[id]; !loaded {
			l.people[id] = nil
		}
	}
	for _, email := range n.Emails {
		if _, loaded := l.byEmail[email]; !loaded {
			l.byEmail[email] = nil
		}
	}
}

// Person is the user with this id, who has been loaded, or nil if there is no such user.
func (l *Ledger) Person(id string) *Person { return l.lookUp(l.people, id) }

// userAt is the user with this address, which has been loaded, or nil if there is no such user.
func (l *Ledger) userAt(email string) *Person { return l.lookUp(l.byEmail, email) }

// lookUp fails the transaction for a user who was never asked for, rather than take them for nobody.
func (l *Ledger) lookUp(loaded map[string]*Person, key string) *Person {
	p, asked := loaded[key]
	if !asked && key != "" && l.source != nil {
		panic("a rule touched a user or an address that was not loaded")
	}
	return p
}

// find is the people with these ids, once each and in order, and the first id that has none whom keep accepts.
func (l *Ledger) find(ids []string, keep func(*Person) bool) (found []*Person, missing *string) {
	seen := make(map[*Person]bool, len(ids))
	for i, id := range ids {
		switch p := l.Person(id); {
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

// put sets a key of a map that is made only when it is needed, as most changes need few of the ledger's.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

func where[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

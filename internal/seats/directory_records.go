package seats

import (
	"cmp"
	"slices"
)

// UserProfile is a user as the directory describes them.
type UserProfile struct {
	Profile
	Active bool
	// Emails is every address in it, the one that counts first.
	Emails []string
}

// UserRecord is a directory's own record of a user. Nothing of the host's user is ever copied into it, but for
// the address in a Departure.
type UserRecord struct {
	Record
	Active bool
	Emails []string
	// UserID is the user whom it matched, and MatchedEmail the address that it then had.
	UserID, MatchedEmail string
	// Groups is the pushed groups that the directory has put it in.
	Groups []Place
	// Offered is set once its person has been added, invited or put in line. That happens once for each activation,
	// so that what an owner does by hand afterwards stands.
	Offered bool
	// LeftOut is set while it is active and its person is neither a member, nor invited, nor waiting.
	LeftOut bool
	// Role is the last that the directory chose for its person, who was then in the mapped groups MappedGroups.
	// Any other role of theirs was set by hand.
	Role         Role
	MappedGroups string
	// Departure is set from a deactivation until its person has all of it back, or is left out.
	Departure *Departure
	Deleted   bool
}

// Email is the address that the record is matched by, if it has any.
func (u *UserRecord) Email() string { return append(slices.Clip(u.Emails), "")[0] }

// Addresses is those to which an invitation for the record may have gone.
func (u *UserRecord) Addresses() []string {
	return slices.Compact(where([]string{u.Email(), u.MatchedEmail}, func(email string) bool { return email != "" }))
}

// RecordEdit is one change to a record.
type RecordEdit struct {
	Before UserRecord
	After  *UserRecord
}

func (l *Ledger) admitRecords(stored []*UserRecord) {
	for _, u := range stored {
		if l.records[u.ID] == nil {
			u.Groups = where(u.Groups, func(group Place) bool { return !slices.Contains(l.DeletedGroups, group.Trail) })
			l.keepRecord(u)
		}
	}
}

// keepRecord files a record under its number, its user and its address.
func (l *Ledger) keepRecord(u *UserRecord) {
	put(&l.records, u.ID, u)
	for _, key := range (Asker{UserID: u.UserID, Email: u.Email()}).Each() {
		if !slices.Contains(l.recordsByKey[key], u) {
			put(&l.recordsByKey, key, append(l.recordsByKey[key], u))
		}
	}
}

// editRecord is the one way to change a record.
func (l *Ledger) editRecord(u *UserRecord, change func()) {
	l.RecordEdits = append(l.RecordEdits, RecordEdit{Before: *u, After: u})
	change()
	l.keepRecord(u)
}

// loadRecords is those of the records with these numbers that exist.
func (l *Ledger) loadRecords(ids []int64) (records []*UserRecord) {
	l.Load(Needs{RecordIDs: ids})
	for _, id := range ids {
		if u := l.records[id]; u != nil && !u.Deleted {
			records = append(records, u)
		}
	}
	return records
}

// recordsOf is the loaded records that are bound to these users or have these addresses, oldest first.
func (l *Ledger) recordsOf(askers ...Asker) (records []*UserRecord) {
	for _, asker := range askers {
		for _, key := range asker.Each() {
			records = append(records, where(l.recordsByKey[key], func(u *UserRecord) bool {
				// A record whose creation was undone has no number.
				return u.ID != 0 && !u.Deleted && (key == Asker{UserID: u.UserID} || key == Asker{Email: u.Email()})
			})...)
		}
	}
	slices.SortFunc(records, func(a, b *UserRecord) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(records)
}

// otherActive is another active record than u that is bound to this user, or has this address. It may be nil.
func (l *Ledger) otherActive(u *UserRecord, key Asker) *UserRecord {
	return cmp.Or(where(l.recordsOf(key), func(other *UserRecord) bool { return other.Active && other.ID != u.ID })...)
}

// personOf is the user to whom a record is bound or, if none, who has its address. It may be nil.
func (l *Ledger) personOf(u *UserRecord) *Person {
	if u.UserID != "" {
		return l.Person(u.UserID)
	}
	return l.userAt(u.Email())
}

// askersOf lists a record's addresses, and the users who are bound to it or have its address.
func (l *Ledger) askersOf(u *UserRecord) (askers []Asker) {
	for _, email := range u.Addresses() {
		askers = append(askers, Asker{Email: email})
	}
	for _, p := range []*Person{l.Person(u.UserID), l.userAt(u.Email())} {
		if p != nil {
			askers = append(askers, p.asker().Each()...)
		}
	}
	return askers
}

// loadAround loads all that matching or deactivating these records can touch. It returns them with the other records
// of the same people and addresses, whose fate may depend on theirs.
func (l *Ledger) loadAround(records []*UserRecord, nameKeys ...string) (all []*UserRecord) {
	for seen := map[*UserRecord]bool{}; len(records) > 0; nameKeys = nil {
		var first Needs
		for _, u := range records {
			first.UserIDs, first.Emails = append(first.UserIDs, u.UserID), append(first.Emails, u.Addresses()...)
			first.GroupIDs, seen[u], all = append(first.GroupIDs, u.Departure.groupIDs()...), true, append(all, u)
		}
		l.Load(first)
		var askers []Asker
		var inviterIDs []string
		for _, u := range records {
			askers = append(askers, l.askersOf(u)...)
			inviterIDs = slices.Concat(inviterIDs, l.invitersOf(l.Person(u.UserID)), l.invitersOf(l.userAt(u.Email())))
		}
		l.Load(Needs{
			UserIDs: inviterIDs, RequestsOf: askers, RemovalsOf: askers, RecordsOf: askers, RecordNames: nameKeys,
		})
		records = where(l.recordsOf(askers...), func(u *UserRecord) bool { return !seen[u] })
	}
	return all
}

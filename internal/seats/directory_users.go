package seats

import (
	"cmp"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// PutUserRecord stores what the directory says of a user, and does to their person what follows from it. id is a
// loaded record's number, or zero for a new one.
func (l *Ledger) PutUserRecord(id int64, profile UserProfile) (*UserRecord, error) {
	if err := l.Limits.checkProfile("userName", profile.Profile); err != nil {
		return nil, err
	}
	u := cmp.Or(l.records[id], &UserRecord{})
	wanted := *u
	wanted.Profile, wanted.Active, wanted.Emails = profile.Profile, profile.Active, profile.Emails
	around := where(l.loadAround([]*UserRecord{u, &wanted}, profile.Key),
		func(r *UserRecord) bool { return r != &wanted })

	before, readdressed := *u, u.UserID == "" && u.Email() != wanted.Email()
	activated := wanted.Active && !before.Active
	if activated {
		l.prepareReturn(&wanted)
	}
	if err := l.checkUserRecord(&wanted); err != nil {
		return nil, err
	}
	return u, l.applyToRecords(func() {
		if wanted.UpdatedAt = l.Now; id == 0 {
			l.Root.Directory.LastUser++
			l.Root.Directory.Users++
			wanted.RootID, wanted.ID, wanted.CreatedAt = l.Root.ID, l.Root.Directory.LastUser, l.Now
		}
		wanted.Offered = wanted.Offered && !activated && !readdressed
		l.editRecord(u, func() { *u = wanted })
		if readdressed && before.Active {
			l.withdrawOffer(u, before.Email())
		}
		if !u.Active {
			l.bind(u, nil)
			l.deactivate(u, before.Active)
		}
		l.matchRecords(around, nil)
	})
}

// DeleteUserRecord deletes a loaded record, and removes its person.
func (l *Ledger) DeleteUserRecord(id int64) error {
	u := l.records[id]
	around := l.loadAround([]*UserRecord{u})
	return l.applyToRecords(func() {
		l.deactivate(u, u.Active)
		l.dropRecord(u)
		l.matchRecords(around, nil)
	})
}

// EraseUserRecords deletes records because a user or an address in them is erased. That may not be the address that
// one has had invited, and the directory could no longer take that invitation back.
func (l *Ledger) EraseUserRecords(ids []int64) {
	records := l.loadRecords(ids)
	l.loadAround(records)
	_ = l.applyToRecords(func() {
		for _, u := range records {
			if u.Active && u.UserID == "" {
				l.withdrawOffer(u, u.Email())
			}
			l.dropRecord(u)
		}
	})
}

func (l *Ledger) dropRecord(u *UserRecord) {
	l.editRecord(u, func() { u.Deleted = true })
	l.Root.Directory.Users--
}

// applyToRecords is apply for the directory, whose administrator needs other advice about the last owner.
func (l *Ledger) applyToRecords(change func()) error {
	err := l.apply(DirectoryCaller, change)
	if refusal.CodeOf(err) == refusal.LastOwner {
		return refusal.New(refusal.LastOwner, "host.scim.lastOwner", "groupName", l.Root.Name)
	}
	return err
}

// checkUserRecord lets a leaver's record stay beside that of their successor, under another userName.
func (l *Ledger) checkUserRecord(u *UserRecord) error {
	taken := func(messageID string, by *UserRecord) error {
		return refusal.New(refusal.AlreadyExists, messageID, "id", UserRecords.ID(l.Root.ID, by.ID))
	}
	for _, other := range l.records {
		if other.Key == u.Key && other.ID != u.ID && !other.Deleted {
			return taken("host.scim.userNameTaken", other)
		}
	}
	sameAddress, samePerson := l.otherActive(u, Asker{Email: u.Email()}), l.otherActive(u, Asker{UserID: u.UserID})
	switch {
	case u.Active && sameAddress != nil:
		return taken("host.scim.addressTaken", sameAddress)
	case u.Active && samePerson != nil:
		return taken("host.scim.personTaken", samePerson)
	case u.ID == 0 && l.Root.Directory.Users >= l.Root.Size()+l.Limits.DirectoryUsers:
		return refusal.Exceeded("max-scim-users", "host.scim.tooManyUsers", "max", l.Limits.DirectoryUsers)
	}
	return nil
}

// deactivate removes a record's person, ends their invitations and requests, and keeps them out from now on.
// A suspension stays. Someone whom another active record stands for is left alone.
func (l *Ledger) deactivate(u *UserRecord, wasActive bool) {
	p, addresses := l.personOf(u), u.Addresses()
	if p != nil && l.otherActive(u, Asker{UserID: p.ID}) != nil ||
		u.UserID == "" && l.otherActive(u, Asker{Email: u.Email()}) != nil {
		return
	}
	var askers []Asker
	if p != nil {
		askers, addresses = []Asker{{UserID: p.ID}}, append(addresses, p.Email)
		l.noteDeparture(u, p, wasActive)
		l.remove([]*Person{p}, "", func(Membership) bool { return true })
	}
	for _, email := range addresses {
		// The address may have passed to somebody else.
		if holder := l.userAt(email); email != "" && l.otherActive(u, Asker{Email: email}) == nil &&
			(holder == nil || holder == p) {
			askers = append(askers, Asker{Email: email})
			l.endInvitations([]*invitedAddress{l.invited(email)}, Ended, UserLeft,
				func(Invitation) bool { return true })
		}
	}
	for _, asker := range askers {
		l.endRequests(l.openRequestsOf(asker), RequestWithdrawn, UserLeft)
		l.bar(asker)
	}
}

// withdrawOffer takes back what the directory asked for an address that a record no longer has, unless
// another active record stands for the user who has it.
func (l *Ledger) withdrawOffer(u *UserRecord, email string) {
	if email == "" {
		return
	}
	if holder := l.userAt(email); holder != nil && l.otherActive(u, Asker{UserID: holder.ID}) != nil {
		return
	}
	l.endInvitations([]*invitedAddress{l.invited(email)}, Ended, Revocation, func(i Invitation) bool {
		return i.Trail == Top && i.InvitedBy == ""
	})
	l.endRequests(l.openRequestsOf(Asker{Email: email}), RequestWithdrawn, UserLeft)
}

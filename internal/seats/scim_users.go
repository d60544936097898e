package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// ScimUserProfile is a user as the directory describes them.
type ScimUserProfile struct {
	ScimProfile
	Active bool
	// Emails is every address in it, the one that counts first.
	Emails []string
}

// ScimUser is a directory's own record of a user. Nothing of the host's user is ever copied into it.
type ScimUser struct {
	ScimRecord
	Active bool
	Emails []string
	// UserID is the user whom it first matched, for good, and MatchedEmail the address that it then had.
	UserID, MatchedEmail string
	// AwaitsUser is set while it has found no user with its address.
	AwaitsUser bool
	// Groups is the pushed groups that the directory has put it in.
	Groups []Place
}

// Email is the address that the record is matched by, if it has any.
func (u ScimUser) Email() string { return append(slices.Clip(u.Emails), "")[0] }

// Addresses is those to which an invitation for the record may have gone.
func (u ScimUser) Addresses() []string {
	return slices.Compact(where([]string{u.Email(), u.MatchedEmail}, func(email string) bool { return email != "" }))
}

// ScimConflicts is what a group's other records have of one record's, each as that other record's number or zero.
type ScimConflicts struct {
	Name int64
	// Only active records count for these: a leaver's may stay beside that of their successor.
	Person int64
	Emails map[string]int64
}

// ScimPerson is the user to whom a record is bound or, if none, who has its address. It may be nil.
func (l *Ledger) ScimPerson(u *ScimUser) *Person {
	if u.UserID != "" {
		return l.people[u.UserID]
	}
	return l.byEmail[u.Email()]
}

// PutScimUser follows a new or changed record through to its person. They, the Addresses of both versions, and
// their open requests are loaded. before is the zero ScimUser for a new record, which gets its number here.
// It takes several steps, so it needs a transaction of its own.
func (l *Ledger) PutScimUser(before ScimUser, u *ScimUser, conflicts ScimConflicts) error {
	if err := l.checkScimUser(u, conflicts); err != nil {
		return err
	}
	if u.UpdatedAt = l.Now; u.ID == 0 {
		l.applyAsServer(func() {
			l.Root.Scim.LastUser, l.Root.Scim.Users = l.Root.Scim.LastUser+1, l.Root.Scim.Users+1
		})
		u.RootID, u.ID, u.CreatedAt = l.Root.ID, l.Root.Scim.LastUser, l.Now
	}
	readdressed := before.UserID == "" && before.Email() != u.Email()
	if readdressed && before.Active {
		l.withdrawScimOffer(before.Email())
	}
	switch newlyBound := l.bindScimUser(u, conflicts); {
	case !u.Active:
		return l.deactivateScimUser(u, conflicts)
	case !before.Active || readdressed || newlyBound:
		return l.activateScimUser(u, conflicts)
	}
	return nil
}

// MatchScimUser follows a record that AwaitsUser through to the loaded user who now has its address.
func (l *Ledger) MatchScimUser(u *ScimUser, conflicts ScimConflicts) error {
	switch newlyBound := l.bindScimUser(u, conflicts); {
	case newlyBound && u.Active:
		return l.activateScimUser(u, conflicts)
	case newlyBound && conflicts.Emails[u.Email()] == 0:
		l.SetBarred(Asker{UserID: u.UserID}, true)
	}
	return nil
}

// DeleteScimUser removes the person of a record that is about to go.
func (l *Ledger) DeleteScimUser(u *ScimUser, conflicts ScimConflicts) error {
	err := l.deactivateScimUser(u, conflicts)
	if err == nil {
		l.applyAsServer(func() { l.Root.Scim.Users-- })
	}
	return err
}

// EraseScimUser notes that a record goes because a user or an address in it is erased. That may not be the
// address that it has had invited, and the directory could no longer take that invitation back.
func (l *Ledger) EraseScimUser(u *ScimUser) {
	if u.Active && u.UserID == "" {
		l.withdrawScimOffer(u.Email())
	}
	l.applyAsServer(func() { l.Root.Scim.Users-- })
}

func (l *Ledger) checkScimUser(u *ScimUser, conflicts ScimConflicts) error {
	if err := l.Limits.checkScimProfile("userName", u.ScimProfile); err != nil {
		return err
	}
	taken := func(format string, by int64) error {
		return refusal.New(refusal.AlreadyExists, format, ScimUsers.ID(l.Root.ID, by))
	}
	switch {
	case conflicts.Name != 0:
		return taken("The user %s has this userName already.", conflicts.Name)
	case u.Active && conflicts.Emails[u.Email()] != 0:
		return taken("The active user %s has this email address already. Deactivate that one first.",
			conflicts.Emails[u.Email()])
	case u.Active && u.UserID != "" && conflicts.Person != 0:
		return taken("The active user %s is now this same person. Deactivate that one first.", conflicts.Person)
	case u.ID == 0 && l.Root.Scim.Users >= l.Root.Size()+l.Limits.ScimUsers:
		return refusal.Exceeded("max-scim-users",
			"This directory is full: it may hold at most %d more users than there "+
				"are members. Delete inactive users, or ask your provider to raise max-scim-users.", l.Limits.ScimUsers)
	}
	return nil
}

// bindScimUser binds a record to the user with its address, if the customer has a claim on them: the address
// is at one of its domains, or they are in the group. Anyone else is bound by accepting the invitation.
func (l *Ledger) bindScimUser(u *ScimUser, conflicts ScimConflicts) (newlyBound bool) {
	p := l.ScimPerson(u)
	free := p != nil && conflicts.Person == 0
	if newlyBound = u.UserID == "" && free && (p.Joined() || l.Root.Domains.Has(p.Email)); newlyBound {
		u.UserID, u.MatchedEmail = p.ID, p.Email
	}
	u.AwaitsUser = u.UserID == "" && u.Email() != "" && !free
	return newlyBound
}

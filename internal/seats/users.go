package seats

import (
	"cmp"
	"strings"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// UserInput creates or updates one user. An empty username, name, email or locale clears the field.
type UserInput struct {
	ID                            string
	Username, Name, Email, Locale Optional[string]
	Bot                           *bool
}

// NoUser refuses an id that the host has not told us about.
func NoUser(id string) *refusal.Error {
	return refusal.New(refusal.NotFound, "host.user.unknown", "userId", messages.Quoted(id))
}

// ReadUser is a user as the host gave them, trimmed and with their address parsed.
func (l Limits) ReadUser(in UserInput) (UserInput, error) {
	in.Username.Value, in.Name.Value = address.Trim(in.Username.Value), strings.TrimSpace(in.Name.Value)
	err := cmp.Or(
		l.CheckLength("email", in.Email.Value),
		l.CheckText("id", in.ID),
		l.CheckText("username", cmp.Or(in.Username.Value, in.ID)),
		l.CheckText("name", cmp.Or(in.Name.Value, in.ID)),
	)
	if err == nil {
		in.Locale.Value, err = ReadLocale(in.Locale.Value)
	}
	if err != nil || in.Email.Value == "" {
		return in, err
	}
	if in.Email.Value, err = address.Parse(in.Email.Value); err != nil {
		return in, refusal.Invalid("email", "host.user.badEmail", "userId", messages.Quoted(in.ID), "cause", err)
	}
	return in, nil
}

// ReadLocale is a locale as it is stored. An empty one is none.
func ReadLocale(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	locale, ok := messages.ParseLocale(text)
	if !ok {
		return "", refusal.Invalid("locale", "refusal.input.notALocale", "value", messages.Excerpt(text, 40))
	}
	return locale, nil
}

// ApplyTo is the stored user, or the zero User if there is none, with the fields that were given.
func (in UserInput) ApplyTo(user User) (User, error) {
	if in.Bot != nil {
		if user.ID != "" && *in.Bot != user.Bot {
			return user, refusal.Invalid("bot", "host.user.botChanged", "userId", messages.Quoted(in.ID))
		}
		user.Bot = *in.Bot
	}
	user.ID, user.Username, user.Name = in.ID, in.Username.Or(user.Username), in.Name.Or(user.Name)
	user.Locale = in.Locale.Or(user.Locale)
	// Two users who were stored with different spellings of one mailbox each keep their own.
	if in.Email.Set && !address.Same(in.Email.Value, user.Email) {
		user.Email = in.Email.Value
	}
	return user, nil
}

// UpdateUsers gives users their new names and addresses. The old users and the new addresses are loaded, and a user
// who was missing is new. It is never refused: the host is the truth about who is who.
func (l *Ledger) UpdateUsers(changed []*Person) {
	l.applyAsServer(func() {
		for _, user := range changed {
			p := l.Person(user.ID)
			if p == nil {
				p = &Person{User: User{ID: user.ID}}
				l.people[p.ID] = p
			}
			former := p.Email
			l.edit(p, func() {
				p.User, p.SortName = user.User, user.SortName
				if l.byEmail[former] == p {
					l.byEmail[former] = nil
				}
				if p.Email != "" {
					l.byEmail[p.Email] = p
				}
			})
			l.recount(former)
		}
	})
}

// Erase takes a loaded user out of the group, and ends their requests and the invitations to their address.
func (l *Ledger) Erase(by Caller, userID string) error {
	p, first := l.Person(userID), len(l.Events)
	l.Load(Needs{RequestsOf: []Asker{p.asker()}})
	err := l.apply(by, func() {
		l.remove([]*Person{p}, UserGone, func(Membership) bool { return true })
		l.endInvitations(l.addressesOf([]*Person{p}), Ended, UserGone, func(Invitation) bool { return true })
		l.endRequests(l.openRequestsOf(p.asker().Each()...), RequestWithdrawn, UserGone)
	})
	for _, event := range l.Events[first:] {
		for i, user := range event.Users {
			if user.ID == userID {
				event.Users[i] = DeletedUser(userID)
			}
		}
	}
	return err
}

// EraseAddress ends the invitations and requests for an address that has no user.
func (l *Ledger) EraseAddress(by Caller, email string) error {
	l.Load(Needs{Emails: []string{email}, RequestsOf: []Asker{{Email: email}}})
	return l.apply(by, func() {
		l.endRequests(l.openRequestsOf(Asker{Email: email}), RequestWithdrawn, AddressErased)
		l.endInvitations([]*invitedAddress{l.invited(email)}, Ended, AddressErased,
			func(Invitation) bool { return true })
	})
}

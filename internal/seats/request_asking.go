package seats

import (
	"cmp"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// MayAsk refuses a caller who is not a user, since a request is its maker's own.
func (c Caller) MayAsk() error {
	if c.UserID == "" {
		return refusal.New(refusal.Forbidden, "host.request.needsUser")
	}
	return nil
}

// ReadNote is an asker's note as it is stored.
func (l Limits) ReadNote(note string) (string, error) {
	if note = strings.TrimSpace(note); note == "" {
		return "", nil
	}
	return note, l.CheckText("note", note)
}

// newRequestOf is the start of a request of the caller's in a group.
func newRequestOf(by Caller, kind RequestKind, group Group, note string) Request {
	return Request{
		Kind: kind, Asker: Asker{UserID: by.UserID}, GroupID: group.ID, GroupKind: group.Kind, Trail: group.Trail,
		Source: FromMember, Note: note,
	}
}

// alreadyHas answers someone who asks for what they have: with the request that gave it to them, or else a refusal.
func (l *Ledger) alreadyHas(asked Request, refused error) (*Request, error) {
	if latest := l.latestLike(asked); latest != nil && latest.State == RequestGranted {
		return latest, nil
	}
	return nil, refused
}

// ask makes a new request in place of any open one for the same thing, and takes it as far as it can go.
func (l *Ledger) ask(asked Request, needsApproval bool) *Request {
	if earlier := l.latestLike(asked); earlier != nil {
		l.endRequests([]*Request{earlier}, RequestWithdrawn, Superseded)
		// Otherwise asking again and again would queue a mail for each answer.
		l.StaleResults = append(l.StaleResults, earlier.ID)
	}
	r := l.newRequest(asked)
	if !needsApproval {
		l.grantOrQueue([]*Request{r})
	}
	if r.Open() {
		l.mailOwners()
	}
	return r
}

// RequestSeat asks for an add-on seat for the caller, whose latest request for it is loaded.
func (l *Ledger) RequestSeat(a Access, addOn, note string) (r *Request, err error) {
	note, err = l.Limits.ReadNote(note)
	if err := cmp.Or(err, a.MaySee(), a.Caller.MayAsk()); err != nil {
		return nil, err
	}
	slot, err := l.Root.NeedSlot(addOn)
	if err != nil {
		return nil, err
	}
	purchase, asked := l.Root.Purchases[slot], newRequestOf(a.Caller, SeatRequest, l.Root.top(), note)
	asked.AddOn = addOn
	switch open := l.openLike(asked); {
	case open != nil:
		return open, nil
	case l.fulfilled(&asked):
		return l.alreadyHas(asked, refusal.New(refusal.AlreadyExists, "refusal.request.alreadyHasSeat",
			"addOnName", purchase.Name))
	case !purchase.Active(l.Today):
		return nil, refusal.New(refusal.PurchaseInactive, "refusal.request.purchaseInactive",
			"addOnName", purchase.Name)
	case !l.Roles.Eligible(l.Person(asked.UserID)):
		return nil, refusal.New(refusal.NotEligible, "refusal.request.notEligible", "addOnName", purchase.Name)
	}
	err = l.apply(a.Caller, func() { r = l.ask(asked, true) })
	return r, err
}

// AsksFor reports whether the caller may ask for role here.
func (a Access) AsksFor(role Role) bool {
	return a.Role != NoRole && role > a.Role && role < a.Roles.Owner() && !a.Group.Trail.Pushed()
}

// RequestRole asks for a higher role in a's group for the caller, whose latest request for one is loaded.
func (l *Ledger) RequestRole(a Access, role Role, note string) (r *Request, err error) {
	note, err = l.Limits.ReadNote(note)
	if err := cmp.Or(err, a.MayRead(), a.Caller.MayAsk()); err != nil {
		return nil, err
	}
	asked := newRequestOf(a.Caller, RoleRequest, a.Group, note)
	asked.Role = role
	switch open := l.openLike(asked); {
	case a.Group.Trail.Pushed():
		return nil,
			refusal.Invalid("groupId", "refusal.request.rolesFromDirectory", "groupName", l.Root.Name)
	case role == l.Roles.Owner():
		return nil, refusal.Invalid("role", "refusal.request.roleTooHigh",
			"roleName", messages.Role(l.Roles.Of(role).Name))
	case !a.AsksFor(role):
		return l.alreadyHas(asked, refusal.New(refusal.AlreadyExists, "refusal.request.alreadyHasRole",
			"roleName", messages.Role(l.Roles.Of(a.Role).Name), "groupName", a.Group.Name))
	case open != nil && (open.Role == role || open.Source == FromDirectory):
		return open, nil
	}
	err = l.apply(a.Caller, func() { r = l.ask(asked, true) })
	return r, err
}

// provide gives at once what the directory asks for or, for lack of a seat, has it wait in line.
func (l *Ledger) provide(asked Request) {
	asked.Source = FromDirectory
	switch open := l.openLike(asked); {
	case open != nil:
		// The request keeps its place, and no longer ends with the link or domain that it came by.
		l.editRequest(open, func() {
			open.Role, open.ExpiresOn, open.Source, open.LinkID, open.Domain = asked.Role, asked.ExpiresOn,
				FromDirectory, 0, ""
		})
		if open.State == RequestPending {
			l.grantOrQueue([]*Request{open})
		}
	case l.fitsNow(&asked):
		// Nobody asked and nobody waited, so there is no request to keep.
		l.give(&asked)
	default:
		l.ask(asked, false)
	}
}

// Asker is the caller as their requests name them.
func (c Caller) Asker() Asker { return Asker{UserID: c.UserID} }

package seats

import (
	"cmp"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Access is what one caller may do in one group on one day.
type Access struct {
	Caller Caller
	Group  Group
	// Role is the caller's highest role here, direct or inherited.
	Role   Role
	Direct bool
	Roles  *Roles
	// here is the abilities of all the caller's roles here, and atTop those of their role in the top-level group.
	here, atTop abilitySet
	// below is set when the caller belongs to something under the group.
	below bool
}

// AccessTo works out access from the caller's memberships. self is nil for an outsider.
func (r *Roles) AccessTo(group Group, by Caller, self *Person, today Date) Access {
	a := Access{Caller: by, Group: group, Roles: r}
	if by.Service {
		a.here, a.atTop = setOf(Abilities...), setOf(Abilities...)
	}
	if self == nil || self.Suspended {
		return a
	}
	for _, m := range self.Memberships {
		if m.ExpiresOn.Reached(today) {
			continue
		}
		if m.Trail.Covers(group.Trail) {
			a.Role, a.here = max(a.Role, m.Role), a.here|r.abilitiesOf(m.Role)
		}
		if m.Trail == Top {
			a.atTop |= r.abilitiesOf(m.Role)
		}
		a.Direct = a.Direct || m.Trail == group.Trail
		a.below = a.below || group.Trail.Covers(m.Trail)
	}
	return a
}

// Sees reports whether the caller may know that the group exists.
func (a Access) Sees() bool { return a.Reads() || a.below }

// Reads reports whether the caller may see the group's members and everything below it.
func (a Access) Reads() bool { return a.Caller.Service || a.Role != NoRole }

// Administers reports whether the caller may rename and delete the group and create children.
func (a Access) Administers() bool { return a.Caller.Service || a.Role == a.Roles.Owner() }

// ManagesSeats reports whether the caller may see and change the seats of the top-level group.
func (a Access) ManagesSeats() bool { return a.atTop.has(setOf(ManageSeats)) }

// ManagesUpTo is the highest role that the caller may change or remove here.
func (a Access) ManagesUpTo() Role {
	switch {
	case a.Group.Trail.Pushed():
		return NoRole
	case a.Caller.IsStaff():
		return a.Roles.Owner() - 1
	case a.Administers():
		return a.Roles.Owner()
	case a.here.has(setOf(ManageMembers)), a.here.has(setOf(ManageProjectMembers)) && a.Group.Kind == KindProject:
		return a.Role
	}
	return NoRole
}

// Grants reports whether the caller may give someone role here.
func (a Access) Grants(role Role) bool {
	return a.ManagesUpTo() >= max(role, NoRole+1) && a.here.has(a.Roles.abilitiesOf(role))
}

// Suspends reports whether the caller may suspend and reinstate people.
func (a Access) Suspends() bool { return a.atTop.has(setOf(ManageMembers)) }

// MaySee refuses a caller for whom Sees is false.
func (a Access) MaySee() error { return a.require(true, "") }

// MayRead refuses a caller for whom Reads is false.
func (a Access) MayRead() error {
	return a.require(a.Reads(), "Only members of this "+a.Group.noun()+" may see that. Ask an owner to add you.")
}

// MayAdminister refuses a caller for whom Administers is false.
func (a Access) MayAdminister() error {
	return a.require(a.Administers(), "Only an owner of this "+a.Group.noun()+" may do that.")
}

// MayManageSeats refuses a caller for whom ManagesSeats is false.
func (a Access) MayManageSeats() error {
	return a.require(a.ManagesSeats(), "Your role in the top-level group doesn't let you see or change its seats.")
}

// MaySuspend refuses a caller for whom Suspends is false.
func (a Access) MaySuspend() error {
	return a.require(a.Suspends(), "Your role in the top-level group doesn't let you suspend or reinstate people.")
}

// MayBill refuses everyone but the host, and its keys and staff without the scopes for billing.
func (a Access) MayBill() error {
	return cmp.Or(a.Caller.May("setPlan"), a.require(a.Caller.Service, "Only the service key may record billing."))
}

// MayManage refuses a caller who may not change or remove role here.
func (a Access) MayManage(role Role) error {
	if a.Group.Trail.Pushed() {
		return a.require(false, "The members here come from your directory. Change them there.")
	}
	if a.Caller.IsStaff() && role == a.Roles.Owner() {
		return errStaffOwner
	}
	if a.ManagesUpTo() == NoRole {
		return a.require(false, "Your role doesn't let you manage members here. Ask an owner.")
	}
	return a.require(role <= a.ManagesUpTo(), "You can't grant, change or remove a role above your own. Ask an owner.")
}

// MayGrant refuses a caller for whom Grants is false.
func (a Access) MayGrant(role Role) error {
	if err := a.MayManage(role); err != nil {
		return err
	}
	return a.require(a.Grants(role), "That role can do something that you can't, so you can't grant it. Ask an owner.")
}

// MayDelete keeps an owner from erasing what billing has recorded.
func (a Access) MayDelete(root *Root) error {
	if err := cmp.Or(a.Caller.May("deleteGroup"), a.MayAdminister()); err != nil {
		return err
	}
	billed := a.Group.Trail == Top && (root.Plan != nil || len(root.Purchases) > 0)
	return a.require(a.Caller.Service && !a.Caller.IsStaff() || !billed,
		"This group has a plan or a purchase, so only your provider can delete it.")
}

func (a Access) require(allowed bool, refused string) error {
	switch {
	case !a.Sees():
		return ErrNoGroup
	case !allowed:
		return refusal.New(refusal.Forbidden, "%s", Own(refused))
	}
	return nil
}

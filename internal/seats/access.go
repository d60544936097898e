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
	if by.ForHost {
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
func (a Access) Reads() bool { return a.Caller.ForHost || a.Role != NoRole }

// Administers reports whether the caller may rename and delete the group and create children.
func (a Access) Administers() bool { return a.Caller.ForHost || a.Role == a.Roles.Owner() }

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
	return a.require(a.Reads(), "refusal.access.membersOnly")
}

// MayAdminister refuses a caller for whom Administers is false.
func (a Access) MayAdminister() error {
	return a.require(a.Administers(), "refusal.access.ownersOnly")
}

// MayManageSeats refuses a caller for whom ManagesSeats is false.
func (a Access) MayManageSeats() error {
	return a.require(a.ManagesSeats(), "refusal.access.manageSeats")
}

// MaySuspend refuses a caller for whom Suspends is false.
func (a Access) MaySuspend() error {
	return a.require(a.Suspends(), "refusal.access.suspend")
}

// MayBill refuses a mutation of billing to every user, and to keys and staff whose scopes don't reach it.
func (a Access) MayBill(mutation string) error {
	return cmp.Or(a.Caller.May(mutation), a.require(a.Caller.ForHost, "refusal.access.recordBilling"))
}

// MayManage refuses a caller who may not change or remove role here.
func (a Access) MayManage(role Role) error {
	if a.Group.Trail.Pushed() {
		return a.require(false, "refusal.access.membersFromDirectory")
	}
	if a.Caller.IsStaff() && role == a.Roles.Owner() {
		return errStaffOwner
	}
	if a.ManagesUpTo() == NoRole {
		return a.require(false, "refusal.access.manageMembers")
	}
	return a.require(role <= a.ManagesUpTo(), "refusal.access.higherRole")
}

// MayGrant refuses a caller for whom Grants is false.
func (a Access) MayGrant(role Role) error {
	if err := a.MayManage(role); err != nil {
		return err
	}
	return a.require(a.Grants(role), "refusal.access.abilityLacking")
}

// MayDelete keeps an owner from erasing what billing has recorded.
func (a Access) MayDelete(root *Root) error {
	if err := cmp.Or(a.Caller.May("deleteGroup"), a.MayAdminister()); err != nil {
		return err
	}
	billed := a.Group.Trail == Top && (root.Plan != nil || len(root.Purchases) > 0)
	return a.require(a.Caller.ForHost && !a.Caller.IsStaff() || !billed, "refusal.access.deleteBilled")
}

func (a Access) require(allowed bool, messageID string) error {
	switch {
	case !a.Sees():
		return ErrNoGroup
	case !allowed:
		return refusal.New(refusal.Forbidden, messageID, "kind", a.Group.noun())
	}
	return nil
}

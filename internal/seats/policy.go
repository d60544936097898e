package seats

import (
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

const maxDays = 3650

// checkDays refuses a number of days without use that makes no sense. nil is none.
func checkDays(field string, days *int) error {
	if days != nil && (*days < 1 || *days > maxDays) {
		return refusal.Invalid(field, "refusal.input.daysOutOfRange", "field", field, "max", maxDays)
	}
	return nil
}

// daysOr is the days given, zero for null, and current when the field was left out.
func daysOr(days Optional[*int], current int) int {
	if given := days.Or(&current); given != nil {
		return *given
	}
	return 0
}

// Place names a group in a policy.
type Place struct {
	GroupID string `json:"groupId"`
	Trail   Trail  `json:"trail"`
}

// PolicyInput is a call of updateAddOnPolicy.
type PolicyInput struct {
	AddOn      string
	AutoAssign Optional[bool]
	AssignTo   Optional[[]Place]
	// IdleDays is nil to turn reclaiming off.
	IdleDays Optional[*int]
}

// reaches reports whether the policy puts this person in line.
func (p Purchase) reaches(person *Person) bool {
	return len(p.AssignTo) == 0 || slices.ContainsFunc(p.AssignTo, func(place Place) bool {
		return slices.ContainsFunc(person.Memberships, func(m Membership) bool { return place.Trail.Covers(m.Trail) })
	})
}

// UpdatePolicy changes how an add-on's seats are given and reclaimed.
func (l *Ledger) UpdatePolicy(a Access, in PolicyInput) error {
	if err := a.Caller.May("updateAddOnPolicy"); err != nil {
		return err
	}
	slot, err := l.managedSlot(a, in.AddOn)
	if err != nil {
		return err
	}
	if err := checkDays("reclaimAfterIdleDays", in.IdleDays.Value); err != nil {
		return err
	}
	return l.applyOrRefuse(a.Caller, func() error {
		purchase := l.Root.Purchases[slot]
		l.setPolicy(slot, in.AutoAssign.Or(purchase.AutoAssign), in.AssignTo.Or(purchase.AssignTo),
			daysOr(in.IdleDays, purchase.IdleDays))
		return l.Root.checkOneAutomatic(slot)
	})
}

func (l *Ledger) setPolicy(slot int, autoAssign bool, assignTo []Place, idleDays int) {
	purchase := &l.Root.Purchases[slot]
	if !slices.Equal(assignTo, purchase.AssignTo) || autoAssign != purchase.AutoAssign {
		purchase.AssignTo, purchase.RecheckFrom = assignTo, 1
	} else if idleDays == purchase.IdleDays {
		return
	}
	purchase.AutoAssign, purchase.IdleDays, purchase.IdleCheckAt = autoAssign, idleDays, time.Time{}
	l.recordSeats(PolicyChanged, slot, nil, Manual,
		&Terms{AutoAssign: autoAssign, Groups: len(assignTo), IdleDays: idleDays})
}

// dropFromPolicies forgets deleted groups. A list that empties must not come to mean everyone.
func (l *Ledger) dropFromPolicies(deleted Trail) {
	for slot, purchase := range l.Root.Purchases {
		kept := where(purchase.AssignTo, func(place Place) bool { return !deleted.Covers(place.Trail) })
		if len(kept) < len(purchase.AssignTo) {
			l.setPolicy(slot, purchase.AutoAssign && len(kept) > 0, kept, purchase.IdleDays)
		}
	}
}

package seats

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Purchase is a top-level group's seats of one add-on.
type Purchase struct {
	AddOn     string    `json:"addOn"`
	Name      string    `json:"name"`
	Quantity  int       `json:"quantity"`
	StartsOn  Date      `json:"startsOn"`
	ExpiresOn Date      `json:"expiresOn,omitempty"`
	Renewal   Renewal   `json:"renewal,omitzero"`
	Xid       string    `json:"xid,omitempty"`
	AsOf      time.Time `json:"asOf,omitzero"`
	// WasActive is what the last event said, so that a start or an expiry is announced once.
	WasActive bool `json:"wasActive,omitempty"`

	AutoAssign bool `json:"autoAssign,omitempty"`
	// AssignTo limits the line to members at or below these places; empty for everyone.
	AssignTo []Place `json:"assignTo,omitempty"`
	// RecheckFrom, when not zero, is the place in line from which people have yet to be checked
	// against a changed AssignTo.
	RecheckFrom int64 `json:"recheckFrom,omitempty"`
	IdleDays    int   `json:"idleDays,omitempty"`
	// IdleCheckAt is when holders are next checked for idleness; zero for at once.
	IdleCheckAt time.Time `json:"idleCheckAt,omitzero"`
}

// Renewal is an early renewal that has not started.
type Renewal struct {
	StartsOn Date `json:"startsOn"`
	Quantity int  `json:"quantity"`
}

// Active reports whether the seats work on this day.
func (p Purchase) Active(today Date) bool { return p.StartsOn <= today && !p.ExpiresOn.Reached(today) }

// Slot is the add-on's index in Purchases and in every Class, or -1.
func (r *Root) Slot(addOn string) int {
	return slices.IndexFunc(r.Purchases, func(p Purchase) bool { return p.AddOn == addOn })
}

// NeedSlot is Slot for an add-on that must have been bought.
func (r *Root) NeedSlot(addOn string) (int, error) {
	slot := r.Slot(addOn)
	if slot < 0 {
		return 0, Refuse(NotFound, "%s has not bought the add-on %q.", r.Name, addOn)
	}
	return slot, nil
}

// InState counts the people whose seat for the purchase in slot is in this state.
func (r *Root) InState(slot int, state SeatState) int {
	return r.People.Count(func(c Class) bool { return c.State(slot) == state })
}

// Free is the purchase's quantity less its holders, and negative after the quantity has fallen.
func (r *Root) Free(slot int) int { return r.Purchases[slot].Quantity - r.InState(slot, Assigned) }

func (l *Ledger) recordSeats(kind EventKind, slot int, people []*Person, reason Reason, note string) {
	purchase := l.Root.Purchases[slot]
	l.record(kind, people, Detail{
		Reason: reason, AddOn: purchase.AddOn, Name: purchase.Name, Purchased: purchase.Quantity, Note: note,
		Assigned: l.Root.InState(slot, Assigned), Waiting: l.Root.InState(slot, Waiting),
	})
}

func (l *Ledger) recordPurchase(slot int) {
	purchase := &l.Root.Purchases[slot]
	purchase.WasActive = purchase.Active(l.Today)
	note := "active"
	switch {
	case purchase.StartsOn > l.Today:
		note = fmt.Sprintf("starting on %s", purchase.StartsOn)
	case !purchase.WasActive:
		note = fmt.Sprintf("expired on %s", purchase.ExpiresOn)
	case purchase.Renewal.StartsOn != "":
		note = fmt.Sprintf("renewing with %s on %s", plural(purchase.Renewal.Quantity, "seat"), purchase.Renewal.StartsOn)
	case purchase.ExpiresOn != "":
		note = fmt.Sprintf("expiring on %s", purchase.ExpiresOn)
	}
	l.recordSeats(PurchaseChanged, slot, nil, Billing, note)
}

// PurchaseInput is a call of purchaseAddOn. Zero values keep what the purchase has.
type PurchaseInput struct {
	AddOn      string
	Name       string
	Quantity   int
	StartsOn   Date
	ExpiresOn  Optional[Date]
	Xid        Optional[string]
	AutoAssign Optional[bool]
	AsOf       time.Time
}

// PurchaseAddOn records a purchase, or replaces the earlier one of the same add-on.
func (l *Ledger) PurchaseAddOn(a Access, in PurchaseInput) error {
	if err := cmp.Or(
		a.MayBill(),
		l.Limits.CheckText("addOn", in.AddOn),
		l.Limits.CheckText("name", cmp.Or(in.Name, in.AddOn)),
		l.Limits.CheckLength("purchaseXid", in.Xid.Value),
		CheckSeats("quantity", in.Quantity),
		CheckNotAhead("asOf", in.AsOf, l.Now),
	); err != nil {
		return err
	}
	return l.apply(a.Caller, func() error {
		slot := l.Root.Slot(in.AddOn)
		first := slot < 0
		if first {
			slot = len(l.Root.Purchases)
			if slot >= l.Limits.AddOns {
				return Exceeded("max-add-ons", "A group may buy at most %d different add-ons.", l.Limits.AddOns)
			}
			l.Root.Purchases = append(l.Root.Purchases, Purchase{
				AddOn: in.AddOn, Name: in.AddOn, StartsOn: cmp.Or(in.StartsOn, l.Today), AutoAssign: true,
			})
		}
		purchase := &l.Root.Purchases[slot]
		if !acceptAsOf(&purchase.AsOf, in.AsOf) {
			return nil
		}
		before := purchase.terms()
		if err := purchase.replace(in, l.Today); err != nil {
			return err
		}
		if first || purchase.terms() != before {
			l.recordPurchase(slot)
		}
		return nil
	})
}

// terms is all that purchaseAddOn can change, in a form that compares.
func (p Purchase) terms() [7]any {
	return [7]any{p.Name, p.Quantity, p.StartsOn, p.ExpiresOn, p.Renewal, p.Xid, p.AutoAssign}
}

func (p *Purchase) replace(in PurchaseInput, today Date) error {
	startsOn := cmp.Or(in.StartsOn, p.StartsOn)
	switch early := p.Active(today) && startsOn > today && (p.ExpiresOn == "" || startsOn <= p.ExpiresOn); {
	case early:
		p.Renewal = Renewal{StartsOn: startsOn, Quantity: in.Quantity}
	case startsOn == p.StartsOn:
		p.Quantity = in.Quantity
	default:
		p.Quantity, p.StartsOn, p.Renewal = in.Quantity, startsOn, Renewal{}
	}
	p.Name = cmp.Or(in.Name, p.Name)
	p.ExpiresOn = in.ExpiresOn.Or(p.ExpiresOn)
	p.Xid = in.Xid.Or(p.Xid)
	p.AutoAssign = in.AutoAssign.Or(p.AutoAssign)
	// Billing may end a purchase on any day, but a start with no day after it is a mistake.
	if p.ExpiresOn.Reached(in.StartsOn) {
		return Invalid("expiresOn", "expiresOn (%s) must be after startsOn (%s).", p.ExpiresOn, startsOn)
	}
	if p.ExpiresOn.Reached(p.Renewal.StartsOn) {
		p.Renewal = Renewal{}
	}
	return nil
}

func (l *Ledger) resizePurchase(a Access, addOn string, quantity int, asOf time.Time) error {
	slot, err := l.Root.NeedSlot(addOn)
	if err != nil {
		return err
	}
	return l.apply(a.Caller, func() error {
		if purchase := &l.Root.Purchases[slot]; acceptAsOf(&purchase.AsOf, asOf) && purchase.Quantity != quantity {
			purchase.Quantity = quantity
			l.recordPurchase(slot)
		}
		return nil
	})
}

// turns reports whether a start, an expiry or a renewal has come and is not yet announced.
func (p Purchase) turns(today Date) bool {
	return p.Renewal.StartsOn.Reached(today) || p.Active(today) != p.WasActive
}

func (l *Ledger) turnPurchases() {
	for slot := range l.Root.Purchases {
		purchase := &l.Root.Purchases[slot]
		if !purchase.turns(l.Today) {
			continue
		}
		if renewal := purchase.Renewal; renewal.StartsOn.Reached(l.Today) {
			purchase.StartsOn, purchase.Quantity, purchase.Renewal = renewal.StartsOn, renewal.Quantity, Renewal{}
		}
		l.recordPurchase(slot)
	}
}

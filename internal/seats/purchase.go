package seats

import (
	"cmp"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Purchase is a top-level group's seats of one add-on.
type Purchase struct {
	AddOn string `json:"addOn"`
	PurchaseDetails
	// AsOf is the newest asOf of any billing call about the add-on.
	AsOf time.Time `json:"asOf,omitzero"`
	// WasActive is what the last event said, so that a start or an expiry is announced once.
	WasActive bool `json:"wasActive,omitempty"`

	AutoAssign bool `json:"autoAssign,omitempty"`
	// AssignTo limits the line to members at or below these places; empty for everyone.
	AssignTo []Place `json:"assignTo,omitempty"`
	// RecheckFrom, when not zero, is the place in line from which people have yet to be checked
	// against a changed policy or family.
	RecheckFrom int64 `json:"recheckFrom,omitempty"`
	IdleDays    int   `json:"idleDays,omitempty"`
	// IdleCheckAt is when holders are next checked for idleness; zero for at once.
	IdleCheckAt time.Time `json:"idleCheckAt,omitzero"`
}

// Slot is the add-on's index in Purchases, or -1.
func (r *Root) Slot(addOn string) int {
	return slices.IndexFunc(r.Purchases, func(p Purchase) bool { return p.AddOn == addOn })
}

// NeedSlot is Slot for an add-on that must have been bought.
func (r *Root) NeedSlot(addOn string) (int, error) {
	slot := r.Slot(addOn)
	if slot < 0 {
		return 0, refusal.New(refusal.NotFound, "refusal.addOn.notBought", "groupName", r.Name,
			"addOnKey", messages.Quoted(addOn))
	}
	return slot, nil
}

// Free is the purchase's quantity less its holders, and negative after the quantity has fallen.
func (r *Root) Free(slot int) int { return r.Purchases[slot].Quantity - r.InState(slot, Assigned) }

func (l *Ledger) recordSeats(kind EventKind, slot int, people []*Person, reason Reason, terms *Terms) {
	detail := l.seatDetail(slot)
	detail.Reason, detail.Terms = reason, terms
	l.record(kind, people, detail)
}

// seatDetail is what every event about an add-on has.
func (l *Ledger) seatDetail(slot int) Detail {
	purchase := l.Root.Purchases[slot]
	return Detail{
		AddOn: purchase.AddOn, Name: purchase.Name, Purchased: purchase.Quantity,
		Assigned: l.Root.InState(slot, Assigned), Waiting: l.Root.InState(slot, Waiting),
	}
}

func (l *Ledger) recordPurchase(slot int) {
	purchase := &l.Root.Purchases[slot]
	purchase.WasActive = purchase.Active(l.Today)
	terms := &Terms{}
	switch {
	case purchase.StartsOn > l.Today:
		terms.StartsOn = purchase.StartsOn
	case !purchase.WasActive:
		terms.ExpiredOn = purchase.ExpiresOn
	case purchase.Renewal.StartsOn != "":
		terms.RenewsOn, terms.RenewsWith = purchase.Renewal.StartsOn, purchase.Renewal.Quantity
		if purchase.hasGap() {
			terms.ExpiresOn = purchase.ExpiresOn
		}
	default:
		terms.ExpiresOn = purchase.ExpiresOn
	}
	l.recordSeats(PurchaseChanged, slot, nil, Billing, terms)
}

// PurchaseAddOn records a purchase, or replaces the earlier one of the same add-on.
func (l *Ledger) PurchaseAddOn(a Access, in PurchaseInput) error {
	if err := cmp.Or(a.MayBill("purchaseAddOn"), l.checkPurchase(in)); err != nil {
		return err
	}
	return l.bill(a, in.AddOn, billingCall{AsOf: in.AsOf, Purchase: &in})
}

func (l *Ledger) checkPurchase(in PurchaseInput) error {
	return cmp.Or(
		l.Limits.CheckText("addOn", in.AddOn),
		l.Limits.CheckText("name", cmp.Or(in.Name, in.AddOn)),
		l.Limits.CheckLength("purchaseXid", in.Xid.Value),
		l.Limits.CheckLength("family", in.Family.Value),
		CheckSeats("quantity", in.Quantity),
		CheckNotAhead("asOf", in.AsOf, l.Now),
	)
}

// putPurchase replaces what billing says of an add-on, and records any change. stated says that
// autoAssign was asked for, and is not the default of a new purchase.
func (l *Ledger) putPurchase(
	addOn string, details PurchaseDetails, autoAssign Optional[bool], stated bool, asOf time.Time,
) error {
	slot := l.Root.Slot(addOn)
	isNew := slot < 0
	if isNew {
		slot = len(l.Root.Purchases)
		if slot >= l.Limits.AddOns {
			return refusal.Exceeded("max-add-ons", "host.purchase.tooMany", "max", l.Limits.AddOns)
		}
		l.Root.Purchases = append(l.Root.Purchases, Purchase{AddOn: addOn})
	}
	purchase := &l.Root.Purchases[slot]
	before := *purchase
	if !isNew && details.Family != before.Family {
		// This is for the family that it leaves. The one that it joins follows below.
		l.Root.recheckFamily(slot)
	}
	purchase.PurchaseDetails, purchase.AutoAssign, purchase.AsOf = details, autoAssign.Or(before.AutoAssign), asOf
	if isNew && !stated && l.Root.automaticSibling(slot) != nil {
		purchase.AutoAssign = false
	}
	if !isNew && (details.Family != before.Family || purchase.AutoAssign != before.AutoAssign) {
		l.Root.recheckFamily(slot)
	}
	if details != before.PurchaseDetails || purchase.AutoAssign != before.AutoAssign {
		l.recordPurchase(slot)
	}
	return l.Root.checkOneAutomatic(slot)
}

// dateIsDue reports whether a start, an expiry or a renewal has come and is not yet announced.
func (p Purchase) dateIsDue(today Date) bool {
	return p.Renewal.StartsOn.Reached(today) || p.Active(today) != p.WasActive
}

func (l *Ledger) announcePurchaseDates() {
	for slot := range l.Root.Purchases {
		purchase := &l.Root.Purchases[slot]
		if !purchase.dateIsDue(l.Today) {
			continue
		}
		purchase.startRenewal(l.Today)
		l.recordPurchase(slot)
	}
}

package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// PurchaseDetails is the part of a Purchase that only billing changes.
type PurchaseDetails struct {
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
	StartsOn Date   `json:"startsOn"`
	// ExpiresOn is the renewal's, when that follows without a gap.
	ExpiresOn Date    `json:"expiresOn,omitempty"`
	Renewal   Renewal `json:"renewal,omitzero"`
	Xid       string  `json:"xid,omitempty"`
	// Family names a set of add-ons of which a person holds at most one; empty for none.
	Family string `json:"family,omitempty"`
}

// Renewal is a period that has been bought and has not started.
type Renewal struct {
	StartsOn  Date `json:"startsOn"`
	ExpiresOn Date `json:"expiresOn,omitempty"`
	Quantity  int  `json:"quantity"`
}

// PurchaseInput is a call of purchaseAddOn. Zero values keep what the purchase has. It is stored in a
// BillingHistory.
type PurchaseInput struct {
	AddOn      string           `json:"addOn"`
	Name       string           `json:"name,omitempty"`
	Quantity   int              `json:"quantity"`
	StartsOn   Date             `json:"startsOn,omitempty"`
	ExpiresOn  Optional[Date]   `json:"expiresOn,omitzero"`
	Xid        Optional[string] `json:"xid,omitzero"`
	Family     Optional[string] `json:"family,omitzero"`
	AutoAssign Optional[bool]   `json:"autoAssign,omitzero"`
	// Whole says that the call has all that is bought, so it applies now and withdraws a renewal.
	Whole bool      `json:"whole,omitempty"`
	AsOf  time.Time `json:"-"`
}

// Active reports whether the seats work on this day, whether or not a job has started the renewal.
func (p PurchaseDetails) Active(today Date) bool {
	return p.StartsOn <= today && !p.ExpiresOn.Reached(today) ||
		p.Renewal.StartsOn.Reached(today) && !p.Renewal.ExpiresOn.Reached(today)
}

// hasGap reports whether there are unpaid days between the present period and a renewal.
func (p PurchaseDetails) hasGap() bool { return p.ExpiresOn != "" && p.ExpiresOn < p.Renewal.StartsOn }

// renewsOn reports whether a period from startsOn comes after the present one, rather than in its place.
func (p PurchaseDetails) renewsOn(startsOn, today Date) bool {
	if startsOn <= max(today, p.StartsOn) {
		return false
	}
	expiresBetween := p.ExpiresOn > today && p.ExpiresOn <= startsOn
	return p.Active(today) || expiresBetween || p.Renewal != Renewal{}
}

// set applies a call of purchaseAddOn, made on day, to a purchase or to the zero PurchaseDetails.
func (p *PurchaseDetails) set(in PurchaseInput, day Date) error {
	if *p == (PurchaseDetails{}) {
		p.Name, p.StartsOn = in.AddOn, cmp.Or(in.StartsOn, day)
	}
	if in.Whole {
		p.StartsOn, p.Renewal = min(p.StartsOn, day), Renewal{}
	}
	p.Name, p.Xid, p.Family = cmp.Or(in.Name, p.Name), in.Xid.Or(p.Xid), in.Family.Or(p.Family)
	expiresOn := in.ExpiresOn.Or(p.ExpiresOn)
	newPeriod := in.StartsOn != "" && in.StartsOn != p.StartsOn
	if newPeriod && p.hasGap() {
		expiresOn = in.ExpiresOn.Or(p.Renewal.ExpiresOn)
	}
	// Billing may end a purchase on any day, but a start with no day after it is a mistake.
	if expiresOn.Reached(in.StartsOn) {
		return refusal.Invalid("expiresOn", "host.purchase.expiresBeforeStart", "expiresOn", expiresOn,
			"startsOn", in.StartsOn)
	}
	switch {
	case !newPeriod:
		p.Quantity = in.Quantity
		p.moveExpiry(expiresOn)
	case p.renewsOn(in.StartsOn, day):
		p.Renewal = Renewal{StartsOn: in.StartsOn, ExpiresOn: expiresOn, Quantity: in.Quantity}
	default:
		p.Quantity, p.StartsOn, p.ExpiresOn, p.Renewal = in.Quantity, in.StartsOn, expiresOn, Renewal{}
	}
	if p.Renewal != (Renewal{}) && !p.hasGap() {
		p.ExpiresOn = p.Renewal.ExpiresOn
	}
	return nil
}

// moveExpiry sets ExpiresOn. Bringing it forward to the renewal's start, or before, withdraws the renewal.
func (p *PurchaseDetails) moveExpiry(expiresOn Date) {
	sooner := expiresOn != "" && !p.ExpiresOn.Reached(expiresOn)
	switch {
	case p.Renewal == Renewal{}:
	case sooner && expiresOn <= p.Renewal.StartsOn:
		p.Renewal = Renewal{}
	case !p.hasGap(), expiresOn == "", p.Renewal.ExpiresOn.Reached(expiresOn):
		p.Renewal.ExpiresOn = expiresOn
	}
	p.ExpiresOn = expiresOn
}

// startRenewal makes the renewal the present period, if its day has come.
func (p *PurchaseDetails) startRenewal(today Date) {
	if renewal := p.Renewal; renewal.StartsOn.Reached(today) {
		p.StartsOn, p.ExpiresOn, p.Quantity = renewal.StartsOn, renewal.ExpiresOn, renewal.Quantity
		p.Renewal = Renewal{}
	}
}

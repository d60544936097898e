package seats

import (
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// A plan or an add-on has one master at a time: the provider while a subscription gives it, and otherwise the host.

// providersPart is the fields of the plan, or of an add-on, that an item decides.
func (r *Root) providersPart(it *BilledItem) (part bought) {
	if it.AddOn != "" {
		part.Purchase = r.Purchases[r.Slot(it.AddOn)].PurchaseDetails
		if !it.Says.Name {
			part.Purchase.Name = ""
		}
		if !it.Says.Family {
			part.Purchase.Family = ""
		}
		return part
	}
	part.Plan = *r.Plan
	part.Plan.BillableFrom, part.Plan.PurchaseURL, part.Plan.AsOf = NoRole, "", time.Time{}
	part.Plan.SelfServe = part.Plan.SelfServe && it.Says.SelfServe
	if !it.Says.Dormancy {
		part.Plan.DormantAfterDays = 0
	}
	return part
}

// checkMaster refuses a change, made since before, to what the provider says of addOn or else the plan. The
// change takes it over instead if no provider is connected any more, or if it gives back what has lapsed.
func (l *Ledger) checkMaster(before *Root, addOn string) error {
	b := &l.Root.Billing
	it := b.item(addOn)
	if it == nil || before.providersPart(it) == l.Root.providersPart(it) {
		return nil
	}
	if provider := l.Provider; it.State.runs() && provider.Name != "" {
		return refusal.New(refusal.Conflict, "host.billing.providerIsMaster", "providerName", provider.Name,
			"subscriptionId", it.SubscriptionID, "metadataKey", provider.GroupKey)
	}
	if !it.State.runs() && !l.isGiven(addOn) {
		return nil
	}
	id := it.SubscriptionID
	b.Items = where(b.Items, func(other BilledItem) bool { return other.AddOn != addOn })
	b.Subscriptions = append(
		where(b.Subscriptions, func(known KnownSubscription) bool { return known.ID != id }),
		KnownSubscription{ID: id, TakenOver: append(slices.Clip(b.known(id).TakenOver), addOn)})
	b.Problems = where(b.Problems, func(problem BillingProblem) bool { return problem.SubscriptionID != id })
	if b.Sending != nil && b.Sending.AddOn == addOn {
		b.Sending = nil
	}
	return nil
}

// isGiven reports whether the plan, or an add-on, has not been ended.
func (l *Ledger) isGiven(addOn string) bool {
	if addOn == "" {
		return l.Root.Plan.Active
	}
	return !l.Root.Purchases[l.Root.Slot(addOn)].ExpiresOn.Reached(l.Today)
}

// hostGivesMore reports whether the plan or an add-on that the host took over has more seats than quantity,
// and is no trial. A subscription that runs again then doesn't get it back, since people would lose their seats.
func (l *Ledger) hostGivesMore(addOn string, quantity int) bool {
	switch r := l.Root; {
	case r.Billing.item(addOn) != nil || !l.isGiven(addOn):
		return false
	case addOn == "":
		return r.Plan.TrialEndsOn == "" && r.Plan.Seats > quantity
	default:
		return r.seatsBought(addOn) > quantity
	}
}

// mayHandBack reports whether a subscription that was kept waiting may now have its plan or add-on again.
func (l *Ledger) mayHandBack() bool {
	return slices.ContainsFunc(l.Root.Billing.Problems, func(problem BillingProblem) bool {
		return problem.Kind == HostGivesMore && !l.hostGivesMore(problem.AddOn, problem.Quantity)
	})
}

// checkNotCharged refuses to delete a customer who would go on paying.
func (l *Ledger) checkNotCharged() error {
	subs := l.Root.Billing.Subscriptions
	i := slices.IndexFunc(subs, func(known KnownSubscription) bool { return known.Charging })
	if i < 0 || l.Provider.Name == "" {
		return nil
	}
	return refusal.New(refusal.Conflict, "host.billing.stillCharged", "providerName", l.Provider.Name,
		"subscriptionId", subs[i].ID, "metadataKey", l.Provider.GroupKey)
}

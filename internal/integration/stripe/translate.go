package stripe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	api "github.com/stripe/stripe-go/v85"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// item is a subscription's item for the plan or for one add-on.
type item struct {
	*api.SubscriptionItem
	sub *api.Subscription
}

// grantsAccess holds for a subscription that has been paid for or is on trial, and whose payments Stripe
// has not given up on.
func grantsAccess(sub *api.Subscription) bool {
	return sub.Status == api.SubscriptionStatusActive || sub.Status == api.SubscriptionStatusTrialing ||
		sub.Status == api.SubscriptionStatusPastDue
}

// isOver holds for a subscription that can never grant access again.
func isOver(sub *api.Subscription) bool {
	return sub.Status == api.SubscriptionStatusCanceled || sub.Status == api.SubscriptionStatusIncompleteExpired
}

// itemsOf is a subscription's items by add-on, the plan's under the empty key. It skips prices of other things.
func itemsOf(sub *api.Subscription) (map[string]item, error) {
	items := map[string]item{}
	for _, it := range sub.Items.Data {
		price := priceReader{Price: cmp.Or(it.Price, &api.Price{})}
		plan, addOn := price.text(planKey), price.text(addOnKey)
		if plan == "" && addOn == "" {
			continue
		}
		if plan != "" && addOn != "" {
			return nil, fmt.Errorf("price %s has both %s and %s; remove one", price.ID, planKey, addOnKey)
		}
		if _, twice := items[addOn]; twice {
			return nil, fmt.Errorf("subscription %s has two items for %s", sub.ID, cmp.Or(addOn, "the plan"))
		}
		items[addOn] = item{it, sub}
	}
	return items, nil
}

// paidItems is, for the plan and each add-on, the item of the newest subscription that grants it to the group.
func paidItems(groupID string, subs []*api.Subscription) (map[string]item, error) {
	paid := map[string]item{}
	oldestFirst := func(a, b *api.Subscription) int {
		return cmp.Or(cmp.Compare(a.Created, b.Created), cmp.Compare(a.ID, b.ID))
	}
	for _, sub := range slices.SortedFunc(slices.Values(subs), oldestFirst) {
		if groupOf(sub.Metadata) != groupID || !grantsAccess(sub) {
			continue
		}
		items, err := itemsOf(sub)
		if err != nil {
			return nil, err
		}
		maps.Copy(paid, items)
	}
	return paid, nil
}

// orderFor is the billing calls that make root match its paid items. subs has every subscription that root's
// present items are of. Only what Stripe granted is ever ended, so a plan that the host set stays.
func orderFor(
	root *seats.Root, paid map[string]item, subs []*api.Subscription, today seats.Date,
) (order seats.StripeOrder, err error) {
	order.Recorded = root.Stripe.Recorded
	for _, was := range root.Stripe.Items {
		sub := subs[slices.IndexFunc(subs, func(sub *api.Subscription) bool { return sub.ID == was.SubscriptionID })]
		_, stillPaid := paid[was.AddOn]
		switch {
		case stillPaid:
		case grantsAccess(sub) && groupOf(sub.Metadata) == "":
			// Taking the group off a running subscription hands its billing back to the host.
		case was.AddOn == "":
			order.CancelPlan = true
		default:
			ended := seats.PurchaseInput{AddOn: was.AddOn, ExpiresOn: seats.Given(today)}
			// Holders keep their seats for a late payment, and lose those of an add-on that was dropped.
			if !grantsAccess(sub) && len(paid) == 0 {
				ended.Quantity = root.Purchases[root.Slot(was.AddOn)].Quantity
			}
			order.Purchases = append(order.Purchases, ended)
		}
	}
	for _, addOn := range slices.Sorted(maps.Keys(paid)) {
		it := paid[addOn]
		price := &priceReader{Price: it.Price}
		order.Items = append(order.Items, seats.StripeItem{AddOn: addOn, SubscriptionID: it.sub.ID})
		if addOn == "" {
			order.Plan = planOf(it, price)
		} else {
			order.Purchases = append(order.Purchases, purchaseOf(it, price, root.Slot(addOn) < 0))
		}
		err = cmp.Or(err, price.err)
	}
	return order, err
}

func dateOf(unix int64) seats.Date {
	if unix == 0 {
		return ""
	}
	return seats.DateOf(time.Unix(unix, 0))
}

func planOf(it item, price *priceReader) *seats.PlanInput {
	plan := &seats.PlanInput{
		Name: price.text(planKey), Seats: int(it.Quantity), SeatControl: price.seatControl(),
		TermStartsOn: dateOf(it.CurrentPeriodStart), TermEndsOn: seats.Given(dateOf(it.CurrentPeriodEnd)),
		SelfServe: price.flag(selfServeKey), TrialEndsOn: seats.Given(seats.Date("")),
	}
	if plan.SeatControl == seats.FollowUse {
		// Stripe's quantity is ours, and taking it for the minimum would keep the bill from ever falling.
		plan.Seats = price.number(minSeatsKey).Or(1)
	}
	if ends := trialEnd(it.sub); !ends.IsZero() {
		// Rounded up, since Stripe converts the trial during the day, and until then it must work.
		plan.TrialEndsOn.Value = seats.DateOf(ends.Add(seats.Day - time.Second))
	}
	if days := price.number(dormantKey); days.Value > 0 {
		plan.DormantAfterDays = seats.Given(&days.Value)
	} else {
		plan.DormantAfterDays.Set = days.Set || plan.SeatControl == seats.BlockOverages
	}
	return plan
}

// trialEnd is zero for a subscription that is not on trial.
func trialEnd(sub *api.Subscription) time.Time {
	if sub.Status != api.SubscriptionStatusTrialing || sub.TrialEnd == 0 {
		return time.Time{}
	}
	return time.Unix(sub.TrialEnd, 0).UTC()
}

func purchaseOf(it item, price *priceReader, isNew bool) seats.PurchaseInput {
	purchase := seats.PurchaseInput{
		AddOn: price.text(addOnKey), Name: price.text(nameKey), Quantity: int(it.Quantity),
		ExpiresOn: seats.Given(seats.Date("")), Xid: seats.Given(it.ID),
	}
	family := price.text(familyKey)
	if family != "" {
		purchase.Family = seats.Given(family)
	}
	// Afterwards it is the owners' choice. Of a family, none is automatic for merely being listed first, and
	// one that asks to be gives way to another that already is.
	if automatic := price.flag(autoAssignKey).Or(family == ""); isNew && !automatic {
		purchase.AutoAssign = seats.Given(false)
	}
	return purchase
}

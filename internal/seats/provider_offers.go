package seats

import (
	"cmp"
	"errors"
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// offer is a running subscription's claim to give the plan or one add-on.
type offer struct {
	sub *Subscription
	// item is nil if the subscription gave this before, and we can't tell whether it still does.
	item *SubscriptionItem
}

// offersOf is what a running subscription gives, by add-on, and what someone has to look at in it.
func (b BillingState) offersOf(sub *Subscription) (map[string]offer, []BillingProblem) {
	offers, problems := map[string]offer{}, slices.Clone(sub.NotUnderstood)
	for i, item := range sub.Items {
		offers[item.AddOn] = offer{sub, &sub.Items[i]}
	}
	unlabelled := BillingProblem{SubscriptionID: sub.ID, PriceID: cmp.Or(sub.Unlabelled...)}
	for _, was := range b.Items {
		named, productLost := sub.item(was.AddOn) != nil, was.UsesProduct && sub.LacksProducts
		unclear := len(sub.Unlabelled)+len(sub.NotUnderstood) > 0
		if was.SubscriptionID != sub.ID || !productLost && (named || !unclear) {
			continue
		}
		offers[was.AddOn] = offer{sub: sub}
		if len(sub.NotUnderstood) == 0 && !productLost {
			problems = append(problems, unlabelled.of(NoLongerNamed, was.AddOn))
		}
	}
	if len(offers) == 0 && len(problems) == 0 && len(sub.Unlabelled) > 0 {
		problems = append(problems, unlabelled.of(GivesNothing, ""))
	}
	inDoubt := len(offers) == 0 && len(sub.Unlabelled) > 0
	for _, o := range offers {
		inDoubt = inDoubt || o.item == nil
	}
	if inDoubt && sub.LacksProducts {
		problems = append(problems, BillingProblem{Kind: CannotReadProducts, SubscriptionID: sub.ID})
	}
	if sub.LacksInvoices && (sub.State == SubscriptionOverdue || sub.awaitsPayment()) {
		problems = append(problems, BillingProblem{Kind: CannotReadInvoices, SubscriptionID: sub.ID})
	}
	return offers, problems
}

// chooseOffers picks the subscription that gives the plan, and each add-on: a paid one before a trial, and
// then the newest. None takes back from the host what has more seats than it gives.
func (l *Ledger) chooseOffers(subs []Subscription) (chosen map[string]offer, problems []BillingProblem) {
	r := l.Root
	paid := func(sub Subscription) int {
		if sub.State == SubscriptionOnTrial {
			return 0
		}
		return 1
	}
	running := where(subs, func(sub Subscription) bool { return sub.GroupID == r.GroupID && sub.State.runs() })
	slices.SortFunc(running, func(a, b Subscription) int {
		return cmp.Or(cmp.Compare(paid(a), paid(b)), a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(a.ID, b.ID))
	})
	chosen = map[string]offer{}
	for i := range running {
		sub := &running[i]
		offers, found := r.Billing.offersOf(sub)
		problems = slices.Concat(problems, found, sub.UnknownKeys)
		takenOver := r.Billing.known(sub.ID).TakenOver
		for _, item := range sub.Items {
			if slices.Contains(takenOver, item.AddOn) && l.hostGivesMore(item.AddOn, item.Quantity) {
				delete(offers, item.AddOn)
				kept := BillingProblem{SubscriptionID: sub.ID, Quantity: item.Quantity}
				problems = append(problems, kept.of(HostGivesMore, item.AddOn))
			}
			if beaten := chosen[item.AddOn]; beaten.item != nil && paid(*beaten.sub) > 0 {
				twice := BillingProblem{SubscriptionID: sub.ID, OtherSubscriptionID: beaten.sub.ID}
				problems = append(problems, twice.of(PaidTwice, item.AddOn))
			}
		}
		for addOn, o := range offers {
			chosen[addOn] = o
		}
	}
	return chosen, problems
}

// refusedItem is the refusal of what one item of a subscription says.
type refusedItem struct {
	error
	subscriptionID, addOn string
}

// Refuse names the item as the cause of a refusal, for WithoutRefused. Any other error stays as it is.
func (it *BilledItem) Refuse(err error) error {
	if it == nil || refusal.CodeOf(err) == "" {
		return err
	}
	return &refusedItem{err, it.SubscriptionID, it.AddOn}
}

// WithoutRefused is the report with the item that err refuses taken as not understood, so that it can't keep the
// rest, such as a payment, from being followed. It reports false if err refuses no item.
func (r ProviderReport) WithoutRefused(err error) (ProviderReport, bool) {
	refused, ok := errors.AsType[*refusedItem](err)
	if !ok {
		return r, false
	}
	r.Subscriptions = slices.Clone(r.Subscriptions)
	sub := r.subscription(refused.subscriptionID)
	if sub == nil || sub.item(refused.addOn) == nil {
		return r, false
	}
	problem := BillingProblem{SubscriptionID: sub.ID, Reason: refused.Error()}
	sub.NotUnderstood = append(slices.Clip(sub.NotUnderstood), problem.of(NotApplied, refused.addOn))
	sub.Items = where(sub.Items, func(item SubscriptionItem) bool { return item.AddOn != refused.addOn })
	return r, true
}

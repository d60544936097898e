package seats

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// ProviderReport is what the provider has just said of a group's subscriptions.
type ProviderReport struct {
	// Heard and Recorded are the group's counts from before the provider was asked, at AskedAt.
	Heard, Recorded int64
	AskedAt         time.Time
	// Subscriptions has every one that has named the group, and that the provider knows.
	Subscriptions []Subscription
	// Hold holds every quantity that is due to be sent, and Release ends every hold.
	Hold, Release bool
}

func (r ProviderReport) subscription(id string) *Subscription {
	if i := slices.IndexFunc(r.Subscriptions, func(sub Subscription) bool { return sub.ID == id }); i >= 0 {
		return &r.Subscriptions[i]
	}
	return nil
}

// MatchProvider makes the plan and the add-ons match their subscriptions. The report may be out of date if
// another answer has been recorded since the provider was asked, or if a change was on its way. It is then not
// matched, and the billing job asks again.
func (l *Ledger) MatchProvider(report ProviderReport) (matched bool, err error) {
	switch b := l.Root.Billing; {
	case report.Recorded != b.Recorded:
		l.HearFromProvider()
		return false, nil
	case b.IsSending(report.AskedAt):
		l.applyAsServer(func() {
			l.editSending().Awaited = true
			l.hear()
		})
		return false, nil
	}
	if err := l.resolveLostAnswer(report); err != nil {
		return false, err
	}
	provider := Caller{ForHost: true, Via: l.Provider.Name}
	return true, l.applyOrRefuse(provider, func() error { return l.matchReport(report) })
}

func (l *Ledger) matchReport(report ProviderReport) error {
	b := &l.Root.Billing
	offers, problems := l.chooseOffers(report.Subscriptions)
	var items []BilledItem
	for _, was := range b.Items {
		sub := report.subscription(was.SubscriptionID)
		// Taking the group off a subscription hands what it gave back to the host.
		if _, given := offers[was.AddOn]; given || sub == nil || sub.GroupID == "" {
			continue
		}
		lapsed := sub.State == SubscriptionLapsed && sub.GroupID == l.Root.GroupID
		// Holders keep their seats for a late payment, and lose those of an add-on that was dropped.
		if err := l.endItem(was, lapsed || !sub.State.runs() && len(offers) == 0); err != nil {
			return err
		}
		if lapsed {
			was.SubscriptionFacts = sub.SubscriptionFacts
			items = append(items, was)
		}
	}
	for _, addOn := range slices.Sorted(maps.Keys(offers)) {
		it, err := l.matchOffer(addOn, offers[addOn])
		if err != nil {
			return it.Refuse(err)
		}
		if it.InvoiceVoid {
			problems = append(problems, BillingProblem{Kind: VoidInvoice, SubscriptionID: it.SubscriptionID})
		}
		if it.PaidForInDoubt = it.PaidForInDoubt && !report.Release; it.PaidForInDoubt {
			problems = append(problems, BillingProblem{SubscriptionID: it.SubscriptionID}.of(PaidForInDoubt, addOn))
		}
		items = append(items, it)
	}
	had := b.Items
	b.Items, b.Problems = items, problems
	for i := range b.Items {
		l.reviewHold(&b.Items[i], report)
	}
	l.noteSubscriptions(report, had)
	return nil
}

// endItem cancels the plan, or has an add-on expire.
func (l *Ledger) endItem(was BilledItem, keepsHolders bool) error {
	if was.AddOn == "" {
		return l.putCall("", billingCall{CancelPlan: true})
	}
	ended := PurchaseInput{AddOn: was.AddOn, ExpiresOn: Optional[Date]{Set: was.State.runs(), Value: l.Today}}
	if keepsHolders {
		ended.Quantity = l.Root.Purchases[l.Root.Slot(was.AddOn)].Quantity
	}
	return l.putCall(was.AddOn, billingCall{Purchase: &ended})
}

// matchOffer makes the plan or an add-on what a subscription gives, and returns the item that pays for it.
func (l *Ledger) matchOffer(addOn string, o offer) (BilledItem, error) {
	it, newPeriod := BilledItem{SubscriptionID: o.sub.ID}, true
	if was := l.Root.Billing.itemIn(o.sub.ID, addOn); was != nil {
		it, newPeriod = *was, o.item != nil && !o.item.PeriodStart.Equal(was.PeriodStart)
	}
	it.SubscriptionFacts, it.InDoubt = o.sub.SubscriptionFacts, o.item == nil
	it.InvoiceVoid = (o.sub.InvoiceVoid || it.InvoiceVoid && !newPeriod) && !o.sub.IgnoresVoid
	if o.item != nil {
		it.takeFacts(*o.item, newPeriod, l.Now)
	}
	if addOn == "" {
		return it, l.matchPlan(&it, o.item, newPeriod)
	}
	return it, l.matchPurchase(&it, o.item)
}

// takeFacts works out what the period is billed for, now that the provider has this item.
func (it *BilledItem) takeFacts(item SubscriptionItem, newPeriod bool, now time.Time) {
	was, quantity, lowering := it.ItemFacts, item.Quantity, it.Lowering
	it.ItemFacts = item.ItemFacts
	changed := quantity != was.Quantity || item.PriceID != was.PriceID
	it.PaidForInDoubt = !newPeriod && (it.PaidForInDoubt || changed && it.PaidFor > was.Quantity)
	switch {
	case newPeriod && lowering != nil && quantity == was.Quantity:
		// It may have renewed before the quantity that is due was sent. That is then still due.
		it.PaidFor, it.Lowering = quantity, &Lowering{From: max(quantity, lowering.To), To: lowering.To}
	case newPeriod, quantity < was.Quantity, it.State == SubscriptionOnTrial:
		it.PaidFor, it.Lowering = quantity, nil
	case quantity > was.Quantity:
		it.PaidFor = max(it.PaidFor, quantity)
		if lowering != nil {
			it.Lowering = &Lowering{From: max(quantity, lowering.From), To: quantity}
		}
	}
	if item.Plan != nil && item.Plan.SeatControl == FollowUse {
		it.Lowering = nil
	}
	if newPeriod || it.SettleEveryMonths != was.SettleEveryMonths {
		it.planSettlement(now)
	}
}

// matchPlan sets the plan. Without an item, only its trial and whether it is active follow the subscription.
func (l *Ledger) matchPlan(it *BilledItem, item *SubscriptionItem, newPeriod bool) error {
	present := l.Root.Plan
	var in PlanInput
	if item == nil {
		in = PlanInput{Name: present.Name, Seats: present.Seats}
	} else if in = *item.Plan; in.SeatControl != FollowUse {
		in.Seats = it.seats()
	}
	in.Whole, in.Overdue, in.PaymentURL, in.TrialEndsOn = true, Given(false), Given(""), Given(Date(""))
	if !it.TrialEndsAt.IsZero() {
		// Rounded up, since the provider converts the trial during the day, and until then it must work.
		in.TrialEndsOn.Value = DateOf(it.TrialEndsAt.Add(Day - time.Second))
	}
	if newPeriod && !it.PeriodStart.IsZero() {
		// On a provider's test clock a period can start in our future, and its seats must not wait for that.
		in.TermStartsOn = min(DateOf(it.PeriodStart), l.Today)
	}
	if present != nil && in.TermStartsOn <= present.TermStartsOn && l.Root.wouldForgetDebt(in) {
		if in.TermStartsOn = l.Today; l.Today <= present.TermStartsOn {
			l.closeTerm(Term{StartsOn: present.TermStartsOn, EndsOn: present.TermStartsOn, Seats: present.Seats},
				present.SeatControl)
		}
	}
	if item != nil && !it.PeriodEnd.IsZero() {
		startsOn := in.TermStartsOn
		if startsOn == "" && present != nil {
			startsOn = present.TermStartsOn
		}
		in.TermEndsOn = Given(max(DateOf(it.PeriodEnd), startsOn))
	}
	in.FirstBillableFrom = l.Roles.BillableFrom
	if err := l.checkPlan(in); err != nil {
		return err
	}
	return l.putCall("", billingCall{SetPlan: &in})
}

// wouldForgetDebt reports whether the plan's debt would shrink for moving to another kind of plan within the term.
func (r *Root) wouldForgetDebt(in PlanInput) bool {
	owed := r.Owed()
	next := Plan{SeatControl: cmp.Or(in.SeatControl, r.Plan.SeatControl), TrialEndsOn: in.TrialEndsOn.Value}
	return owed > 0 && (!next.mayOwe() || in.Name != r.Plan.Name && r.owedWith(in.Seats) < owed)
}

// matchPurchase sets an add-on. Without an item, only whether it is active follows the subscription.
func (l *Ledger) matchPurchase(it *BilledItem, item *SubscriptionItem) error {
	slot, in := l.Root.Slot(it.AddOn), PurchaseInput{AddOn: it.AddOn}
	if item != nil {
		in = *item.Purchase
	}
	in.Whole, in.Quantity, in.ExpiresOn = true, it.seats(), Given(Date(""))
	if slot >= 0 {
		// After the first purchase it is the owners' choice.
		in.AutoAssign = Optional[bool]{}
	}
	if err := l.checkPurchase(in); err != nil {
		return err
	}
	return l.putCall(it.AddOn, billingCall{Purchase: &in})
}

// reviewHold holds a difference that we did not cause: that of an old subscription which is new to us, or any
// if the report says so. Otherwise a difference that has just been found is sent as soon as may be.
func (l *Ledger) reviewHold(it *BilledItem, report ProviderReport) {
	b := l.Root.Billing
	if report.Release {
		it.Failure, it.SendAt = SendFailure{}, time.Time{}
		if it.SettlementRefusal != "" {
			it.SettleAt = l.Now
		}
	}
	foundOld := it.AddOn == "" && !b.known(it.SubscriptionID).GavePlan &&
		report.AskedAt.Sub(report.subscription(it.SubscriptionID).CreatedAt) > Day
	_, differs := l.Root.resizeDue(it, l.Now)
	agrees := it.isFollowed() && !differs
	it.Held = !agrees && !report.Release && (it.Held || foundOld || report.Hold)
	if it.SendAt.IsZero() {
		it.SendAt = latest(l.Now, b.SentAt.Add(l.Provider.Pause))
	}
}

// noteSubscriptions remembers those that name the group. had is the items from before the report.
func (l *Ledger) noteSubscriptions(report ProviderReport, had []BilledItem) {
	b := &l.Root.Billing
	var known []KnownSubscription
	for _, sub := range report.Subscriptions {
		if sub.GroupID == l.Root.GroupID && sub.State != SubscriptionEnded {
			gavePlan := b.known(sub.ID).GavePlan
			if plan := b.item(""); plan != nil && plan.SubscriptionID == sub.ID {
				gavePlan = !plan.Held
			}
			displaced := where(slices.Concat(had, b.known(sub.ID).Displaced), func(it BilledItem) bool {
				counts := b.item(it.AddOn)
				return it.SubscriptionID == sub.ID && it.PaidFor > it.Quantity &&
					counts != nil && counts.SubscriptionID != sub.ID
			})
			known = append(known, KnownSubscription{
				ID: sub.ID, Digest: sub.digest(), Charging: sub.Charging, GavePlan: gavePlan, Displaced: displaced,
				TakenOver: where(b.known(sub.ID).TakenOver, func(addOn string) bool { return b.item(addOn) == nil }),
			})
		}
	}
	b.Subscriptions, b.ReadAt = known, report.AskedAt
	b.Recorded++
	if b.Heard == report.Heard {
		b.HeardAt = time.Time{}
	}
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

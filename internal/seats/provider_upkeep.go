package seats

import "time"

// recheckAfter is how soon after a trial or a wait for a payment ends the subscription is read, in case the
// provider's event is lost.
const recheckAfter = 10 * time.Minute

// keepBilling is what any change means for billing: which quantities are due and when, which problems there
// are, and when the billing job runs.
func (l *Ledger) keepBilling(before *Root) {
	r, b := l.Root, &l.Root.Billing
	if r.Deleted {
		return
	}
	if overdue := r.Overdue(); overdue && !before.Overdue() {
		l.record(PaymentFellOverdue, nil, l.planDetail())
	} else if !overdue && before.Overdue() {
		l.record(PaymentOverdueEnded, nil, l.planDetail())
	}
	if plan := r.BilledItem(""); plan != nil {
		l.keepPlanItem(plan, before)
	}
	if b.HeardAt.IsZero() && l.mayHandBack() {
		l.hear()
	}
	b.Problems = where(b.Problems, BillingProblem.isOfSubscription)
	for i := range b.Items {
		l.keepItem(&b.Items[i])
	}
	l.recordProblems(before.Billing.Problems)
	b.SyncAt = r.nextBillingRun()
}

func (l *Ledger) keepPlanItem(it *BilledItem, before *Root) {
	r, lowering := l.Root, it.Lowering
	// Nobody renews with fewer seats than they use, up to those that they have.
	if lowering != nil && !r.MayCountExpired(l.Today) {
		if used := min(r.Usage().Used, lowering.From); used > lowering.To {
			it.Lowering = &Lowering{From: lowering.From, To: used}
		}
	}
	if r.FollowsUse() || lowering != nil {
		l.noteTurnover()
	} else {
		r.Billing.Turnover = Turnover{}
	}
	// A date on which nothing was owed is over, and so is a refusal of what is no longer owed.
	if (Passed(it.SettleAt, l.Now) || it.SettlementRefusal != "") && (r.Owed() == 0 || before.Owed() == 0) {
		it.planSettlement(l.Now)
	}
}

// keepItem says when the job has a quantity to send for an item, or why it can't.
func (l *Ledger) keepItem(it *BilledItem) {
	b := &l.Root.Billing
	if lowering := it.Lowering; lowering != nil && lowering.From == it.Quantity && lowering.To == it.Quantity {
		it.Lowering = nil
	}
	due, differs := l.Root.resizeDue(it, l.Now)
	if !differs {
		it.Failure = SendFailure{}
	}
	if problem, found := it.sendingProblem(l.Root, due, differs, l.Now); found {
		b.Problems = append(b.Problems, problem)
	}
	// A hold ends only if the two still agree a pause later, and not when a count passes by on its way.
	if hasWork := differs && it.obstacleTo(due, l.Now) == "" || !differs && it.Held && it.isFollowed(); !hasWork {
		it.SendAt = time.Time{}
		return
	}
	if it.SendAt.IsZero() {
		it.SendAt = l.Now.Add(l.Provider.Pause)
	}
	// The pause must not keep a lower total from the provider until it has renewed.
	if due.Cause == Restored && it.Failure.Count == 0 && it.SendAt.After(latest(l.Now, it.lastChanceToRestore())) {
		it.SendAt = l.Now
	}
	if it.renewsAround(latest(it.SendAt, l.Now)) {
		it.SendAt = it.PeriodEnd.Add(renewalMargin)
	}
}

func (r *Root) nextBillingRun() time.Time {
	b := &r.Billing
	next := b.HeardAt
	if sending := b.Sending; sending != nil {
		if sending.Lost {
			return Earliest(next, sending.Deadline)
		} else if sending.Awaited {
			return sending.Deadline
		}
		next = Earliest(next, sending.Deadline)
	}
	readAfter := func(at time.Time, delay time.Duration) {
		if !at.IsZero() && at.Add(delay).After(b.ReadAt) {
			next = Earliest(next, at.Add(delay))
		}
	}
	for i := range b.Items {
		it := &b.Items[i]
		next = Earliest(next, it.SendAt)
		readAfter(it.TrialEndsAt, recheckAfter)
		readAfter(it.AwaitsPaymentUntil, recheckAfter)
		readAfter(it.withdrawAt(), 0)
		if it.Lowering != nil {
			readAfter(it.PeriodEnd, renewalMargin)
		}
		if r.Owed() > 0 {
			readAfter(it.SettleAt, 0)
		}
	}
	return next
}

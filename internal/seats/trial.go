package seats

// Works reports whether the plan gives access on this day: it is not cancelled, and no trial has run out.
func (p Plan) Works(today Date) bool { return p.Active && !p.TrialEndsOn.Reached(today) }

// mayOwe reports whether using more seats than were bought makes a debt.
func (p Plan) mayOwe() bool { return p.SeatControl != FollowUse && p.TrialEndsOn == "" }

// trialWarning is for how long before its end a trial has a callout.
const trialWarning = 7 * Day

// trialWarningOn is the first day of that callout, and empty without a trial.
func (p Plan) trialWarningOn() Date {
	if p.TrialEndsOn == "" {
		return ""
	}
	return DateOf(p.TrialEndsOn.Start().Add(-trialWarning))
}

// trialEndIsDue reports whether a trial has run out, and no event has said so yet.
func (r *Root) trialEndIsDue(today Date) bool {
	plan := r.Plan
	return plan != nil && plan.Active && plan.TrialEndsOn.Reached(today) && r.TrialEndedOn != plan.TrialEndsOn
}

func (l *Ledger) endTrial() {
	if l.Root.trialEndIsDue(l.Today) {
		l.Root.TrialEndedOn = l.Root.Plan.TrialEndsOn
		l.recordPlan(TrialEnded)
	}
}

// noteTrialChange acts on a change of the plan's trialEndsOn from before.
func (l *Ledger) noteTrialChange(before Date) {
	endsOn := l.Root.Plan.TrialEndsOn
	if endsOn != before {
		l.Root.TrialEndedOn = ""
	}
	if endsOn == "" && before != "" {
		l.restartPeak()
	}
	l.endTrial()
}

package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// Feature names a callout.
type Feature string

// The schema's CalloutFeature values.
const (
	ApproachingSeatLimit Feature = "APPROACHING_SEAT_LIMIT"
	AllSeatsUsed         Feature = "ALL_SEATS_USED"
	SeatOverage          Feature = "SEAT_OVERAGE"
	AddOnWaitlist        Feature = "ADD_ON_WAITLIST"
	PaymentOverdue       Feature = "PAYMENT_OVERDUE"
	TrialEnding          Feature = "TRIAL_ENDING"
	PlanInactive         Feature = "PLAN_INACTIVE"
)

// Features lists every callout.
var Features = []Feature{
	ApproachingSeatLimit, AllSeatsUsed, SeatOverage, AddOnWaitlist, PaymentOverdue, TrialEnding, PlanInactive,
}

func (f Feature) isAboutPayment() bool {
	return f == PaymentOverdue || f == TrialEnding || f == PlanInactive
}

// Round is the stretch of time for which dismissals of one callout last. Ending a round hides
// nothing any more from that commit on, so the job that deletes its dismissals may run late.
type Round struct {
	Number    int64 `json:"number"`
	Dismissed bool  `json:"dismissed,omitempty"`
}

// Dismissal is one user's dismissal of a callout for one round.
type Dismissal struct {
	UserID  string  `json:"user_id"`
	Feature Feature `json:"feature"`
	Round   int64   `json:"round"`
}

// Callout is a banner as one caller sees it. It is visible when it has a message.
type Callout struct {
	Feature Feature
	Message messages.Message
}

// Callout is the banner for a caller with these dismissals. Only owners see any.
func (r *Root) Callout(a Access, feature Feature, dismissals []Dismissal, today Date) Callout {
	inForce := func(d Dismissal) bool { return d.Feature == feature && d.Round == r.Callouts[feature].Number }
	if !a.ManagesSeats() || slices.ContainsFunc(dismissals, inForce) {
		return Callout{Feature: feature}
	}
	return Callout{Feature: feature, Message: r.calloutMessage(feature, today)}
}

// AnyDismissed reports whether anyone's dismissal is in force.
func (r *Root) AnyDismissed() bool {
	return slices.ContainsFunc(Features, func(f Feature) bool { return r.Callouts[f].Dismissed })
}

// calloutMessage is empty while the feature's condition does not hold.
func (r *Root) calloutMessage(feature Feature, today Date) messages.Message {
	if feature == AddOnWaitlist {
		return r.waitlistMessage(today)
	}
	switch usage := r.Usage(); {
	case r.OnFreePlan() && usage.Used > usage.Purchased && feature == PlanInactive:
		return messages.New("banner.overFreePlan",
			"groupName", r.Name, "used", usage.Used, "planName", r.FreePlan.Name, "purchased", usage.Purchased)
	case feature.isAboutPayment():
		return r.paymentMessage(feature, today)
	case feature != usage.Feature(), r.OnFreePlan() && feature == SeatOverage:
		return messages.Message{}
	case !r.OnFreePlan() && (r.Plan == nil || !r.Plan.Works(today) || r.FollowsUse()):
		return messages.Message{}
	}
	if waiting := r.Requests.WaitingForPlan(); waiting > 0 {
		line := messages.New("banner.waitingForPlan", "waiting", waiting)
		return messages.Sentences{r.planMessage(feature), line}.Says()
	}
	return r.planMessage(feature)
}

func (r *Root) paymentMessage(feature Feature, today Date) messages.Message {
	plan := r.Plan
	inactive := plan != nil && !plan.Works(today)
	switch {
	case feature == PaymentOverdue && r.Overdue() && !inactive:
		return messages.New("banner.paymentOverdue", "groupName", r.Name)
	case feature == TrialEnding && plan != nil && !inactive && plan.trialWarningOn().Reached(today):
		return messages.New("banner.trialEnding",
			"planName", plan.Name, "groupName", r.Name, "endsOn", plan.TrialEndsOn)
	case r.FreePlan != nil:
		// An inactive plan gives way to the free one.
	case feature == PlanInactive && inactive && plan.Active:
		return messages.New("banner.trialEnded", "planName", plan.Name, "groupName", r.Name)
	case feature == PlanInactive && inactive:
		return messages.New("banner.planEnded", "planName", plan.Name, "groupName", r.Name)
	}
	return messages.Message{}
}

func (r *Root) planMessage(feature Feature) messages.Message {
	u := r.Usage()
	switch {
	case feature == SeatOverage:
		return messages.New("banner.overage",
			"groupName", r.Name, "used", u.Used, "over", u.Used-u.Purchased, "purchased", u.Purchased)
	case feature == AllSeatsUsed && u.Reserved > 0:
		return messages.New("banner.allSeatsUsedOrReserved",
			"groupName", r.Name, "used", u.Used, "purchased", u.Purchased, "reserved", u.Reserved)
	case feature == AllSeatsUsed:
		return messages.New("banner.allSeatsUsed", "groupName", r.Name, "used", u.Used, "purchased", u.Purchased)
	}
	return messages.New("banner.fewSeatsLeft",
		"groupName", r.Name, "left", u.Purchased-u.Taken(), "purchased", u.Purchased)
}

// Feature is the one plan callout that holds, or empty.
func (u Usage) Feature() Feature {
	left := max(0, u.Purchased-u.Taken())
	switch {
	case u.Used > u.Purchased:
		return SeatOverage
	case left == 0:
		return AllSeatsUsed
	case u.Purchased <= 15 && left <= 1,
		u.Purchased >= 16 && u.Purchased <= 25 && left <= 2,
		u.Purchased >= 26 && u.Purchased <= 99 && left*100 <= u.Purchased*10,
		u.Purchased >= 100 && u.Purchased <= 999 && left*100 <= u.Purchased*8,
		u.Purchased >= 1000 && left*100 <= u.Purchased*5:
		return ApproachingSeatLimit
	}
	return ""
}

func (r *Root) waitlistMessage(today Date) messages.Message {
	var sentences messages.Sentences
	for slot, purchase := range r.Purchases {
		if waiting := r.InState(slot, Waiting); waiting > 0 && purchase.Active(today) {
			sentences = append(sentences,
				messages.New("banner.waitingForAddOn", "waiting", waiting, "addOnName", purchase.Name))
		}
	}
	return sentences.Says()
}

// endDismissals ends each round whose seats have changed since before, or whose condition has ended.
func (r *Root) endDismissals(before *Root, today Date) {
	for feature, round := range r.Callouts {
		if !round.Dismissed {
			continue
		}
		resized := r.Usage().Purchased != before.Usage().Purchased && !feature.isAboutPayment()
		if feature == AddOnWaitlist {
			sameQuantity := func(a, b Purchase) bool { return a.Quantity == b.Quantity }
			resized = !slices.EqualFunc(r.Purchases, before.Purchases, sameQuantity)
		}
		if resized || r.calloutMessage(feature, today).IsZero() {
			r.Callouts[feature] = Round{Number: round.Number + 1}
			r.ResetDue = true
		}
	}
}

// Dismiss hides a callout that the caller sees now, for the rest of its round.
func (l *Ledger) Dismiss(a Access, feature Feature) error {
	if err := a.MaySee(); err != nil || !a.ManagesSeats() || l.Root.calloutMessage(feature, l.Today).IsZero() {
		return err
	}
	return l.apply(a.Caller, func() {
		round := Round{Number: l.Root.Callouts[feature].Number, Dismissed: true}
		if l.Root.Callouts == nil {
			l.Root.Callouts = map[Feature]Round{}
		}
		l.Root.Callouts[feature] = round
		l.Root.Dismissals++
		l.Dismissals = append(l.Dismissals, Dismissal{UserID: a.Caller.UserID, Feature: feature, Round: round.Number})
	})
}

// ResetDone notes that the dismissals of ended rounds have been deleted.
func (l *Ledger) ResetDone() { l.applyAsServer(func() { l.Root.ResetDue = false }) }

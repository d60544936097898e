package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/messages"
)

func (s Story) planMessageID() string {
	// Where seats follow use, the plan's own number is only the minimum.
	switch follows := s.SeatControl == FollowUse; {
	case s.Kind == PlanChanged && follows:
		return "story.plan.changedFollowingUse"
	case s.Kind == PlanChanged:
		return "story.plan.changed"
	case s.Kind == TermStarted && follows:
		return "story.plan.termStartedFollowingUse"
	case s.Kind == TermStarted:
		return "story.plan.termStarted"
	case s.Kind == PlanCancelled:
		return "story.plan.cancelled"
	}
	return "story.plan.trialEnded"
}

// billingSummary tells of an event about the subscription or a debt.
func (s Story) billingSummary(subjectID string) messages.Message {
	switch s.Kind {
	case QuantitySent:
		return append(messages.Sentences{s.Sent.message(stepStories, s.Name)}, s.causes(subjectID)...).Says()
	case OverageSettled:
		if s.Settled.Note != "" {
			return messages.Sentences{s.settlement(), messages.New("story.overage.note", "note", s.Settled.Note)}.Says()
		}
		return s.settlement()
	case PaymentFellOverdue:
		return messages.New("story.payment.overdue")
	case PaymentOverdueEnded:
		return messages.New("story.payment.noLongerOverdue")
	case BillingProblemFound:
		// Owners read the timeline, and the problem itself is for keys and staff.
		return messages.New("story.subscription.problemFound")
	default:
		return messages.New("story.subscription.problemsEnded")
	}
}

var stepStories = map[Charge]string{
	ChargedNow:       "story.billed.chargedNow",
	InvoicedNow:      "story.billed.invoicedNow",
	OnNextInvoice:    "story.billed.onNextInvoice",
	Credited:         "story.billed.credited",
	AlreadyPaid:      "story.billed.alreadyPaid",
	NoCredit:         "story.billed.noCredit",
	AtRenewal:        "story.billed.atRenewal",
	OnTrial:          "story.billed.onTrial",
	AwaitingPayment:  "story.billed.awaitingPayment",
	PaymentWithdrawn: "story.billed.paymentWithdrawn",
}

// message tells of the step with the message that ids has for its charge.
func (q *SentQuantity) message(ids map[Charge]string, name string) messages.Message {
	return messages.New(ids[q.Charge], "planOrAddOnName", name, "from", q.From, "to", q.To, "renewsOn", q.PeriodEndsOn)
}

func (s Story) causes(subjectID string) (sentences messages.Sentences) {
	switch by, actorName := s.by(); s.Reason {
	case Asked:
		return append(sentences, messages.New("story.billedBecause.asked", "by", by, "actorName", actorName))
	case OverageDue:
		return append(sentences, messages.New("story.billedBecause.overage"))
	case Restored:
		return append(sentences, messages.New("story.billedBecause.restored"))
	}
	joined, left := s, s
	hasLeft := func(user User) bool { return slices.Contains(s.Sent.LeftIDs, user.ID) }
	joined.Users, joined.Size = slices.DeleteFunc(slices.Clone(s.Users), hasLeft), s.Sent.Joined
	left.Users, left.Size = where(s.Users, hasLeft), s.Sent.Left
	if len(joined.Users) > 0 {
		sentences = append(sentences,
			messages.New("story.billedBecause.joined", "people", joined.names(subjectID), "peopleCount", joined.Size))
	}
	if len(left.Users) > 0 {
		sentences = append(sentences,
			messages.New("story.billedBecause.left", "people", left.names(subjectID), "peopleCount", left.Size))
	}
	return sentences
}

func (s Story) settlement() messages.Message {
	settled, id := s.Settled, "story.overage.invoiced"
	if settled.TermNumber == 0 {
		id = "story.overage.presentTermWaived"
	} else if settled.As == Waived {
		id = "story.overage.waived"
	}
	by, actorName := s.by()
	return messages.New(id, "by", by, "actorName", actorName,
		"owed", settled.Owed, "startsOn", settled.TermStartsOn, "endsOn", settled.TermEndsOn)
}

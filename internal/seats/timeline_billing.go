package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// billingSentence tells of an event about the subscription or a debt.
func (s Story) billingSentence(subjectID string) string {
	switch s.Kind {
	case QuantitySent:
		return strings.Join(slices.Concat([]string{s.stepSentence()}, s.causeSentences(subjectID)), " ")
	case OverageSettled:
		if s.Settled.Note != "" {
			return s.settlementSentence() + " Note: " + s.Settled.Note
		}
		return s.settlementSentence()
	case PaymentFellOverdue:
		return "A payment has failed or is late. Access goes on."
	case PaymentOverdueEnded:
		return "The payment is no longer marked as overdue."
	case BillingProblemFound:
		// Owners read the timeline, and the problem itself is for keys and staff.
		return "Something about the subscription was reported to your provider to look at."
	default:
		return "Your provider has nothing more to look at in the subscription."
	}
}

// stepSentences are made of the name, the two quantities and the day on which the period ends.
var stepSentences = map[Charge]string{
	ChargedNow:  "The %[1]s seats billed went from %[2]d to %[3]d, and the rest of the period was charged at once.",
	InvoicedNow: "The %[1]s seats billed went from %[2]d to %[3]d, and an invoice for the rest of the period was made.",
	OnNextInvoice: "The %[1]s seats billed went from %[2]d to %[3]d. " +
		"The rest of the period is charged on the next invoice.",
	Credited: "The %[1]s seats billed went from %[2]d to %[3]d. " +
		"The rest of the period is credited on the next invoice.",
	AlreadyPaid: "The %[1]s seats billed went from %[2]d to %[3]d at no charge, " +
		"since this period is already billed for them.",
	NoCredit: "The %[1]s seats billed went from %[2]d to %[3]d, with no credit for this period.",
	AtRenewal: "The %[1]s seats billed go from %[2]d to %[3]d at the renewal on %[4]s. " +
		"Until then the seats stay, and there is no credit.",
	OnTrial:          "The %[1]s seats billed went from %[2]d to %[3]d. Nothing is charged during the trial.",
	AwaitingPayment:  "An invoice was made to take the %[1]s seats from %[2]d to %[3]d. They rise once it is paid.",
	PaymentWithdrawn: "The unpaid invoice for %[2]d %[1]s seats was withdrawn, and the seats billed stay at %[3]d.",
}

func (s Story) stepSentence() string {
	return fmt.Sprintf(stepSentences[s.Sent.Charge], s.Name, s.Sent.From, s.Sent.To, s.Sent.PeriodEndsOn)
}

func (s Story) causeSentences(subjectID string) (sentences []string) {
	switch s.Reason {
	case Asked:
		if s.Actor != nil {
			return []string{fmt.Sprintf("%s asked for this.", s.Actor.DisplayName())}
		}
		return []string{fmt.Sprintf("%s asked for this.", cmp.Or(s.Via, "Your provider"))}
	case OverageDue:
		return []string{"This settles the seats that were used beyond the plan."}
	case Restored:
		return []string{"This restores the total that was chosen before."}
	}
	joined, left := s, s
	hasLeft := func(user User) bool { return slices.Contains(s.Sent.LeftIDs, user.ID) }
	joined.Users, joined.Size = slices.DeleteFunc(slices.Clone(s.Users), hasLeft), s.Sent.Joined
	left.Users, left.Size = where(s.Users, hasLeft), s.Sent.Left
	if len(joined.Users) > 0 {
		sentences = append(sentences, fmt.Sprintf("Since the last change, %s took a seat.", joined.names(subjectID)))
	}
	if len(left.Users) > 0 {
		sentences = append(sentences, fmt.Sprintf("Since the last change, %s gave up a seat.", left.names(subjectID)))
	}
	return sentences
}

func (s Story) settlementSentence() string {
	settled, who := s.Settled, cmp.Or(s.Via, "Your provider")
	owed := plural(settled.Owed, "seat")
	switch {
	case settled.TermNumber == 0:
		return fmt.Sprintf("%s waived the %s owed for the present term.", who, owed)
	case settled.As == Waived:
		return fmt.Sprintf("%s waived the %s owed for the term from %s to %s.",
			who, owed, settled.TermStartsOn, settled.TermEndsOn)
	}
	return fmt.Sprintf("%s marked the %s owed for the term from %s to %s as invoiced.",
		who, owed, settled.TermStartsOn, settled.TermEndsOn)
}

// followingPlanSentence tells of a plan whose seats follow use, whose own number is only the minimum.
func (s Story) followingPlanSentence(by string) string {
	billed := plural(max(s.Purchased, *s.PlanSeatsUsed), "seat")
	if s.Kind == TermStarted {
		return fmt.Sprintf("A new term of the %s plan began with %s, and the peak restarted.", s.Name, billed)
	}
	return fmt.Sprintf("The plan was set to %s%s, with %s now and a minimum of %d (%s).",
		s.Name, by, billed, s.Purchased, s.Note)
}

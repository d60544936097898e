package stripe

import (
	"fmt"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// Describe says what is wrong, and what to do about it in Stripe. It is for the host's keys and staff.
func Describe(problems ...seats.BillingProblem) string {
	sentences := make([]string, len(problems))
	for i, problem := range problems {
		sentences[i] = describe(problem)
	}
	return strings.Join(sentences, " ")
}

func describe(p seats.BillingProblem) string {
	what, sub := "the plan", p.SubscriptionID
	if p.AddOn != "" {
		what = fmt.Sprintf("the add-on %q", p.AddOn)
	}
	switch p.Kind {
	case seats.NoLongerNamed:
		return fmt.Sprintf("Subscription %s no longer names %s, which is kept because price %s is unlabelled or "+
			"metered. Give that price %s or %s, or %s=true.", sub, what, p.PriceID, planKey, addOnKey, ignoreKey)
	case seats.GivesNothing:
		return fmt.Sprintf("Subscription %s names this customer and gives nothing, because price %s is unlabelled "+
			"or metered. Give that price %s or %s, or %s=true.", sub, p.PriceID, planKey, addOnKey, ignoreKey)
	case seats.BadValue:
		return fmt.Sprintf("Price %s of subscription %s has %s %q, which must be %s. What it gives stays as it is.",
			p.PriceID, sub, p.Key, p.Value, valuesOf(p.Key))
	case seats.UnknownKey:
		return fmt.Sprintf("Price %s of subscription %s, or its product, has the key %q, which means nothing there "+
			"and is ignored. Correct it or remove it.", p.PriceID, sub, p.Key)
	case seats.HostGivesMore:
		return fmt.Sprintf("Subscription %s charges for %s again, with a quantity of %d. What you set in its place "+
			"has more seats, and stays. Cancel the subscription, or set the seats to %[3]d to follow it again.",
			sub, what, p.Quantity)
	case seats.NotApplied:
		return fmt.Sprintf("What subscription %s says of %s can't be applied, so that stays as it is. %s",
			sub, what, p.Reason)
	case seats.PlanAndAddOn:
		return fmt.Sprintf("Price %s of subscription %s has both %s and %s. Remove one.",
			p.PriceID, sub, planKey, addOnKey)
	case seats.TwoItems:
		return fmt.Sprintf("Subscription %s has two items for %s. Remove one, or give its price %s=true.",
			sub, what, ignoreKey)
	case seats.PaidTwice:
		return fmt.Sprintf("Subscriptions %s and %s both charge for %s, and only %[2]s counts. Cancel one.",
			p.OtherSubscriptionID, sub, what)
	case seats.VoidInvoice:
		return fmt.Sprintf("The first invoice of subscription %s is void, so its seats are not paid for. Collect the "+
			"payment or cancel it. To end this report, give the subscription %s=true.", sub, ignoreVoidKey)
	case seats.PaidForInDoubt:
		return fmt.Sprintf("The price or the quantity of %s was changed in subscription %s while the period was "+
			"billed for more seats than the quantity, so some may now be unpaid or paid for twice. Check its "+
			"prorations. The renewal ends this report, and so does seatwarden sync-stripe --send.", what, sub)
	case seats.CannotReadProducts:
		return lacksProducts
	case seats.CannotReadInvoices:
		return lacksInvoices
	case seats.QuantityHeld:
		return fmt.Sprintf("Subscription %s has a quantity of %d for %s, and %d is due. Nothing is sent until the two "+
			"agree, or seatwarden sync-stripe --send releases it.", sub, p.Quantity, what, p.Due)
	case seats.QuantityWaits:
		return fmt.Sprintf("Subscription %s has a quantity of %d for %s, and %d is due. That is sent once its pending "+
			"update has been paid for or has expired.", sub, p.Quantity, what, p.Due)
	case seats.QuantityRefused:
		return fmt.Sprintf("Subscription %s has a quantity of %d for %s, and Stripe has not taken the %d that is due "+
			"(%s). It is tried again.", sub, p.Quantity, what, p.Due, p.Reason)
	case seats.SettlementRefused:
		if p.Reason == "" {
			return fmt.Sprintf("The overage of subscription %s can't be settled by raising it to %d while it is past "+
				"due or under a schedule, or its collection is paused.", sub, p.Due)
		}
		return fmt.Sprintf("Stripe refused to settle the overage of subscription %s by raising it to %d (%s). "+
			"It is tried again every 3 days.", sub, p.Due, p.Reason)
	}
	return string(p.Kind)
}

func valuesOf(key string) string {
	switch key {
	case minSeatsKey, dormantKey, settleKey:
		return "a whole number"
	case seatControlKey, lowerKey:
		return "one of " + strings.Join(choices[key], ", ")
	}
	return "true or false"
}

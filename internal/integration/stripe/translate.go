package stripe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	api "github.com/stripe/stripe-go/v85"

	"github.com/seatwarden/seatwarden/internal/seats"
)

var states = map[api.SubscriptionStatus]seats.SubscriptionState{
	api.SubscriptionStatusIncomplete:        seats.SubscriptionUnstarted,
	api.SubscriptionStatusTrialing:          seats.SubscriptionOnTrial,
	api.SubscriptionStatusActive:            seats.SubscriptionPaid,
	api.SubscriptionStatusPastDue:           seats.SubscriptionOverdue,
	api.SubscriptionStatusUnpaid:            seats.SubscriptionLapsed,
	api.SubscriptionStatusPaused:            seats.SubscriptionLapsed,
	api.SubscriptionStatusCanceled:          seats.SubscriptionEnded,
	api.SubscriptionStatusIncompleteExpired: seats.SubscriptionEnded,
}

// longestMonth tells a period of a month or less from a longer one.
const longestMonth = 31 * seats.Day

func timeOf(unix int64) time.Time {
	if unix == 0 {
		return time.Time{}
	}
	return time.Unix(unix, 0).UTC()
}

// translate says what a subscription gives, and how it is paid for.
func translate(sub *api.Subscription) seats.Subscription {
	out := seats.Subscription{ID: sub.ID, GroupID: groupOf(sub.Metadata), CreatedAt: timeOf(sub.Created)}
	out.SubscriptionFacts = seats.SubscriptionFacts{
		State: states[sub.Status], Scheduled: sub.Schedule != nil, CollectionPaused: sub.PauseCollection != nil,
		ByInvoice: sub.CollectionMethod == api.SubscriptionCollectionMethodSendInvoice,
	}
	out.Charging = out.State != seats.SubscriptionEnded && out.State != seats.SubscriptionUnstarted &&
		sub.Status != api.SubscriptionStatusPaused
	out.IgnoresVoid, _ = strconv.ParseBool(strings.TrimSpace(sub.Metadata[ignoreVoidKey]))
	if out.State == seats.SubscriptionOnTrial {
		out.TrialEndsAt = timeOf(sub.TrialEnd)
	}
	if sub.PendingUpdate != nil {
		out.AwaitsPaymentUntil = timeOf(sub.PendingUpdate.ExpiresAt)
	}
	if invoice := sub.LatestInvoice; invoice != nil {
		out.LacksInvoices, out.PaymentURL = invoice.Object == "", paymentURL(invoice)
		out.InvoiceVoid = invoice.Status == api.InvoiceStatusVoid &&
			invoice.BillingReason == api.InvoiceBillingReasonSubscriptionCreate
	}
	addItems(&out, sub)
	return out
}

func paymentURL(invoice *api.Invoice) string {
	if invoice == nil || invoice.Status != api.InvoiceStatusOpen || !seats.IsWebURL(invoice.HostedInvoiceURL) {
		return ""
	}
	return invoice.HostedInvoiceURL
}

// candidate is an item whose price says that it gives the plan or an add-on.
type candidate struct {
	seats.SubscriptionItem
	price *priceReader
}

func (c candidate) labelsItself() bool { return c.price.labelsItself() }

// addItems sorts a subscription's items into those that give something, and those that are unclear.
func addItems(out *seats.Subscription, sub *api.Subscription) {
	var candidates []candidate
	for _, item := range sub.Items.Data {
		price := &priceReader{Price: cmp.Or(item.Price, &api.Price{})}
		metered := price.Recurring != nil && price.Recurring.UsageType == api.PriceRecurringUsageTypeMetered
		for _, key := range price.unknownKeys() {
			unknown := seats.BillingProblem{Kind: seats.UnknownKey, SubscriptionID: sub.ID, PriceID: price.ID, Key: key}
			out.UnknownKeys = append(out.UnknownKeys, unknown)
		}
		ignored, _ := strconv.ParseBool(price.text(ignoreKey))
		switch plan, addOn := price.text(planKey), price.text(addOnKey); {
		case ignored:
		case metered || plan == "" && addOn == "":
			out.Unlabelled = append(out.Unlabelled, price.ID)
		default:
			if plan != "" && addOn != "" {
				price.fault = &seats.BillingProblem{Kind: seats.PlanAndAddOn, PriceID: price.ID}
			}
			candidates = append(candidates, candidate{itemOf(sub, item, price), price})
		}
	}
	for i, it := range candidates {
		rivals := slices.DeleteFunc(slices.Delete(slices.Clone(candidates), i, i+1), func(other candidate) bool {
			return other.AddOn != it.AddOn || it.labelsItself() && !other.labelsItself()
		})
		switch {
		case !it.labelsItself() && slices.ContainsFunc(rivals, candidate.labelsItself):
			// Such as a flat fee, of the same product as the seats.
		case it.price.fault != nil:
			it.price.fault.SubscriptionID = sub.ID
			out.NotUnderstood = append(out.NotUnderstood, *it.price.fault)
		case len(rivals) > 0:
			twice := seats.BillingProblem{Kind: seats.TwoItems, SubscriptionID: sub.ID, AddOn: it.AddOn}
			out.NotUnderstood = append(out.NotUnderstood, twice)
		default:
			out.Items = append(out.Items, it.SubscriptionItem)
		}
	}
}

func itemOf(sub *api.Subscription, item *api.SubscriptionItem, price *priceReader) seats.SubscriptionItem {
	it := seats.SubscriptionItem{ItemFacts: seats.ItemFacts{
		AddOn: price.text(addOnKey), ID: item.ID, PriceID: price.ID, Quantity: int(item.Quantity),
		PeriodStart: timeOf(item.CurrentPeriodStart), PeriodEnd: timeOf(item.CurrentPeriodEnd),
		LowersAtOnce: price.choice(lowerKey) == "now", InvoicesSeats: price.flag(invoiceSeatsKey).Value,
	}}
	it.InvoicesLate = sub.PendingInvoiceItemInterval == nil && isLongerThanAMonth(price.Recurring)
	if sub.PendingUpdate != nil {
		for _, pending := range sub.PendingUpdate.SubscriptionItems {
			if pending.ID == item.ID && pending.Quantity != item.Quantity {
				it.AwaitedQuantity = int(pending.Quantity)
			}
		}
	}
	if it.AddOn == "" {
		it.Plan, it.SettleEveryMonths = planOf(price), price.number(settleKey).Value
		it.Says = seats.OptionalFields{SelfServe: it.Plan.SelfServe.Set, Dormancy: it.Plan.DormantAfterDays.Set}
	} else {
		it.Purchase = purchaseOf(item, price)
		it.Says = seats.OptionalFields{Name: it.Purchase.Name != "", Family: it.Purchase.Family.Set}
	}
	it.UsesProduct = price.usesProduct
	return it
}

func isLongerThanAMonth(every *api.PriceRecurring) bool {
	if every == nil {
		return false
	}
	unit := map[api.PriceRecurringInterval]time.Duration{
		api.PriceRecurringIntervalDay: seats.Day, api.PriceRecurringIntervalWeek: 7 * seats.Day,
		api.PriceRecurringIntervalMonth: longestMonth, api.PriceRecurringIntervalYear: 12 * longestMonth,
	}[every.Interval]
	return unit*time.Duration(every.IntervalCount) > longestMonth
}

func planOf(price *priceReader) *seats.PlanInput {
	plan := &seats.PlanInput{
		Name: price.text(planKey), SeatControl: seats.SeatControl(price.choice(seatControlKey)),
		SelfServe: price.flag(selfServeKey),
	}
	if plan.SeatControl == seats.FollowUse {
		// Stripe's quantity is ours, and taking it for the minimum would keep the bill from ever falling.
		plan.Seats = price.number(minSeatsKey).Or(1)
	}
	if days := price.number(dormantKey); days.Value > 0 {
		plan.DormantAfterDays = seats.Given(&days.Value)
	} else {
		plan.DormantAfterDays.Set = days.Set || plan.SeatControl == seats.BlockOverages
	}
	return plan
}

func purchaseOf(item *api.SubscriptionItem, price *priceReader) *seats.PurchaseInput {
	purchase := &seats.PurchaseInput{AddOn: price.text(addOnKey), Name: price.text(nameKey), Xid: seats.Given(item.ID)}
	family := price.text(familyKey)
	if family != "" {
		purchase.Family = seats.Given(family)
	}
	// Of a family, none is automatic for merely being listed first, and one that asks to be gives way to another
	// that already is.
	if !price.flag(autoAssignKey).Or(family == "") {
		purchase.AutoAssign = seats.Given(false)
	}
	return purchase
}

package seats

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// subscriber is acme with a monthly subscription, which the billing job has just followed.
type subscriber struct {
	*acme
	sub Subscription
}

func newSubscriber(t testingT, control SeatControl, quantity int) *subscriber {
	g := &subscriber{acme: newAcme(t)}
	g.Provider = Provider{Name: "Provider", Pause: time.Minute}
	g.sub = Subscription{ID: "sub_1", GroupID: "acme", CreatedAt: g.Now, Items: []SubscriptionItem{{
		ItemFacts: ItemFacts{Quantity: quantity, PeriodStart: g.Now, PeriodEnd: g.Now.AddDate(0, 1, 0)},
		Plan:      &PlanInput{Name: "Pro", Seats: 1, SeatControl: control, SelfServe: Given(true)},
	}}}
	g.sub.State = SubscriptionPaid
	g.followReport(g.read())
	return g
}

func (g *subscriber) read() ProviderReport {
	b := g.Root.Billing
	return ProviderReport{Heard: b.Heard, Recorded: b.Recorded, AskedAt: g.Now, Subscriptions: []Subscription{g.sub}}
}

func (g *subscriber) followReport(report ProviderReport) bool {
	followed, err := g.MatchProvider(report)
	g.must(err)
	return followed
}

// ask has ana begin to change the total, with an hour for the provider's answer.
func (g *subscriber) ask(total int) {
	_, err := g.BeginResize(g.as("ana", g.top), "", total, nil, g.Now.Add(time.Hour))
	g.must(err)
}

func TestWhenTheBillingJobRunsNext(t *testing.T) {
	const never = -1
	for name, test := range map[string]struct {
		control SeatControl
		happens func(*subscriber)
		after   time.Duration
	}{
		"nothing happens":         {FollowUse, func(*subscriber) {}, never},
		"people join":             {FollowUse, func(g *subscriber) { g.useSeats(3) }, time.Minute},
		"they join a fixed total": {AllowOverages, func(g *subscriber) { g.useSeats(3) }, never},
		"they join while a quantity is on its way": {FollowUse, func(g *subscriber) {
			g.useSeats(2)
			g.BeginDueResize(true, g.Now.Add(time.Hour))
			g.useSeats(3)
			g.must(g.AssumeAccepted())
		}, time.Minute},
		"two reads overlap": {BlockOverages, func(g *subscriber) {
			report := g.read()
			g.followReport(report)
			g.followReport(report)
		}, 0},
		"an event comes during a read": {BlockOverages, func(g *subscriber) {
			report := g.read()
			g.HearFromProvider()
			g.followReport(report)
		}, 0},
		"an event comes during a payment": {BlockOverages, func(g *subscriber) {
			g.ask(8)
			g.HearFromProvider()
			g.followReport(g.read())
		}, time.Hour},
	} {
		g, want := newSubscriber(t, test.control, 1), time.Time{}
		test.happens(g)
		if test.after != never {
			want = g.Now.Add(test.after)
		}
		wantEqual(t, name, g.Root.Billing.SyncAt, want)
	}
}

func TestWhatWasReadBeforeAPaymentDoesNotUndoIt(t *testing.T) {
	g := newSubscriber(t, BlockOverages, 1)
	stale := g.read()
	g.ask(8)
	g.must(g.AssumeAccepted())
	wantEqual(t, "whether it was followed", g.followReport(stale), false)
	wantEqual(t, "the seats", g.Root.Plan.Seats, 8)
}

func TestAStepWithMoneyStartsFromWhatThePeriodIsBilledFor(t *testing.T) {
	lowered := BilledItem{ItemFacts: ItemFacts{Quantity: 5}, PaidFor: 10, Lowering: &Lowering{From: 10, To: 5}}
	fallen := BilledItem{ItemFacts: ItemFacts{Quantity: 5}, PaidFor: 10}
	overdue := fallen
	overdue.State = SubscriptionOverdue
	for _, test := range []struct {
		item   BilledItem
		resize Resize
		want   string
	}{
		{lowered, Resize{Total: 3, AtRenewal: true}, "[{5 3 AT_RENEWAL}]"},
		{lowered, Resize{Total: 5, AtRenewal: true}, "[]"},
		{lowered, Resize{Total: 10}, "[{5 10 ALREADY_PAID}]"},
		{lowered, Resize{Total: 12}, "[{5 10 ALREADY_PAID} {10 12 CHARGED_NOW}]"},
		{lowered, Resize{Total: 5}, "[{5 10 ALREADY_PAID} {10 5 CREDITED}]"},
		{fallen, Resize{Total: 7, Cause: UseChanged}, "[{5 7 ALREADY_PAID}]"},
		{overdue, Resize{Total: 4, Cause: UseChanged}, "[{5 4 NO_CREDIT}]"},
		{overdue, Resize{Total: 11, Cause: UseChanged}, "[{5 10 ALREADY_PAID} {10 11 NEXT_INVOICE}]"},
	} {
		wantEqual(t, "the steps", fmt.Sprint(test.item.stepsTo(test.resize)), test.want)
	}
}

func TestWhoJoinsWhileAQuantityIsOnItsWayIsToldWithTheNext(t *testing.T) {
	g := newSubscriber(t, FollowUse, 1)
	g.useSeats(turnoverNamed + 11)
	g.BeginDueResize(true, g.Now.Add(time.Hour))
	g.join(g.top, g.Roles.Owner(), "late", "")
	g.must(g.AssumeAccepted())
	g.BeginDueResize(true, g.Now.Add(time.Hour))
	g.must(g.AssumeAccepted())
	sent := where(g.Events, func(e Event) bool { return e.Kind == QuantitySent })
	wantEqual(t, "who joined", fmt.Sprint(sent[0].Sent.Joined, len(sent[0].Users), sent[1].Sent.Joined), "60 50 1")
}

func TestNobodyIsToldTwiceWithOneQuantity(t *testing.T) {
	var turnover Turnover
	for _, step := range []struct {
		id     string
		joined bool
	}{{"bo", true}, {"bo", true}, {"cy", false}, {"cy", false}, {"di", true}, {"di", true}, {"di", false}} {
		turnover.note(step.id, step.joined)
	}
	wantEqual(t, "who joined and left", fmt.Sprint(turnover), "{{[bo] 0} {[cy] 0}}")
}

func TestSettlementDatesKeepToTheEndOfAMonthAndInsideThePeriod(t *testing.T) {
	start := time.Date(2030, time.August, 31, 9, 0, 0, 0, time.UTC)
	it := BilledItem{ItemFacts: ItemFacts{PeriodStart: start, PeriodEnd: start.AddDate(1, 0, 0), SettleEveryMonths: 3}}
	var dates []Date
	for it.planSettlement(start); !it.SettleAt.IsZero(); it.planSettlement(it.SettleAt) {
		dates = append(dates, DateOf(it.SettleAt))
	}
	wantEqual(t, "the dates", fmt.Sprint(dates), "[2030-11-30 2031-02-28 2031-05-31]")
}

func TestAPlanIsToldAsBillableFromARoleThatTakesASeat(t *testing.T) {
	g := newAcme(t)
	g.Roles = &Roles{List: slices.Clone(testRoles.List)}
	g.Roles.List[Guest-1].Free = true
	g.must(g.SetPlan(g.host(), PlanInput{Name: "Pro", Seats: 5, BillableFrom: Guest}))
	wantEqual(t, "the terms", *g.Events[len(g.Events)-1].Terms,
		Terms{SeatControl: BlockOverages, BillableFrom: "Planner"})
}

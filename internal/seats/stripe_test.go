package seats

import (
	"testing"
	"time"
)

// newSubscriber has a plan that Stripe bills for, and a Stripe job that has just finished.
func newSubscriber(t testingT, control SeatControl) *acme {
	g := newAcme(t)
	g.StripePause = time.Minute
	plan := PlanInput{Name: "Pro", Seats: 1, SeatControl: control, SelfServe: Given(true)}
	_, err := g.FollowStripe(g.host(), StripeOrder{Plan: &plan, Items: []StripeItem{{SubscriptionID: "sub_1"}}})
	g.must(err)
	g.FinishStripe(StripeRun{Quantity: 1})
	return g
}

func TestWhenTheStripeJobRunsNext(t *testing.T) {
	const never = -1
	for name, test := range map[string]struct {
		control SeatControl
		happens func(*acme)
		after   time.Duration
	}{
		"nothing happens":         {FollowUse, func(*acme) {}, never},
		"people join":             {FollowUse, func(g *acme) { g.useSeats(3) }, time.Minute},
		"they join a fixed total": {AllowOverages, func(g *acme) { g.useSeats(3) }, never},
		"they join during a run": {FollowUse, func(g *acme) {
			g.useSeats(3)
			g.FinishStripe(StripeRun{Quantity: 2, Sent: true})
		}, time.Minute},
		"two runs overlap": {BlockOverages, func(g *acme) {
			_, _ = g.FollowStripe(g.host(), StripeOrder{Recorded: g.Root.Stripe.Recorded - 1})
			g.FinishStripe(StripeRun{Quantity: 1})
		}, 0},
		"an event comes during a run": {BlockOverages, func(g *acme) {
			g.HearFromStripe(g.Now)
			g.FinishStripe(StripeRun{Quantity: 1})
		}, 0},
	} {
		g, want := newSubscriber(t, test.control), time.Time{}
		test.happens(g)
		if test.after != never {
			want = g.Now.Add(test.after)
		}
		wantEqual(t, name, g.Root.Stripe.SyncAt, want)
	}
}

func TestWhatWasFetchedBeforeAPaymentDoesNotUndoIt(t *testing.T) {
	g := newSubscriber(t, BlockOverages)
	fetched := StripeOrder{Recorded: g.Root.Stripe.Recorded, Plan: &PlanInput{Name: "Pro", Seats: 1}}
	g.must(g.RecordPaid(Caller{UserID: "ana"}, "", 8))
	followed, err := g.FollowStripe(g.host(), fetched)
	g.must(err)
	wantEqual(t, "whether it was followed", followed, false)
	wantEqual(t, "the seats", g.Root.Plan.Seats, 8)
}

package billing

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func TestAKeyThatAPriceLacksComesFromItsProduct(t *testing.T) {
	s := newShop(t)
	product := prepaid(0, "seat_control", "ALLOW_OVERAGES").Price
	id := s.start(subscription{}, stripetest.Item{Product: product, Quantity: 5},
		stripetest.Item{Product: product, Metered: true},
		stripetest.Item{Product: product, Price: chat(0).Price, Quantity: 2})
	const bought = "plan { name seats seatControl } addOnPurchases { quantity } billingProblem"
	s.want(bought, `{"plan": {"name": "Pro", "seats": 5, "seatControl": "ALLOW_OVERAGES"},
		"addOnPurchases": [{"quantity": 2}], "billingProblem": null}`)

	// A price that names the plan itself beats a flat fee of the same product.
	s.change(id, func(sub *subscription) {
		sub.Items = append(sub.Items,
			stripetest.Item{Product: product, Price: item(0, "plan", "Max").Price, Quantity: 9})
	})
	s.want(bought, `{"plan": {"name": "Max", "seats": 9, "seatControl": "ALLOW_OVERAGES"},
		"addOnPurchases": [{"quantity": 2}], "billingProblem": null}`)

	s.stripe.Deny("rak_product_read")
	s.change(id, func(*subscription) {})
	s.want("plan { seatControl }", `{"plan": {"seatControl": "ALLOW_OVERAGES"}}`)
	s.wantProblem("may not read products")
}

func TestWhatIsNoLongerNamedIsKeptWhileAnItemIsUnclear(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5), chat(2))
	metered := prepaid(0)
	metered.Metered = true
	for problem, unclear := range map[string][]stripetest.Item{
		"no longer names the plan":                          {item(5, "plna", "Pro")},
		`no longer names the add-on "chat"`:                 {metered},
		`has seatwarden_seat_control "FOLLOW", which must`:  {prepaid(7, "seat_control", "FOLLOW")},
		`has seatwarden_lower "soon", which must be one of`: {prepaid(7, "lower", "soon")},
		"has both seatwarden_plan and seatwarden_add_on":    {prepaid(7, "add_on", "chat")},
		"has two items for the plan":                        {prepaid(7), prepaid(8)},
	} {
		s.change(id, func(sub *subscription) { sub.Items = unclear })
		s.wantProblem(problem)
		s.want("plan { seats }", `{"plan": {"seats": 5}}`)
		apitest.Equal(t, s.check(nil)+" "+s.check("chat"), "OK OK")
	}
	s.ana.Refused("FORBIDDEN", "updateSeats", total(9))
	for _, step := range []struct{ status, reason string }{
		{"unpaid", "PURCHASE_INACTIVE"}, {"active", "OK"}, {"canceled", "PURCHASE_INACTIVE"},
	} {
		s.change(id, func(sub *subscription) { sub.Status = step.status })
		apitest.Equal(t, s.check(nil)+" "+s.check("chat"), step.reason+" "+step.reason)
	}
	s.wantProblem("")
}

func TestATrialThatConvertsToAnUnlabelledPriceLocksNobodyOut(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{Status: "trialing", TrialEnd: s.Clock.Now().Add(day)}, prepaid(5))
	s.change(id, func(sub *subscription) { sub.Status, sub.Items[0].Price = "active", nil })
	s.pass(3 * day)
	apitest.Equal(t, s.check(nil), "OK")
}

func TestASubscriptionThatGivesNothingIsAProblemUnlessItIsUnrelated(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, item(1))
	s.wantProblem("names this customer and gives nothing")
	contains(t, s.Host.Fetch("GET", "/metrics", "").Text, "seatwarden_billing_problems 1")
	apitest.Want(t, s.ana.Group("acme", "billingProblem"), `{"billingProblem": null}`)
	s.wantTold("Something about the subscription was reported to your provider to look at.")

	s.change(id, func(sub *subscription) { sub.Items = []stripetest.Item{item(1, "ignore", "true"), chat(1)} })
	s.change(id, func(sub *subscription) { sub.Items = sub.Items[:1] })
	apitest.Equal(t, s.check("chat"), "PURCHASE_INACTIVE")
	s.wantProblem("")
}

func (s *shop) wantHolders(count string) {
	s.t.Helper()
	s.Host.Settle("acme")
	s.want("addOnPurchases { assigned active }", `{"addOnPurchases": [{"assigned": `+count+`, "active": true}]}`)
}

// withHolders has three people who were given a seat of chat by hand, and so would not get it again by themselves.
func (s *shop) withHolders() {
	s.t.Helper()
	s.Host.Mutate("updateAddOnPolicy", V{"groupId": "acme", "addOn": "chat", "autoAssign": false}, "name")
	s.Host.Add("acme", "GUEST", "bo", "cy")
	s.Host.Mutate("assignSeats", V{"groupId": "acme", "addOn": "chat", "userIds": []string{"ana", "bo", "cy"}}, "name")
}

func TestHoldersGetTheirSeatsBackWhenAnAddOnOfItsOwnIsPaidFor(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, prepaid(5))
	id := s.start(subscription{}, chat(3))
	s.withHolders()
	s.change(id, func(sub *subscription) { sub.Status = "unpaid" })
	apitest.Equal(t, s.check(nil)+" "+s.check("chat"), "OK PURCHASE_INACTIVE")
	s.stripe.Pay(id)
	s.deliver()
	s.wantHolders("3")
}

func TestPaidBeatsTrialAndTwoPaidAreAProblem(t *testing.T) {
	s := newShop(t)
	old := s.start(subscription{}, prepaid(10), chat(3))
	s.withHolders()
	trial := s.start(subscription{Status: "trialing", TrialEnd: s.Clock.Now().Add(14 * day)}, prepaid(1), chat(1))
	s.want("plan { seats trialEndsOn } billingProblem",
		`{"plan": {"seats": 10, "trialEndsOn": null}, "billingProblem": null}`)
	s.wantHolders("3")

	s.change(trial, func(sub *subscription) { sub.Status = "active" })
	s.wantProblem("Subscriptions sub_0001 and sub_0002 both charge for the plan, and only sub_0002 counts.")
	s.change(old, func(sub *subscription) { sub.Status = "canceled" })
	s.wantProblem("")
}

func TestAVoidFirstInvoiceIsReportedAndEndsNothing(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	s.stripe.Void(id)
	s.Clock.Advance(day)
	apitest.Until(t, "the daily pass has noticed", func() bool {
		return s.Host.Group("acme", "billingProblem").Get("billingProblem").Str != ""
	})
	s.ana.Mutate("updateSeats", total(6), "id")
	s.deliver()
	s.wantProblem("The first invoice of subscription sub_0001 is void")
	apitest.Equal(t, s.check(nil), "OK")
	s.change(id, func(sub *subscription) { sub.Metadata = stripetest.Metadata{"seatwarden_ignore_void": "true"} })
	s.wantProblem("")
}

func TestAFailedPaymentShowsWithAWayToPay(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{}, prepaid(5))
	want := func(overdue, page, callout string) {
		t.Helper()
		s.deliver()
		shown := s.ana.Group("acme", "plan { overdue paymentUrl } callouts { feature visible }")
		apitest.Want(t, shown.Get("plan"), `{"overdue": `+overdue+`, "paymentUrl": `+page+`}`)
		apitest.Equal(t, shown.Get("callouts.#(visible==true).feature").Str, callout)
	}
	s.stripe.UseCard(stripetest.Declined)
	s.pass(31*day + day/24)
	page := `"` + s.stripe.URL + `/pay/in_2"`
	want("true", page, "PAYMENT_OVERDUE")
	s.wantTold("A payment has failed or is late. Access goes on.")
	s.setStatus(id, "unpaid")
	want("false", page, "PLAN_INACTIVE")
	s.stripe.Pay(id)
	want("false", "null", "")
}

func TestAnItemBeyondThoseThatASubscriptionComesWithIsRead(t *testing.T) {
	s := newShop(t)
	s.start(subscription{}, append(slices.Repeat([]stripetest.Item{item(1, "ignore", "true")}, 11), prepaid(5))...)
	s.wantSeats(5, nil)
}

func TestAnItemThatTheRulesRefuseIsAProblemAndLocksNobodyOut(t *testing.T) {
	t.Parallel()
	inFamily := func(addOn string) stripetest.Item { return item(1, "add_on", addOn, "family", "ai") }
	for name, test := range map[string]struct {
		items   []stripetest.Item
		problem string
	}{
		"dormancy with blocked overages": {
			[]stripetest.Item{prepaid(5, "dormant_after_days", "30"), chat(1), item(1, "add_on", "code")}, "the plan",
		},
		"a name that is too long": {
			[]stripetest.Item{prepaid(5), chat(1), item(1, "add_on", "code", "name", strings.Repeat("x", 400))},
			`the add-on "code"`,
		},
		"a family of which someone holds two": {
			[]stripetest.Item{prepaid(5), inFamily("chat"), inFamily("code")}, `the add-on "chat"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			items := []stripetest.Item{prepaid(5), chat(1), item(1, "add_on", "code", "auto_assign", "false")}
			id := s.start(subscription{Status: "trialing", TrialEnd: s.Clock.Now().Add(day)}, items...)
			s.Host.Mutate("assignSeats", ofAcme(V{"addOn": "code", "userIds": []string{"ana"}}), "name")
			s.Host.Settle("acme")
			s.change(id, func(sub *subscription) {
				for i := range sub.Items {
					sub.Items[i].Price = test.items[i].Price
				}
				sub.Status = "active"
			})
			s.pass(3 * day)
			apitest.Equal(t, s.check(nil)+" "+s.check("chat")+" "+s.check("code"), "OK OK OK")
			s.wantProblem("What subscription sub_0001 says of " + test.problem + " can't be applied")

			s.change(id, func(sub *subscription) {
				sub.Items[0].Price, sub.Items[1].Price, sub.Items[2].Price = prepaid(5).Price, chat(1).Price,
					item(1, "add_on", "code").Price
			})
			s.wantProblem("")
		})
	}
}

func TestAMistypedKeyIsReportedAndThePayerGetsTheirSeats(t *testing.T) {
	t.Parallel()
	onProduct := prepaid(5)
	onProduct.Product = stripetest.Metadata{"Seatwarden_lower": "now"}
	for key, items := range map[string][]stripetest.Item{
		"seatwarden_seat_contol": {prepaid(5, "seat_contol", "FOLLOW_USE")},
		"seatwarden_addon":       {prepaid(5), item(2, "addon", "chat")},
		"Seatwarden_lower":       {onProduct},
	} {
		t.Run(key, func(t *testing.T) {
			s := newShop(t)
			id := s.start(subscription{}, items...)
			s.wantSeats(5, nil)
			s.wantProblem(`has the key "` + key + `"`)
			s.change(id, func(sub *subscription) { sub.Items = []stripetest.Item{prepaid(5)} })
			s.wantProblem("")
		})
	}
}

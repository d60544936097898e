package model

import (
	"net/http"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// stripeMove is something that happens to a customer's subscription in Stripe.
const stripeMove = "Stripe"

func init() {
	otherWays[stripeMove] = (*world).changeInStripe
	moves = append(moves, move{stripeMove, 4, false, "", func(w *world) V {
		return V{
			"groupId":  pick(w, "acme", "acme", "rival"),
			"change":   pick(w, "quantity", "quantity", "price", "status", "status", "hand over", "cancel"),
			"status":   pick(w, "active", "active", "past_due", "unpaid"),
			"control":  pick(w, "BLOCK_OVERAGES", "BLOCK_OVERAGES", "ALLOW_OVERAGES", "FOLLOW_USE"),
			"lower":    pick(w, "now", ""),
			"card":     pick(w, stripetest.Works, stripetest.Works, stripetest.Works, stripetest.Declined),
			"quantity": 1 + w.IntN(9), "item": w.IntN(2),
		}
	}})
}

// changeInStripe changes the customer's subscription, or starts one if they have none.
func (w *world) changeInStripe(in V) bool {
	defer w.deliverStripesEvents()
	w.stripeTurn.Lock()
	defer w.stripeTurn.Unlock()
	w.stripe.UseCard(in["card"].(stripetest.Card))
	top, quantity := in["groupId"].(string), in["quantity"].(int)
	price := stripetest.Metadata{
		"seatwarden_plan": "Premium", "seatwarden_self_serve": "true",
		"seatwarden_seat_control": in["control"].(string), "seatwarden_lower": in["lower"].(string),
	}
	if w.subscriptions[top] == "" {
		w.subscriptions[top] = w.stripe.Subscribe(stripetest.Subscription{
			Group: top, Status: "active", Items: []stripetest.Item{
				{Price: price, Quantity: quantity},
				{Price: stripetest.Metadata{"seatwarden_add_on": apitest.AddOn}, Quantity: 2},
			},
		})
		return true
	}
	w.stripe.Change(w.subscriptions[top], func(sub *stripetest.Subscription) {
		switch in["change"] {
		case "quantity":
			sub.Items[in["item"].(int)].Quantity = quantity
		case "price":
			sub.Items[0].Price, sub.Items[0].PriceID = price, "price_"+price["seatwarden_seat_control"]
		case "status":
			sub.Status = in["status"].(string)
		case "hand over":
			sub.Group, w.subscriptions[top] = "", ""
		case "cancel":
			sub.Status, w.subscriptions[top] = "canceled", ""
		}
	})
	return true
}

// deliverStripesEvents sends those that are new, and reports whether there were any.
func (w *world) deliverStripesEvents() bool {
	w.stripeTurn.Lock()
	defer w.stripeTurn.Unlock()
	events := w.stripe.Events()[w.delivered:]
	for _, event := range events {
		if status, err := event.Send(w.Host.HTTP, w.URL, stripetest.WebhookSecret); status != http.StatusOK {
			w.t.Errorf("an event of Stripe's got %d, %v", status, err)
		}
	}
	w.delivered += len(events)
	return len(events) > 0
}

// awaitStripe returns once neither side has anything to tell the other.
func (w *world) awaitStripe() {
	apitest.Until(w.t, "billing is at rest", func() bool {
		due := w.sql.Number(`SELECT count(*) FROM jobs WHERE kind = 'SYNC_STRIPE' AND run_at <= $1`, w.Clock.Now())
		return due == 0 && !w.deliverStripesEvents()
	})
}

// subscription checks that a customer has what their subscription gives.
func (c checker) subscription(top string) {
	if c.subscriptions[top] == "" {
		return
	}
	sub := c.stripe.Get(c.subscriptions[top])
	if sub.Status == "unpaid" {
		return
	}
	plan, addOn := c.state.Get("plan"), c.state.Get(`addOnPurchases.#(addOn=="`+apitest.AddOn+`")`)
	control := sub.Items[0].Price["seatwarden_seat_control"]
	c.must(plan.Get("active").Bool() && addOn.Get("active").Bool() && plan.Get("seatControl").Str == control,
		"a running subscription gives its plan and its add-on")
	renewing := addOn.Get("renewal.quantity")
	if !renewing.Exists() {
		renewing = addOn.Get("quantity")
	}
	c.must(int(renewing.Int()) == sub.Items[1].Quantity, "an add-on renews with Stripe's quantity")
	// A quantity that follows use is sent only after a pause.
	if control != "FOLLOW_USE" {
		c.must(number(plan, "seats") >= sub.Items[0].Quantity, "a customer has the seats that Stripe renews")
		c.must(number(plan, "seats") <= c.stripe.SeatsBilled(sub.ID, 0) || c.state.Get("billingProblem").Str != "",
			"no seat is held unpaid without a report")
	}
}

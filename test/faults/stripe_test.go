package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// payers are two customers whom Stripe bills. The owner of prepaid buys seats and gives them back, and people
// come and go in growing, whose quantity follows use.
type payers struct {
	stripe               *stripetest.Account
	prepaidID, growingID string
	// total is prepaid's last acknowledged one, most its highest, and rises how often that has risen.
	total, most, rises int
	// purchases keeps within the rate at which a customer may ask Stripe.
	purchases rate.Sometimes
	present   [8]bool
	delivered int
}

func payingUser(i int) string { return fmt.Sprint("paying-", i) }

func newPayers(ctx context.Context, c *cluster, host *apitest.Client, account *stripetest.Account) *payers {
	p := &payers{stripe: account, total: 5, most: 5, purchases: rate.Sometimes{Interval: time.Second}}
	for i := range p.present {
		host.Users(payingUser(i))
	}
	subscribe := func(group, control string, quantity int) string {
		host.NewGroup(group, "ana")
		price := stripetest.Metadata{
			"seatwarden_plan": "Pro", "seatwarden_self_serve": "true", "seatwarden_seat_control": control,
		}
		id := account.Subscribe(stripetest.Subscription{
			Group: group, Status: "active", Items: []stripetest.Item{{Price: price, Quantity: quantity}},
		})
		p.deliver(ctx, c)
		apitest.Until(c.t, group+" has its plan", func() bool {
			return host.Group(group, "plan { active }").Get("plan.active").Bool()
		})
		return id
	}
	p.prepaidID, p.growingID = subscribe("prepaid", "BLOCK_OVERAGES", p.total), subscribe("growing", "FOLLOW_USE", 1)
	updates := 0
	account.Fail(func(r *http.Request) stripetest.Fault {
		if r.Method == http.MethodPost {
			if updates++; updates%7 == 0 {
				return stripetest.DropsAfter
			}
		}
		return stripetest.NoFault
	})
	return p
}

// deliver sends each new event until a node takes it, as Stripe does.
func (p *payers) deliver(ctx context.Context, c *cluster) {
	for _, event := range p.stripe.Events()[p.delivered:] {
		c.anyNode(ctx, func(host *apitest.Client) bool {
			status, _ := event.Send(host.HTTP, host.URL, stripetest.WebhookSecret)
			return status == http.StatusOK
		})
		p.delivered++
	}
}

func (p *payers) step(ctx context.Context, c *cluster, random *rand.Rand) {
	i, name := random.IntN(len(p.present)), "inviteMembers"
	if p.present[i] = !p.present[i]; !p.present[i] {
		name = "removeMembers"
	}
	c.mutateAs(ctx, "", name, V{"groupId": "growing", "userIds": payingUser(i)})
	p.purchases.Do(func() {
		if p.total = p.most - 3 + random.IntN(7); p.total > p.most {
			p.most, p.rises = p.total, p.rises+1
		}
		c.mutateAs(ctx, c.tokenOf(ctx, "ana"), "updateSeats", V{"groupId": "prepaid", "seats": p.total})
	})
	p.deliver(ctx, c)
}

// check wants both sides to agree, each seat paid for once, and each change of a quantity in the log once.
func (p *payers) check(ctx context.Context, c *cluster) {
	c.t.Helper()
	used := 1
	for _, present := range p.present {
		if present {
			used++
		}
	}
	database := apitest.NewSession(c.t, c.db.primary.URL())
	apitest.Until(c.t, "billing is at rest", func() bool {
		p.deliver(ctx, c)
		return database.Number(`SELECT count(*) FROM jobs WHERE kind = 'SYNC_STRIPE' AND run_at < $1`,
			time.Now().Add(24*time.Hour)) == 0
	})
	want := func(group, id string, seats, quantity int) {
		c.t.Helper()
		ours := c.send(ctx, `query($id: ID!) { group(id: $id) { billingProblem seatUsage { purchased } } }`,
			V{"id": group})
		apitest.Want(c.t, ours.Get("data.group"),
			fmt.Sprintf(`{"billingProblem": null, "seatUsage": {"purchased": %d}}`, seats))
		apitest.Equal(c.t, p.stripe.Get(id).Items[0].Quantity, quantity)
		apitest.Equal(c.t, p.stripe.SeatsBilled(id, 0), seats)
	}
	want("prepaid", p.prepaidID, p.most, p.total)
	want("growing", p.growingID, used, used)
	updates, charges := p.stripe.Updates(), 0
	for _, update := range updates {
		if update.Charged != 0 {
			charges++
		}
	}
	apitest.Equal(c.t, charges, p.rises)
	logged := database.Number(`SELECT count(*) FROM events WHERE kind = 'billing.quantity_sent'`)
	apitest.Equal(c.t, int(logged), len(updates))
	c.t.Logf("%d quantities sent to Stripe, %d of them charged at once", len(updates), charges)
}

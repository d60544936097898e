package billing

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// Try more with: go test ./test/billing -run Histor -seeds 20
var seeds = flag.Uint64("seeds", 2, "how many random histories to run")

// history is a real process, two customers, and an account whose events and answers go astray.
type history struct {
	*rand.Rand
	t        *testing.T
	stripe   *stripetest.Account
	settings []string
	server   *apitest.Process
	host     *apitest.Client
	// current is each customer's newest subscription.
	current map[string]string
	// asked counts the owner's wishes for each total, however often each was sent.
	asked map[int]int
	// heard is how many events have been delivered or dropped.
	heard int
}

var plans = map[string]stripetest.Item{"growing": growing(9), "prepaid": prepaid(9)}

func TestAfterAnyHistoryBothSidesAgreeAndNobodyPaidTwice(t *testing.T) {
	t.Parallel()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			database := pgtest.NewDatabase(t)
			h := &history{
				Rand: rand.New(rand.NewPCG(seed, 1)), t: t, stripe: stripetest.Start(t, time.Now),
				current: map[string]string{}, asked: map[int]int{},
			}
			h.settings = append(h.stripe.Flags(), "--database-url="+database, "--service-key="+apitest.ServiceKey,
				"--log-level=error", "--stripe-pause=50ms", "--stripe-timeout=300ms")
			h.start()
			h.host.Users(apitest.Numbered("u", 8)...)
			for _, group := range []string{"growing", "prepaid"} {
				h.host.NewGroup(group, "ana")
				h.subscribe(group)
			}
			h.agree()

			faults := rand.New(rand.NewPCG(seed, 2))
			h.stripe.Fail(func(*http.Request) stripetest.Fault { return stripetest.Fault(max(0, faults.IntN(24)-18)) })
			for step := range 90 {
				h.step()
				if step%45 == 20 {
					h.killDuringAPayment()
				}
			}
			h.stripe.Fail(nil)
			h.agree()
			h.wantNoDoubleCharge()
			apitest.WantConsistent(t, database)
		})
	}
}

func (h *history) start() {
	h.server = apitest.Serve(h.t, nil, h.settings...)
	h.host = apitest.NewClient(h.t, h.server.URL, apitest.ServiceKey)
}

func (h *history) subscribe(group string) {
	h.current[group] = h.stripe.Subscribe(subscription{
		Group: group, Status: "active", PeriodStart: time.Now(),
		Items: []stripetest.Item{plans[group], chat(2)}[:1+h.IntN(2)],
	})
}

func (h *history) replace(group string) {
	old := h.current[group]
	h.subscribe(group)
	h.stripe.Change(old, func(sub *subscription) { sub.Status = "canceled" })
}

func pick[T any](random interface{ IntN(int) int }, choices ...T) T {
	return choices[random.IntN(len(choices))]
}

// step does one random thing, which may be refused, and then delivers some events.
func (h *history) step() {
	group := pick(h, "growing", "prepaid")
	people := V{"groupId": group, "userIds": apitest.Numbered("u", 8)[h.IntN(8):][:1]}
	switch h.IntN(10) {
	case 0, 1, 2:
		h.host.Try(apitest.Mutation("inviteMembers", "seatsNeeded"), V{"input": people})
	case 3:
		h.host.Try(apitest.Mutation("removeMembers", "id"), V{"input": people})
	case 4, 5:
		h.buy(h.wish(), 3)
	case 6:
		h.stripe.Change(h.current[group], func(sub *subscription) {
			sub.Items[h.IntN(len(sub.Items))].Quantity = 1 + h.IntN(12)
		})
	case 7, 8:
		status := pick(h, "active", "active", "active", "active", "past_due", "unpaid", "paused")
		h.stripe.Change(h.current[group], func(sub *subscription) { sub.Status = status })
	case 9:
		h.replace(group)
	}
	events := h.stripe.Events()
	batch := slices.Concat(events[h.heard:], []stripetest.Event{pick(h, events...)})
	h.heard = len(events)
	h.Shuffle(len(batch), func(i, j int) { batch[i], batch[j] = batch[j], batch[i] })
	for _, event := range batch {
		if dropped := h.IntN(4) == 0; !dropped {
			_, err := event.Send(h.host.HTTP, h.server.URL, stripetest.WebhookSecret)
			apitest.Must(h.t, err)
		}
	}
	if h.IntN(3) == 0 {
		h.retryNow()
	}
}

func (h *history) wish() int {
	seats := 9 + h.IntN(30)
	h.asked[seats]++
	return seats
}

// buy asks for a total as an owner does, who presses again when told that there was no answer.
func (h *history) buy(seats, tries int) {
	input := V{"input": V{"groupId": "prepaid", "seats": seats}}
	for range tries {
		if h.host.As("ana").Try(apitest.Mutation("updateSeats", "id"), input).Code() != "UNAVAILABLE" {
			return
		}
	}
}

// killDuringAPayment is kill -9 once Stripe has taken a payment and before it has answered. The owner then
// presses again.
func (h *history) killDuringAPayment() {
	faults := h.stripe.Fail(nil)
	h.replace("prepaid")
	h.stripe.Change(h.current["prepaid"], func(sub *subscription) { sub.Items[0].Quantity = 8 })
	h.agree()
	seats, owner, server := h.wish(), h.host.As("ana"), h.server
	var paid atomic.Bool
	h.stripe.Fail(func(r *http.Request) stripetest.Fault {
		if r.Form.Get("proration_behavior") != "always_invoice" {
			return stripetest.NoFault
		}
		paid.Store(true)
		server.Signal(syscall.SIGKILL)
		return stripetest.HangsAfter
	})
	apitest.Until(h.t, "a payment has reached Stripe", func() bool {
		_, _ = owner.Send(apitest.Mutation("updateSeats", "id"), V{"input": V{"groupId": "prepaid", "seats": seats}})
		return paid.Load()
	})
	server.Wait()
	h.stripe.Fail(faults)
	h.start()
	h.buy(seats, 3)
}

func (h *history) retryNow() {
	for group := range plans {
		h.host.Mutate("retryJob", V{"groupId": group, "kind": "SYNC_STRIPE"}, "")
	}
}

// agree runs the command that finds what no event told, and waits until both sides are equal.
func (h *history) agree() {
	// On a busy machine the server can time out on a quantity, which the command then reports.
	// --send ends the report of a quantity that was changed in Stripe while a lowering waited.
	apitest.Until(h.t, "the command finds both groups in order", func() bool {
		command := apitest.Run(h.t, nil, append([]string{"sync-stripe", "--send"}, h.settings...)...)
		return command.Wait() == 0 && strings.Contains(command.Out.String(), "match their subscriptions: 2.")
	})
	for group, id := range h.current {
		var ours, stripes string
		defer func() {
			if ours != stripes {
				h.t.Logf("%s has %s, and Stripe %s", group, ours, stripes)
			}
		}()
		apitest.Until(h.t, group+" equals its subscription", func() bool {
			h.retryNow()
			ours, stripes = h.describeGroup(group), describeSubscription(h.stripe.Get(id))
			return ours == stripes
		})
	}
}

func (h *history) describeGroup(id string) (seats string) {
	group := h.host.Group(id,
		"plan { active nextTermSeats } seatUsage { purchased } addOnPurchases { active quantity }")
	if group.Get("plan.active").Bool() {
		seats = fmt.Sprint(cmp.Or(group.Get("plan.nextTermSeats").Int(), group.Get("seatUsage.purchased").Int()))
	}
	if group.Get("addOnPurchases.0.active").Bool() {
		seats += " " + group.Get("addOnPurchases.0.quantity").Raw
	}
	return seats
}

func describeSubscription(sub subscription) (seats string) {
	if sub.Status == "active" || sub.Status == "past_due" {
		for _, item := range sub.Items {
			seats += fmt.Sprint(" ", item.Quantity)
		}
	}
	return strings.TrimSpace(seats)
}

func (h *history) wantNoDoubleCharge() {
	charges, followed := 0, 0
	for _, update := range h.stripe.Updates() {
		if update.Charged == 0 {
			followed++
			continue
		}
		charges++
		if h.asked[update.To]--; h.asked[update.To] < 0 {
			h.t.Errorf("%+v was charged, and nobody had asked for it", update)
		}
	}
	h.t.Logf("%d charges and %d other changes of quantity, in %d requests", charges, followed, h.stripe.Requests(""))
}

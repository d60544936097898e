// Package billing tests Seatwarden against a stand-in for Stripe. No real account is used.
package billing

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

type (
	V            = apitest.V
	subscription = stripetest.Subscription
)

const day = 24 * time.Hour

func TestMain(m *testing.M) { apitest.Main(m) }

// item is a price whose metadata is given as keys, without seatwarden_, and values in turn.
func item(quantity int, metadata ...string) stripetest.Item {
	price := stripetest.Metadata{}
	for i := 0; i < len(metadata); i += 2 {
		price["seatwarden_"+metadata[i]] = metadata[i+1]
	}
	return stripetest.Item{Price: price, Quantity: quantity}
}

func prepaid(seats int, metadata ...string) stripetest.Item {
	return item(seats, append(metadata, "plan", "Pro", "self_serve", "true")...)
}

func chat(seats int) stripetest.Item { return item(seats, "add_on", "chat") }

func growing(seats int) stripetest.Item {
	return item(seats, "plan", "Grow", "seat_control", "FOLLOW_USE", "min_seats", "2")
}

// shop is a server that is connected to an account, and has the group acme, owned by ana.
type shop struct {
	*apitest.Node
	t      *testing.T
	stripe *stripetest.Account
	ana    *apitest.Client
	// sent is how many of the account's events have been delivered.
	sent     int
	flexible bool
}

func newShop(t *testing.T, flags ...string) *shop {
	t.Helper()
	return newShopAt(t, apitest.NewClock(), flags...)
}

func newShopAt(t *testing.T, clock *apitest.Clock, flags ...string) *shop {
	t.Helper()
	t.Parallel()
	account := stripetest.Start(t, clock.Now)
	flags = slices.Concat(account.Flags(), []string{"--log-level=error"}, flags)
	node := apitest.StartWith(t, apitest.Setup{Flags: flags, Clock: clock})
	return &shop{Node: node, t: t, stripe: account, ana: node.Host.NewGroup("acme", "ana")}
}

// inBothModes runs a test in each of Stripe's billing modes, which prorate differently.
func inBothModes(t *testing.T, test func(*testing.T, *shop)) {
	t.Parallel()
	for name, flexible := range map[string]bool{"classic": false, "flexible": true} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.flexible = flexible
			test(t, s)
		})
	}
}

func (s *shop) subscribe(status string, items ...stripetest.Item) string {
	return s.stripe.Subscribe(subscription{Group: "acme", Status: status, Items: items, Flexible: s.flexible})
}

// start subscribes acme as sub says, and delivers the event.
func (s *shop) start(sub subscription, items ...stripetest.Item) string {
	s.t.Helper()
	sub.Group, sub.Status, sub.Items, sub.Flexible = "acme", cmp.Or(sub.Status, "active"), items, s.flexible
	id := s.stripe.Subscribe(sub)
	s.deliver()
	return id
}

// change edits a subscription in Stripe, and delivers the event.
func (s *shop) change(id string, edit func(*subscription)) {
	s.t.Helper()
	s.stripe.Change(id, edit)
	s.deliver()
}

func (s *shop) remove(userIDs ...string) {
	s.t.Helper()
	s.Host.Mutate("removeMembers", V{"groupId": "acme", "userIds": userIDs}, "id")
}

// wantProblem has the customer's billingProblem contain part or, if that is empty, be null.
func (s *shop) wantProblem(part string) {
	s.t.Helper()
	problem := s.Host.Group("acme", "billingProblem").Get("billingProblem")
	if part == "" {
		apitest.Equal(s.t, problem.Raw, "null")
	}
	contains(s.t, problem.Str, part)
}

// wantTold has one of the latest entries of the timeline be this sentence.
func (s *shop) wantTold(sentence string) {
	s.t.Helper()
	latest := s.Host.Group("acme", "timeline(first: 8) { nodes { summary } }")
	told := apitest.Texts(latest.Get("timeline.nodes.#.summary"))
	if !slices.Contains(told, sentence) {
		s.t.Fatalf("%q is missing from:\n%s", sentence, strings.Join(told, "\n"))
	}
}

func (s *shop) setStatus(id, status string) {
	s.stripe.Change(id, func(sub *subscription) { sub.Status = status })
}

func (s *shop) send(events ...stripetest.Event) {
	s.t.Helper()
	for _, event := range events {
		status, err := event.Send(s.Host.HTTP, s.URL, stripetest.WebhookSecret)
		apitest.Must(s.t, err)
		apitest.Equal(s.t, status, http.StatusOK)
	}
}

// deliver sends the events that are new, and waits for the jobs that they leave.
func (s *shop) deliver() {
	s.t.Helper()
	events := s.stripe.Events()
	s.send(events[s.sent:]...)
	s.sent = len(events)
	awaitSync(s.Host)
}

// pass moves the clock, and waits for the Stripe job if that makes it due.
func (s *shop) pass(by time.Duration) {
	s.t.Helper()
	s.Clock.Advance(by)
	awaitSync(s.Host)
	// Her token may have run out.
	s.ana = s.Host.As("ana")
}

func awaitSync(host *apitest.Client) {
	host.T.Helper()
	apitest.Until(host.T, "no Stripe job is due", func() bool {
		return strings.Contains(host.Fetch("GET", "/metrics", "").Text, `seatwarden_jobs_due{kind="SYNC_STRIPE"} 0`)
	})
}

func (s *shop) want(selection, want string) {
	s.t.Helper()
	apitest.Want(s.t, s.Host.Group("acme", selection), want)
}

func (s *shop) check(addOn any) string {
	s.t.Helper()
	const query = `query($addOn: String) { seatCheck(groupId: "acme", userId: "ana", addOn: $addOn) { reason } }`
	s.Host.Settle("acme")
	return s.Host.Do(query, V{"addOn": addOn}).Get("reason").Str
}

func (s *shop) awaitFailure() (job gjson.Result) {
	s.t.Helper()
	apitest.Until(s.t, "a job has failed", func() bool {
		job = s.Host.Do(`{ failedJobs { groupId kind error } }`, nil).Get("0")
		return job.Exists()
	})
	return job
}

func contains(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%q is missing from: %s", part, text)
	}
}

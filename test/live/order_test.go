package live

import (
	"slices"
	"sync"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestAllFourSubscriptionsFollowAnotherNode(t *testing.T) {
	t.Parallel()
	first := apitest.Start(t)
	host, far := first.Host, apitest.StartWith(t, first.Setup).Host
	ana := host.NewGroup("acme", "ana")
	host.Plan("acme", 3)
	host.Buy("acme", 1)
	window := far.As("ana")
	seats := window.Watch("seatAssignmentChanged", "acme",
		"action reason users { id } seatsUsed seatsPurchased waiting")
	members := window.Watch("membershipChanged", "acme", "action groupId users { id } invitationIds")
	usage := watchState(window, "seatUsageChanged", "acme", "purchased used reserved")
	callouts := watchState(window, "calloutVisibility", "acme", "feature visible")
	usage.Want(`{"purchased": 3, "used": 1, "reserved": 0}`)
	for _, feature := range []string{
		"APPROACHING_SEAT_LIMIT", "ALL_SEATS_USED", "SEAT_OVERAGE", "ADD_ON_WAITLIST",
		"PAYMENT_OVERDUE", "TRIAL_ENDING", "PLAN_INACTIVE",
	} {
		callouts.Want(`{"feature": "` + feature + `", "visible": false}`)
	}

	host.Add("acme", "DEVELOPER", "bo")
	members.Want(`{"action": "ADDED", "groupId": "acme", "users": [{"id": "bo"}], "invitationIds": []}`)
	seats.Want(`{"action": "WAITLISTED", "reason": "AUTOMATIC", "users": [{"id": "bo"}], "seatsUsed": 1,
		"seatsPurchased": 1, "waiting": 1}`)
	usage.Want(`{"purchased": 3, "used": 2, "reserved": 0}`)
	callouts.Want(`{"feature": "APPROACHING_SEAT_LIMIT", "visible": true}`)
	callouts.Want(`{"feature": "ADD_ON_WAITLIST", "visible": true}`)

	ana.Mutate("dismissCallout", V{"groupId": "acme", "feature": "ADD_ON_WAITLIST"}, "visible")
	callouts.Want(`{"feature": "ADD_ON_WAITLIST", "visible": false}`)

	host.Refused("NOT_ENOUGH_SEATS", "inviteMembers", V{"groupId": "acme", "userIds": host.Users("cy", "dee")})
	invited := ana.Mutate("inviteMembers", V{"groupId": "acme", "emails": []string{"eve@example.com"}},
		"outcomes { invitation { id } }")
	members.Want(`{"action": "INVITED", "groupId": "acme", "users": [], "invitationIds": ` +
		invited.Get("outcomes.#.invitation.id").Raw + `}`)
	usage.Want(`{"purchased": 3, "used": 2, "reserved": 1}`)

	host.Buy("acme", 2)
	seats.Want(`{"action": "PURCHASE_CHANGED", "reason": "BILLING", "users": [], "seatsUsed": 1,
		"seatsPurchased": 2, "waiting": 1}`)
	seats.Want(`{"action": "ASSIGNED", "reason": "AUTOMATIC", "users": [{"id": "bo"}], "seatsUsed": 2,
		"seatsPurchased": 2, "waiting": 0}`)

	host.Mutate("deleteUser", V{"userId": "bo"}, "")
	members.Want(`{"action": "REMOVED", "groupId": "acme", "users": [{"id": "bo"}], "invitationIds": []}`)
	seats.Want(`{"action": "UNASSIGNED", "reason": "NO_LONGER_ELIGIBLE", "users": [{"id": "bo"}],
		"seatsUsed": 1, "seatsPurchased": 2, "waiting": 0}`)
}

func TestRacingWritesArriveInCommitOrderOnceEach(t *testing.T) {
	t.Parallel()
	first := apitest.Start(t)
	hosts := []*apitest.Client{first.Host, apitest.StartWith(t, first.Setup).Host}
	hosts[0].NewGroup("acme", "ana")
	hosts[0].Buy("acme", 1000)
	ids := hosts[0].Users(apitest.Numbered("user", 120)...)
	var streams, usages []*apitest.Stream
	for _, host := range hosts {
		streams = append(streams, host.Watch("membershipChanged", "acme", "users { id }"),
			host.Watch("seatAssignmentChanged", "acme", "users { id }"))
		usages = append(usages, watchState(host, "seatUsageChanged", "acme", "used"))
	}

	var writers sync.WaitGroup
	for i, share := range slices.Collect(slices.Chunk(ids, 20)) {
		writers.Go(func() {
			for _, id := range share {
				response, err := hosts[i%2].Send(apitest.Mutation("inviteMembers", "seatsNeeded"),
					V{"input": V{"groupId": "acme", "userIds": []string{id}}})
				if err != nil || response.Code() != "" {
					t.Errorf("inviting %s: %s, %v", id, response.Raw, err)
				}
			}
		})
	}
	writers.Wait()
	hosts[0].Add("acme", "DEVELOPER", "last")

	var joined []string
	for _, id := range hosts[0].Group("acme", "people(sort: JOINED_ASC, first: 500) { nodes { user { id } } }").
		Get("people.nodes.#.user.id").Array() {
		joined = append(joined, id.String())
	}
	for _, stream := range streams {
		wantUsers(t, stream, joined[1:]...)
	}
	for _, usage := range usages {
		skipTo(usage, `{"used": 122}`)
	}
}

func TestLargeChangeArrivesAsEventsOfAtMost500(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	host.Buy("acme", 2000)
	members := host.Watch("membershipChanged", "acme", "users { id }")
	seats := host.Watch("seatAssignmentChanged", "acme", "users { id } seatsUsed")
	ids := apitest.Numbered("user", 1100)
	host.Add("acme", "DEVELOPER", ids...)

	used := 1
	for chunk := range slices.Chunk(ids, 500) {
		used += len(chunk)
		added, seated := members.Next(), seats.Next()
		if !slices.Equal(userIDs(added), chunk) || !slices.Equal(userIDs(seated), chunk) ||
			seated.Get("seatsUsed").Int() != int64(used) {
			t.Fatalf("want %d users from %s on and %d seats used, got\n%s\n%s", len(chunk), chunk[0], used,
				added.Raw, seated.Raw)
		}
	}
}

func TestSubscriberToOneAddOnHearsOfNoOther(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	chat := host.Subscribe(`subscription($after: String) { seatAssignmentChanged(groupId: "acme", addOn: "chat",
		after: $after) { addOn action } }`,
		V{"after": host.Cursor("acme")})
	host.Buy("acme", 1)
	host.Mutate("purchaseAddOn", V{"groupId": "acme", "addOn": "chat", "quantity": 1}, "quantity")
	chat.Want(`{"addOn": "chat", "action": "PURCHASE_CHANGED"}`)
	chat.Want(`{"addOn": "chat", "action": "ASSIGNED"}`)
}

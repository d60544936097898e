package delivery

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

func TestAWebhookSaysWhatHappened(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, http.StatusNoContent)
	host := apitest.Start(t, r.Flags...).Host
	ana := host.NewGroup("acme", "ana")
	host.Plan("acme", 5)
	apitest.Want(t, r.Until("plan.changed").Get("data.{groupId,name,seatsPurchased}"),
		`{"groupId":"acme","name":"Premium","seatsPurchased":5}`)
	host.Buy("acme", 3)
	apitest.Want(t, r.Until("seats.assigned").
		Get("data.{rootGroupId,userIds,reason,addOn,seatsPurchased,seatsUsed,waiting}"),
		`{"rootGroupId":"acme","userIds":["ana"],"reason":"AUTOMATIC","addOn":"code_suggestions",`+
			`"seatsPurchased":3,"seatsUsed":1,"waiting":0}`)
	id := ana.Invite("acme", "bo@example.com").Get("invitation.id").Raw
	apitest.Want(t, r.Until("invitations.created").Get("data.{actorId,userIds,invitationIds,role}"),
		`{"actorId":"ana","userIds":[],"invitationIds":[`+id+`],"role":"DEVELOPER"}`)
	host.Add("acme", "GUEST", "cy")
	apitest.Equal(t, r.Until("members.added").Get("data.planSeatsUsed").Int(), 2)
}

func TestTwoNodesDeliverEachGroupsEventsOnceAndInOrder(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, http.StatusNoContent)
	first := apitest.Start(t, r.Flags...)
	nodes := []*apitest.Node{first, apitest.StartWith(t, first.Setup)}
	const groups, changes = 4, 30
	var writers sync.WaitGroup
	for g := range groups {
		id := fmt.Sprint("g", g)
		first.Host.NewGroup(id, "owner"+id)
		writers.Go(func() {
			for i := range changes {
				response, err := nodes[i%2].Host.Send(apitest.Mutation("setPlan", "seats"),
					V{"input": V{"groupId": id, "name": "Premium", "seats": i + 2}})
				if err != nil || response.Code() != "" {
					t.Error(response.Raw, err)
				}
			}
		})
	}
	writers.Wait()
	last, ids := map[string]int64{}, map[string]bool{}
	for done := 0; done < groups; {
		d := apitest.Receive(t, r.Taken)
		group := d.Get("data.rootGroupId").String()
		last[group]++
		apitest.Equal(t, d.Get("data.sequence").Int(), last[group])
		apitest.Equal(t, ids[d.ID], false)
		ids[d.ID] = true
		if d.Get("data.seatsPurchased").Int() == changes+1 {
			done++
		}
	}
	awaitIdle(first.Host, "DELIVER_WEBHOOKS")
	apitest.Equal(t, len(r.Taken), 0)
}

func TestAFailedWebhookIsRetriedWithItsIDAndHoldsBackLaterOnes(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]int64{
		"did not answer": hooktest.HangUp, "400": 400, "410": 410, "503": 503, "302": 302,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := hooktest.New(t, answer)
			host := apitest.Start(t, r.Flags...).Host
			host.NewGroup("acme", "ana")
			host.Plan("acme", 5)
			failure := host.AwaitFailure(1)
			apitest.Contains(t, failure.Raw, "acme", "DELIVER_WEBHOOKS", name)
			apitest.Equal(t, strings.Contains(failure.Raw, "receiver-secret"), false)

			r.Answer.Store(http.StatusNoContent)
			retried, failed := r.WantTypes("group.created", "members.added", "plan.changed"), apitest.Receive(t,
				r.Failed)
			apitest.Equal(t, retried.ID, failed.ID)
			apitest.Equal(t, retried.Raw, failed.Raw)
		})
	}
}

func TestRetriesBackOffAndGoOnForDays(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, http.StatusInternalServerError)
	node := apitest.Start(t, r.Flags...)
	node.Host.NewGroup("acme", "ana")
	for attempt := range 12 {
		node.Host.AwaitFailure(attempt + 1)
		node.Clock.Advance(6 * time.Hour)
	}
	next := node.Host.AwaitFailure(13).Get("nextAttemptAt").Time()
	apitest.Equal(t, next.After(node.Clock.Now().Add(20*time.Minute)), true)
	r.Answer.Store(http.StatusNoContent)
	node.Host.Mutate("retryJob", V{"groupId": "acme", "kind": "DELIVER_WEBHOOKS"}, "")
	r.WantTypes("group.created", "members.added")
}

func TestAReceiverThatAsksForAPauseGetsIt(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, http.StatusTooManyRequests)
	node := apitest.Start(t, r.Flags...)
	asked := node.Clock.Now().Add(2 * time.Hour)
	node.Host.NewGroup("acme", "ana")
	node.Host.AwaitFailure(1)
	r.Answer.Store(http.StatusNoContent)
	node.Host.Plan("acme", 5)
	apitest.Equal(t, node.Host.AwaitFailure(1).Get("nextAttemptAt").Time().Before(asked), false)
	node.Clock.Advance(2 * time.Hour)
	r.WantTypes("group.created", "members.added", "plan.changed")
	apitest.Equal(t, len(r.Failed), 1)
}

func TestDuringARotationEitherSecretVerifiesAWebhook(t *testing.T) {
	t.Parallel()
	const newSecret = "whsec_YW5vdGhlci10ZXN0LXNlY3JldC0wMTIzNDU2Nzg5"
	r := hooktest.New(t, http.StatusNoContent)
	apitest.Start(t, r.Flags[0], "--webhook-secret="+newSecret+","+hooktest.Secret).Host.NewGroup("acme", "ana")
	d := r.Until("group.created")
	verifier, err := standardwebhooks.NewWebhook(newSecret)
	apitest.Must(t, err)
	apitest.Must(t, verifier.Verify([]byte(d.Raw), d.Header))
}

func TestAStalledReceiverDelaysNoSeatAndAStoppedNodeLosesNoEvent(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, hooktest.Stall)
	node := apitest.Start(t, append(r.Flags, "--job-workers=1", "--delivery-workers=1")...)
	node.Host.NewGroup("acme", "ana")
	stalled := apitest.Receive(t, r.Failed)
	node.Host.Buy("acme", 1)
	apitest.Want(t, node.Host.Group("acme", "addOnPurchases { assigned }"), `{"addOnPurchases":[{"assigned":1}]}`)

	apitest.Must(t, node.Stop())
	r.Answer.Store(http.StatusNoContent)
	apitest.StartWith(t, node.Setup)
	apitest.Equal(t, r.WantTypes("group.created", "members.added", "purchase.changed", "seats.assigned").ID, stalled.ID)
}

func TestAnotherNodeTakesOverFromOneKilledInMidDelivery(t *testing.T) {
	t.Parallel()
	r, database := hooktest.New(t, hooktest.Stall), pgtest.NewDatabase(t)
	doomed := apitest.ServeOn(t, database, nil, append(r.Flags, "--service-key="+apitest.ServiceKey)...)
	apitest.NewClient(t, doomed.URL, apitest.ServiceKey).NewGroup("acme", "ana")
	stalled := apitest.Receive(t, r.Failed)
	doomed.Stop(syscall.SIGKILL)

	r.Answer.Store(http.StatusNoContent)
	apitest.StartWith(t, apitest.Setup{Database: database, Flags: r.Flags})
	apitest.Equal(t, r.WantTypes("group.created", "members.added").ID, stalled.ID)
}

func TestADeletedGroupsLastEventOutlivesAnOutage(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, hooktest.HangUp)
	node := apitest.Start(t, r.Flags...)
	node.Host.NewGroup("acme", "ana")
	node.Host.Mutate("deleteGroup", V{"groupId": "acme"}, "")
	node.Clock.Advance(30 * day)
	awaitIdle(node.Host, "PRUNE_EVENTS")
	r.Answer.Store(http.StatusNoContent)
	node.Clock.Advance(time.Hour)
	r.WantTypes("group.created", "members.added")
	apitest.Want(t, r.Until("group.deleted").Get("data.{rootGroupId,groupId}"),
		`{"rootGroupId":"acme","groupId":"acme"}`)
}

func TestAnIdleNoticeComesThreeDaysBeforeTheSeatGoes(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, http.StatusNoContent)
	node := apitest.Start(t, r.Flags...)
	leaveIdle(node)
	notice := r.Until("seats.idle_notice")
	apitest.Want(t, notice.Get("data.userIds"), `["bo"]`)
	apitest.Equal(t, notice.Get("data.reclaimAt").Time().Sub(notice.Get("timestamp").Time()), 3*day)
	awaitIdle(node.Host, "DELIVER_WEBHOOKS")
	node.Clock.Advance(3*day + time.Hour)
	apitest.Want(t, r.Until("seats.unassigned").Get("data.{userIds,reason}"), `{"userIds":["bo"],"reason":"IDLE"}`)
	apitest.Want(t, r.Until("seats.assigned").Get("data.userIds"), `["cy"]`)
}

func TestWebhooksTellEachStepOfARequest(t *testing.T) {
	t.Parallel()
	r := hooktest.New(t, http.StatusNoContent)
	host := apitest.Start(t, r.Flags...).Host
	ana := host.NewGroup("acme", "ana")
	host.Plan("acme", 1)
	link := ana.Mutate("createJoinLink", V{"groupId": "acme"}, "token joinLink { id }")
	apitest.Equal(t, r.Until("join_link.created").Get("data.joinLinkId").Str, link.Get("joinLink.id").Str)
	id := host.As(host.Users("bo")[0]).Mutate("join", V{"token": link.Get("token").Str}, "id").Get("id")
	ana.Mutate("decideRequests", V{"groupId": "acme", "requestIds": id.Str, "approve": true}, "id")
	host.Plan("acme", 2)
	for _, kind := range []string{"requests.created", "requests.waiting_for_seat", "requests.granted"} {
		apitest.Want(t, r.Until(kind).Get("data.{groupId,userIds,requestIds,role,source}"),
			`{"groupId":"acme","userIds":["bo"],"requestIds":[`+id.Raw+`],"role":"DEVELOPER","source":"LINK"}`)
	}
	id = host.As("bo").Mutate("requestRole", V{"groupId": "acme", "role": "MAINTAINER"}, "id").Get("id")
	ana.Mutate("decideRequests", V{"groupId": "acme", "requestIds": id.Str, "approve": true}, "id")
	for _, kind := range []string{"requests.created", "requests.granted"} {
		apitest.Want(t, r.Until(kind).Get("data.{requestIds,requestKind,role}"),
			`{"requestIds":[`+id.Raw+`],"requestKind":"ROLE","role":"MAINTAINER"}`)
	}
	host.Mutate("setDomains", V{"groupId": "acme", "domains": "acme.example"}, "id")
	apitest.Want(t, r.Until("domains.changed").Get("data.domains"), `["acme.example"]`)
}

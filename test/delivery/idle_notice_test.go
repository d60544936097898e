package delivery

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
)

// wantSeatAfter moves the clock, and checks what the user's seat check then says.
func wantSeatAfter(node *apitest.Node, wait time.Duration, userID, reason string) {
	host := node.Host
	host.T.Helper()
	node.Clock.Advance(wait)
	host.Settle("acme")
	check := host.Do(`{ seatCheck(groupId: "acme", userId: "`+userID+`", addOn: "code_suggestions") { reason } }`, nil)
	apitest.Equal(host.T, check.Get("reason").String(), reason)
}

func timelineOf(host *apitest.Client, userID string) string {
	return host.Group("acme", `timeline(userId: "`+userID+`") { nodes { summary } }`).Raw
}

func wantUntold(host *apitest.Client, userID string) {
	host.T.Helper()
	if timeline := timelineOf(host, userID); strings.Contains(timeline, "told") {
		host.T.Fatalf("the timeline claims too much: %s", timeline)
	}
}

func TestAnIdleSeatIsKeptUntilThreeDaysAfterItsNoticeIsMailed(t *testing.T) {
	r := hooktest.New(t, http.StatusNoContent)
	p := newMailNode(t, r.Flags...)
	p.smtp.SetDown(true)
	leaveIdle(p.Node)
	p.Host.AwaitFailure(1)
	wantSeatAfter(p.Node, 4*day, "bo", "OK")
	wantUntold(p.Host, "bo")

	p.smtp.SetDown(false)
	p.Clock.Advance(time.Hour)
	notice, _ := p.next("bo@example.com")
	apitest.Contains(t, notice.Text, "Hello bo", "Duo Pro seat in acme", "17 April 2030")
	p.wantNoMore()
	apitest.Contains(t, timelineOf(p.Host, "bo"), "bo was told by mail")
	apitest.Contains(t, r.Until("seats.idle_notice").Raw, `"reclaimAt":"2030-04-17`, `"mailed":true`)
	wantSeatAfter(p.Node, 2*day, "bo", "OK")
	wantSeatAfter(p.Node, day+2*time.Hour, "bo", "NO_SEAT")
}

func TestHoldersWhomMailCannotReachKeepTheirSeatsAndTheNextIsTold(t *testing.T) {
	p := newMailNode(t)
	p.Host.NewGroup("acme", "ana")
	p.Host.Add("acme", "GUEST", "bo", "bounces", "unlisted", "waits")
	p.Host.Mutate("upsertUsers", V{"users": []V{{"id": "unlisted", "username": "unlisted", "email": nil}}}, "id")
	p.smtp.Refuse("bounces@example.com")
	p.Host.Buy("acme", 4)
	p.Clock.Advance(31 * day)
	p.Host.Mutate("recordUse", V{"groupId": "acme", "addOn": apitest.AddOn, "userIds": []string{"ana"}}, "")
	p.Host.Mutate("updateAddOnPolicy",
		V{"groupId": "acme", "addOn": apitest.AddOn, "reclaimAfterIdleDays": 30}, "addOn")

	p.next("bo@example.com")
	p.wantNoMore()
	wantSeatAfter(p.Node, 4*day, "bo", "NO_SEAT")
	for _, userID := range []string{"bounces", "unlisted"} {
		wantSeatAfter(p.Node, 0, userID, "OK")
		wantUntold(p.Host, userID)
		apitest.Contains(t, timelineOf(p.Host, userID), "no notice could be sent")
	}
}

func TestANoticeByWebhookCountsFromItsDelivery(t *testing.T) {
	for name, mailed := range map[string]bool{"without mail": false, "after a refused mail": true} {
		t.Run(name, func(t *testing.T) {
			r := hooktest.New(t, http.StatusBadGateway)
			var node *apitest.Node
			if mailed {
				p := newMailNode(t, r.Flags...)
				p.smtp.Refuse("bo@example.com")
				node = p.Node
			} else {
				t.Parallel()
				node = apitest.Start(t, r.Flags...)
			}
			leaveIdle(node)
			apitest.Until(t, "bo is due a notice", func() bool {
				return strings.Contains(timelineOf(node.Host, "bo"), "due a notice")
			})
			wantSeatAfter(node, 4*day, "bo", "OK")
			wantUntold(node.Host, "bo")

			r.Answer.Store(http.StatusNoContent)
			apitest.Until(t, "the webhooks are delivered", func() bool {
				return !node.Host.Mutate("retryJob", V{"groupId": "acme", "kind": "DELIVER_WEBHOOKS"}, "").Bool()
			})
			apitest.Equal(t, r.Until("seats.idle_notice").Get("data.mailed").Bool(), false)
			awaitIdle(node.Host, "DELIVER_WEBHOOKS")
			wantSeatAfter(node, 2*day, "bo", "OK")
			wantSeatAfter(node, day+2*time.Hour, "bo", "NO_SEAT")
		})
	}
}

func TestANoticeThatWaitedIsDroppedOnceTheSeatIsUsed(t *testing.T) {
	p := newMailNode(t)
	p.smtp.SetDown(true)
	leaveIdle(p.Node)
	p.Host.AwaitFailure(1)
	p.Host.Mutate("recordUse", V{"groupId": "acme", "addOn": apitest.AddOn, "userIds": []string{"bo"}}, "")
	apitest.Until(t, "the notice is dropped", func() bool {
		return !p.Host.Mutate("retryJob", V{"groupId": "acme", "kind": "SEND_MAIL"}, "").Bool()
	})
	p.smtp.SetDown(false)
	wantSeatAfter(p.Node, 4*day, "bo", "OK")
	p.wantNoMore()
}

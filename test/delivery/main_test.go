// Package delivery tests what Seatwarden sends out: mail, webhooks, and the idle notices that go by either.
package delivery

import (
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

const day = 24 * time.Hour

func TestMain(m *testing.M) { apitest.Main(m) }

// awaitIdle waits until no job of this kind is due or running.
func awaitIdle(host *apitest.Client, kind string) {
	host.T.Helper()
	apitest.Until(host.T, kind+" is done", func() bool {
		return strings.Contains(host.Fetch("GET", "/metrics", "").Text, `seatwarden_jobs_due{kind="`+kind+`"} 0`)
	})
}

// leaveIdle brings acme to where bo has not used his seat for 31 days, and cy waits for one.
func leaveIdle(node *apitest.Node) {
	host := node.Host
	host.NewGroup("acme", "ana")
	host.Add("acme", "DEVELOPER", "bo", "cy")
	host.Buy("acme", 2)
	node.Clock.Advance(31 * day)
	host.Mutate("recordUse", V{"groupId": "acme", "addOn": apitest.AddOn, "userIds": []string{"ana"}}, "")
	host.Mutate("updateAddOnPolicy", V{"groupId": "acme", "addOn": apitest.AddOn, "reclaimAfterIdleDays": 30}, "addOn")
}

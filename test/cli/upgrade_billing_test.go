package cli

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func TestAnUpgradeHoldsChargesAndReportsNothingOfCustomersWhoPayThroughStripe(t *testing.T) {
	t.Parallel()
	database, clock, then := pgtest.NewDatabase(t), apitest.NewClock(), gjson.Parse(read(t, "testdata/format-2.json"))
	apitest.NewSession(t, database).Exec(read(t, "testdata/format-2.sql"))
	clock.Advance(then.Get("at").Time().Add(2 * time.Hour).Sub(clock.Now()))
	stripe := stripetest.Start(t, clock.Now)
	// The key is one that the earlier version's docs asked for.
	stripe.Deny("rak_product_read")
	var subs []stripetest.Subscription
	apitest.Must(t, json.Unmarshal([]byte(then.Get("stripeSubscriptions").Raw), &subs))
	for _, sub := range subs {
		sub.Created = sub.PeriodStart.AddDate(-1, 0, 0)
		stripe.Subscribe(sub)
	}
	node := apitest.StartWith(t, apitest.Setup{
		Database: database, Clock: clock, Flags: append(stripe.Flags(), "--log-level=error"),
	})
	host, db := node.Host, apitest.NewSession(t, database)
	host.Refused("CONFLICT", "cancelPlan", V{"groupId": "umbrella"})
	host.Refused("CONFLICT", "deleteGroup", V{"groupId": "umbrella"})
	cursor := host.Cursor("umbrella")
	// A difference from before the first read is sent, as it would have been, and not held.
	host.Add("wayne", "DEVELOPER", "newcomer")
	clock.Advance(time.Minute)
	apitest.Until(t, "both customers have been read, and the quantity has followed", func() bool {
		return db.Number(`SELECT count(*) FROM roots WHERE state #> '{billing,readAt}' IS NOT NULL`) == 2 &&
			len(stripe.Updates()) > 0
	})
	apitest.Equal(t, host.Cursor("umbrella"), cursor)
	apitest.Equal(t, len(stripe.Updates()), 1)
	apitest.Equal(t, fmt.Sprint(stripe.Updates()[0].From, stripe.Updates()[0].To), "3 4")
	for _, filter := range []string{"UNSETTLED", "BILLING_PROBLEM"} {
		apitest.Want(t, host.Do(`{ customers(filter: `+filter+`) { nodes { id } } }`, nil), `{"nodes": []}`)
	}
	apitest.Want(t, host.Group("acme", "plan { pastTerms { owed settled } }").Get("plan.pastTerms"),
		`[{"owed": 4, "settled": true}]`)

	host.As("uma").Mutate("updateSeats", V{"groupId": "umbrella", "seats": 8}, "id")
	apitest.Equal(t, stripe.SeatsBilled("sub_0001", 0), 8)
}

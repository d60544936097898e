package plans

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestLookingForIdleHoldersLeavesTheRecentlySeatedUnread(t *testing.T) {
	node := apitest.StartWith(t, apitest.Setup{})
	host, db := node.Host, apitest.NewSession(t, node.Database)
	host.NewGroup("acme", "ana")
	host.NewChild("acme", "eng", "GROUP")
	host.Mutate("purchaseAddOn", V{"groupId": "acme", "addOn": "scarce", "quantity": crowdSize - 10}, "quantity")
	addCrowd(t, node, db)
	db.Exec(`ANALYZE seats`)
	host.Mutate("recordUse", V{"groupId": "acme", "addOn": "scarce", "userIds": []string{"ana"}}, "")
	host.Mutate("updateAddOnPolicy", V{"groupId": "acme", "addOn": "scarce", "reclaimAfterIdleDays": 30}, "name")
	host.Settle("acme")

	// A connection reports what it read when it closes.
	apitest.Must(t, node.Stop())
	apitest.Until(t, "the node's connections have closed", func() bool {
		return db.Number(`SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND application_name = 'seatwarden'`) == 0
	})
	const ofIndex = ` FROM pg_stat_user_indexes WHERE indexrelname = 'seats_by_loss'`
	scans, read := db.Number(`SELECT idx_scan`+ofIndex), db.Number(`SELECT idx_tup_read`+ofIndex)
	if scans == 0 || read > crowdSize/20 {
		t.Errorf("%d scans read %d of %d holders", scans, read, crowdSize)
	}
}

package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestSeatsThatHaveExpiredAreFreeBeforeTheJobHasRun(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	host, db := node.Host, apitest.NewSession(t, node.Database)
	ana := host.NewGroup("acme", "ana")
	// They are more than one batch.
	leavers := host.Users(apitest.Numbered("leaver", 600)...)
	host.Plan("acme", 602)
	host.Mutate("inviteMembers", V{
		"groupId": "acme", "userIds": leavers, "emails": []string{"late@example.com"}, "expiresOn": node.Clock.Date(1),
	}, "seatsNeeded")
	host.Settle("acme")
	db.Exec(`UPDATE jobs SET run_at = run_at + interval '1 year'`)
	node.Clock.Advance(seats.Day)

	var emails []string
	for _, name := range apitest.Numbered("joiner", 601) {
		emails = append(emails, name+"@example.com")
	}
	invited := ana.Mutate("inviteMembers", V{"groupId": "acme", "emails": emails},
		"seatsNeeded seatsAvailable group { seatUsage { used reserved } }")
	apitest.Want(t, invited,
		`{"seatsNeeded": 601, "seatsAvailable": 601, "group": {"seatUsage": {"used": 1, "reserved": 601}}}`)
	ana.Refused("NOT_ENOUGH_SEATS", "inviteMembers", V{"groupId": "acme", "emails": []string{"extra@example.com"}})
}

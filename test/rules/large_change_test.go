package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// A change of more than 2,500 people is saved in parts. The audit at the test's end checks every counter.
func TestAChangeThatIsSavedInPartsIsWhole(t *testing.T) {
	tm := newTeam(t)
	people := apitest.Numbered("u", 2600)
	tm.host.Add("eng", "GUEST", people...)
	// These are on both sides of the parts' boundary.
	tm.host.Add("acme", "REPORTER", people[2450:2550]...)
	tm.host.do("updateMembers", V{"groupId": "eng", "userIds": people, "role": "PLANNER"})
	const totals = `all: members { totalCount } planners: members(role: PLANNER) { totalCount } seatUsage { used }`
	apitest.Want(t, tm.host.Group("eng", totals),
		`{"all": {"totalCount": 2601}, "planners": {"totalCount": 2500}, "seatUsage": {"used": 2601}}`)
	apitest.WantConsistent(t, tm.Database)

	tm.host.do("removeMembers", V{"groupId": "eng", "userIds": people})
	apitest.Want(t, tm.host.Group("eng", totals),
		`{"all": {"totalCount": 101}, "planners": {"totalCount": 0}, "seatUsage": {"used": 101}}`)
}

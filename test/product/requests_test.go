package product

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestRequestsLinksAndDomainsFollowAChangeOfRoles(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, productFlag(t, acmeRoles))
	host := node.Host
	host.NewGroup("acme", "owner")
	host.Plan("acme", 1)
	host.Mutate("updateJoinPolicy", V{"groupId": "acme", "role": "ADMIN"}, "id")
	for userID, role := range map[string]string{"bo": "EDITOR", "cy": "ADMIN"} {
		link := host.Mutate("createJoinLink", V{"groupId": "acme", "role": role, "needsApproval": false}, "token")
		request := host.As(host.Users(userID)[0]).Mutate("join", V{"token": link.Get("token").Str}, "state")
		apitest.Equal(t, request.Get("state").Str, "WAITING_FOR_SEAT")
	}

	// Editors become free, so bo no longer waits.
	node = restart(t, node, "roles: [{key: VIEWER}, {key: ADMIN}, {key: EDITOR, free: true}, {key: OWNER}]")
	node.Host.Settle("acme")
	group := node.Host.Group("acme", `domainRole member(userId: "bo") { role } requests { nodes { role state } }`)
	apitest.Want(t, group, `{"domainRole": "ADMIN", "member": {"role": "EDITOR"},
		"requests": {"nodes": [{"role": "ADMIN", "state": "WAITING_FOR_SEAT"}]}}`)
	apitest.Must(t, node.Stop())
	wantRefusal(t, node.Database, "roles: [{key: VIEWER}, {key: EDITOR}, {key: OWNER}]",
		"links, domains and directories that give it: 3")
}

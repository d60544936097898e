package product

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

func TestNewMembersAreLedIntoTheHostsProduct(t *testing.T) {
	t.Parallel()
	inbox := mailtest.New(t)
	host := apitest.Start(t, "--smtp-url="+inbox.URL(),
		productFlag(t, "groupUrl: https://app.example/{path}?id={id}")).Host
	host.NewGroup("acme", "ana")
	host.Mutate("createGroup", V{"id": "r&d 1", "parentId": "acme", "name": "Labs", "path": "labs"}, "id")
	const want = "https://app.example/acme/labs?id=r%26d%201"
	apitest.Equal(t, host.Group("r&d 1", "productUrl").Get("productUrl").Str, want)

	link := host.Mutate("createJoinLink", V{"groupId": "r&d 1", "role": "GUEST", "needsApproval": true}, "token")
	asked := host.As(host.Users("bo")[0]).Mutate("join", V{"token": link.Get("token").Str}, "id")
	host.Mutate("decideRequests", V{"groupId": "acme", "requestIds": asked.Get("id").Str, "approve": true}, "state")
	mail := inbox.Next()
	if mail.To != "bo@example.com" {
		// The owner was told of the request first.
		mail = inbox.Next()
	}
	apitest.Contains(t, mail.Text, want)
}

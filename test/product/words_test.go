package product

import (
	"net/http"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const acmeWords = "name: Acme\nwords: { group: workspace, subgroup: false, project: app }\n"

func TestErrorsAndTheTimelineUseTheProductsWords(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t, productFlag(t, acmeWords)).Host
	ana := host.NewGroup("acme", "ana")
	host.NewChild("acme", "shop", "PROJECT")
	host.Add("acme", "GUEST", "bo")

	rename := V{"groupId": "shop", "name": "A group project"}
	refusal := host.As("bo").Try(apitest.Mutation("updateGroup", "id"), V{"input": V{"groupId": "acme", "name": "B"}})
	apitest.Equal(t, refusal.Get("errors.0.message").Str, "Only an owner of this workspace may do that.")
	ana.Mutate("updateGroup", rename, "id")
	apitest.Equal(t, ana.Group("acme", "timeline(first: 1) { nodes { summary } }").Get("timeline.nodes.0.summary").Str,
		"An app was renamed to A group project by ana; it is now acme/shop.")
}

func TestARefusalNamesTheKindOfPlaceAndTheOwningRole(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t, productFlag(t, `words: { group: workspace, subgroup: team, project: board }
roles: [{ key: GUEST }, { key: LEAD, can: [MANAGE_MEMBERS] }, { key: OWNER, name: Captain }]`)).Host
	host.NewGroup("acme", "ana")
	host.NewChild("acme", "eng", "GROUP")
	host.NewChild("eng", "shop", "PROJECT")
	host.Add("acme", "LEAD", "bo")
	bo := host.As("bo")
	for groupID, want := range map[string]string{
		"acme": "Only a Captain of this workspace may do that.",
		"eng":  "Only a Captain of this team may do that.",
		"shop": "Only a Captain of this board may do that.",
		"none": "That workspace, team or board does not exist, or you are not a member of it.",
	} {
		refusal := bo.Try(apitest.Mutation("updateGroup", "id"), V{"input": V{"groupId": groupID, "name": "B"}})
		apitest.Equal(t, refusal.Get("errors.0.message").Str, want)
	}
	imported := bo.Mutate("importMembers", V{"groupId": "acme", "text": "email,role\ncy@example.com,Captain"},
		"outcomes { message }")
	apitest.Equal(t, imported.Get("outcomes.0.message").Str,
		"You can't grant, change or remove a role above your own. Ask a Captain.")
}

func TestAKindThatTheProductLacksCannotBeCreated(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t, productFlag(t, acmeWords)).Host
	for _, caller := range []*apitest.Client{host, host.NewGroup("acme", "ana")} {
		caller.Refused("INVALID_INPUT", "createGroup", V{"name": "Eng", "path": "eng", "parentId": "acme"})
	}
}

func TestANamedProductHasItsInitialForALogo(t *testing.T) {
	t.Parallel()
	logo := apitest.Start(t, productFlag(t, acmeWords)).Host.Fetch("GET", "/logo", "")
	apitest.Equal(t, logo.StatusCode, http.StatusOK)
	apitest.Equal(t, strings.HasSuffix(logo.Text, ">A</text></svg>"), true)
}

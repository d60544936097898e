package product

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const freeForThree = acmeRoles + "freePlan: { name: Free, seats: 3, purchaseUrl: 'https://app.example/{path}/pay' }\n"

// freeAcme is a customer of a product with a free plan. It has its owner and no plan of its own.
type freeAcme struct {
	*apitest.Node
	t *testing.T
}

func newFreeAcme(t *testing.T) freeAcme {
	t.Parallel()
	flags := []string{productFlag(t, freeForThree)}
	node := apitest.StartWith(t, apitest.Setup{Clock: apitest.NewClock(), Flags: flags})
	node.Host.NewGroup("acme", "owner")
	return freeAcme{node, t}
}

func (a freeAcme) wantCheck(userID, reason, plan string) {
	a.t.Helper()
	answer := a.Host.Do(`query($id: ID!) { seatCheck(groupId: "acme", userId: $id) { reason plan } }`, V{"id": userID})
	apitest.Equal(a.t, answer.Get("reason").Str+" "+answer.Get("plan").Str, reason+" "+plan)
}

func (a freeAcme) wantBanners(features string) {
	a.t.Helper()
	banners := a.Host.As("owner").Group("acme", "callouts { feature visible }")
	apitest.Want(a.t, banners.Get("callouts.#(visible==true)#.feature"), features)
}

func (a freeAcme) want(selection, want string) {
	a.t.Helper()
	apitest.Want(a.t, a.Host.Group("acme", selection), want)
}

func (a freeAcme) restartWith(product string) freeAcme {
	apitest.Must(a.t, a.Stop())
	a.Flags = []string{productFlag(a.t, product)}
	return freeAcme{apitest.StartWith(a.t, a.Setup), a.t}
}

func TestANewCustomerIsOnTheFreePlanWhichCapsSeats(t *testing.T) {
	a := newFreeAcme(t)
	a.Host.Add("acme", "EDITOR", "bo", "cy")
	a.Host.Add("acme", "VIEWER", "vi")
	a.want("plan { name seats seatControl active free purchaseUrl } seatUsage { purchased used available }",
		`{"plan": {"name": "Free", "seats": 3, "seatControl": "BLOCK_OVERAGES", "active": true, "free": true,
			"purchaseUrl": "https://app.example/acme/pay"}, "seatUsage": {"purchased": 3, "used": 3, "available": 0}}`)
	a.wantCheck("bo", "OK", "Free")
	a.wantBanners(`["ALL_SEATS_USED"]`)
	a.Host.Refused("NOT_ENOUGH_SEATS", "inviteMembers", V{"groupId": "acme", "userIds": a.Host.Users("di")})
	a.Host.As("owner").Refused("FORBIDDEN", "updateSeats", V{"groupId": "acme", "seats": 9})
	a.Host.As("owner").Mutate("deleteGroup", V{"groupId": "acme"}, "")
}

// Rule 1.12.
func TestOverTheFreePlanOnlyThoseWhoManageOrTakeNoSeatKeepAccess(t *testing.T) {
	a := newFreeAcme(t)
	a.Host.Mutate("setPlan", V{"groupId": "acme", "name": "Pro", "seats": 4, "seatControl": "ALLOW_OVERAGES"}, "name")
	a.Host.Add("acme", "EDITOR", "bo", "cy", "di", "ed")
	a.Host.Add("acme", "VIEWER", "vi")
	a.Host.Mutate("cancelPlan", V{"groupId": "acme"}, "name")

	a.wantCheck("bo", "PURCHASE_INACTIVE", "Free")
	a.wantCheck("owner", "OK", "Free")
	a.wantCheck("vi", "OK", "Free")
	a.wantBanners(`["PLAN_INACTIVE"]`)
	a.want("seatUsage { purchased used owed }", `{"seatUsage": {"purchased": 3, "used": 5, "owed": 1}}`)
	apitest.Contains(t, a.Host.Do(`{ explain(groupId: "acme", userId: "bo") { summary } }`, nil).Get("summary").Str,
		"more seats than its free plan")
	apitest.Want(t, a.Host.Do(`{ customers(filter: OVER_LIMIT) { nodes { id } } }`, nil), `{"nodes": [{"id": "acme"}]}`)

	a.Host.Mutate("removeMembers", V{"groupId": "acme", "userIds": []string{"di", "ed"}}, "id")
	a.wantCheck("bo", "OK", "Free")
	a.want("seatUsage { owed }", `{"seatUsage": {"owed": 1}}`)

	a.Host.Mutate("setPlan", V{"groupId": "acme", "name": "Pro", "seats": 4}, "name")
	a.Host.Add("acme", "EDITOR", "di", "ed")
	a.wantCheck("ed", "OK", "Pro")
}

func TestTheFreePlanRunsUpNoDebtOnASmallerCancelledPlan(t *testing.T) {
	a := newFreeAcme(t)
	a.Host.Plan("acme", 1)
	a.Host.Mutate("cancelPlan", V{"groupId": "acme"}, "name")
	a.Host.Add("acme", "EDITOR", "bo", "cy")
	a.want("seatUsage { used owed }", `{"seatUsage": {"used": 3, "owed": 0}}`)
}

func TestAnEndedTrialFallsBackToTheFreePlan(t *testing.T) {
	a := newFreeAcme(t)
	a.Host.Mutate("setPlan", V{"groupId": "acme", "name": "Pro", "seats": 9, "trialEndsOn": a.Clock.Date(2)}, "name")
	a.Host.Add("acme", "EDITOR", "bo", "cy")
	a.Clock.Advance(2 * seats.Day)
	a.wantCheck("bo", "OK", "Free")
	a.Host.Refused("NOT_ENOUGH_SEATS", "inviteMembers", V{"groupId": "acme", "userIds": a.Host.Users("di")})
	a.Host.Settle("acme")
	a.want("plan { name active }", `{"plan": {"name": "Free", "active": true}}`)
}

func TestAChangedFreePlanReachesEveryCustomerAndThoseWhoWait(t *testing.T) {
	a := newFreeAcme(t)
	a.Host.Add("acme", "EDITOR", "bo", "cy")
	a.Host.Add("acme", "VIEWER", "vi")
	asked := a.Host.As("vi").Mutate("requestRole", V{"groupId": "acme", "role": "EDITOR"}, "id")
	a.Host.Mutate("decideRequests", V{"groupId": "acme", "requestIds": asked.Get("id").Str, "approve": true}, "state")
	a.want("seatUsage { waiting }", `{"seatUsage": {"waiting": 1}}`)

	a = a.restartWith(acmeRoles + "freePlan: { name: Starter, seats: 4 }\n")
	a.Host.Settle("acme")
	a.want("seatUsage { purchased used waiting }", `{"seatUsage": {"purchased": 4, "used": 4, "waiting": 0}}`)
	a.wantCheck("vi", "OK", "Starter")

	a = a.restartWith(acmeRoles)
	a.want("plan { name }", `{"plan": null}`)
	a.wantCheck("vi", "NO_PURCHASE", "")
}

func TestAnImportedCustomerIsOnTheFreePlanWithAllItsPeople(t *testing.T) {
	a := newFreeAcme(t)
	file := filepath.Join(t.TempDir(), "customers.jsonl")
	apitest.Must(t, os.WriteFile(file, []byte(`{"id": "big", "name": "Big", "path": "big", `+
		`"users": [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}], "members": [{"userId": "a", "role": "OWNER"}, `+
		`{"userId": "b", "role": "EDITOR"}, {"userId": "c", "role": "EDITOR"}, {"userId": "d", "role": "EDITOR"}]}`),
		0o600))
	apitest.Equal(t, apitest.Run(t, []string{"DATABASE_URL=" + a.Database}, "import", file).Wait(), 0)
	apitest.Want(t, a.Host.Group("big", "plan { name } seatUsage { used owed }"),
		`{"plan": {"name": "Free"}, "seatUsage": {"used": 4, "owed": 0}}`)
}

func TestThoseWhoWereDormantTakeNoSeatOfTheFreePlanEither(t *testing.T) {
	a := newFreeAcme(t)
	a.Host.Mutate("setPlan",
		V{"groupId": "acme", "name": "Pro", "seats": 1, "seatControl": "FOLLOW_USE", "dormantAfterDays": 10}, "name")
	a.Host.Add("acme", "EDITOR", "bo", "cy", "di")
	a.Clock.Advance(11 * seats.Day)
	a.Host.Mutate("recordUse", V{"groupId": "acme", "userIds": []string{"owner", "bo"}}, "")
	a.Host.Mutate("cancelPlan", V{"groupId": "acme"}, "name")
	a.Host.Settle("acme")
	a.want("plan { name dormantAfterDays } seatUsage { used }",
		`{"plan": {"name": "Free", "dormantAfterDays": 10}, "seatUsage": {"used": 2}}`)
	a.wantCheck("bo", "OK", "Free")
}

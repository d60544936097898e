package joins

import (
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// explain gives the cause and any place. It also checks that there is a sentence, with nothing left to fill in.
func (tm team) explain(by *apitest.Client, about V) string {
	tm.Host.T.Helper()
	if about["groupId"] == nil {
		about["groupId"] = "acme"
	}
	e := by.Do(`query($groupId: ID!, $userId: ID, $email: String, $addOn: String) {
		explain(groupId: $groupId, userId: $userId, email: $email, addOn: $addOn) {
			allowed cause summary place } }`, about)
	if summary := e.Get("summary").Str; !strings.HasSuffix(summary, ".") || strings.Contains(summary, "{") ||
		e.Get("allowed").Bool() != (e.Get("cause").Str == "HAS_ACCESS") {
		tm.Host.T.Fatalf("explain gave %s", e.Raw)
	}
	return strings.TrimSpace(e.Get("cause").Str + " " + e.Get("place").String())
}

func TestEveryStepOnTheWayInAndOutIsExplained(t *testing.T) {
	tm := newTeam(t, 0)
	tm.Host.NewChild("acme", "app", "PROJECT")
	tm.Host.NewChild("acme", "ops", "PROJECT")
	bo := tm.user("bo")
	want := func(toOwner, toBo string) {
		t.Helper()
		tm.Host.Settle("acme")
		apitest.Equal(t, tm.explain(tm.Host, V{"groupId": "app", "userId": "bo"}), toOwner)
		apitest.Equal(t, tm.explain(bo, V{"groupId": "app"}), toBo)
	}
	want("STRANGER", "STRANGER")
	tm.Host.Add("ops", "GUEST", "bo")
	want("MEMBER_ELSEWHERE", "STRANGER")
	tm.remove(bo, "bo")
	want("REMOVED", "STRANGER")

	k := makeLink(tm.ana, V{"groupId": "app"})
	request := tm.ask("bo", k.input(), "PENDING")
	want("AWAITING_APPROVAL", "AWAITING_APPROVAL")
	tm.decide(false, request)
	want("DECLINED", "DECLINED")
	token := tm.ana.Mutate("inviteMembers", V{"groupId": "app", "emails": "bo@example.com"}, "outcomes { token }").
		Get("outcomes.0.token").Str
	want("INVITED", "INVITED")
	bo.Mutate("acceptInvitation", V{"token": token}, "role")
	want("NO_PURCHASE", "NO_PURCHASE")
	tm.Host.Plan("acme", 9)
	want("HAS_ACCESS", "HAS_ACCESS")
	tm.Host.Mutate("cancelPlan", inAcme(nil), "name")
	want("PURCHASE_INACTIVE", "PURCHASE_INACTIVE")
	tm.ana.Mutate("setSuspended", inAcme(V{"userIds": "bo", "suspended": true}), "id")
	want("SUSPENDED", "SUSPENDED")
	tm.remove(tm.ana, "bo")
	want("REMOVED", "REMOVED")
	apitest.Equal(t, tm.explain(bo, V{"groupId": "nowhere"}), "STRANGER")
}

func TestEveryReasonToLackAnAddOnIsExplained(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.Add("acme", "MINIMAL_ACCESS", "bo")
	want := func(cause string) {
		t.Helper()
		apitest.Equal(t, tm.explain(tm.ana, V{"email": "BO@example.com", "addOn": apitest.AddOn}), cause)
		apitest.Equal(t, tm.explain(tm.user("bo"), V{"addOn": apitest.AddOn}), cause)
	}
	want("NO_PURCHASE")
	for _, addOn := range []string{apitest.AddOn, "editor"} {
		tm.Host.Mutate("purchaseAddOn", ofAddOn(addOn, V{"quantity": 1, "family": "seat", "autoAssign": false}), "name")
	}
	want("NOT_ELIGIBLE")
	tm.ana.Mutate("updateMembers", inAcme(V{"userIds": "bo", "role": "GUEST"}), "id")
	want("NOT_ASSIGNED")
	request := tm.askSeat("bo")
	want("AWAITING_APPROVAL")
	tm.decide(true, request)
	want("HAS_ACCESS")
	tm.ana.Mutate("unassignSeats", ofAddOn(apitest.AddOn, V{"userIds": "bo"}), "name")
	want("RELEASED")
	tm.decide(false, tm.askSeat("bo"))
	want("DECLINED")
	tm.ana.Mutate("assignSeats", ofAddOn("editor", V{"userIds": "bo"}), "name")
	want("HOLDS_ANOTHER")
	tm.Host.Mutate("purchaseAddOn", ofAddOn(apitest.AddOn, V{"quantity": 1, "expiresOn": tm.Clock.Date(0)}), "name")
	want("PURCHASE_INACTIVE")
}

func TestAnExplanationTellsACustomerNobodysAddress(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.Add("acme", "GUEST", "bo")
	tm.remove(tm.ana, "bo")
	tm.Host.Users("cy")
	tm.ana.Mutate("inviteMembers", inAcme(V{"emails": "cy@example.com"}), "seatsNeeded")
	for _, c := range []struct {
		about          V
		toOwner, toKey string
	}{
		{V{"userId": "bo"}, "REMOVED", "REMOVED"},
		{V{"email": "bo@example.com"}, "STRANGER", "REMOVED"},
		{V{"userId": "cy"}, "STRANGER", "INVITED"},
		{V{"email": "cy@example.com"}, "INVITED", "INVITED"},
	} {
		apitest.Equal(t, tm.explain(tm.ana, c.about), c.toOwner)
		apitest.Equal(t, tm.explain(tm.Host, c.about), c.toKey)
	}
}

package billing

import (
	"net/http"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
)

func TestTheHostHearsOfEachQuantityProblemAndOverduePayment(t *testing.T) {
	hooks := hooktest.New(t, http.StatusNoContent)
	s := newShop(t, hooks.Flags...)
	s.Host.Add("acme", "GUEST", "bo")
	id := s.start(subscription{}, growing(2))
	s.Host.Add("acme", "GUEST", "cy", "dee")
	s.remove("bo")
	s.pass(time.Minute)
	apitest.Want(t, hooks.Until("billing.quantity_sent").Get("data.{reason,quantity}"), `{"reason": "USE", "quantity": {
		"subscriptionId": "sub_0001", "from": 2, "to": 3, "charge": "NEXT_INVOICE", "periodEndsOn": "2030-04-10",
		"joined": 2, "left": 1, "joinedUserIds": ["cy", "dee"], "leftUserIds": ["bo"]}}`)

	s.change(id, func(sub *subscription) { sub.Status, sub.Items[0].Price = "past_due", nil })
	hooks.Until("billing.overdue")
	problem := hooks.Until("billing.problem_found").Get("data.problem")
	apitest.Equal(t, problem.Get("kind").Str, "NO_LONGER_NAMED")
	s.wantProblem(problem.Get("message").Str)

	s.change(id, func(sub *subscription) { sub.Status, sub.Items[0].Price = "active", growing(0).Price })
	hooks.Until("billing.overdue_ended")
	hooks.Until("billing.problems_ended")
}

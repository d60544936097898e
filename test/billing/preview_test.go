package billing

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// previewed has ana preview a total and then ask for it. The preview must ask Stripe nothing and change nothing,
// and have the call's code or its seats. It returns the code of a refusal, or else what the preview says.
func (s *shop) previewed(input V) string {
	s.t.Helper()
	const state = "cursor plan { seats nextTermSeats }"
	requests, before := s.stripe.Requests(""), s.Host.Group("acme", state)
	preview := s.ana.Try(`query($input: UpdateSeatsInput!) {
		preview(change: {updateSeats: $input}) { effects { summary } seatUsage { purchased } } }`, V{"input": input})
	awaitSync(s.Host)
	apitest.Equal(s.t, s.stripe.Requests(""), requests)
	s.want(state, before.Raw)

	done := s.ana.Try(apitest.Mutation("updateSeats", "seatUsage { purchased }"), V{"input": input})
	s.deliver()
	apitest.Equal(s.t, preview.Code(), done.Code())
	if done.Code() != "" {
		return done.Code()
	}
	apitest.Want(s.t, preview.Get("data.preview.seatUsage"), done.Get("data.updateSeats.seatUsage").Raw)
	return strings.Join(apitest.Texts(preview.Get("data.preview.effects.#.summary")), " ")
}

func TestAPreviewOfSeatsAsksStripeNothingAndSaysWhatIsThenDone(t *testing.T) {
	s := newShop(t)
	id := s.start(subscription{Yearly: true}, prepaid(5))
	s.Host.Add("acme", "DEVELOPER", "bo", "cy")
	const rise = "The Pro seats billed will go from %d to %d, and the rest of the period is charged at once. " +
		"The plan will be Pro, with %[2]d seats."
	apitest.Equal(t, s.previewed(total(8)), fmt.Sprintf(rise, 5, 8))
	apitest.Equal(t, s.previewed(total(4)), "The Pro seats billed will go from 8 to 4 at the renewal on 2031-03-10. "+
		"Until then the seats stay, and there is no credit.")
	s.wantSeats(8, 4)
	apitest.Equal(t, s.previewed(total(10)), fmt.Sprintf(rise, 8, 10))
	apitest.Equal(t, s.previewed(total(2)), "NOT_ENOUGH_SEATS")
	apitest.Equal(t, s.previewed(ofAcme(V{"seats": 2, "expectedSeats": 8})), "CONFLICT")
	s.change(id, func(sub *subscription) { sub.Status = "past_due" })
	apitest.Equal(t, s.previewed(total(12)), "PAYMENT_DECLINED")
	apitest.Equal(t, s.stripe.Bill(id), stripetest.Bill{Invoiced: 10 * stripetest.UnitAmount})
}

package seats

import "github.com/seatwarden/seatwarden/internal/messages"

// Summary tells the cause, and what would change it.
func (e Explanation) Summary() messages.Message {
	key := string(e.Cause)
	switch {
	case e.variant != "":
		key += " " + e.variant
	case e.Cause == HasAccess && e.Request != nil:
		key += " " + string(e.Request.State)
	case e.addOn != "" && (e.Request == nil || e.Request.Kind == SeatRequest) && explanations[key+" add-on"] != "":
		key += " add-on"
	}
	sentence := messages.New(explanations[key], "aboutYou", e.Self, "addOnName", e.addOn, "otherAddOnName", e.other)
	if e.Place > 0 {
		return messages.Sentences{sentence, messages.New("explanation.placeInLine", "place", e.Place)}.Says()
	}
	return sentence
}

// explanations has the message for each cause, and for its variants.
var explanations = map[string]string{
	"HAS_ACCESS":                  "explanation.hasAccess",
	"HAS_ACCESS add-on":           "explanation.hasAccess.addOn",
	"HAS_ACCESS PENDING":          "explanation.hasAccess.rolePending",
	"HAS_ACCESS WAITING_FOR_SEAT": "explanation.hasAccess.roleWaitsForSeat",
	"STRANGER":                    "explanation.stranger",
	"INVITED":                     "explanation.invited",
	"AWAITING_APPROVAL":           "explanation.awaitingApproval",
	"AWAITING_APPROVAL add-on":    "explanation.awaitingApproval.addOn",
	"WAITING_FOR_SEAT":            "explanation.waitingForSeat",
	"WAITING_FOR_SEAT add-on":     "explanation.waitingForSeat.addOn",
	"DECLINED":                    "explanation.declined",
	"REMOVED":                     "explanation.removed",
	"DEACTIVATED":                 "explanation.deactivated",
	"SUSPENDED":                   "explanation.suspended",
	"MEMBER_ELSEWHERE":            "explanation.memberElsewhere",
	"NO_PURCHASE":                 "explanation.noPurchase",
	"NO_PURCHASE add-on":          "explanation.noPurchase.addOn",
	"PURCHASE_INACTIVE":           "explanation.purchaseInactive",
	"PURCHASE_INACTIVE trial":     "explanation.purchaseInactive.trial",
	"PURCHASE_INACTIVE free":      "explanation.purchaseInactive.free",
	"PURCHASE_INACTIVE add-on":    "explanation.purchaseInactive.addOn",
	"NOT_ELIGIBLE":                "explanation.notEligible",
	"HOLDS_ANOTHER":               "explanation.holdsAnother",
	"RELEASED":                    "explanation.released",
	"RELEASED idle":               "explanation.released.idle",
	"NOT_ASSIGNED":                "explanation.notAssigned",
}

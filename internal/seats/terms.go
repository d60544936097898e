package seats

import "github.com/seatwarden/seatwarden/internal/messages"

// Terms are what an event set, as far as its story tells: a plan's, a purchase's or a policy's terms, the contents
// of an import, or what became of a directory's tokens.
type Terms struct {
	SeatControl SeatControl `json:"seatControl,omitempty"`
	// BillableFrom is the name of the role at the time.
	BillableFrom     string `json:"billableFrom,omitempty"`
	DormantAfterDays int    `json:"dormantAfterDays,omitempty"`
	TrialEndsOn      Date   `json:"trialEndsOn,omitempty"`

	// StartsOn is set on a purchase that has yet to start, and ExpiredOn on one that is over.
	StartsOn   Date `json:"startsOn,omitempty"`
	ExpiredOn  Date `json:"expiredOn,omitempty"`
	ExpiresOn  Date `json:"expiresOn,omitempty"`
	RenewsOn   Date `json:"renewsOn,omitempty"`
	RenewsWith int  `json:"renewsWith,omitempty"`

	AutoAssign bool `json:"autoAssign,omitempty"`
	// Groups is how many a policy is limited to.
	Groups   int `json:"groups,omitempty"`
	IdleDays int `json:"idleDays,omitempty"`

	Members     int `json:"members,omitempty"`
	Invitations int `json:"invitations,omitempty"`
	SeatsUsed   int `json:"seatsUsed,omitempty"`

	Tokens TokenChange `json:"tokens,omitempty"`
}

// TokenChange is what became of a directory's tokens. The values are stored.
type TokenChange string

// The changes. A token lapses when its holder stops being an owner.
const (
	TokenMade       TokenChange = "MADE"
	TokensRevoked   TokenChange = "REVOKED"
	TokensTakenOver TokenChange = "TAKEN_OVER"
	TokenLapsed     TokenChange = "LAPSED"
)

// terms are the event's own, or those that its note spells out.
func (d Detail) terms() Terms {
	if d.Terms != nil {
		return *d.Terms
	}
	return readNote(d.Note)
}

var controlTerms = map[SeatControl]string{
	BlockOverages: "story.terms.plan.overagesBlocked",
	AllowOverages: "story.terms.plan.overagesAllowed",
	FollowUse:     "story.terms.plan.followUse",
}

// termFacts are the arguments by which an event's story tells of its terms.
func (e Event) termFacts() []any {
	switch {
	case e.Kind == PlanChanged:
		return []any{"terms", e.terms().ofPlan()}
	case e.Kind == PurchaseChanged:
		return []any{"terms", e.terms().ofPurchase()}
	case e.Kind == PolicyChanged:
		t := e.terms()
		return []any{"groupCount", t.Groups, "idleDays", t.IdleDays}
	case e.Reason == MovedIn:
		t := e.terms()
		return []any{"memberCount", t.Members, "invitationCount", t.Invitations, "seatsUsed", t.SeatsUsed}
	}
	return nil
}

func (t Terms) ofPlan() messages.Commas {
	list := messages.Commas{messages.New(controlTerms[t.SeatControl])}
	if t.BillableFrom != "" {
		list = append(list, messages.New("story.terms.plan.billableFrom", "roleName", messages.Role(t.BillableFrom)))
	}
	if t.DormantAfterDays > 0 {
		list = append(list, messages.New("story.terms.plan.dormantAfter", "days", t.DormantAfterDays))
	}
	if t.TrialEndsOn != "" {
		list = append(list, messages.New("story.terms.plan.trialEnding", "endsOn", t.TrialEndsOn))
	}
	if t.RenewsOn != "" {
		list = append(list, t.renewal())
	}
	return list
}

func (t Terms) renewal() messages.Message {
	return messages.New("story.terms.renewing", "seats", t.RenewsWith, "renewsOn", t.RenewsOn)
}

func (t Terms) ofPurchase() messages.Message {
	switch {
	case t.StartsOn != "":
		return messages.New("story.terms.addOn.starting", "startsOn", t.StartsOn)
	case t.ExpiredOn != "":
		return messages.New("story.terms.addOn.expired", "expiredOn", t.ExpiredOn)
	case t.RenewsOn != "" && t.ExpiresOn != "":
		return messages.New("story.terms.addOn.expiringThenRenewing",
			"expiresOn", t.ExpiresOn, "seats", t.RenewsWith, "renewsOn", t.RenewsOn)
	case t.RenewsOn != "":
		return t.renewal()
	case t.ExpiresOn != "":
		return messages.New("story.terms.addOn.expiring", "expiresOn", t.ExpiresOn)
	}
	return messages.New("story.terms.addOn.active")
}

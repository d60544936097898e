package seats

import "testing"

func TestANoteOfAnEarlierVersionIsReadWithoutLoss(t *testing.T) {
	t.Parallel()
	for kind, notes := range map[EventKind][]string{
		PlanChanged: {
			"overages blocked", "overages allowed, billable from Guest, or so, dormant after 1 day",
			"more are billed as they are used, billable from Guest, dormant after 30 days, " +
				"trial ending on 2027-02-01, renewing with 5 seats on 2028-01-01",
		},
		PurchaseChanged: {
			"active", "starting on 2027-02-01", "expired on 2027-02-01", "expiring on 2027-02-01",
			"renewing with 1 seat on 2027-03-01", "expiring on 2027-02-01, then renewing with 0 seats on 2027-03-01",
		},
		PolicyChanged: {
			"assigned by hand only", "assigned automatically to everyone",
			"assigned automatically to members of 1 group, and reclaimed after 30 idle days",
		},
		GroupCreated: {"2 members, 1 invitation and 0 seats in use"},
		DirectoryTokensChanged: {
			"A SCIM token was made", "The SCIM tokens were revoked", "The SCIM tokens were taken over",
			"A SCIM token's holder stopped being an owner, so the token was ended",
		},
	} {
		for _, note := range notes {
			story := Story{Event: Event{Kind: kind, Detail: Detail{Name: "X", Purchased: 2, Note: note}}}
			if kind == GroupCreated {
				story.Reason = MovedIn
			}
			wantEqual(t, note, story.Summary("").String(), map[EventKind]string{
				PlanChanged:            "The plan was set to X with 2 seats (" + note + ").",
				PurchaseChanged:        "X was set to 2 seats (" + note + ").",
				PolicyChanged:          "The X policy was changed: seats are " + note + ".",
				GroupCreated:           "X was imported with " + note + ".",
				DirectoryTokensChanged: note + ".",
			}[kind])
		}
	}
}

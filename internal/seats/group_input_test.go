package seats

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func TestWhoMayCreateAGroup(t *testing.T) {
	ana := Caller{UserID: "ana"}
	for name, c := range map[string]struct {
		by      Caller
		open    bool
		in      GroupInput
		refused refusal.Code
		owner   string
	}{
		"the host, for an owner":     {by: ServiceKey, in: GroupInput{ID: new("acme"), OwnerID: "bo"}, owner: "bo"},
		"the host, for nobody":       {by: ServiceKey, refused: refusal.InvalidInput},
		"a user, with private users": {by: ana, refused: refusal.Forbidden},
		"a user, with public users":  {by: ana, open: true, owner: "ana"},
		"a user, for someone else":   {by: ana, open: true, in: GroupInput{OwnerID: "bo"}, refused: refusal.Forbidden},
		"a user, choosing the id": {by: ana, open: true, in: GroupInput{ID: new("acme")},
			refused: refusal.Forbidden},
		"a project with no parent": {by: ana, open: true, in: GroupInput{Kind: KindProject},
			refused: refusal.InvalidInput},
		"a subgroup, which has no owner": {by: ana, in: GroupInput{ParentID: new("acme")}},
	} {
		c.in.Name, c.in.Path = "Acme", "acme"
		_, owner, err := Settings{Limits: Limits{TextLength: 255}, PublicUsers: c.open}.NewGroup(c.by, c.in, "spare")
		wantEqual(t, "the refusal of "+name, refusal.CodeOf(err), c.refused)
		if err == nil {
			wantEqual(t, "the owner for "+name, owner, c.owner)
		}
	}
}

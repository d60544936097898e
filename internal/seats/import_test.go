package seats

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// importOf imports a customer whose owner is ana, after change. ana, bo, cy and the bot robot are users.
func importOf(change func(*GroupImport)) (*Ledger, Imported) {
	in := GroupImport{
		ID: "acme", Name: "Acme", Path: "acme", Members: []MemberImport{{UserID: "ana", Role: "OWNER"}},
		AddOns: []AddOnImport{
			{AddOn: "pro", Quantity: new(1), Family: "ai", AutoAssign: new(false)},
			{AddOn: "max", Quantity: new(1), Family: "ai", ExpiresOn: "2030-01-01", AutoAssign: new(false)},
		},
	}
	change(&in)
	settings := Settings{Roles: testRoles, Limits: Limits{Levels: 1, AddOns: 5, TextLength: 255}}
	l := NewLedger(NewRoot(Group{ID: in.ID, RootID: 1}, testRoles), settings,
		time.Date(2030, 3, 10, 12, 0, 0, 0, time.UTC), nil)
	for _, id := range []string{"ana", "bo", "cy", "robot"} {
		l.Admit(Needs{}, Found{People: []*Person{{User: User{ID: id, Email: id + "@example.com", Bot: id == "robot"}}}})
	}
	return l, l.Import(ServiceKey, in)
}

func withMembers(members ...MemberImport) func(*GroupImport) {
	return func(in *GroupImport) { in.Members = append(in.Members, members...) }
}

func withInvitations(invitations ...InvitationImport) func(*GroupImport) {
	return func(in *GroupImport) { in.Invitations = invitations }
}

func withSubgroups(subgroups ...SubgroupImport) func(*GroupImport) {
	return func(in *GroupImport) { in.Subgroups = subgroups }
}

func TestAnImportNamesEachProblemOnce(t *testing.T) {
	bo, guest := MemberImport{UserID: "bo", Role: "GUEST"}, InvitationImport{Email: "x@example.com", Role: "GUEST"}
	a, under := SubgroupImport{ID: "a", Name: "A", Path: "a"},
		SubgroupImport{ID: "b", Name: "B", Path: "b", ParentID: "a"}
	for want, change := range map[string]func(*GroupImport){
		"name can't be blank": func(in *GroupImport) { in.Name = " " },
		"is not suspended":    func(in *GroupImport) { in.Members[0].Suspended = true },
		"has no expiry":       func(in *GroupImport) { in.Members[0].ExpiresOn = "2031-01-01" },
		"who is a person":     func(in *GroupImport) { in.Members[0].UserID = "robot" },
		"in the future": func(in *GroupImport) {
			in.Members[0].JoinedAt = time.Date(2031, 1, 1, 0, 0, 0, 0, time.UTC)
		},
		"of one family":       func(in *GroupImport) { in.Members[0].AddOns = []string{"pro", "max"} },
		"not among":           func(in *GroupImport) { in.Members[0].AddOns = []string{"other"} },
		"quantity is missing": func(in *GroupImport) { in.AddOns[0].Quantity = nil },
		"seats is missing":    func(in *GroupImport) { in.Plan = &PlanImport{Name: "P"} },
		"seatControl is one of": func(in *GroupImport) {
			in.Plan = &PlanImport{Name: "P", Seats: new(1), SeatControl: "x"}
		},
		"listed twice in acme":    withMembers(bo, bo),
		"is not a role":           withMembers(MemberImport{UserID: "bo", Role: "admin"}),
		"none of this customer's": withMembers(MemberImport{UserID: "bo", Role: "GUEST", GroupID: "rival"}),
		"can't hold \"pro\"":      withMembers(MemberImport{UserID: "robot", Role: "GUEST", AddOns: []string{"pro"}}),
		"listed twice for acme":   withInvitations(guest, guest),
		"could not make it": withInvitations(InvitationImport{
			Email: guest.Email, Role: "GUEST", InvitedByID: "bo",
		}),
		"id is listed twice":     withSubgroups(a, a),
		"beside it has the path": withSubgroups(a, SubgroupImport{ID: "b", Name: "B", Path: "A"}),
		"levels deep":            withSubgroups(under, a),
		"kind is GROUP or":       withSubgroups(SubgroupImport{ID: "a", Name: "A", Path: "a", Kind: "team"}),
		"is not a group under":   withSubgroups(under),
	} {
		if _, got := importOf(change); len(got.Problems) != 1 || !strings.Contains(got.Problems[0], want) {
			t.Errorf("got %q, want one problem with %q", got.Problems, want)
		}
	}
}

func TestAnImportLeavesOutWhatIsOverAndSaysSo(t *testing.T) {
	l, got := importOf(func(in *GroupImport) {
		in.Members = append(in.Members, MemberImport{UserID: "bo", Role: "GUEST", ExpiresOn: "2030-03-10"})
		in.Invitations = []InvitationImport{
			{Email: "ana@example.com", Role: "GUEST"},
			{Email: "x@example.com", Role: "GUEST", ExpiresAt: time.Date(2030, 3, 1, 0, 0, 0, 0, time.UTC)},
		}
	})
	want := []string{
		`The member "bo" was left out of acme: their access ended on 2030-03-10.`,
		`The invitation of "ana@example.com" was left out: they are a member of acme.`,
		`The invitation of "x@example.com" was left out: it expired on 2030-03-01.`,
	}
	if !slices.Equal(got.Notes, want) || got.Problems != nil || l.Root.Usage().Taken() != 1 {
		t.Errorf("got %+v with %+v", got, l.Root.Usage())
	}
}

func TestAnImportKeepsAnOverageAndTheHoldersOfAnExpiredPurchase(t *testing.T) {
	l, got := importOf(func(in *GroupImport) {
		in.Plan = &PlanImport{Name: "P", Seats: new(1)}
		in.Members = append(in.Members, MemberImport{UserID: "bo", Role: "GUEST", AddOns: []string{"max"}})
	})
	if got.Problems != nil || l.Root.Peak != 2 || l.Root.Owed() != 1 || l.Person("bo").Seat("max").State != Assigned {
		t.Errorf("got %q and %+v", got.Problems, l.Root)
	}
	if len(l.Events) != 1 || l.Root.LastSeq != 1 || l.Mails != nil || !l.Root.Settled(l.Now) {
		t.Errorf("got the events %+v and the mails %+v, settling at %v", l.Events, l.Mails, l.Root.SettleAt)
	}
}

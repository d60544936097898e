package seats

import (
	"encoding/json"
	"strconv"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// testingT is what *testing.T and a property test's *rapid.T have in common.
type testingT interface {
	Helper()
	Fatalf(format string, args ...any)
}

// acme is a ledger of one top-level group, owned by ana, with the subgroup eng and its project app.
// The day is 2030-03-10, and everyone is loaded.
type acme struct {
	*Ledger
	t             testingT
	top, eng, app Group
}

func newAcme(t testingT) *acme {
	t.Helper()
	g := &acme{
		t:   t,
		top: Group{ID: "acme", RootID: 1, Kind: KindGroup, Name: "Acme"},
		eng: Group{ID: "eng", Kind: KindGroup},
		app: Group{ID: "app", Kind: KindProject},
	}
	settings := Settings{Roles: testRoles, Limits: Limits{Levels: 5, AddOns: 5, TextLength: 255}}
	g.Ledger = NewLedger(NewRoot(g.top, testRoles), settings, time.Date(2030, 3, 10, 12, 0, 0, 0, time.UTC), nil)
	g.must(g.CreateTop(ServiceKey, g.top, g.user("ana").ID))
	g.must(g.CreateChild(g.host(), &g.eng, ""))
	g.must(g.CreateChild(g.Access(ServiceKey, g.eng), &g.app, ""))
	return g
}

func (g *acme) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("refused: %v", err)
	}
}

func (g *acme) host() Access { return g.Access(ServiceKey, g.top) }

func (g *acme) as(userID string, group Group) Access { return g.Access(Caller{UserID: userID}, group) }

// user is the person with this id and an address at example.com, who is created if need be.
func (g *acme) user(id string) *Person {
	g.Admit(Needs{}, Found{People: []*Person{{User: User{ID: id, Username: id, Email: id + "@example.com"}}}})
	return g.Person(id)
}

func (g *acme) join(group Group, role Role, userID string, expiresOn Date) {
	g.t.Helper()
	call := Invite{Entries: []Entry{{UserID: g.user(userID).ID}}, Role: role, ExpiresOn: expiresOn}
	_, err := g.Invite(g.Access(ServiceKey, group), call)
	g.must(err)
}

// useSeats adds or removes members until this many seats are in use.
func (g *acme) useSeats(total int) {
	g.t.Helper()
	for used := g.Root.Usage().Used; used < total; used++ {
		g.join(g.top, Developer, strconv.Itoa(used+1), "")
	}
	for used := g.Root.Usage().Used; used > total; used-- {
		g.must(g.Remove(g.host(), []string{strconv.Itoa(used)}, false))
	}
}

// day is the date this many days after the first.
func day(days int) Date { return DateOf(time.Date(2030, 3, 10+days, 0, 0, 0, 0, time.UTC)) }

// pass opens the ledger again some days later, as the store would, with everything loaded.
func (g *acme) pass(days int) {
	old := g.Ledger
	var pending []Invitation
	for _, at := range old.addressList {
		pending = append(pending, at.pending...)
	}
	g.Ledger = NewLedger(throughJSON(g, old.Root), old.Settings, old.Now.AddDate(0, 0, days), nil)
	g.Histories, g.EndedTerms = throughJSON(g, old.Histories), append(old.EndedTerms, g.EndedTerms...)
	g.Admit(Needs{}, Found{People: old.loaded, Pending: pending, Groups: []Group{g.top, g.eng, g.app}})
}

func throughJSON[T any](g *acme, value T) (read T) {
	stored, err := json.Marshal(value)
	g.must(err)
	g.must(json.Unmarshal(stored, &read))
	return read
}

func wantEqual[T comparable](t testingT, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %+v, want %+v", what, got, want)
	}
}

func TestARefusedChangeLeavesTheLedgerAsItWas(t *testing.T) {
	g := newAcme(t)
	root, events := g.Root, len(g.Events)
	wantEqual(t, "the refusal", refusal.CodeOf(g.Remove(g.host(), []string{"ana"}, false)), refusal.LastOwner)
	wantEqual(t, "the root", g.Root, root)
	wantEqual(t, "the number of events", len(g.Events), events)
	wantEqual(t, "ana's role", g.as("ana", g.top).Role, Owner)
}

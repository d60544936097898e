package joins

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

func preview(by *apitest.Client, name string, input V) gjson.Result {
	by.T.Helper()
	return by.Do(`query($change: ChangeInput!) { preview(change: $change) {
		seatsAdded seatUsage { used } effects { type count takesAway summary users { id email } } } }`,
		V{"change": V{name: input}})
}

func wantSummaries(t *testing.T, preview gjson.Result, sentences ...string) {
	t.Helper()
	apitest.Equal(t, strings.Join(apitest.Texts(preview.Get("effects.#.summary")), "\n"), strings.Join(sentences, "\n"))
}

func TestAPreviewTellsOfTheChangeItsConsequencesAndTheSeatJob(t *testing.T) {
	tm := newTeam(t, 9)
	tm.Host.Add("acme", "OWNER", "bo")
	tm.Host.Add("acme", "DEVELOPER", "cy", "eli")
	tm.Host.Buy("acme", 2)
	tm.decide(true, tm.askSeat("eli"))
	bo := tm.user("bo")
	bo.Mutate("inviteMembers", inAcme(V{"emails": "new@example.org"}), "seatsNeeded")
	bo.Mutate("createScimToken", inAcme(nil), "token")
	makeLink(bo, inAcme(nil))
	tm.Host.Settle("acme")

	leaving := preview(bo, "removeMembers", inAcme(V{"userIds": "bo"}))
	wantSummaries(t, leaving, "You will be removed.", "You will lose a seat of Duo Pro.",
		"1 join link will stop working.",
		"1 invitation will end, because whoever invited could no longer grant the role.",
		"The directory's token will end once its holder is no longer an owner, "+
			"and the directory will stop syncing. "+
			"Another owner can take the token over first, in Settings.",
		"eli will get a seat of Duo Pro.", "1 request (eli) will be granted.")
	apitest.Equal(t, words(leaving.Get("effects.#.takesAway")), "true true true true true false false")
	apitest.Equal(t, leaving.Get("seatsAdded").Int(), -1)

	wantSummaries(t, preview(tm.ana, "updateMembers", inAcme(V{"userIds": "cy", "role": "DEVELOPER"})))
	for role, takesAway := range map[string]bool{"GUEST": true, "MAINTAINER": false} {
		apitest.Equal(t, preview(tm.ana, "updateMembers", inAcme(V{"userIds": "cy", "role": role})).
			Get("effects.0.takesAway").Bool(), takesAway)
	}
}

func TestAPreviewLeavesNothingBehind(t *testing.T) {
	tm := newTeam(t, 9, "--smtp-url="+mailtest.New(t).URL())
	tm.Host.Add("acme", "DEVELOPER", "bo", "cy")
	tm.Host.Buy("acme", 1)
	db := apitest.NewSession(t, tm.Database)
	everything := func() string {
		return db.Text(`SELECT (SELECT string_agg(query_to_xml(format('SELECT * FROM %I t ORDER BY t::text', tablename),
				true, false, '')::text, '' ORDER BY tablename)
			FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('nodes', 'settings', 'access_changes'))
			|| (SELECT string_agg(coalesce(last_value, 0)::text, ' ' ORDER BY sequencename) FROM pg_sequences)`)
	}
	before := everything()
	for name, input := range map[string]V{
		"inviteMembers": {"emails": "new@example.org"},
		"removeMembers": {"userIds": "bo"},
		"purchaseAddOn": {"addOn": apitest.AddOn, "quantity": 3},
		"setPlan":       {"name": "Next", "seats": 5, "termStartsOn": tm.Clock.Date(1)},
		"deleteGroup":   {},
	} {
		if preview(tm.Host, name, inAcme(input)).Get("effects.#").Int() == 0 {
			t.Errorf("%s has no effect", name)
		}
	}
	apitest.Equal(t, everything(), before)
}

func TestAPreviewTellsOnlyWhatItsCallerCouldSee(t *testing.T) {
	tm := newTeam(t, 3)
	for _, id := range []string{"app", "secret"} {
		tm.Host.NewChild("acme", id, "PROJECT")
	}
	tm.Host.Add("app", "DEVELOPER", "bo")
	tm.Host.Add("app", "MAINTAINER", "max")
	tm.Host.Buy("acme", 2)
	tm.ask("spy", makeLink(tm.ana, V{"groupId": "secret", "needsApproval": false}).input(), "WAITING_FOR_SEAT")
	removal := V{"groupId": "app", "userIds": "bo"}

	byMax := preview(tm.user("max"), "removeMembers", removal)
	wantSummaries(t, byMax, "bo will be removed.", "You will get a seat of Duo Pro, as next in line.")
	apitest.Want(t, byMax.Get("{seatsAdded,seatUsage,\"email\":effects.0.users.0.email}"),
		`{"seatsAdded": 0, "seatUsage": null, "email": null}`)
	apitest.Equal(t,
		words(preview(tm.ana, "removeMembers", removal).Get(`effects.#(type=="members.added").users.#.id`)), "spy")
}

func TestALargePreviewCountsEveryoneAndNamesSome(t *testing.T) {
	tm := newTeam(t, 0)
	tm.Host.Add("acme", "DEVELOPER", apitest.Numbered("u", 2600)...)
	effect := preview(tm.Host, "purchaseAddOn", ofAddOn("duo", V{"quantity": 9000})).Get("effects.1")
	apitest.Want(t, effect.Get(`{type,count,"named":users.#}`),
		`{"type": "seats.assigned", "count": 2601, "named": 500}`)
}

func TestAPreviewIsOfExactlyOneChange(t *testing.T) {
	tm := newTeam(t, 9)
	for _, change := range []V{{}, {"cancelPlan": nil}, {"cancelPlan": inAcme(nil), "deleteGroup": inAcme(nil)}} {
		response := tm.Host.Try(`query($change: ChangeInput!) { preview(change: $change) { seatsAdded } }`,
			V{"change": change})
		apitest.Equal(t, response.Code(), "INVALID_INPUT")
		apitest.Contains(t, response.Raw, "exactly one field")
	}
}

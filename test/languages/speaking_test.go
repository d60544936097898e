package languages

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
)

// The host's own Dutch and Swedish keep these tests apart from the wording of the shipped translations.
const productFile = `
words: { group: workspace }
languages:
  nl:
    words: { group: werkruimte/werkruimtes }
    roles: { DEVELOPER: Ontwikkelaar }
    catalog: nl.json
  sv:
    messages: { mail.invitation.subjectFromInviter: "{inviterName} bjuder in dig" }
`

const dutchCatalog = `{
	"refusal.group.notFound": "Die {group} bestaat niet.",
	"refusal.import.uploadTooLarge": "",
	"refusal.server.requestTooLarge": "Hoogstens {bytes, number} bytes.",
	"refusal.input.notADate": "{value} is geen datum.",
	"banner.allSeatsUsed": "{groupName} is vol.",
	"story.members.added": "{people} {peopleCount, plural, one {is} other {zijn}} nu {roleName}.",
	"story.people.deletedUser": "Gewiste gebruiker",
	"story.plan.changed": "{planName}: {terms}",
	"story.terms.plan.overagesBlocked": "geen overschrijding",
	"story.terms.plan.billableFrom": "vanaf {roleName}",
	"effect.members.removed": "{people} verdwijnt.",
	"explanation.hasAccess": "{aboutYou, select, true {Je hebt} other {Die heeft}} toegang.",
	"outcome.address.noAt": "Geen apenstaartje.",
	"format.list.and": "{first} en {last}",
	"mail.invitation.subjectFromInviter": "{inviterName} nodigt je uit",
	"mail.invitation.invitedByInviter": "Word {roleName} in <b>{groupName}</b>."
}`

// start gives the host, and ana, who owns acme.
func start(t *testing.T, flags ...string) (node *apitest.Node, ana *apitest.Client) {
	t.Parallel()
	dir := t.TempDir()
	apitest.Must(t, os.WriteFile(filepath.Join(dir, "product.yaml"), []byte(productFile), 0o600))
	apitest.Must(t, os.WriteFile(filepath.Join(dir, "nl.json"), []byte(dutchCatalog), 0o600))
	node = apitest.Start(t, append(flags, "--product-file="+filepath.Join(dir, "product.yaml"))...)
	return node, node.Host.NewGroup("acme", "ana")
}

func speaking(c *apitest.Client, language string) *apitest.Client {
	other := *c
	other.Language = language
	return &other
}

func setLocale(host *apitest.Client, user V) { host.Mutate("upsertUsers", V{"users": []V{user}}, "id") }

func refusalOf(c *apitest.Client, input V) string {
	return c.Try(apitest.Mutation("inviteMembers", "seatsNeeded"), V{"input": input}).Get("errors.0.message").String()
}

func TestARefusalFollowsTheHeaderThenTheUsersLocale(t *testing.T) {
	node, ana := start(t, "--max-body-bytes=20000")
	const english, dutch = "That workspace, subgroup or project does not exist", "Die werkruimte bestaat niet."
	nowhere := V{"groupId": "nowhere", "emails": []string{"bo@example.com"}}
	apitest.Contains(t, refusalOf(ana, nowhere), english)
	apitest.Contains(t, refusalOf(speaking(ana, "ko"), nowhere), english)
	apitest.Equal(t, refusalOf(speaking(ana, "ko, nl-BE;q=0.5"), nowhere), dutch)

	setLocale(node.Host, V{"id": "ana", "locale": "nl"})
	apitest.Equal(t, refusalOf(ana, nowhere), dutch)
	apitest.Equal(t, refusalOf(speaking(ana, "*"), nowhere), dutch)
	apitest.Contains(t, refusalOf(speaking(ana, "en-GB"), nowhere), english)
	apitest.Equal(t, refusalOf(ana, V{"groupId": "acme"}), "Name at least one person, in userIds or emails.")
	apitest.Contains(t, refusalOf(ana, V{"groupId": "acme", "expiresOn": "ooit"}), "ooit is geen datum.")
	apitest.Equal(t, refusalOf(ana, V{"groupId": strings.Repeat("x", 20000)}), "Hoogstens 20.000 bytes.")
	apitest.Contains(t, ana.Fetch(http.MethodGet, "/groups/nowhere/-/members.csv", "").Text, dutch)
}

func TestWhatIsReadIsWordedForItsReader(t *testing.T) {
	node, ana := start(t)
	node.Host.Add("acme", "DEVELOPER", node.Host.Users("bo", "cy")...)
	dutch := speaking(ana, "nl")
	const newest = "timeline(first: 1) { nodes { summary } }"
	summary := func(c *apitest.Client) string {
		return c.Group("acme", newest).Get("timeline.nodes.0.summary").String()
	}
	apitest.Equal(t, summary(dutch), "bo en cy zijn nu Ontwikkelaar.")
	apitest.Equal(t, summary(ana), "bo and cy were added to acme as Developer.")

	node.Host.Plan("acme", 10)
	read := dutch.Try(`{ explain(groupId: "acme") { summary } roles { name }
		preview(change: {removeMembers: {groupId: "acme", userIds: ["bo"]}}) { effects { summary } } }`, nil)
	apitest.Contains(t, read.Raw, "Je hebt toegang.", "Ontwikkelaar", "bo verdwijnt.")
	imported := dutch.Mutate("importMembers",
		V{"groupId": "acme", "text": "email,role\ndi@example.com,Ontwikkelaar\nx,"}, "outcomes { role message }")
	apitest.Contains(t, imported.Raw, `"DEVELOPER"`, "Geen apenstaartje.")

	apitest.NewSession(t, node.Database).Exec(`UPDATE events SET detail = detail::jsonb - 'terms' ||
		'{"note": "overages blocked, billable from Developer"}' WHERE kind = 'plan.changed'`)
	apitest.Contains(t, dutch.Group("acme", "timeline { nodes { summary } }").Raw,
		": geen overschrijding, vanaf Ontwikkelaar")
}

func TestTheTimelineNamesADeletedUserInItsReadersLanguage(t *testing.T) {
	node, ana := start(t)
	node.Host.Add("acme", "DEVELOPER", node.Host.Users("bo")...)
	node.Host.Mutate("deleteUser", V{"userId": "bo"}, "")
	entry := speaking(ana, "nl").Group("acme", "timeline(first: 1) { nodes { users { name } } }")
	apitest.Equal(t, entry.Get("timeline.nodes.0.users.0.name").String(), "Gewiste gebruiker")
}

func TestEachSubscriberToABannerGetsItInTheirLanguage(t *testing.T) {
	node, ana := start(t)
	node.Host.Plan("acme", 2)
	const query = `subscription { calloutVisibility(groupId: "acme", feature: ALL_SEATS_USED) { message } }`
	english, dutch := ana.Subscribe(query, nil), speaking(ana, "nl").Subscribe(query, nil)
	english.Next()
	dutch.Next()
	node.Host.Add("acme", "DEVELOPER", node.Host.Users("bo")...)
	apitest.Contains(t, english.Next().Raw, "acme has no seats left: 2 of 2 in use.")
	apitest.Contains(t, dutch.Next().Raw, "acme is vol.")
}

func TestMailTakesItsReadersLocaleThenTheInvitationsThenTheInviters(t *testing.T) {
	smtp := mailtest.New(t)
	node, ana := start(t, "--smtp-url="+smtp.URL())
	invite := func(email string, locale any) mailtest.Message {
		speaking(ana, "ja").Mutate("inviteMembers",
			V{"groupId": "acme", "emails": []string{email}, "locale": locale}, "seatsNeeded")
		return smtp.Next()
	}
	apitest.Equal(t, invite("a@example.com", nil).Subject, "ana invited you to join acme")
	setLocale(node.Host, V{"id": "ana", "locale": "nl"})
	dutch := invite("b@example.com", nil)
	apitest.Equal(t, dutch.Subject, "ana nodigt je uit")
	apitest.Contains(t, dutch.Text, "Word Ontwikkelaar in acme.")
	apitest.Contains(t, dutch.HTML, `lang="nl"`, "Word Ontwikkelaar in <strong>acme</strong>.")
	apitest.Equal(t, invite("c@example.com", "sv").Subject, "ana bjuder in dig")
	setLocale(node.Host, V{"id": "di", "email": "di@example.com", "locale": "en-GB"})
	apitest.Equal(t, invite("di@example.com", "sv").Subject, "ana invited you to join acme")
}

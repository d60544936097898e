package product

import (
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/internal/messages"
)

func say(t *testing.T, file, tag, id string, args ...any) string {
	t.Helper()
	p, err := load(t, file)
	if err != nil {
		t.Fatal(err)
	}
	return p.Languages.Match(tag).Say(messages.New(id, args...))
}

func TestEnglishWordsKeepTheirGrammar(t *testing.T) {
	t.Parallel()
	const sentences = `
languages: { en: { messages: { outcome.duplicate:
  "{AProject} belongs to {aGroup}. {TopGroups} hold {subgroupsAndProjects}. Add {aSubgroupOrProject}." } } }`
	for words, want := range map[string]string{
		"group: group": "A project belongs to a group. Top-level groups hold subgroups and projects. " +
			"Add a subgroup or project.",
		"group: workspace, subgroup: team, project: board": "A board belongs to a workspace. " +
			"Workspaces hold teams and boards. Add a team or board.",
		"group: organization, subgroup: unit, project: repository": "A repository belongs to an organization. " +
			"Organizations hold units and repositories. Add a unit or repository.",
		"group: company, subgroup: false, project: app": "An app belongs to a company. " +
			"Companies hold apps. Add an app.",
		"group: project, subgroup: group, project: an SLA/SLAs": "An SLA belongs to a project. " +
			"Projects hold groups and SLAs. Add a group or SLA.",
	} {
		if got := say(t, "words: { "+words+" }"+sentences, "en", "outcome.duplicate"); got != want {
			t.Errorf("%s: got %q, want %q", words, got, want)
		}
	}
}

func TestOwnersGoByTheNameOfTheLastRole(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"Owner": "an owner", "OWNER": "an owner", "Admin": "an Admin", "Team lead": "a Team lead",
	} {
		got := say(t, "roles: [{ key: TOP, name: "+name+" }]", "en", "refusal.access.manageMembers")
		if !strings.HasSuffix(got, "Ask "+want+".") {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

const dutch = `words: { group: workspace, subgroup: team }
roles: [{ key: EDITOR, name: Editor }, { key: ADMIN, name: Admin }]
languages:
  nl:
    words: { group: werkruimte/werkruimtes/common }
    roles: { EDITOR: Redacteur, ADMIN: Beheerder }
    messages:
      refusal.request.roleTooHigh:
        "{roleName}, {owner}: {groupGender, select, neuter {het} other {de}} {group}, {Groups}, {subgroups}"
`

func TestAHostAddsALanguageInItsOwnWords(t *testing.T) {
	t.Parallel()
	for id, want := range map[string]string{
		"refusal.request.roleTooHigh":  "Redacteur, Beheerder: de werkruimte, Werkruimtes, teams",
		"refusal.joinLink.roleTooHigh": "Nobody becomes Editor by a link or a domain. Choose a lower role.",
	} {
		if got := say(t, dutch, "nl-BE", id, "roleName", messages.Role("Editor")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWrongLanguageNamesItsCause(t *testing.T) {
	t.Parallel()
	const message = "the message refusal.request.roleTooHigh in nl: "
	for _, c := range []struct{ right, wrong, want string }{
		{"{roleName}", "{role}", message + "{role} is not one of its placeholders"},
		{"{roleName}", "{roleName, plural, other {#}}", message + "{roleName} is not a number"},
		{"{owner}", "{anOwner}", message + "{anOwner} has an English article"},
		{"{subgroups}", "{subgroups", message + "it is not ICU MessageFormat"},
		{"{subgroups}", "<a>x</a>", message + "<a> is not one of its placeholders"},
		{" other {de}", "", message + "{groupGender, select} needs the case other"},
		{"roleTooHigh", "tooHigh", "the message refusal.request.tooHigh in nl: there is no such message"},
		{"refusal.request.roleTooHigh", "format.day", "the message format.day in nl: "},
		{"EDITOR: Redacteur", "WRITER: Redacteur", "line 6: the product has no role with the key WRITER"},
		{"/common", "/vrouwelijk", "line 5: \"werkruimte/werkruimtes/vrouwelijk\" must be a word"},
		{"  nl:", "  Dutch please:", `"Dutch please" is not a language tag`},
		{"    messages:", "    catalog: nl.json\n    messages:", "line 7: can't read the catalog"},
		{"    messages:", "    catalog: logo.svg\n    messages:", "must be one JSON object of ids and messages"},
	} {
		_, err := load(t, strings.Replace(dutch, c.right, c.wrong, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q the error is %v, want %s", c.wrong, err, c.want)
		}
	}
}

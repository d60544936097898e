package product

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const acme = `name: Acme
logo: logo.svg
color: "#5b3df5"
homeUrl: https://app.acme.example
words: { group: workspace, subgroup: team, project: false }
roles:
  - { key: VIEWER, name: Viewer, free: true, addOns: false }
  - { key: EDITOR, default: true, was: WRITER }
  - { key: BILLING, name: Billing admin, free: true, can: [MANAGE_SEATS] }
  - { key: OWNER, name: Owner }
`

func load(t *testing.T, text string) (*Product, error) {
	dir := t.TempDir()
	for name, content := range map[string]string{"product.yaml": text, "logo.svg": "<svg/>"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(filepath.Join(dir, "product.yaml"))
}

// same compares products but for their languages, which hold functions.
func same(a, b *Product) bool {
	a.Languages, b.Languages = nil, nil
	return reflect.DeepEqual(a, b)
}

func TestAFileDescribesTheProductHoweverItWasSaved(t *testing.T) {
	want := &Product{
		Name: "Acme", Logo: Logo{[]byte("<svg/>"), "image/svg+xml"}, Color: "#5b3df5",
		HomeURL: "https://app.acme.example", Words: Words{Group: "workspace", Subgroup: "team"},
		Roles: seats.Roles{Default: 2, BillableFrom: 1, List: []seats.RoleDefinition{
			{Key: "VIEWER", Name: "Viewer", Free: true, NoAddOns: true},
			{Key: "EDITOR", Name: "EDITOR", Was: "WRITER"},
			{Key: "BILLING", Name: "Billing admin", Free: true, Can: []seats.Ability{seats.ManageSeats}},
			{Key: "OWNER", Name: "Owner", Can: seats.Abilities},
		}},
	}
	for _, text := range []string{acme, "\ufeff" + strings.ReplaceAll(acme, "\n", "\r\n"), "---\n" + acme + "---\n"} {
		if got, err := load(t, text); err != nil || !same(got, want) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestEveryKeyIsOptional(t *testing.T) {
	for _, text := range []string{"", "# nothing yet\n", "{}", "words: { group: group }"} {
		if got, err := load(t, text); err != nil || !same(got, Default()) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestAWrongFileIsRefusedWithItsLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"color:", "colour:", "line 3: there is no key named colour"},
		{`"#5b3df5"`, "#5b3df5", "line 3: color has no value; one that begins with # needs quotes"},
		{`"#5b3df5"`, "purple", `line 3: "purple" is not a colour`},
		{"logo.svg", "missing.svg", "line 2: can't read the logo"},
		{"logo.svg", "product.yaml", "line 2: the logo \"product.yaml\" must be"},
		{"https://", "javascript://", "line 4: \"javascript://app.acme.example\" is not an http or https address"},
		{"group: workspace", "group: false", "line 5: every product has top-level groups"},
		{"name: Acme", "name: [a, b]", "line 1: this must be one piece of text"},
		{"name: Acme", "name: Acme\nname: Other", "line 2: mapping key \"name\" already defined"},
		{"key: EDITOR, ", "", "line 8: role 2 needs a key"},
		{"key: EDITOR", "key: an editor", `line 8: "an editor" is not a key`},
		{"key: EDITOR", "key: Viewer", `line 8: "Viewer" also stands for the role VIEWER`},
		{"was: WRITER", "was: VIEWER", `line 8: "VIEWER" also stands for the role VIEWER`},
		{"default: true", "default: maybe", "line 8: this must be true or false"},
		{"default: true", "paid: true", "line 8: there is no key named paid"},
		{"[MANAGE_SEATS]", "[MANAGE_BILLS]", `line 9: "MANAGE_BILLS" is not an ability`},
		{"[MANAGE_SEATS]", "MANAGE_SEATS", "line 9: this must be a list"},
		{"name: Owner", "default: true", "line 10: only one role can have default: true"},
		{"  - { key: OWNER", "\t- { key: OWNER", "line 10: found character that cannot start any token"},
		{"roles:", "---\nroles:", "line 6: a second document"},
		{acme, "roles: []", "line 1: roles needs at least the one that owns"},
	} {
		_, err := load(t, strings.Replace(acme, c.right, c.wrong, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q the error is %v, want %s", c.wrong, err, c.want)
		}
	}
}

func TestAWrongFreePlanOrGroupURLNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"freePlan: { name: Free }":                  "needs a name and seats",
		"freePlan: { name: Free, seats: 0 }":        "number from 1",
		"freePlan: { name: Free, seats: three }":    "must be a whole number",
		"freePlan: { name: Free, seats: 2.5 }":      "must be a whole number",
		"groupUrl: app.example/{id}":                "http or https",
		"groupUrl: https://app.example/{slug}":      "only {id} and {path}",
		"groupUrl: https://{path}.app.example/home": "after the host's name",
		"groupUrl: https://app.example{path}":       "after the host's name",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

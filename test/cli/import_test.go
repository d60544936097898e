package cli

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

// customerLine has an owner who is in every customer, and 49 users of its own.
func customerLine(n int) string {
	users, members := []string{`{"id": 1, "username": "ana"}`}, []string{`{"userId": 1, "role": "OWNER"}`}
	for _, id := range apitest.Numbered(fmt.Sprint("u", n, "-"), 49) {
		users = append(users, fmt.Sprintf(`{"id": %q, "username": %[1]q, "email": "%[1]s@example.com"}`, id))
		members = append(members, fmt.Sprintf(`{"userId": %q, "role": "GUEST"}`, id))
	}
	return fmt.Sprintf(`{"id": "c%d", "name": "C", "path": "c%[1]d", "users": [%s], "members": [%s]}`,
		n, strings.Join(users, ","), strings.Join(members, ","))
}

func TestAFileIsImportedInBatchesAndCanBeRunAgain(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	lines := []string{`{"users": [{"id": "alone", "username": "alone", "name": "Zoë"}]}`, ""}
	for n := range 55 {
		lines = append(lines, customerLine(n))
	}
	// These come in a later batch than the users and the path that they are about.
	const late = `{"id": "late", "name": "Late", "path": "%s", "members": [{"userId": "alone", "role": "OWNER"}]}`
	lines = append(lines, fmt.Sprintf(late, "c0"), `{"users": [{"id": "twin", "username": "ANA"}]}`, `{"id": "cut`)
	run := func(flags ...string) (string, int) {
		file := filepath.Join(t.TempDir(), "customers.jsonl")
		apitest.Must(t, os.WriteFile(file, []byte(strings.Join(lines, "\r\n")), 0o600))
		p := apitest.Run(t, nil, append([]string{"import", file, "--database-url", node.Database}, flags...)...)
		return p.Out.String(), p.Wait()
	}
	count := func() int64 { return node.Host.Do(`{ groups { totalCount } }`, nil).Get("totalCount").Int() }

	dry, _ := run("--dry-run")
	apitest.Equal(t, count(), 0)
	told, status := run()
	apitest.Equal(t, status, 1)
	apitest.Equal(t, strings.Replace(dry, "Dry run. Would import", "Imported", 1), told)
	for _, want := range []string{
		`Line 58, "late", INVALID: The group: Another customer has its path.`,
		`Line 59, "", INVALID: The user "twin": Another has the username "ANA".`,
		`Line 60, "", INVALID: This is not JSON`, "Imported: 55. Already there: 0. Invalid: 3.",
	} {
		if !strings.Contains(told, want) {
			t.Errorf("missing %s in:\n%s", want, told)
		}
	}

	node.Host.Mutate("upsertUsers", V{"users": []V{{"id": "alone", "username": "renamed"}}}, "id")
	lines = append(lines[:57], fmt.Sprintf(late, "late"))
	again, status := run()
	apitest.Equal(t, fmt.Sprint(again, status), "Imported: 1. Already there: 55. Invalid: 0.\n0")
	apitest.Want(t, node.Host.Group("late", "members { nodes { user { username name } } }").Get("members.nodes.0.user"),
		`{"username": "renamed", "name": "Zoë"}`)
	apitest.Want(t, node.Host.Group("c54", `members(search: "u54-00007") { totalCount }`),
		`{"members": {"totalCount": 1}}`)
}

func TestKeysAreMadeListedAndRevokedFromTheCommandLine(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	database := "--database-url=" + node.Database
	printed := strings.Fields(succeed(t, "keys", "create", "Reports", "--scopes=read,METRICS", database))
	key := apitest.NewClient(t, node.URL, printed[len(printed)-1])
	key.Do(`{ groups { totalCount } }`, nil)
	listed := strings.Fields(strings.Split(succeed(t, "keys", "list", database), "\n")[1])
	apitest.Equal(t, strings.Join(listed[1:3], " "), "Reports READ,METRICS")
	succeed(t, "keys", "revoke", listed[0], database)
	apitest.Until(t, "the key is refused", func() bool {
		return key.Try(`{ groups { totalCount } }`, nil).Code() == "UNAUTHENTICATED"
	})
	refuse(t, "No key has that id", nil, "keys", "revoke", listed[0], database)
	refuse(t, `"ALL" is not a scope`, nil, "keys", "create", "Reports", "--scopes=all", database)
}

func TestAnImportKeepsToTheKindsOfTheLastStart(t *testing.T) {
	t.Parallel()
	save := func(text string) string {
		file := filepath.Join(t.TempDir(), "file")
		apitest.Must(t, os.WriteFile(file, []byte(text), 0o600))
		return file
	}
	const customer = `{"id": "acme", "name": "Acme", "path": "acme", "members": [{"userId": "ana", "role": "OWNER"}],
		"subgroups": [{"id": "eng", "name": "Eng", "path": "eng"},
			{"id": "web", "name": "Web", "path": "web", "kind": "PROJECT"}]}`
	var asInput V
	apitest.Must(t, json.Unmarshal([]byte(customer), &asInput))
	file, setup := save(strings.ReplaceAll(customer, "\n", "")), apitest.Start(t).Setup
	for word, refusal := range map[string]string{
		"subgroup": `The subgroup "eng": This product has nothing of the kind GROUP inside a group.`,
		"project":  `The subgroup "web": This product has nothing of the kind PROJECT inside a group.`,
	} {
		setup.Flags = []string{"--product-file=" + save("words: {"+word+": false}")}
		host := apitest.StartWith(t, setup).Host
		host.Users("ana")
		outcomes := host.Mutate("importGroups", V{"groups": []V{asInput}}, "message")
		apitest.Equal(t, outcomes.Get("0.message").Str, refusal)
		p := apitest.Run(t, nil, "import", file, "--database-url", setup.Database)
		apitest.Equal(t, p.Wait(), 1)
		told, _, _ := strings.Cut(p.Out.String(), "\n")
		apitest.Equal(t, told, `Line 1, "acme", INVALID: `+refusal)
	}
	setup.Flags = nil
	apitest.StartWith(t, setup)
	apitest.Equal(t, succeed(t, "import", file, "--database-url", setup.Database),
		"Imported: 1. Already there: 0. Invalid: 0.\n")
}

func TestAFileThatIsNotJSONLinesIsRefusedOnceWithTheCause(t *testing.T) {
	t.Parallel()
	database, lines := pgtest.NewDatabase(t), strings.Repeat(`{"id": "acme", "name": "Acme"}`+"\n", 1000)
	var packed strings.Builder
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte(lines))
	apitest.Must(t, packer.Close())
	withCommas := strings.ReplaceAll(lines, "\n", ",\n")
	for cause, text := range map[string]string{
		"compressed":         packed.String(),
		"a JSON array":       "\ufeff\n[\n" + withCommas + "{}]",
		"over several lines": strings.ReplaceAll(lines, ", ", ",\n"),
		"commas between":     withCommas,
		"doesn't start with": "id,name\n" + strings.Repeat("acme,Acme\n", 1000),
		"not text in UTF-8":  strings.Join(strings.Split(lines, ""), "\x00"),
		"is empty":           "\n",
	} {
		file := filepath.Join(t.TempDir(), "customers")
		apitest.Must(t, os.WriteFile(file, []byte(text), 0o600))
		refuse(t, cause, nil, "import", "--database-url", database, file)
	}
}

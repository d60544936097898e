package files

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/japanese"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const (
	preflight = "graphql-require-preflight"
	imported  = "seatsNeeded seatsAvailable outcomes { row status }"
	roster    = "Team list\n\nName;E-Mail;Role;Status\nAna;ana@example.com;;Active\n" +
		"Bo;BO@example.com;guest;Active\nCy;cy@example.com;;Suspended\nDee;dee at example.com;;Active\n" +
		"Bo;bo@example.com;;Active\nEli;eli@example.com;;Active\n"
)

// upload calls importMembers on acme by the multipart protocol, with this header set.
func upload(c *apitest.Client, file string, dryRun bool, header string) apitest.Answer {
	c.T.Helper()
	operations, err := json.Marshal(V{
		"query":     apitest.Mutation("importMembers", imported),
		"variables": V{"input": V{"groupId": "acme", "file": nil, "dryRun": dryRun}},
	})
	apitest.Must(c.T, err)
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	apitest.Must(c.T, form.WriteField("operations", string(operations)))
	apitest.Must(c.T, form.WriteField("map", `{"0":["variables.input.file"]}`))
	part, err := form.CreateFormFile("0", "team")
	apitest.Must(c.T, err)
	_, _ = part.Write([]byte(file))
	apitest.Must(c.T, form.Close())
	return c.Fetch("POST", "/graphql", body.String(), "Content-Type", form.FormDataContentType(), header, "1")
}

func addresses(count int) string {
	var file strings.Builder
	for i := range count {
		fmt.Fprintf(&file, "Person %d,p%d@example.com\n", i, i)
	}
	return "name,email\n" + file.String()
}

func wantInvitations(c *apitest.Client, count int64) {
	c.T.Helper()
	apitest.Equal(c.T, c.Group("acme", "invitations { totalCount }").Get("invitations.totalCount").Int(), count)
}

func TestADryRunForetellsEachRowOfAnImport(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	ana := host.NewGroup("acme", "ana")
	host.Plan("acme", 5)
	const want = `{"seatsNeeded":2,"seatsAvailable":4,
		"outcomes":[{"row":4,"status":"ALREADY_MEMBER"},{"row":5,"status":"INVITED"},
		{"row":6,"status":"SKIPPED"},{"row":7,"status":"INVALID"},
		{"row":8,"status":"DUPLICATE"},{"row":9,"status":"INVITED"}]}`

	book := excelize.NewFile()
	for i, line := range strings.Split(roster, "\n") {
		apitest.Must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), new(strings.Split(line, ";"))))
	}
	workbook, err := book.WriteToBuffer()
	apitest.Must(t, err)
	apitest.Want(t, upload(ana, workbook.String(), true, "apollo-require-preflight").JSON("data.importMembers"), want)
	apitest.Want(t, ana.Mutate("importMembers", V{"groupId": "acme", "text": roster, "dryRun": true}, imported), want)
	wantInvitations(ana, 0)

	apitest.Want(t, upload(ana, roster, false, preflight).JSON("data.importMembers"), want)
	roles := ana.Group("acme", "invitations { nodes { email role } }").Get("invitations.nodes")
	apitest.Equal(t, roles.Get(`#(email=="bo@example.com").role`).String(), "GUEST")
	apitest.Equal(t, roles.Get(`#(email=="eli@example.com").role`).String(), "DEVELOPER")
	again := upload(ana, roster, false, preflight)
	apitest.Equal(t, again.JSON("data.importMembers.outcomes.1.status").String(), "ALREADY_INVITED")
}

func TestARefusedImportNamesTheCauseAndChangesNothing(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t, "--max-import-rows=10", "--max-import-bytes=2000").Host
	ana := host.NewGroup("acme", "ana")
	host.Add("acme", "DEVELOPER", "bo")
	host.Plan("acme", 5)
	legacy, err := japanese.ShiftJIS.NewEncoder().String("メール,状態\ncy@example.com,無効\n")
	apitest.Must(t, err)
	for file, want := range map[string][]string{
		addresses(4):  {"NOT_ENOUGH_SEATS", `"needed":4`, `"available":3`},
		addresses(11): {"LIMIT_EXCEEDED", "max-import-rows"},
		"Lead,Deputy\ncy@example.com,dee@example.com\n": {"INVALID_INPUT", "Lead", "Deputy"},
		legacy: {"INVALID_INPUT", "CSV UTF-8"},
		"":     {"INVALID_INPUT", "empty"},
	} {
		apitest.Contains(t, upload(ana, file, false, preflight).Text, want...)
	}
	apitest.Equal(t, upload(ana, addresses(4), true, preflight).JSON("data.importMembers.seatsNeeded").Int(), 4)

	large := upload(ana, addresses(100), false, preflight)
	apitest.Equal(t, large.StatusCode, http.StatusRequestEntityTooLarge)
	apitest.Contains(t, large.Text, "LIMIT_EXCEEDED", "2000")
	ana.Refused("LIMIT_EXCEEDED", "importMembers", V{"groupId": "acme", "text": addresses(100)})
	ana.Refused("INVALID_INPUT", "importMembers", V{"groupId": "acme"})

	plainForm := upload(ana, addresses(1), false, "X-Other")
	apitest.Equal(t, plainForm.StatusCode, http.StatusBadRequest)
	apitest.Contains(t, plainForm.Text, preflight)
	apitest.Contains(t, upload(host.As("bo"), addresses(1), false, preflight).Text, "FORBIDDEN")
	wantInvitations(ana, 0)
}

func TestAFileCannotGrantARoleAboveTheImporters(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	host.NewGroup("top", "ana")
	host.NewChild("top", "acme", "PROJECT")
	host.Add("acme", "MAINTAINER", "bo")
	result := upload(host.As("bo"), "email,role\ncy@example.com,owner\ndee@example.com,guest\n", false, preflight)
	apitest.Want(t, result.JSON("data.importMembers.outcomes.#.status"), `["INVALID","INVITED"]`)
	wantInvitations(host, 1)
}

func TestAFileAtTheRowLimitImportsWhole(t *testing.T) {
	t.Parallel()
	// More than any other call may name.
	const rows = 25_000
	host := apitest.Start(t, fmt.Sprint("--max-import-rows=", rows)).Host
	ana := host.NewGroup("acme", "ana")
	host.Plan("acme", rows+1)
	result := upload(ana, addresses(rows), false, preflight)
	apitest.Equal(t, result.JSON("errors").Raw, "")
	apitest.Want(t, result.JSON(fmt.Sprint("data.importMembers.outcomes.", rows-1)),
		fmt.Sprintf(`{"row":%d,"status":"INVITED"}`, rows+1))
	wantInvitations(ana, rows)
}

func TestAnOwnerAnswersTheImportsQuestions(t *testing.T) {
	t.Parallel()
	host := apitest.Start(t).Host
	ana := host.NewGroup("acme", "ana")
	input := V{
		"groupId": "acme", "expiresOn": "2092-01-01", "emails": []string{"typed@example.com"},
		"text": "Lead,Deputy,Rank,Expires on\nbo@example.com,cy@example.com,Admin,2091-01-31\n" +
			"bo@example.com,dee@example.com,Guest,\nbo@example.com,eli@example.com,,2001-01-01\n",
	}
	ana.Refused("INVALID_INPUT", "importMembers", input)

	input["columns"], input["roles"] = V{"email": "deputy", "role": "RANK"}, []V{{"value": "admin", "role": "OWNER"}}
	const fields = "columns { headers email role status roleValues { value role } } outcomes { status role expiresOn }"
	apitest.Want(t, ana.Mutate("importMembers", input, fields), `{
		"columns": {"headers": ["Lead", "Deputy", "Rank", "Expires on"], "email": "Deputy", "role": "Rank",
			"status": null, "roleValues": [{"value": "Admin", "role": "OWNER"}, {"value": "Guest", "role": "GUEST"}]},
		"outcomes": [{"status": "INVITED", "role": "DEVELOPER", "expiresOn": "2092-01-01"},
			{"status": "INVITED", "role": "OWNER", "expiresOn": "2091-01-31"},
			{"status": "INVITED", "role": "GUEST", "expiresOn": "2092-01-01"},
			{"status": "SKIPPED", "role": null, "expiresOn": null}]}`)
	wantInvitations(ana, 3)
}

func TestARequestHoldsOneImport(t *testing.T) {
	t.Parallel()
	ana := apitest.Start(t).Host.NewGroup("acme", "ana")
	const field = `importMembers(input: {groupId: \"acme\", text: \"bo@example.com\"}) { seatsNeeded }`
	body := fmt.Sprintf(`{"query": "mutation { a: %s ... on Mutation { b: %s } }"}`, field, field)
	apitest.Contains(t, ana.Fetch("POST", "/graphql", body, "Content-Type", "application/json").Text, "imports-at-once")
	wantInvitations(ana, 0)
}

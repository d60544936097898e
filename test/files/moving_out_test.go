package files

import (
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
	"github.com/seatwarden/seatwarden/test/support/movetest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// neverExported are the fields that only another system's file has.
var neverExported = []string{"invitations.token", "members.addOns"}

func everyField(t *testing.T) string {
	file, err := os.ReadFile("testdata/every-field.jsonl")
	apitest.Must(t, err)
	return string(file)
}

// startWithFile imports into a new server, whose product has a free plan that every customer of the sample is over.
func startWithFile(t *testing.T, file string, flags ...string) *apitest.Node {
	t.Helper()
	product := filepath.Join(t.TempDir(), "product.yaml")
	apitest.Must(t, os.WriteFile(product, []byte("freePlan: { name: Free, seats: 1 }"), 0o600))
	node := apitest.Start(t, append(flags, "--product-file="+product)...)
	apitest.Equal(t, movetest.Import(t, node.Setup, file), "")
	apitest.WantConsistent(t, node.Database)
	return node
}

// valuesIn has a file's values in order, by their field.
func valuesIn(file string) map[string][]string {
	values := map[string][]string{}
	var walk func(gjson.Result, string)
	walk = func(value gjson.Result, path string) {
		if value.Type != gjson.JSON {
			values[path[1:]] = append(values[path[1:]], value.String())
			return
		}
		for key, inner := range value.ForEach {
			if value.IsArray() {
				walk(inner, path)
			} else {
				walk(inner, path+"."+key.Str)
			}
		}
	}
	for line := range strings.Lines(file) {
		walk(gjson.Parse(line), "")
	}
	return values
}

// exportCommand returns what the command said, and the file if there is one.
func exportCommand(t *testing.T, from *apitest.Node, wantStatus int, name string, flags ...string) (told, file string) {
	t.Helper()
	command := apitest.Run(t, nil, append([]string{"export", name, "--database-url", from.Database}, flags...)...)
	apitest.Equal(t, command.Wait(), wantStatus)
	written, _ := os.ReadFile(name)
	return command.Out.String(), string(written)
}

func TestEveryFieldOfTheFormatComesOutAsItWentIn(t *testing.T) {
	t.Parallel()
	file := everyField(t)
	values := valuesIn(file)
	for field := range formatFields {
		if values[field] == nil && !slices.Contains(neverExported, field) {
			t.Errorf("give %s a value in testdata/every-field.jsonl", field)
		}
	}
	movetest.WantSame(t, movetest.Export(t, startWithFile(t, file).Setup), file)
}

func TestAnExportIsOneSnapshotAndHoldsUpNoWrite(t *testing.T) {
	t.Parallel()
	file := everyField(t)
	node := startWithFile(t, file)
	movetest.WantSame(t, movetest.ExportDuring(t, node.Setup, func() {
		node.Host.Add("c1", "GUEST", "late")
		node.Host.Mutate("deleteUser", V{"userId": "u2"}, "")
		node.Host.Mutate("deleteGroup", V{"groupId": "c2"}, "")
	}), file)
}

func TestImportedRemovalsAndSuspensionsStillKeepPeopleOut(t *testing.T) {
	t.Parallel()
	host := startWithFile(t, everyField(t)).Host
	host.Mutate("updateSeats", V{"groupId": "c1", "seats": 20}, "id")
	host.Mutate("updateJoinPolicy", V{"groupId": "c1", "domainJoin": "OPEN"}, "id")
	for id, name := range map[string]string{"new": "new", "deactivated": "leopoldine"} {
		host.Mutate("upsertUsers", V{"users": []V{{"id": id, "email": name + "@zyxcorp.example"}}}, "id")
	}
	apitest.Want(t, host.As("new").Mutate("join", V{"groupId": "c1"}, "state"), `{"state": "GRANTED"}`)
	host.As("deactivated").Refused("FORBIDDEN", "join", V{"groupId": "c1"})
	host.Add("c1", "GUEST", "u8")
	apitest.Want(t, host.Do(`{ seatCheck(groupId: "c1", userId: "u8") { reason } }`, nil), `{"reason": "SUSPENDED"}`)
}

func TestAnImportedExportSendsNoMailOrWebhookAndChangesNothingInStripe(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock()
	hooks, smtp, stripe := hooktest.New(t, http.StatusNoContent), mailtest.New(t), stripetest.Start(t, clock.Now)
	flags := slices.Concat(hooks.Flags, stripe.Flags(), []string{"--smtp-url=" + smtp.URL()})
	node := startWithFile(t, everyField(t), flags...)
	node.Clock.Advance(time.Hour)
	node.Host.Settle("c1")
	node.Host.Settle("c2")

	node.Host.Invite("c1", "fay@example.com")
	apitest.Equal(t, smtp.Next().To, "fay@example.com")
	apitest.Equal(t, apitest.Receive(t, hooks.Taken).Get("type").Str, "invitations.created")

	// The daily pass finds the customer's old subscription, which is for fewer seats than the import brought.
	growing := stripetest.Metadata{"seatwarden_plan": "Grow", "seatwarden_seat_control": "FOLLOW_USE"}
	stripe.Subscribe(stripetest.Subscription{
		Group: "c1", Status: "active", Created: clock.Now().Add(-48 * time.Hour),
		Items: []stripetest.Item{{Price: growing, Quantity: 1}},
	})
	node.Clock.Advance(25 * time.Hour)
	apitest.Until(t, "the quantity is held", func() bool {
		return strings.Contains(node.Host.Group("c1", "billingProblem").Raw, "Nothing is sent")
	})
	apitest.Equal(t, len(stripe.Updates()), 0)
}

func TestAnExportOfOneCustomerHasOnlyItsPeopleAndReplacesNoFileUnasked(t *testing.T) {
	t.Parallel()
	node, name := startWithFile(t, everyField(t)), filepath.Join(t.TempDir(), "out.jsonl")
	told, file := exportCommand(t, node, 1, name, "--customer=c2", "--customer=g1")
	apitest.Contains(t, told, `No top-level group has the id "g1".`)
	apitest.Equal(t, file, "")

	told, file = exportCommand(t, node, 0, name, "--customer=c2")
	apitest.Equal(t, told, "Exported customers: 1. Users: 2.\n")
	apitest.Equal(t, strings.Join(slices.Concat(valuesIn(file)["id"], valuesIn(file)["users.id"]), " "), "c2 u1 u8")
	movetest.WantSame(t, movetest.Export(t, startWithFile(t, file).Setup), file)
	info, err := os.Stat(name)
	apitest.Must(t, err)
	apitest.Equal(t, info.Mode().Perm(), 0o600)

	told, kept := exportCommand(t, node, 1, name)
	apitest.Contains(t, told, "--force")
	apitest.Equal(t, kept, file)
	_, file = exportCommand(t, node, 0, name, "--force")
	movetest.WantSame(t, file, everyField(t))
}

// keptTexts are the fields of free text that an anonymised file keeps: ids, and the product's own words.
var keptTexts = expand(`id domainRole users.{id,locale} plan.{name,billableFrom} roleMappings.role
	addOns.{addOn,name,family,purchaseXid,autoAssignGroupIds} subgroups.{id,parentId}
	members.{userId,role,groupId,seats.addOn} invitations.{role,groupId,invitedById,addOns,locale}
	requests.{userId,groupId,role,addOn} removals.{userId,groupId} suspensions.userId`)

func TestAnAnonymisedExportKeepsIdsAndShapesAndNoOtherText(t *testing.T) {
	t.Parallel()
	original := everyField(t)
	node := startWithFile(t, original)
	told, file := exportCommand(t, node, 0, filepath.Join(t.TempDir(), "out"), "--anonymise")
	apitest.Contains(t, told, "Ids stay as they are")
	before, after, lowered := valuesIn(original), valuesIn(file), strings.ToLower(file)
	words := regexp.MustCompile(`\pL{6,}|\p{Han}+`)
	for field, values := range before {
		apitest.Equal(t, len(after[field]), len(values))
		if formatFields[field] != reflect.TypeFor[string]() || slices.Contains(keptTexts, field) {
			apitest.Equal(t, strings.Join(after[field], " "), strings.Join(values, " "))
			continue
		}
		for _, word := range words.FindAllString(strings.ToLower(strings.Join(values, " ")), -1) {
			if strings.Contains(lowered, word) {
				t.Errorf("%q of %s is still there", word, field)
			}
		}
	}
	for _, email := range slices.Concat(after["users.email"][:2], after["invitations.email"], after["removals.email"]) {
		apitest.Contains(t, email, "@"+after["domains"][0], ".invalid")
	}
	movetest.WantSame(t, movetest.Export(t, startWithFile(t, file).Setup), file)

	_, second := exportCommand(t, node, 0, filepath.Join(t.TempDir(), "out"), "--anonymise")
	apitest.Equal(t, strings.Contains(second, after["domains"][0]), false)
}

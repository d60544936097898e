package roster

import (
	"errors"
	"reflect"
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

func TestNamesAndValuesMatchOnlyWhole(t *testing.T) {
	cases{
		"unknown among several": {
			"Name,O365 Email,Team lead\nAna,ana@.,kit@.\n", `error: "O365 Email" and "Team lead"`,
		},
		"login or unknown":   {"Login,O365 Email\na@corp.example,ana@.\n", `error: "Login" and "O365 Email"`},
		"only the leads":     {"Name,O365 Email,Team lead\nAna,,kit@.\n", "error: other people's"},
		"a note on the name": {"Name,Email (manager),Mailbox\nAna,boss@.,ana@.\n", "error: There are addresses in"},
		"places":             {"email,state\nana@.,Baja California\nbo@.,Ohio\n", "2 ana; 3 bo"},
		"states of accounts": {
			"email,state\nana@.,active\nbo@.,banned\ncy@.,ldap_blocked\ndi@.,paused\n",
			"2 ana; 3 bo skipped; 4 cy skipped; 5 invalid",
		},
		"unknown answer": {"email,enabled\nana@.,maybe\nbo@.,\n", "2 invalid; 3 bo"},
		"part of a role": {
			"email,role\nana@.,Product owner\nbo@.,???\n" +
				"cy@.,minimal access", "2 invalid; 3 invalid; 4 cy MINIMAL_ACCESS",
		},
		"as typed":         {"email,role\nana@.,Guest.\nbo@.,Ｏｗｎｅｒ\n", "2 ana GUEST; 3 bo OWNER"},
		"two role columns": {"email,role,access level\nana@.,Owner,Guest\n", `error: roles in the columns "role" and`},
		"dates": {
			"email,expires_on\nana@.,2091-01-31\nbo@.,31.01.2091\ncy@.,1/31/2091\ndi@.,2/3/2091\nel@.,70000\n",
			"2 ana 2091-01-31; 3 bo 2091-01-31; 4 cy 2091-01-31; 5 invalid; 6 invalid",
		},
	}.run(t)
}

func TestRowsThatDisagreeGiveTheLeast(t *testing.T) {
	const memberships = "Email,Path,Access Level\n"
	cases{
		"roles":   {memberships + "ana@.,acme/lab,Owner\nANA@.,acme,Guest\n", "2 ana GUEST lowered; 3 ana GUEST"},
		"default": {"email,role\nana@.,owner\nana@.,\n", "2 ana DEVELOPER lowered; 3 ana"},
		"agree":   {"email,role\nana@.,developer\nana@.,\n", "2 ana DEVELOPER; 3 ana"},
		"expiry": {
			"email,expires on\nana@.,\nana@.,2091-01-31\n", "2 ana DEVELOPER 2091-01-31 lowered; 3 ana 2091-01-31",
		},
		"disabled": {"email,status\nana@.,active\nana@.,blocked\n", "2 invalid; 3 ana skipped"},
		"unknown":  {"email,role\nana@.,owner\nana@.,visitor\n", "2 invalid; 3 invalid"},
		"only in a subgroup": {
			memberships + "ana@.,acme/lab,Owner\nbo@.,acme,Guest\n", "2 invalid; 3 bo GUEST",
		},
	}.run(t)
}

func TestAnExpiryIsReadUnderItsUsualNames(t *testing.T) {
	named := cases{
		"two":       {"email,expires,end date\nana@.,2091-01-31,2092-01-31\n", `error: expiry dates in the columns`},
		"one blank": {"email,expires,end date\nana@.,,2092-01-31\n", "2 ana 2092-01-31"},
		"another's": {"email,password expires\nana@.,2091-01-31\n", "2 ana"},
	}
	for _, name := range []string{
		"Expires", "Expires (UTC)", "Expiry date", "End date", "Contract end date", "Gültig bis",
	} {
		named[name] = struct{ file, want string }{
			"email," + name + "\nana@.,2091-01-31\nbo@.,Never\n", "2 ana 2091-01-31; 3 bo",
		}
	}
	named.run(t)

	const file = "email,expires,leaves\nana@.,2091-01-31,2090-01-31\n"
	options := defaults
	for name, want := range map[string]string{"LEAVES": "2 ana 2090-01-31", "": "2 ana"} {
		options.Expiry = &name
		cases{"chosen " + name: {file, want}}.runWith(t, options)
	}
}

func TestARepeatedRowWithNoExpiryCountsWithTheImports(t *testing.T) {
	options := defaults
	options.DefaultExpiry = "2090-01-31"
	cases{
		"blank first": {
			"email,expires\nana@.,\nana@.,2091-01-31\n", "2 ana DEVELOPER 2090-01-31 lowered; 3 ana 2091-01-31",
		},
		"blank last": {"email,expires\nana@.,2091-01-31\nana@.,\n", "2 ana DEVELOPER 2090-01-31 lowered; 3 ana"},
		"the same":   {"email,expires\nana@.,2090-01-31\nana@.,\n", "2 ana 2090-01-31; 3 ana"},
	}.runWith(t, options)
}

func TestTheOwnerChoosesColumnsAndMapsRoles(t *testing.T) {
	const file = "Squad,Lead,Deputy,Rank,Status\nWeb,ana@.,bo@.,ADMIN,green\nData,zoe@.,cy@.,Owner,red\n"
	options := defaults
	options.Email, options.Role, options.Status = new("deputy"), new(" RANK"), new("")
	options.Mapping = []RoleValue{{"admin", 4}, {"OWNER", 2}}
	cases{
		"chosen":  {file, "2 bo MAINTAINER; 3 cy GUEST"},
		"missing": {"email\nana@.\n", `error: No column is called "deputy". The file has the column "email".`},
	}.runWith(t, options)

	options = defaults
	options.Email = new("(column 3)")
	cases{"by place": {"Web,ana@.,bo@.\nData,zoe@.,cy@.\n", "1 bo; 2 cy"}}.runWith(t, options)
}

func TestTheColumnsAreReportedAlsoWhenNoneCouldBeChosen(t *testing.T) {
	file := "Name,Mail,,Role,State\nAna,ana@example.com,x,Owner,active\nBo,bo@example.com,y,Admin,active\n"
	got, err := Read(t.Context(), []byte(file), defaults)
	want := &Columns{
		Headers: []string{"Name", "Mail", "(column 3)", "Role", "State"}, Email: "Mail", Role: "Role", Status: "State",
		Unread: []string{"Name", "(column 3)"}, RoleValues: []RoleValue{{"Owner", 5}, {"Admin", seats.NoRole}},
	}
	if !reflect.DeepEqual(got.Columns, want) {
		t.Errorf("got %+v, %v", got.Columns, err)
	}
	_, err = Read(t.Context(), []byte("Lead,Deputy\nana@example.com,bo@example.com\n"), defaults)
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || !reflect.DeepEqual(refused.Details["headers"], []string{"Lead", "Deputy"}) {
		t.Errorf("got %#v", err)
	}
}

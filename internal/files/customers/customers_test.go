package customers

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func only(t *testing.T, file string) (found Line) {
	t.Helper()
	for line, err := range Read(strings.NewReader(file)) {
		if err != nil || found.Number != 0 {
			t.Fatalf("%q gave %v after %v", file, err, found)
		}
		found = line
	}
	return found
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const text = `{"id": 42, "name": "Zoë", "plan": {"termEndsOn": null, "trialEndsOn": "2031-01-31"}, "addOns": null}`
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text + "\r\n")
	for _, file := range []string{text, "\ufeff" + text + "\n", "\n \r\n\t" + text + " \r\n\n", wide} {
		line := only(t, file)
		if in := line.Customer; line.Problem != "" || in.ID+in.Name+string(in.Plan.TrialEndsOn) != "42Zoë2031-01-31" {
			t.Errorf("%q gave %+v", file, line)
		}
	}
}

func TestATimeIsReadAsDatabasesWriteIt(t *testing.T) {
	for _, at := range []string{"2021-03-04T09:00:00Z", "2021-03-04 10:00:00.000+01", "2021-03-04T04:00:00-0500"} {
		line := only(t, `{"members": [{"joinedAt": "`+at+`", "lastActiveAt": null}]}`)
		if line.Problem != "" || !line.Customer.Members[0].JoinedAt.Equal(time.Date(2021, 3, 4, 9, 0, 0, 0, time.UTC)) {
			t.Errorf("%s gave %+v", at, line)
		}
	}
}

func TestAProblemNamesItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"members": [{"joined_at": "x"}]}`:         "/members/0/joined_at is not a field",
		`{"members": [{"joinedAt": "2020-01-01"}]}`: "/members/0/joinedAt: Write a time with its zone",
		`{"members": [{"expiresOn": "1/2/2031"}]}`:  "/members/0/expiresOn: 1/2/2031 is not a date",
		`{"members": [{"suspended": "yes"}]}`:       "/members/0/suspended must be true or false",
		`{"plan": {"seats": "5"}}`:                  "/plan/seats must be a whole number, with no quotes",
		`{"id": 1e3}`:                               "/id: 1e3 is neither text nor a whole number",
		`{"members": {}}`:                           "/members must be a list",
		`{"id": "a", "id": "b"}`:                    "duplicate",
		`[{"id": "a"}]`:                             "one object on one line",
		`{`:                                         "one object on one line",
		"{\"name\": \"Zo\xeb\"}":                    "UTF-8",
	} {
		if got := parse(2, []byte(text)).Problem; !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", text, got, want)
		}
	}
}

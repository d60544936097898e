package roster

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/seatwarden/seatwarden/internal/files/sheet"
	"github.com/seatwarden/seatwarden/internal/seats"
)

var defaults = Options{
	Limits: Limits{Rows: 100_000, Bytes: 20 << 20}, Default: 3,
	Roles: []Role{
		{1, "MINIMAL_ACCESS", "Minimal access"}, {2, "GUEST", "Invité"}, {3, "DEVELOPER", "Developer"},
		{4, "MAINTAINER", "Maintainer"}, {5, "OWNER", "Owner"},
	},
}

func readWith(file string, limits Limits) ([]seats.Entry, error) {
	options := defaults
	options.Limits = limits
	roster, err := Read(context.Background(), []byte(file), options)
	return roster.Entries, err
}

// outcome writes entries as "2 ana OWNER; 3 invalid; 4 cy skipped", leaving out @example.com.
func outcome(file string, options Options) string {
	roster, err := Read(context.Background(), []byte(file), options)
	if err != nil {
		return "error: " + err.Error()
	}
	var parts []string
	for _, entry := range roster.Entries {
		part := fmt.Sprint(entry.Row, " ", strings.TrimSuffix(entry.Email, "@example.com"), " ")
		if entry.Role != seats.NoRole {
			part += options.Roles[entry.Role-1].Key
		}
		part += " " + string(entry.ExpiresOn)
		switch {
		case entry.Status == seats.InvalidEntry:
			part = fmt.Sprint(entry.Row, " invalid")
		case entry.Status == seats.Skipped:
			part += " skipped"
		case !entry.Message.IsZero():
			part += " lowered"
		}
		parts = append(parts, strings.Join(strings.Fields(part), " "))
	}
	return strings.Join(parts, "; ")
}

// In a case's file, "@." is short for @example.com.
type cases map[string]struct{ file, want string }

func (cs cases) run(t *testing.T) { cs.runWith(t, defaults) }

func (cs cases) runWith(t *testing.T, options Options) {
	for name, c := range cs {
		t.Run(name, func(t *testing.T) {
			file := c.file
			if !strings.HasPrefix(file, "PK") {
				file = strings.ReplaceAll(file, "@.", "@example.com")
			}
			got := outcome(file, options)
			cause, refused := strings.CutPrefix(c.want, "error: ")
			if got != c.want && (!refused || !strings.Contains(got, cause)) {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestABadRowIsReportedWithItsNumberAndStopsNoOther(t *testing.T) {
	cases{
		"address and role": {
			"email,role\nbo at example.com,guest\nana@.,wizard\n,guest\nzoe@.,\n",
			"2 invalid; 3 invalid; 4 invalid; 5 zoe",
		},
		"last has none":  {"Name,Email\nAna,ana@.\nCy Gone,\n", "2 ana; 3 invalid"},
		"two in a cell":  {"Name,Email\nAna,ana@.;bo@.\nZoe,zoe@.\n", "2 invalid; 3 zoe"},
		"unclosed quote": {"Name,Email\n\"Ana,ana@.\nBo,bo@.\n\"Zoe\",zoe@.\n", "2 ana; 3 bo; 4 zoe"},
		"nickname": {
			"Name,Email\n\"Ana\" Ruiz,ana@.\nBo \"B\" L,bo@.\n\"Li, Z\" ,zoe@.", "2 ana; 3 bo; 4 zoe",
		},
		"break in a cell":    {"Note,Email\n\"a\n\nb\",ana@.\n\n\nc,bo@.\n", "2 ana; 5 bo"},
		"first, no header":   {"Bo,nope,guest\nAna,ana@.,owner\n", "1 invalid; 2 ana OWNER"},
		"first, two columns": {"Bo,bo.example.com\nAna,ana@.\n", "1 invalid; 2 ana"},
		"all of them":        {"email\nbo at example.com\n", "2 invalid"},
		"a word for mail":    {"Name,Contact\nBo,no email\nAna,ana@.\n", "2 invalid; 3 ana"},
		"like a footer": {
			"Name,Email\nAna,ana@.\nSum Ying,ying@example\n\nMaria de la Cruz,\n", "2 ana; 3 invalid; 5 invalid",
		},
		"like a header":    {"Bo Li,none\nAna,ana@.\n", "1 invalid; 2 ana"},
		"disabled and bad": {"email,role,status\n,wizard,Suspended\nana@.,,Active\n", "2 skipped; 3 ana"},
	}.run(t)
}

func TestAnOutcomeNamesWhatWasNotUnderstood(t *testing.T) {
	for file, want := range map[string]string{
		"email,role\nana@example.com,Admin": `"Admin" is not a role. Say which role it stands for, use one of ` +
			"MINIMAL_ACCESS, GUEST, DEVELOPER, MAINTAINER, OWNER, or leave it blank.",
		"email,status\nana@example.com,on_leave":     `The status "on_leave" is not understood`,
		"email,expires_on\nana@example.com,1/2/2031": `The expiry "1/2/2031" is not a date, or could be two.`,
	} {
		entries, err := readWith(file, defaults.Limits)
		if err != nil || entries[0].Status != seats.InvalidEntry ||
			!strings.HasPrefix(entries[0].Message.String(), want) {
			t.Errorf("got %+v, %v, want %s", entries, err, want)
		}
	}
}

func TestAFileThatCannotBeImportedIsRefusedWithTheCause(t *testing.T) {
	cases{
		"empty":       {"\uFEFF \r\n,,\n", "error: is empty"},
		"prose":       {"Dear all,\nplease join us.\n", "error: No email address"},
		"header only": {"name,email\n", "error: No email address"},
		"two columns": {
			"Squad,Lead,Deputy\nWeb,ana@.,bo@.\n", `error: the columns "Lead" and "Deputy". Choose the one to import`,
		},
		"only addresses":  {"Lead,Deputy\nana@.,bo@.\n", `error: "Lead" and "Deputy"`},
		"two, no header":  {"Web,ana@.,bo@.\nData,zoe@.,cy@.\n", `error: the columns "(column 2)" and "(column 3)"`},
		"two called mail": {"email,E-Mail\nana@.,bo@.\n", "error: call only that one"},
		"only managers":   {"Name,Manager email\nAna,boss@.\n", "error: other people's"},
		"blank email":     {"Email,Notes\n,boss@.\n", `error: found in the column "Email"`},
		"PDF":             {"%PDF-1.7\nana@.\n", "error: PDF file"},
		"xls":             {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + strings.Repeat("\x00", 600), "error: old Excel file"},
		"picture":         {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "error: PNG file"},
		"JSON":            {`[{"email":"ana@."}]`, "error: JSON file"},
		"web page":        {"<html><table><tr><td>ana@.</td></tr></table></html>", "error: HTML file"},
		"cut-off zip":     {"PK\x03\x04 and no more", "error: damaged workbook"},
	}.run(t)
}

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	file, err := e.NewEncoder().String(strings.ReplaceAll(text, "@.", "@example.com"))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEncodingsChangeNoAddressOrRowNumber(t *testing.T) {
	utf16 := func(order unicode.Endianness) encoding.Encoding { return unicode.UTF16(order, unicode.UseBOM) }
	french := "Prénom;Adresse électronique;Rôle;État\r\nZoë;\u00A0zoe@.\u00A0;Invité;Activé\r\nCy;cy@.;;Désactivé\r\n"
	late := "Name,Email\n" + strings.Repeat(",\n", 3000) + "Zoë,\u00A0zoe@.\u00A0\n"
	cases{
		"Windows-1252":      {encoded(t, charmap.Windows1252, french), "2 zoe GUEST; 3 cy skipped"},
		"UTF-16LE":          {encoded(t, utf16(unicode.LittleEndian), french), "2 zoe GUEST; 3 cy skipped"},
		"UTF-16BE":          {encoded(t, utf16(unicode.BigEndian), french), "2 zoe GUEST; 3 cy skipped"},
		"Shift JIS":         {encoded(t, japanese.ShiftJIS, "メール,状態\ncy@.,無効\n"), "error: can't be read"},
		"Shift JIS values":  {encoded(t, japanese.ShiftJIS, "email,status\ncy@.,無効\n"), "2 invalid"},
		"late UTF-8":        {late + "Zoë,\u200Bzoë@.\n", "3002 zoe; 3003 zoë"},
		"late Windows-1252": {encoded(t, charmap.Windows1252, late), "3002 zoe"},
		"lost letter":       {encoded(t, charmap.Windows1252, "émile@.\nana@.\n"), "1 invalid; 2 ana"},
	}.run(t)
}

func TestAnExportedMemberListImportsAgain(t *testing.T) {
	var file bytes.Buffer
	w := sheet.NewWriter(&file)
	for _, row := range []string{
		"username|name|email|role|source|joined_at|expires_on|billable|suspended",
		"ana|=Núñez; \"Ana\"|+ana@example.com|MINIMAL_ACCESS|web|2030-01-01T00:00:00Z||false|false",
		"bot|bo@example.com||OWNER|web|2030-01-01T00:00:00Z||false|false",
		"cy|Cy|cy@example.com|GUEST|web/ui|2030-01-01T00:00:00Z|2031-01-01|true|true",
	} {
		if err := w.Write(strings.Split(row, "|")...); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	cases{"export": {file.String(), "2 +ana MINIMAL_ACCESS; 3 invalid; 4 cy GUEST 2031-01-01 skipped"}}.run(t)
}

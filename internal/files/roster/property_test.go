package roster

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/seatwarden/seatwarden/internal/address"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func TestHowAFileIsSavedChangesNoResult(t *testing.T) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var (
			file   bytes.Buffer
			want   []string
			number int
		)
		w, order := csv.NewWriter(&file), random.Perm(5)
		w.Comma, w.UseCRLF = pick(random, ',', ';', '\t', '|'), pick(random, true, false)
		write := func(cells ...string) {
			for random.IntN(4) == 0 {
				number++
				_ = w.Write(make([]string, pick(random, 0, 5)))
			}
			shuffled := make([]string, 5)
			for i, cell := range cells {
				shuffled[order[i]] = pick(random, strings.ToUpper, strings.ToLower, strings.Clone)(cell)
			}
			number++
			_ = w.Write(shuffled)
		}
		if pick(random, true, false) {
			write(pick(random, "Team list", "E-mail list; January, 2030"))
		}
		write("Name", pick(random, "Email", "E-Mail-Adresse", "Work email"), "Role", "Status", "Manager")
		for i := range 1 + random.IntN(8) {
			role, status := pick(random, defaults.Roles...).Key, pick(random, "active", "banned")
			entry := fmt.Sprintf(pick(random, "%s", " %s ", "\u00A0%s\u00A0", "mailto:%s", "Li, Bo <%s>"),
				fmt.Sprint("p", i, "@example.com"))
			write(pick(random, "Núñez, Ana", "Bo; \"B\"\tLi", "Zoë\nA|B", ""), entry, role, status, "boss@example.com")
			want = append(want, fmt.Sprint(number, " p", i, " ", role, map[string]string{"banned": " skipped"}[status]))
		}
		w.Flush()
		saved := encoded(t, pick[encoding.Encoding](random, unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), file.String())
		if got := outcome(saved, defaults); got != strings.Join(want, "; ") {
			t.Fatalf("seed %d: %q\ngot  %s\nwant %s", seed, saved, got, strings.Join(want, "; "))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"Team\n\nName,Email,Role,Status\n\"Li,\nBo\",bo@example.com,guest,disabled\nTotal: 1",
		"sep=;\nUPN;mail\na@example.com;\n", `To: "A, B" <a@example.com>; C, D <c@example.com> e@example.com`,
		"a@example.com\towner\nb@example.com\tguest", "\xff\xfea\x00@\x00b\x00.\x00c\x00",
		workbook(f, 0, [][]any{{"email"}, {"a@example.com"}}),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		rows, err := readWith(string(file), Limits{Rows: 50, Bytes: 1 << 16})
		if err != nil {
			if rows != nil || !strings.HasSuffix(err.Error(), ".") || !utf8.ValidString(err.Error()) {
				t.Fatalf("got %v with %q, want only a sentence", rows, err)
			}
			return
		}
		if len(rows) == 0 || len(rows) > 50 {
			t.Fatalf("%d rows and no error", len(rows))
		}
		previous := 1
		for _, row := range rows {
			parsed, _ := address.Parse(row.Email)
			unexplained := row.Email == "" && (row.Status == "" || row.Message.IsZero())
			if row.Row < previous || parsed != row.Email || unexplained ||
				!utf8.ValidString(row.Text+row.Message.String()) {
				t.Fatalf("bad row %+v", row)
			}
			previous = row.Row
		}
	})
}

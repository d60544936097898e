package roster

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// manyPeople returns the same people in each kind of file.
func manyPeople(t testing.TB, n int) map[string]string {
	var table, lines strings.Builder
	cells := [][]any{{"Name", "Email", "Role", "Status"}}
	table.WriteString("Name,Email,Role,Status\n")
	for i := range n {
		name, email := fmt.Sprint("Núñez, Ana ", i), fmt.Sprintf("ana%d@example.com", i)
		fmt.Fprintf(&table, "\"%s\",%s,Developer,Active\n", name, email)
		fmt.Fprintln(&lines, email)
		cells = append(cells, []any{name, email, "Developer", "Active"})
	}
	return map[string]string{
		"csv": table.String(), "lines": lines.String(), "xlsx": workbook(t, 0, cells),
		"one line": strings.ReplaceAll(lines.String(), "\n", ", "),
	}
}

func wantLimit(t *testing.T, err error, limit, message string) {
	t.Helper()
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || refused.Details["limit"] != "max-import-"+limit || !strings.Contains(refused.Error(), message) {
		t.Errorf("got %v, want the %s limit and %q", err, limit, message)
	}
}

func TestTheRowLimitCountsPeopleExactly(t *testing.T) {
	for kind, file := range manyPeople(t, 2000) {
		if rows, err := readWith(file, Limits{Rows: 2000, Bytes: int64(len(file))}); len(rows) != 2000 {
			t.Errorf("%s: %d rows, %v", kind, len(rows), err)
		}
		for limit, message := range map[int]string{1999: "1,999 rows", 10: "10 rows"} {
			_, err := readWith(file, Limits{Rows: limit, Bytes: defaults.Bytes})
			wantLimit(t, err, "rows", message)
		}
	}
}

func TestAFileOverTheSizeLimitIsRefused(t *testing.T) {
	_, err := readWith(strings.Repeat("a", 1<<20+1), Limits{Rows: 10, Bytes: 1 << 20})
	wantLimit(t, err, "bytes", "at most 1 MB")
}

func TestARowOfEndlessCellsIsRefused(t *testing.T) {
	_, err := readWith("name,email\nAna,ana@example.com\n"+strings.Repeat(",", 3<<20), defaults.Limits)
	wantLimit(t, err, "bytes", "Row 3")
}

func TestAWorkbookThatUnpacksToFarMoreIsRefusedInBoundedMemory(t *testing.T) {
	const sheet, shared = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
	rows := func(xml string) string { return "<worksheet><sheetData>" + xml + "</sheetData></worksheet>" }
	for name, parts := range map[string]map[string]string{
		"compression":    {sheet: rows(strings.Repeat(" ", 50<<20))},
		"one long cell":  {sheet: rows(`<row><c><v>` + strings.Repeat("a", 4<<20) + "</v></c></row>")},
		"cell in pieces": {sheet: rows(`<row><c><is>` + strings.Repeat("<t>"+strings.Repeat("a", 999)+"</t>", 4000))},
		"far cells":      {sheet: rows(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 5000))},
		"repeated string": {
			shared: "<sst><si><t>" + strings.Repeat("a", 1<<20) + "</t></si></sst>",
			sheet:  rows("<row>" + strings.Repeat(`<c t="s"><v>0</v></c>`, 500) + "</row>"),
		},
	} {
		file := withParts(t, workbook(t, 0, [][]any{{"email"}}), parts)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := readWith(file, Limits{Rows: 100_000, Bytes: 1 << 20})
		runtime.ReadMemStats(&after)
		wantLimit(t, err, "bytes", "split it")
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 40 {
			t.Errorf("%s: %d MB were allocated", name, megabytes)
		}
	}
}

func BenchmarkRead100000(b *testing.B) {
	for kind, file := range manyPeople(b, 100_000) {
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				if rows, err := readWith(file, defaults.Limits); len(rows) != 100_000 {
					b.Fatal(len(rows), err)
				}
			}
		})
	}
}

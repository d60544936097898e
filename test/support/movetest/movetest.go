// Package movetest exports and imports as the commands do, but by a test's clock.
package movetest

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/internal/files/customers"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func open(t testing.TB, at apitest.Setup) *store.Store {
	s, err := store.Open(t.Context(), store.Options{
		URL: at.Database, Connections: 6, Now: at.Clock.Now, Log: slog.Default(),
		Settings: seats.Settings{
			Roles: &product.Default().Roles, Limits: seats.Limits{Levels: 20, AddOns: 50, TextLength: 255},
		},
	})
	apitest.Must(t, err)
	apitest.Must(t, s.UseSavedProduct(t.Context()))
	return s
}

type sink struct {
	*customers.Writer
	begun func()
}

func (s sink) Expect(int64) { s.begun() }

// Export is the file of all that a server has.
func Export(t testing.TB, from apitest.Setup) string {
	t.Helper()
	return ExportDuring(t, from, func() {})
}

// ExportDuring makes a change after the export has begun, and before it has read any customer.
func ExportDuring(t testing.TB, from apitest.Setup, change func()) string {
	t.Helper()
	s := open(t, from)
	defer s.Close()
	var file strings.Builder
	out := sink{customers.NewWriter(&file), change}
	_, err := s.Export(t.Context(), nil, out)
	apitest.Must(t, err)
	apitest.Must(t, out.Close())
	return file.String()
}

// Import returns all that the import says of the file's lines.
func Import(t testing.TB, to apitest.Setup, file string) (told string) {
	t.Helper()
	s := open(t, to)
	defer s.Close()
	var lines []seats.GroupImport
	for line, err := range customers.Read(strings.NewReader(file)) {
		apitest.Must(t, err)
		lines, told = append(lines, line.Customer), told+line.Problem
	}
	importer, err := s.NewImporter(seats.ServiceKey, false)
	apitest.Must(t, err)
	outcomes, err := importer.Import(t.Context(), lines)
	apitest.Must(t, err)
	for _, outcome := range outcomes {
		for _, message := range outcome.Messages {
			told += message + "\n"
		}
	}
	return told
}

// WantSame shows where two long texts first differ.
func WantSame(t testing.TB, got, want string) {
	t.Helper()
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	if around := func(text string) string { return text[max(0, at-400):min(len(text), at+200)] }; got != want {
		t.Fatalf("at byte %d, got\n%s\nwant\n%s", at, around(got), around(want))
	}
}

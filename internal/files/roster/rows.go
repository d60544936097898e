package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/files/sheet"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// A rowReader turns a table's records into entries. Each list of columns may be empty.
type rowReader struct {
	*table
	roles                             roleReader
	email, role, status, expiry, path []column
}

func (t *table) read() (Roster, error) {
	if len(t.records) == 0 {
		return Roster{}, errEmpty()
	}
	l := t.layout()
	if t.unreadable(l) {
		return Roster{}, invalid("refusal.import.unreadableHeader")
	}
	if len(l.body) == 0 {
		return Roster{}, errNoAddress()
	}
	columns := l.columns(t.Language)
	rr := rowReader{table: t, roles: newRoleReader(t.Options), path: named(columns, pathNames)}
	var badEmail, badRole, badStatus, badExpiry *refusal.Error
	rr.email, badEmail = t.emailColumns(l, columns)
	rr.role, badRole = t.roleColumn(l, columns, rr.roles)
	rr.status, badStatus = t.statusColumns(l, columns)
	rr.expiry, badExpiry = t.expiryColumn(columns)
	if refused := cmp.Or(badEmail, badRole, badStatus, badExpiry); refused != nil {
		refused.Details["headers"] = labels(columns)
		return Roster{}, refused
	}

	aboveHeader := messages.New("outcome.import.aboveHeader")
	entries := make([]seats.Entry, 0, len(l.body))
	for _, r := range keep(l.above, record.hasAt) {
		text := r.cells[slices.IndexFunc(r.cells, hasAt)]
		entries = append(entries, skipped(seats.Entry{Row: r.number, Text: text}, aboveHeader))
	}
	for _, r := range l.body {
		entries = append(entries, rr.entry(r, l.header))
	}
	rr.reconcile(entries[len(entries)-len(l.body):], l.body)
	return Roster{entries, &Columns{
		Headers: labels(columns), Email: firstLabel(rr.email), Role: firstLabel(rr.role), Status: firstLabel(rr.status),
		ExpiresOn: firstLabel(rr.expiry), Unread: rr.unread(columns), RoleValues: rr.roles.values(l.body, rr.role),
	}}, nil
}

func (rr rowReader) unread(columns []column) []string {
	taken := slices.Concat(rr.email, rr.role, rr.status, rr.expiry, rr.path)
	return labels(keep(columns, func(c column) bool { return c.filled > 0 && !slices.Contains(taken, c) }))
}

func firstLabel(columns []column) string { return cmp.Or(labels(columns)...) }

// first is the first of these columns' cells that isn't blank.
func (r record) first(columns []column) string {
	for _, c := range columns {
		if cell := r.cell(c.index); cell != "" {
			return cell
		}
	}
	return ""
}

func (rr rowReader) entry(r, header record) seats.Entry {
	text := r.first(rr.email)
	if r.cell(rr.email[0].index) == "" && !hasAt(text) {
		text = "" // a sign-in name need not be an address
	}
	entry := rr.newEntry(r.number, text)
	label := cmp.Or(r.cells...)
	entry.Text = cmp.Or(entry.Text, label)
	switch {
	case r.hidden:
		entry.Email = ""
		return skipped(entry, messages.New("outcome.import.hidden"))
	case slices.Equal(r.cells, header.cells):
		return skipped(entry, messages.New("outcome.import.repeatsHeader"))
	case signatures.has(label):
		entry.Email = ""
		return skipped(entry, messages.New("outcome.import.signature"))
	}

	var badRole, badExpiry, badStatus messages.Message
	entry.Role, badRole = rr.roles.read(r.first(rr.role))
	entry.ExpiresOn, badExpiry = readDate(r.first(rr.expiry), rr.epoch)
	for _, c := range rr.status {
		cell := r.cell(c.index)
		switch readStatus(c.name, cell) {
		case disabled:
			return skipped(entry, messages.New("outcome.import.disabled",
				"column", fmt.Sprintf("%.40s", c.label), "value", fmt.Sprintf("%.40s", cell)))
		case unknown:
			badStatus = messages.New("outcome.import.unknownStatus", "value", messages.Excerpt(cell, 40))
		case enabled:
		}
	}
	for _, problem := range []messages.Message{entry.Message, badStatus, badRole, badExpiry} {
		if !problem.IsZero() {
			return refused(entry, problem)
		}
	}
	return entry
}

// newEntry reads the address in text.
func (t *table) newEntry(number int, text string) seats.Entry {
	entry := seats.Entry{Row: number, Text: text}
	address, err := address.Parse(sheet.Unescape(text))
	switch {
	case err != nil:
		return refused(entry, messages.Of(err))
	case t.codePage && strings.ContainsFunc(address, beyondASCII):
		return refused(entry, messages.New("outcome.import.doubtfulLetter"))
	case strings.Contains(address, "#ext#@"):
		return refused(entry, messages.New("outcome.import.guestSignInName"))
	}
	entry.Email = address
	return entry
}

func skipped(entry seats.Entry, why messages.Message) seats.Entry {
	entry.Status, entry.Message = seats.Skipped, why
	return entry
}

func refused(entry seats.Entry, why messages.Message) seats.Entry {
	entry.Status, entry.Message = seats.InvalidEntry, why
	return entry
}

// Package roster finds the people in a file or a pasted text: CSV, TSV, xlsx or a list of addresses.
// Names and values count only when they match whole. What is unclear is refused, never guessed.
package roster

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/net/html/charset"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// A Role is one of the product's roles. A cell may give its key or its name.
type Role struct {
	Role      seats.Role
	Key, Name string
}

// Options say how to read a roster.
type Options struct {
	Limits
	// Language is the reader's. It labels the columns that have no name, and a cell may name a role in it.
	Language *messages.Language
	// Roles are the product's, and Default is for the rows that name none.
	Roles   []Role
	Default seats.Role
	// Mapping gives cells' values a role, without regard to case, and comes before Roles.
	Mapping []RoleValue
	// DefaultExpiry is for the rows that name no expiry.
	DefaultExpiry seats.Date
	// Email, Role, Status and Expiry name a column by its header. Nil leaves the choice to Read. Except for
	// Email, an empty name means that there is no such column.
	Email, Role, Status, Expiry *string
}

// A RoleValue is a text in the role column, and the role that it stands for, if any.
type RoleValue struct {
	Value string
	Role  seats.Role
}

// A Roster is what was read.
type Roster struct {
	// Entries are in the order given, repeats included. One that must not be invited has its Status.
	Entries []seats.Entry
	// Columns is nil for a list of addresses.
	Columns *Columns
}

// Columns names a table's columns, and those that were taken.
type Columns struct {
	Headers                        []string
	Email, Role, Status, ExpiresOn string
	// Unread are the columns that have something in them, and were not taken.
	Unread []string
	// RoleValues are the first different values of the role column.
	RoleValues []RoleValue
}

func invalid(messageID string, args ...any) *refusal.Error {
	return refusal.Invalid("file", messageID, args...)
}

func errEmpty() error { return invalid("refusal.import.empty") }

func errNoAddress() *refusal.Error {
	return invalid("refusal.import.noAddress")
}

// Read reads a file. Its error is the context's, or a refusal of the file as a whole.
func Read(ctx context.Context, file []byte, o Options) (Roster, error) {
	if int64(len(file)) > o.Bytes {
		return Roster{}, o.tooManyBytes()
	}
	roster, err := read(ctx, file, o)
	if len(roster.Entries) > o.Rows {
		return Roster{}, o.tooManyRows()
	}
	// Entries are copied, so that the file's other cells need not be kept, and go back in the response.
	size := int64(0)
	for i, entry := range roster.Entries {
		roster.Entries[i].Text, roster.Entries[i].Email = printable(entry.Text), strings.Clone(entry.Email)
		if size += int64(len(roster.Entries[i].Text)); size > o.entryBytes() {
			return Roster{}, tooLarge("refusal.import.entriesTooLong")
		}
	}
	return roster, err
}

func printable(text string) string {
	return strings.Clone(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
}

// markupFormats are text, but hold their addresses among markup that would be misread as rows.
var markupFormats = []string{".pdf", ".rtf", ".html", ".xml", ".json", ".vcf"}

func read(ctx context.Context, file []byte, o Options) (Roster, error) {
	kind := mimetype.Detect(file)
	switch extension := kind.Extension(); {
	case extension == ".xlsx" || extension == ".zip":
		return readWorkbook(ctx, file, o)
	case extension == ".xls" || kind.Is("application/x-ole-storage"):
		return Roster{}, invalid("refusal.import.oldExcel")
	// Some signatures are two letters that could start a name, so only one with a NUL is believed.
	case slices.Contains(markupFormats, extension),
		extension != "" && !strings.HasPrefix(kind.String(), "text/") && bytes.IndexByte(file, 0) >= 0:
		format := strings.ToUpper(extension[1:])
		return Roster{}, invalid("refusal.import.otherFormat", "format", format)
	}

	// The library looks at 1,024 bytes, and those in ASCII tell it nothing.
	encoding, name, _ := charset.DetermineEncoding(file[max(0, bytes.IndexFunc(file, beyondASCII)):], "")
	text, err := encoding.NewDecoder().Bytes(file)
	if err != nil {
		return Roster{}, invalid("refusal.import.notText")
	}
	return readText(plainLines.Replace(string(text)), table{Options: o, codePage: !strings.HasPrefix(name, "utf-")})
}

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }

// plainLines ends every line with \n, and drops byte-order marks and the padding of old exports.
var plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\x00", "", "\x1a", "")

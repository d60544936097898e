package seats

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

const (
	// MaxSeats bounds a plan's seats and an add-on's quantity.
	MaxSeats = 10_000_000
	// EventSize is the most people or invitations that one event names.
	EventSize = 500
	// clockSkew is how far ahead of ours the host's clock may run.
	clockSkew = time.Hour
)

// Limits bound what one call may ask for. A refusal names the limit as its flag does.
type Limits struct {
	People     int
	PageSize   int
	Replay     int
	Levels     int
	AddOns     int
	TextLength int
	DailyMails int
	// DirectoryUsers is how many more users a directory may hold than its group has members.
	DirectoryUsers  int
	DirectoryGroups int
}

// CheckPeople refuses a call that names too many people.
func (l Limits) CheckPeople(count int) error {
	if count > l.People {
		return refusal.Exceeded("max-people", "refusal.input.tooManyPeople", "max", l.People, "count", count)
	}
	return nil
}

// CheckPage refuses a page size that is negative or too large.
func (l Limits) CheckPage(first int) error {
	if first < 0 {
		return refusal.Invalid("first", "refusal.input.negativePageSize")
	}
	if first > l.PageSize {
		return refusal.Exceeded("max-page-size", "refusal.input.pageTooLarge", "max", l.PageSize)
	}
	return nil
}

// CheckLength refuses an id, name, path or address that is too long.
func (l Limits) CheckLength(field string, texts ...string) error {
	for _, text := range texts {
		if len(text) > l.TextLength && utf8.RuneCountInString(text) > l.TextLength {
			err := refusal.Exceeded("max-text-length", "refusal.input.tooLong", "field", field, "max", l.TextLength)
			err.Details["field"] = field
			return err
		}
	}
	return nil
}

// CheckText refuses an id or name that is blank, too long, or more than one line of text.
func (l Limits) CheckText(field, text string) error {
	if strings.TrimSpace(text) == "" {
		return refusal.Invalid(field, "refusal.input.blank", "field", field)
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return refusal.Invalid(field, "refusal.input.controlCharacters", "field", field)
	}
	return l.CheckLength(field, text)
}

// CheckSeats refuses a number of seats that is out of range.
func CheckSeats(field string, total int) error {
	if total < 0 || total > MaxSeats {
		return refusal.Invalid(field, "refusal.input.seatsOutOfRange", "field", field)
	}
	return nil
}

// CheckNotAhead refuses a time that the host's clock can't have reached.
func CheckNotAhead(field string, at, now time.Time) error {
	if at.After(now.Add(clockSkew)) {
		return refusal.Invalid(field, "host.input.inTheFuture", "field", field)
	}
	return nil
}

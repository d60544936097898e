package seats

import (
	"database/sql/driver"
	"io"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Day is the length of a calendar day in UTC.
const Day = 24 * time.Hour

// Date is a calendar day in UTC, as 2027-01-31. Dates compare as strings; the empty one is no date.
type Date string

// DateOf is the day that holds t.
func DateOf(t time.Time) Date { return Date(t.UTC().Format(time.DateOnly)) }

// Start is the first instant of the day, and the zero time for no date.
func (d Date) Start() time.Time {
	if d == "" {
		return time.Time{}
	}
	start, _ := time.Parse(time.DateOnly, string(d))
	return start
}

// Reached reports whether there is a date and today is that day or later.
func (d Date) Reached(today Date) bool { return d != "" && d <= today }

// Says is the day as a reader's language writes it.
func (d Date) Says() messages.Message { return messages.Day(d).Says() }

// MarshalGQL writes no date as null.
func (d Date) MarshalGQL(w io.Writer) { writeOptional(w, string(d)) }

// UnmarshalGQL accepts only real days.
func (d *Date) UnmarshalGQL(value any) error {
	text, _ := value.(string)
	if day, err := time.Parse(time.DateOnly, text); err != nil || day.Year() < 1970 {
		return refusal.New(refusal.InvalidInput, "refusal.input.notADate", "value", value)
	}
	*d = Date(text)
	return nil
}

// Value stores no date as NULL.
func (d Date) Value() (driver.Value, error) {
	if d == "" {
		return nil, nil
	}
	return string(d), nil
}

// Scan reads a date column.
func (d *Date) Scan(column any) error {
	*d = ""
	if day, isSet := column.(time.Time); isSet {
		*d = DateOf(day)
	}
	return nil
}

// Earliest is the first of the times that are not zero, or zero.
func Earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

// Passed reports whether there is a deadline and now is at or after it.
func Passed(deadline, now time.Time) bool { return !deadline.IsZero() && !deadline.After(now) }

// Package seats is Seatwarden's vocabulary and its rules. It does no I/O: the store loads the
// part of a top-level group that a change concerns into a Ledger, and saves what the rules did.
package seats

import (
	"errors"
	"fmt"
)

// Code is one of the schema's ErrorCode values.
type Code string

// The codes, as the schema describes them.
const (
	Unauthenticated   Code = "UNAUTHENTICATED"
	Forbidden         Code = "FORBIDDEN"
	NotFound          Code = "NOT_FOUND"
	InvalidInput      Code = "INVALID_INPUT"
	AlreadyExists     Code = "ALREADY_EXISTS"
	NotEnoughSeats    Code = "NOT_ENOUGH_SEATS"
	Conflict          Code = "CONFLICT"
	NotEligible       Code = "NOT_ELIGIBLE"
	LastOwner         Code = "LAST_OWNER"
	PurchaseInactive  Code = "PURCHASE_INACTIVE"
	PaymentDeclined   Code = "PAYMENT_DECLINED"
	InvitationExpired Code = "INVITATION_EXPIRED"
	CursorExpired     Code = "CURSOR_EXPIRED"
	LimitExceeded     Code = "LIMIT_EXCEEDED"
	Unavailable       Code = "UNAVAILABLE"
	Internal          Code = "INTERNAL"
)

// Error is a refusal whose message is fit to show to the caller.
type Error struct {
	Code    Code
	Message string
	// Details are the extensions that the schema promises for the code.
	Details map[string]any

	// What Message was made from, for a Wording to make it again.
	format string
	args   []any
}

func (e *Error) Error() string { return e.Message }

// ErrNoGroup answers for a missing group and for one that the caller may not see, alike.
var ErrNoGroup = Refuse(NotFound, "That group, subgroup or project does not exist, or you are not a member of it.")

// Refuse makes an Error.
func Refuse(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...), format: format, args: args}
}

// NoUser refuses an id that the host has not told us about.
func NoUser(id string) *Error {
	return Refuse(NotFound, "No user has the id %q. Create them with upsertUsers first.", id)
}

// Invalid refuses the value of an input field.
func Invalid(field, format string, args ...any) *Error {
	err := Refuse(InvalidInput, format, args...)
	err.Details = map[string]any{"field": field}
	return err
}

// Exceeded refuses input that is past the named limit.
func Exceeded(limit, format string, args ...any) *Error {
	err := Refuse(LimitExceeded, format, args...)
	err.Details = map[string]any{"limit": limit}
	return err
}

func notEnoughSeats(needed, available int, format string, args ...any) *Error {
	err := Refuse(NotEnoughSeats, format, args...)
	err.Details = map[string]any{"needed": needed, "available": available}
	return err
}

// CodeOf is the code of a refusal, and empty for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

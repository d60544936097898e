// Package refusal has the errors that a caller is meant to see: a code from the schema, and a message.
package refusal

import (
	"errors"

	"github.com/seatwarden/seatwarden/internal/messages"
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
	Message messages.Message
	// Details are the extensions that the schema promises for the code.
	Details map[string]any
}

// Error is the message in English, for logs and the command line.
func (e *Error) Error() string { return e.Message.String() }

// Says is the message, to be put in the caller's language.
func (e *Error) Says() messages.Message { return e.Message }

// New makes an Error. Here and below, id and args are those of messages.New.
func New(code Code, id string, args ...any) *Error {
	return &Error{Code: code, Message: messages.New(id, args...)}
}

// Invalid refuses the value of an input field.
func Invalid(field, id string, args ...any) *Error {
	err := New(InvalidInput, id, args...)
	err.Details = map[string]any{"field": field}
	return err
}

// Exceeded refuses input that is past the named limit.
func Exceeded(limit, id string, args ...any) *Error {
	err := New(LimitExceeded, id, args...)
	err.Details = map[string]any{"limit": limit}
	return err
}

// TooFewSeats refuses a change that needs more seats than are available.
func TooFewSeats(needed, available int, id string, args ...any) *Error {
	err := New(NotEnoughSeats, id, args...)
	err.Details = map[string]any{"needed": needed, "available": available}
	return err
}

// CodeOf is the code of a refusal, and empty for any other error.
func CodeOf(err error) Code {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Code
	}
	return ""
}

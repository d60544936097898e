// Package mail writes Seatwarden's messages and hands them to an SMTP server.
package mail

import "context"

// A Message is one mail to one address, in text and in HTML.
type Message struct {
	To, Subject, Text, HTML string
}

// A Sender returns one result for each message, in order: nil when it was handed over, a
// *RefusedError when it never will be, and any other error when it should be tried again. Only a
// refusal is fit to show to customers: the others may describe the operator's account.
type Sender interface {
	Send(ctx context.Context, messages []Message) []error
}

// A RefusedError is a permanent refusal of one recipient.
type RefusedError struct {
	// Reason is fit to show to the owner who gave the address.
	Reason string
}

func (e *RefusedError) Error() string { return "mail refused: " + e.Reason }

// An UnacceptedError is the failure of a message whose body was sent, so that it may arrive all the same.
type UnacceptedError struct {
	// Declined is set when the server answered with an error, and unset when it gave no answer.
	Declined bool
	Cause    error
}

func (e *UnacceptedError) Error() string {
	return "the mail server did not accept the message: " + e.Cause.Error()
}

func (e *UnacceptedError) Unwrap() error { return e.Cause }

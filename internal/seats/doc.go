// Package seats is Seatwarden's vocabulary and its rules. It does no I/O: the store loads the
// part of a top-level group that a change concerns into a Ledger, and saves what the rules did.
package seats

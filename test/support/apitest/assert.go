package apitest

import (
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test unless got is want.
func Equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got  %v\nwant %v", got, want)
	}
}

// Contains fails the test unless text has each of the parts.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is missing from:\n%.3000s", part, text)
		}
	}
}

// Receive waits for the next value.
func Receive[T any](t testing.TB, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(Patience):
		t.Fatal("nothing arrived")
	}
	return value
}

// Until waits for a state that has no signal but asking.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

// Want fails the test unless got is this JSON, white space apart.
func Want(t testing.TB, got gjson.Result, want string) {
	t.Helper()
	if got, want := got.Get("@ugly").Raw, gjson.Get(want, "@ugly").Raw; got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}

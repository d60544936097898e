package transport

import (
	"context"
	"testing"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/internal/shares"
)

func sharesOfHost() *shares.Shares {
	return shares.New(shares.Options{
		CallerOf: func(context.Context) shares.Caller { return shares.Caller{Host: true} },
	})
}

func claimsOn(t *testing.T, options Options) func() *claim {
	options.Shares = sharesOfHost()
	server := &Server{Options: options, capacity: newCapacity(options)}
	return func() *claim { return new(server.newClaim(t.Context())) }
}

func TestResponseThatWaitsToBeReadKeepsNoOperationOut(t *testing.T) {
	newClaim := claimsOn(t, Options{MaxInFlight: 1})
	large := &graphql.Response{Data: make([]byte, 50<<20)}
	slow, next := newClaim(), newClaim()
	if slow.run() != nil || next.run() == nil {
		t.Fatal("want the first operation admitted and the second refused")
	}
	slow.sending(large)
	if err := next.run(); err != nil {
		t.Fatal(err)
	}
	next.sending(large)
	if newClaim().run() == nil {
		t.Error("with no memory left for its response, an operation gave up its place")
	}
}

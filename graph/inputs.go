package graph

import (
	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// defaultPage is the schema's default for first, which an explicit null gets too.
const defaultPage = 20

// or reads an argument that may be null.
func or[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}

// orZero reads an argument for which null means none.
func orZero[T any](value *T) (zero T) { return or(value, zero) }

// clearable reads a field that null clears.
func clearable[T any](field graphql.Omittable[*T]) seats.Optional[T] {
	return seats.Optional[T]{Set: field.IsSet(), Value: orZero(field.Value())}
}

// nullable is clearable for a field whose zero value must be told from null.
func nullable[T any](field graphql.Omittable[T]) seats.Optional[T] {
	return seats.Optional[T]{Set: field.IsSet(), Value: field.Value()}
}

// unlessNull reads a field that null leaves as it is.
func unlessNull[T any](value *T) seats.Optional[T] {
	return seats.Optional[T]{Set: value != nil, Value: orZero(value)}
}

// addOnKey reads an add-on that is optional. An empty key must not pass for none, which means the plan.
func addOnKey(addOn *string) (string, error) {
	if addOn != nil && *addOn == "" {
		return "", refusal.Invalid("addOn", "refusal.addOn.emptyKey")
	}
	return orZero(addOn), nil
}

func pageRequest(first *int, after *string) store.PageRequest {
	return store.PageRequest{First: or(first, defaultPage), After: orZero(after)}
}

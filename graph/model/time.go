package model

import (
	"fmt"
	"time"

	"github.com/99designs/gqlgen/graphql"
)

// MarshalTime writes the Time scalar.
func MarshalTime(t time.Time) graphql.Marshaler { return graphql.MarshalTime(t) }

// UnmarshalTime reads the Time scalar in UTC. It refuses times before 1970, among them the zero time,
// which stands for none.
func UnmarshalTime(value any) (time.Time, error) {
	t, err := graphql.UnmarshalTime(value)
	if err != nil || t.Unix() <= 0 {
		return time.Time{}, fmt.Errorf("%v is not a time after 1970 such as 2027-01-31T12:00:00Z", value)
	}
	return t.UTC(), nil
}
